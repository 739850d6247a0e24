package store

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

var sweep = flag.Int("sweep", 40, "how many damaged files each sweep tries")

// specimen is a played file and its backup, to damage copies of.
type specimen struct {
	file, backup []byte
	tree         *tree // with every page read
	want         contents
}

func newSpecimen(t *testing.T) specimen {
	s := played(t)
	file := must(os.Open(s.path))
	defer file.Close()
	tree := must(openTree(file))
	must(tree.all())
	return specimen{must(os.ReadFile(s.path)), must(os.ReadFile(s.backupPath())), tree, contentsOf(s)}
}

// plant makes a store of the given files. A nil backup is a missing one.
func plant(t *testing.T, file, backup []byte) *Store {
	s := newStore(t)
	write(t, s.path, file)
	if backup != nil {
		write(t, s.backupPath(), backup)
	}
	return s
}

// harm cuts the file short or flips bits of a byte. Most flips hit the start of
// a page in use, where the headers and first keys are.
func (sp specimen) harm(seed int) (damage string, file []byte) {
	dice := rand.New(rand.NewPCG(uint64(seed), 0))
	at := dice.IntN(int(sp.tree.meta.pages) * pageSize)
	if seed%8 == 0 {
		return fmt.Sprint("cut at ", at), sp.file[:at]
	}
	if seed%8 > 2 {
		for !sp.tree.inUse[uint64(at/pageSize)] {
			at = dice.IntN(len(sp.file))
		}
		at = at/pageSize*pageSize + dice.IntN(8<<dice.IntN(6))
	}
	mask := []byte{0xFF, 1 << dice.IntN(8)}[dice.IntN(2)]
	return fmt.Sprintf("flip %#x at %d", mask, at), flipped(sp.file, at, mask)
}

func flipped(file []byte, at int, mask byte) []byte {
	file = bytes.Clone(file)
	file[at] ^= mask
	return file
}

func wantRecovery(t *testing.T, s *Store, damaged []byte, scores int) {
	t.Helper()
	told := s.Recoveries()
	same(t, "recoveries", len(told), 1)
	same(t, "scores recovered", told[0].Scores, scores)
	same(t, "the old file is kept", bytes.Equal(must(os.ReadFile(told[0].SetAside)), damaged), true)
	check(t, s.Flush())
	must(s.Scores())
	same(t, "recoveries told again", s.Recoveries(), nil)
}

func TestSweepWithABackupLosesNothing(t *testing.T) {
	t.Parallel()
	sp := newSpecimen(t)
	extra := nth(50, 500)
	unharmed := plant(t, sp.file, sp.backup)
	finish(unharmed, extra)
	want := contentsOf(unharmed)

	for seed := range *sweep {
		damage, file := sp.harm(seed)
		t.Run(damage, func(t *testing.T) {
			s := plant(t, file, sp.backup)
			if seed%3 == 0 { // else a save is the first to meet the damage
				same(t, "contents", contentsOf(s), sp.want)
			}
			finish(s, extra)
			check(t, s.Flush())
			same(t, "contents after a save", contentsOf(reopen(s)), want)
		})
	}
}

func TestSweepWithoutABackupIsNeverWrongOrSilent(t *testing.T) {
	t.Parallel()
	sp := newSpecimen(t)
	beforeRename := nth(3, 30)
	for seed := range *sweep {
		damage, file := sp.harm(seed)
		t.Run(damage, func(t *testing.T) {
			s := plant(t, file, nil)
			scores, err := s.Scores()
			if errors.Is(err, ErrForeign) && len(file) < len(sp.file) { // cut before its first record
				same(t, "files", folder(s), map[string]string{"snake.db": string(file)})
				return
			}
			check(t, err)
			for _, r := range scores {
				if !slices.Contains(sp.want.Scores, r) && r != beforeRename {
					t.Fatalf("wrong score %+v", r)
				}
			}
			if len(file) == len(sp.file) && len(scores) < len(sp.want.Scores)-1 {
				t.Fatalf("one byte cost %d scores", len(sp.want.Scores)-len(scores))
			}
			if len(s.recoveries) > 0 {
				wantRecovery(t, s, file, len(scores))
			} else {
				same(t, "contents of a file that passed for whole", contentsOf(s), sp.want)
			}
		})
	}
}

func TestDamageIsNoticedAndMended(t *testing.T) {
	t.Parallel()
	sp := newSpecimen(t)
	const firstChild = pageHeader + 8
	top := int(sp.tree.meta.root) * pageSize
	bucket := top + pageHeader + elementSize + len(bucketName)
	branch := int(native.Uint64(sp.file[bucket:]))
	freelist := int(sp.tree.meta.freelist) * pageSize
	pointing := func(at, page int) []byte {
		file := bytes.Clone(sp.file)
		native.PutUint64(file[at:], uint64(page))
		return file
	}
	newestMeta := int(sp.tree.meta.transaction%2) * pageSize

	for name, test := range map[string]struct {
		file      []byte
		selfHeals bool // nothing is lost even without the backup
	}{
		"emptied":            {[]byte{}, false},
		"overwritten":        {[]byte("shopping list\n"), false},
		"zeroed":             {make([]byte, len(sp.file)), false},
		"newest meta page":   {flipped(sp.file, newestMeta+pageHeader+48, 1), true},
		"first page wiped":   {append(make([]byte, pageSize), sp.file[pageSize:]...), true},
		"bucket name":        {flipped(sp.file, bucket-1, 1), true},
		"page cycle":         {pointing(branch*pageSize+firstChild, branch), true},
		"huge overflow":      {flipped(sp.file, branch*pageSize+15, 0x7F), true},
		"live page freed":    {pointing(freelist+pageHeader, branch), true},
		"keys of the scores": {bytes.ReplaceAll(sp.file, []byte("/00"+marker), []byte("000"+marker)), true},
	} {
		for _, backup := range [][]byte{sp.backup, nil} {
			if backup == nil && !test.selfHeals {
				continue
			}
			t.Run(fmt.Sprint(name, " backup=", backup != nil), func(t *testing.T) {
				s := plant(t, test.file, backup)
				check(t, s.Flush())
				same(t, "contents", contentsOf(s), sp.want)
				wantRecovery(t, s, test.file, len(sp.want.Scores))
			})
		}
	}
}

// Pages that a commit frees keep their old contents, which look perfectly well.
func TestAPointerToAStalePageLosesNothing(t *testing.T) {
	t.Parallel()
	sp := newSpecimen(t)
	bucket := int(sp.tree.meta.root)*pageSize + pageHeader + elementSize + len(bucketName)
	branch := int(native.Uint64(sp.file[bucket:])) * pageSize
	pointers := map[int]string{bucket: sp.tree.root.elements[0].key}
	for i, e := range sp.tree.root.elements {
		pointers[branch+pageHeader+i*elementSize+8] = e.key
	}
	tried := 0
	for id := range sp.tree.meta.pages {
		stale, err := parseNode(sp.file[id*pageSize:][:pageSize], 0)
		for at, firstKey := range pointers {
			if err != nil || sp.tree.inUse[id] || stale.elements[0].key != firstKey {
				continue
			}
			tried++
			file := bytes.Clone(sp.file)
			native.PutUint64(file[at:], id)
			same(t, "contents", contentsOf(plant(t, file, sp.backup)), sp.want)
			same(t, "contents without a backup", contentsOf(plant(t, file, nil)), sp.want)
		}
	}
	if tried == 0 {
		t.Fatal("the file has no stale page")
	}
}

func TestRecoveryJoinsFileAndBackup(t *testing.T) {
	sp := newSpecimen(t)
	spoil := func(file []byte, id string) []byte {
		return bytes.ReplaceAll(file, []byte(`"`+id), []byte(`'`+id))
	}
	backup := spoil(sp.backup, "game9")
	s := plant(t, spoil(sp.file, "game3"), backup)
	same(t, "contents", contentsOf(s), sp.want)
	same(t, "the damaged backup is kept", holds(s, backup), true)
}

func TestADamagedBackupIsRenewed(t *testing.T) {
	sp := newSpecimen(t)
	for _, backup := range [][]byte{nil, []byte("notes"), bytes.ReplaceAll(sp.backup, []byte("ann"), []byte("bob"))} {
		s := plant(t, sp.file, backup)
		same(t, "contents", contentsOf(s), sp.want)
		check(t, s.Flush())
		same(t, "recoveries", s.Recoveries(), nil)
		same(t, "the old backup is kept", backup == nil || holds(s, backup), true)
		write(t, s.path, nil)
		same(t, "contents of the new backup", contentsOf(s), sp.want)
	}
}

// holds reports whether some file in the folder has the given contents.
func holds(s *Store, data []byte) bool {
	for _, file := range folder(s) {
		if file == string(data) {
			return true
		}
	}
	return false
}
