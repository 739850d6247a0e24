package text

import "golang.org/x/sys/windows"

// systemLanguages asks Windows, which sets no locale variable.
func systemLanguages() []string {
	// The error is ignored, because with no languages the game falls back to English.
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return languages
}

// LineContinued is the shell's line continuation. It is empty on Windows, because cmd and PowerShell use different
// ones.
const LineContinued = ""
