package levelfiles

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"snake/game/level"
)

func zipOf(t *testing.T, entries map[string]string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range entries {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(content))
	}
	_ = archive.Close()
	return writeLevelFile(t, t.TempDir(), "Sent.ZIP", file.String())
}

func TestAZipReadsAsItsFolder(t *testing.T) {
	for want, entries := range map[string]map[string]string{
		"Sent: a b":  {"b.level": walledRoom, "a.level": openRoom, "old/c.level": openRoom},
		"Café: a b":  {"Cafe\u0301/": "", "Cafe\u0301/a.level": openRoom, "Cafe\u0301/b.level": openRoom, "Cafe\u0301/.DS_Store": "x", "__MACOSX/Cafe\u0301/._a.level": "x"},
		"Mazes: a b": {`Mazes\a.level`: openRoom, `Mazes\b.level`: openRoom, `Mazes\desktop.ini`: "x"},
		"etc: a":     {"/etc/a.level": openRoom, "../../b.level": openRoom},
	} {
		pack, skipped, err := ReadPack(zipOf(t, entries))
		names := []string{pack.Name + ":"}
		for _, l := range pack.Levels {
			names = append(names, l.Name)
		}
		if got := strings.Join(names, " "); got != want || skipped != nil || err != nil {
			t.Errorf("got %q, %v and %v, want %q", got, skipped, err, want)
		}
	}
}

func TestAZipPastALimitIsRefused(t *testing.T) {
	many := func(count, size int) map[string]string {
		entries := map[string]string{}
		for i := range count {
			entries[fmt.Sprint(i)] = strings.Repeat(" ", size)
		}
		return entries
	}
	for why, path := range map[string]string{
		"1000 entries":    zipOf(t, many(maxZipEntries+1, 0)),
		"too large":       zipOf(t, many(1, level.MaxFileSize+1)),
		"16 MiB":          zipOf(t, many(17, level.MaxFileSize)),
		"holds no level":  zipOf(t, many(1, 1)),
		"not a valid zip": writeLevelFile(t, t.TempDir(), "a.zip", openRoom),
	} {
		if _, _, err := ReadPack(path); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}
