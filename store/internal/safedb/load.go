package safedb

import (
	"errors"
	"io/fs"
	"os"
	"sort"
	"time"
)

var errEmpty = errors.New("empty")

// Load reads all of the file, and checks it against its head. It neither looks at
// the backup nor repairs anything, and what is put into the Tx goes nowhere.
func (db *DB) Load() (tx *Tx, err error) {
	err = db.withFile(reading, time.Now().Add(db.readTimeout), func(file *os.File) error {
		found, err := readAll(file)
		if errors.Is(err, errDamaged) {
			return diagnose(file)
		}
		tx = newTx(found.records.sorted())
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = fs.ErrNotExist
	}
	return tx, db.withPath(err)
}

// diagnose tells why a file cannot be read whole.
func diagnose(file *os.File) error {
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		return errEmpty
	}
	found := inspection{records: recordSet{}}
	if err := found.salvage(file); err != nil {
		return err
	}
	if found.header.generation == 0 {
		return ErrForeign
	}
	return errDamaged
}

// sortedRecords is a source in memory for many scans.
type sortedRecords struct {
	records    []Record
	generation uint64
}

func (set recordSet) sorted() sortedRecords {
	return sortedRecords{set.within(everything), set.lastGeneration()}
}

func (s sortedRecords) lastGeneration() uint64 { return s.generation }

func (s sortedRecords) find(keys keyRange) ([]Record, error) {
	index := func(key string) int {
		return sort.Search(len(s.records), func(i int) bool { return s.records[i].Key >= key })
	}
	return s.records[index(keys.from):index(keys.to)], nil
}
