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
func (db *DB) isOutdated(h header) bool {
	return db.config.Upgrade != nil && h.Version < db.config.Version
}

// planUpgrade runs Config.Upgrade on the records of an older file, in memory.
func (db *DB) planUpgrade(found inspection) *Tx {
	tx := newTx(found.records.sorted())
	tx.generation = max(tx.generation, found.header.generation)
	tx.version = db.config.Version
	db.config.Upgrade(tx, found.header.Version)
	return tx
}

// currentRecords returns the records of a file as they are in the current format.
func (db *DB) currentRecords(found inspection) sortedRecords {
	if !db.isOutdated(found.header) {
		return found.records.sorted()
	}
	records := maps.Clone(found.records)
	maps.Copy(records, db.planUpgrade(found).written)
	return records.sorted()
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
