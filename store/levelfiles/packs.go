package levelfiles

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"

	"snake/game/level"
)

// Pack is an installed pack. The path of its Ref is its folder, which no rename or reorder changes.
// Its version covers its name, its levels and their order.
type Pack struct {
	Ref
	Name  string
	Files []LevelFile // Files are in the order of play.
}

// Playable returns the pack without its files.
func (p Pack) Playable() level.Pack { return level.Pack{Name: p.Name, Levels: LevelsOf(p.Files)} }

// OpenPack reads the pack in a folder of the library. It returns the zero Pack if that holds no level.
func (lib Library) OpenPack(folder string) Pack {
	pack, _ := lib.readPack(folder) // The problems are ignored, because Library.Read reports them.
	return pack
}

func (lib Library) readPack(folder string) (Pack, []error) {
	files, problems := lib.readFolder(folder)
	if len(files) == 0 {
		return Pack{}, problems
	}
	var m manifest
	manifestPath := lib.FullPath(path.Join(folder, manifestName))
	if text, err := readFile(manifestPath); err == nil {
		if m, err = parseManifest(manifestPath, text); err != nil {
			problems = append(problems, err)
		}
	}
	sortByManifest(m, files, func(file LevelFile) string { return path.Base(file.Path) })
	name := cmp.Or(m.Name, folder)

	version := sha256.New()
	fmt.Fprintln(version, name)
	for _, file := range files {
		fmt.Fprintln(version, file.Path, file.Version)
	}
	return Pack{Ref: Ref{folder, fmt.Sprintf("%.8x", version.Sum(nil))}, Name: name, Files: files}, problems
}

// InstallPack copies a pack that a player has brought into the library. It reports false if an identical pack is
// installed already. A different pack under the name of an installed one is refused with a [NameTakenError]. Pass that
// error's Holder as overwrite to replace that pack.
func (lib Library) InstallPack(pack level.Pack, overwrite Ref) (added bool, err error) {
	err = lib.update(func() error {
		name := CleanName(pack.Name)
		old, err := lib.packNamed(name)
		switch {
		case err != nil:
			return err
		case slices.EqualFunc(LevelsOf(old.Files), pack.Levels, SameLevel):
			return nil
		case old.Path != "" && old.Ref != overwrite:
			return lib.packNameTaken(name, old.Ref)
		}
		added = true
		if lib.isLink(old.Path) {
			// The linked folder is the player's own, and stays as it is.
			if err := lib.unlink(old.Path); err != nil {
				return err
			}
			old = Pack{}
		}
		return lib.writePack(old, name, reuseFiles(old.Files, pack))
	})
	return added && err == nil, err
}

// reuseFiles returns a file for each level of a pack. A level that an old file holds unchanged keeps
// that file, and with it its comments and drafts. The others get a file that is yet to be written.
func reuseFiles(old []LevelFile, pack level.Pack) (files []LevelFile) {
	unused := map[string]LevelFile{}
	for _, file := range old {
		unused[file.Version] = file
	}
	for _, l := range pack.Levels {
		version := level.Digest(l)
		file := unused[version]
		delete(unused, version)
		file.Level = l
		files = append(files, file)
	}
	return files
}

// packNamed returns the installed pack of a name, or the zero Pack if the name is free. Two names count as the same if
// [FileName] gives the same result for both. It fails for a name that no pack may have.
func (lib Library) packNamed(name string) (Pack, error) {
	if name == "" {
		return Pack{}, ErrNoName
	}
	for _, builtIn := range level.Packs() {
		if FileName(name) == builtIn.Name {
			return Pack{}, lib.packNameTaken(name, Ref{})
		}
	}
	for _, pack := range lib.Read().Packs {
		if FileName(pack.Name) == FileName(name) {
			return pack, nil
		}
	}
	return Pack{}, nil
}

// checkPackName returns an error unless a name is free, or belongs to the pack in ownFolder.
func (lib Library) checkPackName(name, ownFolder string) error {
	holder, err := lib.packNamed(name)
	if err == nil && holder.Path != "" && holder.Path != ownFolder {
		return lib.packNameTaken(name, holder.Ref)
	}
	return err
}

func (lib Library) packNameTaken(name string, holder Ref) error {
	return &NameTakenError{Name: name, Holder: holder, kind: "pack", dir: lib.Dir}
}

// NewPack creates a pack whose first level is a copy of an installed one.
func (lib Library) NewPack(name string, first Ref) error {
	return lib.updateLevel(first, func(file LevelFile) error {
		if err := lib.checkPackName(name, ""); err != nil {
			return err
		}
		return lib.writePack(Pack{}, name, []LevelFile{unwrittenCopy(file)})
	})
}

// unwrittenCopy returns a copy of a level with its comments, for writePack to give a file of its own.
func unwrittenCopy(file LevelFile) LevelFile { return LevelFile{Level: file.Level, text: file.text} }

// updatePack runs a change to a pack under the lock, unless the pack has changed since base was read.
func (lib Library) updatePack(base Ref, change func(Pack) error) error {
	return lib.update(func() error {
		pack := lib.OpenPack(base.Path)
		if pack.Ref != base || pack.Path == "" {
			return lib.stale(base, pack.Ref)
		}
		return change(pack)
	})
}

// AddToPack puts a copy of an installed level at the end of a pack.
func (lib Library) AddToPack(base, added Ref) error {
	return lib.updatePack(base, func(pack Pack) error {
		file, err := lib.openUnchanged(added)
		if err != nil {
			return err
		}
		return lib.writePack(pack, pack.Name, append(slices.Clone(pack.Files), unwrittenCopy(file)))
	})
}

// SwapInPack makes two levels of a pack change places. Both indexes must be valid for the pack as it was when base was
// read.
func (lib Library) SwapInPack(base Ref, i, j int) error {
	return lib.updatePack(base, func(pack Pack) error {
		files := slices.Clone(pack.Files)
		files[i], files[j] = files[j], files[i]
		return lib.writePack(pack, pack.Name, files)
	})
}

// TakeOutOfPack deletes one level of a pack, and with the last one the pack. The index must be valid for the pack as it
// was when base was read.
func (lib Library) TakeOutOfPack(base Ref, index int) error {
	return lib.updatePack(base, func(pack Pack) error {
		return lib.writePack(pack, pack.Name, slices.Delete(slices.Clone(pack.Files), index, index+1))
	})
}

// RenamePack gives a pack another name. Its folder stays where it is.
func (lib Library) RenamePack(base Ref, name string) error {
	return lib.updatePack(base, func(pack Pack) error {
		if err := lib.checkPackName(name, pack.Path); err != nil {
			return err
		}
		return lib.writePack(pack, name, pack.Files)
	})
}

// RemovePack deletes a pack's levels, and its folder unless that holds other files.
// Of a link to a folder, it deletes only the link.
func (lib Library) RemovePack(base Ref) error {
	return lib.updatePack(base, func(pack Pack) error {
		if lib.isLink(pack.Path) {
			return lib.unlink(pack.Path)
		}
		return lib.writePack(pack, pack.Name, nil)
	})
}
