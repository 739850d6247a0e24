package levelfiles

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"snake/game"
	"snake/game/level"
)

// unnamedLevel names a level when neither its header nor its file's name can.
const unnamedLevel = "Level"

// ReadLevel reads a level file that a player has named. A level without a name is named after the file. The warnings
// report what was accepted although it may be a mistake.
func ReadLevel(path string) (l game.Level, warnings []error, err error) {
	text, err := readFile(path)
	if err != nil {
		return game.Level{}, nil, err
	}
	l, err = level.Parse(path, text)
	if err != nil {
		return game.Level{}, nil, err
	}
	if l.Name == "" {
		l.Name = nameFromFile(filepath.Base(path))
	}
	return l, level.Warnings(path, text), nil
}

// readFile reads at most one byte more than a level may have, which is enough for the parser to refuse it.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, level.MaxFileSize+1))
}

// parseInstalled parses a file of the library. A player may have copied it there in an encoding that an earlier release
// read, so a file that is not UTF-8 still opens, and the warning says what to do. A level whose name is missing or
// cannot be decoded is named after the file.
func parseInstalled(path string, text []byte) (l game.Level, warning, err error) {
	l, err = level.Parse(path, text)
	if err != nil {
		lossy, lossyErr := level.ParseLossy(path, text)
		if lossyErr != nil {
			return game.Level{}, nil, err
		}
		l, warning = lossy, err
	}
	nameIsGarbled := warning != nil && strings.ContainsRune(l.Name, utf8.RuneError)
	if l.Name == "" || nameIsGarbled {
		l.Name = nameFromFile(filepath.Base(path))
	}
	return l, warning, nil
}

// nameFromFile derives a level's name from a file name.
func nameFromFile(fileName string) string {
	if name := CleanName(stem(fileName)); name != "" && utf8.ValidString(fileName) {
		return name
	}
	return unnamedLevel
}

// hasLevelExtension reports whether a file's name says that it is a level of this game, nSnake or GNOME Nibbles.
func hasLevelExtension(fileName string) bool {
	switch strings.ToLower(filepath.Ext(fileName)) {
	case ".level", ".nsnake", ".gnl":
		return true
	}
	return false
}

// IsZip reports whether a file's name says that it is a zip archive.
func IsZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// isHidden reports whether file managers hide a file or folder. Most such files hold a file manager's own metadata.
func isHidden(name string) bool {
	switch strings.ToLower(name) {
	case "desktop.ini", "thumbs.db", "__macosx", "icon\r":
		return true
	}
	return strings.HasPrefix(name, ".")
}
