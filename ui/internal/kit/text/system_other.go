//go:build !windows

package text

// systemLanguages has nothing to add to the locale variables.
func systemLanguages() []string { return nil }

// LineContinued ends a line of a command that goes on in the next.
const LineContinued = ` \`
