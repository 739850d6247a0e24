package levelfiles

import (
	"os"
	"path/filepath"
	"slices"
)

// Listing is what a folder offers to a player who is looking for a pack.
type Listing struct {
	Path    string // Path is absolute.
	Folders []string
	Zips    []string
	Levels  int // Levels counts the files that have a level's extension.
}

// List lists a folder without opening its files. A folder that cannot be read counts as empty, and [ReadPack] reports
// the cause if the player chooses it.
func List(folder string) Listing {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	listing := Listing{Path: folder}
	entries, _ := os.ReadDir(folder) // The error is ignored, because an unreadable folder counts as empty.
	for _, entry := range entries {
		name := entry.Name()
		switch info, err := os.Stat(filepath.Join(folder, name)); {
		case err != nil || isHidden(name): // Broken links and hidden files are not listed.
		case info.IsDir():
			listing.Folders = append(listing.Folders, name)
		case IsZip(name):
			listing.Zips = append(listing.Zips, name)
		case hasLevelExtension(name):
			listing.Levels++
		}
	}
	slices.SortFunc(listing.Folders, compareNames)
	slices.SortFunc(listing.Zips, compareFileNames)
	return listing
}
