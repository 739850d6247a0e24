package players_test

import (
	"testing"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/app"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestGameOverNamesWhomTheScoreWasGivenTo(t *testing.T) {
	r := rig.New(t).WithFamily().Play(game.Classic, 1).Eat(1).Crash().Press("t e enter esc").Sees("Saved as Kid")
	rig.Equal(t, "Kid's games", r.GamesOf("Kid"), 1)
	r.Press("t x y esc").Lacks("Saved as")
}

func TestARenameAsksIfTheNameIsNotFree(t *testing.T) {
	r := rig.New(t).WithFamily().Press("p r down enter Mum")
	r.Elsewhere(func(s *store.Store) { s.AddPlayer("Mum") }).Press("enter").Sees("Merge Kid into Mum?").Press("enter").Sees("Kid", "Mum")
	r.Press("x enter y").Lacks("Dad").Press("r enter dad enter").Sees("already have", "► No").Press("y").Sees("1  dad")
}

func TestTwoFirstNamePromptsMakeTwoPlayers(t *testing.T) {
	a := rig.New(t).Play(game.Classic, 1).Eat(2).Crash().Press("Ann")
	b := a.Beside().Play(game.Classic, 1).Eat(1).Crash().Press("Bo")
	a.Press("enter").Sees("Saved as Ann")
	b.Press("enter").Sees("Saved as Bo")
	rig.Equal(t, "names", a.Names(), "Ann Bo")
	rig.Equal(t, "games", [2]int{a.GamesOf("Ann"), a.GamesOf("Bo")}, [2]int{1, 1})
	a.Press("y").Eat(1).Crash().Sees("Saved as Ann")
}

func TestAPlayerWhoWasRenamedElsewhereIsStillTheSame(t *testing.T) {
	r := rig.New(t).WithFamily().Press("p").Sees("► 2  Kid")
	r.Elsewhere(func(s *store.Store) { s.RenamePlayer(r.Player("Kid"), "Teen") })
	r.Press("enter").Sees("Teen").Press("p").Lacks("Kid")
}

func TestAPlayerWhoWasRemovedElsewhereDoesNotComeBack(t *testing.T) {
	r := rig.New(t).WithFamily().Press("p").Sees("► 2  Kid")
	r.Elsewhere(func(s *store.Store) { s.RemovePlayer(r.Player("Kid")) })
	r.Press("enter").Sees("Dad").Press("p").Lacks("Kid")
}

func TestTheScoreOfAPlayerWhoIsRemovedInMidGameIsKept(t *testing.T) {
	r := rig.New(t).WithFamily().Press("p 2 enter").Eat(1)
	r.Elsewhere(func(s *store.Store) { s.RemovePlayer(r.Player("Kid")) })
	r.Crash().ToMenu().Press("n p").Sees("1  Dad").Lacks("Kid")
	rig.Equal(t, "names", r.Names(), "Kid Dad")
	rig.Equal(t, "Dad's games", r.GamesOf("Dad"), 1)
}

func TestARemovalIsRefusedIfThePlayerChangedDuringTheQuestion(t *testing.T) {
	r := rig.New(t).WithFamily().Press("p x down enter").Sees("Remove Kid?")
	r.Elsewhere(func(s *store.Store) { s.RenamePlayer(r.Player("Kid"), "Teen") })
	r.Press("y").Sees("Not done", "2  Teen")
}

func TestANameMustBeVisible(t *testing.T) {
	for _, name := range []string{"\u200b", "\u3164", "\u2800\u200d", "\u0301"} {
		rig.New(t).Open(nav.Welcome{}).Press("p n " + name + " enter").Sees("[ OK ]")
	}
}

func TestAnotherPlayersBestAndGhostAreNamed(t *testing.T) {
	r := rig.New(t).WithFamily().Play(game.Daily, 0).Eat(2).EndGame().Open(nav.Play{Request: prefs.GameRequest{}}).Eat(1).EndGame()
	r.Open(nav.Welcome{}).Sees("best 10", "best 20").Press("p 2").Sees("Dad: 10", "Dad: 20")
	r.Play(game.Daily, 0).Sees("Ghost", "Beat Dad")
}

func TestAGuestIsOfferedOnlyTheirOwnNameAndScores(t *testing.T) {
	r := rig.New(t).WithFamily()
	options := r.Options()
	guest, err := options.Store.AddGuest("Guest")
	rig.Equal(t, "error", err, nil)
	options.Store, options.Player = options.Store.AsGuest(guest.ID), guest.Player
	r.App = app.New(options, &r.Terminal, r.Clock(), func() uint64 { return 1 }, nav.Play{Request: prefs.GameRequest{Seed: new(uint64(1))}})
	r.Run(r.App.Init())
	r.Resize(80, 24).Eat(1).Crash().Sees("Saved as Guest").Lacks("Change player")
	r.Press("t home").Lacks("e edit").Press("x").Lacks("Yes").Press("end e").Sees("► No").Press("y").Lacks("Guest (new)")
	r.Press("esc n p").Lacks("Dad").Lacks("New player").Press("r Kid enter").Sees("Another player has this name")
	r.Press("Bo enter").Sees("1  Bo")
	r.Run(r.App.Navigate(nav.Push(nav.Settings)))
	r.Sees("Personal code", guest.Code)
}

func TestGameOverGivesTheGameToAnotherPlayer(t *testing.T) {
	r := rig.Shuffled(t).WithFamily().Play(game.Classic, 1).Eat(1).Crash().Sees("Saved as Dad").Press("p 2").Sees("Saved as Kid")
	rig.Equal(t, "names", r.Names(), "Dad Kid")
	rig.Equal(t, "Dad's games", r.GamesOf("Dad"), 1)
	rig.Equal(t, "Kid's games", r.GamesOf("Kid"), 1)
	r.Press("y").Eat(1).Crash().Sees("Saved as Kid")
}

func TestAGameThatIsGivenAwayBringsItsStars(t *testing.T) {
	r := rig.New(t).WithFamily().PlayPack(level.Packs()[1].Levels).Press("enter").ClearLevel().Sees("For a crown").Press("q")
	r.Press(rig.ToContinue + " enter").Eat(1).EndGame().ToMenu().Press("p 2").Sees("Saved as Kid")
	r.Open(nav.Welcome{}).Sees("Kid").Press(rig.ToCampaign).Sees("Twists", "★★★", "3/72")
}

func TestSwitchingTakesTwoKeysAndLasts(t *testing.T) {
	r := rig.New(t).WithFamily().Play(game.Classic, 1).Eat(3).Press("p").Open(nav.Welcome{}).Sees("Dad", "30 points")
	r.Press("p 2").Sees("Kid").Lacks("30 points").Open(nav.Welcome{}).Sees("Kid")
	r.Click("Player").Click("Dad").Sees("30 points").Press("p enter").Sees("Kid")
}

func TestAVisitingPlayerLastsForOneRun(t *testing.T) {
	r := rig.New(t).WithFamily()
	r.Flags["player"] = "Guest"
	r.Open(nav.Welcome{}).Press("enter").Eat(1).Crash().Sees("Saved as Guest")
	delete(r.Flags, "player")
	r.Open(nav.Welcome{}).Sees("Dad").Press("p").Sees("Guest")
}

func TestRenameMergeAndRemove(t *testing.T) {
	r := rig.Shuffled(t).WithFamily().Press("p r enter Papa enter").Sees("1  Papa")
	rig.Equal(t, "names", r.Names(), "Papa")
	r.Press("r enter kid enter").Sees("Merge Papa into Kid?").Press("enter").Sees("1  Papa")
	r.Press("m enter enter y").Sees("1  Kid").Lacks("Papa")
	rig.Equal(t, "Kid's games", r.GamesOf("Kid"), 1)
	r.Press("x enter").Sees("Remove Kid?").Press("y").Lacks("Kid").Lacks("Remove").Sees(rig.LongName).Press("esc").Lacks("Player")
	rig.Equal(t, "names", r.Names(), "Kid")
}
