package setup

import (
	"slices"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
)

// captureOrder is the order in which the keys are asked for, which is that of wasd.
var captureOrder = [...]keymap.Action{keymap.SteerUp, keymap.SteerLeft, keymap.SteerDown, keymap.SteerRight}

// seatScreen sets who steers one snake of a match, and its colour, name and keys.
type seatScreen struct {
	window   *widget.Window
	settings *data.Settings
	list     picker.List
	index    int

	// capture is nil unless the screen is asking for keys.
	capture *capture
}

// capture is the state of the dialog that asks for four steering keys, one after another.
type capture struct {
	keys keymap.Steering
	// done counts the keys that have been given.
	done int
	// refused is the last key that was pressed, if it was already in use.
	refused string
}

// NewSeat returns the screen of one seat.
func NewSeat(list picker.List, settings *data.Settings, index int) nav.Screen {
	return &seatScreen{window: list.Window, settings: settings, list: list, index: index}
}

func (s *seatScreen) Init() tea.Cmd { return s.list.Start(s.entries()) }

func (s *seatScreen) change(edit func(*match.Lineup)) { changeLineup(s.settings, edit) }

// entries returns the rows. Only a human has a name and keys.
func (s *seatScreen) entries() []picker.Entry {
	w, lineup := s.window, s.settings.Lineup
	seat := lineup.Seats[s.index]
	items := []nav.Item{driverRow(w, s.settings, s.index), {
		Label: w.Say(text.SeatColor.Name), Value: strconv.Itoa(int(seat.Skin) + 1), Detail: w.Say(text.SeatColor.About),
		Icon: board.Swatch(w.Look, theme.Skin(seat.Skin)),
		Adjust: func(step int) {
			s.change(func(l *match.Lineup) { l.SetSkin(s.index, match.Skin((int(seat.Skin)+step+theme.Skins)%theme.Skins)) })
		},
	}}
	if seat.Driver == match.Human {
		items = append(items, s.nameRow(), s.keysRow())
	}
	done := nav.Row(w, text.SeatDone, nav.Pop.Do)
	done.Gap = true
	items = append(items, done)

	demo := game.DefaultConfig()
	demo.Mode, demo.Size, demo.Players = game.Versus, picker.SmallBoard, lineup.Count
	return picker.Beside(demo, items...)
}

// nameRow returns the row that asks for the seat's name.
func (s *seatScreen) nameRow() nav.Item {
	w, lineup := s.window, s.settings.Lineup
	rename := func(typed string) (nav.Action, bool) {
		s.change(func(l *match.Lineup) { l.Seats[s.index].Name = plaintext.Name(typed) })
		return nav.Stay, true
	}
	item := nav.Row(w, text.SeatName, func() nav.Action {
		prompt := widget.NewPrompt(w.Say(text.SeatName.Name), lineup.Seats[s.index].Name, plaintext.NameWidth)
		return s.list.Question.Ask(prompt, rename)
	})
	item.Value = describe.Seat(w, lineup, s.index)
	return item
}

// steering returns the seat's keys, and all the keys of the other humans.
func (s *seatScreen) steering() (own keymap.Steering, others []string) {
	all := s.settings.Keys.Steering(s.settings.Lineup)
	for human, seat := range s.settings.Lineup.Humans() {
		if seat == s.index {
			own = all[human]
		} else {
			others = append(others, all[human][:]...)
		}
	}
	return own, others
}

// keysRow returns the row on which left and right pick a usual set of keys, and Enter asks for four keys.
func (s *seatScreen) keysRow() nav.Item {
	w := s.window
	own, _ := s.steering()
	return nav.Item{
		Label: w.Say(text.SeatKeys.Name), Value: describe.Steering(w, own), Detail: w.Say(text.SeatKeys.About),
		Adjust: func(step int) { s.assign(prefs.Neighbour(s.usualChoices(), own, step)) },
		Choose: func() nav.Action {
			s.capture = &capture{}
			return nav.Stay
		},
	}
}

// usualChoices returns the sets of keys that left and right step through: the seat's own, and each usual set that is
// free or can be swapped whole with another human.
func (s *seatScreen) usualChoices() []keymap.Steering {
	own, others := s.steering()
	keys := &s.settings.Keys
	assigned := keys.Steering(s.settings.Lineup)
	isInUse := func(k string) bool { return k != "" && (keys.Shared(k) || slices.Contains(others, k)) }
	choices := slices.DeleteFunc(keys.UsualSteering(), func(set keymap.Steering) bool {
		return !slices.Contains(assigned, set) && slices.ContainsFunc(set[:], isInUse)
	})
	if !slices.Contains(choices, own) {
		choices = append(choices, own)
	}
	return choices
}

func (s *seatScreen) assign(keys keymap.Steering) {
	s.change(func(l *match.Lineup) { s.settings.Keys.Assign(l, s.index, keys) })
}

// Update passes input to the list, or to the dialog that asks for keys.
func (s *seatScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch pressed := keymap.Pressed(msg); {
	case s.capture == nil:
		return s.list.Update(msg, s.entries)
	case pressed.Is(keymap.Escape):
		s.capture = nil
	default:
		s.captureKey(pressed.Bindable())
	}
	return nav.Stay, s.list.Animate(msg, s.entries)
}

// captureKey accepts the next steering key, unless it is in use. After the fourth, it gives them to the seat.
func (s *seatScreen) captureKey(name string) {
	c := s.capture
	switch _, others := s.steering(); {
	case name == "": // The message was not a key that can be bound.
	case s.settings.Keys.Shared(name) || slices.Contains(others, name) || slices.Contains(c.keys[:], name):
		c.refused = name
	default:
		c.keys[captureOrder[c.done]], c.refused = name, ""
		c.done++
		if c.done == len(captureOrder) {
			s.assign(c.keys)
			s.capture = nil
		}
	}
}

func (s *seatScreen) View() widget.Page {
	w, list := s.window, s.list
	list.Skins = skinsOf(s.settings)
	page := list.Page(w.Say(text.SeatTitle, s.index+1), "", s.entries(), w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right)))
	if s.capture != nil {
		page.Dialog, page.Hints = w.Dialog(s.capture.lines(w)...), []key.Binding{w.Hint(text.HintCancel, keymap.Escape)}
	}
	return page
}

// lines returns the text of the dialog.
func (c *capture) lines(w *widget.Window) []string {
	const rowWidth = 16
	lines := []string{w.Strong.Render(w.Say(text.PressNewKey, w.Say(text.Actions[captureOrder[c.done]]))), ""}
	for i, action := range captureOrder {
		row := w.Spread(w.Say(text.Actions[action]), w.KeyLabel(c.keys[action]), rowWidth)
		if i == c.done {
			row = w.Accent.Render(w.Spread(w.Say(text.Actions[action]), "?", rowWidth))
		}
		lines = append(lines, row)
	}
	if c.refused != "" {
		lines = append(lines, "", w.Danger.Render(w.Say(text.KeyInUse, w.KeyLabel(c.refused))))
	}
	return lines
}
