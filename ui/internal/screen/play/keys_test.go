package play_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

const azertyKeys = "up z k down s j left q h right d l + = f3 - _ f4 space p a"

func TestQOnThePauseScreenSavesAndGoesToTheMenu(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(2).Press("q").Sees("Paused").Press("q").Sees("New game")
	r.KeepsGame("q q")
	rig.Equal(t, "foods", r.Press(rig.ToContinue).Game().Eaten(), 2)
}

func TestNoSlipEndsAGame(t *testing.T) {
	for _, slip := range []string{"q q q q q", "p й й й", "p up enter enter enter enter", "p s enter enter enter", "p w enter s space", "p w enter s q q"} {
		r := rig.New(t).Play(game.Classic, 1).Eat(1).Press(slip)
		r.KeepsGame(slip)
	}
}

func TestNoRunOfPlayKeysConfirmsAnEnding(t *testing.T) {
	const spaceSteers = "up space k down s j left y h right d l + = f3 - _ f4 x p q"
	rng := rand.New(rand.NewPCG(1, 2))
	for _, bound := range []string{"", azertyKeys, spaceSteers} {
		keys := strings.Fields("up down left right w a s d z space space")
		if bound == spaceSteers {
			keys = append(keys, "y")
		}
		r := rig.New(t, "keys", bound).Play(game.Classic, 1).Press("right").Moves(1)
		for range 20 {
			r.Press("p").Open(nav.Welcome{}).Press(rig.ToContinue + " p up enter").Sees("End this game?")
			for range 8 {
				r.Press(keys[rng.IntN(len(keys))])
			}
			r.KeepsGame(bound)
		}
	}
}

func TestATooSmallWindowLeadsBackToTheMenu(t *testing.T) {
	for name, c := range map[string]struct {
		keys  string
		leave func(*rig.Rig)
	}{
		"q":        {"", func(r *rig.Rig) { r.Sees("q menu").Press("q") }},
		"click":    {"", func(r *rig.Rig) { r.Click("Save and go to menu") }},
		"q steers": {azertyKeys, func(r *rig.Rig) { r.Press("q enter down enter").Sees("esc menu").Press("esc") }},
	} {
		r := rig.New(t, "keys", c.keys).Play(game.Classic, 1).Eat(1).Resize(24, 8).Sees("Window too small")
		c.leave(r)
		r.Resize(80, 24).Sees("New game").KeepsGame(name)
	}
}

func TestLetterKeysWorkUnderAnyLayout(t *testing.T) {
	// Each has the keys of w, a, s, d and p.
	for name, letters := range map[string]string{
		"Russian": "ц ф ы в з", "Ukrainian": "Ц Ф І В З", "Serbian": "њ а с д п", "Bulgarian": "у ь я а з",
		"Greek": "ς α σ δ π", "Korean": "ㅈ ㅁ ㄴ ㅇ ㅔ", "full-width": "ｗ Ａ ｓ ｄ ｐ", "Arabic": "ص ش س ي ح",
		"Persian": "ص ش س ی ح", "Hebrew": "' ש ד ג פ", "Thai": "ไ ฟ ห ก ย", "hiragana": "て ち と し せ", "katakana": "テ ﾁ ﾄ シ セ",
	} {
		k := strings.Fields(letters)
		r := rig.New(t).Open(nav.Welcome{}).Press(k[2]).Sees("► New game").Press(k[0]).Sees("► Play").Play(game.Classic, 1)
		rig.Equal(t, name, r.Press(k[0]+" "+k[1]).Course(3)+r.Press(k[2]).Course(2)+r.Press(k[3]).Course(1), "ullddr")
		r.Press(k[4]).Sees("Paused").Press(k[4]).Sees("Get ready")
	}
}

func TestOwnBindingsWinOverLayouts(t *testing.T) {
	// Format 1 stored ς as it is, and the а of any Cyrillic layout as f.
	const stored = "up w k down s ς left a h right d f + = 8 - _ f4 space p q"
	r := rig.New(t, "keys", stored).Play(game.Classic, 1)
	rig.Equal(t, "path", r.Press("ς").Course(1)+r.Press("њ а").Course(1), "dr")
	rig.Equal(t, "speed after a bound digit", r.Press("8").Game().Speed(), 6)
}

func TestTheKeypadSteersALonePlayer(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1)
	rig.Equal(t, "path", r.Press("8 4").Course(3)+r.Press("2 6 5").Course(3), "ulldrd")
	rig.Equal(t, "against the computer", rig.New(t).Match("human,easy").Press("8").Course(1), "u")
	rig.Equal(t, "against a human", rig.New(t).Match("human,human").Press("8").Course(1), "r")
}

func TestHoldToRun(t *testing.T) {
	const repeat = 40 * time.Millisecond
	hold := func(r *rig.Rig, key string, gap time.Duration) int {
		before := r.Game().Moves()
		for range 2 * time.Second / gap {
			r.Press(key).Wait(gap)
		}
		return r.Game().Moves() - before
	}
	start := func(setting string) *rig.Rig {
		return rig.New(t, "hold-to-run", setting, "edges", "wrap").Play(game.Classic, 1)
	}
	usual := start("")
	rig.Equal(t, "moves by default", hold(usual, "right", repeat), 10)
	rig.Equal(t, "moves when tapping", hold(start(prefs.On), "right", 125*time.Millisecond), 10)
	rig.Equal(t, "moves after two presses", start(prefs.On).Press("right right").Wait(2*time.Second).Game().Moves(), 10)
	rig.Equal(t, "moves when holding the way back", hold(start(prefs.On).Press("right"), "left", repeat), 10)

	r := start(prefs.On)
	rig.Equal(t, "moves when holding", hold(r, "right", repeat), 19)
	rig.Equal(t, "moves a second after letting go", r.Wait(time.Second).Game().Moves(), 24)
	rig.Equal(t, "game time", r.Game().Elapsed(), usual.Moves(14).Game().Elapsed())
	rig.Equal(t, "score", r.Game().Score(), usual.Game().Score())
}
