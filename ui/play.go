package ui

import (
	"strconv"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

const (
	countFrom    = 3
	countBeat    = time.Second / countFrom
	intermission = time.Second
)

// phase is what the play screen is waiting for.
//
//	ready ──key──▶ running ──round ends──▶ resting ──tick──▶ ready
//	                ▲   │
//	   key or ticks │   ▼ pause, and resume
//	               counting
type phase uint8

const (
	ready phase = iota
	running
	counting
	resting
)

// play is the screen that a game is played on.
type play struct {
	env     *env
	session *session
	stage   *stage
	phase   phase
	count   int
	briefed bool // on the best score and the ghost
}

// briefingMsg is what a game is up against.
type briefingMsg struct {
	best  int
	ghost *replay.Player
}

func newGame(e *env, config game.Config) screen {
	return newGameAgainst(e, config, e.settings.Opponent)
}

func newGameAgainst(e *env, config game.Config, opponent prefs.Opponent) screen {
	recording, err := replay.Start(config)
	if err != nil {
		return newNotice(e, newWelcome(e), text.CannotPlay, err.Error())
	}
	return newPlay(e, newSession(e, store.NewGameID(), recording, opponent))
}

// continueGame goes on with an unfinished game, against the opponent that it had.
func continueGame(e *env, saved store.Result, recording *replay.Recording) screen {
	opponent := e.settings.With(prefs.Values{prefs.Rival.Name: saved.Opponent}).Opponent
	return newPlay(e, newSession(e, saved.ID, recording, opponent))
}

// again starts the game that follows this one.
func (p *play) again() screen {
	return newGameAgainst(p.env, prefs.Again(p.session.Game(), p.env.moment()), p.session.opponent)
}

func newPlay(e *env, s *session) *play {
	p := &play{env: e, session: s}
	p.stage = newStage(e, p.session)
	if p.session.rival != nil {
		p.stage.players = [2]text.Message{text.PlayerOne, text.Computer}
	}
	return p
}

func (p *play) Init() tea.Cmd {
	p.env.live = p.session
	p.env.endFirstRun()
	p.session.dropTurns()
	var countIn tea.Cmd
	switch p.phase {
	case running, counting:
		p.phase, p.count = counting, countFrom
		countIn = p.env.clock.start(countBeat)
	case resting:
		p.nextRound()
	case ready:
	}
	return tea.Batch(countIn, p.askForBriefing())
}

func (p *play) askForBriefing() tea.Cmd {
	if p.briefed {
		return nil
	}
	rules := store.RulesOf(p.session.Game().Config())
	haunted := rules.Seeded && p.env.settings.Ghost
	return p.env.store.ask(func(s *store.Store) tea.Msg {
		best := bestOf(s, rules)
		briefing := briefingMsg{best: best.Score}
		if haunted && best.Score > 0 {
			if recording, err := decode(s.Replay(best.ID)); err == nil {
				briefing.ghost = recording.Player()
			}
		}
		return briefing
	})
}

func (p *play) Update(msg tea.Msg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case briefingMsg:
		p.briefed, p.stage.best, p.stage.ghost = true, msg.best, msg.ghost
		if msg.ghost != nil {
			msg.ghost.Seek(p.session.Game().Moves())
		}
	case tickMsg:
		cmd = p.tick()
	case tea.BlurMsg:
		if !p.waiting() {
			return newPause(p), nil
		}
	case tea.KeyMsg:
		slot, bound := p.env.settings.Keys.Find(pressOf(msg).String())
		if pressOf(msg).is(keyEscape) || bound && slot.Action == prefs.Pause {
			return newPause(p), nil
		}
		if bound {
			cmd = p.act(slot)
		}
	}
	switch {
	case p.session.Game().Status() != game.Playing:
		return newGameOver(p), cmd
	case !p.stage.fits():
		return newPause(p), cmd
	}
	return p, cmd
}

// waiting reports whether the board is shown for a first key, which is as good as a pause.
func (p *play) waiting() bool {
	return p.phase == ready && (!p.session.Game().Mode().Manual() || !p.session.begun())
}

func (p *play) act(slot prefs.Slot) tea.Cmd {
	rested := p.phase == resting
	if rested {
		if !levelCleared(p.session.Game()) {
			return nil // late steering must not spend the next life
		}
		p.nextRound()
	}
	switch {
	case slot.Action == prefs.Faster:
		p.session.recording.Faster()
	case slot.Action == prefs.Slower:
		p.session.recording.Slower()
	case !rested: // a key that has brought up a level does not also start it, unseen
		return p.steer(slot)
	}
	if p.phase == running {
		return p.env.clock.next(p.stage.pace())
	}
	return nil
}

func (p *play) steer(slot prefs.Slot) tea.Cmd {
	p.session.steer(slot)
	if g := p.session.Game(); g.Mode().Manual() {
		if !g.Allows(0, slot.Action.Direction()) {
			return nil
		}
		// Without a pace to keep, the clock sees to it that the last moves get saved.
		if p.env.clock.running {
			return p.move()
		}
		return tea.Batch(p.move(), p.env.clock.start(autosaveEvery))
	}
	if p.phase == running {
		return nil
	}
	return p.run()
}

func (p *play) run() tea.Cmd {
	p.phase = running
	return p.env.clock.start(p.stage.pace())
}

func (p *play) tick() tea.Cmd {
	switch p.phase {
	case ready:
		p.session.suspend()
	case counting:
		if p.count--; p.count == 0 {
			return p.run()
		}
		return p.env.clock.next(countBeat)
	case running:
		bell := p.move()
		if !p.session.Game().BetweenRounds() {
			return tea.Batch(bell, p.env.clock.next(p.stage.pace()))
		}
		if levelCleared(p.session.Game()) && !p.env.settings.Effects {
			p.nextRound()
			return bell
		}
		p.phase = resting
		return tea.Batch(bell, p.env.clock.start(intermission))
	case resting:
		p.nextRound()
	}
	return nil
}

func (p *play) nextRound() {
	p.phase = ready
	p.env.clock.stop()
	p.session.Game().NextRound()
	p.session.dropTurns()
	p.session.suspend()
}

func (p *play) move() tea.Cmd {
	if events := p.stage.step(); events.Has(game.Ate|game.AteBonus) && p.env.settings.Bell {
		return p.env.terminal.Bell
	}
	return nil
}

// keys lists the play keys for the panel.
func (p *play) keys() []key.Binding {
	e := p.env
	keys := []key.Binding{e.steering(text.HintSteer, 0)}
	if len(p.session.queues) > 1 {
		keys = []key.Binding{e.steering(text.PlayerOne, firstPlayersColumn), e.steering(text.PlayerTwo, 0)}
	}
	if !p.session.Game().Mode().Manual() {
		keys = append(keys, e.hint(text.HintSpeed, e.bound(prefs.Faster), e.bound(prefs.Slower)))
	}
	return append(keys, e.hint(text.HintPause, e.bound(prefs.Pause)))
}

func (p *play) View() page {
	e := p.env
	sc := scene{keys: p.keys(), hints: []key.Binding{e.hint(text.HintPause, e.bound(prefs.Pause)), e.hint(text.HintLeave, keyLeave)}}
	switch p.phase {
	case ready:
		if p.waiting() {
			sc.prompt = e.say(text.PressToStart)
		}
	case counting:
		sc.news = e.say(text.GetReady) + " " + strconv.Itoa(p.count)
	case resting:
		sc.news = p.stage.roundNews()
	case running:
	}
	return p.stage.page(sc)
}
