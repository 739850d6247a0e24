// Package trial plays a level for the editor. It shows the play screen, but replaces the pause and game-over screens,
// which would lead to scores and to the main menu.
package trial

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/view/stage"
)

// trial wraps the play screen, and shows a menu of its own where that screen asks for pause or game over.
type trial struct {
	window *widget.Window
	clock  *clock.Clock
	route  nav.Trial
	play   nav.Screen

	stage      *stage.Stage // stage shows the game while it is paused or over, and is nil while it runs.
	menu       nav.Menu
	takesInput bool // takesInput is false for inputDelay after a crash, so a late turn chooses nothing.
	inputDelay time.Duration
}

// New returns a trial on a play screen whose store is thrown away. After a crash, keys are ignored for inputDelay.
func New(window *widget.Window, c *clock.Clock, route nav.Trial, play nav.Screen, inputDelay time.Duration) nav.Screen {
	return &trial{window: window, clock: c, route: route, play: play, inputDelay: inputDelay}
}

// Game returns the game on the screen.
func (t *trial) Game() *game.Game { return t.play.(interface{ Game() *game.Game }).Game() }

func (t *trial) Init() tea.Cmd { return t.play.Init() }

func (t *trial) ended() bool { return t.stage.Game().Status() != game.Playing }

func (t *trial) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if keymap.Pressed(msg).Is(keymap.Escape) {
		return nav.Pop, nil
	}
	if t.stage != nil {
		return t.updateMenu(msg)
	}
	action, cmd := t.play.Update(msg)
	switch route := action.Open.(type) {
	case nil:
		return action, cmd
	case nav.Pause:
		t.clock.Stop()
		t.stage, t.takesInput, t.menu = route.Stage, true, nav.Menu{}
		return nav.Stay, cmd
	case nav.GameOver:
		t.clock.Stop()
		t.stage, t.takesInput, t.menu = route.Stage, false, nav.Menu{}
		return nav.Stay, tea.Batch(cmd, t.clock.Start(t.inputDelay), t.stage.Animate(false))
	}
	return nav.Pop, cmd
}

// updateMenu handles input while the game is paused or over.
func (t *trial) updateMenu(msg tea.Msg) (nav.Action, tea.Cmd) {
	if _, tick := msg.(clock.TickMsg); tick {
		t.takesInput = true
	}
	var action nav.Action
	if t.takesInput && t.stage.Fits() {
		action = t.menu.Update(msg, t.items())
	}
	if t.stage == nil { // The player has chosen Resume, which clears the stage.
		return nav.Stay, t.play.Init()
	}
	return action, t.stage.Animate(false)
}

// items returns the menu of a game that is paused or over.
func (t *trial) items() []nav.Item {
	w := t.window
	back := nav.Item{Label: w.Say(text.BackToEditor), Shortcut: keymap.Back, Choose: nav.Pop.Do}
	if t.ended() {
		return []nav.Item{back, {Label: w.Say(text.PlayAgain), Shortcut: keymap.Bind("y", "p"), Choose: nav.Replace(t.route).Do}}
	}
	return []nav.Item{{Label: w.Say(text.Resume), Shortcut: keymap.Bind("p"), Choose: func() nav.Action {
		t.stage = nil
		return nav.Stay
	}}, back}
}

func (t *trial) View() widget.Page {
	w := t.window
	hints := []key.Binding{w.Hint(text.HintToEditor, keymap.Escape)}
	if t.stage == nil {
		page := t.play.View()
		page.Hints = hints
		return page
	}
	page := t.stage.Page(stage.Extras{Hints: hints})
	if t.takesInput && t.stage.Fits() {
		items := t.items()
		page.Dialog = w.Dialog(append(t.summary(), "", t.menu.View(w, items, w.DialogMenuColumns(), len(items)))...)
	}
	return page
}

// summary returns the lines above the menu.
func (t *trial) summary() []string {
	w, g := t.window, t.stage.Game()
	if !t.ended() {
		return []string{w.Strong.Render(w.Say(text.Paused))}
	}
	title := w.Danger.Render(w.Say(text.GameOver))
	if cause := g.Snakes()[0].Cause(); g.Status() == game.Won {
		title = w.Prize.Render(w.Say(text.YouWin))
	} else if cause != game.NoCause {
		title += "\n" + w.Say(text.Causes[cause])
	}
	return []string{title, "", w.Strong.Render(w.Say(text.ScoreIs, g.Score())), w.Muted.Render(w.Say(text.NothingRecorded))}
}
