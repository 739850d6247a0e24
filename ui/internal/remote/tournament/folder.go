package tournament

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"snake/store/outfile"
)

// These are the names inside a tournament's folder.
const (
	manifestFile = "tournament.json"
	resultsFile  = "results.jsonl"
	lockFile     = ".lock"
	replaysDir   = "replays"
	logsDir      = "stderr"
)

// folder is the directory of one tournament, locked against a second run of it.
type folder struct {
	dir  string
	lock *flock.Flock
	// manifest has no Names until begin, unless the tournament is being resumed.
	manifest manifest
	// results is open for writing once begin has run. Its first wholeLines bytes are complete lines.
	results    *os.File
	wholeLines int64
}

// openFolder locks a directory, which it creates if need be. It refuses one that holds another tournament.
func openFolder(dir string, wanted settings) (*folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	f := &folder{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("a tournament is running in %s: wait for it, or use another --out", dir)
	}
	if err := f.readManifest(wanted); err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

func (f *folder) pathOf(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// readManifest loads f.manifest, and checks that it has the wanted settings. In a new folder, it makes one from them.
func (f *folder) readManifest(wanted settings) error {
	text, err := os.ReadFile(f.pathOf(manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		f.manifest = manifest{Format: manifestFormat, settings: wanted}
		return f.checkUnused()
	} else if err != nil {
		return err
	}
	err = json.Unmarshal(text, &f.manifest)
	if err != nil || f.manifest.Format != manifestFormat || len(f.manifest.Names) != len(f.manifest.Entrants) {
		return fmt.Errorf("%s is damaged, or from a later version of snake: use another --out", f.pathOf(manifestFile))
	}
	if difference := f.manifest.difference(wanted); difference != "" {
		return fmt.Errorf("%s holds another tournament, with %s: repeat its command, or use another --out", f.dir, difference)
	}
	return nil
}

// checkUnused refuses a directory without a manifest in which a tournament would overwrite something.
func (f *folder) checkUnused() error {
	for _, name := range []string{resultsFile, replaysDir, logsDir} {
		if _, err := os.Lstat(f.pathOf(name)); err == nil {
			return fmt.Errorf("%s already holds %s, but no %s: use another --out", f.dir, name, manifestFile)
		}
	}
	return nil
}

// readResults passes each saved result to use. A last line that was cut short, as by kill -9, is left out.
func (f *folder) readResults(use func(Result) error) error {
	file, err := os.Open(f.pathOf(resultsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewReader(file)
	for number := 1; ; number++ {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var result Result
		if err = json.Unmarshal(line, &result); err == nil {
			err = use(result)
		}
		if err != nil {
			return fmt.Errorf("%s, line %d: %w: delete that line, and its game is played again", file.Name(), number, err)
		}
		f.wholeLines += int64(len(line))
	}
}

// begin gets the folder ready for new results, and cuts off an incomplete last line of the results.
// The manifest is written first, since checkUnused refuses a folder that has the other files without it.
func (f *folder) begin(entrants []Entrant) error {
	if f.manifest.Names == nil {
		for _, e := range entrants {
			f.manifest.Names = append(f.manifest.Names, e.Name)
		}
		text, _ := json.MarshalIndent(f.manifest, "", "  ") // The error is ignored, because numbers and strings always encode.
		if err := outfile.WriteFile(f.pathOf(manifestFile), append(text, '\n')); err != nil {
			return err
		}
	}
	for _, dir := range []string{replaysDir, logsDir} {
		if err := os.MkdirAll(f.pathOf(dir), 0o777); err != nil {
			return err
		}
	}
	var err error
	if f.results, err = os.OpenFile(f.pathOf(resultsFile), os.O_WRONLY|os.O_CREATE, 0o666); err != nil {
		return err
	}
	return f.results.Truncate(f.wholeLines)
}

// replayPath returns the path of a game's replay inside the folder, with forward slashes.
func replayPath(game int) string { return fmt.Sprintf("%s/%06d.replay", replaysDir, game) }

// writeFiles writes a game's replay, and each bot's log unless it is empty. A file that is cut short
// does no harm: its game has no result yet, so it is played and written again.
func (f *folder) writeFiles(g playedGame) error {
	if err := os.WriteFile(f.pathOf(g.Replay), g.replay, 0o666); err != nil {
		return err
	}
	for _, b := range g.bots {
		if log := logOf(b); len(log) > 0 {
			path := f.pathOf(logPath(g.Game, b.Snake(), g.Seats[b.Snake()].Name))
			if err := os.WriteFile(path, log, 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}

// appendResult adds a line with a single write. After a write that failed halfway, the next one overwrites that part.
func (f *folder) appendResult(result Result) error {
	line, _ := json.Marshal(result) // The error is ignored, because numbers and strings always encode.
	written, err := f.results.WriteAt(append(line, '\n'), f.wholeLines)
	if err == nil {
		f.wholeLines += int64(written)
	}
	return err
}

func (f *folder) close() (err error) {
	if f.results != nil {
		err = errors.Join(f.results.Sync(), f.results.Close())
	}
	return errors.Join(err, f.lock.Unlock())
}
