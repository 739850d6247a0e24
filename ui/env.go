package ui

import (
	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"snake/game"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
)

// terminal is what the screens need of a tty.Terminal.
type terminal interface {
	Size() (width, height int)
	Profile() termenv.Profile
	Bell() tea.Msg
	Copy(text string) tea.Cmd
}

// env is what all screens share. Only Update and View touch it; commands get values.
type env struct {
	terminal      terminal
	width, height int
	clock         *clock
	seed          func() uint64

	store   *keeper
	shelf   store.Shelf
	exports string

	settings, defaults prefs.Settings
	look               *theme.Look

	live   *session     // the unfinished game on the screen, to be saved on any exit
	latest store.Result // the game that ended last, to be marked in its table
	shared string       // the line to share about a daily game, to be printed on exit
}

func newEnv(o Options, t terminal, c *clock, seed func() uint64) *env {
	e := &env{
		terminal: t, clock: c, seed: seed, store: &keeper{Store: o.Store, clock: c}, shelf: o.Shelf, exports: o.Exports,
		settings: o.Settings, defaults: o.Defaults, look: theme.New(o.Settings.Look, t.Profile()),
	}
	e.width, e.height = t.Size()
	return e
}

// set changes a setting, and saves that one alone.
func (e *env) set(field *prefs.Field, value string) error {
	if err := field.Set(&e.settings, value); err != nil {
		return err
	}
	e.remember(field, field.Get(&e.settings))
	return nil
}

// choose sets a field to one of its own choices, which cannot fail.
func (e *env) choose(field *prefs.Field, choice string) { _ = e.set(field, choice) }

// reset forgets a setting, so that it follows the environment again.
func (e *env) reset(field *prefs.Field) {
	e.settings = e.settings.With(prefs.Values{field.Name: field.Get(&e.defaults)})
	e.remember(field, "")
}

func (e *env) remember(field *prefs.Field, value string) {
	e.store.change().Set(field.Name, value)
	e.look = theme.New(e.settings.Look, e.terminal.Profile())
}

// config settles a plan with the settings and the window as they are now.
func (e *env) config(plan prefs.Plan) game.Config { return plan.Config(e.settings, e.moment()) }

func (e *env) moment() prefs.Moment {
	return prefs.Moment{Now: e.clock.now(), Fit: fittingBoard(e.width, e.height), Seed: e.seed()}
}

func (e *env) say(m text.Message, args ...any) string { return e.settings.Language.Say(m, args...) }

// quote makes text from a player or a file fit to be shown.
func (e *env) quote(s string) string {
	if e.settings.Look.Glyphs == theme.ASCII && e.settings.Language == text.English {
		return text.ASCII(text.Clean(s))
	}
	return text.Clean(s)
}
