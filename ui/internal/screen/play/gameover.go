package play

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/achievement"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/describe"
	"snake/ui/internal/view/stage"
)

// InputDelay is how long keys are ignored after a crash or the end of a level, so that late steering chooses nothing.
const InputDelay = 500 * time.Millisecond

// roomyWidth is the window width from which the hint for pictures fits in the line of hints.
const roomyWidth = 60

// gameOver is the screen after a game. It says how the game ended, asks for a name at the first high score, and
// offers what to do next. The score has been stored before it opens.
type gameOver struct {
	nav.GameOver
	window *widget.Window
	clock  *clock.Clock
	store  *data.Client
	sound  Speaker
	// files is nil for a guest, who cannot export pictures.
	files *data.Files

	standing standingMsg
	// name is the name prompt, or nil if no name is being asked for.
	name         *widget.Field
	lateSteering lateSteering
	menu         nav.Menu
	takesInput   bool // takesInput is set once InputDelay has passed.
	hasStanding  bool // hasStanding is set once the first standingMsg has arrived.
	shown        bool // shown is set once the crash or the win has been seen, and the dialog may cover it.
}

// standingMsg is the query result that says how the finished game ranks, and whose it is.
type standingMsg struct {
	// players is how many named players the data file has.
	players int
	// owner is the player whose game it is. It is zero if the game has been reassigned to another player and is in no
	// table.
	owner    store.Player
	progress achievement.Progress
	// rank is the game's place in its table, from 1, or 0 if it has none.
	rank int
	// oldBest is the best score of the other games in the table.
	oldBest int
	// daily is set only for a daily game.
	daily data.Daily
}

// NewGameOver returns the game-over screen.
func NewGameOver(window *widget.Window, c *clock.Clock, client *data.Client, speaker Speaker, files *data.Files, route nav.GameOver) nav.Screen {
	return &gameOver{GameOver: route, window: window, clock: c, store: client, sound: speaker, files: files}
}

// Game returns the game on the screen.
func (o *gameOver) Game() *game.Game { return o.Match.Game() }

// Init starts the wait for InputDelay, unless the player is coming back from another screen, and asks for the
// standing.
func (o *gameOver) Init() tea.Cmd {
	var delay tea.Cmd
	if o.takesInput {
		o.Stage.StopAnimation()
		o.Match.SaveCleared() // The screen that has just closed may have given the game to another player.
		o.menu = nav.Menu{}   // Enter is for another game again.
	} else {
		delay = o.clock.Start(InputDelay)
		o.lateSteering = lateSteering{last: o.clock.Now()}
	}
	return tea.Batch(delay, o.askStanding())
}

// askStanding returns the command that reads a standingMsg.
func (o *gameOver) askStanding() tea.Cmd {
	result := o.Result
	return o.store.Ask(func(s store.Snapshot) tea.Msg {
		var standing standingMsg
		if slices.ContainsFunc(s.History(), func(r store.Result) bool { return r.ID == result.ID }) {
			standing.owner = s.Player()
		}
		for i, r := range s.Table(result.Table) {
			if r.ID == result.ID && r.Score == result.Score { // Another window may have taken the same game further.
				standing.rank, standing.owner = i+1, store.Player{ID: r.Player, Name: r.Name}
			} else {
				standing.oldBest = max(standing.oldBest, r.Score)
			}
		}
		standing.players, standing.progress = len(s.Players()), achievement.Read(s)
		if result.Table.Mode == game.Daily {
			standing.daily = data.DailyOf(s, result)
		}
		return standing
	})
}

// items returns the rows of the menu, with Play again first.
func (o *gameOver) items() []nav.Item {
	w := o.window
	items := []nav.Item{
		{Label: w.Say(text.PlayAgain), Shortcut: keymap.Bind("y"), Choose: func() nav.Action { return nav.Replace(again(o.Match)) }},
		{Label: w.Say(text.Menu), Shortcut: keymap.Bind("n"), Choose: nav.Reset(nav.Welcome{}).Do},
		{Label: w.Say(text.WatchReplay), Shortcut: keymap.Bind("r"), Choose: nav.Push(o.replayRoute()).Do},
	}
	if o.Match.Ghost != nil {
		items[0].Label = w.Say(text.RaceAgain)
	} else if o.Match.Lineup.Count > 1 {
		items[0].Label = w.Say(text.Rematch)
	}
	if o.wonCampaign() && len(o.Game().Config().Levels) > 1 && o.Match.Ghost == nil {
		retry := func() nav.Action { return nav.Replace(nav.Play{Request: prefs.Retry(o.Match.Match)}) }
		items = slices.Insert(items, 1, nav.Item{Label: w.Say(text.RetryLevel), Choose: retry})
	}
	if table := o.Result.Table; table.Mode.Ranked() {
		items = append(items, nav.Item{Label: w.Say(text.HighScores), Shortcut: keymap.Bind("t"), Choose: nav.Push(nav.Scores{Table: table}).Do})
	}
	if o.showsOwner() && !o.store.IsGuest() {
		items = append(items, o.playerItem())
	}
	return items
}

// shareLine returns the result of a daily game as a line for a chat, or "".
func (o *gameOver) shareLine() string { return describe.ShareLine(o.window, o.standing.daily) }

// Update handles a message, and opens the dialog once the standing is known and the animation is over.
func (o *gameOver) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	action, cmd := o.handle(msg)
	frame := o.Stage.Animate(false)
	if !o.shown && o.hasStanding && !o.Stage.Animating() {
		o.shown = true
		if o.isRecord() {
			o.Stage.Celebrate()
			frame = tea.Batch(o.Stage.Animate(false), o.sound(sound.Record))
		}
	}
	return action, tea.Batch(cmd, frame)
}

// isRecord reports whether the game has beaten an earlier best score.
func (o *gameOver) isRecord() bool {
	return 0 < o.standing.oldBest && o.standing.oldBest < o.Result.Score
}

// handle keeps the query result, and passes input to the name prompt or the menu.
func (o *gameOver) handle(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case clock.TickMsg:
		o.takesInput = true
	// Any key ends the animation, which brings up the dialog sooner.
	case tea.KeyMsg, keymap.LetterMsg:
		o.Stage.StopAnimation()
	case standingMsg:
		if !o.hasStanding {
			o.Match.Achievements.Update(msg.progress)
		}
		// Only the very first high score of a data file asks for a name.
		highScore := 0 < msg.rank && msg.rank <= data.TopScores
		if !o.hasStanding && msg.players == 0 && o.store.ReadErr() == nil && highScore {
			o.name = widget.NewField(o.Result.Name)
		}
		o.standing, o.hasStanding = msg, true
	}
	late := o.lateSteering.absorb(msg, o.Stage.Keys(), o.clock.Now())
	switch pressed := keymap.Pressed(msg); {
	case !o.takesInput || !o.shown:
	// Input is ignored until the player can have seen the dialog.
	case o.name != nil && late:
		// A steering key that was still meant for the snake must not become part of the name.
	case o.name != nil:
		o.lateSteering.endOn(msg)
		return o.updateName(msg)
	case pressed.Is(keymap.Back):
		return nav.Reset(nav.Welcome{}), nil
	case pressed.Is(keymap.Picture) && o.files != nil:
		return nav.Push(nav.Picture(o.replayRoute())), nil
	case pressed.Is(keymap.Copy):
		return nav.Push(o.challenge()), nil
	default:
		return o.menu.Update(msg, o.items()), nil
	}
	return nav.Stay, nil
}

// View draws the last position, and over it the dialog once that is shown.
func (o *gameOver) View() widget.Page {
	w, lines := o.window, o.earned()
	var scene stage.Extras
	if o.name != nil {
		lines = append(lines, "", w.Say(text.AskName), o.name.View(w))
		scene.Hints = []key.Binding{w.Hint(text.HintSaveName, keymap.Enter), w.Hint(text.HintKeepName, keymap.Escape)}
	} else {
		if o.showsOwner() && o.standing.owner.Name != "" && o.store.SaveErr() == nil {
			lines = append(lines, o.savedAs())
		}
		items := o.items()
		lines = append(lines, "", o.menu.View(w, items, w.DialogMenuColumns(), len(items)))
		scene.Hints = w.MenuHints(w.Hint(text.HintMenu, keymap.Back), o.challengeHint())
		if o.files != nil && w.Width >= roomyWidth {
			scene.Hints = append(scene.Hints, w.Hint(text.HintPicture, keymap.Picture))
		}
		if o.showsShareLine() {
			scene.Prompt, scene.Hints = o.shareLine(), []key.Binding{o.challengeHint()}
		}
	}
	if !o.takesInput || !o.shown {
		scene.Hints = []key.Binding{w.Hint(text.HintQuit, keymap.Leave)}
	}

	// If the window is too small for the board, only the dialog is drawn.
	page := widget.Page{Hints: scene.Hints}
	if o.Stage.Fits() {
		page = o.Stage.Page(scene)
	}
	if o.shown && scene.Prompt == "" {
		page.Status = "" // The dialog has the score, and a narrow window needs the line for the hints.
	}
	if o.shown {
		page.Dialog = o.dialog(o.summary(), lines, w.Rows(scene.Hints))
	}
	return page
}
