//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// inOwnProcess runs a test that changes the limits or the user of its process.
func inOwnProcess(t *testing.T, test func()) {
	if os.Getenv(childEnv) != "" {
		test()
	} else if output, err := child(t, "alone").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

// readOnly runs a function with a store on files that it may read and not write.
func readOnly(t *testing.T, s *Store, run func(*Store)) {
	dir := filepath.Dir(s.path)
	setModes := func(ofFolder, ofFiles fs.FileMode) {
		for name := range folder(s) {
			check(t, os.Chmod(filepath.Join(dir, name), ofFiles))
		}
		check(t, os.Chmod(dir, ofFolder))
	}
	t.Chdir(dir) // the folders above may be closed to others
	local := New(filepath.Base(s.path), 0)
	func() {
		setModes(0o555, 0o444)
		defer setModes(0o700, 0o600)
		if os.Geteuid() == 0 { // no mode stops root
			const nobody = 65534
			check(t, syscall.Seteuid(nobody))
			defer func() { check(t, syscall.Seteuid(0)) }()
		}
		run(local)
	}()
	check(t, local.Flush())
}

func TestReadOnlyFolder(t *testing.T) {
	inOwnProcess(t, func() {
		sp := newSpecimen(t)
		for _, file := range [][]byte{sp.file, sp.file[:3*pageSize]} {
			s := plant(t, file, sp.backup)
			var shown []Result
			readOnly(t, s, func(s *Store) {
				finish(s, nth(50, 500))
				if err := s.Flush(); !errors.Is(err, fs.ErrPermission) {
					t.Fatalf("got %v, want a refusal", err)
				}
				var err error
				shown, err = s.Scores()
				same(t, "a query tells of damage", err != nil, len(file) < len(sp.file))
				same(t, "scores", shown, append([]Result{nth(50, 500)}, sp.want.Scores...))
			})
			same(t, "scores saved later", must(s.Scores()), shown)
		}
	})
}

func TestFullDisk(t *testing.T) {
	inOwnProcess(t, func() {
		var plenty syscall.Rlimit
		check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &plenty))
		sp := newSpecimen(t)
		for _, limit := range []syscall.Rlimit{{Cur: 0}, {Cur: 5000}, {Cur: 20000}, {Cur: 40000}} {
			limit.Max = plenty.Max
			damaged := plant(t, sp.file[:3*pageSize], sp.backup)
			for s, scores := range map[*Store]int{newStore(t): 1, plant(t, sp.file, sp.backup): 8, damaged: 8} {
				s.Finish(nth(50, 500), make([]byte, 50000))
				check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
				first, second := s.Flush(), s.Flush()
				shown, _ := s.Scores()
				check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &plenty))
				if first == nil || second == nil {
					t.Fatalf("saved with room for %d bytes", limit.Cur)
				}
				same(t, "scores shown", len(shown), scores)

				check(t, s.Flush())
				same(t, "scores saved later", must(reopen(s).Scores()), shown)
				recoveries := len(s.Recoveries())
				same(t, "recovered", recoveries == 1, s == damaged)
				same(t, "files", len(folder(s)), 2+recoveries)
			}
		}
	})
}
