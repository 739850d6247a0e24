package together_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/rig"
)

const fingerprint = "SHA256:mVPwvezndPv/ARoIadVY98vAC0g+P/5633yTC4d/wXE"

// withRunningLobby runs a test in which the lobby's time passes at each call of later.
func withRunningLobby(t *testing.T, flags []string, test func(r *rig.Rig, later func(time.Duration) *rig.Rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := rig.New(t, flags...)
		r.Lobby.Clock = room.SystemClock{}
		defer r.Lobby.Close()
		defer func() { r.App.Visitor.Depart() }()
		test(r, func(d time.Duration) *rig.Rig {
			time.Sleep(d)
			synctest.Wait()
			return r.LobbyChanged()
		})
	})
}

func TestTheHostInvitesSendsAwayAndStops(t *testing.T) {
	r := rig.New(t).Hosting().Sees("ssh -p 2222 192.168.100.200", "k7mp-x3ha", fingerprint)
	r.Resize(80, 40).Tap("Copy the invitation").Press("esc")
	rig.Equal(t, "invitation", r.Terminal.Clipboard, "ssh -p 2222 192.168.100.200\nInvite code: k7mp-x3ha\nHost key: "+fingerprint)
	r.Tap("Change the code").Lacks("k7mp-x3ha")

	r.Guest("Zoë")
	r.LobbyChanged().Press("end up up up enter").Sees("Send Zoë away?", "► No").Press("y").LobbyChanged().Lacks("Zoë")
	r.Tap("Stop hosting").Sees("► No").Press("y").Sees("Who may connect")
}

func TestSomebodyAloneInTheLobbyIsInAMatchWithAColleagueInOneKey(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		kim := r.HostingAlone().Guest("Kim")
		later(0).Sees("Kim has arrived", "► Play a match", "with Kim").Press("enter").Sees("Room player", "Waiting for the others")
		rig.Equal(r, "error", kim.JoinAny(room.Options{}), nil)
		kim.SetReady(true)
		later(0).Sees("Get ready 3", "Kim")
		rig.Equal(r, "bells", r.Terminal.Bells, 1)
	})
}

func TestTheMenuSaysWhoIsHereAndWhatIsOpen(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		r.Lobby.StartHosting()
		r.Open(nav.Welcome{}).Sees("hosting").Lacks("play a match").Crowd(rig.RoomOptions("lunch"), 0, "Ann", "Bo", "Cy", "Kim")
		r.Sees("Kim has arrived · a seat is free in lunch")
		later(time.Minute).Sees("Kim and 3 others are here · a seat is free in lunch").Press("m").Sees("Room lunch", "ready")
	})
}

func TestNothingCoversARunningGame(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1)
	before := r.View()
	r.Guest("Kim")
	rig.Equal(t, "screen", r.LobbyChanged().View(), before)
}

func TestAHostWithGuestsIsAskedBeforeQuitting(t *testing.T) {
	r := rig.New(t).Hosting().Open(nav.Welcome{}).Press("q").Sees("Guests are connected: 1", "► No").Press("enter").Sees("New game")
	r.Play(game.Classic, 1).Eat(1).Press("p").Tap("Save and leave").Sees("► No")
	rig.Equal(t, "quit after Yes", r.Press("y").HasQuit(), true)
	rig.Equal(t, "quit without guests", rig.New(t).HostingAlone().Open(nav.Welcome{}).Press("q").HasQuit(), true)
}

func TestARoomWithAComputerIsPlayedAndPlayedAgain(t *testing.T) {
	withRunningLobby(t, []string{"rounds", "1"}, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		r.HostingAlone().Press(rig.ToOpenRoom+" enter down right down right p").Sees("Room player", "player (you)", "Viper", "hard").Press("enter")
		later(0).Sees("Get ready 3", "player (↑←↓→)").Press("up space")
		later(rig.CountIn + 3*time.Second).Sees("Viper wins").Lacks("Paused")
		later(3*time.Second).Sees("Last match", "1. Viper", "plays next", "The match starts in").Press("x").Lacks("starts in").Press("enter")
		later(0).Press("esc").Sees("The computer steers", "► No").Press("y").Sees("playing")
	})
}

func TestAWatcherSeesWhenTheyPlay(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		options := rig.RoomOptions("lunch")
		options.Computers = []match.Driver{match.Easy, match.Easy, match.Easy, match.Easy}
		r.HostingAlone().Crowd(options, 4, "Ann", "Bo", "Cy", "Di").Press(rig.ToFirstRoom + " enter")
		later(0).Sees("You play in 2 matches").Press("x").Sees("Press Enter to get a seat")
	})
}

func TestARoomsRulesAreNotThePlayersOwn(t *testing.T) {
	r := rig.New(t).HostingAlone()
	before := r.App.Settings.Settings
	r.Press(rig.ToOpenRoom + " enter down down right down enter down enter").Sees("First Steps").Press("down down down down right end enter p")
	r.Sees("Room player", "First Steps", "speed 6", "first to 4")

	r.Press("r").Sees("Rules of the room", "First Steps").Press("down right down down left p").Sees("First Steps", "speed 6", "first to 3", "Viper")
	rig.Equal(t, "settings", r.App.Settings.Settings, before)
	rig.Equal(t, "settings at the next start", r.Open(nav.Welcome{}).App.Settings.Settings, before)
}

func TestOnlyTheOpenerIsOfferedTheRules(t *testing.T) {
	r := rig.New(t).HostingAlone()
	opener := r.Guest("Zoë")
	rig.Equal(t, "error", opener.Join(rig.RoomOptions("lunch")), nil)
	r.LobbyChanged().Press(rig.ToFirstRoom + " enter r").Sees("Room lunch").Lacks("r rules")
	opener.Depart()
	r.LobbyChanged().Sees("r rules")
}

func TestAWindowThatIsTooSmallIsToldItsSizeBeforeTheMatch(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		options := rig.RoomOptions("big")
		options.Config.Size, options.Config.Twists = game.Size{Width: 40, Height: 30}, game.TwistsOf(game.TwistMines)
		r.HostingAlone().Crowd(options, 1, "Ann").Press(rig.ToFirstRoom + " enter enter")
		later(time.Minute).Sees("needs a window of 42x33", "80x24").Resize(100, 40)
		later(0).Sees("Get ready 3")
	})
}

func TestASilentLinkGivesTheSnakeToTheComputerAndGetsItBack(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		kim := r.OverNetwork().HostingAlone().Guest("Kim")
		r.Press("m")
		rig.Equal(r, "error", kim.JoinAny(room.Options{}), nil)
		kim.SetReady(true)
		later(0)
		rig.Equal(r, "the link is probed often", r.Remote.Live, true)

		r.Remote.GoSilent()
		r.Remote.NoticeSilence()
		rig.Equal(r, "drivers", kim.Status().Match.Lineup.String(), "normal,human")
		r.Remote.ComeBack()
		rig.Equal(r, "drivers", kim.Status().Match.Lineup.String(), "guest,human")
	})
}

func TestHistoryNamesThePeopleInAMatch(t *testing.T) {
	withRunningLobby(t, []string{"rounds", "1"}, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		options := rig.RoomOptions("lunch")
		options.Config.Rounds = 1
		r.HostingAlone().Crowd(options, 0, "Ann").Press(rig.ToFirstRoom+" enter enter").Crowd(options, 2, "Kim", "Lee")
		later(2 * time.Minute).Open(nav.History).Sees("against Kim, Lee")
	})
}

func TestTheLadderShowsTheStandings(t *testing.T) {
	r := rig.New(t).WithStandings("Kim", "Lee").HostingAlone().Sees("1. Kim", "won 3 of 3", "2. Lee")
	r.Elsewhere(func(s *store.Store) { s.RenamePlayer(s.FindOrAddPlayer("Kim"), "Kimberly") }).App.Visitor.Refresh()
	r.LobbyChanged().Sees("1. Kimberly")
}

func TestTheBigScreenFollowsTheLiveliestMatchForAnHour(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		r.OverNetwork().WithStandings("Kim", "Lee").HostingAlone().Open(nav.BigScreen{}).Sees("1 Kim", "ssh -p 2222 192.168.100.200")
		r.Crowd(rig.RoomOptions("small"), 2, "Ann", "Bo").Crowd(rig.RoomOptions("large"), 3, "Cy", "Di", "Ed")
		later(0).Sees("Ann", "Also playing: large") // It stays with the match that it has begun to show.
		r.Open(nav.BigScreen{}).Sees("Cy", "Also playing: small").Lacks("k7mp").Lacks("player")
		r.Open(nav.BigScreen{Room: "Small"}).Sees("Ann").Resize(200, 50).Sees("Ann", "Kim", fingerprint).Lacks("k7mp")

		for range 60 {
			later(time.Minute).MustBeWhole()
		}
		rig.Equal(r, "idle limit lifted", r.Remote.Unattended, true)
		r.Open(nav.BigScreen{Room: "other"}).Sees("The room other is not open yet")
	})
}

func TestWithoutAMatchTheBigScreenShowsTheArena(t *testing.T) {
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		first := r.Hosting().Press(rig.ToBigScreen+" enter").Sees("The arena", "Standings").View()
		rig.Equal(r, "the arena moves", later(time.Second).View() != first, true)

		r.Crowd(rig.RoomOptions("lunch"), 2, "Ann", "Bo").Lacks("The arena").Sees("Next match", "Ann")
		r.Open(nav.BigScreen{Room: "arena"}).Sees("The arena")
	})
}

func TestNamesStayTextOnTheBigScreenAndInThePresenceLine(t *testing.T) {
	const name = "a\x1b[2J%s\a\nb"
	withRunningLobby(t, nil, func(r *rig.Rig, later func(time.Duration) *rig.Rig) {
		r.HostingAlone().Crowd(rig.RoomOptions(name), 2, name, name+"2")
		for _, route := range []nav.Route{nav.Welcome{}, nav.Together, nav.BigScreen{}} {
			for _, width := range []int{80, 200} {
				r.Open(route).Resize(width, width/4+4)
				if shown := later(0).View(); strings.Contains(shown, "\x1b[2J") || strings.Contains(shown, "\a") || !strings.Contains(shown, "%s") {
					r.Errorf("%T shows:\n%q", route, shown)
				}
			}
		}
	})
}
