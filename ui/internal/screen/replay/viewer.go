// Package replay shows a game that nobody steers: a replay, or the autopilot.
package replay

import (
	"cmp"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/stage"
)

const (
	// A rate is how many times faster than life a game is shown, as a power of two.
	slowestRate, fastestRate = -2, 9
	watchRate                = 2
	// shortestTick is the least time between ticks. At higher rates a tick makes several moves.
	shortestTick = 30 * time.Millisecond
	seekSteps    = 20
)

var (
	keyPause      = keymap.Bind("space", "p")
	keyStepBack   = keymap.Bind("left", "h", "a", ",")
	keyStepAhead  = keymap.Bind("right", "l", "d", ".")
	keySeekBack   = keymap.Bind("[", "pgup")
	keySeekAhead  = keymap.Bind("]", "pgdown")
	keyExport     = keymap.Bind("e")
	keyRace       = keymap.Bind("r")
	keyStartAgain = keymap.Bind("enter")
)

type viewer struct {
	window   *widget.Window
	clock    *clock.Clock
	settings *prefs.Settings
	stage    *stage.Stage
	rate     int
	paused   bool

	recording *replay.Recording
	store     *data.Client
	files     *data.Files

	// Only a game that is being played has these.
	setup    prefs.GameRequest
	match    *match.Match
	stepping bool // One move is due as soon as the bots have answered.

	// Only a replay can be wound, and has these.
	player  *replay.Player
	target  int // A seek is under way to this move, in slices that leave room for keys.
	seeking bool
}

// New shows a recording.
func New(window *widget.Window, c *clock.Clock, settings *prefs.Settings, client *data.Client, files *data.Files, route nav.Replay) nav.Screen {
	player := route.Recording.Player()
	lineup := match.LineupOf(len(player.Game().Snakes()))
	return &viewer{
		window:    window,
		clock:     c,
		settings:  settings,
		stage:     stage.New(window, c, settings, player, cmp.Or(route.Lineup, &lineup).Named(route.Recording.SeatNames())),
		recording: route.Recording,
		player:    player,
		store:     client,
		files:     files,
	}
}

// NewWatch shows the autopilot or bots playing a setup.
func NewWatch(window *widget.Window, c *clock.Clock, settings *prefs.Settings, client *data.Client, files *data.Files, setup prefs.GameRequest, m *match.Match) nav.Screen {
	return &viewer{
		window:    window,
		clock:     c,
		settings:  settings,
		stage:     stage.New(window, c, settings, m, m.Lineup),
		rate:      watchRate,
		recording: m.Recording,
		store:     client,
		files:     files,
		setup:     setup,
		match:     m,
	}
}

// step makes a move, unless a bot has not answered within a short wait.
func (v *viewer) step() bool {
	if v.match != nil {
		if v.Game().BetweenRounds() {
			v.match.NextRound()
			v.stage.Rest()
		}
		if !v.match.Ready(stage.BotWait) {
			return false
		}
	}
	v.stage.Step()
	return true
}

// Game returns the game on the screen.
func (v *viewer) Game() *game.Game { return v.stage.Game() }

func (v *viewer) Init() tea.Cmd { return v.restartClock() }

func (v *viewer) ended() bool {
	if v.player != nil {
		return v.Game().Moves() == v.player.Len()
	}
	return v.Game().Status() != game.Playing
}

// nextTick returns the time until the next tick, and the moves to make on it.
func (v *viewer) nextTick() (time.Duration, int) {
	pace := v.stage.Pace()
	if v.Game().BetweenRounds() {
		pace = v.stage.RestTime()
	}
	interval := pace << -slowestRate >> (v.rate - slowestRate)
	moves := int((shortestTick + interval - 1) / interval)
	return interval * time.Duration(moves), moves
}

func (v *viewer) playing() bool { return !v.paused && !v.seeking && !v.ended() && v.stage.Fits() }

func (v *viewer) restartClock() tea.Cmd {
	switch wait, _ := v.nextTick(); {
	case v.seeking:
		return v.clock.Start(shortestTick - v.clock.Slice(shortestTick))
	case v.stepping:
		return v.clock.Start(0)
	case v.playing():
		return v.clock.Start(wait)
	}
	v.clock.Stop()
	return nil
}

func (v *viewer) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	action, cmd := v.handle(msg)
	if v.match != nil && v.match.Err != nil {
		return nav.Quit, cmd
	}
	if v.match != nil {
		v.match.Ready(0) // Bots think while the snakes glide.
	}
	_, moves := v.nextTick()
	return action, tea.Batch(cmd, v.stage.Animate(v.playing() && moves == 1 && !v.Game().BetweenRounds()))
}

func (v *viewer) handle(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case clock.TickMsg:
		return nav.Stay, v.tick()
	case nav.Notice:
		return nav.Push(msg), nil
	case widget.ClickMsg:
		v.seek(v.player.Len() * msg.Column / max(1, msg.Width-1))
	case tea.WindowSizeMsg:
	case tea.KeyMsg, keymap.LetterMsg:
		v.stage.Rest()
		return v.press(keymap.Pressed(msg))
	default:
		return nav.Stay, nil
	}
	return nav.Stay, v.restartClock()
}

func (v *viewer) tick() tea.Cmd {
	if v.seeking {
		v.seek(v.target)
		return v.restartClock()
	}
	if v.stepping {
		v.stepping = !v.step()
		return v.restartClock()
	}
	// Slow moves lower the rate, and do not keep keys waiting.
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
		return nil
	}
	wait, _ := v.nextTick()
	return v.clock.Next(wait)
}

func (v *viewer) press(pressed keymap.Press) (nav.Action, tea.Cmd) {
	switch {
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keyStartAgain) && v.player == nil && v.ended():
		return nav.Replace(nav.Watch{Request: v.setup}), nil
	case pressed.Is(keyStartAgain, keyPause) && v.player != nil && v.ended():
		v.paused = false
		v.seek(0)
	case pressed.Is(keyExport) && v.files != nil:
		return nav.Stay, v.export()
	case pressed.Is(keymap.Picture) && v.files != nil:
		return nav.Push(nav.Picture{Recording: v.recording, Lineup: &v.stage.Lineup}), nil
	case pressed.Is(keyRace) && v.player != nil && v.recording.CanBeRaced():
		return nav.Reset(nav.Race{Ghost: v.recording}), nil
	case pressed.Is(keyPause):
		v.paused = !v.paused
	case pressed.Is(keyStepAhead) && !v.seeking:
		v.paused, v.stepping = true, !v.step()
	case pressed.Is(keymap.ActionBinding(&v.settings.Keys, keymap.Faster), keymap.Up):
		v.rate = min(v.rate+1, fastestRate)
	case pressed.Is(keymap.ActionBinding(&v.settings.Keys, keymap.Slower), keymap.Down):
		v.rate = max(v.rate-1, slowestRate)
	case v.player == nil:
		return nav.Stay, nil
	default:
		v.wind(pressed)
	}
	return nav.Stay, v.restartClock()
}

func (v *viewer) wind(pressed keymap.Press) {
	at, length := v.Game().Moves(), v.player.Len()
	if v.seeking {
		at = v.target
	}
	leap := max(1, length/seekSteps)
	switch tenths, err := strconv.Atoi(pressed.String()); {
	case pressed.Is(keyStepBack):
		v.paused = true
		v.seek(at - 1)
	case pressed.Is(keySeekBack):
		v.seek(at - leap)
	case pressed.Is(keySeekAhead):
		v.seek(at + leap)
	case pressed.Is(keymap.First):
		v.seek(0)
	case pressed.Is(keymap.Last):
		v.seek(length)
	case err == nil:
		v.seek(length * tenths / 10)
	}
}

func (v *viewer) seek(move int) {
	v.target = min(max(move, 0), v.player.Len())
	// A large board takes longer to draw than a slice of the seek, so several slices share a picture.
	const mostSlices, mostTime = 8, 40 * time.Millisecond
	start := v.clock.Now()
	for range mostSlices {
		v.seeking = !v.player.SeekToward(v.target)
		if !v.seeking || v.clock.Now().Sub(start) > v.clock.Slice(mostTime) {
			break
		}
	}
	v.stage.Rest()
}

func (v *viewer) export() tea.Cmd {
	name, file := data.FileName(v.recording.Game())+".replay", v.recording.Encode()
	// Input waits, so that no key leaves the viewer before the path is shown.
	return v.store.Await(func() tea.Msg {
		path, err := v.files.Export(name, file)
		return nav.Exported(text.Exported, path, err)
	})
}
