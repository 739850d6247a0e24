package rig

import (
	"strconv"
	"strings"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/play"
)

// These keys lead from the top of New game to a row.
const (
	ToMode   = "home down down down down"
	ToLevel  = ToMode + " down"
	ToSpeed  = ToLevel + " down down down down"
	ToMagnet = ToSpeed + " down down down down down down down"
	ToFog    = "end up up"
)

// The rows of the welcome screen.
const (
	ToContinue     = "home enter"
	ToNewGame      = "down enter"
	ToCampaign     = "down down enter"
	ToDaily        = "down down down enter"
	ToTwists       = ToNewGame + " " + ToSpeed
	ToScores       = "end up up up up enter"
	ToSettings     = "end up up up enter"
	ToMore         = "end up enter"
	ToStatistics   = ToMore + " enter"
	ToHelp         = "end up up enter"
	ToHistory      = ToMore + " down enter"
	ToAchievements = ToMore + " down down enter"
	ToWatch        = ToNewGame + " v"
)

// Tour maps a name to the steps that reach a screen or a dialog. The tests of package app compare each with a golden
// file, and check it at several sizes and in both languages. So the steps may use only keys that are the same in
// every language.
var Tour = map[string]func(*Rig){
	"arena":        func(r *Rig) { r.Open(nav.Welcome{}).Press(ToNewGame + " down down down enter").Wait(3 * time.Second) },
	"arena-death":  func(r *Rig) { r.ArenaDeath() },
	"arena-scores": func(r *Rig) { r.ArenaDeath().Open(nav.ArenaScores{}) },
	"first-run":    func(r *Rig) { r.Flags["introduced"] = prefs.Off; r.Open(nav.Welcome{}) },
	"welcome":      func(r *Rig) { r.Open(nav.Play{Request: prefs.GameRequest{}}).Eat(2).Crash().Open(nav.Welcome{}) },
	"pack-remove": func(r *Rig) {
		r.Install(Flawed()).MyLevels().Press("i enter m a z e s enter end enter down down down enter")
	},
	"editor-stale": func(r *Rig) {
		r.Install(Flawed()).Edit(Flawed()).Beside().Edit(Flawed()).Press("up up space f2")
		r.Press("home space f2")
	},
	"pack":     func(r *Rig) { r.Install(Flawed()).MyLevels().Press("i enter m a z e s enter end enter end") },
	"help":     func(r *Rig) { r.Open(nav.Welcome{}).Press(ToHelp) },
	"new-game": func(r *Rig) { r.Open(nav.Welcome{}).Press(ToTwists + " down down enter down enter") },
	"all-twists": func(r *Rig) {
		r.Open(nav.Welcome{}).Press(ToTwists + strings.Repeat(" enter down", len(game.AllTwists())) + " home")
	},
	"surprise":   func(r *Rig) { r.Open(nav.Welcome{}).Press(ToNewGame + " r") },
	"level-game": func(r *Rig) { r.Open(nav.Welcome{}).Press(ToNewGame + " " + ToLevel + " left") },
	"level-list": func(r *Rig) { r.Open(nav.Welcome{}).Press(ToNewGame + " " + ToLevel + " right right enter") },
	"levels": func(r *Rig) {
		r.Play(game.Campaign, 1).Eat(level.Campaign()[0].Goal).Open(nav.Welcome{}).Press(ToCampaign)
	},
	"daily":     func(r *Rig) { r.Play(game.Daily, 0).Eat(2).EndGame().Open(nav.Welcome{}).Press(ToDaily) },
	"opponents": func(r *Rig) { r.Open(nav.Welcome{}).Press(ToVersus + " down left left") },
	"settings":  func(r *Rig) { r.Open(nav.Welcome{}).Press(ToSettings) },
	"reset":     func(r *Rig) { r.Open(nav.Welcome{}).Press(ToSettings + " end enter") },
	"more":      func(r *Rig) { r.Open(nav.Welcome{}).Press(ToMore) },
	"notice": func(r *Rig) {
		r.Open(nav.Welcome{}).Run(r.App.Navigate(nav.Push(nav.Notice{Title: text.Exported, Details: strings.Repeat("/a/long/path", 50)})))
	},
	"board-size": func(r *Rig) { r.Open(nav.Welcome{}).Press(ToSettings + " down enter") },
	"keys":       func(r *Rig) { r.Open(nav.Welcome{}).Press(ToSettings + " up up enter right enter p") },
	"no-scores":  func(r *Rig) { r.Open(nav.Welcome{}).Press(ToScores) },
	"no-games":   func(r *Rig) { r.Open(nav.Welcome{}).Press(ToStatistics) },
	"statistics": func(r *Rig) {
		r.Play(game.Classic, 1).Eat(3).Crash().Play(game.Zen, 2).Eat(1).EndGame().Open(nav.Welcome{}).Press(ToStatistics)
	},
	"continue": func(r *Rig) {
		r.Play(game.Classic, 1).Eat(1).Press("p").Wait(time.Minute).Play(game.Walls, 2).Eat(4).Press("p").Open(nav.Welcome{}).Press(ToContinue)
	},
	"ready":        func(r *Rig) { r.Play(game.Classic, 1) },
	"play":         func(r *Rig) { r.Play(game.Classic, 1).Eat(6) },
	"campaign":     func(r *Rig) { r.Play(game.Campaign, 1).Eat(2) },
	"lesson":       func(r *Rig) { r.PlayPack(level.Packs()[1].Levels[12:]) },
	"warps":        func(r *Rig) { r.PlayPack(level.Packs()[1].Levels[3:]).Press("enter").Eat(1) },
	"card":         func(r *Rig) { r.Play(game.Campaign, 1).ClearLevel().Wait(time.Minute) },
	"campaign-won": func(r *Rig) { r.PlayPack(level.Campaign()[:1]).ClearLevel().Wait(time.Minute).ToMenu() },
	"twists-pack":  func(r *Rig) { r.Open(nav.Welcome{}).Press(ToCampaign + " right") },
	"bonus": func(r *Rig) {
		r.Play(game.Arcade, 1).SteerUntil(func(g *game.Game) bool { _, ok := g.Bonus(); return ok })
	},
	"ghost": func(r *Rig) {
		r.Play(game.Timed, 1).Eat(2).EndGame().Wait(play.InputDelay).Press("enter y up").Moves(7)
	},
	"versus":      func(r *Rig) { r.Match("human,human").Press("s up").Moves(2) },
	"match-setup": func(r *Rig) { r.Open(nav.Welcome{}).Press(ToVersus + " down right right down") },
	"seat":        func(r *Rig) { r.Open(nav.Welcome{}).Press(ToVersus + " down down enter") },
	"seat-keys":   func(r *Rig) { r.Open(nav.Welcome{}).Press(ToVersus + " down down enter down down down enter t p") },
	"count-in":    func(r *Rig) { r.Flags["players"] = "human,human,human,human,hard,easy"; r.Play(game.Versus, 1) },
	"match-record": func(r *Rig) {
		r.Flags["rounds"] = "1"
		r.Match("human,hard").Results().Open(nav.Welcome{}).Press(ToStatistics)
	},
	"round-end": func(r *Rig) { r.Match("human,human,human,human").Press("w").Until((*game.Game).BetweenRounds) },
	"match-end": func(r *Rig) { r.Flags["rounds"] = "1"; r.Match("human,human,human,human,easy").Results() },
	"folded":    func(r *Rig) { r.Flags["board"] = "wide"; r.Play(game.Classic, 1).Eat(1) },
	"too-small": func(r *Rig) { r.Flags["board"] = "100x100"; r.Play(game.Classic, 1) },
	"pause":     func(r *Rig) { r.Play(game.Classic, 1).Eat(2).Press("space") },
	"end-game":  func(r *Rig) { r.Play(game.Classic, 1).Eat(2).Press("space up enter") },
	"name":      func(r *Rig) { r.Play(game.Classic, 1).Eat(2).Crash() },
	"game-over": func(r *Rig) { r.Play(game.Classic, 1).Eat(2).Crash().Press("enter") },
	"daily-end": func(r *Rig) { r.Play(game.Daily, 0).Eat(1).EndGame().Wait(play.InputDelay).Press("enter") },
	"scores": func(r *Rig) {
		r.Play(game.Classic, 1).Eat(3).Crash().Press("小蛇🐍 enter y").Eat(1).Crash().Press("p n Zoë enter t")
	},
	"full-table": func(r *Rig) {
		file := r.Stored()
		for place := range data.TopScores {
			file.Finish(store.Result{
				ID: store.GameID(strconv.Itoa(place)), Table: store.TableOf(game.DefaultConfig()), Name: strings.Repeat("W", plaintext.NameWidth-place),
				Score: 799_900 / (1 + place), Length: 40_000, Speed: 10, Elapsed: 99 * time.Hour, Status: game.Quit, Date: r.Now,
			}, nil)
		}
		Equal(r, "error", file.Flush(), nil)
		r.Open(nav.Welcome{}).Press(ToScores)
	},
	"players":       func(r *Rig) { r.WithFamily().Press("p") },
	"new-player":    func(r *Rig) { r.WithFamily().Press("p n") },
	"merge-into":    func(r *Rig) { r.WithFamily().Press("p m end enter") },
	"remove-player": func(r *Rig) { r.WithFamily().Press("p x end enter") },
	"who-played":    func(r *Rig) { r.WithFamily().Play(game.Classic, 1).Eat(1).Crash().Press("p") },
	"no-history":    func(r *Rig) { r.Open(nav.Welcome{}).Press(ToHistory) },
	"history": func(r *Rig) {
		r.Flags["opponent"] = "hard"
		r.Play(game.Versus, 1).Crash().Play(game.Zen, 2).Eat(1).EndGame().Play(game.Classic, 1).Eat(3).Crash().Open(nav.Welcome{}).Press(ToHistory)
	},
	"achievements": func(r *Rig) { r.Play(game.Classic, 1).Eat(12).Crash().Open(nav.Welcome{}).Press(ToAchievements) },
	"earned":       func(r *Rig) { r.Play(game.Classic, 1).Settle().Eat(10) },
	"earned-end":   func(r *Rig) { r.WithFamily().Play(game.Classic, 1).Settle().Eat(10).Crash() },
	"editor":       func(r *Rig) { r.Edit(Flawed()) },
	"editor-large": func(r *Rig) {
		r.Edit(draft.Empty(game.Size{Width: 60, Height: 24})).Press("4 space end down down space")
	},
	"editor-whole": func(r *Rig) {
		r.Edit(draft.Empty(game.Size{Width: 150, Height: 20})).Press("4 space end down down space z")
	},
	"editor-menu":    func(r *Rig) { r.Edit(Flawed()).Press("tab") },
	"editor-setup":   func(r *Rig) { r.Edit(Flawed()).Press("o") },
	"editor-name":    func(r *Rig) { r.Open(nav.Edit{}).Press("f2") },
	"editor-paste":   func(r *Rig) { r.Edit(Flawed()).Press("i") },
	"editor-leave":   func(r *Rig) { r.Edit(Flawed()).Press("b esc").Settle() },
	"trial":          func(r *Rig) { r.Edit(Flawed()).Press("p").Crash() },
	"my-levels":      func(r *Rig) { r.Install(Flawed()).Open(nav.Edit{}).Press("space").MyLevels() },
	"level-actions":  func(r *Rig) { r.Install(Flawed()).MyLevels().Press("enter") },
	"level-original": func(r *Rig) { r.MyLevels().Press("down enter") },
	"replay":         func(r *Rig) { r.Play(game.Classic, 1).Eat(2).Crash().Press("enter r 5") },
	"race":           func(r *Rig) { r.Open(nav.Race{Ghost: FriendsReplay(r, "Dad", game.DefaultConfig(), 3)}).Eat(1) },
	"race-end": func(r *Rig) {
		r.Open(nav.Race{Ghost: FriendsReplay(r, strings.Repeat("W", plaintext.NameWidth), game.DefaultConfig(), 3)}).Eat(1).Crash().ToMenu()
	},
	"challenge":    func(r *Rig) { r.Play(game.Arcade, 1).Eat(1).Crash().ToMenu().Press("c") },
	"all-tables":   func(r *Rig) { r.Family().Open(nav.Welcome{}).Press(ToScores + " o") },
	"filter":       func(r *Rig) { r.Family().Open(nav.Welcome{}).Press(ToScores + " o t") },
	"search":       func(r *Rig) { r.Family().Open(nav.Welcome{}).Press(ToScores + " o p down enter / o") },
	"edit-score":   func(r *Rig) { r.Play(game.Classic, 1).Eat(1).Crash().ToMenu().Press("t e enter Zoë enter e") },
	"delete-score": func(r *Rig) { r.Family().Open(nav.Welcome{}).Press(ToScores + " left x") },
	"undo":         func(r *Rig) { r.Family().Open(nav.Welcome{}).Press(ToScores + " left left x y") },
	"past-day": func(r *Rig) {
		r.Open(nav.Welcome{}).Press(ToDaily + " left enter").Eat(1).EndGame().Open(nav.Welcome{}).Press(ToDaily + " up")
	},
	"royale":     func(r *Rig) { r.WatchRoyale("normal,normal") },
	"royale-six": func(r *Rig) { r.WatchRoyale("normal,normal,normal,normal,normal,normal") },
	"watch":      func(r *Rig) { r.Open(nav.Welcome{}).Press(ToWatch).Wait(5 * time.Second) },
}
