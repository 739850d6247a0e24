package levelfiles

import (
	"archive/zip"
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
)

// These bound the time and the memory that an archive can take.
const maxZipSize, maxZipEntries = 16 << 20, 1000

var errZipSize = fmt.Errorf("an archive may have %d MiB at most, packed and unpacked", maxZipSize>>20)

// readZip reads the uppermost folder of an archive that holds levels. It unpacks nothing, so no entry's name becomes a path.
func readZip(file string) (pack level.Pack, skipped []error, err error) {
	if info, err := os.Stat(file); err == nil && info.Size() > maxZipSize {
		return pack, nil, fmt.Errorf("%s: %w", file, errZipSize)
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return pack, nil, fmt.Errorf("%s: %w", file, err)
	}
	defer archive.Close()
	entries, err := levelEntries(archive.File)
	if err != nil {
		return pack, nil, fmt.Errorf("%s: %w", file, err)
	}
	var levels []game.Level
	var folder string
	for _, entry := range entries {
		if levels != nil && path.Dir(entry.Name) != folder {
			break
		}
		if l, err := readEntry(file, entry); err != nil {
			skipped = append(skipped, err)
		} else {
			levels, folder = append(levels, l), path.Dir(entry.Name)
		}
	}
	if levels == nil {
		return pack, skipped, fmt.Errorf("%s: the archive holds no level", file)
	}
	return packIn(filepath.Join(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), path.Clean("/"+folder)), levels), skipped, nil
}

// levelEntries returns the files that are not hidden, the uppermost first.
func levelEntries(all []*zip.File) (entries []*zip.File, err error) {
	if len(all) > maxZipEntries {
		return nil, fmt.Errorf("an archive may have %d entries at most", maxZipEntries)
	}
	var unpacked uint64
	for _, entry := range all {
		entry.Name = strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./") // PowerShell writes backslashes.
		switch {
		case strings.HasSuffix(entry.Name, "/") || slices.ContainsFunc(strings.Split(entry.Name, "/"), isHidden):
		case entry.UncompressedSize64 > level.MaxFileSize:
			return nil, fmt.Errorf("%q is too large for a level, which has %d KiB at most", entry.Name, level.MaxFileSize>>10)
		default:
			entries, unpacked = append(entries, entry), unpacked+entry.UncompressedSize64
		}
	}
	if unpacked > maxZipSize {
		return nil, errZipSize
	}
	slices.SortFunc(entries, func(a, b *zip.File) int {
		return cmp.Or(strings.Count(a.Name, "/")-strings.Count(b.Name, "/"), strings.Compare(a.Name, b.Name))
	})
	return entries, nil
}

func readEntry(file string, entry *zip.File) (game.Level, error) {
	name := file + "/" + entry.Name
	content, err := entry.Open()
	if err != nil {
		return game.Level{}, fmt.Errorf("%s: %w", name, err)
	}
	defer content.Close()
	return readLevel(name, content)
}
