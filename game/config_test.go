package game

import (
	"encoding"
	"fmt"
	"strings"
	"testing"
)

func TestValidate(t *testing.T) {
	level := func(change func(*Level)) func(*Config) {
		return func(c *Config) {
			c.Levels = []Level{levelOf("@.#")}
			change(&c.Levels[0])
		}
	}
	for _, c := range []struct {
		change func(*Config)
		want   string // want is part of the error, or "" for none.
	}{
		{func(c *Config) { c.Size, c.Speed, c.Food = Size{8, 6}, 1, 1 }, ""},
		{func(c *Config) { c.Size, c.Speed, c.Food = Size{200, 200}, 10, 9 }, ""},
		{func(c *Config) { c.Size = Size{7, 6} }, "board 7x6 is out of range: use 8x6 to 200x200"},
		{func(c *Config) { c.Size = Size{8, 5} }, "board 8x5"},
		{func(c *Config) { c.Size = Size{8, 201} }, "board 8x201"},
		{func(c *Config) { c.Speed = 0 }, "speed 0"},
		{func(c *Config) { c.Speed = 11 }, "speed 11 is out of range: use 1 to 10"},
		{func(c *Config) { c.Food = 0 }, "food 0"},
		{func(c *Config) { c.Food = 10 }, "food 10 is out of range: use 1 to 9"},
		{func(c *Config) { c.Mode = Versus + 1 }, "known mode"},
		{func(c *Config) { c.Edges = 0 }, "known mode, edges"},
		{func(c *Config) { c.Mode = Daily }, "needs a level"},
		{func(c *Config) { *c = configFor(Versus, track(0, 0)) }, "is too small for 2 snakes"},
		{func(c *Config) { c.Players = 2 }, "takes no players or rounds"},
		{func(c *Config) { c.Mode, c.Players = Versus, 7 }, "players 7 is out of range"},
		{func(c *Config) { c.Mode, c.Players = Versus, 1 }, "players 1 is out of range"},
		{func(c *Config) { c.Mode, c.Rounds = Versus, 10 }, "rounds 10 is out of range"},
		{func(c *Config) { c.Mode, c.Players, c.Size = Versus, 6, Size{16, 8} }, "too small for 6 snakes: use at least 16x9"},
		{func(c *Config) { *c = configFor(Zen, track(0, 0), track(0, 0)) }, "takes one level, not 2"},
		{func(c *Config) { c.Twists = knownTwists }, ""},
		{func(c *Config) { c.Twists = knownTwists + 1 }, "known twists"},
		{func(c *Config) { *c = configFor(Campaign, track(0, 0)); c.Twists = TwistsOf(TwistFog) }, "mode campaign takes no twists"},
		{func(c *Config) { *c = configFor(Daily, track(0, 0)); c.Twists = TwistsOf(TwistPortal) }, "mode daily takes no twists"},
		{level(func(*Level) {}), ""},
		{level(func(l *Level) { l.Name, l.Size = "a\nb", Size{} }), `level "a\nb": board 0x0`},
		{level(func(l *Level) { l.Head.X = -1 }), "head is off the board"},
		{level(func(l *Level) { l.Direction = Straight }), "no direction"},
		{level(func(l *Level) { l.Goal = -1 }), "out of range"},
		{level(func(l *Level) { l.Walls[0].X = 3 }), "wall at 3,0"},
		{level(func(l *Level) { l.Starts = []Placement{{Point{1, 0}, Left}} }), ""},
		{level(func(l *Level) { l.Starts = make([]Placement, 6) }), "marks 7 starts"},
		{level(func(l *Level) { l.Starts = []Placement{{Point{3, 0}, Left}} }), "start 2 is off the board"},
		{level(func(l *Level) { l.Starts = []Placement{{At: Point{1, 0}}} }), "start 2 has no direction"},
		{level(func(l *Level) { l.Starts = []Placement{{Point{2, 0}, Left}} }), "start 2 is on a wall"},
		{level(func(l *Level) { l.Starts = []Placement{{Point{1, 0}, Left}, {Point{1, 0}, Up}} }), "start 3 is on a wall or on another start"},
		{level(func(l *Level) { l.Walls[0] = l.Head }), "wall at 0,0"},
	} {
		config := DefaultConfig()
		c.change(&config)
		if _, err := New(config); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %v, want %q", config, err, c.want)
		}
	}
}

func TestValuesAreReadInEitherCase(t *testing.T) {
	for _, c := range []struct {
		value      encoding.TextUnmarshaler
		text, want string
	}{
		{new(Size), "26X20", "26x20"},
		{new(Size), "26×20", "26x20"},
		{new(Size), "26", `bad size "26": use WxH, such as 26x20`},
		{new(Size), "-8x6", `bad size "-8x6": use WxH, such as 26x20`},
		{new(Mode), "Zen", "zen"},
		{new(Edges), "WRAP", "wrap"},
		{new(Edges), "", `unknown edges "": use solid or wrap`},
		{new(Start), "Centre", "center"},
		{new(Start), "random", "random"},
		{new(Direction), "Left", "left"},
		{new(Direction), "back\n", `unknown direction "back\n": use up, right, down or left`},
		{new(Status), "time", "time"},
		{new(Twists), "FOG, portal,fog", "portal,fog"},
		{new(Twists), "None", "none"},
		{new(Twists), "", "none"},
		{new(Twists), "fog,ice", `unknown twist "ice": use portal, walls, flip, holes, trail, drift, magnet, keys, crates, ` +
			"shield, poison, mines, statue, balls, fog or powerups"},
	} {
		err := c.value.UnmarshalText([]byte(c.text))
		got := fmt.Sprint(c.value)
		if err != nil {
			got = err.Error()
		}
		expect(t, c.text, got, c.want)
	}
}

func TestValuesAreWrittenByName(t *testing.T) {
	for value, want := range map[encoding.TextMarshaler]string{
		Size{8, 6}: "8x6", Portal: "portal", Wrap: "wrap", HitSelf: "self", TwistFog: "fog",
		TwistsOf(TwistFog, TwistFlip): "flip,fog", ItemMine: "mine", EffectPass: "pass", CauseHeadOn: "head-on",
	} {
		if text, err := value.MarshalText(); err != nil || string(text) != want {
			t.Errorf("got %q and %v, want %q", text, err, want)
		}
	}
}

func TestOneGameHasOneSpelling(t *testing.T) {
	type rules struct {
		mode   Mode
		twists Twists
	}
	portal, walls, fog := TwistsOf(TwistPortal), TwistsOf(TwistWalls), TwistsOf(TwistFog)
	for given, want := range map[rules]rules{
		{Classic, 0}:      {Classic, 0},
		{Classic, portal}: {Portal, 0},
		{Classic, walls}:  {Walls, 0},
		{Portal, portal}:  {Portal, 0},
		{Portal, fog}:     {Classic, portal | fog},
		{Walls, portal}:   {Classic, portal | walls},
		{Zen, portal}:     {Zen, portal},
	} {
		config := configFor(given.mode)
		config.Twists = given.twists
		got := mustStart(t, config).Config()
		expect(t, "normalized", rules{got.Mode, got.Twists}, want)
		expect(t, "active twists", got.ActiveTwists(), config.ActiveTwists())
	}
}

func TestIsPlainDuel(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Config)
		want   bool
	}{
		"as it is":          {func(*Config) {}, true},
		"the usual numbers": {func(c *Config) { c.Players, c.Rounds = 2, 3 }, true},
		"three snakes":      {func(c *Config) { c.Players = 3 }, false},
		"one round":         {func(c *Config) { c.Rounds = 1 }, false},
		"a twist":           {func(c *Config) { c.Twists = TwistsOf(TwistPortal) }, false},
		"a level":           {func(c *Config) { c.Levels = []Level{openLevel(c.Size)} }, false},
		"other rules":       {func(c *Config) { c.Rules = RoyaleRules }, false},
		"another mode":      {func(c *Config) { c.Mode = Classic }, false},
	} {
		config := configFor(Versus)
		test.change(&config)
		expect(t, name, config.IsPlainDuel(), test.want)
	}
}
