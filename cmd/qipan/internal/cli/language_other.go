//go:build !windows

package cli

// systemLanguages is empty where the locale says it all.
func systemLanguages() []string { return nil }
