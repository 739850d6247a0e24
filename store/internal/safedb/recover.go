package safedb

import (
	"errors"
	"io"
	"os"

	"snake/store/internal/atomicfile"
)

// state is the condition in which an inspection has found a data file.
type state uint8

const (
	intact   state = iota
	replaced       // The file is intact, but its backup holds something that it lacks.
	unused         // The file is empty and has no backup.
	emptied        // The file is empty, and nothing is left in its backup either.
	damaged        // The file has failed a check, so its records had to be salvaged.
)

// isReadable reports whether the file itself passes every check.
func (s state) isReadable() bool { return s == intact || s == replaced }

// inspection is the outcome of reading a file from end to end.
type inspection struct {
	state   state
	records recordSet
	header  header
	count   int // count is what Config.Reindex returned, if the file is damaged.
	backup  backupStatus
}

// freshHeader returns the header for a new file that holds the records that were found.
func (found *inspection) freshHeader() header {
	return header{Version: found.header.Version, Sum: found.records.sum(), generation: found.header.generation}
}

// needsRewrite reports whether a file needs a recovery or an upgrade, which even a read triggers.
func (db *DB) needsRewrite(found inspection) bool {
	return found.state != intact && found.state != unused || db.isOutdated(found.header)
}

// repair recovers or upgrades the locked file. It inspects the file anew, since another
// process may have done so first.
func (db *DB) repair(file *os.File) error {
	found, err := db.inspect(file)
	switch {
	case err != nil || !db.needsRewrite(found):
		return err
	case db.isOutdated(found.header):
		return db.upgrade(file, found)
	}
	return db.restoreMirror(file, found)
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

// salvageBoth gathers the intact records of a file that has failed a check, and of its backup.
func (db *DB) salvageBoth(file *os.File) (inspection, error) {
	found := inspection{state: damaged, records: recordSet{}, header: header{Version: db.config.Version}}
	if backup, err := openRegular(db.backupPath(), reading); err == nil {
		defer backup.Close()
		if err := found.salvage(backup, db.config.Version); err != nil {
			return inspection{}, err
		}
	} else if !errors.Is(err, os.ErrNotExist) && !errors.Is(err, ErrForeign) {
		return inspection{}, err
	}

	// The missing bytes of a short file stay zero, so they cannot match bbolt's magic number.
	start := make([]byte, 2*pageSize)
	size, err := file.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return inspection{}, err
	}
	// An archive that contains a data file also contains valid records. So the file is salvaged only if there is other
	// evidence that it is a data file: records in its backup, or bbolt's magic number.
	backupHasRecords := found.header.generation > 0
	if backupHasRecords || hasBoltMagic(start) || hasBoltMagic(start[pageSize:]) {
		if err := found.salvage(file, db.config.Version); err != nil {
			return inspection{}, err
		}
	}
	switch {
	case found.header.generation > 0: // At least one record was salvaged.
		db.mendSalvaged(&found)
	case size == 0:
		found.state, found.header.generation = unused, 1
	default:
		return inspection{}, ErrForeign
	}
	return found, nil
}

// mendSalvaged brings salvaged records to the current format, and makes them consistent.
func (db *DB) mendSalvaged(found *inspection) {
	tx := newTx(newMemorySource(found.records, found.header.generation))
	db.config.Upgrade(tx, firstVersion)
	found.count = db.config.Reindex(tx)
	found.records.add(tx.writes())
	found.header.generation = tx.generation
}

// readAll reads all records of an intact file, and fails on any other.
func (db *DB) readAll(file *os.File) (inspection, error) {
	t, err := openTree(file, db.config.Version)
	if err != nil {
		return inspection{}, err
	}
	records, err := t.all()
	return inspection{records: records, header: t.header}, err
}

// restoreMirror makes a file and its backup intact and equal. The backup is made
// first, so that an interruption at any point leaves a file that can be recovered.
func (db *DB) restoreMirror(file *os.File, found inspection) error {
	if err := db.writeBackup(found); err != nil {
		return err
	}
	db.unmirrored.Store(nil)
	if found.state.isReadable() {
		return nil
	}
	if found.state == damaged {
		name := asideName(db.path, damagedLabel)
		if err := atomicfile.Create(name, 0o600, func(aside *os.File) error { return copyOver(aside, file) }); err != nil {
			return err
		}
		db.report(Recovery{Cause: Damaged, SetAside: name, Count: found.count})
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
	db.standIn.Store(nil)
	if err != nil && found.state != damaged && file.Truncate(0) == nil {
		os.Remove(db.backupPath()) // Otherwise the file would look like an emptied one.
	}
	return err
}
