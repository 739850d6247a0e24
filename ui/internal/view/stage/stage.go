// Package stage shows a game. Play, pause, game over and the replay viewer all draw through it.
package stage

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
)

// beat is how long the player gets to find the head after it has come up somewhere else.
const beat = 500 * time.Millisecond

// Source makes the moves of a game, as a match and the player of a replay do.
type Source interface {
	Game() *game.Game
	Step() game.Events
	// Next returns the turn that a snake takes in the next move, as far as that is known.
	Next(snake int) game.Direction
}

// Stage shows a source: its board, its panel and what has just happened.
// Step and Animate change what it shows, and Page only draws that.
type Stage struct {
	// Best is the score to beat.
	Best int
	// Lineup says who steers each snake, and how it looks.
	Lineup match.Lineup
	// Steered tells that whoever looks at the game also plays in it.
	Steered bool
	// BoardOnly leaves out the panel and the status line, so that the board can take the whole window.
	BoardOnly bool

	window   *widget.Window
	clock    *clock.Clock
	settings *prefs.Settings
	source   Source
	ghost    *replay.Player
	raced    Fact
	splits   splitTimer

	glide   glide
	effects effects
	jumped  bool
	legend  legend

	painter board.Painter
	panel   panel
	joiner  joiner
}

// New returns a stage for a source.
func New(window *widget.Window, c *clock.Clock, settings *prefs.Settings, source Source, lineup match.Lineup) *Stage {
	s := &Stage{Lineup: lineup, window: window, clock: c, settings: settings, source: source}
	s.legend = legendOf(s.Game())
	s.splits.eaten = s.Game().Eaten()
	return s
}

// Game returns the game that is shown.
func (s *Stage) Game() *game.Game { return s.source.Game() }

// SetGhost lets a recorded game move along.
func (s *Stage) SetGhost(recording *replay.Recording) {
	s.ghost = recording.Player()
	s.ghost.SeekToward(s.Game().Moves())
}

// Step makes one move.
func (s *Stage) Step() game.Events {
	before, round := s.Game().Score(), s.Game().Round()
	events := s.source.Step()
	g := s.Game()
	if g.Round() != round {
		s.Rest()
	}
	s.jumped = slices.ContainsFunc(g.Incidents(), s.holdsBeat)
	s.glide = glide{underWay: !events.Has(game.Blocked) && !s.jumped}
	s.timeSplits()
	if s.settings.Effects {
		s.effects.note(s.window, g, events, before, s.Best, s.clock.Now())
		s.noteCrashes()
	}
	if s.ghost != nil {
		s.ghost.SeekToward(g.Moves())
	}
	return events
}

// Rest ends all motion and every effect, so that the board shows the bare position.
func (s *Stage) Rest() {
	s.glide, s.effects, s.jumped = glide{}, effects{}, false
	s.legend = legendOf(s.Game())
}

// Pace returns the time until the next move.
func (s *Stage) Pace() time.Duration {
	g := s.Game()
	interval, snakes := g.Interval(), g.Snakes()
	if heading := snakes[0].Heading(); len(snakes) == 1 && (heading == game.Up || heading == game.Down) && s.form() == board.Narrow {
		interval = interval * 7 / 4 // A narrow cell is tall, and the snake would seem to race.
	}
	if s.jumped {
		interval += beat
	}
	return interval
}

// Scene is what a screen adds to the stage.
type Scene struct {
	News   string // News stands in the frame, in place of any effect.
	Prompt string // Prompt stands before the hints.
	Count  int    // While a match counts in, this is the count, and each human's snake is pointed out.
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
	form, fits := s.fit()
	if !fits {
		return s.TooSmall(sc.Hints)
	}
	width, _ := form.Span(g.Size())
	caption := board.Caption{Title: describe.Game(w, g, width-board.CaptionMargins), News: cmp.Or(sc.News, s.effects.headline.value)}
	// How a round of a match went is more than an effect, so its banner is always shown.
	showsBanner := s.effects.moment.banner || g.BetweenRounds() && s.Lineup.Count > 1
	if g.BetweenRounds() || showsBanner {
		caption.News = cmp.Or(sc.News, s.banner().title)
	}
	frame := s.painter.Draw(w.Look, form, s.scene(form.Steps(w.Look), sc.Count > 0), caption)
	watched := s.watched()
	spot := form.Area(watched.Head())
	if showsBanner {
		s.banner().drawOver(w, frame, spot)
	}
	if sc.Count > 0 {
		s.drawCountIn(frame, form, sc.Count)
	}
	var panel layout.Block
	p, facts, unexplained := widget.Page{Body: frame, Hints: sc.Hints}, s.facts(sc.Facts), s.legend
	switch {
	case s.BoardOnly:
	case frame.Width+panelGap+panelWidth <= w.Width && minPanelHeight < w.Height:
		panel = s.panel.draw(w, s.panelLayout(form, frame.Height()), facts, s.legend, sc.Keys)
		unexplained = s.panel.unexplained
	case sc.Prompt == "":
		p.Status = statusLine(w, facts)
	}
	if sc.Prompt != "" {
		p.Status = w.Accent.Render(sc.Prompt)
	}
	if sc.Bottom != nil {
		frame.Lines[frame.Height()-1] = sc.Bottom(frame.Width)
	} else if g.Status() == game.Playing && !g.BetweenRounds() { // Otherwise a crash may be marked there.
		unexplained.drawInTurn(w, form, frame, g.Moves())
	}
	if panel.Width > 0 {
		p.Body = s.joiner.join(frame, panel)
	}
	p.Backdrop, p.Spots = image.Rect(0, 0, frame.Width, frame.Height()), []image.Rectangle{frontArea(form, watched), spot}
	return p
}

func (s *Stage) scene(steps int, aiming bool) board.Scene {
	g := s.Game()
	scene := board.Scene{Game: g, Poses: make([]board.Pose, len(g.Snakes()))}
	motion := s.glide
	for i := range scene.Poses {
		if aiming {
			motion.next[i] = s.source.Next(i) // The eyes answer a key, so that a player can try which snake is theirs.
		}
		scene.Poses[i] = motion.pose(g, i, steps, s.Steered)
		scene.Poses[i].Skin = s.Skin(i)
	}
	scene.Poses[0].Flash = s.effects.flash.value
	for _, incident := range g.Incidents() {
		if s.jumped && s.holdsBeat(incident) {
			scene.Poses[incident.Snake].Flash = true
		}
	}
	if s.ghost != nil && s.ghost.Game().Moves() == g.Moves() && s.ghost.Game().Level().Name == g.Level().Name {
		ghost := s.glide
		ghost.next[0] = s.glide.ghostNext
		scene.Ghost, scene.GhostPose = s.ghost.Game().Snakes()[0], ghost.pose(s.ghost.Game(), 0, steps, false)
	}
	s.effects.moment.addTo(&scene)
	return scene
}

// watched returns the snake that the player's eyes are on.
func (s *Stage) watched() *game.Snake {
	for _, snake := range s.Game().Snakes() {
		if _, out := snake.Out(); !out && !snake.Alive() {
			return snake
		}
	}
	return s.Game().Snakes()[0]
}

// frontArea returns the characters around a snake's first segments.
func frontArea(form board.Form, snake *game.Snake) (area image.Rectangle) {
	left := 12
	for segment := range snake.Segments() {
		area = area.Union(form.Area(segment.Point))
		left--
		if left == 0 {
			break
		}
	}
	return area
}
