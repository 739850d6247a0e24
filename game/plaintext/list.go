package plaintext

import "strings"

// OneOf lists choices in English prose, for help and errors.
func OneOf(choices []string) string {
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
