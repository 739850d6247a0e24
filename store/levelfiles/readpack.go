package levelfiles

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
)

// LeftOut is a file in a folder or a zip that [ReadPack] has not included in the pack.
type LeftOut struct {
	Path string // Path is relative to the pack's folder, and has forward slashes.
	Err  error  // Err names the file, and says why it is left out.
	// Faulty is set if reading or parsing the file failed. Other files are left out by a rule, as a README is.
	Faulty bool

	root string // root is the path of the pack's folder.
}

// Reason is the error's text without the folders that lead to the pack, for a narrow screen.
func (l LeftOut) Reason() string {
	return strings.TrimPrefix(l.Err.Error(), filepath.Clean(l.root)+string(filepath.Separator))
}

// ReadPack reads a folder of level files, or a zip of one, as a pack. It unpacks nothing, so no name
// in a zip ever becomes a path. Each file that is no part of the pack is returned as left out, except
// for the hidden files of file managers. ReadPack fails if it finds no level.
//
// The pack's name is "" if neither a manifest, nor a folder, nor the zip has a usable name.
func ReadPack(folderOrZip string) (level.Pack, []LeftOut, error) {
	var files *source
	info, err := os.Stat(folderOrZip)
	switch {
	case err != nil:
		return level.Pack{}, nil, err
	case info.Mode().IsRegular() && IsZip(folderOrZip):
		var archive io.Closer
		if files, archive, err = zipSource(folderOrZip, info.Size()); err == nil {
			defer archive.Close()
		}
	default:
		files, err = folderSource(folderOrZip)
	}
	reader := packReader{source: files}
	if err == nil {
		err = reader.read()
	}
	if err != nil {
		return level.Pack{}, reader.leftOut, fmt.Errorf("%s: %w", folderOrZip, err)
	}
	return reader.pack, reader.leftOut, nil
}

// packReader decides which files of a source are the levels of its pack.
type packReader struct {
	*source
	manifest manifest
	// usesExtensions is set if the author has given some levels an extension such as ".level".
	usesExtensions bool

	pack         level.Pack
	leftOut      []LeftOut
	levelFolders map[string]bool // levelFolders holds the folders in which a level has been found.
	textSize     int             // textSize is how many bytes have been parsed.
}

// read fills r.pack and r.leftOut from the source's files.
func (r *packReader) read() error {
	r.unwrap()
	r.sort()
	r.takeManifest()
	sortByManifest(r.manifest, r.files, func(file sourceFile) string { return file.path })
	r.pack.Name = cmp.Or(r.manifest.Name, r.packName())
	r.usesExtensions = slices.ContainsFunc(r.files, func(file sourceFile) bool { return hasLevelExtension(file.path) })
	r.levelFolders = map[string]bool{}

	for _, file := range r.files {
		r.readFile(file)
		if r.textSize > maxPackText {
			r.leftOut = nil
			return errTooMuchText
		}
	}
	if len(r.pack.Levels) == 0 {
		return fmt.Errorf("the %s holds no level", r.kind)
	}
	return nil
}

// takeManifest reads the manifest, if there is one, and takes it off the list of files.
func (r *packReader) takeManifest() {
	i := slices.IndexFunc(r.files, func(file sourceFile) bool { return file.path == manifestName })
	if i < 0 {
		return
	}
	file := r.files[i]
	r.files = slices.Delete(r.files, i, i+1)
	text, err := r.readText(file)
	if err == nil {
		r.manifest, err = parseManifest(r.fullPath(file), text)
	}
	if err != nil {
		r.leftOut = append(r.leftOut, LeftOut{Path: file.path, Err: err, Faulty: true, root: r.path})
	}
}

// documentName matches the files that describe a pack. They often contain a picture of a level, but are not levels. It
// is matched against a file name with a dot appended, so that a name without an extension needs no special case.
var documentName = regexp.MustCompile(`(?i)^(read[ _-]?me|licen[cs]e|copying|changelog|说明|自述)\PL|\.(md|markdown)\.$`)

// readFile adds one file to the pack's levels, or to those that are left out.
func (r *packReader) readFile(file sourceFile) {
	name := path.Base(file.path)
	listed := slices.Contains(r.manifest.Levels, file.path)
	declaredAsLevel := listed || hasLevelExtension(name)
	switch {
	case isHidden(name):
		r.leaveOut(file, "it is hidden")
		return
	case !listed && r.isBelowLevelFolder(file):
		r.leaveOut(file, "it lies in a subfolder of a folder that has levels of its own")
		return
	case !declaredAsLevel && documentName.MatchString(name+"."):
		r.leaveOut(file, "its name is that of a document")
		return
	}

	l, text, err := r.parse(file)
	switch {
	case err != nil:
		r.leftOut = append(r.leftOut, LeftOut{Path: file.path, Err: err, Faulty: true, root: r.path})
		return
	case !declaredAsLevel && r.usesExtensions && !level.HasMarkers(text):
		r.leaveOut(file, `it shows a picture, but has neither a line "start" nor the extension .level`)
		return
	case l.Name == "" && file.readable(name) == "":
		l.Name = fmt.Sprint(unnamedLevel, " ", len(r.pack.Levels)+1)
	case l.Name == "":
		l.Name = nameFromFile(name)
	}
	r.pack.Levels = append(r.pack.Levels, l)
	r.levelFolders[path.Dir(file.path)] = true
}

func (r *packReader) leaveOut(file sourceFile, reason string) {
	err := fmt.Errorf("%s: left out: %s", r.fullPath(file), reason)
	r.leftOut = append(r.leftOut, LeftOut{Path: file.path, Err: err, root: r.path})
}

// isBelowLevelFolder reports whether a folder above the file's own has levels. Such subfolders mostly hold old versions
// or pictures.
func (r *packReader) isBelowLevelFolder(file sourceFile) bool {
	for folder := path.Dir(file.path); folder != "."; {
		folder = path.Dir(folder)
		if r.levelFolders[folder] {
			return true
		}
	}
	return false
}

func (r *packReader) parse(file sourceFile) (game.Level, []byte, error) {
	text, err := r.readText(file)
	if err != nil {
		return game.Level{}, nil, err
	}
	l, err := level.Parse(r.fullPath(file), text)
	return l, text, err
}

// readText returns a file's content. Of a binary file it returns only the start, which is
// enough for the parser to say what the file is. So images do not use up maxPackText.
func (r *packReader) readText(file sourceFile) ([]byte, error) {
	const startSize = 512
	if file.size > level.MaxFileSize {
		return nil, fmt.Errorf("%s: not a level: the file is over 1 MiB", r.fullPath(file))
	}
	content, err := file.open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.fullPath(file), err)
	}
	defer content.Close()

	text, err := io.ReadAll(io.LimitReader(content, startSize))
	if err == nil && !level.IsBinary(text) {
		var rest []byte
		rest, err = io.ReadAll(io.LimitReader(content, level.MaxFileSize))
		text = append(text, rest...)
		r.textSize += len(text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.fullPath(file), err)
	}
	return text, nil
}

func (r *packReader) fullPath(file sourceFile) string { return filepath.Join(r.path, file.path) }
