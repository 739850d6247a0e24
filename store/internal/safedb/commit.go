package safedb

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
)

// growBy is how far a file grows ahead of its contents. bbolt's own 16 MiB
// would make every copy of it slow.
const growBy = 256 << 10

// prepare checks all pages that committing some records will touch, and returns
// the header with the Sum that the file will then have.
func (t *tree) prepare(records []Record) (header, error) {
	next := t.header
	for _, r := range records {
		old, err := t.find(only(r.Key))
		if err != nil {
			return header{}, err
		}
		for _, replaced := range old {
			next.Sum -= replaced.checksum()
		}
		next.Sum += r.checksum()
	}
	return next, t.checkFreelist()
}

// commit writes records and their header in one transaction. The records must be in key
// order, or else many of them take bbolt quadratic time. If the commit works, afterwards
// runs, unless it is nil. commit ends by closing the file, which gives up its lock.
func commit(file *os.File, records []Record, h header, afterwards func() error) (err error) {
	// The pages were checked, but a program that ignores the lock can still
	// truncate the file while bbolt has it mapped.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			release(file)
			err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()

	db, err := bbolt.Open(file.Name(), 0, &bbolt.Options{
		OpenFile: func(string, int, os.FileMode) (*os.File, error) { return file, nil },
		PageSize: pageSize,
		Timeout:  time.Second,
	})
	if err != nil {
		return err
	}
	db.AllocSize = growBy
	err = db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(bucketName))
		if err != nil {
			return err
		}
		for _, r := range records {
			if err := bucket.Put([]byte(r.Key), r.frame()); err != nil {
				return err
			}
		}
		h.Transaction = uint64(tx.ID())
		// The error is ignored, because a struct of numbers always marshals.
		value, _ := json.Marshal(h)
		return bucket.Put([]byte(headerKey), Record{headerKey, value, h.generation}.frame())
	})
	if err == nil && afterwards != nil {
		err = afterwards()
	}
	_ = db.Close() // The error is ignored, because the transaction has been synced or has failed by now.
	return err
}
