package settings_test

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestPresets(t *testing.T) {
	for name, keys := range map[string]string{"AZERTY": "z q", "Dvorak": ", a", "Colemak": "r a"} {
		r := rig.New(t).OpenKeys().Click(name).Sees(name + " are in use")
		rig.Equal(t, name, r.Play(game.Classic, 1).Press(keys).Course(2)[1:], "l")
		rig.Equal(t, "back on QWERTY", r.OpenKeys().Press("up enter").Play(game.Classic, 1).Press("s a").Course(2), "dl")
	}
}

func TestTurnKeys(t *testing.T) {
	r := rig.New(t).OpenKeys().Press("down down down down enter left").Sees("move it").Press("left down enter right right")
	saved, _ := store.Query(r.Stored(), store.Snapshot.Settings)
	rig.Equal(t, "the keys of format 1", saved["keys"], "")

	r.Play(game.Classic, 1).Sees("←→", "turn")
	rig.Equal(t, "a U-turn", r.Press("left left").Course(3), "ull")
	rig.Equal(t, "a turn after a queued direction", r.Press("up right").Course(4), "urrr")
	rig.Equal(t, "a held turn key", r.Press("right right right right right").Course(3), "dll")
	rig.Equal(t, "step mode", r.Play(game.Step, 1).Press("right").Game().Snakes()[0].Heading(), game.Down)

	r.OpenKeys().Press("down down down down backspace")
	rig.Equal(t, "a key that is given back", r.Play(game.Classic, 1).Press("up left left").Course(3), "ull")
}

func TestTheKeysScreenIsWholeInASmallWindow(t *testing.T) {
	for _, language := range prefs.Language.Choices {
		r := rig.New(t, "lang", language).OpenKeys().Resize(40, 14)
		w := r.Settle().App.Window
		check := func() {
			t.Helper()
			r.Sees("[", "]", "QWERTY", "Colemak", "space", "f3", "f4", "esc", w.Say(text.SetKeys.Name), w.Say(text.HoldToRun)).Lacks(w.Signs.Ellipsis)
			for _, action := range text.Actions {
				r.Sees(w.Say(action))
			}
			body := r.App.Front().View().Body
			advice := strings.TrimSpace(ansi.Strip(strings.Join(body.Lines[len(body.Lines)-2:], "")))
			if body.Width > 40 || body.Height() > 13 || strings.TrimRight(advice, ".。") == advice {
				t.Fatalf("the page is cut:\n%s", r.Text())
			}
		}
		for range len(text.Actions) + 2 {
			for range keymap.Presets {
				r.Press("right")
				check()
			}
			r.Press("down")
		}
		for _, keys := range []string{"enter", "enter", "space", "esc down down down down enter space"} {
			r.Press(keys)
			check()
		}
	}
}

func TestTheKeysScreenAnswersClicks(t *testing.T) {
	r := rig.New(t).Elsewhere(func(s *store.Store) { s.Set("turn-keys", "x     ") }).OpenKeys().Resize(40, 14)
	click := func(s string) *rig.Rig { return r.Wait(time.Second).Click(s) } // Quicker ones would be double clicks.
	click("f3").Sees("new key for Faster")
	click("f4").Sees("new key for Slower")
	click("?").Lacks("new key")
	click("x")
	click("No key").Lacks("x")
	click("off")
	saved, _ := store.Query(r.Stored(), store.Snapshot.Settings)
	rig.Equal(t, "hold to run", saved["hold-to-run"], prefs.On)
}

func TestSettingsAreSavedAtOnceAndAlone(t *testing.T) {
	r := rig.Shuffled(t, "theme", "lcd").Open(nav.Welcome{}).Press(rig.ToSettings + " right right").Sees("140 ms")
	r.Press("down enter 7 x 7 enter").Sees("Custom size").Press("home 1 enter").Sees("17x7")
	saved, _ := store.Query(r.Stored(), store.Snapshot.Settings)
	rig.Equal(t, "speed", saved["speed"], "7")
	rig.Equal(t, "board", saved["board"], "17x7")
	rig.Equal(t, "the theme of this run", saved["theme"], "")
	rig.Equal(t, "speed in play", r.Press("esc home enter").Game().Speed(), 7)

	r.Open(nav.Welcome{}).Press(rig.ToSettings + " up enter").Sees("► No").Press("enter home").Sees("17x7").Press("up enter down enter home").Sees("medium")
	saved, _ = store.Query(r.Stored(), store.Snapshot.Settings)
	rig.Equal(t, "settings left after a reset", len(saved), 0)
}

func TestSettingsMarkABoardThatDoesNotFit(t *testing.T) {
	rig.New(t, "board", "large", "glyphs", "ascii").Open(nav.Welcome{}).Press(rig.ToSettings).Sees("! large").Press("down").Sees("needs 32x33")
}

func TestRebinding(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToSettings + " up up enter")
	r.Press("enter enter").Sees("belongs to the menus").Press("i")
	r.Press("down down right enter q").Sees("q is already a key for Pause").Press("q")
	r.Press("down down down down down down left enter x")

	r.Play(game.Classic, 1).Sees("i←↓→", "x pause")
	rig.Equal(t, "path", r.Press("up").Wait(time.Second).Press("i q").Course(2), "ul")
	r.Press("x q").Sees("Paused").Press("down").Sees("► Restart").Press("a").Sees("Get ready")
}

func TestTwoWindowsKeepEachOthersKeys(t *testing.T) {
	r := rig.New(t).OpenKeys().Settle()
	other := r.Beside().OpenKeys().Settle()
	r.Press("enter i").Settle()
	other.Press("down enter o").Settle()
	r.OpenKeys().Sees(" i ", " o ")
}

func TestSettingsStartFromWhatAnotherWindowHasSet(t *testing.T) {
	r := rig.New(t, "food", "3").Open(nav.Settings)
	r.Elsewhere(func(s *store.Store) { s.Set("speed", "8") }).Press("right")
	rig.Equal(t, "stored speed", rig.Read(r, store.Snapshot.Settings)["speed"], "9")
	rig.Equal(t, "food of the flag", r.App.Settings.Food, 3)
}
