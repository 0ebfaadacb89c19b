package cli

import "github.com/qipan-go/qipan/core"

// firstSpoken returns the first of a user's languages that there are messages in, or nothing.
func firstSpoken(tags []string) string {
	for _, tag := range tags {
		if language, known := core.Language(tag); known {
			return language
		}
	}
	return ""
}
