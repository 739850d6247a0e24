package scores_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestLeafingThroughTables(t *testing.T) {
	r := rig.New(t).Play(game.Portal, 1).Eat(1).Crash().Play(game.Walls, 2).Eat(1).Crash().Press("enter t")
	r.Sees("Walls", "seed 2", "1/2", "new").Press("right").Sees("Portal", "2/2").Lacks("new").Click("←").Sees("Walls")
	rig.Equal(t, "mode of the row's replay", r.Press("enter").Settle().Game().Mode(), game.Walls)
	r.Press("esc").Sees("1/2").Press("esc").Sees("Game over")
}

func TestUndoRestoresStatisticsAndAddsNoPlayer(t *testing.T) {
	r := rig.New(t).WithFamily().Play(game.Classic, 1).Eat(1).Crash().Press("t e enter home e end up enter Mum enter")
	rig.Equal(t, "names", r.Names(), "Mum Kid")
	rig.Equal(t, "Dad's games", r.GamesOf("Dad"), 0)
	r.Press("u u esc").Sees("Saved as Dad").Press("p").Lacks("Mum")
	rig.Equal(t, "Dad's games after undo", r.GamesOf("Dad"), 2)

	r.Elsewhere(func(s *store.Store) { s.RemovePlayer(r.Player("Dad")) })
	r.Open(nav.Welcome{}).Press(rig.ToScores + " e enter u esc p").Lacks("Dad")
	rig.Equal(t, "names of a removed player", r.Names(), "Dad Dad")
}

func TestHighScoresOpensOnTheTableLastPlayed(t *testing.T) {
	r := rig.New(t).Family().Open(nav.Welcome{}).Press(rig.ToScores).Sees("Timed · Fog", "1/5").Press("right").Sees("Arcade")
	r.Play(game.Step, 4).Eat(1).EndGame().Play(game.Zen, 1).Eat(1).EndGame().Wait(time.Hour)
	r.Fill(rig.ScoreIn(game.Walls, "Mum", 10)).Open(nav.Welcome{}).Press(rig.ToScores).Sees("Step", "seed 4", "2/7")
}

func TestEveryPlaceCanBeReached(t *testing.T) {
	scores := []store.Result{rig.ScoreIn(game.Classic, "Zoë", 20), rig.ScoreIn(game.Classic, "Zoë", 16)}
	for i := range 12 {
		scores = append(scores, rig.ScoreIn(game.Classic, "Dad", 500+i))
	}
	r := rig.New(t).Elsewhere(func(s *store.Store) { s.AddPlayer("player"); s.AddPlayer("Zoë") })
	r.Fill(scores...).Open(nav.Welcome{}).Press(rig.ToScores).Sees("►  1  Dad").Press("end").Sees("11  Dad", "► 14  Zoë")
	r.Flags["player"] = "Zoë"
	r.Open(nav.Welcome{}).Press(rig.ToScores).Sees("► 13  Zoë")
	delete(r.Flags, "player")
	r.Open(nav.Play{Request: prefs.GameRequest{}}).Eat(1).Crash().ToMenu().Press("t").Sees("► 15  player (new)")
}

func TestTheOverviewListsTheNewestFirstAndFilters(t *testing.T) {
	r := rig.New(t).Family().Open(nav.Welcome{}).Press(rig.ToScores+" o").Sees("5 of 5", "► Timed · Fog", "380  Dad")
	r.Press("down").Sees("► Arcade · Portal + Fog")
	r.Click("Twist").Press("down down enter").Sees("Twist Portal", "3 of 5").Lacks("Timed")
}

func TestFiltersCombine(t *testing.T) {
	r := rig.New(t).Family().Open(nav.Welcome{}).Press(rig.ToScores + " o")
	r.Press("p down enter").Sees("Player Dad", "2 of 5").Press("m down enter").Sees("Mode Arcade", "1 of 5")
	r.Press("backspace / F O G").Sees("3 of 5").Press("space m u m").Sees("1 of 5", "► Timed").Press("q").Sees("No table matches")
	r.Press("enter").Sees("All tables").Press("/ esc").Sees("5 of 5")
	r.Press("/ z o down enter").Sees("Classic", "2/2", "Zoë").Press("right").Sees("Portal", "1/2").Press("esc").Sees("2 of 5")
}

func TestAScoreIsGivenAwayAndDeletedWithUndo(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Classic, 1).Eat(2).Crash().Press("Dad enter t e").Sees("Dad · 20 points").Lacks("Give to Dad")
	r.Press("enter Mum enter").Sees("Gave 20 points to Mum.")
	rig.Equal(t, "name", r.Scores()[0].Name, "Mum")
	r.Press("e").Sees("Give to Dad").Press("end enter").Sees("► No").Press("enter")
	rig.Equal(t, "scores after No", len(r.Scores()), 1)
	r.Press("x y").Sees("Deleted 20 points of Mum.", "No scores yet")
	rig.Equal(t, "scores after Yes", len(r.Scores()), 0)

	r.Press("e x r enter").Click("undo").Sees("Gave 20 points to Mum.").Press("u u").Lacks("undo")
	rig.Equal(t, "name after undo", r.Scores()[0].Name, "Dad")
	r.Press("r").Sees("Beat Dad")
}

func TestAClickSelectsAScoreAndASecondOpensIt(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().ToMenu().Press("y").Eat(2).Crash().ToMenu().Press("t")
	r.Click("2  player").Sees("►  2").Wait(time.Second).Click("2  player").Sees("Replay")
}

func TestATableKeepsUpWithoutAKey(t *testing.T) {
	r := rig.New(t).WithFamily().Press(rig.ToScores).Sees("►  1  Dad")
	r.Fill(store.Result{Table: r.Scores()[0].Table, Name: "Mum", Score: 500}).Lacks("Mum")
	r.Wait(time.Second).Sees("1  Mum", "►  2  Dad")
}

func TestAScoreThatChangedDuringTheQuestionIsNotDeleted(t *testing.T) {
	r := rig.New(t).WithFamily().Press(rig.ToScores + " x").Sees("Dad · 20 points")
	r.Elsewhere(func(s *store.Store) { s.GiveScore(r.Scores()[0], r.Player("Kid").ID) })
	r.Press("y").Sees("Not done", "1  Kid").Lacks("Deleted")
	rig.Equal(t, "names", r.Names(), "Kid")
	r.Press("down").Lacks("Not done")
}

// BenchmarkTables times each screen from its key to its first frame, and the reading of all tables that lies between the two.
func BenchmarkTables(b *testing.B) {
	const tables = 10_000
	var scores []store.Result
	for i := range tables {
		score := rig.ScoreIn(game.Classic, fmt.Sprint("player ", i%5), 10+i, game.AllTwists()[i%len(game.AllTwists())])
		score.Table.Seeded, score.Table.Seed = true, uint64(i)
		scores = append(scores, score)
	}
	r := rig.New(b).Fill(scores[1:]...).Play(game.Classic, 1).Eat(1).EndGame().Open(nav.Welcome{})
	b.Run("HighScores", func(b *testing.B) {
		for b.Loop() {
			r.Run(r.App.Navigate(nav.Reset(nav.Scores{LastPlayed: true})))
			r.Work(func() bool { return !strings.Contains(r.App.View(), "Classic") })
			r.Pending = nil
		}
	})
	b.Run("ListAll", func(b *testing.B) {
		for b.Loop() {
			r.Run(r.App.Navigate(nav.Reset(nav.AllTables{})))
			r.Sees(fmt.Sprint(tables))
		}
	})
	b.Run("Overview", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			r.Run(r.App.Navigate(nav.Reset(nav.Scores{LastPlayed: true})))
			r.Settle()
			b.StartTimer()
			r.Press("o").Sees(fmt.Sprint(tables, " of"))
		}
	})
}
