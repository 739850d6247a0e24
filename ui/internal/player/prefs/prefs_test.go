package prefs

import (
	"strconv"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
)

func defaultsIn(environment Values) Settings {
	return Defaults(func(name string) string { return environment[name] })
}

func TestEveryChoiceComesBackAndHasAName(t *testing.T) {
	for _, field := range Fields {
		s := defaultsIn(nil)
		for _, choice := range append([]string{field.Get(&s)}, field.Choices...) {
			if err := field.Set(&s, choice); err != nil || field.Get(&s) != choice {
				t.Errorf("%s: set %q, got %q, %v", field.Name, choice, field.Get(&s), err)
			}
		}
		for _, choice := range field.Choices {
			_, notNumber := strconv.Atoi(choice)
			if _, named := text.Choices[choice]; !named && notNumber != nil && field != Language && field != Rival {
				t.Errorf("%s: %q has no translation", field.Name, choice)
			}
		}
	}
	if len(text.Drivers) != int(match.Guest)+1 || len(text.Actions) != int(keymap.Actions) {
		t.Error("an opponent or an action has no name")
	}
}

func TestBadValuesArePassedOver(t *testing.T) {
	want := defaultsIn(nil)
	bad := Values{"unheard-of": "1", "speed": "11", "board": "7x6", "keys": "a b c"}
	for _, field := range []*Field{Food, Edges, Start, Rival, Theme, Glyphs, Language, Sound} {
		bad[field.Name] = "nonsense"
	}
	if got := want.WithStored(bad); got != want {
		t.Errorf("got %+v", got)
	}
	if err := want.Apply(Values{"speed": "11", "food": "2"}); err == nil || want.Food != 2 {
		t.Errorf("Apply reports %v, and leaves %d foods", err, want.Food)
	}
}

func TestDefaultsFollowTheEnvironment(t *testing.T) {
	for _, c := range []struct {
		environment Values
		want        theme.Choice
	}{
		{Values{"TERM": "vte-256color"}, theme.Choice{}},
		{Values{"TERM": "vt100"}, theme.Choice{Glyphs: theme.ASCII}},
		{Values{"LANG": "de_DE.ISO-8859-1"}, theme.Choice{Glyphs: theme.ASCII}},
		{Values{"RUNEWIDTH_EASTASIAN": "1"}, theme.Choice{WideSymbols: true}},
	} {
		if got := defaultsIn(c.environment).Look; got != c.want {
			t.Errorf("%v: got %+v", c.environment, got)
		}
	}
}

func TestAFlagBeatsAHeaderWhichBeatsTheSettings(t *testing.T) {
	saved := defaultsIn(nil).WithStored(Values{"speed": "2", "edges": "wrap", "food": "4", "start": "random", "board": "fit"})
	l := level.Campaign()[0]
	l.Speed, l.Edges = 7, 0
	moment := StartContext{Fit: game.Size{Width: 40, Height: 30}, Seed: 9}

	if got := (GameRequest{}).Config(saved, moment); got.Speed != 2 || got.Size != moment.Fit || got.Start != game.Random || got.Seed != 9 {
		t.Errorf("the settings: %+v", got)
	}
	if got := (GameRequest{Level: &l}).Config(saved, moment); got.Speed != 7 || got.Edges != game.Wrap || got.Start != game.Center {
		t.Errorf("a header: %+v", got)
	}
	if got := (GameRequest{Level: &l, GameOptions: GameOptions{Speed: 9, Start: StartChoice{game.Random, true}}}).Config(saved, moment); got.Speed != 9 || got.Start != game.Random {
		t.Errorf("flags: %+v", got)
	}
	if got := (GameRequest{GameOptions: GameOptions{Start: StartChoice{game.Center, true}}}).Config(saved, moment); got.Start != game.Center {
		t.Errorf("a flag for the usual start: %+v", got)
	}
	for _, mode := range []game.Mode{game.Campaign, game.Daily} {
		if got := (GameRequest{Mode: mode}).Config(saved, moment); got.Food != 1 || got.Start != game.Center || got.Speed == 2 {
			t.Errorf("%v follows the settings: %+v", mode, got)
		}
	}
}

func TestAgain(t *testing.T) {
	first, later := StartContext{Seed: 1, Now: time.Date(2026, 1, 1, 23, 59, 0, 0, time.UTC)}, StartContext{Seed: 2}
	later.Now = first.Now.Add(time.Hour)
	for want, setup := range map[uint64]GameRequest{2: {}, 7: {Seed: new(uint64(7))}, 20260102: {Mode: game.Daily}} {
		m, err := match.Start(setup.Config(defaultsIn(nil), first), match.LineupOf(1))
		if err != nil {
			t.Fatal(err)
		}
		if got := Again(m).Config(defaultsIn(nil), later).Seed; got != want {
			t.Errorf("%+v: seed %d, want %d", setup, got, want)
		}
	}
}

func TestASetupsTwists(t *testing.T) {
	fog, portal := game.TwistsOf(game.TwistFog), game.TwistsOf(game.TwistPortal)
	for _, c := range []struct {
		setup  GameRequest
		mode   game.Mode
		twists game.Twists
	}{
		{GameRequest{Mode: game.Zen, Twists: &fog}, game.Zen, fog},
		{GameRequest{Twists: &portal}, game.Portal, 0},
		{GameRequest{Mode: game.Portal, Twists: &fog}, game.Classic, portal | fog},
		{GameRequest{Mode: game.Campaign, Twists: &fog}, game.Campaign, 0},
	} {
		m, err := match.Start(c.setup.Config(defaultsIn(nil), StartContext{}), match.LineupOf(1))
		if err != nil {
			t.Fatal(err)
		}
		if again := Again(m).Config(defaultsIn(nil), StartContext{}); again.Mode != c.mode || again.Twists != c.twists {
			t.Errorf("got %s with %s, want %s with %s", again.Mode, again.Twists, c.mode, c.twists)
		}
	}
}
