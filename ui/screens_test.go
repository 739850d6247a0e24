package ui

import (
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"
	"pgregory.net/rapid"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/nav"
	"snake/ui/internal/prefs"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/stage"
	"snake/ui/internal/theme"
)

// The rows of the welcome screen.
const (
	toContinue   = "down enter"
	toModes      = "down down enter"
	toCampaign   = "down down down enter"
	toDaily      = "down down down down enter"
	toVersus     = "down down down down down enter"
	toWatch      = "up up up up up up enter"
	toScores     = "up up up up up enter"
	toStatistics = "up up up up enter"
	toSettings   = "up up up enter"
	toHelp       = "up up enter"
)

// tour reaches every screen, by keys that are the same in every language.
var tour = map[string]func(*rig){
	"first-run":  func(r *rig) { r.flags["introduced"] = prefs.Off; r.open(Welcome()) },
	"welcome":    func(r *rig) { r.open(Play(prefs.Plan{})).eat(2).crash().open(Welcome()) },
	"help":       func(r *rig) { r.open(Welcome()).press(toHelp) },
	"modes":      func(r *rig) { r.open(Welcome()).press(toModes + " down down") },
	"levels":     func(r *rig) { r.play(game.Campaign, 1).eat(level.Campaign()[0].Goal).open(Welcome()).press(toCampaign) },
	"daily":      func(r *rig) { r.play(game.Daily, 0).eat(2).endGame().open(Welcome()).press(toDaily) },
	"opponents":  func(r *rig) { r.open(Welcome()).press(toVersus) },
	"settings":   func(r *rig) { r.open(Welcome()).press(toSettings) },
	"board-size": func(r *rig) { r.open(Welcome()).press(toSettings + " down enter") },
	"keys":       func(r *rig) { r.open(Welcome()).press(toSettings + " up up enter right enter p") },
	"no-scores":  func(r *rig) { r.open(Welcome()).press(toScores) },
	"no-games":   func(r *rig) { r.open(Welcome()).press(toStatistics) },
	"statistics": func(r *rig) {
		r.play(game.Classic, 1).eat(3).crash().play(game.Zen, 2).eat(1).endGame().open(Welcome()).press(toStatistics)
	},
	"continue": func(r *rig) {
		r.play(game.Classic, 1).eat(1).press("p").wait(time.Minute).play(game.Walls, 2).eat(4).press("p").open(Welcome()).press(toContinue)
	},
	"ready":    func(r *rig) { r.play(game.Classic, 1) },
	"play":     func(r *rig) { r.play(game.Classic, 1).eat(6) },
	"campaign": func(r *rig) { r.play(game.Campaign, 1).eat(2) },
	"bonus": func(r *rig) {
		r.play(game.Arcade, 1).steerUntil(func(g *game.Game) bool { _, ok := g.Bonus(); return ok })
	},
	"ghost": func(r *rig) {
		r.play(game.Timed, 1).eat(2).endGame().wait(play.InputDelay).press("enter y up").moves(7)
	},
	"versus":    func(r *rig) { r.play(game.Versus, 1).press("s up").moves(2) },
	"match-end": func(r *rig) { r.flags["opponent"] = "hard"; r.play(game.Versus, 1).crash() },
	"folded":    func(r *rig) { r.flags["board"] = "wide"; r.play(game.Classic, 1).eat(1) },
	"too-small": func(r *rig) { r.flags["board"] = "100x100"; r.play(game.Classic, 1) },
	"pause":     func(r *rig) { r.play(game.Classic, 1).eat(2).press("space") },
	"end-game":  func(r *rig) { r.play(game.Classic, 1).eat(2).press("space up enter") },
	"name":      func(r *rig) { r.play(game.Classic, 1).eat(2).crash() },
	"game-over": func(r *rig) { r.play(game.Classic, 1).eat(2).crash().press("enter") },
	"daily-end": func(r *rig) { r.play(game.Daily, 0).eat(1).endGame().wait(play.InputDelay).press("enter") },
	"scores": func(r *rig) {
		r.play(game.Classic, 1).eat(3).crash().press("小蛇🐍 enter y").eat(1).crash().press("Zoë enter t")
	},
	"replay": func(r *rig) { r.play(game.Classic, 1).eat(2).crash().press("enter r 5") },
	"watch":  func(r *rig) { r.open(Welcome()).press(toWatch).wait(5 * time.Second) },
}

func visitAll(t *testing.T, flags []string, check func(*testing.T, *rig)) {
	for name, reach := range tour {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, flags...)
			reach(r)
			check(t, r)
		})
	}
}

// Run with -update to accept a change of looks.
func TestScreens(t *testing.T) {
	visitAll(t, nil, func(t *testing.T, r *rig) { golden.RequireEqual(t, []byte(r.text()+"\n")) })
}

func TestEveryScreenIsWholeAt80x24(t *testing.T) {
	for _, language := range prefs.Language.Choices {
		t.Run(language, func(t *testing.T) {
			visitAll(t, []string{"lang", language}, func(t *testing.T, r *rig) {
				check := func() {
					p := r.settle().app.front().View()
					if p.Body.Width > 80 || p.Body.Height() > 23 {
						t.Errorf("the page is larger than the window:\n%s", p.Body)
					}
					for _, hint := range p.Hints {
						if p.Status == "" {
							r.sees(hint.Help().Desc)
						}
					}
					r.lacks(r.app.window.Signs.Ellipsis).lacks("%!")
					if lines := strings.Split(r.text(), "\n"); len(lines) != 24 || strings.TrimSpace(lines[23]) == "" {
						t.Errorf("the last of 24 lines has no hints:\n%s", r.text())
					}
				}
				check()
				if _, playing := r.app.front().Screen.(nav.Saver); !playing {
					for range level.Campaign() { // the longest menu
						r.press("down")
						check()
					}
				}
			})
		})
	}
}

func TestASCIIScreensArePureASCII(t *testing.T) {
	visitAll(t, []string{"glyphs", "ascii"}, func(t *testing.T, r *rig) {
		if strings.ContainsFunc(r.view(), func(c rune) bool { return c > unicode.MaxASCII }) {
			t.Errorf("not ASCII:\n%s", r.text())
		}
	})
}

func TestEveryScreenFitsEveryWindow(t *testing.T) {
	visitAll(t, nil, func(t *testing.T, r *rig) {
		for _, width := range []int{1, 2, 7, 28, 40, 79, 200} {
			for _, height := range []int{1, 2, 5, 13, 23, 50} {
				r.resize(width, height).mustFit()
			}
		}
		equal(t, "quit", r.hasQuit(), false)
	})
}

func (r *rig) mustFit() {
	r.Helper()
	lines := strings.Split(r.view(), "\n")
	equal(r, "lines", len(lines), r.app.window.Height)
	for _, line := range lines {
		if ansi.StringWidth(line) > r.app.window.Width {
			r.Fatalf("%q is wider than %d", line, r.app.window.Width)
		}
	}
}

func TestMenusKeepTheirCursorInALowWindow(t *testing.T) {
	r := newRig(t).open(Welcome()).resize(40, 6)
	for range 12 {
		r.press("down").sees(r.app.window.Signs.Cursor)
	}
}

func TestCellForms(t *testing.T) {
	for _, c := range []struct {
		board         string
		width, height int
		profile       termenv.Profile
		want          theme.Form
		needs         string
	}{
		{board: "medium", width: 80, height: 24, profile: termenv.ANSI256, want: theme.Wide},
		{board: "medium", width: 200, height: 50, profile: termenv.ANSI256, want: theme.Large},
		{board: "medium", width: 200, height: 50, profile: termenv.Ascii, want: theme.Wide},
		{board: "fit", width: 80, height: 24, profile: termenv.ANSI256, want: theme.Wide},
		{board: "large", width: 80, height: 24, profile: termenv.ANSI, want: theme.Half},
		{board: "wide", width: 80, height: 24, profile: termenv.ANSI256, want: theme.Half},
		{board: "wide", width: 80, height: 24, profile: termenv.Ascii, want: theme.Narrow},
		{board: "large", width: 80, height: 24, profile: termenv.Ascii, needs: "needs 32x33"},
		{board: "medium", width: 20, height: 24, profile: termenv.ANSI256, needs: "needs 28x13"},
	} {
		r := newRig(t, "board", c.board)
		r.terminal = fakeTerminal{width: c.width, height: c.height, profile: c.profile}
		form, fits := stage.FormFor(r.play(game.Classic, 1).app.window, r.game().Size())
		if r.sees(c.needs); fits != (c.needs == "") || fits && form != c.want {
			t.Errorf("%+v: form %v, fits %v", c, form, fits)
		}
	}
}

func TestWideSymbolsKeepTheBoardAligned(t *testing.T) {
	wide := runewidth.Condition{EastAsianWidth: true}
	for _, glyphs := range prefs.Glyphs.Choices {
		r := newRig(t, "wide-symbols", prefs.On, "glyphs", glyphs).play(game.Campaign, 1).eat(3)
		for _, keys := range []string{"", "space"} {
			for _, line := range strings.Split(r.press(keys).text(), "\n")[1:21] {
				if got := wide.StringWidth(line[:strings.LastIndex(line, "|")]); got != 54 {
					t.Fatalf("%s: the right border is at column %d, not 54:\n%s", glyphs, got, r.text())
				}
			}
		}
	}
}

func TestNoInputBreaksAScreen(t *testing.T) {
	keys := strings.Fields("up down down down left right enter enter enter esc space + - y n r t p w c e 5 [ ] home end backspace 蛇")
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t, "board", "small", "lang", rapid.SampledFrom(prefs.Language.Choices).Draw(rt, "lang"))
		r.path = "" // also shows the notice that nothing can be saved
		r.open(Welcome())
		r.app.exports = t.TempDir()
		rt.Repeat(map[string]func(*rapid.T){
			"keys": func(rt *rapid.T) {
				r.press(strings.Join(rapid.SliceOfN(rapid.SampledFrom(keys), 1, 6).Draw(rt, "keys"), " "))
			},
			"wait": func(rt *rapid.T) { r.wait(time.Duration(rapid.IntRange(1, 20).Draw(rt, "tenths")) * time.Second / 10) },
			"resize": func(rt *rapid.T) {
				r.resize(rapid.SampledFrom([]int{80, 80, 3, 45, 130}).Draw(rt, "w"), rapid.SampledFrom([]int{24, 24, 2, 14, 45}).Draw(rt, "h"))
			},
			"click": func(rt *rapid.T) {
				r.send(tea.MouseMsg{X: rapid.IntRange(0, 80).Draw(rt, "x"), Y: rapid.IntRange(0, 24).Draw(rt, "y"), Button: tea.MouseButtonLeft})
			},
			"": func(*rapid.T) { r.mustFit() },
		})
	})
}
