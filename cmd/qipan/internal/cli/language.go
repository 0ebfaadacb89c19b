package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// firstSpoken returns the first of a user's languages that there are messages in, or nothing.
func firstSpoken(tags []string) string {
	for _, tag := range tags {
		if language, known := core.Language(tag); known {
			return language
		}
	}
	return ""
}

// localLanguage is the tag or the locale that the environment asks for.
func localLanguage() string {
	return cmp.Or(os.Getenv("QIPAN_LANG"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), firstSpoken(systemLanguages()))
}

// wantedLanguage finds --lang in a command line that may be too wrong to parse.
func (a *app) wantedLanguage() string {
	var named string
	for i, arg := range a.args {
		if arg == "--" {
			break
		} else if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			named = value
		} else if arg == "--lang" && i+1 < len(a.args) {
			named = a.args[i+1]
		}
	}
	language, known := core.Language(named)
	if !known {
		language, _ = core.Language(localLanguage())
	}
	return language
}
