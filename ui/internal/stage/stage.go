// Package stage shows a game. Play, pause, game over and the replay viewer all draw through it.
package stage

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/game/replay"
	"snake/ui/internal/board"
	"snake/ui/internal/describe"
	"snake/ui/internal/layout"
	"snake/ui/internal/match"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
	"snake/ui/internal/widget"
)

// Stage shows a source: its board, its panel and what has just happened.
type Stage struct {
	// Best is the score to beat.
	Best int

	window   *widget.Window
	settings *prefs.Settings
	source   match.Source
	ghost    *replay.Player
	effects  effects
}

// New returns a stage for a source.
func New(window *widget.Window, settings *prefs.Settings, source match.Source) *Stage {
	return &Stage{window: window, settings: settings, source: source}
}

// Game returns the game that is shown.
func (s *Stage) Game() *game.Game { return s.source.Game() }

// Player names whoever steers a snake of versus.
func (s *Stage) Player(snake int) string {
	if m, played := s.source.(*match.Match); played && snake >= m.Humans() {
		return s.window.Say(text.Computer)
	}
	return s.window.Say([]text.Message{text.PlayerOne, text.PlayerTwo}[snake])
}

// SetGhost lets a recorded game move along.
func (s *Stage) SetGhost(recording *replay.Recording) {
	s.ghost = recording.Player()
	s.ghost.Seek(s.Game().Moves())
}

// ClearEffects ends what the last moves have started.
func (s *Stage) ClearEffects() { s.effects = effects{} }

// Step makes one move.
func (s *Stage) Step() game.Events {
	before := s.Game().Score()
	events := s.source.Step()
	if s.settings.Effects {
		s.effects.note(s.window, s.Game(), events, before, s.Best)
	}
	if s.ghost != nil {
		s.ghost.Seek(s.Game().Moves())
	}
	return events
}

// Pace returns the time until the next move.
func (s *Stage) Pace() time.Duration {
	interval, heading := game.Interval(s.Game().Speed()), s.Game().Snakes()[0].Heading()
	if form, _ := s.form(); form == theme.Narrow && (heading == game.Up || heading == game.Down) {
		return interval * 7 / 4 // A narrow cell is tall, and the snake would seem to race.
	}
	return interval
}

// form returns the form that the board is drawn in, if any fits.
func (s *Stage) form() (theme.Form, bool) { return FormFor(s.window, s.Game().Size()) }

// Fits reports whether the window holds the board.
func (s *Stage) Fits() bool {
	_, ok := s.form()
	return ok
}

// FormFor returns the largest form in which a board and one more line fit the window.
func FormFor(w *widget.Window, size game.Size) (theme.Form, bool) {
	for _, form := range []theme.Form{theme.Large, theme.Wide, theme.Half, theme.Narrow} {
		width, height := board.Span(size, form)
		if form == theme.Large { // Large cells are for windows with room to spare.
			width, height = width+panelGap+panelWidth, max(height+2, widget.StandardHeight)
		}
		if w.Supports(form) && width <= w.Width && height < w.Height {
			return form, true
		}
	}
	return theme.Narrow, false
}

// WindowFor returns the smallest window that a board can be played in.
func WindowFor(w *widget.Window, size game.Size) game.Size {
	form := theme.Narrow
	if w.Supports(theme.Half) {
		form = theme.Half
	}
	width, height := board.Span(size, form)
	return game.Size{Width: width, Height: height + 1}
}

// FittingBoard returns the most wide cells that fit a window beside the panel.
func FittingBoard(width, height int) game.Size {
	return game.Size{
		Width:  min(max((width-2-panelGap-panelWidth)/2, game.MinWidth), game.MaxSide),
		Height: min(max(height-3, game.MinHeight), game.MaxSide),
	}
}

// Scene is what a screen adds to the stage.
type Scene struct {
	News   string // News stands in the frame, in place of any effect.
	Prompt string // Prompt stands before the hints.
	Hints  []key.Binding
	Facts  []Fact
	Keys   []key.Binding          // Keys are listed in the panel.
	Bottom func(width int) string // Bottom replaces the frame's last line.
}

// Page lays the stage out. Without room for the panel, its facts go in the footer.
//
//	╭─ Classic ──────────╮
//	│                    │  Score  380
//	│    ████ :     ●    │  Best   520
//	╰────────────────────╯
func (s *Stage) Page(sc Scene) widget.Page {
	w, g := s.window, s.Game()
	form, ok := s.form()
	if !ok {
		return s.TooSmall(sc.Hints)
	}
	if sc.News == "" {
		sc.News = s.effects.news(g)
	}
	frame := s.picture().Draw(w.Look, form, board.Caption{Title: describe.Game(w, g), News: sc.News})
	if sc.Bottom != nil {
		frame.Lines[frame.Height()-1] = sc.Bottom(frame.Width)
	}
	p := widget.Page{Body: frame, Hints: sc.Hints, Backdrop: image.Rect(0, 0, frame.Width, frame.Height())}
	p.Spot.X, p.Spot.Y = board.Place(s.spot(), form)

	switch {
	case frame.Width+panelGap+panelWidth <= w.Width && panelHeight < w.Height:
		p.Body = frame.Beside(panelGap, s.panel(sc.Facts, sc.Keys))
	case sc.Prompt == "":
		p.Status = s.statusLine(sc.Facts)
	}
	if sc.Prompt != "" {
		p.Status = w.Accent.Render(sc.Prompt)
	}
	return p
}

func (s *Stage) picture() board.Picture {
	g := s.Game()
	picture := board.Of(g)
	if s.ghostRuns() && s.ghost.Game().Level().Name == g.Level().Name {
		picture.AddGhost(s.ghost.Game().Snakes()[0])
	}
	if s.effects.chewing(g) {
		picture.Chew(g.Snakes()[0].Head())
	}
	return picture
}

func (s *Stage) ghostRuns() bool { return s.ghost != nil && s.Game().Moves() <= s.ghost.Len() }

// spot is the cell that the player's eyes are on.
func (s *Stage) spot() game.Point {
	for _, snake := range s.Game().Snakes() {
		if _, crashed := snake.Crash(); crashed {
			return snake.Head()
		}
	}
	return s.Game().Snakes()[0].Head()
}

// TooSmall says what window the board needs.
func (s *Stage) TooSmall(hints []key.Binding) widget.Page {
	w := s.window
	message := lipgloss.JoinVertical(lipgloss.Center,
		w.Danger.Render(w.Say(text.TooSmall)),
		layout.Focus(w.Say(text.NeedsWindow, WindowFor(w, s.Game().Size()))),
		w.Muted.Render(w.Say(text.HasWindow, game.Size{Width: w.Width, Height: w.Height})))
	return widget.Page{Body: layout.Measure(message), Hints: hints}
}

// RoundNews says how a round has ended.
func (s *Stage) RoundNews() string {
	w, g := s.window, s.Game()
	if winner, decided := g.Winner(); decided {
		return w.Say(text.TakesRound, s.Player(winner))
	}
	if len(g.Snakes()) > 1 {
		return w.Say(text.Draw)
	}
	if LevelCleared(g) {
		return w.Say(text.LevelCleared)
	}
	return w.Say(text.LifeLost)
}

// LevelCleared reports whether a round has just ended well for a lone snake.
func LevelCleared(g *game.Game) bool {
	_, crashed := g.Snakes()[0].Crash()
	return g.BetweenRounds() && len(g.Snakes()) == 1 && !crashed
}
