package app_test

import (
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/mattn/go-runewidth"
	"pgregory.net/rapid"

	"snake/game"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func visitAll(t *testing.T, flags []string, check func(*testing.T, *rig.Rig)) {
	for name, reach := range rig.Tour {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t, flags...)
			reach(r)
			check(t, r)
		})
	}
}

// mustAllBeReached walks down a screen until its picture repeats, and checks each picture on the way.
func mustAllBeReached(r *rig.Rig) {
	r.Helper()
	if r.App.Page().Hidden(r.App.Window) > 0 {
		r.Press("home")
	}
	for seen := map[string]bool{}; ; r.Press("down") {
		shown := r.MustBeWhole()
		if seen[shown] {
			break
		}
		seen[shown] = true
	}
	if body := r.App.Page().Body; r.App.Page().Dialog.Width == 0 {
		r.Sees(strings.TrimSpace(ansi.Strip(body.Lines[body.Height()-1])))
	}
}

func mustFit(r *rig.Rig) {
	r.Helper()
	lines := strings.Split(r.View(), "\n")
	rig.Equal(r, "lines", len(lines), r.App.Window.Height)
	for _, line := range lines {
		if ansi.StringWidth(line) > r.App.Window.Width {
			r.Fatalf("%q is wider than %d", line, r.App.Window.Width)
		}
	}
}

// Run with -update to accept a change of looks.
func TestScreens(t *testing.T) {
	visitAll(t, nil, func(t *testing.T, r *rig.Rig) { golden.RequireEqual(t, []byte(r.Text()+"\n")) })
}

func TestNothingIsCutOff(t *testing.T) {
	for _, language := range prefs.Language.Choices {
		t.Run(language, func(t *testing.T) {
			visitAll(t, []string{"lang", language}, func(_ *testing.T, r *rig.Rig) {
				check := mustAllBeReached
				if r.Settle().App.Front().ShowsGame {
					r.MustBeWhole()
					check = (*rig.Rig).DialogMustBeWhole // A board has its own rule for smaller windows.
				}
				for _, size := range [][2]int{{120, 35}, {80, 24}, {60, 19}, {48, 19}, {40, 14}} {
					r.Resize(size[0], size[1])
					check(r)
				}
			})
		})
	}
}

func TestASCIIScreensArePureASCII(t *testing.T) {
	visitAll(t, []string{"glyphs", "ascii"}, func(t *testing.T, r *rig.Rig) {
		if strings.ContainsFunc(r.View(), func(c rune) bool { return c > unicode.MaxASCII }) {
			t.Errorf("not ASCII:\n%s", r.Text())
		}
	})
}

func TestEveryScreenFitsEveryWindow(t *testing.T) {
	visitAll(t, nil, func(t *testing.T, r *rig.Rig) {
		for _, width := range []int{1, 2, 7, 28, 40, 79, 200} {
			for _, height := range []int{1, 2, 5, 13, 23, 50} {
				mustFit(r.Resize(width, height))
			}
		}
		rig.Equal(t, "quit", r.HasQuit(), false)
	})
}

func TestBelowTheLeastWindowAMenuSaysWhatItNeeds(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToSettings).Resize(39, 14).Sees("needs 40x14").Press("right right")
	r.Resize(40, 14).Sees("← 5 →").Resize(40, 13).Sees("needs 40x14").Press("esc").Resize(40, 14).Sees("► Settings")
}

func TestWideSymbolsKeepTheBoardAligned(t *testing.T) {
	wide := runewidth.Condition{EastAsianWidth: true}
	for _, glyphs := range prefs.Glyphs.Choices {
		r := rig.New(t, "wide-symbols", prefs.On, "glyphs", glyphs).Play(game.Campaign, 1).Eat(3)
		for _, keys := range []string{"", "space"} {
			for _, line := range strings.Split(r.Press(keys).Text(), "\n")[1:21] {
				if got := wide.StringWidth(line[:strings.LastIndex(line, "|")]); got != 54 {
					t.Fatalf("%s: the right border is at column %d, not 54:\n%s", glyphs, got, r.Text())
				}
			}
		}
	}
}

func TestNoInputBreaksAScreen(t *testing.T) {
	keys := strings.Fields("up down down down left right enter enter enter esc space + - y n r t p w c e o u x m / 5 [ ] home end backspace 蛇")
	rapid.Check(t, func(rt *rapid.T) {
		r := rig.Shuffled(t, "board", "small", "lang", rapid.SampledFrom(prefs.Language.Choices).Draw(rt, "lang"))
		r.Path = "" // also shows the notice that nothing can be saved
		r.Open(nav.Welcome{})
		r.App.Files.Exports = t.TempDir()
		rt.Repeat(map[string]func(*rapid.T){
			"keys": func(rt *rapid.T) {
				r.Press(strings.Join(rapid.SliceOfN(rapid.SampledFrom(keys), 1, 6).Draw(rt, "keys"), " "))
			},
			"wait": func(rt *rapid.T) { r.Wait(time.Duration(rapid.IntRange(1, 20).Draw(rt, "tenths")) * time.Second / 10) },
			"resize": func(rt *rapid.T) {
				r.Resize(rapid.SampledFrom([]int{80, 80, 3, 45, 130}).Draw(rt, "w"), rapid.SampledFrom([]int{24, 24, 2, 14, 45}).Draw(rt, "h"))
			},
			"click": func(rt *rapid.T) {
				r.Send(tea.MouseMsg{X: rapid.IntRange(0, 80).Draw(rt, "x"), Y: rapid.IntRange(0, 24).Draw(rt, "y"), Button: tea.MouseButtonLeft})
			},
			"": func(*rapid.T) { mustFit(r) },
		})
	})
}
