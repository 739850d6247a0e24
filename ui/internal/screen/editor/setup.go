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

const widthRow = 2

// setupPage is the page of the level's settings. Beside them, the autopilot plays the level.
type setupPage struct {
	*editor
	list  picker.List
	marks int // The level had this many warps and starts when the page was opened.
}

func (e *editor) openSetup(row int) nav.Action {
	s := &setupPage{editor: e, list: e.list, marks: marksOf(e.shown)}
	s.list.Cursor, e.setup = row, s
	return nav.Run(s.list.Start(s.entries()))
}

func (e *editor) set(settings draft.Settings) {
	e.draft.Set(settings)
	e.refresh()
}

func marksOf(l game.Level) int { return len(l.Warps) + len(l.Starts) }

func (s *setupPage) cutsMarks() bool { return marksOf(s.shown) < s.marks }

func (s *setupPage) update(msg tea.Msg) nav.Action {
	action, cmd := s.list.Update(msg, s.entries)
	if action.Stays() {
		return nav.Run(cmd)
	}
	s.setup = nil
	s.list.Clock.Stop()
	if s.cutsMarks() {
		s.tell(bad, text.MarksCutOff)
	}
	return nav.Stay
}

func (s *setupPage) page() widget.Page {
	w := s.window
	hints := w.MenuHints(w.Hint(text.HintChange, keymap.Left, keymap.Right), w.Hint(text.HintSetupDone, keymap.Escape))
	return s.list.Page(w.Say(text.SetupTitle), "", s.entries(), hints)
}

func (s *setupPage) entries() []picker.Entry {
	const edgeChoices = int(game.Wrap) + 1
	w, now := s.window, s.draft.Settings()
	orElse := func(value int, none text.Message) string {
		if value == 0 {
			return w.Say(none)
		}
		return strconv.Itoa(value)
	}
	adjusted := func(topic text.Topic, value string, choose func() nav.Action, change func(step int)) picker.Entry {
		return picker.Entry{Item: nav.Item{Label: w.Say(topic.Name), Value: value, Detail: w.Say(topic.About), Choose: choose, Adjust: func(step int) {
			change(step)
			s.set(now)
		}}}
	}
	edges := w.Say(text.PlayersOwn)
	if now.Edges != 0 {
		edges = describe.Choice(w, now.Edges.String())
	}
	entries := []picker.Entry{
		s.nameRow(text.LevelName, &now, &now.Name), s.nameRow(text.LevelAuthor, &now, &now.Author),
		adjusted(text.LevelWidth, strconv.Itoa(now.Size.Width), nav.Staying(s.askSize), func(step int) { now.Size.Width += step }),
		adjusted(text.LevelHeight, strconv.Itoa(now.Size.Height), nav.Staying(s.askSize), func(step int) { now.Size.Height += step }),
		adjusted(text.LevelGoal, orElse(now.Goal, text.NoGoal), nav.Staying(s.askGoal), func(step int) { now.Goal += step }),
		adjusted(text.LevelSpeed, orElse(now.Speed, text.PlayersOwn), nil, func(step int) { now.Speed = (now.Speed + step + game.MaxSpeed + 1) % (game.MaxSpeed + 1) }),
		adjusted(text.LevelEdges, edges, nil, func(step int) { now.Edges = game.Edges((int(now.Edges) + step + edgeChoices) % edgeChoices) }),
	}
	entries = append(entries, s.nameRow(text.LevelLesson, &now, &now.Lesson))
	entries[widthRow].Gap, entries[widthRow+2].Gap = true, true
	entries = append(entries, picker.TwistRows(w, now.Twists, 0, func(twists game.Twists) {
		now.Twists = twists
		s.set(now)
	})...)
	if s.cutsMarks() {
		for _, row := range []int{widthRow, widthRow + 1} {
			entries[row].Detail, entries[row].Warns = w.Say(text.MarksCutOff), true
		}
	}
	config := s.resolve(s.gameRequest())
	for i := range entries {
		entries[i].Demo = &config
	}
	return entries
}

// nameRow returns the row of a text that is one of the settings' fields.
func (s *setupPage) nameRow(topic text.Topic, settings *draft.Settings, field *string) picker.Entry {
	w := s.window
	item := nav.Item{Label: w.Say(topic.Name), Value: w.Quote(*field), Detail: w.Say(topic.About), Choose: nav.Staying(func() {
		s.list.Question.Ask(widget.NewPrompt(w.Say(topic.Name), *field, level.MaxNameLength), func(typed string) (nav.Action, bool) {
			*field = levelfiles.CleanName(typed)
			s.set(*settings)
			return nav.Stay, true
		})
	})}
	if *field != "" {
		item.Detail = w.Dotted(item.Value, item.Detail) // A long one has no room in its row.
	}
	return picker.Entry{Item: item}
}

func (s *setupPage) askSize() {
	w, settings := s.window, s.draft.Settings()
	prompt := widget.NewSizePrompt(w, settings.Size, game.Size{Width: 1, Height: 1}, game.Size{Width: game.MaxSide, Height: game.MaxSide})
	s.list.Question.Ask(prompt, func(typed string) (nav.Action, bool) {
		size := &settings.Size
		if size.UnmarshalText([]byte(typed)) != nil || min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > game.MaxSide {
			return nav.Stay, false
		}
		s.set(settings)
		return nav.Stay, true
	})
}

func (s *setupPage) askGoal() {
	w, settings := s.window, s.draft.Settings()
	prompt := widget.NewPrompt(w.Say(text.LevelGoal.Name), strconv.Itoa(settings.Goal), plaintext.NameWidth)
	prompt.Note = w.Say(text.NumberRange, 0, draft.MaxGoal)
	s.list.Question.Ask(prompt, func(typed string) (nav.Action, bool) {
		goal, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || goal < 0 || goal > draft.MaxGoal {
			return nav.Stay, false
		}
		settings.Goal = goal
		s.set(settings)
		return nav.Stay, true
	})
}
