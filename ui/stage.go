package ui

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/game/replay"
	"snake/ui/internal/board"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
)

// source makes the moves of a game: the keyboard, a replay or the autopilot.
type source interface {
	Game() *game.Game
	Step() game.Events
}

// stage shows a source: its board, its panel and what has just happened. Play,
// pause, game over and the viewer all draw through it.
type stage struct {
	env     *env
	source  source
	players [2]text.Message
	best    int
	ghost   *replay.Player
	effects effects
}

func newStage(e *env, s source) *stage {
	return &stage{env: e, source: s, players: [2]text.Message{text.PlayerOne, text.PlayerTwo}}
}

func (s *stage) game() *game.Game { return s.source.Game() }

// step makes one move.
func (s *stage) step() game.Events {
	before := s.game().Score()
	events := s.source.Step()
	if s.env.settings.Effects {
		s.effects.note(s.env, s.game(), events, before, s.best)
	}
	if s.ghost != nil {
		s.ghost.Seek(s.game().Moves())
	}
	return events
}

// pace returns the time until the next move.
func (s *stage) pace() time.Duration {
	interval, heading := game.Interval(s.game().Speed()), s.game().Snakes()[0].Heading()
	if form, _ := s.form(); form == theme.Narrow && (heading == game.Up || heading == game.Down) {
		return interval * 7 / 4 // a narrow cell is tall, and the snake would seem to race
	}
	return interval
}

// form returns the form that the board is drawn in, if any fits.
func (s *stage) form() (theme.Form, bool) { return s.env.formFor(s.game().Size()) }

func (s *stage) fits() bool {
	_, ok := s.form()
	return ok
}

// formFor returns the largest form in which a board and one more line fit the window.
func (e *env) formFor(size game.Size) (theme.Form, bool) {
	for _, form := range []theme.Form{theme.Large, theme.Wide, theme.Half, theme.Narrow} {
		width, height := board.Span(size, form)
		if form == theme.Large { // only where the window has room to spare
			width, height = width+panelGap+panelWidth, max(height+2, standardHeight)
		}
		if e.look.Supports(form) && width <= e.width && height < e.height {
			return form, true
		}
	}
	return theme.Narrow, false
}

// windowFor returns the smallest window that a board can be played in.
func (e *env) windowFor(size game.Size) game.Size {
	form := theme.Narrow
	if e.look.Supports(theme.Half) {
		form = theme.Half
	}
	width, height := board.Span(size, form)
	return game.Size{Width: width, Height: height + 1}
}

// fittingBoard returns the most wide cells that fit a window beside the panel.
func fittingBoard(width, height int) game.Size {
	return game.Size{
		Width:  min(max((width-2-panelGap-panelWidth)/2, game.MinWidth), game.MaxSide),
		Height: min(max(height-3, game.MinHeight), game.MaxSide),
	}
}

// scene is what a screen adds to the stage.
type scene struct {
	news   string // in the frame, in place of any effect
	prompt string // before the hints
	hints  []key.Binding
	facts  []fact
	keys   []key.Binding          // for the panel
	bottom func(width int) string // in place of the frame's last line
}

// page lays the stage out. Without room for the panel, its facts go in the footer.
//
//	╭─ Classic ──────────╮
//	│                    │  Score  380
//	│    ████ :     ●    │  Best   520
//	╰────────────────────╯
func (s *stage) page(sc scene) page {
	e, g := s.env, s.game()
	form, ok := s.form()
	if !ok {
		return s.tooSmall(sc.hints)
	}
	if sc.news == "" {
		sc.news = s.effects.news(g)
	}
	frame := s.picture().Draw(e.look, form, board.Caption{Title: e.titleOf(g), News: sc.news})
	if sc.bottom != nil {
		frame.Lines[frame.Height()-1] = sc.bottom(frame.Width)
	}
	p := page{body: frame, hints: sc.hints, backdrop: image.Rect(0, 0, frame.Width, frame.Height())}
	p.spot.X, p.spot.Y = board.Place(s.spot(), form)

	switch {
	case frame.Width+panelGap+panelWidth <= e.width && panelHeight < e.height:
		p.body = frame.Beside(panelGap, s.panel(sc.facts, sc.keys))
	case sc.prompt == "":
		p.status = s.statusLine(sc.facts)
	}
	if sc.prompt != "" {
		p.status = e.look.Accent.Render(sc.prompt)
	}
	return p
}

func (s *stage) picture() board.Picture {
	g := s.game()
	picture := board.Of(g)
	if s.ghostRuns() && s.ghost.Game().Level().Name == g.Level().Name {
		picture.AddGhost(s.ghost.Game().Snakes()[0])
	}
	if s.effects.chewing(g) {
		picture.Chew(g.Snakes()[0].Head())
	}
	return picture
}

func (s *stage) ghostRuns() bool { return s.ghost != nil && s.game().Moves() <= s.ghost.Len() }

// spot is the cell that the player's eyes are on.
func (s *stage) spot() game.Point {
	for _, snake := range s.game().Snakes() {
		if _, crashed := snake.Crash(); crashed {
			return snake.Head()
		}
	}
	return s.game().Snakes()[0].Head()
}

func (s *stage) tooSmall(hints []key.Binding) page {
	e := s.env
	message := lipgloss.JoinVertical(lipgloss.Center,
		e.look.Danger.Render(e.say(text.TooSmall)),
		layout.Focus(e.say(text.NeedsWindow, e.windowFor(s.game().Size()))),
		e.look.Muted.Render(e.say(text.HasWindow, game.Size{Width: e.width, Height: e.height})))
	return page{body: layout.Measure(message), hints: hints}
}

// roundNews says how a round has ended.
func (s *stage) roundNews() string {
	e, g := s.env, s.game()
	if winner, decided := g.Winner(); decided {
		return e.say(text.TakesRound, e.say(s.players[winner]))
	}
	if len(g.Snakes()) > 1 {
		return e.say(text.Draw)
	}
	if levelCleared(g) {
		return e.say(text.LevelCleared)
	}
	return e.say(text.LifeLost)
}

// levelCleared reports whether a round has just ended well for a lone snake.
func levelCleared(g *game.Game) bool {
	_, crashed := g.Snakes()[0].Crash()
	return g.BetweenRounds() && len(g.Snakes()) == 1 && !crashed
}
