package ui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"snake/game"
	"snake/game/autopilot"
	"snake/store"
	"snake/ui/internal/prefs"
)

// fakeTerminal is a window that notes what it is asked to do.
type fakeTerminal struct {
	width, height int
	profile       termenv.Profile
	bells         int
	clipboard     string
}

func (f *fakeTerminal) Size() (int, int)         { return f.width, f.height }
func (f *fakeTerminal) Profile() termenv.Profile { return f.profile }
func (f *fakeTerminal) Bell() tea.Msg            { f.bells++; return nil }
func (f *fakeTerminal) Copy(text string) tea.Cmd { f.clipboard = text; return nil }

type pendingAlarm struct {
	at  time.Time
	msg tea.Msg
}

// rig runs the whole program on one goroutine, with a clock that the test winds.
type rig struct {
	testing.TB
	terminal fakeTerminal
	path     string
	flags    prefs.Values

	app    *app
	env    *env
	now    time.Time
	alarms []pendingAlarm
	quit   bool
}

// newRig prepares a player who has seen the first-run page. Flags are names and values in turn.
func newRig(t testing.TB, flags ...string) *rig {
	r := &rig{
		TB: t, terminal: fakeTerminal{width: 80, height: 24, profile: termenv.ANSI256},
		path: filepath.Join(t.TempDir(), "snake.db"), flags: prefs.Values{"introduced": prefs.On},
		now: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC),
	}
	for pair := range slices.Chunk(flags, 2) {
		r.flags[pair[0]] = pair[1]
	}
	return r
}

// open starts the program, or starts it again on the same data file.
func (r *rig) open(opening Opening) *rig {
	data := store.New(r.path, time.Second)
	saved, _ := data.Settings()
	defaults := prefs.Defaults(func(name string) string { return map[string]string{"USER": "player"}[name] })
	folder := filepath.Dir(r.path)
	options := Options{
		Store: data, Shelf: store.Shelf{Dir: filepath.Join(folder, "levels")}, Exports: filepath.Join(folder, "replays"),
		Settings: defaults.With(saved).With(r.flags), Defaults: defaults,
	}
	alarm := func(at time.Time, msg tea.Msg) tea.Cmd {
		r.alarms = append(r.alarms, pendingAlarm{at, msg})
		return nil
	}
	r.alarms, r.quit = nil, false
	r.env = newEnv(options, &r.terminal, newClock(func() time.Time { return r.now }, alarm), func() uint64 { return 1 })
	r.app = newApp(r.env, opening)
	r.run(r.app.Init())
	return r.resize(r.terminal.width, r.terminal.height)
}

// play opens a game of a mode on a chosen seed.
func (r *rig) play(mode game.Mode, seed uint64) *rig {
	plan := prefs.Plan{Mode: mode, Flags: r.flags}
	if mode != game.Daily {
		plan.Seed = &seed
	}
	return r.open(Play(plan))
}

func (r *rig) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case nil:
	case tea.QuitMsg:
		r.quit = true
	case tea.BatchMsg:
		for _, cmd := range msg {
			r.run(cmd)
		}
	default:
		r.send(msg)
	}
}

func (r *rig) send(msg tea.Msg) *rig {
	_, cmd := r.app.Update(msg)
	r.run(cmd)
	return r
}

func (r *rig) resize(width, height int) *rig {
	return r.send(tea.WindowSizeMsg{Width: width, Height: height})
}

var namedKeys = map[string]tea.KeyType{
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "enter": tea.KeyEnter, "esc": tea.KeyEsc,
	"space": tea.KeySpace, "backspace": tea.KeyBackspace, "home": tea.KeyHome, "end": tea.KeyEnd, "f3": tea.KeyF3, "f4": tea.KeyF4,
}

func keyMsg(name string) tea.KeyMsg {
	switch named, ok := namedKeys[name]; {
	case name == "space":
		return tea.KeyMsg{Type: named, Runes: []rune{' '}}
	case ok:
		return tea.KeyMsg{Type: named}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// press types keys that are named with spaces between them.
func (r *rig) press(keys string) *rig {
	for name := range strings.FieldsSeq(keys) {
		r.send(keyMsg(name))
	}
	return r
}

// wait lets time pass, with every alarm on time.
func (r *rig) wait(d time.Duration) *rig {
	end := r.now.Add(d)
	for {
		slices.SortStableFunc(r.alarms, func(a, b pendingAlarm) int { return a.at.Compare(b.at) })
		if len(r.alarms) == 0 || r.alarms[0].at.After(end) {
			r.now = end
			return r
		}
		next := r.alarms[0]
		if r.alarms = r.alarms[1:]; next.at.After(r.now) {
			r.now = next.at
		}
		r.send(next.msg)
	}
}

// game returns the game on the screen.
func (r *rig) game() *game.Game {
	r.Helper()
	switch s := r.app.screen.(type) {
	case *play:
		return s.stage.game()
	case *pause:
		return s.play.stage.game()
	case *gameOver:
		return s.play.stage.game()
	case *viewer:
		return s.stage.game()
	}
	r.Fatalf("no game on the screen:\n%s", r.text())
	return nil
}

// moves waits for n moves at the current speed.
func (r *rig) moves(n int) *rig { return r.wait(time.Duration(n) * game.Interval(r.game().Speed())) }

// steerUntil types the keys that the autopilot would.
func (r *rig) steerUntil(done func(*game.Game) bool) *rig {
	r.Helper()
	g, pilot := r.game(), autopilot.New()
	for !done(g) {
		if g.BetweenRounds() {
			r.wait(intermission)
		}
		d, ok := pilot.Steer(g)
		if !ok || g.Status() != game.Playing {
			r.Fatalf("the game ended too soon:\n%s", r.text())
		}
		if d == game.Straight {
			d = g.Snakes()[0].Heading()
		}
		if r.press(d.String()); !g.Mode().Manual() {
			r.moves(1)
		}
	}
	return r
}

func (r *rig) eat(foods int) *rig {
	r.Helper()
	goal := r.game().Eaten() + foods
	return r.steerUntil(func(g *game.Game) bool { return g.Eaten() >= goal })
}

// crash runs straight on to the end of the game, and waits until keys count again.
func (r *rig) crash() *rig {
	for g := r.game(); g.Status() == game.Playing; {
		r.press(g.Snakes()[0].Heading().String()).moves(1)
	}
	return r.wait(deafFor)
}

func (r *rig) text() string { return ansi.Strip(r.app.View()) }

func (r *rig) sees(wanted ...string) *rig {
	r.Helper()
	for _, s := range wanted {
		if !strings.Contains(r.text(), s) {
			r.Fatalf("%q is not on the screen:\n%s", s, r.text())
		}
	}
	return r
}

func (r *rig) lacks(unwanted string) *rig {
	r.Helper()
	if strings.Contains(r.text(), unwanted) {
		r.Fatalf("%q is on the screen:\n%s", unwanted, r.text())
	}
	return r
}

// click clicks on the first place that shows s.
func (r *rig) click(s string) *rig {
	r.Helper()
	r.sees(s)
	for y, line := range strings.Split(r.text(), "\n") {
		if before, _, found := strings.Cut(line, s); found {
			return r.send(tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress})
		}
	}
	return r
}

// stored opens the data file as another copy of the game would.
func (r *rig) stored() *store.Store { return store.New(r.path, time.Second) }

func (r *rig) scores() []store.Result {
	r.Helper()
	scores, err := r.stored().Scores()
	if err != nil {
		r.Fatal(err)
	}
	return scores
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
