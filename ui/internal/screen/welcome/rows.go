package welcome

import (
	"slices"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

var keyHelp = keymap.Bind("?")

// entries returns the rows of the menu: first the ways to play, and after a gap everything else.
func (s *screen) entries() []picker.Entry {
	others := s.otherItems()
	others[0].Gap = true
	return picker.Beside(demo(), slices.Concat(s.gameItems(), others)...)
}

func (s *screen) gameItems() []nav.Item {
	w := s.list.Window
	var items []nav.Item
	if len(s.summary.saved) > 0 {
		items = append(items, s.continueItem())
	}

	newGame := nav.Open(w, text.NewGame, nav.NewGame)
	newGame.Value = w.Say(text.ChooseRules)
	campaign := nav.Open(w, text.Modes[game.Campaign], nav.Campaign)
	return append(items, s.playItem(), newGame, campaign, s.dailyItem(), s.computerItem(), s.togetherItem())
}

func (s *screen) otherItems() []nav.Item {
	w := s.list.Window
	var items []nav.Item
	if s.summary.severalPlayers {
		player := nav.Open(w, text.Player, nav.Players{})
		player.Value = w.PlayerName(s.store.PlayerName())
		items = append(items, player)
	}

	scores := nav.Open(w, text.Topic{Name: text.HighScores, About: text.AboutScores}, nav.Scores{Table: s.lastTable(), LastPlayed: true})
	scores.Value = describe.BestFor(w, s.store.PlayerName(), s.summary.best)
	settings := nav.Open(w, text.Topic{Name: text.Settings, About: text.AboutSettings}, nav.Settings)
	help := nav.Open(w, text.Topic{Name: text.Help, About: text.AboutHelp}, nav.Help)
	help.Shortcut = keyHelp
	more := nav.Open(w, text.More, nav.More)
	if s.store.IsGuest() {
		more.Detail = w.Say(text.MoreForGuests)
	}
	quit := nav.Row(w, text.Topic{Name: text.Quit, About: text.AboutQuit}, nav.Quit.Do)
	quit.Shortcut = keymap.Quit
	return append(items, scores, settings, help, more, quit)
}

// playItem starts the last game again, which at first is the classic one. Left and right change its speed.
func (s *screen) playItem() nav.Item {
	w, request := s.list.Window, s.lastGame()
	config := s.resolve(request)
	item := nav.Item{
		Label:  w.Say(text.PlayMode, w.Say(text.Modes[request.Mode].Name)),
		Detail: describe.Planned(w, config),
		Choose: nav.Push(nav.Play{Request: request}).Do,
	}
	if !config.Mode.Manual() {
		item.Value = w.Say(text.SpeedIs, config.Speed)
		item.Adjust = func(step int) { s.settings.Adjust(prefs.Speed, step) }
	}
	return item
}

// computerItem starts a match against one computer. Left and right change its strength.
func (s *screen) computerItem() nav.Item {
	w := s.list.Window
	lineup := s.settings.Lineup // The player's colours and keys come along.
	lineup.Count = match.MinSeats
	lineup.Seats[0].Driver = match.Human
	lineup.Seats[1].Driver = s.strength

	item := nav.Open(w, text.VersusComputer, nav.Play{Request: prefs.GameRequest{Mode: game.Versus, Lineup: lineup}})
	item.Value = w.Say(text.Drivers[s.strength].Name)
	strengths := match.Drivers[match.Easy:] // This skips Human, and leaves Easy, Normal and Hard.
	item.Adjust = func(step int) { s.strength = prefs.Neighbour(strengths, s.strength, step) }
	return item
}

// togetherItem opens the lobby. It tells a host that the server runs, and a guest how many are here.
func (s *screen) togetherItem() nav.Item {
	w := s.list.Window
	item := nav.Open(w, text.Together, nav.Together)
	switch {
	case s.company.IsHosting && !s.store.IsGuest():
		item.Value = w.Say(text.IsHosting)
	case !s.company.IsAlone():
		item.Value = w.Say(text.PeopleCount, len(s.company.People))
	}
	return item
}

// dailyItem opens the daily game, and shows today's score and the streak.
func (s *screen) dailyItem() nav.Item {
	w, daily := s.list.Window, s.summary.daily
	item := nav.Open(w, text.Modes[game.Daily], nav.Daily)
	switch {
	case daily.Score > 0:
		item.Value = w.Dotted(describe.BestFor(w, s.store.PlayerName(), daily.Result), w.Say(text.StreakIs, daily.Streak))
	case daily.Streak > 0:
		item.Value = w.Say(text.StreakIs, daily.Streak)
	}
	return item
}

// continueItem continues the one unfinished game, or lists them if there are several.
func (s *screen) continueItem() nav.Item {
	w, saved := s.list.Window, s.summary.saved
	if len(saved) > 1 {
		item := nav.Open(w, text.Topic{Name: text.Continue, About: text.AboutContinue}, nav.SavedGames)
		item.Value = w.Say(text.GameCount, len(saved))
		return item
	}

	item := nav.Item{Label: w.Say(text.Continue), Value: w.Say(text.PointCount, saved[0].Score)}
	_, item.Detail = describe.SavedGame(w, saved[0], s.list.Clock.Now())
	if saved[0].Err == nil {
		item.Choose = nav.Push(nav.Continue{Game: saved[0]}).Do
	}
	return item
}
