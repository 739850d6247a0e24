package bot

import "golang.org/x/sys/windows"

// splitWords splits a command into words as Windows does, so the backslashes of a path stay.
func splitWords(line string) ([]string, error) { return windows.DecomposeCommandLine(line) }
