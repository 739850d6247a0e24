package stage_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/muesli/termenv"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/level"
	"snake/game/replay"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/view/stage"
)

// recorded returns the autopilot's game up to a length.
func recorded(t testing.TB, speed, length int) *replay.Recording {
	config := game.DefaultConfig()
	config.Speed = speed
	recording, err := replay.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	for pilot := autopilot.New(); recording.Game().Snakes()[0].Len() < length; {
		turn, _ := pilot.Steer(recording.Game())
		recording.Step(turn)
	}
	return recording
}

func TestTheSnakeGlidesWhereverAGameIsShown(t *testing.T) {
	for name, open := range map[string]func(*rig.Rig){
		"play":   func(r *rig.Rig) { r.Play(game.Classic, 1).Press("right") },
		"replay": func(r *rig.Rig) { r.Open(nav.Replay{Recording: recorded(t, 5, 7)}) },
		"watch":  func(r *rig.Rig) { r.Open(nav.Watch{Request: prefs.GameRequest{}}).Press("- -") },
	} {
		for _, size := range [][2]int{{80, 24}, {120, 35}} {
			var moves [2]int
			for i, motion := range prefs.Movement.Choices {
				r := rig.New(t, "motion", motion, "effects", prefs.Off)
				r.Terminal.Width, r.Terminal.Height = size[0], size[1]
				open(r)
				if count := r.Moves(1).Pictures(400 * time.Millisecond); motion == "steps" && count != 2 || motion == "smooth" && count < 6 {
					t.Errorf("%s at %v, %s: %d pictures in two moves", name, size, motion, count)
				}
				moves[i] = r.Game().Moves()
			}
			rig.Equal(t, "moves when gliding", moves[0], moves[1])
		}
	}
}

func TestThereAreAtMost60PicturesASecond(t *testing.T) {
	r := rig.New(t, "speed", "10", "edges", "wrap", "effects", prefs.Off).Play(game.Classic, 1).Press("right").Moves(1)
	rig.Equal(t, "pictures", r.Pictures(time.Second), 60)
}

func TestATurnKeyShowsAtOnce(t *testing.T) {
	for _, flags := range [][]string{{"glyphs", "blocks"}, {"glyphs", "ascii"}} {
		for _, width := range []int{80, 120} {
			for into := time.Duration(0); into < game.Interval(5); into += 30 * time.Millisecond {
				r := rig.New(t, flags...).Play(game.Classic, 1).Resize(width, 35).Press("right").Moves(1).Wait(into)
				if before := r.View(); r.Press("up").View() == before {
					t.Errorf("%v at width %d: nothing changed %v into a move", flags, width, into)
				}
			}
		}
	}
}

func TestAStillGameSetsNoAlarm(t *testing.T) {
	for name, r := range map[string]*rig.Rig{
		"ready":     rig.New(t).Play(game.Classic, 1),
		"paused":    rig.New(t).Play(game.Classic, 1).Eat(1).Press("p"),
		"step":      rig.New(t).Play(game.Step, 1).Eat(1),
		"game over": rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Press("enter y").Eat(2).Crash(),
		"replay":    rig.New(t).Open(nav.Replay{Recording: recorded(t, 5, 7)}).Moves(3).Press("space"),
	} {
		rig.Equal(t, name+": alarms", len(r.Wait(5*time.Second).Lacks("+10").Alarms), 0)
	}
}

func TestNoEffectOutlivesItsLevel(t *testing.T) {
	r := rig.New(t).Play(game.Campaign, 1).Eat(1).Sees("Score +")
	r.Eat(level.Campaign()[0].Goal - 1).Sees("Level cleared!").Press("enter").Lacks("Score +").Lacks("Level cleared!")
}

func TestAKeyCutsALostLifeShort(t *testing.T) {
	r := rig.New(t).Play(game.Campaign, 1).Press("up")
	for !r.Game().BetweenRounds() {
		r.Moves(1)
	}
	r.Sees("A life lost", "You hit a wall.").Wait(play.InputDelay).Press("up").Sees("Press a direction").Lacks("A life lost")
}

func TestInNarrowCellsOnePlayersTurnSlowsNobody(t *testing.T) {
	r := rig.New(t, "board", "wide", "edges", "wrap")
	r.Terminal.Colors = termenv.Ascii
	rig.Equal(t, "moves", r.Match("human,human").Press("w").Wait(time.Second).Game().Moves(), 5)
}

// BenchmarkFrame measures Update and View for one picture of a gliding snake.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct{ width, height, length int }{{80, 24, 10}, {200, 55, 10}, {200, 55, 300}} {
		b.Run(fmt.Sprintf("%dx%d/length=%d", c.width, c.height, c.length), func(b *testing.B) {
			recording := recorded(b, 10, c.length+3)
			r := rig.New(b, "effects", prefs.Off).Open(nav.Replay{Recording: recording}).Resize(c.width, c.height)
			b.ReportAllocs()
			for b.Loop() {
				if len(r.Alarms) == 0 || r.Game().Moves() == 0 {
					b.StopTimer()
					r.Press("end " + strings.Repeat("left ", 50) + "space")
					b.StartTimer()
				}
				r.Wait(time.Second/60 + 1).View()
			}
		})
	}
}

func TestNarrowCellsSlowVerticalMoves(t *testing.T) {
	r := rig.New(t, "board", "wide", "edges", "wrap")
	r.Terminal.Colors = termenv.Ascii
	g := r.Play(game.Classic, 1).Press("up").Moves(1).Wait(3500 * time.Millisecond).Game()
	rig.Equal(t, "moves", g.Moves(), 11)
	rig.Equal(t, "game time", g.Elapsed(), 2200*time.Millisecond)
}

func TestAMoveChangesFewRows(t *testing.T) {
	r := rig.New(t, "effects", prefs.Off, "motion", "steps").Play(game.Classic, 1).Eat(25)
	for range 40 {
		before, moves, eaten := strings.Split(r.View(), "\n"), r.Game().Moves(), r.Game().Eaten()
		r.SteerUntil(func(g *game.Game) bool { return g.Moves() > moves })
		changed := 0
		for y, line := range strings.Split(r.View(), "\n") {
			if line != before[y] {
				changed++
			}
		}
		if changed > 4 && r.Game().Eaten() == eaten {
			t.Fatalf("%d rows changed, not only those at the two ends", changed)
		}
	}
}

func TestSplitsAreComparedWithTheTablesBest(t *testing.T) {
	r := rig.New(t, "ghost", prefs.Off, "food", "9", "motion", "steps").Play(game.Classic, 1).Eat(24).Lacks("25 foods").Lacks("Best at")
	best := r.Eat(1).Game().Elapsed()
	r.Sees("25 foods").EndGame().ToMenu().Press("y").Eat(19).Lacks("Best at")
	r.Eat(1).Sees("Best at 25").Press("-").Eat(5)
	r.Sees(fmt.Sprintf("+%.1f", (r.Game().Elapsed() - best).Seconds())).Press("+").EndGame().ToMenu()

	r.Play(game.Classic, 1).Settle().Eat(20).Press("+ +").Eat(5)
	r.Sees(fmt.Sprintf("-%.1f", (best - r.Game().Elapsed()).Seconds()))
}

func TestThePanelHoldsARaceWithSplitsAndTwists(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode, config.Food, config.Twists = game.Timed, 9, game.TwistsOf(game.TwistHoles, game.TwistMagnet, game.TwistPowerups)
	for _, language := range prefs.Language.Choices {
		r := rig.New(t, "lang", language, "motion", "steps").Open(nav.Race{Ghost: rig.FriendsReplay(t, "Dad", config, 25)}).Settle()
		w := r.App.Window
		for g, pilot := r.Game(), autopilot.New(); g.Eaten() < 25 && g.Status() == game.Playing; r.Wait(g.Interval()) {
			turn, _ := pilot.Steer(g)
			r.Press(cmp.Or(turn, g.Snakes()[0].Heading()).String())
		}
		r.Sees(w.Say(text.TimeLeft), w.Say(text.Ghost), w.Say(text.Beat, "Dad"), w.Say(text.SplitAt, 25)).MustBeWhole()
	}
}

func TestSplitsCountMovesInStep(t *testing.T) {
	r := rig.New(t, "food", "9").Play(game.Step, 1).Eat(25)
	moves := r.Game().Moves()
	r.EndGame().ToMenu().Press("y").Settle().Eat(25).Sees(fmt.Sprint(moves, " +0"))
}

func TestCellForms(t *testing.T) {
	for _, c := range []struct {
		board         string
		width, height int
		profile       termenv.Profile
		want          string
		needs         string
	}{
		{board: "medium", width: 80, height: 24, profile: termenv.ANSI256, want: "54x22"},
		{board: "medium", width: 120, height: 35, profile: termenv.ANSI, want: "80x32"},
		{board: "medium", width: 200, height: 55, profile: termenv.TrueColor, want: "132x52"},
		{board: "medium", width: 200, height: 50, profile: termenv.ANSI256, want: "106x42"},
		{board: "medium", width: 200, height: 50, profile: termenv.Ascii, want: "54x22"},
		{board: "fit", width: 80, height: 24, profile: termenv.ANSI256, want: "56x23"},
		{board: "large", width: 80, height: 24, profile: termenv.ANSI, want: "32x17"},
		{board: "wide", width: 80, height: 24, profile: termenv.ANSI256, want: "79x13"},
		{board: "wide", width: 80, height: 24, profile: termenv.Ascii, want: "79x23"},
		{board: "large", width: 80, height: 24, profile: termenv.Ascii, needs: "needs 32x33"},
		{board: "medium", width: 20, height: 24, profile: termenv.ANSI256, needs: "needs 28x13"},
	} {
		r := rig.New(t, "board", c.board)
		r.Terminal = rig.Terminal{Width: c.width, Height: c.height, Colors: c.profile}
		form, fits := stage.BoardOf(r.Play(game.Classic, 1).Game().Config()).Form(r.App.Window)
		width, height := form.Span(r.Game().Size())
		if r.Sees(c.needs); fits != (c.needs == "") || fits && fmt.Sprint(width, "x", height) != c.want {
			t.Errorf("%+v: form %v, fits %v", c, form, fits)
		}
	}
}

func TestAJumpGivesThePlayerABeat(t *testing.T) {
	islands := level.Packs()[1].Levels[10]
	for kind, setup := range map[game.IncidentKind]prefs.GameRequest{
		game.Teleported: {Mode: game.Portal, GameOptions: prefs.GameOptions{Speed: 7}},
		game.Warped:     {Level: &islands, GameOptions: prefs.GameOptions{Speed: 7}},
	} {
		r := rig.New(t).Open(nav.Play{Request: setup}).SteerUntil(func(g *game.Game) bool { return len(g.Incidents()) > 0 && g.Incidents()[0].Kind == kind })
		moves := r.Game().Moves()
		rig.Equal(t, "moves within a slow reaction", r.Wait(490*time.Millisecond).Game().Moves(), moves)
		rig.Equal(t, "moves after the beat", r.Wait(10*time.Millisecond).Moves(1).Game().Moves(), moves+1)
	}
}

func TestSixSnakesLookDifferentWithoutColour(t *testing.T) {
	r := rig.New(t)
	r.Terminal.Colors = termenv.Ascii
	r.Match("human,easy,easy,easy,easy,easy")
	swatches := map[string]bool{}
	for line := range strings.Lines(r.Text()) {
		if before, _, found := strings.Cut(strings.Replace(line, "Player", "Computer", 1), " Computer"); found {
			runes := []rune(before)
			swatches[string(runes[len(runes)-6:])] = true
		}
	}
	rig.Equal(t, "swatches", len(swatches), game.MaxSnakes)
}

func TestTheReplayOfALoneBotNamesItAndNoDate(t *testing.T) {
	recording := recorded(t, 5, 6)
	recording.NameSeats(replay.SeatNames{"greedy.py"})
	rig.New(t).Open(nav.Replay{Recording: recording}).Sees("greedy.py").Lacks("Date")
}
