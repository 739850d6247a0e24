package safedb

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"snake/store/internal/expect"
)

// BenchmarkLargeFile measures reads of a file with 100,000 records of 100 bytes.
func BenchmarkLargeFile(b *testing.B) {
	const records = 100_000
	db := newDB(b)
	db.Update("", func(tx *Tx) {
		for n := range records {
			tx.Put(fmt.Sprintf("key%06d", n), []byte(strings.Repeat("x", 100)))
		}
	})
	expect.NoError(b, db.Flush())
	view := func(name string, read func(*Tx)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				expect.NoError(b, db.View(read))
			}
		})
	}
	view("get", func(tx *Tx) { tx.Get("key050000") })
	view("scan", func(tx *Tx) { expect.Equal(b, "records", len(tx.Scan("key")), records) })
	view("skim", func(tx *Tx) { expect.Equal(b, "records", len(tx.Skim("key")), records) })
	b.Run("revision", func(b *testing.B) {
		for b.Loop() {
			db.Revision()
		}
	})
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			expect.NoError(b, db.CopyTo(filepath.Join(b.TempDir(), "snake.db")))
		}
	})
}

// BenchmarkWhileSavesFail measures an autosave and a read by one of 200 guests, while
// another process holds the lock and other changes wait in the queue.
func BenchmarkWhileSavesFail(b *testing.B) {
	const guests = 200
	for _, waiting := range []int{0, 10_000} {
		b.Run(fmt.Sprint(waiting, " changes wait"), func(b *testing.B) {
			db, _ := unsavable(b)
			for n := range waiting {
				put(db, fmt.Sprint("score", n), "10")
			}
			expect.Must(contents(db))
			for n := 0; b.Loop(); n++ {
				autosave(db, n%guests, n)
				expect.NoError(b, db.View(func(tx *Tx) { tx.Get("key0") }))
			}
			b.ReportMetric(float64(len(db.Queued())-waiting), "autosaves-queued")
		})
	}
}
