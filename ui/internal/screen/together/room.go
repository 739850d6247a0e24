package together

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
)

// roomScreen shows who is ready, and then the match.
type roomScreen struct {
	window   *widget.Window
	clock    *clock.Clock
	store    *data.Client
	settings *data.Settings
	sound    func(sound.Cue) tea.Cmd
	visitor  *room.Visitor
	rules    room.Options

	err      error // It says why the room could not be joined.
	status   room.Status
	match    *follower // It is nil between matches.
	question nav.Question
}

// NewRoom returns the screen that joins the room with the rules' name, or opens it.
func NewRoom(window *widget.Window, c *clock.Clock, client *data.Client, settings *data.Settings, speaker func(sound.Cue) tea.Cmd, visitor *room.Visitor, rules room.Options) nav.Screen {
	return &roomScreen{window: window, clock: c, store: client, settings: settings, sound: speaker, visitor: visitor, rules: rules}
}

func (s *roomScreen) Init() tea.Cmd {
	s.visitor.Become(room.Person{Name: s.store.PlayerName(), Store: s.store.Store})
	if s.rules.Name == "" {
		s.rules.Name = s.freeName()
	}
	s.err = s.visitor.Join(s.rules)
	if s.err != nil {
		return nil
	}
	return s.follow()
}

func (s *roomScreen) freeName() string {
	name, rooms := s.store.PlayerName(), s.visitor.Overview().Rooms
	for n := 2; slices.ContainsFunc(rooms, func(r room.Listed) bool { return strings.EqualFold(r.Name, name) }); n++ {
		name = fmt.Sprint(n, " ", s.store.PlayerName())
	}
	return name
}

// follow brings the screen up to the room.
func (s *roomScreen) follow() tea.Cmd {
	s.status = s.visitor.Status()
	progress := s.status.Match
	if progress == nil {
		s.match = nil
		s.question.Close()
		return nil
	}
	if s.match == nil || s.match.progress.ID != progress.ID {
		s.match = newFollower(s.window, s.clock, &s.settings.Settings, progress)
	}
	if cue, heard := s.match.catchUp(progress); heard {
		return s.sound(cue)
	}
	return nil
}

func (s *roomScreen) leave() nav.Action {
	s.visitor.Leave()
	return nav.Pop
}

func (s *roomScreen) Update(msg tea.Msg) (action nav.Action, cmd tea.Cmd) {
	if errors.Is(s.err, room.ErrTooManyRooms) {
		return nav.Replace(nav.Notice{Title: text.CannotPlay, Lead: s.window.Say(text.TooManyRooms)}), nil
	} else if s.err != nil {
		return nav.Replace(nav.Notice{Title: text.CannotPlay, Details: s.err.Error()}), nil
	}
	_, changed := msg.(ChangedMsg)
	switch pressed := keymap.Pressed(msg); {
	case changed:
		cmd = s.follow()
	case s.question.IsOpen():
		action = s.question.Update(msg)
	case s.match != nil && s.match.seat() >= 0:
		s.play(msg)
	case pressed.Is(keymap.Back):
		action = s.leave()
	case pressed.Is(keymap.Enter) && s.match == nil:
		s.visitor.ToggleReady()
	}
	if s.match == nil {
		return action, cmd
	}
	return action, tea.Batch(cmd, s.match.animate())
}

// play takes the input of somebody who has a snake.
func (s *roomScreen) play(msg tea.Msg) {
	if keymap.Pressed(msg).Is(keymap.Escape) {
		s.question.Confirm(s.window, s.window.Say(text.AskLeaveMatch), s.leave)
	} else if turn := s.match.steer(msg); turn != game.Straight {
		s.visitor.Steer(turn)
	}
}

func (s *roomScreen) View() widget.Page {
	w := s.window
	leave := w.Hint(text.HintLeaveRoom, keymap.Escape)
	if s.match != nil {
		return s.question.Over(w, s.match.page(leave))
	}
	if s.err != nil {
		return widget.Page{}
	}
	width, hints := min(w.Width, pageWidth), []key.Binding{w.Hint(text.HintReady, keymap.Enter), leave}
	lines := slices.Concat(
		[]string{w.Heading(w.Say(text.RoomTitle, w.PlayerName(s.status.Name)), width)},
		widget.Paragraph(w.Muted, describeRules(w, s.status.Options), width),
		[]string{""}, s.members(width), []string{"", layout.Focus(w.Accent.Render(w.Say(s.advice())))})
	if last := s.lastMatch(width); len(lines)+len(last) <= w.Rows(hints) {
		lines = append(lines, last...)
	}
	return widget.Page{Body: layout.Measure(strings.Join(lines, "\n")), Hints: hints}
}

func (s *roomScreen) chairs() int { return len(s.status.Next.SeatsOf(match.Guest)) }

func (s *roomScreen) advice() text.Message {
	switch {
	case s.status.Own >= s.chairs():
		return text.SeatNextTime
	case s.status.Members[s.status.Own].Ready:
		return text.WaitForOthers
	}
	return text.PressReady
}

// members lists the seats of the next match, and then those who watch.
func (s *roomScreen) members(width int) (lines []string) {
	w, next := s.window, s.status.Next
	name := func(member int) string {
		name := w.PlayerName(s.status.Members[member].Name)
		if member == s.status.Own {
			return w.Strong.Render(w.Say(text.YouAre, name))
		}
		return name
	}
	for i, seat := range next.Seats[:next.Count] {
		who, state := describe.Seat(w, next, i), w.Muted.Render(w.Say(text.Drivers[seat.Driver].Name))
		if i < s.chairs() {
			who, state = name(i), w.Muted.Render(w.Say(text.NotReady))
		}
		if i < s.chairs() && s.status.Members[i].Ready {
			state = w.Accent.Render(w.Say(text.IsReady))
		}
		lines = append(lines, w.Spread(board.Swatch(w.Look, theme.Skin(seat.Skin))+" "+who, state, width))
	}
	for i := s.chairs(); i < len(s.status.Members); i++ {
		lines = append(lines, w.Spread(name(i), w.Muted.Render(w.Say(text.Watches)), width))
	}
	return lines
}

func (s *roomScreen) lastMatch(width int) (lines []string) {
	w := s.window
	for i, seat := range s.status.Last {
		if i == 0 {
			lines = []string{"", w.Subheading(w.Say(text.LastMatch), width)}
		}
		name := cmp.Or(w.PlayerName(seat.Label), w.Say(text.Computer))
		rounds := w.Prize.Render(fmt.Sprint(seat.Rounds, w.Signs.Star))
		lines = append(lines, w.Spread(name, fmt.Sprintf("%s %5d", rounds, seat.Score), width))
	}
	return lines
}

func describeRules(w *widget.Window, rules room.Options) string {
	config := rules.Config
	return w.Dotted(describe.Planned(w, config), w.Say(text.SpeedIs, config.Speed), w.Say(text.RoundsToTake, config.RoundsNeeded()))
}
