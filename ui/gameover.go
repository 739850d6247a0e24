package ui

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// deafFor is how long the game-over screen ignores keys, so that late steering triggers nothing.
const deafFor = 500 * time.Millisecond

// gameOver says how a game ended, takes a name for a high score, and offers the next step.
type gameOver struct {
	env       *env
	play      *play
	result    store.Result
	rank      int    // 0 if the game has no place in a table
	name      *field // while it asks for one
	menu      menu
	listening bool
	copied    bool
}

type standingMsg struct {
	rank  int
	share daily
}

// newGameOver stores the score at once, under the last name used. Typing a name
// only renames it, so closing the window at the prompt loses nothing.
func newGameOver(p *play) *gameOver {
	return &gameOver{env: p.env, play: p, result: p.session.finish()}
}

func (o *gameOver) Init() tea.Cmd {
	if o.listening {
		return nil // back from the replay or the table
	}
	result := o.result
	return tea.Batch(o.env.clock.start(deafFor), o.env.store.ask(func(s *store.Store) tea.Msg {
		table, _ := s.Table(result.Rules)
		standing := standingMsg{rank: 1 + slices.IndexFunc(table, func(r store.Result) bool { return r.ID == result.ID })}
		if result.Rules.Mode == game.Daily {
			standing.share = dailyOf(s, result)
		}
		return standing
	}))
}

func (o *gameOver) items() []item {
	e, session := o.env, o.play.session
	items := []item{
		{label: e.say(text.PlayAgain), shortcut: bind("y"), open: o.play.again},
		{label: e.say(text.Menu), shortcut: bind("n"), open: func() screen { return newWelcome(e) }},
		{label: e.say(text.WatchReplay), shortcut: bind("r"), open: func() screen { return newReplayViewer(e, o, session.recording) }},
	}
	if o.result.Rules.Mode.Ranked() {
		items = append(items, item{label: e.say(text.HighScores), shortcut: bind("t"), open: func() screen { return newScores(e, o, o.result.Rules) }})
	}
	return items
}

func (o *gameOver) Update(msg tea.Msg) (screen, tea.Cmd) {
	switch msg := msg.(type) {
	case tickMsg:
		o.listening = true
	case standingMsg:
		if o.rank = msg.rank; 0 < o.rank && o.rank <= shownScores {
			o.name = newField(o.result.Name)
		}
		if o.sharing() {
			o.env.shared = o.env.shareLine(msg.share)
		}
	}
	switch pressed := pressOf(msg); {
	case !o.listening:
	case o.name != nil:
		o.updateName(msg)
	case pressed.is(keyBack):
		return newWelcome(o.env), nil
	case pressed.is(keyCopy) && o.sharing():
		o.copied = true
		return o, o.env.terminal.Copy(o.env.shared)
	default:
		return o.menu.update(o, msg, o.items()), nil
	}
	return o, nil
}

func (o *gameOver) sharing() bool { return o.result.Rules.Mode == game.Daily && o.result.Score > 0 }

func (o *gameOver) updateName(msg tea.Msg) {
	switch e := o.env; {
	case pressOf(msg).is(keyEnter):
		if e.set(prefs.Name, o.name.value()) == nil { // an empty name keeps the old one
			e.store.change().Rename(o.result.Rules, o.result.ID, e.settings.Name)
		}
		o.name = nil
	case pressOf(msg).is(keyEscape):
		o.name = nil
	default:
		o.name.update(msg)
	}
}

func (o *gameOver) View() page {
	e, lines := o.env, o.summary()
	var sc scene
	if o.name != nil {
		lines = append(lines, "", e.say(text.NameTitle)+" "+o.name.view(e))
		sc.hints = []key.Binding{e.hint(text.HintSaveName, keyEnter), e.hint(text.HintKeepName, keyEscape)}
	} else {
		items := o.items()
		lines = append(lines, "", o.menu.view(e, items, dialogWidth-4, len(items)))
		sc.hints = e.menuHints(e.hint(text.HintMenu, keyBack))
		if o.sharing() {
			sc.prompt, sc.hints = e.shared, []key.Binding{e.copyHint(o.copied)}
		}
	}
	if !o.listening {
		sc.hints = []key.Binding{e.hint(text.HintQuit, keyLeave)}
	}
	view := page{hints: sc.hints}
	if o.play.stage.fits() {
		view = o.play.stage.page(sc)
	}
	view.dialog = e.dialog(lines...)
	return view
}

func (o *gameOver) summary() []string {
	e, g := o.env, o.play.session.Game()
	if len(g.Snakes()) > 1 {
		title := e.say(text.GameOver)
		if winner, _ := g.Winner(); g.Status() == game.Won {
			title = e.say(text.WinsMatch, e.say(o.play.stage.players[winner]))
		}
		return []string{e.look.Prize.Render(title), e.say(text.Rounds, g.Wins(0), g.Wins(1))}
	}

	title, reason := e.look.Danger.Render(e.say(text.GameOver)), e.say(text.Endings[g.Status()])
	if g.Status() == game.Won {
		stars := e.look.Signs.Star + " " + e.look.Signs.Star + " " + e.look.Signs.Star
		title = e.look.Prize.Render(stars + "  " + e.say(text.YouWin) + "  " + stars)
		if g.Lives() > 0 {
			reason = ansi.Wrap(e.say(text.CampaignEnding), dialogWidth, "")
		}
	}
	score := e.look.Strong.Render(e.say(text.ScoreIs, o.result.Score))
	switch {
	case o.rank == 1:
		score = e.dotted(score, e.look.Prize.Render(e.say(text.RankIs, o.rank)+" "+e.look.Signs.Star))
	case o.rank > 1:
		score = e.dotted(score, e.say(text.RankIs, o.rank))
	}
	return []string{title, reason, score}
}
