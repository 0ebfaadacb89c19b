package cli

import "golang.org/x/sys/windows"

// systemLanguages lists the languages in which the user has Windows speak, best first. Windows sets no LANG.
func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // Without them it is English.
	return languages
}
