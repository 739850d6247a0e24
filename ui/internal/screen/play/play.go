// Package play holds the screens of a game at this keyboard: play itself (play.go and input.go), pause (pause.go),
// the card between two levels (card.go) and game over (gameover.go).
//
// All four share one played.Match, which makes the moves and saves them, and one stage.Stage, which draws them. The
// play screen only decides when the next move is due, and what each key means. versus.go adds what differs in a
// match, and link.go what differs for a guest on a network.
package play

import (
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/term/link"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/stage"
)

// phase is what the play screen is waiting for.
//
//	ready ──key──▶ running ──round ends──▶ resting ──tick──▶ ready
//	                ▲   │
//	   key or ticks │   ▼ pause, and resume
//	               counting
//
// A match is never ready: each of its rounds begins with counting.
type phase uint8

const (
	// ready waits for the first key of a game, a level or a life. Step mode stays in this phase.
	ready phase = iota
	// running makes a move at each tick of the clock.
	running
	// counting counts down before the snakes move again.
	counting
	// resting shows the end of a round or of a life.
	resting
)

// Speaker returns the command that plays a cue, which is nil while sound is off.
type Speaker func(sound.Cue) tea.Cmd

// play is the screen on which a game is played.
type play struct {
	window   *widget.Window
	clock    *clock.Clock
	store    *data.Client
	settings *data.Settings
	sound    Speaker

	match *played.Match
	stage *stage.Stage
	// scene holds the hints and the panel's keys, which are the same in every frame.
	scene stage.Extras
	phase phase
	// count is the number that the countdown shows.
	count int
	// lesson is shown over the board until the first key of a level. It is "" if there is none.
	lesson string
	// bestKnown is set once the run to compare with has been loaded; see compare.go.
	bestKnown bool
	hold      keymap.Hold
	// steering holds the keys of each human in a match. It is nil for a lone snake.
	steering      []keymap.Steering
	computerRound computerRound
	notices       notices
}

// New returns the screen that a match is played on.
func New(window *widget.Window, c *clock.Clock, client *data.Client, settings *data.Settings, speaker Speaker, m *played.Match) nav.Screen {
	return newPlay(window, c, client, settings, speaker, m)
}

func newPlay(window *widget.Window, c *clock.Clock, client *data.Client, settings *data.Settings, speaker Speaker, m *played.Match) *play {
	p := &play{window: window, clock: c, store: client, settings: settings, sound: speaker, match: m}
	p.stage = stage.New(window, c, &settings.Settings, m, m.Lineup)
	p.stage.Steered = true
	if m.Ghost != nil {
		p.stage.Race(m.Ghost)
	}
	p.steering = settings.Keys.Steering(m.Lineup)
	p.lesson = lessonOf(window, m.Game())
	keys, leave := p.panelKeys(), text.HintLeave
	if m.Lineup.HasBots() {
		leave = text.HintQuit
	}
	p.scene = stage.Extras{Keys: keys, Hints: []key.Binding{keys[len(keys)-1], window.Hint(leave, keymap.Leave)}}
	return p
}

// Game returns the game on the screen.
func (p *play) Game() *game.Game { return p.match.Game() }

// Save makes the screen a [nav.Saver]. A match with a bot cannot be continued, and so ends.
func (p *play) Save() bool {
	justEnded := p.match.Link != nil && p.Game().Status() != game.Playing && p.match.Confirmed()
	if p.match.Lineup.HasBots() || justEnded {
		p.match.Finish()
	}
	return p.match.Save()
}

// finish stores the result of a match, and returns the action that opens game over. The score is stored before any
// name is asked for, so closing the window at the prompt loses nothing.
func finish(m *played.Match, s *stage.Stage) nav.Action {
	return nav.Reset(nav.GameOver{Match: m, Stage: s, Result: m.Finish()})
}

// again returns the route to another game like a match that has ended.
func again(m *played.Match) nav.Route {
	if m.Ghost != nil {
		return nav.Race{Ghost: m.Ghost}
	}
	request := prefs.Again(m.Match)
	request.OwnSpeed = m.OwnSpeed
	return nav.Play{Request: request}
}

// pause stops the animation, and returns the action that opens the pause menu.
func (p *play) pause() nav.Action {
	p.stage.StopAnimation()
	return nav.Push(nav.Pause{Match: p.match, Stage: p.stage})
}

// Init runs when the game starts, and again after a pause or a level's card. It picks up from the current phase.
func (p *play) Init() tea.Cmd {
	p.settings.EndFirstRun()
	p.match.DropTurns()
	var countIn tea.Cmd
	switch p.phase {
	// The player is back from the pause menu.
	case running, counting:
		countIn = p.countIn()
	// The player is back from the card after a level, or from a pause at the end of a round.
	case resting:
		cleared := stage.LevelCleared(p.Game())
		countIn = p.nextRound()
		if cleared {
			p.lesson = lessonOf(p.window, p.Game())
		}
	case ready:
		if p.isMatch() {
			countIn = p.countIn()
		}
	}
	if p.bestKnown {
		return tea.Batch(countIn, p.readProgress())
	}
	return tea.Batch(countIn, p.askBest(), p.readProgress())
}

// Update steers, makes the moves that are due, and opens the screen that the game then calls for.
func (p *play) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	// A guest's network link comes first: see link.go.
	if silent, ok := msg.(link.SilentMsg); ok {
		return p.pauseForSilence(silent.Since), nil
	}
	if p.match.Link != nil && p.Game().Status() != game.Playing {
		return p.finishIfConfirmed(), nil
	}
	if p.closeLesson(msg) {
		return nav.Stay, nil
	}
	cmd := p.compare(msg)
	switch msg := msg.(type) {
	case widget.BackdropClickMsg:
		if command, steers := p.clickCommand(msg); steers {
			cmd = p.handleInput(keymap.Press{}, command, true)
		}
	case clock.TickMsg:
		cmd = p.tick()
	case tea.BlurMsg:
		if !p.waiting() {
			return p.pause(), nil
		}
	case tea.KeyMsg, keymap.LetterMsg:
		command, bound := p.command(keymap.Pressed(msg))
		if bound && command.Action == keymap.Pause {
			return p.pause(), nil
		}
		cmd = p.handleInput(keymap.Pressed(msg), command, bound)
	}
	p.announceAchievements(msg)
	p.match.Ready(0) // This asks the bots for their moves, so that they think while the snakes glide.

	// Whatever the message was, the game may now call for another screen.
	switch {
	// A bot has failed. The command line reports that once the screen is closed.
	case p.match.Err != nil:
		return nav.Quit, cmd
	case p.Game().Status() != game.Playing:
		return p.finishIfConfirmed(), cmd
	case stage.LevelCleared(p.Game()):
		return nav.Push(nav.LevelCard{Match: p.match, Stage: p.stage}), cmd
	case !p.stage.Fits():
		return p.pause(), cmd
	}
	return nav.Stay, tea.Batch(cmd, p.stage.Animate(p.phase == running))
}

// waiting reports whether the board is waiting for the first key. Nothing moves then, so there is no need to pause.
func (p *play) waiting() bool {
	return p.phase == ready && (!p.Game().Mode().Manual() || p.Game().Moves() == 0)
}

// run sets the snakes moving.
func (p *play) run() tea.Cmd {
	p.phase = running
	return p.clock.Start(p.pace())
}

// tick does what is due in the current phase, and asks the clock for the next tick.
func (p *play) tick() tea.Cmd {
	switch p.phase {
	case ready:
		p.match.Save() // In this phase, a tick is the autosave timer of step mode.
	case counting:
		p.count--
		if p.count == 0 {
			return p.run()
		}
		return p.clock.Next(p.countStep())
	case running:
		if !p.match.Ready(stage.BotWait) {
			return p.clock.Start(0) // A bot is still thinking. Let keys through, and then look again.
		}
		moved := p.move()
		p.skipAhead()
		if !p.Game().BetweenRounds() {
			return tea.Batch(moved, p.clock.Next(p.pace()))
		}
		p.phase = resting
		return tea.Batch(moved, p.clock.Start(p.stage.RoundEndTime()))
	case resting:
		return p.nextRound()
	}
	return nil
}

// nextRound brings up the next board. A match starts its countdown, and any other game waits for a key.
func (p *play) nextRound() tea.Cmd {
	p.phase, p.computerRound = ready, computerRound{}
	p.clock.Stop()
	p.match.NextRound()
	p.stage.StopAnimation()
	p.match.DropTurns()
	p.match.Save()
	if p.isMatch() {
		return p.countIn()
	}
	return nil
}

// move makes one move, and returns the commands for its sound and its achievements.
func (p *play) move() tea.Cmd {
	heard := !p.onlyComputersMove()
	events := p.stage.Step()
	if cue, ok := sound.OfMove(p.Game(), events); ok && heard {
		return tea.Batch(p.sound(cue), p.followProgress(events))
	}
	return p.followProgress(events)
}

// View draws the stage, with the prompt or the countdown of the current phase.
func (p *play) View() widget.Page {
	if p.lesson != "" {
		return p.lessonPage()
	}
	w, scene := p.window, p.scene
	scene.News = p.notices.shown
	switch p.phase {
	case ready:
		if p.waiting() {
			scene.Prompt = w.Say(text.PressToStart)
		}
	case counting:
		scene.News = w.Say(text.GetReady) + " " + strconv.Itoa(p.count)
	case running, resting: // These phases have no prompt and no countdown.
	}
	if p.isMatch() {
		p.addMatch(&scene)
	}
	return p.stage.Page(scene)
}
