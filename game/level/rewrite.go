package level

import (
	"bytes"
	"slices"
	"strings"

	"snake/game"
)

// Rewrite is like [CanonicalText], but keeps the comments and the unknown keys of the file that the
// level is to replace. They keep their places among the keys. A comment that is
// not UTF-8 keeps its bytes, so that its author can still convert it.
func Rewrite(old []byte, l game.Level) []byte {
	plain := CanonicalText(l)
	header, picture, _ := strings.Cut("\n"+string(plain), "\n"+startMarker+"\n")
	fields := strings.FieldsFunc(header, func(r rune) bool { return r == '\n' })
	before, after := aroundPicture(old)
	before, fields = mergeFields(before, fields)
	after, fields = mergeFields(after, fields)
	// Keys that are new follow the last line of the header, and not the gap below it.
	end := len(before)
	if end > 0 && before[end-1] == "" {
		end--
	}
	lines := slices.Concat(before[:end], fields, before[end:], []string{startMarker, strings.TrimSuffix(picture, "\n")}, after)
	file := []byte(strings.Join(lines, "\n") + "\n")
	if read, err := ParseLossy("", file); err != nil || !bytes.Equal(CanonicalText(read), plain) {
		return plain // The kept lines would make the file unreadable or change the level, so they are dropped.
	}
	return file
}

// aroundPicture returns the lines before and after a file's picture, with one blank line for each gap.
func aroundPicture(file []byte) (before, after []string) {
	var lines []line
	if len(file) <= MaxFileSize {
		lines = tidyLines(decodeLinesLossy(file))
	}
	start, end := slices.IndexFunc(lines, isMarker(startMarker)), slices.IndexFunc(lines, isMarker(endMarker))
	if start < 0 || end < start {
		return nil, nil
	}
	spaced := func(lines []line) (texts []string) {
		for i, l := range lines {
			if i > 0 && l.number > lines[i-1].number+1 {
				texts = append(texts, "")
			}
			texts = append(texts, l.text)
		}
		return texts
	}
	before = spaced(lines[:start+1])
	return before[:len(before)-1], spaced(lines[end:])[1:]
}

// mergeFields puts each field, such as "goal = 3", in the place of the old line with its key. It drops the other
// lines that set something, and returns the fields that have found no place.
func mergeFields(lines, fields []string) (kept, unplaced []string) {
	for _, text := range lines {
		key, rest := keyOf(line{text: text})
		assigned := strings.HasPrefix(rest, "=")
		isOurKey := key == formatKey || key == twistsKey || key == lessonKey && assigned || slices.Contains(knownKeys, key)
		isLongerKey := !assigned && strings.ContainsAny(rest, "=＝") // "speed limit = 9" has its "=" further on.
		if !isOurKey || isLongerKey {
			kept = append(kept, text)
		} else if i := slices.IndexFunc(fields, func(field string) bool { return strings.HasPrefix(field, key+" =") }); i >= 0 {
			kept = append(kept, fields[i])
			fields = slices.Delete(fields, i, i+1)
		}
	}
	return kept, fields
}
