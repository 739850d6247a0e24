package app_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/muesli/termenv"

	"snake/game"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
	"snake/ui/internal/term/paint"
	"snake/ui/internal/term/vttest"
)

func TestTerminalShowsTheView(t *testing.T) {
	keys := strings.Fields("up left down right up left down right down enter enter esc space 蛇")
	sizes := [][2]int{{80, 24}, {60, 19}, {120, 35}, {41, 15}, {20, 6}}
	for name, c := range map[string]struct {
		profile termenv.Profile
		flags   []string
	}{
		"true colour":  {termenv.TrueColor, nil},
		"Chinese":      {termenv.ANSI256, []string{prefs.Language.Name, "zh"}},
		"wide symbols": {termenv.ANSI, []string{prefs.Glyphs.Name, "symbols", prefs.WideSymbols.Name, prefs.On, prefs.Language.Name, "zh"}},
		"no colour":    {termenv.Ascii, []string{prefs.Glyphs.Name, "ascii"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(uint64(len(name)), 0))
			r := rig.New(t, c.flags...)
			r.Terminal.Colors = c.profile
			r.Play(game.Arcade, 1)
			var screen vttest.Screen
			for step := range 80 {
				switch action := rng.IntN(12); {
				case step == 50 || r.HasQuit():
					r.Open(nav.Welcome{})
				case action == 0:
					size := sizes[rng.IntN(len(sizes))]
					r.Resize(size[0], size[1])
				case action < 7:
					r.Press(keys[rng.IntN(len(keys))])
				default:
					r.Wait(time.Duration(rng.IntN(400)) * time.Millisecond)
				}
				frame := paint.Frame{Text: r.View(), Width: r.App.Window.Width, Height: r.App.Window.Height, WideSymbols: r.App.WideSymbols()}
				if _, err := screen.Show(frame); err != nil {
					t.Fatalf("step %d: %v", step, err)
				}
			}
		})
	}
}
