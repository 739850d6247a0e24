package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/layout"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

const (
	// A rate is how many times faster than life a game is shown, as a power of two.
	slowestRate, fastestRate = -2, 9
	watchRate                = 2
	// shortestFrame is the least time between pictures. At higher rates a tick makes several moves.
	shortestFrame = 30 * time.Millisecond
	seekSteps     = 20
)

var (
	keyHold       = bind("space", "p")
	keyStepBack   = bind("left", "h", "a", ",")
	keyStepAhead  = bind("right", "l", "d", ".")
	keySeekBack   = bind("[", "pgup")
	keySeekAhead  = bind("]", "pgdown")
	keyExport     = bind("e")
	keyStartAgain = bind("enter")
)

// viewer shows a game that nobody steers: a replay, or the autopilot.
type viewer struct {
	env    *env
	back   screen
	stage  *stage
	rate   int
	paused bool

	// These are nil for the autopilot, whose game cannot be wound.
	recording *replay.Recording
	player    *replay.Player
}

type exportedMsg struct {
	path string
	err  error
}

func newReplayViewer(e *env, back screen, recording *replay.Recording) *viewer {
	v := &viewer{env: e, back: back, recording: recording, player: recording.Player()}
	v.stage = newStage(e, v.player)
	return v
}

func newWatch(e *env, back screen, config game.Config) screen {
	pilot, err := newAutoplay(config)
	if err != nil {
		return newNotice(e, back, text.CannotPlay, err.Error())
	}
	return &viewer{env: e, back: back, stage: newStage(e, pilot), rate: watchRate}
}

func (v *viewer) Init() tea.Cmd { return v.restartClock() }

func (v *viewer) ended() bool {
	if v.player != nil {
		return v.stage.game().Moves() == v.player.Len()
	}
	return v.stage.game().Status() != game.Playing
}

// frame returns the time until the next picture, and the moves to make for it.
func (v *viewer) frame() (time.Duration, int) {
	interval := v.stage.pace() << -slowestRate >> (v.rate - slowestRate)
	moves := int((shortestFrame + interval - 1) / interval)
	return interval * time.Duration(moves), moves
}

func (v *viewer) restartClock() tea.Cmd {
	if v.paused || v.ended() || !v.stage.fits() {
		v.env.clock.stop()
		return nil
	}
	wait, _ := v.frame()
	return v.env.clock.start(wait)
}

func (v *viewer) Update(msg tea.Msg) (screen, tea.Cmd) {
	e := v.env
	switch msg := msg.(type) {
	case tickMsg:
		return v, v.tick()
	case exportedMsg:
		if msg.err != nil {
			return newNotice(e, v, text.CannotExport, msg.err.Error()), nil
		}
		return newNotice(e, v, text.Exported, msg.path), nil
	case clickMsg:
		v.seek(v.player.Len() * msg.Column / max(1, msg.Width-1))
	case tea.WindowSizeMsg:
	case tea.KeyMsg:
		return v.press(pressOf(msg))
	default:
		return v, nil
	}
	return v, v.restartClock()
}

func (v *viewer) tick() tea.Cmd {
	for _, moves := v.frame(); moves > 0 && !v.ended(); moves-- {
		v.stage.step()
	}
	if v.ended() {
		return nil
	}
	wait, _ := v.frame()
	return v.env.clock.next(wait)
}

func (v *viewer) press(pressed press) (screen, tea.Cmd) {
	e := v.env
	switch {
	case pressed.is(keyBack):
		return v.back, nil
	case pressed.is(keyStartAgain) && v.player == nil && v.ended():
		return newWatch(e, v.back, prefs.Again(v.stage.game(), e.moment())), nil
	case pressed.is(keyStartAgain, keyHold) && v.player != nil && v.ended():
		v.paused = false
		v.seek(0)
	case pressed.is(keyHold):
		v.paused = !v.paused
	case pressed.is(keyStepAhead):
		v.paused = true
		v.stage.step()
	case pressed.is(e.bound(prefs.Faster), keyUp):
		v.rate = min(v.rate+1, fastestRate)
	case pressed.is(e.bound(prefs.Slower), keyDown):
		v.rate = max(v.rate-1, slowestRate)
	case v.player == nil:
		return v, nil
	case pressed.is(keyExport):
		return v, v.export()
	default:
		v.wind(pressed)
	}
	return v, v.restartClock()
}

func (v *viewer) wind(pressed press) {
	at, length := v.stage.game().Moves(), v.player.Len()
	leap := max(1, length/seekSteps)
	switch tenths, err := strconv.Atoi(pressed.String()); {
	case pressed.is(keyStepBack):
		v.paused = true
		v.seek(at - 1)
	case pressed.is(keySeekBack):
		v.seek(at - leap)
	case pressed.is(keySeekAhead):
		v.seek(at + leap)
	case pressed.is(keyFirst):
		v.seek(0)
	case pressed.is(keyLast):
		v.seek(length)
	case err == nil:
		v.seek(length * tenths / 10)
	}
}

func (v *viewer) seek(move int) {
	v.player.Seek(move)
	v.stage.effects = effects{}
}

func (v *viewer) export() tea.Cmd {
	g := v.recording.Game()
	folder, name, file := v.env.exports, fmt.Sprintf("%s-%d", g.Mode(), g.Score()), v.recording.Encode()
	// Asked like a question, so that no key leaves the viewer before the path is shown.
	return v.env.store.ask(func(*store.Store) tea.Msg {
		path, err := store.ExportReplay(folder, name, file)
		return exportedMsg{path, err}
	})
}

func (v *viewer) View() page {
	e, g := v.env, v.stage.game()
	rate := fmt.Sprintf("%dx", 1<<max(0, v.rate))
	if v.rate < 0 {
		rate = fmt.Sprintf("1/%dx", 1<<-v.rate)
	}
	sc := scene{
		facts: []fact{{label: e.say(text.Autopilot), value: rate}, {label: e.say(text.Move), value: strconv.Itoa(g.Moves())}},
		hints: []key.Binding{e.hint(text.HintPause, keyHold), e.hint(text.HintSpeed, e.bound(prefs.Faster), e.bound(prefs.Slower))},
	}
	switch {
	case v.ended():
		sc.news, sc.hints[0] = e.say(text.Outcomes[g.Status()]), e.hint(text.HintAgain, keyStartAgain)
	case v.paused:
		sc.news, sc.hints[0] = e.say(text.Paused), e.hint(text.HintResume, keyHold)
	case g.BetweenRounds():
		sc.news = v.stage.roundNews()
	}
	if v.player == nil {
		sc.hints = append(sc.hints, e.hint(text.HintStep, keyStepAhead))
	} else {
		sc.bottom = v.progressBar
		sc.facts[0].label = e.say(text.Replay)
		sc.facts[1].value += "/" + strconv.Itoa(v.player.Len())
		sc.hints = append(sc.hints, e.hint(text.HintStep, keyStepBack, keyStepAhead),
			e.hint(text.HintSeek, keySeekBack, keySeekAhead), e.hint(text.HintExport, keyExport))
	}
	sc.hints = append(sc.hints, e.hint(text.HintBack, keyBack))
	return v.stage.page(sc)
}

// progressBar is the bottom of the frame, where it costs the board no row.
func (v *viewer) progressBar(width int) string {
	look, width := v.env.look, width-2
	border := look.Signs.Border
	done := width * v.stage.game().Moves() / max(1, v.player.Len())
	bar := look.Logo.Render(strings.Repeat(look.Signs.Track, done)) + look.Muted.Render(strings.Repeat(border.Bottom, width-done))
	return look.Muted.Render(border.BottomLeft) + layout.Zone(0, bar) + look.Muted.Render(border.BottomRight)
}
