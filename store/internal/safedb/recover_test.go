package safedb

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"snake/store/internal/expect"
)

var sweep = flag.Int("sweep", 40, "how many damaged files each sweep tries")

// damaged cuts the file short or flips bits of a byte. Most flips hit the start of
// a page in use, where the headers and first keys are.
func (fix fixture) damaged(seed int) (damage string, file []byte) {
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	at := rng.IntN(int(fix.tree.meta.pages) * pageSize)
	if seed%8 == 0 {
		return fmt.Sprint("cut at ", at), fix.file[:at]
	}
	if seed%8 > 2 {
		for !fix.tree.inUse[uint64(at/pageSize)] {
			at = rng.IntN(len(fix.file))
		}
		at = at/pageSize*pageSize + rng.IntN(8<<rng.IntN(6))
	}
	mask := []byte{0xFF, 1 << rng.IntN(8)}[rng.IntN(2)]
	return fmt.Sprintf("flip %#x at %d", mask, at), flipped(fix.file, at, mask)
}

func flipped(file []byte, at int, mask byte) []byte {
	file = bytes.Clone(file)
	file[at] ^= mask
	return file
}

func wantRecovery(t *testing.T, db *DB, damaged []byte, records int) {
	t.Helper()
	told := db.Recoveries()
	expect.Equal(t, "recoveries", len(told), 1)
	expect.Equal(t, "records recovered", told[0].Count, records)
	expect.Equal(t, "the old file is kept", bytes.Equal(expect.Must(os.ReadFile(told[0].SetAside)), damaged), true)
	expect.NoError(t, db.Flush())
	expect.Must(contents(db))
	expect.Equal(t, "recoveries told again", db.Recoveries(), nil)
}

func TestSweepWithABackupLosesNothing(t *testing.T) {
	t.Parallel()
	fix := newFixture(t)
	want := maps.Clone(fix.want)
	want["key"] = "new"

	for seed := range *sweep {
		damage, file := fix.damaged(seed)
		t.Run(damage, func(t *testing.T) {
			db := withFiles(t, file, fix.backup)
			if seed%3 == 0 { // Otherwise a save is the first to meet the damage.
				expect.Equal(t, "contents", expect.Must(contents(db)), fix.want)
			}
			put(db, "key", "new")
			expect.NoError(t, db.Flush())
			expect.Equal(t, "contents after a save", expect.Must(contents(open(db.path))), want)
		})
	}
}

func TestSweepWithoutABackupIsNeverWrongOrSilent(t *testing.T) {
	t.Parallel()
	fix := newFixture(t)
	for seed := range *sweep {
		damage, file := fix.damaged(seed)
		t.Run(damage, func(t *testing.T) {
			db := withFiles(t, file, nil)
			values, err := contents(db)
			if errors.Is(err, ErrForeign) && len(file) < len(fix.file) { // It was cut before its first record.
				expect.Equal(t, "files", folder(db), map[string]string{"snake.db": string(file)})
				return
			}
			expect.NoError(t, err)
			for key, value := range values {
				if value != fix.want[key] && (key != "key-rewritten" || !strings.HasPrefix(value, "save")) {
					t.Fatalf("wrong value of %s: %q", key, value)
				}
			}
			if len(file) == len(fix.file) && len(values) < len(fix.want)-1 {
				t.Fatalf("one byte cost %d records", len(fix.want)-len(values))
			}
			if len(db.recoveries) > 0 {
				wantRecovery(t, db, file, len(values))
			} else {
				expect.Equal(t, "contents of a file that seemed intact", expect.Must(contents(db)), fix.want)
			}
		})
	}
}

func TestDamageIsNoticedAndRepaired(t *testing.T) {
	t.Parallel()
	fix := newFixture(t)
	const firstChild = pageHeader + 8
	top := int(fix.tree.meta.root) * pageSize
	bucket := top + pageHeader + elementSize + len(bucketName)
	branch := int(native.Uint64(fix.file[bucket:]))
	freelist := int(fix.tree.meta.freelist) * pageSize
	pointing := func(at, page int) []byte {
		file := bytes.Clone(fix.file)
		native.PutUint64(file[at:], uint64(page))
		return file
	}
	onlyFree := func(page int) []byte { // A list of one is sorted, so only the check for pages in use can refuse it.
		file := pointing(freelist+pageHeader, page)
		native.PutUint16(file[freelist+10:], 1)
		return file
	}
	newestMeta := int(fix.tree.meta.transaction%2) * pageSize

	for name, test := range map[string]struct {
		file     []byte
		lossless bool // Nothing is lost even without the backup.
	}{
		"emptied":          {[]byte{}, false},
		"overwritten":      {[]byte("shopping list\n"), false},
		"zeroed":           {make([]byte, len(fix.file)), false},
		"newest meta page": {flipped(fix.file, newestMeta+pageHeader+48, 1), true},
		"first page wiped": {append(make([]byte, pageSize), fix.file[pageSize:]...), true},
		"bucket name":      {flipped(fix.file, bucket-1, 1), true},
		"page cycle":       {pointing(branch*pageSize+firstChild, branch), true},
		"huge overflow":    {flipped(fix.file, branch*pageSize+15, 0x7F), true},
		"live page freed":  {onlyFree(branch), true},
		"key of a record":  {bytes.ReplaceAll(fix.file, []byte("rewritten"+marker), []byte("rewritteN"+marker)), true},
	} {
		for _, backup := range [][]byte{fix.backup, nil} {
			if backup == nil && !test.lossless {
				continue
			}
			t.Run(fmt.Sprint(name, " backup=", backup != nil), func(t *testing.T) {
				db := withFiles(t, test.file, backup)
				expect.NoError(t, db.Flush())
				expect.Equal(t, "contents", expect.Must(contents(db)), fix.want)
				wantRecovery(t, db, test.file, len(fix.want))
			})
		}
	}
}

// Pages that a commit frees keep their old contents, which pass every check.
func TestAPointerToAStalePageLosesNothing(t *testing.T) {
	t.Parallel()
	fix := newFixture(t)
	bucket := int(fix.tree.meta.root)*pageSize + pageHeader + elementSize + len(bucketName)
	branch := int(native.Uint64(fix.file[bucket:])) * pageSize
	pointers := map[int]string{bucket: fix.tree.root.elements[0].key}
	for i, e := range fix.tree.root.elements {
		pointers[branch+pageHeader+i*elementSize+8] = e.key
	}
	tried := 0
	for id := range fix.tree.meta.pages {
		stale, err := parseNode(fix.file[id*pageSize:][:pageSize], 0)
		for at, firstKey := range pointers {
			if err != nil || fix.tree.inUse[id] || stale.elements[0].key != firstKey {
				continue
			}
			tried++
			file := bytes.Clone(fix.file)
			native.PutUint64(file[at:], id)
			expect.Equal(t, "contents", expect.Must(contents(withFiles(t, file, fix.backup))), fix.want)
			expect.Equal(t, "contents without a backup", expect.Must(contents(withFiles(t, file, nil))), fix.want)
		}
	}
	if tried == 0 {
		t.Fatal("the file has no stale page")
	}
}

func TestRecoveryJoinsFileAndBackup(t *testing.T) {
	fix := newFixture(t)
	backup := bytes.ReplaceAll(fix.backup, []byte("value9"), []byte("VALUE9"))
	db := withFiles(t, bytes.ReplaceAll(fix.file, []byte("value3"), []byte("VALUE3")), backup)
	expect.Equal(t, "contents", expect.Must(contents(db)), fix.want)
	expect.Equal(t, "the damaged backup is kept", inFolder(db, backup), true)
}

func TestADamagedBackupIsRenewed(t *testing.T) {
	fix := newFixture(t)
	for _, backup := range [][]byte{nil, []byte("notes"), bytes.ReplaceAll(fix.backup, []byte("value"), []byte("VALUE"))} {
		db := withFiles(t, fix.file, backup)
		expect.Equal(t, "contents", expect.Must(contents(db)), fix.want)
		expect.NoError(t, db.Flush())
		expect.Equal(t, "recoveries", db.Recoveries(), nil)
		expect.Equal(t, "the old backup is kept", backup == nil || inFolder(db, backup), true)
		write(t, db.path, nil)
		expect.Equal(t, "contents of the new backup", expect.Must(contents(db)), fix.want)
	}
}

// inFolder reports whether some file in the folder has the given contents.
func inFolder(db *DB, data []byte) bool {
	for _, file := range folder(db) {
		if file == string(data) {
			return true
		}
	}
	return false
}
