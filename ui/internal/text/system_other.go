//go:build !windows

package text

// systemLanguages has nothing to add to the locale variables.
func systemLanguages() []string { return nil }
