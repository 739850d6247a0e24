package levelfiles

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"snake/game"
	"snake/game/level"
)

// CleanName returns the name of a level or a pack as it would be after writing it to a level file and parsing that: one
// short line of visible text. It returns "" for a name that shows nothing.
func CleanName(name string) string {
	name = norm.NFC.String(name) // macOS stores accents in file names as separate combining characters.
	named := game.Level{Name: name, Size: game.Size{Width: 1, Height: 1}, Direction: game.Right}
	// The error is ignored, because the text of a valid level always parses.
	l, _ := level.Parse("name", level.CanonicalText(named))
	return l.Name
}

var trailingNumber = regexp.MustCompile(` \d+$`)

// FreeName returns a name that none of the levels has: the given one, or that with a number.
func FreeName(name string, levels []game.Level) string {
	const numberWidth = 5 // This is room for a space and four digits.
	base := []rune(trailingNumber.ReplaceAllString(name, ""))
	base = base[:min(len(base), level.MaxNameLength-numberWidth)]
	for n := 2; hasName(levels, name); n++ {
		name = fmt.Sprint(strings.TrimSpace(string(base)), " ", n)
	}
	return name
}

func hasName(levels []game.Level, name string) bool {
	return slices.ContainsFunc(levels, func(l game.Level) bool { return strings.EqualFold(l.Name, name) })
}

// maxFileNameLength is in characters, and keeps a file's name within 255 bytes.
const maxFileNameLength = 40

// reservedName matches the names that Windows keeps for devices.
var reservedName = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d)$`)

// FileName converts the name of a level or a pack to lower-case letters, digits and hyphens, which are safe on every
// system. It adds no extension.
func FileName(name string) string {
	name = strings.ToLower(strings.ReplaceAll(norm.NFC.String(name), "'", ""))
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	runes := []rune(strings.Join(words, "-"))
	name = strings.TrimSuffix(string(runes[:min(len(runes), maxFileNameLength)]), "-")
	if name == "" || reservedName.MatchString(name) {
		return strings.TrimPrefix(name+"-level", "-")
	}
	return name
}

// numberedFileName is FileName for a level of a pack, such as "02-pond". The number keeps the
// levels in order for any program that lists the folder.
func numberedFileName(index, count int, name string) string {
	digits := max(2, len(fmt.Sprint(count)))
	return fmt.Sprintf("%0*d-%s", digits, index+1, FileName(name))
}

// stem returns a file's name without its extension, unless that is all of it.
func stem(fileName string) string {
	return cmp.Or(strings.TrimSuffix(fileName, filepath.Ext(fileName)), fileName)
}

// compareFileNames is like compareNames, and puts "maze.level" before "maze-2.level".
func compareFileNames(a, b string) int {
	return cmp.Or(compareNames(stem(a), stem(b)), compareNames(a, b))
}

// compareNames orders names as people do. Letter case does not count, and a run of
// digits counts as one number, so "level2" comes before "Level10".
func compareNames(a, b string) int {
	return cmp.Or(strings.Compare(sortKey(a), sortKey(b)), strings.Compare(a, b))
}

var digitRun = regexp.MustCompile(`[0-9]+`)

// sortKey pads each number in a name with zeros, so that numbers compare as text.
func sortKey(name string) string {
	return digitRun.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
		return fmt.Sprintf("%020s", number)
	})
}
