//go:build unix

package bot

import "github.com/anmitsu/go-shlex"

// splitWords splits a command into words as a shell does, but expands nothing.
func splitWords(line string) ([]string, error) { return shlex.Split(line, true) }
