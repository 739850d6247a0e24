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

// InputDelay is how long the game-over screen ignores keys, so that late steering triggers nothing.
const InputDelay = 500 * time.Millisecond

// roomyWidth holds all the hints in one line.
const roomyWidth = 60

// gameOver says how a game ended, takes a name for the first high score, and offers the next step.
type gameOver struct {
	nav.GameOver
	window *widget.Window
	clock  *clock.Clock
	store  *data.Client
	sound  Speaker
	files  *data.Files

	standing          standingMsg
	name              *widget.Field // It is nil unless the screen asks for a name.
	menu              nav.Menu
	takesInput, asked bool
	shown             bool // The dialog waits until the crash or the win has been seen.
}

type standingMsg struct {
	players  int
	owner    store.Player // The owner has no name if the game has been given away and has no place in a table.
	progress achievement.Progress
	rank     int // It is 0 if the game has no place in a table.
	oldBest  int // It is the best of all other games in the table.
	daily    data.Daily
}

// NewGameOver returns the game-over screen.
func NewGameOver(window *widget.Window, c *clock.Clock, client *data.Client, speaker Speaker, files *data.Files, route nav.GameOver) nav.Screen {
	return &gameOver{GameOver: route, window: window, clock: c, store: client, sound: speaker, files: files}
}

// Game returns the game on the screen.
func (o *gameOver) Game() *game.Game { return o.Match.Game() }

func (o *gameOver) Init() tea.Cmd {
	var delay tea.Cmd
	if o.takesInput {
		o.Stage.Rest()
		o.Match.SaveCleared() // The screen that has just closed may have given the game to another player.
		o.menu = nav.Menu{}   // Enter is for another game again.
	} else {
		delay = o.clock.Start(InputDelay)
	}
	return tea.Batch(delay, o.askStanding())
}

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
		items = slices.Insert(items, 1, nav.Item{Label: w.Say(text.RetryLevel), Choose: func() nav.Action { return nav.Replace(nav.Play{Request: prefs.Retry(o.Match.Match)}) }})
	}
	if rules := o.Result.Table; rules.Mode.Ranked() {
		items = append(items, nav.Item{Label: w.Say(text.HighScores), Shortcut: keymap.Bind("t"), Choose: nav.Push(nav.Scores{Table: rules}).Do})
	}
	if o.showsOwner() && !o.store.IsGuest() {
		items = append(items, o.playerItem())
	}
	return items
}

func (o *gameOver) shareLine() string { return describe.ShareLine(o.window, o.standing.daily) }

func (o *gameOver) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	action, cmd := o.handle(msg)
	frame := o.Stage.Animate(false)
	if !o.shown && o.asked && !o.Stage.Busy() {
		o.shown = true
		if o.isRecord() {
			o.Stage.Celebrate()
			frame = tea.Batch(o.Stage.Animate(false), o.sound(sound.Record))
		}
	}
	return action, tea.Batch(cmd, frame)
}

func (o *gameOver) isRecord() bool {
	return 0 < o.standing.oldBest && o.standing.oldBest < o.Result.Score
}

func (o *gameOver) handle(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case clock.TickMsg:
		o.takesInput = true
	case tea.KeyMsg, keymap.LetterMsg:
		o.Stage.Rest()
	case standingMsg:
		if !o.asked {
			o.Match.Achievements.Update(msg.progress)
		}
		if !o.asked && msg.players == 0 && o.store.ReadErr() == nil && 0 < msg.rank && msg.rank <= data.TopScores {
			o.name = widget.NewField(o.Result.Name)
		}
		o.standing, o.asked = msg, true
	}
	switch pressed := keymap.Pressed(msg); {
	case !o.takesInput || !o.shown:
	case o.name != nil:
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

func (o *gameOver) View() widget.Page {
	w, lines := o.window, o.earned()
	var scene stage.Scene
	if o.name != nil {
		lines = append(lines, "", w.Say(text.AskName), o.name.View(w))
		scene.Hints = []key.Binding{w.Hint(text.HintSaveName, keymap.Enter), w.Hint(text.HintKeepName, keymap.Escape)}
	} else {
		if o.showsOwner() && o.standing.owner.Name != "" && o.store.SaveErr() == nil {
			lines = append(lines, o.savedAs())
		}
		items := o.items()
		lines = append(lines, "", o.menu.View(w, items, widget.DialogWidth-4, len(items)))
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
