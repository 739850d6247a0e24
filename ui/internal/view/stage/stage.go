// Package stage shows a running game: the board, the panel beside it, and the animation between moves.
//
// Every screen that shows a game draws through a [Stage], so play, pause, game over, rooms and replays look alike.
// The screen calls [Stage.Step] for each move and [Stage.Animate] after each message, and gets the picture from
// [Stage.Page]. The moves come from a [Source], which is a match or a replay.
//
// Start with stage.go. facts.go and panel.go make the panel, motion.go the glide between two moves, and effects.go
// and animation.go the responses to what happens.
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
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
)

// jumpPause is the extra time before the next move after a head has jumped elsewhere, for the player to find it.
const jumpPause = 500 * time.Millisecond

// Source supplies the moves of a game. A match and a replay's player are both sources.
type Source interface {
	// Game returns the current position.
	Game() *game.Game
	// Step makes the next move.
	Step() game.Events
	// Next returns the turn that a snake takes in the next move, as far as that is known.
	Next(snake int) game.Direction
}

// Stage shows the game of a [Source]: its board, its panel and what has just happened. Step and Animate change what
// it shows, and Page only draws. A Stage is not safe for concurrent use.
type Stage struct {
	// Best is the score to beat.
	Best int
	// Lineup says who steers each snake, and how it looks.
	Lineup match.Lineup
	// Steered is true if the person at this window plays in the game, and does not just watch it.
	Steered bool
	// BoardOnly leaves out the panel and the status line, so that the board can take the whole window.
	BoardOnly bool
	// MaxGlideFrames limits the frames from one move to the next, unless it is 0.
	MaxGlideFrames int

	window   *widget.Window
	clock    *clock.Clock
	settings *prefs.Settings
	source   Source
	// ghost is the replay that moves along with the game, or nil.
	ghost *replay.Player
	// raceFact names whom to beat in a race. It is zero in any other game.
	raceFact Fact
	splits   splitTimer

	glide   glide
	effects effects
	// jumped is true if the last move calls for a jumpPause.
	jumped bool
	legend legend

	// These three keep their last drawings, so that a frame redraws only what has changed.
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

// Keys returns the key bindings with which the game is played.
func (s *Stage) Keys() *keymap.Keys { return &s.settings.Keys }

// SetGhost adds a replay as a ghost, which makes one move for each move of the game.
func (s *Stage) SetGhost(recording *replay.Recording) {
	s.ghost = recording.Player()
	s.ghost.SeekToward(s.Game().Moves())
}

// Step makes one move of the source, starts its effects, and returns its events.
func (s *Stage) Step() game.Events {
	scoreBefore, round := s.Game().Score(), s.Game().Round()
	events := s.source.Step()
	g := s.Game()

	// A new round or level starts without effects, and may have another legend.
	if g.Round() != round {
		s.StopAnimation()
	}
	s.jumped = slices.ContainsFunc(g.Incidents(), s.needsJumpPause)
	s.glide = glide{underWay: !events.Has(game.Blocked) && !s.jumped}
	s.timeSplits()
	if s.settings.Effects {
		s.effects.start(s.window, g, events, scoreBefore, s.Best, s.clock.Now())
		s.announceCrashes()
	}
	if s.ghost != nil {
		s.ghost.SeekToward(g.Moves())
	}
	return events
}

// StopAnimation ends all motion and every effect, so that the board shows the bare position.
func (s *Stage) StopAnimation() {
	s.glide, s.effects, s.jumped = glide{}, effects{}, false
	s.legend = legendOf(s.Game())
}

// Pace returns the wall-clock time until the next move. That can be longer than the game's own interval.
func (s *Stage) Pace() time.Duration {
	g := s.Game()
	interval, snakes := g.Interval(), g.Snakes()
	heading := snakes[0].Heading()
	vertical := heading == game.Up || heading == game.Down
	if len(snakes) == 1 && vertical && s.form() == board.Narrow {
		interval = interval * 7 / 4 // A narrow cell is nearly twice as tall as wide, so the snake would seem too fast.
	}
	if s.jumped {
		interval += jumpPause
	}
	return interval
}

// Extras holds what a screen adds to the stage's page.
type Extras struct {
	// News is shown in the top border, in place of any headline.
	News string
	// Prompt is shown in the footer, before the hints.
	Prompt string
	// Count is the countdown before a round. While it is above 0, each human's snake is labelled.
	Count int
	Hints []key.Binding
	// Facts follow the stage's own facts in the panel.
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
func (s *Stage) Page(extras Extras) widget.Page {
	w, g := s.window, s.Game()
	form, fits := s.fit()
	if !fits {
		return s.TooSmall(extras.Hints)
	}

	// Draw the board in its frame.
	width, _ := form.Span(g.Size())
	caption := board.Caption{Title: describe.Game(w, g, width-board.CaptionMargins), News: cmp.Or(extras.News, s.effects.headline.value)}
	// How a round of a match went is more than an effect, so its banner is always shown.
	showsBanner := s.effects.animation.banner || g.BetweenRounds() && s.Lineup.Count > 1
	if g.BetweenRounds() || showsBanner {
		caption.News = cmp.Or(extras.News, s.banner().title)
	}
	frame := s.painter.Draw(w.Look, form, s.scene(form.Steps(w.Look), extras.Count > 0), caption)
	watched := s.focusSnake()
	spot := form.Area(watched.Head())
	if showsBanner {
		s.banner().drawOver(w, frame, spot)
	}
	if extras.Count > 0 {
		s.drawCountIn(frame, form, extras.Count)
	}

	// The facts go into the panel if that fits, or else into the status line. A prompt takes the place of that line.
	var panel layout.Block
	p := widget.Page{Body: frame, Hints: extras.Hints}
	facts := s.facts(extras.Facts)
	unexplained := s.legend // The border shows the entries that no panel does.
	switch {
	case s.BoardOnly:
		// There is neither a panel nor a status line.
	case frame.Width+panelGap+panelWidth <= w.Width && minPanelHeight < w.Height:
		panel = s.panel.draw(w, s.panelLayout(form, frame.Height()), facts, s.legend, extras.Keys)
		unexplained = s.panel.overflow
	case extras.Prompt == "":
		p.Status = statusLine(w, facts)
	}
	if extras.Prompt != "" {
		p.Status = w.Accent.Render(extras.Prompt)
	}

	// The bottom border shows what the screen wants there, or else the rest of the legend.
	if extras.Bottom != nil {
		frame.Lines[frame.Height()-1] = extras.Bottom(frame.Width)
	} else if g.Status() == game.Playing && !g.BetweenRounds() { // Otherwise a crash may be marked there.
		unexplained.drawInTurn(w, form, frame, g.Moves())
	}
	if panel.Width > 0 {
		p.Body = s.joiner.join(frame, panel)
	}

	// A dialog is centred on the board. It avoids the front of the snake if it can, and otherwise at least its head.
	p.Backdrop = image.Rect(0, 0, frame.Width, frame.Height())
	p.Spots = []image.Rectangle{frontArea(form, watched), spot}
	return p
}

// scene returns the board as it looks now, for a form with the given number of steps to a cell. aiming is set during
// the countdown.
func (s *Stage) scene(steps int, aiming bool) board.Scene {
	g := s.Game()
	scene := board.Scene{Game: g, Poses: make([]board.Pose, len(g.Snakes()))}
	motion := s.glide
	for i := range scene.Poses {
		if aiming {
			motion.next[i] = s.source.Next(i) // The eyes follow a key, so that players can find their own snake.
		}
		scene.Poses[i] = motion.pose(g, i, steps, s.Steered)
		scene.Poses[i].Skin = s.Skin(i)
	}
	scene.Poses[0].Flash = s.effects.flash.value
	for _, incident := range g.Incidents() {
		if s.jumped && s.needsJumpPause(incident) {
			scene.Poses[incident.Snake].Flash = true
		}
	}

	// The ghost is shown only until its replay ends, and only while it is on the same level.
	if s.ghost != nil && s.ghost.Game().Moves() == g.Moves() && s.ghost.Game().Level().Name == g.Level().Name {
		ghostGlide := s.glide
		ghostGlide.next[0] = s.glide.ghostNext
		scene.Ghost, scene.GhostPose = s.ghost.Game().Snakes()[0], ghostGlide.pose(s.ghost.Game(), 0, steps, false)
	}
	s.effects.animation.addTo(&scene)
	return scene
}

// focusSnake returns the snake that the player is probably looking at: one that has crashed and is still on the board,
// or else the first.
func (s *Stage) focusSnake() *game.Snake {
	for _, snake := range s.Game().Snakes() {
		if _, out := snake.Out(); !out && !snake.Alive() {
			return snake
		}
	}
	return s.Game().Snakes()[0]
}

// frontArea returns the characters around a snake's first segments, which a dialog tries not to cover.
func frontArea(form board.Form, snake *game.Snake) (area image.Rectangle) {
	const frontSegments = 12
	left := frontSegments
	for segment := range snake.Segments() {
		area = area.Union(form.Area(segment.Point))
		left--
		if left == 0 {
			break
		}
	}
	return area
}
