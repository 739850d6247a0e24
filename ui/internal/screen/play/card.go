package play

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/stars"
	"snake/ui/internal/view/describe"
	"snake/ui/internal/view/stage"
)

// card is the screen between two levels of a campaign. It shows the stars of the level just cleared.
type card struct {
	nav.LevelCard
	window *widget.Window
	clock  *clock.Clock
	menu   nav.Menu
	// takesInput is set once InputDelay has passed. Until then only Enter counts, as other keys may still be meant
	// for the snake.
	takesInput bool
}

// NewCard returns the screen between two levels.
func NewCard(window *widget.Window, c *clock.Clock, route nav.LevelCard) nav.Screen {
	return &card{LevelCard: route, window: window, clock: c}
}

// Game returns the game on the screen.
func (c *card) Game() *game.Game { return c.Match.Game() }

// Init saves the game, and starts the wait for InputDelay.
func (c *card) Init() tea.Cmd {
	c.Match.Save()
	return tea.Batch(c.clock.Start(InputDelay), c.Stage.Animate(false))
}

// items returns the rows of the card's menu.
func (c *card) items() []nav.Item {
	w := c.window
	return []nav.Item{
		{Label: w.Say(text.NextLevel), Choose: nav.Pop.Do},
		{Label: w.Say(text.Retry), Shortcut: keymap.Bind("r"), Choose: func() nav.Action {
			route := nav.Play{Request: prefs.Retry(c.Match.Match)}
			c.Match.Finish()
			return nav.Reset(route)
		}},
		{Label: w.Say(text.SaveAndMenu), Shortcut: keymap.Back, Choose: nav.Reset(nav.Welcome{}).Do},
	}
}

// Update passes input to the menu, and keeps the confetti falling.
func (c *card) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	_, ticked := msg.(clock.TickMsg)
	c.takesInput = c.takesInput || ticked
	if c.takesInput || keymap.Pressed(msg).Is(keymap.Enter) {
		if action := c.menu.Update(msg, c.items()); !action.Stays() {
			return action, nil
		}
	}
	return nav.Stay, c.Stage.Animate(false)
}

// View draws the card as a dialog over the board.
func (c *card) View() widget.Page {
	w, g, items := c.window, c.Game(), c.items()
	page := widget.Page{Hints: w.MenuHints(w.Hint(text.HintMenu, keymap.Back))}
	if c.Stage.Fits() {
		page = c.Stage.Page(stage.Extras{Hints: page.Hints})
		page.Status = "" // A narrow window needs the line for the hints.
	}
	took := w.Dotted(text.ClockTime(g.RoundTime()), w.Say(text.MovesMade, c.Match.Stars.Last().Moves))
	lines := slices.Concat(c.title(), []string{w.Muted.Render(took)}, ratingLines(w, c.Match, widget.StandardHeight))
	page.Dialog = w.Dialog(append(lines, "", c.menu.View(w, items, min(widget.DialogWidth-2, w.DialogColumns()), len(items)))...)
	return page
}

// title returns the heading, in large letters if the window and the language allow that.
func (c *card) title() []string {
	const rows = 3
	w := c.window
	if large, ok := w.LargeText(w.Say(text.Cleared), w.DialogColumns(), rows, w.SnakeShades()); ok && w.Height >= widget.StandardHeight {
		return large.Lines
	}
	return []string{w.Strong.Render(w.Say(text.LevelCleared))}
}

// ratingLines shows the stars of the level that was cleared last, and what is needed for the next star.
// The stars are large in a window of at least largeFrom rows.
func ratingLines(w *widget.Window, m *played.Match, largeFrom int) []string {
	rating := m.Stars.Last()
	earned := stars.Best{Stars: rating.Stars(), Crowned: rating.Crowned()}
	lines := []string{w.Prize.Render(describe.Stars(w, earned, "  ")), describe.NextStar(w, earned)}
	if rating.LivesLost == 0 && rating.Moves > rating.Limit() {
		lines = append(lines, w.Say(text.WayLimit, rating.Moves-rating.Limit()))
	}
	if w.Height >= largeFrom && w.HasBlocks && w.Colored {
		return slices.Concat(largeStars(w, earned), lines[1:])
	}
	return lines
}

var (
	largeStar  = []string{"   ▄   ", "▄▄███▄▄", " ▀███▀ ", " █▀ ▀█ "}
	largeCrown = []string{"█▄ ▄█▄ ▄█", "▀███████▀"}
)

// largeStars draws the stars as pictures. A missing star differs only in colour, so the caller has to follow them
// with a line of text.
func largeStars(w *widget.Window, earned stars.Best) (lines []string) {
	gold, grey := w.In(theme.Gold), w.In(theme.WallShade)
	if earned.Crowned {
		lines = []string{gold.Render(largeCrown[0]), gold.Render(largeCrown[1])}
	}
	for _, row := range largeStar {
		star := " " + row + " "
		lines = append(lines, gold.Render(strings.Repeat(star, earned.Stars))+grey.Render(strings.Repeat(star, stars.Most-earned.Stars)))
	}
	return append(lines, "")
}

// lessonOf returns the sentence that explains what is new in a campaign's level, or "" if there is none or the level
// has begun.
func lessonOf(w *widget.Window, g *game.Game) string {
	twists := g.Twists().List()
	switch topic, inPack := text.TwistsPack[g.Level().Name]; {
	case g.Mode() != game.Campaign || g.RoundTime() > 0:
		return ""
	case g.Level().Lesson != "" || !g.Level().NeedsFormat2():
		// The level has its own lesson, or has no twists, warps or extra starts that could need one.
		return w.Sanitize(g.Level().Lesson)
	case inPack:
		return w.Say(topic.About)
	case len(twists) == 1:
		return w.Say(text.Twists[twists[0]].About)
	}
	return ""
}

// closeLesson closes the lesson at any key, and reports whether it has. The caller then drops that key, so that it
// does not also start a level that the player has not yet seen.
func (p *play) closeLesson(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyMsg, keymap.LetterMsg:
		shown := p.lesson != ""
		p.lesson = ""
		return shown
	}
	return false
}

// lessonPage draws the lesson as a dialog over the board.
func (p *play) lessonPage() widget.Page {
	w, g := p.window, p.Game()
	_, goal := g.Goal()
	hints := []key.Binding{w.Hint(text.HintGoOn, keymap.Enter), w.Hint(text.HintLeave, keymap.Leave)}
	page := p.stage.Page(stage.Extras{Keys: p.scene.Keys, Hints: hints})
	page.Dialog = w.Dialog(w.Strong.Render(describe.Level(w, g.Level().Name)), "", p.lesson, "", w.Accent.Render(w.Say(text.GoalIs, goal)))
	return page
}
