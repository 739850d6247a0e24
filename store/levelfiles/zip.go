package levelfiles

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"path/filepath"
	"strings"
	"time"

	"snake/game/level"
)

// maxZipSize bounds the memory that an archive's list of entries can take.
const maxZipSize = 64 << 20

// zipSource lists the files of an archive. The caller closes it when it has read them.
func zipSource(file string, size int64) (*source, io.Closer, error) {
	if size > maxZipSize {
		return nil, nil, fmt.Errorf("a zip may have %d MiB at most: unpack it, and use the folder", maxZipSize>>20)
	}
	archive, err := zip.OpenReader(file)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // No entry's name is ever used as a path.
		return nil, nil, err
	}
	s := &source{kind: "archive", path: file, names: []string{stem(filepath.Base(file))}}
	for _, entry := range archive.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/") // PowerShell writes backslashes.
		if strings.HasSuffix(name, "/") {
			continue
		}
		err := s.add(sourceFile{
			path:    strings.TrimPrefix(path.Clean("/"+name), "/"),
			notUTF8: inLocalCodePage(entry),
			size:    int64(min(entry.UncompressedSize64, math.MaxInt64)),
			open:    entry.Open,
		})
		if err != nil {
			archive.Close()
			return nil, nil, err
		}
	}
	return s, archive, nil
}

// inLocalCodePage reports whether an entry's name is in a code page that the archive does not name,
// as Windows Explorer writes it. The tools of Linux and macOS write UTF-8, often without saying so.
func inLocalCodePage(entry *zip.File) bool {
	const madeOnUnix, madeOnMacOS = 3, 19
	system := entry.CreatorVersion >> 8 // In the zip format, the high byte identifies the operating system.
	return entry.NonUTF8 && system != madeOnUnix && system != madeOnMacOS
}

// Zip returns a pack as an archive of one folder, whose files are dated now. [ReadPack] reads it back.
func Zip(pack level.Pack, now time.Time) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	add := func(name string, content []byte) {
		header := &zip.FileHeader{Name: path.Join(FileName(pack.Name), name), Method: zip.Deflate, Modified: now}
		header.SetMode(0o644)
		// The errors here and from Close are ignored, because writing to memory cannot fail.
		entry, _ := archive.CreateHeader(header)
		_, _ = entry.Write(content)
	}
	for i, l := range pack.Levels {
		add(numberedFileName(i, len(pack.Levels), l.Name)+levelExtension, level.CanonicalText(l))
	}
	add(manifestName, manifest{Name: pack.Name}.encode()) // The files' numbers give the order.
	_ = archive.Close()
	return file.Bytes()
}
