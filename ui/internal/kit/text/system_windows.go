package text

import "golang.org/x/sys/windows"

// systemLanguages asks Windows, which sets no locale variable.
func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // Without an answer, English will do.
	return languages
}

// LineContinued is empty, since cmd and PowerShell share no such sign.
const LineContinued = ""
