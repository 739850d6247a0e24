//go:build unix

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

// guides are the pages whose commands a reader pastes, relative to the repository's root.
var guides = []string{
	"README.md",
	"docs/arena.md",
	"docs/bots.md",
	"docs/hosting.md",
	"docs/installing.md",
	"docs/joining.md",
	"docs/making-levels.md",
	"docs/playing.md",
	"docs/running-a-server.md",
	"docs/tournaments.md",
}

// TestGuides follows each guide from top to bottom, in an empty home folder. It runs the
// blocks that are marked sh, and saves the files that the guide tells its reader to save.
// guides_commands_test.go decides what becomes of each command.
func TestGuides(t *testing.T) {
	for _, guide := range guides {
		t.Run(filepath.Base(guide), func(t *testing.T) {
			t.Parallel()
			page, err := os.ReadFile(filepath.Join("..", "..", guide))
			if err != nil {
				t.Fatal(err)
			}
			reader := newGuideReader(t)
			if err := reader.follow(string(page)); err != nil {
				t.Error(err)
			}
			t.Logf("%d commands were run, and %d only parsed", reader.ran.Load(), reader.parsed.Load())
			if reader.ran.Load()+reader.parsed.Load() == 0 {
				t.Error("the guide has no command of snake in an sh block")
			}
		})
	}
}

func TestAStaleGuideIsNoticed(t *testing.T) {
	for command, complaint := range map[string]string{
		"snake scorez":        "unknown command",
		"snake play --sped 3": "unknown flag",
		"snake play --mode classic --day 2026-01-01":     "--day needs",
		"snake scores --jsno | head":                     "unknown flag",
		"snake levels add never-made.level":              "never-made.level",
		"sudo -u snake snake serve --lisen :2222":        "unknown flag",
		"ssh -t -p 2222 ann@HOST room lunch --twist fgo": "fgo",
		"ssh -p 2222 HOST import other.db":               "unknown command",
	} {
		err := newGuideReader(t).follow("```sh\n" + command + "\n```\n")
		if err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("%s: got %v, want a complaint about %q", command, err, complaint)
		}
	}
}

// fencedBlock matches a block of code. Its groups are the paragraph before it, its language and its text.
var fencedBlock = regexp.MustCompile("(?m)((?:^[^`\n].*\n|^`[^`].*\n)*)\n?^ *```(\\w*)\n((?s:.*?))^ *```$")

// saveAs matches a sentence such as "Save this as `bot.py`", and captures the file's name.
var saveAs = regexp.MustCompile("(?s)(?:[Ss]ave|[Pp]ut)\\s[^.]*?(?:as|into|in)\\s+`([\\w./-]+\\.\\w+)`")

// follow does what a page says, and returns all that went wrong.
func (r *guideReader) follow(page string) error {
	shell, err := interp.New(
		interp.Dir(r.home),
		interp.Env(expand.ListEnviron(
			"PATH="+os.Getenv("PATH"), "HOME="+r.home, "XDG_DATA_HOME="+r.home, "USER=login", "GORACE=atexit_sleep_ms=0",
		)),
		interp.StdIO(nil, io.Discard, io.Discard),
		interp.ExecHandlers(func(run interp.ExecHandlerFunc) interp.ExecHandlerFunc {
			return func(ctx context.Context, args []string) error { return r.command(ctx, run, args) }
		}),
		interp.OpenHandler(r.open),
	)
	if err != nil {
		return err
	}
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		paragraph, language, text := block[1], block[2], block[3]
		if language == "sh" {
			r.runBlock(shell, text)
		} else if found := saveAs.FindStringSubmatch(paragraph); found != nil {
			r.complain(r.saveFile(filepath.Join(shell.Dir, found[1]), text))
		}
	}
	return errors.Join(r.complaints...)
}

func (r *guideReader) runBlock(shell *interp.Runner, text string) {
	script, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err == nil {
		err = shell.Run(r.t.Context(), script)
	}
	// The status of a command of snake is judged where it is run.
	if _, isStatus := errors.AsType[interp.ExitStatus](err); err != nil && !isStatus {
		r.complain(fmt.Errorf("%w in\n%s", err, text))
	}
}

func (r *guideReader) saveFile(path, text string) error {
	if r.isOutside(path) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o700)
}

// open keeps a redirection from touching any file outside the home folder.
func (r *guideReader) open(ctx context.Context, path string, flag int, mode fs.FileMode) (io.ReadWriteCloser, error) {
	if r.isOutside(path) {
		path = os.DevNull
	}
	return interp.DefaultOpenHandler()(ctx, path, flag, mode)
}
