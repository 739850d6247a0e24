package editor

import (
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/game/plaintext"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// These are indexes into the entries of the setup page.
const (
	widthRow  = 2
	heightRow = 3
	goalRow   = 4
)

// setupPage is the page of the level's settings. Beside them, the autopilot plays the level.
type setupPage struct {
	*editor
	list picker.List
	// warpsAndStarts is how many warps (portals) and extra start positions the level had when the page was opened.
	warpsAndStarts int
}

// openSetup opens the page with the cursor on a row.
func (e *editor) openSetup(row int) nav.Action {
	s := &setupPage{editor: e, list: e.list, warpsAndStarts: countWarpsAndStarts(e.shown)}
	s.list.Cursor = row
	e.setup = s
	return nav.Run(s.list.Start(s.entries()))
}

// change changes some of the level's settings.
func (s *setupPage) change(edit func(*draft.Settings)) {
	settings := s.draft.Settings()
	edit(&settings)
	s.draft.Set(settings)
	s.refresh()
}

func countWarpsAndStarts(l game.Level) int { return len(l.Warps) + len(l.Starts) }

// cutsSomethingOff reports whether the board has shrunk so far that it has lost a warp or a start.
func (s *setupPage) cutsSomethingOff() bool { return countWarpsAndStarts(s.shown) < s.warpsAndStarts }

// update hands input to the list. Esc closes only this page, and not the editor.
func (s *setupPage) update(msg tea.Msg) nav.Action {
	action, cmd := s.list.Update(msg, s.entries)
	if action.Stays() {
		return nav.Run(cmd)
	}
	s.setup = nil
	s.list.Clock.Stop()
	if s.cutsSomethingOff() {
		s.showNotice(bad, text.MarksCutOff)
	}
	return nav.Stay
}

func (s *setupPage) page() widget.Page {
	w := s.window
	hints := w.MenuHints(w.Hint(text.HintChange, keymap.Left, keymap.Right), w.Hint(text.HintSetupDone, keymap.Escape))
	return s.list.Page(w.Say(text.SetupTitle), "", s.entries(), hints)
}

func (s *setupPage) entries() []picker.Entry {
	w, current := s.window, s.draft.Settings()
	edges := w.Say(text.PlayersOwn)
	if current.Edges != 0 {
		edges = describe.Choice(w, current.Edges.String())
	}
	askSize, askGoal := nav.Staying(s.askSize), nav.Staying(s.askGoal)
	entries := []picker.Entry{
		s.textRow(text.LevelName, current.Name, func(to *draft.Settings, name string) { to.Name = name }),
		s.textRow(text.LevelAuthor, current.Author, func(to *draft.Settings, author string) { to.Author = author }),
		s.valueRow(text.LevelWidth, strconv.Itoa(current.Size.Width), askSize, func(to *draft.Settings, step int) { to.Size.Width += step }),
		s.valueRow(text.LevelHeight, strconv.Itoa(current.Size.Height), askSize, func(to *draft.Settings, step int) { to.Size.Height += step }),
		s.valueRow(text.LevelGoal, s.numberOr(current.Goal, text.NoGoal), askGoal, func(to *draft.Settings, step int) { to.Goal += step }),
		s.valueRow(text.LevelSpeed, s.numberOr(current.Speed, text.PlayersOwn), nil, stepSpeed),
		s.valueRow(text.LevelEdges, edges, nil, stepEdges),
		s.textRow(text.LevelLesson, current.Lesson, func(to *draft.Settings, lesson string) { to.Lesson = lesson }),
	}
	entries[widthRow].Gap, entries[goalRow].Gap = true, true
	entries = append(entries, picker.TwistRows(w, current.Twists, 0, func(twists game.Twists) {
		s.change(func(to *draft.Settings) { to.Twists = twists })
	})...)
	if s.cutsSomethingOff() {
		for _, row := range []int{widthRow, heightRow} {
			entries[row].Detail, entries[row].Warns = w.Say(text.MarksCutOff), true
		}
	}
	demo := s.resolve(s.gameRequest())
	for i := range entries {
		entries[i].Demo = &demo
	}
	return entries
}

// stepSpeed cycles through the speeds and 0, which leaves the choice to the player.
func stepSpeed(settings *draft.Settings, step int) {
	const choices = game.MaxSpeed + 1
	settings.Speed = (settings.Speed + step + choices) % choices
}

// stepEdges cycles through solid, wrap and 0, which leaves the choice to the player.
func stepEdges(settings *draft.Settings, step int) {
	const choices = int(game.Wrap) + 1
	settings.Edges = game.Edges((int(settings.Edges) + step + choices) % choices)
}

// numberOr formats a number, or returns the message zero if the number is 0.
func (s *setupPage) numberOr(number int, zero text.Message) string {
	if number == 0 {
		return s.window.Say(zero)
	}
	return strconv.Itoa(number)
}

// valueRow returns the row of a setting that left and right change. choose is called for Enter, and may be nil.
func (s *setupPage) valueRow(topic text.Topic, value string, choose func() nav.Action, adjust func(*draft.Settings, int)) picker.Entry {
	item := nav.Row(s.window, topic, choose)
	item.Value = value
	item.Adjust = func(step int) { s.change(func(settings *draft.Settings) { adjust(settings, step) }) }
	return picker.Entry{Item: item}
}

// textRow returns the row of a setting that is typed.
func (s *setupPage) textRow(topic text.Topic, value string, set func(*draft.Settings, string)) picker.Entry {
	w := s.window
	accept := func(typed string) (nav.Action, bool) {
		s.change(func(settings *draft.Settings) { set(settings, levelfiles.CleanName(typed)) })
		return nav.Stay, true
	}
	item := nav.Row(w, topic, func() nav.Action {
		return s.list.Question.Ask(widget.NewPrompt(w.Say(topic.Name), value, level.MaxNameLength), accept)
	})
	item.Value = w.Sanitize(value)
	if value != "" {
		item.Detail = w.Dotted(item.Value, item.Detail) // A long text has no room in its row.
	}
	return picker.Entry{Item: item}
}

func (s *setupPage) askSize() {
	smallest, largest := game.Size{Width: 1, Height: 1}, game.Size{Width: game.MaxSide, Height: game.MaxSide}
	prompt := widget.NewSizePrompt(s.window, s.draft.Settings().Size, smallest, largest)
	s.list.Question.Ask(prompt, func(typed string) (nav.Action, bool) {
		var size game.Size
		err := size.UnmarshalText([]byte(typed))
		if err != nil || min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > game.MaxSide {
			return nav.Stay, false
		}
		s.change(func(settings *draft.Settings) { settings.Size = size })
		return nav.Stay, true
	})
}

func (s *setupPage) askGoal() {
	w := s.window
	prompt := widget.NewPrompt(w.Say(text.LevelGoal.Name), strconv.Itoa(s.draft.Settings().Goal), plaintext.NameWidth)
	prompt.Note = w.Say(text.NumberRange, 0, draft.MaxGoal)
	s.list.Question.Ask(prompt, func(typed string) (nav.Action, bool) {
		goal, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || goal < 0 || goal > draft.MaxGoal {
			return nav.Stay, false
		}
		s.change(func(settings *draft.Settings) { settings.Goal = goal })
		return nav.Stay, true
	})
}
