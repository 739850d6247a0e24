package replay_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/remote/bot/bottest"
	"snake/ui/internal/rig"
)

func TestAWatchedGameStepsBackAndPlaysOn(t *testing.T) {
	r := rig.New(t).Open(nav.Watch{Request: prefs.GameRequest{Seed: new(uint64(1))}}).Press("space right right right")
	live := r.Game()
	rig.Equal(t, "moves after two steps back", r.Press("left left").Sees("1/3", "Paused").Game().Moves(), 1)
	rig.Equal(t, "moves of the game itself", live.Moves(), 3)
	rig.Equal(t, "moves after three steps ahead", r.Press("right right right").Lacks("/3").Game().Moves(), 4)
	rig.Equal(t, "it is the same game", r.Game(), live)
	r.Press("home space").Wait(time.Second)
	rig.Equal(t, "it has caught up and played on", live.Moves() > 4, true)
}

// watchShouter watches a Battlesnake that shouts the number of each turn, and pauses after some moves.
func watchShouter(t *testing.T, moves int) *rig.Rig {
	url := bottest.Battlesnake(t, func(w http.ResponseWriter, r *http.Request) {
		turn := bottest.ReadRequest(r).Turn
		move := []string{"up", "right", "down", "left"}[turn%4]
		fmt.Fprintf(w, `{"move":%q,"shout":"\u001b]0;evil\u0007turn %d here"}`, move, turn)
	})
	shouter, err := bot.Parse(url)
	if err != nil {
		t.Fatal(err)
	}
	roster := &bot.Roster{Bots: []bot.Bot{shouter}, Timeout: time.Minute, KeepNotes: true}
	t.Cleanup(func() { _ = roster.Close() })

	r, lineup := rig.New(t), match.LineupOf(1)
	lineup.Seats[0].Driver = match.Bot
	var m *match.Match
	r.Start = func(config game.Config, lineup match.Lineup) (_ *match.Match, err error) {
		m, err = roster.Start(config, lineup)
		return m, err
	}
	r.Open(nav.Watch{Request: prefs.GameRequest{Rules: game.BattlesnakeRules, Lineup: lineup, Seed: new(uint64(1))}}).Press("space")
	for range moves {
		m.Ready(time.Minute)
		r.Press("right")
	}
	m.Ready(time.Minute)
	return r.Wait(time.Second)
}

func TestAShoutIsShownWithItsMove(t *testing.T) {
	r := watchShouter(t, 5).Sees("move 5 →", "turn 5 here", "turn 4 here").Lacks("evil")
	r.Press("left left").Sees("move 3 ←", "turn 3 here").Lacks("turn 4 here")
}

func TestShoutsFitEveryWindow(t *testing.T) {
	r := watchShouter(t, 14)
	for _, size := range [][2]int{{40, 14}, {60, 20}, {80, 24}, {200, 50}} {
		r.Resize(size[0], size[1]).Sees("turn 14 here")
		columns := map[int]bool{}
		for line := range strings.SplitSeq(r.App.View(), "\n") {
			if ansi.StringWidth(line) > size[0] {
				t.Errorf("at %v, this line is too long: %s", size, line)
			}
			if before, _, found := strings.Cut(ansi.Strip(line), "turn "); found {
				columns[ansi.StringWidth(before)] = true
			}
		}
		if len(columns) != 1 {
			t.Errorf("at %v, the shouts begin in the columns %v", size, columns)
		}
	}
}
