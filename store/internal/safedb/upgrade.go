package safedb

import (
	"errors"
	"fmt"
	"maps"
	"os"

	"snake/store/internal/atomicfile"
)

var errOutdated = errors.New("in an older format")

// isOutdated reports whether a file with this header has to be upgraded.
func (db *DB) isOutdated(h header) bool { return h.Version < db.config.Version }

// openCurrent opens the tree of a file that has the current format, and refuses any other.
func (db *DB) openCurrent(file *os.File) (*tree, error) {
	t, err := openTree(file, db.config.Version)
	if err == nil && db.isOutdated(t.header) {
		return nil, errOutdated
	}
	return t, err
}

// upgrade brings an intact file of an older format to the current one, in one transaction.
func (db *DB) upgrade(file *os.File, found inspection) error {
	if err := db.keepOldFile(file, found.header); err != nil {
		return err
	}
	err := db.saveInspected(file, found, func(source) (*Tx, uint64, error) { return db.planUpgrade(found), 0, nil })
	if errors.Is(err, ErrNoBackup) { // The next save tries the backup again, and reports it.
		return nil
	}
	return err
}

// planUpgrade runs Config.Upgrade on the records of an older file, in memory.
func (db *DB) planUpgrade(found inspection) *Tx {
	tx := newTx(newMemorySource(found.records, found.header.generation))
	db.config.Upgrade(tx, found.header.Version)
	return tx
}

// currentRecords returns the records of a file as they are in the current format.
func (db *DB) currentRecords(found inspection) memorySource {
	if !db.isOutdated(found.header) {
		return newMemorySource(found.records, found.header.generation)
	}
	upgrade := db.planUpgrade(found)
	records := maps.Clone(found.records)
	records.add(upgrade.writes())
	return newMemorySource(records, upgrade.generation)
}

// keepOldFile copies a file aside before it is upgraded. The name follows from the
// contents, so an upgrade that fails and is tried again leaves only one copy.
func (db *DB) keepOldFile(file *os.File, h header) error {
	name := fmt.Sprintf("%s.%s-format%d-%x", db.path, oldLabel, h.Version, h.Sum)
	if exists(name) {
		return nil
	}
	err := atomicfile.Create(name, 0o600, func(aside *os.File) error { return copyOver(aside, file) })
	if err != nil {
		return fmt.Errorf("cannot keep a copy before the upgrade: %w", err)
	}
	return nil
}
