package safedb

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"

	"snake/store/internal/atomicfile"
)

// state is the condition of a file of ours.
type state uint8

const (
	intact   state = iota
	replaced       // It is intact, but its backup holds something that it lacks.
	unused         // It is empty and has no backup.
	emptied        // It is empty, and nothing is left in its backup either.
	damaged        // The records are what could be saved of it and its backup.
)

func (s state) isReadable() bool { return s == intact || s == replaced }
func (s state) isReported() bool { return s != intact && s != unused }

// inspection is the outcome of reading a file from end to end.
type inspection struct {
	state   state
	records recordSet
	header  header
	count   int // This is what reindex returned.
	backup  backupStatus
}

// inspect finds out what a file and its backup are, and what they hold. It writes nothing.
func (db *DB) inspect(file *os.File) (inspection, error) {
	found, err := db.readAll(file)
	if errors.Is(err, errDamaged) {
		found, err = db.salvageBoth(file)
	}
	if err != nil {
		return inspection{}, err
	}
	found.backup = db.inspectBackup(found)
	switch {
	case found.state == intact && found.backup.keepAs == oldLabel:
		found.state = replaced
	case found.state == unused && found.backup.exists:
		found.state = emptied
	}
	return found, nil
}

func (db *DB) salvageBoth(file *os.File) (inspection, error) {
	found := inspection{state: damaged, records: recordSet{}, header: header{Version: firstVersion}}
	if backup, err := openRegular(db.backupPath(), reading); err == nil {
		defer backup.Close()
		if err := found.salvage(backup, db.config.Version); err != nil {
			return inspection{}, err
		}
	} else if !errors.Is(err, os.ErrNotExist) && !errors.Is(err, ErrForeign) {
		return inspection{}, err
	}

	// The missing bytes of a short file stay zero, which is no magic.
	start := make([]byte, 2*pageSize)
	size, err := file.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return inspection{}, err
	}
	// An archive may hold records of ours, so they alone do not make a file ours.
	if found.header.generation > 0 || hasBoltMagic(start) || hasBoltMagic(start[pageSize:]) {
		if err := found.salvage(file, db.config.Version); err != nil {
			return inspection{}, err
		}
	}
	switch {
	case found.header.generation > 0:
		tx := newTx(found.records.sorted())
		tx.generation = max(tx.generation, found.header.generation)
		if db.config.Upgrade != nil {
			db.config.Upgrade(tx, firstVersion)
			tx.version = db.config.Version
		}
		found.count = db.config.Reindex(tx)
		maps.Copy(found.records, tx.written)
		found.header.Version = max(found.header.Version, tx.version)
		found.header.generation = max(found.header.generation, tx.generation)
	case size == 0:
		found.state, found.header.generation = unused, 1
		if db.config.Upgrade != nil {
			found.header.Version = db.config.Version
		}
	default:
		return inspection{}, ErrForeign
	}
	return found, nil
}

func (db *DB) readAll(file *os.File) (inspection, error) {
	t, err := openTree(file, db.config.Version)
	if err != nil {
		return inspection{}, err
	}
	records, err := t.all()
	return inspection{records: records, header: t.header}, err
}

// salvage searches a file's bytes for intact records, with no regard for its
// pages, and keeps the newest of each key.
func (f *inspection) salvage(file *os.File, newest int) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	stream := bufio.NewReaderSize(io.NewSectionReader(file, 0, info.Size()), 64<<10)
	for at := int64(0); ; {
		ahead, err := stream.Peek(pageSize)
		if len(ahead) < frameHeader {
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		skip := bytes.Index(ahead, []byte(marker))
		if skip < 0 {
			skip = len(ahead) - len(marker) + 1
		} else if skip == 0 {
			skip = len(marker)
			if length := frameLength(ahead); length <= info.Size()-at {
				frame := make([]byte, length)
				if _, err := file.ReadAt(frame, at); err != nil {
					return err
				}
				if r, ok := unframe(frame, ""); ok {
					if err := f.keep(r, newest); err != nil {
						return err
					}
					skip = len(frame)
				}
			}
		}
		if _, err := stream.Discard(skip); err != nil {
			return err
		}
		at += int64(skip)
	}
}

func (f *inspection) keep(r Record, newest int) error {
	f.header.generation = max(f.header.generation, r.Generation)
	if r.Key == headerKey {
		h, err := parseHeader(r, newest)
		if errors.Is(err, ErrNewer) {
			return err
		}
		f.header.Version = max(f.header.Version, h.Version)
	} else if r.Generation > f.records[r.Key].Generation {
		f.records[r.Key] = r
	}
	return nil
}

// restoreMirror makes a file and its backup intact and equal. The backup is made
// first, so that an interruption at any point leaves a file that can be recovered.
func (db *DB) restoreMirror(file *os.File, found inspection) error {
	if err := db.writeBackup(found); err != nil || found.state.isReadable() {
		return err
	}
	if found.state == damaged {
		name := asideName(db.path, damagedLabel)
		if err := atomicfile.Create(name, 0o600, func(aside *os.File) error { return copyOver(aside, file) }); err != nil {
			return err
		}
		db.report(Recovery{Damaged, name, found.count})
	}
	if found.state == emptied {
		db.report(Recovery{Cause: Emptied})
	}
	// The file is written in place, because other processes lock it and not its name.
	backup, err := os.Open(db.backupPath())
	if err != nil {
		return err
	}
	err = copyOver(file, backup)
	backup.Close()
	if err != nil && found.state != damaged && file.Truncate(0) == nil {
		os.Remove(db.backupPath()) // Otherwise the file would look like an emptied one.
	}
	return err
}
