package rig

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/match"
	"snake/game/replay"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/view/stage"
)

// PlayPack opens a campaign of the levels.
func (r *Rig) PlayPack(levels []game.Level) *Rig {
	return r.Open(nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Pack: levels, Seed: new(uint64(1))}})
}

// ClearLevel plays to the card or the end of the game, and waits until every key counts.
func (r *Rig) ClearLevel() *Rig {
	eaten, goal := r.Game().Goal()
	return r.Eat(goal - eaten).Wait(play.InputDelay)
}

// KeepsGame checks that the only game played is stored as unfinished, and has no score. what names the event that it
// had to survive.
func (r *Rig) KeepsGame(what string) {
	r.Helper()
	Equal(r, "scores after "+what, len(r.Scores()), 0)
	Equal(r, "unfinished games after "+what, len(r.Unfinished()), 1)
}

// OpenKeys opens the screen of key bindings.
func (r *Rig) OpenKeys() *Rig { return r.Open(nav.Welcome{}).Press(ToSettings + " up up enter") }

// Pictures lets time pass, and counts how often the screen looks different from a millisecond before.
func (r *Rig) Pictures(d time.Duration) int {
	count, last := 0, ""
	for range d / time.Millisecond {
		if view := r.View(); view != last {
			count, last = count+1, view
		}
		r.Wait(time.Millisecond)
	}
	return count
}

// Course lets n moves pass, and returns the first letter of each one's direction, such as "rrd".
func (r *Rig) Course(n int) (letters string) {
	for range n {
		letters += r.Moves(1).Game().Snakes()[0].Heading().String()[:1]
	}
	return letters
}

// FriendsReplay returns a replay as a friend would send it: the autopilot eats some foods, and the file names a
// player.
func FriendsReplay(t testing.TB, name string, config game.Config, foods int) *replay.Recording {
	recording, err := replay.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	for g, pilot := recording.Game(), autopilot.New(); g.Eaten() < foods && g.Status() == game.Playing; {
		turn, _ := pilot.Steer(g)
		recording.Step(turn)
	}
	recording.Quit()
	credit := replay.Credit{Player: name, Date: time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC)}
	read, err := replay.Read(bytes.NewReader(recording.WithCredit(credit).Encode()))
	if err != nil {
		t.Fatal(err)
	}
	return read
}

// ToMenu waits until the game-over dialog takes keys, and accepts the suggested name if it asks for one. The dialog's
// menu is then showing.
func (r *Rig) ToMenu() *Rig {
	r.Wait(play.InputDelay)
	if r.Settle().App.Page().Hints[0].Help().Key == "enter" {
		r.Press("enter")
	}
	return r
}

// TapBeside clicks so many columns and rows away from the head. It needs the ascii glyphs, in which the head is @.
func (r *Rig) TapBeside(by image.Point) *Rig {
	r.Helper()
	for y, line := range strings.Split(r.Text(), "\n") {
		if before, _, found := strings.Cut(line, "@"); found {
			return r.Send(tea.MouseMsg{X: ansi.StringWidth(before) + by.X, Y: y + by.Y, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress})
		}
	}
	r.Fatalf("no head on the screen:\n%s", r.Text())
	return r
}

// ToVersus leads to New game, with the mode versus.
const ToVersus = ToNewGame + " " + ToMode + " left"

// Match starts a match with the players of a --players flag, and waits until the countdown is over.
func (r *Rig) Match(players string) *Rig {
	r.Flags["players"] = players
	return r.Play(game.Versus, 1).Wait(CountIn)
}

// Until lets time pass until done reports true for the game. It ends the test after 20 minutes on the fake clock.
func (r *Rig) Until(done func(*game.Game) bool) *Rig {
	r.Helper()
	const step, patience = 30 * time.Millisecond, 20 * time.Minute
	for waited := time.Duration(0); !done(r.Game()); waited += step {
		r.Wait(step)
		if waited > patience {
			r.Fatalf("it never happens:\n%s", r.Text())
		}
	}
	return r
}

// IsOver reports whether a game has ended.
func IsOver(g *game.Game) bool { return g.Status() != game.Playing }

// Results waits for the end of a match, and its dialog.
func (r *Rig) Results() *Rig { return r.Until(IsOver).Wait(3 * time.Second) }

// Play opens a game of a mode on a chosen seed.
func (r *Rig) Play(mode game.Mode, seed uint64) *Rig {
	request := prefs.GameRequest{Mode: mode, GameOptions: prefs.Settings{}.WithStored(r.Flags).GameOptions}
	if mode != game.Daily {
		request.Seed = &seed
	}
	return r.Open(nav.Play{Request: request})
}

// Game returns the game on the screen.
func (r *Rig) Game() *game.Game {
	r.Helper()
	for _, l := range slices.Backward(r.CatchUp().App.Stack) {
		if s, ok := l.Screen.(interface{ Game() *game.Game }); ok {
			return s.Game()
		}
	}
	r.Fatalf("no game on the screen:\n%s", r.Text())
	return nil
}

// Moves waits for n moves at the current speed.
func (r *Rig) Moves(n int) *Rig { return r.Wait(time.Duration(n) * game.Interval(r.Game().Speed())) }

// SteerUntil presses the keys that the autopilot would, until done reports true.
func (r *Rig) SteerUntil(done func(*game.Game) bool) *Rig {
	r.Helper()
	g, pilot := r.Game(), autopilot.New()
	for !done(g) {
		if stage.LevelCleared(g) {
			r.Press("enter")
		} else if g.BetweenRounds() {
			r.Wait(stage.Intermission)
		}
		d, ok := pilot.Steer(g)
		if !ok || g.Status() != game.Playing {
			r.Fatalf("the game ended too soon:\n%s", r.Text())
		}
		if d == game.Straight {
			d = g.Snakes()[0].Heading()
		}
		r.Press(d.String()).CatchUp()
		if !g.Mode().Manual() {
			r.Moves(1)
		}
	}
	return r
}

// Eat steers the snake until it has eaten so many more foods.
func (r *Rig) Eat(foods int) *Rig {
	r.Helper()
	goal := r.Game().Eaten() + foods
	return r.SteerUntil(func(g *game.Game) bool { return g.Eaten() >= goal })
}

// Crash runs straight on to the end of the game, and waits until keys count again.
func (r *Rig) Crash() *Rig {
	for g := r.Game(); g.Status() == game.Playing; {
		r.Press(g.Snakes()[0].Heading().String()).Moves(1)
	}
	return r.Wait(play.InputDelay)
}

// EndGame pauses, chooses End game and confirms it.
func (r *Rig) EndGame() *Rig {
	r.Press("esc end enter down enter").CatchUp()
	r.App.Repeats = keymap.RepeatFilter{} // The next Enter is then no suspected repeat, and counts at once.
	return r
}

// Restart pauses, chooses Restart and confirms it.
func (r *Rig) Restart() *Rig { return r.Press("esc down enter down enter") }

// CountIn is how long a round of a match counts in.
const CountIn = match.CountdownFrom * match.CountdownStep
