package together

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/standings"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/presence"
	"snake/ui/internal/view/arenaview"
)

// bigScreen shows the server's games on a projector, for an audience. This file chooses what to show, and
// bigscreen_view.go draws it.
type bigScreen struct {
	window   *widget.Window
	clock    *clock.Clock
	store    *data.Client
	settings *prefs.Settings
	visitor  *room.Visitor
	address  Address
	wanted   string // wanted is the name of the room to follow, or "" for whichever is liveliest.

	overview  room.Overview
	standings []standings.Row
	status    room.Status   // status is that of the room which is shown, or zero if none is.
	match     *follower     // match is nil unless that room is playing.
	arena     *arenaPicture // arena is nil unless the arena is shown in place of a room.

	// boardWindow is the part of the window that the board may fill.
	boardWindow  widget.Window
	arenaPainter *arenaview.Painter
	sidebar      sidebar
	command      commandBanner
}

// NewBigScreen returns the big screen. It follows the room with a name, the arena for "arena", or for "" whatever is liveliest.
func NewBigScreen(window *widget.Window, c *clock.Clock, client *data.Client, settings *prefs.Settings, visitor *room.Visitor, address Address, roomName string) nav.Screen {
	return &bigScreen{
		window: window, clock: c, store: client, settings: settings, visitor: visitor, address: address,
		wanted: roomName, arenaPainter: arenaview.New(window),
	}
}

// RunsUnattended implements [nav.Unattended].
func (s *bigScreen) RunsUnattended() {}

func (s *bigScreen) Init() tea.Cmd {
	s.follow()
	return refresh(s.store, s.visitor)
}

func (s *bigScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg.(type) {
	case presence.ChangedMsg, tea.WindowSizeMsg:
		s.follow()
	}
	if keymap.Pressed(msg).Is(keymap.Back) {
		s.visitor.StopSpectatingArena()
		return nav.Pop, nil
	}
	if s.match == nil {
		return nav.Stay, nil
	}
	return nav.Stay, s.match.animate()
}

// follow reads the lobby again, and chooses what to show.
func (s *bigScreen) follow() {
	s.overview, s.standings = s.visitor.Overview(), s.visitor.Standings()
	area := s.areas().main
	s.boardWindow = widget.Window{Look: s.window.Look, Language: s.window.Language, Width: area.Width, Height: area.Height + 1}

	name, isRoom := s.chooseRoom()
	if !isRoom {
		s.status, s.match, s.arena = room.Status{}, nil, s.drawArena(area)
		return
	}
	s.visitor.StopSpectatingArena()
	s.status, _ = s.visitor.Spectate(name) // If no room has that name, the status is zero.
	s.arena = nil

	progress := s.status.Match
	if progress == nil {
		s.match = nil
		return
	}
	if !s.match.follows(progress) {
		s.match = newFollower(&s.boardWindow, s.clock, s.settings, progress)
		s.match.stage.BoardOnly = true
		s.match.stage.MaxGlideFrames = 0 // One big screen can afford every frame.
	}
	s.match.catchUp(progress)
}

// chooseRoom returns the name of the room to show, or false for the arena. Unless s.wanted names one, it stays with a
// match to its end, and then goes to where the most people play.
func (s *bigScreen) chooseRoom() (name string, isRoom bool) {
	if s.wanted != "" {
		return s.wanted, !strings.EqualFold(s.wanted, arenaName)
	}
	if s.match != nil {
		if now, _ := s.visitor.Spectate(s.status.Name); now.Match != nil && s.match.follows(now.Match) {
			return s.status.Name, true
		}
	}

	var liveliest room.Summary
	for _, r := range s.overview.Rooms {
		if isLivelier(r, liveliest) {
			liveliest = r
		}
	}
	return liveliest.Name, liveliest.People > 0 && liveliest.People >= s.visitor.Arena().People()
}

// isLivelier reports whether r is more worth showing than the other room. It prefers a match to a countdown, and then
// more people to fewer. A room with neither is never livelier.
func isLivelier(r, than room.Summary) bool {
	isActive := r.IsPlaying || r.IsStarting
	if !isActive || r.People == 0 {
		return false
	}
	if r.IsPlaying != than.IsPlaying {
		return r.IsPlaying
	}
	return r.People > than.People
}
