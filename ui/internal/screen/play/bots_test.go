package play_test

import (
	"errors"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

// thinker goes straight on, unless it hangs or fails.
type thinker struct {
	match.FixedTurn
	match *match.Match
	hangs chan struct{}
	err   error
}

func (b *thinker) Think(*game.Game) <-chan struct{} { return b.hangs }
func (b *thinker) EndRound(*game.Game)              {}
func (b *thinker) Timing() match.Timing             { return match.Timing{Last: time.Millisecond} }
func (b *thinker) Turn(*game.Game) (game.Direction, bool) {
	b.match.Err = b.err
	return game.Straight, b.err == nil
}

func withBot(t *testing.T, first match.Driver) (*rig.Rig, *thinker) {
	r, bot, lineup := rig.New(t), &thinker{}, match.LineupOf(2)
	lineup.Seats[0].Driver, lineup.Seats[1].Driver, lineup.Seats[1].Label = first, match.Bot, "mine.py"
	r.Start = func(config game.Config, lineup match.Lineup) (m *match.Match, err error) {
		m, err = match.Start(config, lineup)
		m.Seats[1], bot.match = bot, m
		return m, err
	}
	return r.Open(nav.Play{Request: prefs.GameRequest{Mode: game.Versus, Lineup: lineup}}), bot
}

func TestAMatchWithABotAnswersKeysWhileItThinksAndIsNeverContinued(t *testing.T) {
	r, bot := withBot(t, match.Human)
	r.Wait(rig.CountIn).Moves(2).Sees("mine.py", "1.0 ms")
	bot.hangs = make(chan struct{})
	r.Press("space").Sees("Paused").Lacks("Save and").App.Save()
	r.Run(r.App.Store.Flush())
	rig.Equal(t, "unfinished games", len(r.Unfinished()), 0)
	rig.Equal(t, "games", r.GamesOf("player"), 1)
}

func TestABotIsWatchedMoveByMoveAndExported(t *testing.T) {
	r, bot := withBot(t, match.Hard)
	rig.Equal(t, "moves", r.Press("space right right").Sees("mine.py", "1.0 ms").Game().Moves(), 2)
	r.Press("e").Sees("Replay exported").Press("esc")
	bot.err = errors.New("nonsense")
	rig.Equal(t, "a failure quits", r.Press("right").HasQuit(), true)
}
