package store

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
)

// state is the verdict on a file of ours.
type state uint8

const (
	whole   state = iota
	blank         // empty and without a backup, so never used
	damaged       // the records are what could be saved of it and its backup
)

// findings is the outcome of reading a file from end to end.
type findings struct {
	state      state
	records    recordSet
	generation uint64
}

// survey finds out what a file is and what it holds. It writes nothing.
func (s *Store) survey(file *os.File) (findings, error) {
	found, err := readWhole(file)
	if !errors.Is(err, errDamaged) {
		return found, err
	}
	found = findings{state: damaged, records: recordSet{}}
	if backup, err := openRegular(s.backupPath(), reading); err == nil {
		defer backup.Close()
		if err := found.salvage(backup); err != nil {
			return findings{}, err
		}
	} else if !errors.Is(err, os.ErrNotExist) && !errors.Is(err, ErrForeign) {
		return findings{}, err
	}

	// The missing bytes of a short file stay zero, which is no magic.
	start := make([]byte, 2*pageSize)
	size, err := file.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return findings{}, err
	}
	// An archive may hold records of ours, so they alone do not make a file ours.
	if found.generation > 0 || hasBoltMagic(start) || hasBoltMagic(start[pageSize:]) {
		if err := found.salvage(file); err != nil {
			return findings{}, err
		}
	}
	switch {
	case found.generation > 0:
		found.reindex()
	case size == 0:
		found.state, found.generation = blank, 1
	default:
		return findings{}, ErrForeign
	}
	return found, nil
}

func readWhole(file *os.File) (findings, error) {
	t, err := openTree(file)
	if err != nil {
		return findings{}, err
	}
	records, err := t.all()
	return findings{whole, records, t.head.generation}, err
}

// salvage searches a file's bytes for intact records, with no regard for its
// pages, and keeps the newest of each key.
func (f *findings) salvage(file *os.File) error {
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

func (f *findings) keep(r record) error {
	f.generation = max(f.generation, r.generation)
	if r.key == headKey {
		if _, err := parseHead(r); errors.Is(err, ErrNewer) {
			return err
		}
	} else if r.generation > f.records[r.key].generation {
		f.records[r.key] = r
	}
	return nil
}

// reindex makes the list of tables match the scores that were saved.
func (f *findings) reindex() {
	maps.DeleteFunc(f.records, func(key string, _ record) bool { return under(tablePrefix).holds(key) })
	for _, p := range newView(f.records).places(scorePrefix) {
		r := tableRecord(p.Rules)
		r.generation = f.generation
		f.records[r.key] = r
	}
}

// rebuild turns a blank or damaged file into a whole one. The backup is made
// first, so that an interruption at any point leaves a file that can be recovered.
func (s *Store) rebuild(file *os.File, found findings) error {
	if err := s.writeBackup(found); err != nil {
		return err
	}
	if found.state == damaged {
		name, err := setAside(file)
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.recoveries = append(s.recoveries, Recovery{name, len(found.records.within(under(scorePrefix)))})
		s.mu.Unlock()
	}
	backup, err := os.Open(s.backupPath())
	if err != nil {
		return err
	}
	err = copyOver(file, backup)
	backup.Close()
	if err != nil && found.state == blank && file.Truncate(0) == nil {
		os.Remove(s.backupPath()) // or the file would pass for an emptied one
	}
	return err
}
