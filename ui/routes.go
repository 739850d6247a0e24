package ui

import (
	"cmp"
	"fmt"

	"snake/game"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/prefs"
	"snake/ui/internal/screen/achievements"
	"snake/ui/internal/screen/campaign"
	"snake/ui/internal/screen/daily"
	"snake/ui/internal/screen/editor"
	"snake/ui/internal/screen/help"
	"snake/ui/internal/screen/history"
	"snake/ui/internal/screen/levels"
	"snake/ui/internal/screen/notice"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/screen/players"
	viewer "snake/ui/internal/screen/replay"
	"snake/ui/internal/screen/saved"
	"snake/ui/internal/screen/scores"
	"snake/ui/internal/screen/settings"
	"snake/ui/internal/screen/setup"
	"snake/ui/internal/screen/stats"
	"snake/ui/internal/screen/trial"
	"snake/ui/internal/screen/welcome"
	"snake/ui/internal/stage"
	"snake/ui/internal/text"
)

// screenFor is the one place that builds a screen. Each is given what it uses, and no more.
func (a *app) screenFor(route nav.Route, client *data.Client) nav.Screen {
	switch route := route.(type) {
	case nav.Welcome:
		return welcome.New(a.list(), client, &a.settings.Settings, a.shelf, a.plan)
	case nav.Play:
		if route.Plan.Mode == game.Versus && len(a.lineup(route.Plan).Humans()) == 0 {
			return a.watch(route.Plan)
		}
		return a.newGame(client, route.Plan.Config(a.settings.Settings, a.moment(a.seed())), a.lineup(route.Plan), nil)
	case nav.Race:
		return a.newGame(client, match.RaceConfig(route.Ghost), prefs.AgainstComputers(len(route.Ghost.Game().Snakes())), route.Ghost)
	case nav.PlayAgain:
		last := route.Match
		if last.Ghost != nil {
			return a.screenFor(nav.Race{Ghost: last.Ghost}, client)
		}
		return a.newGame(client, prefs.Again(last.Game(), last.Recording.SpeedChange(), a.moment(a.seed())), last.Lineup, nil)
	case nav.Continue:
		lineup := a.settings.Lineup.Continuing(route.Game.Opponent, len(route.Game.Recording.Game().Snakes()))
		return a.play(client, route.Game.ID, route.Game.Recording, lineup, nil)
	case nav.Pause:
		return play.NewPause(a.window, &a.settings.Keys, route)
	case nav.LevelCard:
		return play.NewCard(a.window, a.clock, route)
	case nav.GameOver:
		return play.NewGameOver(a.window, a.clock, client, a.settings, a.terminal.Copy, route)
	case nav.Scores:
		return scores.New(a.window, client, a.clock.Now, route)
	case nav.AllTables:
		return scores.NewOverview(a.window, client, a.clock.Now, route.Tables)
	case nav.Replay:
		return viewer.New(a.window, a.clock, &a.settings.Settings, client, a.exports, route)
	case nav.Seat:
		return setup.NewSeat(a.list(), a.settings, route.Index)
	case nav.Players:
		return players.New(a.window, client, route)
	case nav.Watch:
		return a.watch(route.Plan)
	case nav.MyLevels:
		return levels.New(a.list(), client, a.shelf, a.plan)
	case nav.Edit:
		route.Draft = cmp.Or(route.Draft, "new/"+string(store.NewGameID()))
		return editor.New(a.list(), client, a.shelf, a.plan, a.terminal.Copy, route)
	case nav.Trial:
		return trial.New(a.window, a.clock, route, a.screenFor(nav.Play(route), client), play.InputDelay)
	case nav.Notice:
		return notice.New(a.window, route)
	case nav.Repairs:
		return notice.NewRepairs(a.window, route)
	case nav.Name:
		return a.screenNamed(route, client)
	}
	panic(fmt.Sprintf("no screen for the route %T", route))
}

func (a *app) list() picker.List { return picker.List{Window: a.window, Clock: a.clock, Seed: a.seed} }

func (a *app) screenNamed(name nav.Name, client *data.Client) nav.Screen {
	list := a.list()
	switch name {
	case nav.FirstRun, nav.Help:
		return help.New(a.window, a.settings, name == nav.FirstRun)
	case nav.NewGame:
		return setup.New(list, client, a.settings, a.shelf, a.plan)
	case nav.LevelList:
		return setup.NewLevelList(list, client, a.settings, a.shelf, a.plan)
	case nav.Campaign:
		return campaign.New(list, client, a.shelf, a.settings.Settings)
	case nav.AddFolder:
		return campaign.NewBrowser(list, client, a.shelf)
	case nav.Daily:
		return daily.New(list, client, a.plan, a.terminal.Copy)
	case nav.SavedGames:
		return saved.New(list, client)
	case nav.More:
		return welcome.NewMore(list)
	case nav.Statistics:
		return stats.New(a.window, client)
	case nav.History:
		return history.New(list, client, a.settings.Lineup)
	case nav.Achievements:
		return achievements.New(a.window, client)
	case nav.Settings:
		return settings.New(list, a.settings, a.plan)
	case nav.Keys:
		return settings.NewKeys(a.window, a.settings)
	}
	panic(fmt.Sprint("no screen for the route ", name))
}

func (a *app) newGame(client *data.Client, config game.Config, lineup prefs.Lineup, ghost *replay.Recording) nav.Screen {
	recording, err := replay.Start(config)
	if err != nil {
		return notice.New(a.window, nav.Notice{Title: text.CannotPlay, Details: err.Error()})
	}
	return a.play(client, store.NewGameID(), recording, lineup, ghost)
}

func (a *app) play(client *data.Client, id store.GameID, recording *replay.Recording, lineup prefs.Lineup, ghost *replay.Recording) nav.Screen {
	m := match.New(id, recording, lineup, match.Saving{Store: client.Store, Now: a.clock.Now})
	m.Ghost = ghost
	return play.New(a.window, a.clock, client, a.settings, a.terminal.Bell, m)
}

func (a *app) watch(plan prefs.Plan) nav.Screen {
	pilot, err := match.NewAutoplay(plan.Config(a.settings.Settings, a.moment(a.seed())), a.lineup(plan))
	if err != nil {
		return notice.New(a.window, nav.Notice{Title: text.CannotPlay, Details: err.Error()})
	}
	return viewer.NewWatch(a.window, a.clock, &a.settings.Settings, plan, pilot)
}

func (a *app) lineup(p prefs.Plan) prefs.Lineup { return a.settings.With(p.Flags).Lineup }

// plan is a [prefs.Planner].
func (a *app) plan(p prefs.Plan) game.Config { return p.Config(a.settings.Settings, a.moment(0)) }

func (a *app) moment(seed uint64) prefs.Moment {
	return prefs.Moment{Now: a.clock.Now(), Fit: stage.FittingBoard(a.window.Width, a.window.Height), Seed: seed}
}
