// Package replay is the screen for a game that the player only watches: a replay, or a game of the autopilot or of
// bots. Both can be paused, sped up and wound back.
package replay

import (
	"cmp"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/match"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/view/stage"
)

const (
	// A game at rate r is shown 2^r times as fast as it was played.
	slowestRate, fastestRate = -2, 9
	// watchRate is the rate at which a game of the autopilot or of bots starts.
	watchRate = 2
	// shortestTick is the least time between ticks. At higher rates a tick makes several moves.
	shortestTick = 30 * time.Millisecond
	// notesInterval is how often a game that stands still is redrawn, since its bots may still print something.
	notesInterval = 250 * time.Millisecond
)

// viewer is the screen.
type viewer struct {
	*timeline

	window   *widget.Window
	clock    *clock.Clock
	settings *prefs.Settings
	store    *data.Client
	// files is nil for a guest, who cannot export.
	files *data.Files

	stage *stage.Stage
	// stageWindow is what the stage draws in. With bots it is a copy of window, which fitStage narrows.
	stageWindow *widget.Window
	notes       notesColumn
	// request starts another game like the one that is watched.
	request prefs.GameRequest

	rate   int
	paused bool
	// stepping is true if one move is due as soon as the bots have answered.
	stepping bool
	// seeking is true while a seek to the move number target is unfinished. The work is spread over several ticks, so
	// that keys still get through.
	seeking bool
	target  int
}

// New returns the screen for a replay.
func New(window *widget.Window, c *clock.Clock, settings *prefs.Settings, client *data.Client, files *data.Files, route nav.Replay) nav.Screen {
	v := &viewer{
		timeline: &timeline{recording: route.Recording, player: route.Recording.Player()},
		window:   window,
		clock:    c,
		settings: settings,
		store:    client,
		files:    files,
	}
	lineup := cmp.Or(route.Lineup, new(match.LineupOf(len(v.Game().Snakes()))))
	v.stage = stage.New(window, c, settings, v.timeline, lineup.WithSeatNames(route.Recording.SeatNames()))
	return v
}

// NewWatch returns the screen for a match of the autopilot or of bots, which was started from request.
func NewWatch(window *widget.Window, c *clock.Clock, settings *prefs.Settings, client *data.Client, files *data.Files, request prefs.GameRequest, m *match.Match) nav.Screen {
	v := &viewer{
		timeline:    &timeline{recording: m.Recording, match: m},
		window:      window,
		clock:       c,
		settings:    settings,
		store:       client,
		files:       files,
		stageWindow: window,
		notes:       notesColumn{bots: bot.SeatsOf(m)},
		request:     request,
		rate:        watchRate,
	}
	if len(v.notes.bots) > 0 {
		v.stageWindow = new(*window)
	}
	v.stage = stage.New(v.stageWindow, c, settings, v.timeline, m.Lineup)
	return v
}

func (v *viewer) isReplay() bool { return v.match == nil }

// playing reports whether the game moves on by itself.
func (v *viewer) playing() bool { return !v.paused && !v.seeking && !v.ended() && v.stage.Fits() }

func (v *viewer) Init() tea.Cmd {
	v.fitStage()
	return v.restartClock()
}

func (v *viewer) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	v.fitStage()
	action, cmd := v.handle(msg)
	if !v.isReplay() {
		if v.match.Err != nil {
			return nav.Quit, cmd // The command line reports the failure.
		}
		v.notes.checkNeeded(v.Game().Moves())
		v.fitStage()
		v.match.Ready(0) // Bots think while the snakes glide.
	}
	_, moves := v.nextTick()
	glides := v.playing() && moves == 1 && !v.Game().BetweenRounds()
	return action, tea.Batch(cmd, v.stage.Animate(glides))
}

func (v *viewer) handle(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case clock.TickMsg:
		return nav.Stay, v.tick()
	case nav.Notice:
		return nav.Push(msg), nil
	case widget.ClickMsg: // The progress bar is the only thing to click on.
		v.seek(v.length() * msg.Column / max(1, msg.Width-1))
	case tea.WindowSizeMsg: // The board may have begun or ceased to fit, so the clock is restarted below.
	case tea.KeyMsg, keymap.LetterMsg:
		v.stage.StopAnimation()
		return v.press(keymap.Pressed(msg))
	default:
		return nav.Stay, nil
	}
	return nav.Stay, v.restartClock()
}

// restartClock asks for the next tick that is needed, counted from now, or stops the clock.
func (v *viewer) restartClock() tea.Cmd {
	switch wait, _ := v.nextTick(); {
	case v.seeking:
		return v.clock.Start(shortestTick - v.clock.Slice(shortestTick))
	case v.stepping:
		return v.clock.Start(0)
	case v.playing():
		return v.clock.Start(wait)
	case len(v.notes.bots) > 0:
		return v.clock.Start(notesInterval)
	}
	v.clock.Stop()
	return nil
}

// nextTick returns the time until the next tick, and how many moves to make on it.
func (v *viewer) nextTick() (wait time.Duration, moves int) {
	pace := v.stage.Pace()
	if v.Game().BetweenRounds() {
		pace = v.stage.RoundEndTime()
	}
	// interval is pace / 2^rate. It is worked out from the slowest rate, since a shift count cannot be negative.
	slowest := pace << -slowestRate
	interval := slowest >> (v.rate - slowestRate)
	moves = int((shortestTick + interval - 1) / interval) // This is shortestTick / interval, rounded up.
	return interval * time.Duration(moves), moves
}

func (v *viewer) tick() tea.Cmd {
	switch {
	case v.seeking:
		v.seek(v.target)
	case v.stepping:
		v.stepping = !v.step()
	case v.playing():
		return v.playOn()
	}
	return v.restartClock()
}

// playOn makes the moves of one tick. If they are slow it makes fewer, so that keys are not kept waiting.
func (v *viewer) playOn() tea.Cmd {
	stopAt := v.clock.Now().Add(v.clock.Slice(shortestTick))
	for _, moves := v.nextTick(); moves > 0 && !v.ended(); moves-- {
		if !v.step() {
			return v.clock.Start(0)
		}
		if !v.clock.Now().Before(stopAt) {
			break
		}
	}
	if v.ended() {
		return v.restartClock()
	}
	wait, _ := v.nextTick()
	return v.clock.Next(wait)
}

// step makes one move. It reports false, and makes none, if a bot has not answered within a short wait.
func (v *viewer) step() bool {
	if v.isLive() {
		if v.Game().BetweenRounds() {
			v.match.NextRound()
			v.stage.StopAnimation()
		}
		if !v.match.Ready(stage.BotWait) {
			return false
		}
		v.notes.checkNeeded(v.Game().Moves())
	}
	v.stage.Step()
	return true
}
