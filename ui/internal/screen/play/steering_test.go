package play_test

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/level"
	"snake/game/replay"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

// A recording is what sim gives its keys to, so the two must end up with the same inputs and score.
func TestKeysInStepModeDoWhatTheyDoInSim(t *testing.T) {
	for _, twist := range game.AllTwists() {
		r := rig.New(t).Open(nav.Play{Request: prefs.GameRequest{Mode: game.Step, Seed: new(uint64(5)), Twists: new(game.TwistsOf(twist))}})
		shown := r.Game()
		recording, err := replay.Start(shown.Config())
		if err != nil {
			t.Fatal(err)
		}
		rng, pilot := rand.New(rand.NewPCG(1, 1)), autopilot.New()
		for g := recording.Game(); g.Moves() < 150 && g.Status() == game.Playing; {
			key := []game.Direction{game.Up, game.Down, game.Left, game.Right}[rng.IntN(4)]
			if turn, _ := pilot.Steer(g); turn != game.Straight && rng.IntN(3) > 0 {
				key = turn
			}
			recording.Step(key)
			r.Press(key.String()).CatchUp()
			if shown.Moves() != g.Moves() || shown.Snakes()[0].Head() != g.Snakes()[0].Head() {
				t.Fatalf("%s: after %s in move %d, the screen is at move %d", twist, key, g.Moves(), shown.Moves())
			}
		}
	}
}

func TestAPoisonedTurnInStepModeGoesStraightOn(t *testing.T) {
	r := rig.New(t).Open(nav.Play{Request: prefs.GameRequest{Mode: game.Step, Seed: new(uint64(5)), Twists: new(game.TwistsOf(game.TwistPoison))}})
	g := r.Game()
	snake, poison := g.Snakes()[0], g.Items()[0].At
	for snake.MovesLeft(game.EffectPoison) == 0 {
		switch head := snake.Head(); {
		case head.Y != poison.Y:
			r.Press(map[bool]string{true: "down", false: "up"}[head.Y < poison.Y])
		default:
			r.Press(map[bool]string{true: "right", false: "left"}[head.X < poison.X])
		}
	}
	moves, heading := g.Moves(), snake.Heading()
	r.Press("up up up").Press(heading.String()).CatchUp()
	rig.Equal(t, "moves", g.Moves(), moves+4)
	rig.Equal(t, "heading", snake.Heading(), heading)
}

func TestATapSteersTowardItsSideOfTheHead(t *testing.T) {
	r := rig.New(t, "glyphs", "ascii").Play(game.Classic, 1)
	for _, step := range []struct {
		by   image.Point
		want game.Direction
	}{
		{image.Pt(9, 1), game.Right}, // It starts the game.
		{image.Pt(2, -4), game.Up},
		{image.Pt(-3, -5), game.Left}, // Up would be no turn.
		{image.Pt(12, 2), game.Down},  // Right would be straight back.
		{image.Pt(0, -3), game.Down},
	} {
		r.TapBeside(step.by).Moves(2)
		rig.Equal(t, "the heading after a tap at "+step.by.String(), r.Game().Snakes()[0].Heading(), step.want)
	}
	rig.Equal(t, "moves", r.Game().Moves(), 10)
}

func TestTheClickThatGivesFocusDoesNotSteer(t *testing.T) {
	up := image.Pt(0, -3)
	r := rig.New(t, "glyphs", "ascii").Play(game.Classic, 1)
	r.Send(tea.BlurMsg{}).CatchUp().Send(tea.FocusMsg{}).TapBeside(up).Wait(time.Second)
	r.Send(tea.BlurMsg{}).TapBeside(up).CatchUp().Send(tea.FocusMsg{}).Wait(time.Second)
	rig.Equal(t, "moves", r.Game().Moves(), 0)
	rig.Equal(t, "the heading", r.TapBeside(up).Moves(1).Game().Snakes()[0].Heading(), game.Up)
}

func TestAChangeOfSpeedBecomesTheSetting(t *testing.T) {
	quick, plain := level.Campaign()[0], level.Campaign()[0]
	quick.Speed, plain.Speed = 5, 0
	for name, c := range map[string]struct {
		setup prefs.GameRequest
		want  int
	}{
		"the classic game":        {prefs.GameRequest{}, 7},
		"a level without a speed": {prefs.GameRequest{Level: &plain}, 7},
		"a level under New game":  {prefs.GameRequest{Level: &quick, OwnSpeed: true}, 7},
		"a flag":                  {prefs.GameRequest{GameOptions: prefs.GameOptions{Speed: 5}}, 5},
		"a level with a speed":    {prefs.GameRequest{Level: &quick}, 5},
		"the daily game":          {prefs.GameRequest{Mode: game.Daily}, 5},
	} {
		r := rig.New(t).Open(nav.Play{Request: c.setup}).Press("+ + - up").Moves(1).Restart().Press("+").Settle()
		rig.Equal(t, "the setting after "+name, r.Options().Settings.Speed, c.want)
	}
}

func TestAContinuedGameStillSetsTheSpeed(t *testing.T) {
	r := rig.New(t).Open(nav.Play{Request: prefs.GameRequest{}}).Press("+ up").Moves(1).Press("p q")
	rig.Equal(t, "the setting", r.Open(nav.Welcome{}).Press(rig.ToContinue+" +").Settle().Options().Settings.Speed, 7)
}
