package safedb

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

var errEmpty = errors.New("empty")

// Load reads all of the file, and checks it against its head. It neither looks at
// the backup nor repairs anything, and what is put into the Tx goes nowhere.
// An older file is upgraded in memory only.
func (db *DB) Load() (tx *Tx, err error) {
	err = db.withFile(reading, time.Now().Add(db.readTimeout), func(file *os.File) error {
		found, err := db.readAll(file)
		if errors.Is(err, errDamaged) {
			return db.diagnose(file)
		}
		if err == nil {
			tx = newTx(db.currentRecords(found))
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = fs.ErrNotExist
	}
	return tx, db.withPath(err)
}

// diagnose tells why a file cannot be read whole.
func (db *DB) diagnose(file *os.File) error {
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		return errEmpty
	}
	found := inspection{records: recordSet{}}
	if err := found.salvage(file, db.config.Version); err != nil {
		return err
	}
	if found.header.generation == 0 {
		return ErrForeign
	}
	return errDamaged
}
