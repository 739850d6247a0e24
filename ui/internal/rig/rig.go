// Package rig runs the whole program in a test, so that each screen is tested as a player meets it.
//
// A [Rig] stands in for Bubble Tea's loop, the terminal and the clock. It runs commands on the test's goroutine, and
// time passes only in [Rig.Wait], so tests are quick and repeatable. The data file is a real one, in a temporary
// folder. Most methods return the rig, so that a test reads as one chain:
//
//	rig.New(t).Play(game.Classic, 1).Eat(2).Crash().Sees("Score 20")
//
// rig.go has the loop and the input, and checks.go looks at the screen. The other files add the steps that the tests
// of several screens share.
package rig

import (
	"flag"
	"hash/crc32"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"snake/game/match"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/app"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/term/sound"
)

// loginName stands for the player until they give a name.
const loginName = "player"

// readWait is how long the store waits for a locked data file. It is short, so that a test of locking is quick.
const readWait = 20 * time.Millisecond

// Terminal is a fake [app.Terminal], which records what it is asked to do.
type Terminal struct {
	Width, Height int
	Colors        termenv.Profile
	Sounds        []sound.Cue
	Bells         int
	Clipboard     string
	// NoClipboard makes Copy report that it is not sure to have worked.
	NoClipboard bool
}

// Size is part of [app.Terminal].
func (f *Terminal) Size() (int, int) { return f.Width, f.Height }

// Profile is part of [app.Terminal].
func (f *Terminal) Profile() termenv.Profile { return f.Colors }

// Sound notes a cue.
func (f *Terminal) Sound(cue sound.Cue) { f.Sounds = append(f.Sounds, cue) }

// Post drops the message. A test of the lobby sends it when it has made a change.
func (f *Terminal) Post(tea.Msg) {}

// Copy notes the text.
func (f *Terminal) Copy(text string) bool { f.Clipboard = text; return !f.NoClipboard }

// Alarm is a message that the clock still has to deliver.
type Alarm struct {
	at  time.Time
	msg tea.Msg
}

// Rig runs the whole program on one goroutine, with a clock that the test advances.
type Rig struct {
	testing.TB
	Terminal Terminal
	// Path is the data file. Two rigs with the same path are two windows.
	Path string
	// Flags overrides settings, as the command line does, from the next Open on.
	Flags  prefs.Values
	Start  match.Starter
	Lobby  *room.Lobby
	Host   Host
	Remote *Remote // Remote is nil unless OverNetwork was called.

	// App is the running program. It is nil until Open.
	App *app.Model
	// Now is the time on the fake clock, and Alarms holds the timers that have not yet fired.
	Now    time.Time
	Alarms []Alarm
	quit   bool
	// Clicked is the last mouse event, for ClickAgain.
	Clicked tea.MouseMsg

	// rng is set in a shuffled rig, and picks which pending step runs next.
	rng *rand.Rand
	// Pending holds the commands that have not yet run, and the results that have not yet been delivered.
	Pending []func()
}

// New returns a rig with an 80×24 window and an empty data file, for a player who has seen the first-run page. flags
// holds the names and values of settings, in turn. The program starts with [Rig.Open].
func New(t testing.TB, flags ...string) *Rig {
	r := &Rig{
		TB:       t,
		Terminal: Terminal{Width: 80, Height: 24, Colors: termenv.ANSI256},
		Path:     filepath.Join(t.TempDir(), "snake.db"),
		Flags:    prefs.Values{"introduced": prefs.On},
		Now:      time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC),
	}
	r.Lobby = room.NewLobby(store.New(r.Path, readWait), func(err error) { t.Error(err) })
	r.Lobby.Clock = stoppedClock(r.Now) // The lobby's time stands still, unless a test gives it another clock.
	for pair := range slices.Chunk(flags, 2) {
		r.Flags[pair[0]] = pair[1]
	}
	return r
}

var shuffleSeed = flag.Uint64("rig.seed", 1, "the seed by which a shuffled rig delays and reorders commands")

// Property tests are seeded and short, unless the command line says otherwise.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		_ = flag.Set(name, value) // A package without property tests lacks these flags.
	}
}

// Shuffled is like New, but delays commands and their results, and runs them in a random order. It is for tests that
// must hold in whatever order Bubble Tea runs commands. The flag -rig.seed changes the order.
func Shuffled(t testing.TB, flags ...string) *Rig {
	r := New(t, flags...)
	r.rng = rand.New(rand.NewPCG(*shuffleSeed, uint64(crc32.ChecksumIEEE([]byte(t.Name())))))
	return r
}

// Open starts the program, or starts it again on the same data file.
func (r *Rig) Open(route nav.Route) *Rig {
	r.Settle()
	if r.App != nil {
		r.App.Visitor.Depart()
	}
	r.Alarms, r.quit = nil, false
	r.App = app.New(r.Options(), &r.Terminal, r.Clock(), func() uint64 { return 1 }, route)
	r.Run(r.App.Init())
	return r.Resize(r.Terminal.Width, r.Terminal.Height)
}

// Options returns what the command line would give the program.
func (r *Rig) Options() app.Options {
	file := store.New(r.Path, readWait)
	if name := r.Flags["player"]; name != "" {
		file = file.As(file.WithLoginName(loginName).FindOrAddPlayer(name).ID)
	}
	var saved prefs.Values
	var player store.Player
	if file.Read(func(s store.Snapshot) { saved, player = s.Settings(), s.Player() }) != nil {
		player = store.Player{}
	}
	defaults := prefs.Defaults(func(name string) string { return map[string]string{"USER": loginName, "TERM": r.Flags["TERM"]}[name] })
	folder := filepath.Dir(r.Path)
	options := app.Options{
		Store: file, Library: levelfiles.Library{Dir: filepath.Join(folder, "levels")}, Exports: filepath.Join(folder, "replays"),
		Settings: defaults.WithStored(saved).WithStored(r.Flags), Defaults: defaults, Stored: saved, Player: player,
		Start: r.Start, Lobby: r.Lobby, Host: &r.Host,
	}
	if r.Remote != nil {
		options.Remote = r.Remote
	}
	return options
}

// Clock returns a clock that follows Now, and whose timers fire in Wait.
func (r *Rig) Clock() *clock.Clock {
	return &clock.Clock{Now: func() time.Time { return r.Now }, Timer: func(at time.Time, msg tea.Msg) tea.Cmd {
		r.Alarms = append(r.Alarms, Alarm{at, msg})
		return nil
	}}
}

// Run queues a command. When that has run, its result is queued in turn.
func (r *Rig) Run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	r.Pending = append(r.Pending, func() {
		switch msg := cmd().(type) {
		case nil:
		case tea.QuitMsg:
			r.quit = true
		case tea.BatchMsg:
			for _, cmd := range msg {
				r.Run(cmd)
			}
		default:
			r.Pending = append(r.Pending, func() { r.Update(msg) })
		}
	})
}

// Update gives the model a message, and queues its command.
func (r *Rig) Update(msg tea.Msg) {
	_, cmd := r.App.Update(msg)
	r.Run(cmd)
}

// Work runs pending commands for as long as more says so.
func (r *Rig) Work(more func() bool) *Rig {
	for len(r.Pending) > 0 && more() {
		i := 0
		if r.rng != nil {
			i = r.rng.IntN(len(r.Pending))
		}
		next := r.Pending[i]
		r.Pending = slices.Delete(r.Pending, i, i+1)
		next()
	}
	return r
}

// Settle runs all pending commands.
func (r *Rig) Settle() *Rig { return r.Work(func() bool { return true }) }

// CatchUp runs pending commands until no input is waiting for the store. In a shuffled rig, other commands, such as a
// save, may stay pending.
func (r *Rig) CatchUp() *Rig { return r.Work(func() bool { return len(r.App.Held) > 0 }) }

// Send gives the model a message, and runs the commands that follow. A shuffled rig runs only some of them.
func (r *Rig) Send(msg tea.Msg) *Rig {
	if click, ok := msg.(tea.MouseMsg); ok {
		r.Clicked = click
	}
	r.Update(msg)
	return r.Work(func() bool { return r.rng == nil || r.rng.IntN(3) > 0 })
}

// HasQuit reports whether the program has ended.
func (r *Rig) HasQuit() bool { return r.Settle().quit }

// Resize changes the window.
func (r *Rig) Resize(width, height int) *Rig {
	return r.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

var namedKeys = map[string]tea.KeyType{
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "enter": tea.KeyEnter, "esc": tea.KeyEsc,
	"space": tea.KeySpace, "backspace": tea.KeyBackspace, "home": tea.KeyHome, "end": tea.KeyEnd, "f3": tea.KeyF3, "f4": tea.KeyF4,
	"f2": tea.KeyF2, "tab": tea.KeyTab,
}

// Key returns the message of a named key, such as "enter". Any other name is typed as text.
func Key(name string) tea.KeyMsg {
	switch named, ok := namedKeys[name]; {
	case name == "space":
		return tea.KeyMsg{Type: named, Runes: []rune{' '}}
	case ok:
		return tea.KeyMsg{Type: named}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// Press types keys, whose names are separated by spaces; see [Key].
func (r *Rig) Press(keys string) *Rig {
	for name := range strings.FieldsSeq(keys) {
		r.Send(Key(name))
	}
	return r
}

// Wait advances the clock, and fires each timer at its exact time.
func (r *Rig) Wait(d time.Duration) *Rig {
	end := r.CatchUp().Now.Add(d)
	for {
		slices.SortStableFunc(r.Alarms, func(a, b Alarm) int { return a.at.Compare(b.at) })
		if len(r.Alarms) == 0 || r.Alarms[0].at.After(end) {
			r.Now = end
			return r
		}
		next := r.Alarms[0]
		r.Alarms = r.Alarms[1:]
		if next.at.After(r.Now) {
			r.Now = next.at
		}
		r.Send(next.msg)
	}
}

// Click clicks on the first place that shows s.
func (r *Rig) Click(s string) *Rig {
	r.Helper()
	r.Sees(s)
	for y, line := range strings.Split(r.Text(), "\n") {
		if before, _, found := strings.Cut(line, s); found {
			return r.Send(tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress})
		}
	}
	return r
}

// ClickAgain clicks where the last click was.
func (r *Rig) ClickAgain() *Rig {
	return r.Settle().Send(r.Clicked)
}
