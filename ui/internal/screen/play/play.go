// Package play holds the three screens of a game: play, pause and game over.
package play

import (
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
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
	ready phase = iota
	running
	counting
	resting
)

// Speaker returns the command that plays a cue, which is nil while sound is off.
type Speaker func(sound.Cue) tea.Cmd

type play struct {
	window   *widget.Window
	clock    *clock.Clock
	store    *data.Client
	settings *data.Settings
	sound    Speaker

	match      *played.Match
	stage      *stage.Stage
	scene      stage.Scene // It holds the keys, which are the same in every frame.
	phase      phase
	count      int
	lesson     string // It is shown until the first key of a level.
	bestKnown  bool
	hold       keymap.Hold
	steering   []keymap.Steering // It holds the keys of each human in a match.
	unattended unattended
	notices    notices
}

// New returns the screen that a match is played on.
func New(window *widget.Window, c *clock.Clock, client *data.Client, settings *data.Settings, speaker Speaker, m *played.Match) nav.Screen {
	return newPlay(window, c, client, settings, speaker, m)
}

func newPlay(window *widget.Window, c *clock.Clock, client *data.Client, settings *data.Settings, speaker Speaker, m *played.Match) *play {
	p := &play{window: window, clock: c, store: client, settings: settings, sound: speaker, match: m, stage: stage.New(window, c, &settings.Settings, m, m.Lineup)}
	p.stage.Steered = true
	if m.Ghost != nil {
		p.stage.Race(m.Ghost)
	}
	p.steering = settings.Keys.Steering(m.Lineup)
	p.lesson = lessonOf(window, m.Game())
	keys, leave := p.keys(), text.HintLeave
	if m.Lineup.HasBots() {
		leave = text.HintQuit
	}
	p.scene = stage.Scene{Keys: keys, Hints: []key.Binding{keys[len(keys)-1], window.Hint(leave, keymap.Leave)}}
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

// finish stores the score before a name is asked for, so closing the window at the prompt loses nothing.
func finish(m *played.Match, s *stage.Stage) nav.Action {
	return nav.Reset(nav.GameOver{Match: m, Stage: s, Result: m.Finish()})
}

// again returns the route to the game that follows a match.
func again(m *played.Match) nav.Route {
	if m.Ghost != nil {
		return nav.Race{Ghost: m.Ghost}
	}
	setup := prefs.Again(m.Match)
	setup.OwnSpeed = m.OwnSpeed
	return nav.Play{Request: setup}
}

func (p *play) pause() nav.Action {
	p.stage.Rest()
	return nav.Push(nav.Pause{Match: p.match, Stage: p.stage})
}

func (p *play) Init() tea.Cmd {
	p.settings.EndFirstRun()
	p.match.DropTurns()
	var countIn tea.Cmd
	switch p.phase {
	case running, counting:
		countIn = p.countIn()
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

func (p *play) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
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
		if command, steers := p.point(msg); steers {
			cmd = p.obey(keymap.Press{}, command, true)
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
		cmd = p.obey(keymap.Pressed(msg), command, bound)
	}
	p.announce(msg)
	p.match.Ready(0) // Bots think while the snakes glide.
	switch {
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

// waiting reports whether the board is shown for a first key, which is as good as a pause.
func (p *play) waiting() bool {
	return p.phase == ready && (!p.Game().Mode().Manual() || p.Game().Moves() == 0)
}

// obey acts on a key or a click. If bound is false, it stands for no command.
func (p *play) obey(pressed keymap.Press, command keymap.Command, bound bool) tea.Cmd {
	if p.isMatch() {
		if cmd, handled := p.pressInMatch(pressed, command, bound); handled {
			return cmd
		}
	}
	if !bound {
		return nil
	}
	return p.act(command)
}

func (p *play) act(command keymap.Command) tea.Cmd {
	rested := p.phase == resting
	if rested {
		if ended, _ := p.clock.Span(); p.clock.Now().Sub(ended) < InputDelay {
			return nil // Late steering must not spend the next life.
		}
		p.nextRound()
	}
	switch {
	case command.Action == keymap.Faster:
		p.match.Recording.Faster()
		p.keepSpeed()
	case command.Action == keymap.Slower:
		p.match.Recording.Slower()
		p.keepSpeed()
	case !rested: // A key that has brought up a level does not also start it, unseen.
		return p.steer(command)
	}
	if p.phase == running {
		return p.clock.Next(p.pace())
	}
	return nil
}

func (p *play) steer(command keymap.Command) tea.Cmd {
	if p.Game().Mode().Manual() {
		return p.moveByHand(command.Action)
	}
	p.queueTurn(command)
	if p.phase == running {
		return nil
	}
	return p.run()
}

// moveByHand leaves it to the rules what a key does, so no turn can wait for a later move.
func (p *play) moveByHand(action keymap.Action) tea.Cmd {
	p.match.Seats[0] = match.Given(action.Direction(p.Game().Snakes()[0].Heading()))
	moved := p.move()
	if p.clock.Running() {
		return moved
	}
	// Without a pace to keep, the clock sees to it that the last moves get saved.
	return tea.Batch(moved, p.clock.Start(played.AutosaveEvery))
}

func (p *play) run() tea.Cmd {
	p.phase = running
	return p.clock.Start(p.pace())
}

func (p *play) tick() tea.Cmd {
	switch p.phase {
	case ready:
		p.match.Save()
	case counting:
		p.count--
		if p.count == 0 {
			return p.run()
		}
		return p.clock.Next(p.countStep())
	case running:
		if !p.match.Ready(stage.BotWait) {
			return p.clock.Start(0)
		}
		moved := p.move()
		p.hurry()
		if !p.Game().BetweenRounds() {
			return tea.Batch(moved, p.clock.Next(p.pace()))
		}
		p.phase = resting
		return tea.Batch(moved, p.clock.Start(p.stage.RestTime()))
	case resting:
		return p.nextRound()
	}
	return nil
}

// nextRound brings up the next board. A match counts in, and any other game waits for a key.
func (p *play) nextRound() tea.Cmd {
	p.phase, p.unattended = ready, unattended{}
	p.clock.Stop()
	p.match.NextRound()
	p.stage.Rest()
	p.match.DropTurns()
	p.match.Save()
	if p.isMatch() {
		return p.countIn()
	}
	return nil
}

func (p *play) move() tea.Cmd {
	heard := !p.runsFast()
	events := p.stage.Step()
	if cue, ok := sound.OfMove(p.Game(), events); ok && heard {
		return tea.Batch(p.sound(cue), p.followProgress(events))
	}
	return p.followProgress(events)
}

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
	case running, resting:
	}
	if p.isMatch() {
		p.addMatch(&scene)
	}
	return p.stage.Page(scene)
}
