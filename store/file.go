package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"time"
)

// Reading and saving each try a quick way first, whose cost does not grow with
// the file: it touches only the records asked for, and trusts them because the
// backup holds the same. Whatever goes wrong there, they turn to a survey of
// the whole file to learn what the matter is.

// read runs a query on the file, or on what is left of it, which it then tries to repair.
func (s *Store) read(answerFrom func(source) error) error {
	deadline := time.Now().Add(s.readWait)
	err := s.withFile(reading, deadline, func(file *os.File) error {
		if m, err := s.openMirror(file, reading); err == nil {
			defer m.close()
			if answerFrom(m) == nil {
				return nil
			}
			s.suspect = true
		}
		found, err := s.survey(file)
		if err == nil {
			err = answerFrom(found.records)
		}
		if err == nil && found.state == damaged {
			return errDamaged
		}
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.busy.Lock()
		defer s.busy.Unlock()
		// A flush may have made the file since, and moved changes from the queue to what is known.
		if !exists(s.path) {
			clear(s.known)
		}
		return nil
	case errors.Is(err, errDamaged):
		return s.repair(deadline)
	}
	return err
}

// repair looks again, since another copy may have come first.
func (s *Store) repair(deadline time.Time) error {
	err := s.withFile(writing, deadline, func(file *os.File) error {
		found, err := s.survey(file)
		if err != nil || found.state != damaged {
			return err
		}
		return s.rebuild(file, found)
	})
	if err != nil {
		return fmt.Errorf("damaged, and cannot be repaired now: %w", err)
	}
	return nil
}

// save writes the queue to the locked file and its backup.
func (s *Store) save(file *os.File) error {
	if !s.suspect {
		if done, err := s.saveMirrored(file); done {
			return err
		}
	}
	found, err := s.survey(file)
	if err != nil {
		return err
	}
	if found.state != whole {
		err = s.rebuild(file, found)
	} else if err = s.writeBackup(found); err != nil {
		return s.saveAlone(file, err)
	}
	if err != nil {
		return err
	}
	s.suspect = false
	_, err = s.saveMirrored(file)
	return err
}

// saveMirrored reports false, with nothing written, unless file and backup agree.
func (s *Store) saveMirrored(file *os.File) (done bool, err error) {
	m, err := s.openMirror(file, writing)
	if err != nil {
		return false, err
	}
	defer m.close()
	b, err := s.plan(m, m.backup, m.main)
	if err != nil {
		return false, err
	}
	// The backup goes first because committing the file gives up the lock.
	// Should only one of the two succeed, the next save starts from the file.
	backupErr := b.commitTo(m.backup.file)
	return true, s.settle(b, file, backupErr)
}

// saveAlone saves to a whole file that can have no backup for now.
func (s *Store) saveAlone(file *os.File, backupErr error) error {
	main, err := openTree(file)
	if err != nil {
		return err
	}
	b, err := s.plan(main, main)
	if err != nil {
		return err
	}
	return s.settle(b, file, backupErr)
}

// batch is the queue at one moment, as the records that it comes to.
type batch struct {
	*view
	changes []*change
	head    head
}

// plan runs the queue on base, and makes sure that the result can go into the trees.
func (s *Store) plan(base source, trees ...*tree) (b batch, err error) {
	if b.view, b.changes = s.overlay(base); b.err != nil {
		return b, b.err
	}
	for _, t := range trees {
		if b.head, err = t.prepare(b.written); err != nil {
			return b, err
		}
	}
	return b, nil
}

func (b batch) commitTo(file *os.File) error {
	if len(b.written) == 0 {
		return nil
	}
	return commit(file, b.written, b.head)
}

// settle commits a batch to the file itself, which is what makes it saved.
func (s *Store) settle(b batch, file *os.File, backupErr error) error {
	if err := b.commitTo(file); err != nil {
		return err
	}
	s.dequeue(b.changes)
	maps.Copy(s.known, b.read)
	maps.Copy(s.known, b.written)
	if backupErr != nil {
		return fmt.Errorf("saved, but without a backup: %w", backupErr)
	}
	return nil
}
