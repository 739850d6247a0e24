package setup_test

import (
	"fmt"
	"os"
	"testing"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestNewGameStartsWhatItShows(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToMode + " right right " + rig.ToSpeed + " right up right up right up left")
	r.Press(rig.ToFog + " enter").Sees("You see only").Press(rig.ToMagnet + " space home").Sees("Arcade · Magnet + Fog · 18 by 10 cells · the edges wrap around")
	config := r.Press("enter").Sees("Arcade · Magnet + Fog").Game().Config()
	want := store.TableID{Mode: game.Arcade, Size: game.Size{Width: 18, Height: 10}, Edges: game.Wrap, Food: 2, Twists: game.TwistsOf(game.TwistMagnet, game.TwistFog)}
	rig.Equal(t, "rules", store.TableOf(config), want)
	rig.Equal(t, "speed", config.Speed, 6)
	rig.Equal(t, "rules of the watched game", store.TableOf(r.Open(nav.Welcome{}).Press(rig.ToWatch).Game().Config()), want)
}

func TestACommandIgnoresTheLastGame(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame + " r p")
	for _, plan := range []prefs.GameRequest{{}, {Twists: new(game.Twists)}} {
		rig.Equal(t, "rules", store.TableOf(r.Open(nav.Play{Request: plan}).Game().Config()), store.TableOf(game.DefaultConfig()))
	}
}

func TestNewGameShowsTheBestScoreOfItsRules(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToMagnet + " enter").Sees("no score yet").Press("p").Eat(2).Press("p")
	r.Open(nav.Welcome{}).Press("up").Sees("Classic · Magnet · 20 points").Press("enter").EndGame()
	r.Open(nav.Welcome{}).Press(rig.ToScores).Sees("Classic · Magnet · 26x20")
	r.Open(nav.Welcome{}).Press(rig.ToNewGame).Sees("best 20").Press(rig.ToMagnet + " enter").Sees("no score yet")
}

func TestEachSurpriseIsAnotherGameThatCanBePlayed(t *testing.T) {
	for seed := range uint64(10) {
		r := rig.New(t).Open(nav.Welcome{})
		r.App.Seed = func() uint64 { return seed }
		first := r.Press(rig.ToNewGame + " r").Settle().App.Settings.Draft
		twists := r.Press("r p").Game().Config().ActiveTwists()
		if count := len(twists.List()); twists == first.Twists || count < 1 || count > 3 {
			t.Errorf("seed %d: %v follows %v", seed, twists, first.Twists)
		}
	}
}

func TestTheLevelListChoosesALevelAndOpensOnIt(t *testing.T) {
	pack := level.Packs()[1].Levels
	last := pack[len(pack)-1]
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame+" "+rig.ToLevel+" enter").Sees("Open board", "Classic", level.Campaign()[0].Name)
	r.Press("end enter").Sees("New game", last.Name).Press("enter up esc").Sees("New game", last.Name).Press("enter up enter p")
	rig.Equal(t, "level", r.Game().Level().Name, pack[len(pack)-2].Name)

	r.Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToLevel + " enter home").Click("Open board").Sees("New game").Press("p")
	rig.Equal(t, "rules", store.TableOf(r.Game().Config()), store.TableOf(game.DefaultConfig()))
}

func TestPageKeysMoveThroughALongMenu(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToLevel + " enter pgup pgdown pgdown pgup enter p")
	rig.Equal(t, "level", r.Game().Level().Name, level.Campaign()[9].Name)
}

func TestALevelThatIsGoneGivesWayToAnOpenBoard(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{})
	pond := draft.Empty(game.Size{Width: 10, Height: 3})
	pond.Name = "pond"
	r.Install(pond)
	r.Press(rig.ToNewGame + " " + rig.ToLevel + " left p")
	rig.Equal(t, "level", r.Open(nav.Welcome{}).Press("enter").Game().Level().Name, "pond")
	if err := os.RemoveAll(r.App.Files.Library.Dir); err != nil {
		t.Fatal(err)
	}
	rig.Equal(t, "size", r.Open(nav.Welcome{}).Lacks("pond").Press("enter").Game().Size(), game.DefaultConfig().Size)
}

func TestARecipeThatIsNotUnderstoodIsTheClassicGame(t *testing.T) {
	for _, stored := range []string{"", "daily none", "timed wormholes", "later fog"} {
		r := rig.New(t, "last-game", stored).Open(nav.Welcome{}).Press("enter")
		rig.Equal(t, "rules after "+stored, store.TableOf(r.Game().Config()), store.TableOf(game.DefaultConfig()))
	}
}

func TestALevelOfAPackBringsItsTwists(t *testing.T) {
	pack := level.Packs()[1].Levels
	last := pack[len(pack)-1]
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToFog + " enter " + rig.ToLevel + " left").Sees(last.Name)
	r.Press("end up").Sees("part of the level").Press("enter p")
	rig.Equal(t, "twists", r.Game().Config().Twists, last.Twists|game.TwistsOf(game.TwistFog))
	rig.Equal(t, "level of Play", r.Open(nav.Welcome{}).Press("enter").Game().Level().Name, last.Name)
	r.Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToLevel + " right p")
	rig.Equal(t, "twists without the level", r.Game().Config().Twists, game.TwistsOf(game.TwistFog))
}

func TestAFamilySetsUpAMatchThatIsRemembered(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToVersus+" down right right").Sees("Player 1", "wasd", "Computer 4")
	r.Press("down down down left left").Sees("Player 3", "ijkl")
	r.Press("enter").Sees("Snake 3").Press("down left down enter A n n enter")
	r.Press("down enter t w").Sees("w is taken").Press("p").Sees("p is taken").Press("f g h").Sees("tfgh")
	r.Press("esc down right down left").Sees("Ann", "hard")

	r.Open(nav.Welcome{}).Press(rig.ToNewGame+" p").Sees("Ann (tfgh)", "Player 1 (wasd)", "Computer")
	lineup := r.App.Settings.Lineup
	rig.Equal(t, "players", lineup.String(), "human,human,human,hard")
	rig.Equal(t, "skins", fmt.Sprint(lineup.Seats[1].Skin, lineup.Seats[2].Skin), "2 1")
	rig.Equal(t, "rounds", r.Game().Config().Rounds, 2)
}

func TestNoMoreThanFourHumansAreSeated(t *testing.T) {
	r := rig.New(t, "players", "human,human,human,human,easy").Open(nav.Welcome{})
	r.Press(rig.ToVersus + " down down down down down down left")
	rig.Equal(t, "players", r.App.Settings.Lineup.String(), "human,human,human,human,hard")
}

func TestASmallBoardIsRefusedWithTheSizeItNeeds(t *testing.T) {
	r := rig.New(t, "players", "human,easy,easy,easy,easy,easy", "board", "10x8").Open(nav.Welcome{})
	r.Press(rig.ToVersus+" p").Sees("too small for 6 snakes", "16x9")
}

func TestNewGameTellsLevelsWithOnePictureApartAndFollowsAnEdit(t *testing.T) {
	pond := draft.Empty(game.Size{Width: 12, Height: 8})
	pond.Name = "Pond"
	foggy := pond
	foggy.Name, foggy.Twists = "Foggy", game.TwistsOf(game.TwistFog)
	r := rig.New(t).Install(pond).Install(foggy).Open(nav.Welcome{}).Press(rig.ToNewGame+" "+rig.ToLevel+" enter").Sees("Pond", "Foggy")
	rig.Equal(t, "twists", r.Press("down down enter p").Game().Twists(), 0)
	r.Edit(pond).Press("space f2").Open(nav.Welcome{}).Press("enter")
	rig.Equal(t, "level", r.Game().Level().Name, "Pond")
	rig.Equal(t, "walls", len(r.Game().Level().Walls), 1)
}
