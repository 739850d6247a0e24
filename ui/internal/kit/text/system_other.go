//go:build !windows

package text

// systemLanguages has nothing to add to the locale variables.
func systemLanguages() []string { return nil }

// LineContinued is the shell's line continuation, for a command that is shown on several lines.
const LineContinued = ` \`
