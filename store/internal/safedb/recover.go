package safedb

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
)

// state is the condition of a file of ours.
type state uint8

const (
	intact  state = iota
	unused        // empty and without a backup, so never used
	damaged       // the records are what could be saved of it and its backup
)

// inspection is the outcome of reading a file from end to end.
type inspection struct {
	state      state
	records    recordSet
	generation uint64
	count      int // as returned by reindex
}

// inspect finds out what a file is and what it holds. It writes nothing.
func (db *DB) inspect(file *os.File) (inspection, error) {
	found, err := readAll(file)
	if !errors.Is(err, errDamaged) {
		return found, err
	}
	found = inspection{state: damaged, records: recordSet{}}
	if backup, err := openRegular(db.backupPath(), reading); err == nil {
		defer backup.Close()
		if err := found.salvage(backup); err != nil {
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
	if found.generation > 0 || hasBoltMagic(start) || hasBoltMagic(start[pageSize:]) {
		if err := found.salvage(file); err != nil {
			return inspection{}, err
		}
	}
	switch {
	case found.generation > 0:
		tx := newTx(found.records)
		found.count = db.reindex(tx)
		for key, r := range tx.written {
			found.records[key] = Record{key, r.Value, found.generation}
		}
	case size == 0:
		found.state, found.generation = unused, 1
	default:
		return inspection{}, ErrForeign
	}
	return found, nil
}

func readAll(file *os.File) (inspection, error) {
	t, err := openTree(file)
	if err != nil {
		return inspection{}, err
	}
	records, err := t.all()
	return inspection{records: records, generation: t.header.generation}, err
}

// salvage searches a file's bytes for intact records, with no regard for its
// pages, and keeps the newest of each key.
func (f *inspection) salvage(file *os.File) error {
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
				if r, ok := unframe(frame); ok {
					if err := f.keep(r); err != nil {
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

func (f *inspection) keep(r Record) error {
	f.generation = max(f.generation, r.generation)
	if r.Key == headerKey {
		if _, err := parseHeader(r); errors.Is(err, ErrNewer) {
			return err
		}
	} else if r.generation > f.records[r.Key].generation {
		f.records[r.Key] = r
	}
	return nil
}

// rebuild turns an unused or damaged file into an intact one. The backup is made
// first, so that an interruption at any point leaves a file that can be recovered.
func (db *DB) rebuild(file *os.File, found inspection) error {
	if err := db.writeBackup(found); err != nil {
		return err
	}
	if found.state == damaged {
		name, err := setAside(file)
		if err != nil {
			return err
		}
		db.mu.Lock()
		db.recoveries = append(db.recoveries, Recovery{name, found.count})
		db.mu.Unlock()
	}
	backup, err := os.Open(db.backupPath())
	if err != nil {
		return err
	}
	err = copyOver(file, backup)
	backup.Close()
	if err != nil && found.state == unused && file.Truncate(0) == nil {
		os.Remove(db.backupPath()) // or the file would look like an emptied one
	}
	return err
}
