package together

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/presence"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/stage"
)

// The keys of a room, besides Enter and Esc. By default none of them steers, so a late turn does nothing here.
var (
	keySitOut = keymap.Bind("x")
	keyRules  = keymap.Bind("r")
)

// Speaker makes the commands for a room's sounds.
type Speaker struct {
	Play func(sound.Cue) tea.Cmd // Play returns nil while sound is off.
	Bell tea.Cmd                 // Bell alerts a player who has been waiting alone, whether or not sound is on.
}

// Entrance says which room to enter.
type Entrance struct {
	// Options names the room, and opens it if need be.
	Options room.Options

	// IsQuick takes any free seat before opening a room, and gets ready at once.
	IsQuick bool
}

// roomScreen shows who plays next (room_view.go), and then the match.
type roomScreen struct {
	window   *widget.Window
	clock    *clock.Clock
	settings *prefs.Settings
	speaker  Speaker
	visitor  *room.Visitor
	entrance Entrance

	hasJoined bool
	joinErr   error

	status     room.Status
	company    presence.Company // company is read only while the player waits alone.
	match      *follower        // match is nil between matches.
	isTooSmall bool
	question   nav.Question
}

// NewRoom returns the screen that joins a room, or opens it.
func NewRoom(window *widget.Window, c *clock.Clock, settings *prefs.Settings, speaker Speaker, visitor *room.Visitor, entrance Entrance) nav.Screen {
	return &roomScreen{window: window, clock: c, settings: settings, speaker: speaker, visitor: visitor, entrance: entrance}
}

// Init joins the room the first time. It runs again when the screen of the rules closes.
func (s *roomScreen) Init() tea.Cmd {
	if !s.hasJoined {
		s.joinErr = s.join()
		s.hasJoined = s.joinErr == nil
	}
	if s.joinErr != nil {
		return nil
	}
	return s.follow()
}

func (s *roomScreen) join() error {
	join := s.visitor.Join
	if s.entrance.IsQuick {
		join = s.visitor.JoinAny
	}
	if err := join(s.entrance.Options); err != nil {
		return err
	}
	s.status = s.visitor.Status()
	s.checkWindow()
	if s.entrance.IsQuick {
		s.visitor.SetReady(true)
	}
	return nil
}

// IsLive implements [nav.Live]. A silent link has to be noticed at once while the player has a snake, or is about to get one.
func (s *roomScreen) IsLive() bool { return s.isPlaying() || s.status.SecondsLeft > 0 }

func (s *roomScreen) isPlaying() bool { return s.match != nil && s.match.seat() >= 0 }

// board returns the board of the match that the player is in, or else that of the next.
func (s *roomScreen) board() stage.Board {
	if m := s.status.Match; m != nil && len(m.Lineup.Humans()) > 0 {
		return stage.BoardOf(m.Config)
	}
	return stage.BoardOf(s.status.Config)
}

// checkWindow tells the room if the window has become too small for the board, or large enough.
func (s *roomScreen) checkWindow() {
	_, fits := s.board().Form(s.window)
	if isTooSmall := !fits; isTooSmall != s.isTooSmall {
		s.isTooSmall = isTooSmall
		s.visitor.SetTooSmall(s.isTooSmall)
		s.status = s.visitor.Status()
	}
}

// follow brings the screen up to date with the room, and returns the sound that goes with the change.
func (s *roomScreen) follow() tea.Cmd {
	bellsHeard, wasAlone := s.status.Bells, s.isAlone()
	s.status = s.visitor.Status()
	s.checkWindow()
	s.company = presence.Company{}
	if s.isAlone() {
		s.company = presence.Read(s.visitor)
	}

	var bell, cue tea.Cmd
	if wasAlone && s.status.Bells > bellsHeard {
		bell = s.speaker.Bell
	}
	if progress := s.status.Match; progress == nil {
		s.match = nil
		s.question.Close()
	} else {
		if !s.match.follows(progress) {
			s.match = newFollower(s.window, s.clock, s.settings, progress)
		}
		if played, isHeard := s.match.catchUp(progress); isHeard {
			cue = s.speaker.Play(played)
		}
	}
	return tea.Batch(bell, cue)
}

func (s *roomScreen) isAlone() bool { return len(s.status.Members) == 1 && s.status.Match == nil }

func (s *roomScreen) Update(msg tea.Msg) (action nav.Action, cmd tea.Cmd) {
	if s.joinErr != nil {
		return nav.Replace(s.refusal()), nil
	}
	switch msg.(type) {
	case presence.ChangedMsg, tea.WindowSizeMsg:
		cmd = s.follow()
	case clock.FrameMsg: // A frame only needs the animation, below.
	default:
		if !s.isPlaying() {
			cmd = s.follow() // A key may arrive before the message that the player's match has started.
		}
		action = s.handleInput(msg)
	}
	if s.match == nil {
		return action, cmd
	}
	return action, tea.Batch(cmd, s.match.animate())
}

// refusal returns the notice that says why the room could not be opened.
func (s *roomScreen) refusal() nav.Notice {
	if errors.Is(s.joinErr, room.ErrTooManyRooms) {
		return nav.Notice{Title: text.CannotPlay, Lead: s.window.Say(text.TooManyRooms)}
	}
	return nav.Notice{Title: text.CannotPlay, Details: s.joinErr.Error()}
}

func (s *roomScreen) handleInput(msg tea.Msg) nav.Action {
	switch pressed := keymap.Pressed(msg); {
	case s.question.IsOpen():
		return s.question.Update(msg)
	case s.isPlaying():
		s.play(msg)
	case pressed.Is(keymap.Back):
		return s.leave()
	case pressed.Is(keymap.Enter, keySitOut):
		s.visitor.SetReady(pressed.Is(keymap.Enter))
		return nav.Run(s.follow())
	case pressed.Is(keyRules) && s.canChangeRules():
		s.visitor.SetReady(false) // No match may start while the player is editing the rules.
		return nav.Push(nav.RoomRules)
	}
	return nav.Stay
}

// canChangeRules reports whether no match is running, and this player is the room's opener, who sets its rules.
func (s *roomScreen) canChangeRules() bool { return s.match == nil && s.status.Own().IsOpener }

// play handles the input of a player who has a snake in the match.
func (s *roomScreen) play(msg tea.Msg) {
	pressed := keymap.Pressed(msg)
	if pressed.Is(keymap.Escape) {
		s.question.Confirm(s.window, s.window.Say(text.AskLeaveMatch), s.leave)
	}
	// A key that does not steer is sent too, as Straight, because it shows the room that the player is still there.
	if turn := s.match.steer(msg); turn != game.Straight || pressed != (keymap.Press{}) {
		s.visitor.Steer(turn)
	}
}

func (s *roomScreen) leave() nav.Action {
	s.visitor.Leave()
	return nav.Pop
}
