package app

import (
	"cmp"
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/achievements"
	"snake/ui/internal/screen/campaign"
	"snake/ui/internal/screen/daily"
	"snake/ui/internal/screen/editor"
	"snake/ui/internal/screen/help"
	"snake/ui/internal/screen/history"
	"snake/ui/internal/screen/levels"
	"snake/ui/internal/screen/notice"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/screen/players"
	viewer "snake/ui/internal/screen/replay"
	"snake/ui/internal/screen/saved"
	"snake/ui/internal/screen/scores"
	"snake/ui/internal/screen/settings"
	"snake/ui/internal/screen/setup"
	"snake/ui/internal/screen/stats"
	"snake/ui/internal/screen/together"
	"snake/ui/internal/screen/trial"
	"snake/ui/internal/screen/welcome"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/stage"
)

// screenFor builds the screen for a route. It is the only place that knows every screen, and gives each one just what
// it uses.
func (a *Model) screenFor(route nav.Route, client *data.Client) nav.Screen {
	switch route := route.(type) {
	case nav.Welcome:
		return welcome.New(a.list(), client, a.Settings, a.resolve, a.Visitor)
	case nav.Play:
		lineup := route.Request.Players(a.Settings.Settings)
		if len(lineup.Humans()) == 0 {
			return a.watch(client, route.Request)
		}
		origin := played.Origin{Pack: route.Request.CampaignPack(), OwnSpeed: route.Request.FollowsSpeedSetting()}
		return a.newGame(client, a.config(route.Request, a.Seed()), lineup, origin)
	case nav.Race:
		config := route.Ghost.Game().Config()
		config.SeedChosen = true
		return a.newGame(client, config, match.AgainstComputers(config.Snakes()), played.Origin{Ghost: route.Ghost})
	case nav.Continue:
		saved := route.Game
		m := match.New(saved.Recording, a.Settings.Lineup.ForStoredGame(saved.Opponent, len(saved.Recording.Game().Snakes())))
		return a.play(client, saved.ID, m, played.Origin{OwnSpeed: prefs.ContinuesAtOwnSpeed(m, a.Settings.Settings)})
	case nav.Pause:
		return play.NewPause(a.Window, &a.Settings.Keys, route)
	case nav.LevelCard:
		return play.NewCard(a.Window, a.Clock, route)
	case nav.GameOver:
		return play.NewGameOver(a.Window, a.Clock, client, a.sound, a.Files, route)
	case nav.Scores:
		return scores.New(a.Window, client, a.Clock.Now, route)
	case nav.Arena:
		return a.arenaScreen(route, client)
	case nav.ArenaScores:
		return scores.NewArena(a.Window, client, a.Clock.Now)
	case nav.AllTables:
		return scores.NewOverview(a.Window, client, a.Clock.Now)
	case nav.Replay:
		return viewer.New(a.Window, a.Clock, &a.Settings.Settings, client, a.Files, route)
	case nav.Seat:
		return setup.NewSeat(a.list(), a.Settings, route.Index)
	case nav.Players:
		return players.New(a.Window, client, route)
	case nav.Watch:
		return a.watch(client, route.Request)
	case nav.MyLevels:
		return levels.New(a.list(), client, a.Files, a.resolve)
	case nav.Pack:
		return levels.NewPack(a.list(), client, a.Files, a.resolve, route.Folder)
	case nav.Picture:
		return notice.NewPicture(a.Window, a.Clock, client, a.Files, route)
	case nav.Edit:
		return editor.New(a.list(), client, a.Files, a.resolve, string(store.NewGameID()), route)
	case nav.Trial:
		return trial.New(a.Window, a.Clock, route, a.screenFor(nav.Play(route), client), play.InputDelay)
	case nav.Room:
		return a.roomScreen(route)
	case nav.RoomLevels:
		return setup.NewLevelList(a.list(), client, route.Scratch, a.resolverFor(route.Scratch))
	case nav.BigScreen:
		return together.NewBigScreen(a.Window, a.Clock, client, &a.Settings.Settings, a.Visitor, a.address, route.Room)
	case nav.Notice:
		return notice.New(a.Window, route)
	case nav.Copy:
		return notice.NewCopy(a.Window, client, a.Files, a.terminal.Copy, route)
	case nav.Repairs:
		return notice.NewRepairs(a.Window, route)
	case nav.Name:
		return a.screenNamed(route, client)
	}
	panic(fmt.Sprintf("no screen for the route %T", route))
}

// list returns an empty menu with a preview, for a screen to fill.
func (a *Model) list() picker.List {
	return picker.List{Window: a.Window, Clock: a.Clock, Seed: a.Seed}
}

// screenNamed is screenFor for the routes that have no fields.
func (a *Model) screenNamed(name nav.Name, client *data.Client) nav.Screen {
	list := a.list()
	switch name {
	case nav.FirstRun, nav.Help:
		return help.New(a.Window, a.Settings, name == nav.FirstRun)
	case nav.NewGame:
		return setup.New(list, client, a.Settings, a.resolve)
	case nav.NewRoom:
		scratch := a.scratchSettings()
		return setup.NewRoom(list, client, scratch, a.resolverFor(scratch))
	case nav.RoomRules:
		scratch := a.scratchSettings()
		return setup.NewRoomRules(list, client, scratch, a.resolverFor(scratch), a.Visitor)
	case nav.QuickMatch:
		return a.quickMatchScreen()
	case nav.QuitQuestion:
		return together.NewQuitQuestion(a.Window, a.Visitor.Overview().GuestSessions)
	case nav.Together:
		return together.NewLobby(a.Window, client, a.Visitor, a.host)
	case nav.LevelList:
		return setup.NewLevelList(list, client, a.Settings, a.resolve)
	case nav.Campaign:
		return campaign.New(list, client, a.Files, a.Settings.Settings)
	case nav.AddFolder:
		return campaign.NewBrowser(list, client, a.Files)
	case nav.Daily:
		return daily.New(list, client, a.resolve)
	case nav.SavedGames:
		return saved.New(list, client)
	case nav.More:
		return welcome.NewMore(list, a.Files)
	case nav.Statistics:
		return stats.New(a.Window, client)
	case nav.History:
		return history.New(list, client, a.Settings.Lineup)
	case nav.Achievements:
		return achievements.New(a.Window, client)
	case nav.Settings:
		return settings.New(list, client, a.Settings, a.resolve)
	case nav.Keys:
		return settings.NewKeys(a.Window, client, a.Settings)
	}
	panic(fmt.Sprint("no screen for the route ", name))
}

// newGame starts a match and returns its play screen, or a notice that says why it cannot be played.
func (a *Model) newGame(client *data.Client, config game.Config, lineup match.Lineup, origin played.Origin) nav.Screen {
	m, err := a.start(config, lineup)
	if err != nil {
		return notice.New(a.Window, nav.Notice{Title: text.CannotPlay, Details: err.Error()})
	}
	return a.play(client, store.NewGameID(), m, origin)
}

// play returns the play screen for a match, which is saved under id.
func (a *Model) play(client *data.Client, id store.GameID, inner *match.Match, origin played.Origin) nav.Screen {
	m := played.New(id, inner, client.Session, a.Clock.Now)
	m.Origin, m.Link = origin, a.remote
	return play.New(a.Window, a.Clock, client, a.Settings, a.sound, m)
}

// watch starts a match in which the computer steers the humans' snakes too, and returns the screen that shows it.
func (a *Model) watch(client *data.Client, request prefs.GameRequest) nav.Screen {
	m, err := a.start(a.config(request, a.Seed()), request.Players(a.Settings.Settings).WithoutHumans())
	if err != nil {
		return notice.New(a.Window, nav.Notice{Title: text.CannotPlay, Details: err.Error()})
	}
	return viewer.NewWatch(a.Window, a.Clock, &a.Settings.Settings, client, a.Files, request, m)
}

// resolve is the session's [prefs.ConfigResolver]. Its configs have the seed 0 unless the request decides the seed.
func (a *Model) resolve(request prefs.GameRequest) game.Config { return a.config(request, 0) }

// config turns a request into a config, with the current settings, window and time.
func (a *Model) config(request prefs.GameRequest, seed uint64) game.Config {
	return request.Config(a.Settings.Settings, a.startContext(seed))
}

// startContext returns the current time, the board size that fits the window, and the given seed.
func (a *Model) startContext(seed uint64) prefs.StartContext {
	fit := stage.FittingBoard(a.Window.Width, a.Window.Height, a.Settings.MaxSide)
	return prefs.StartContext{Now: a.Clock.Now(), Fit: fit, Seed: seed}
}

// Newest returns the route that continues the newest unfinished game, or an error if there is none.
func Newest(s *store.Store) (nav.Route, error) {
	var games data.SavedGames
	err := s.Read(func(stored store.Snapshot) { games = data.ReadSavedGames(stored) })
	if len(games) == 0 {
		playCommand := "'snake play'"
		if s.IsGuest() {
			playCommand = "'play'"
		}
		return nil, cmp.Or(err, errors.New("there is no unfinished game to continue: start one with "+playCommand))
	}
	newest := games[:1].Decode()[0]
	return nav.Continue{Game: newest}, newest.Err
}

// sound returns the command that plays a cue, or nil while sound is off.
func (a *Model) sound(cue sound.Cue) tea.Cmd {
	if !a.Settings.Sound {
		return nil
	}
	return func() tea.Msg {
		a.terminal.Sound(cue)
		return nil
	}
}
