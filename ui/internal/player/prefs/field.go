package prefs

import (
	"cmp"
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/game"
	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
)

// Field reads and writes one of the [Settings] as text.
type Field struct {
	// Name is the setting's key in the data file, and the name of its flag if it has one.
	Name string
	// Choices holds the values that the settings screen and shell completion offer.
	Choices []string
	Get     func(*Settings) string
	// Set parses a value into the settings. On an error, which says what is allowed, it leaves them alone.
	Set func(*Settings, string) error
	// scale is true if the choices run from low to high, and do not wrap around.
	scale bool
}

// The fields.
var (
	Speed     = number("speed", game.MinSpeed, game.MaxSpeed, func(s *Settings) *int { return &s.Speed })
	Food      = number("food", 1, game.MaxFood, func(s *Settings) *int { return &s.Food })
	BoardSize = &Field{
		Name: "board", Choices: boardNames(),
		Get: func(s *Settings) string { return s.Board.String() },
		Set: func(s *Settings, text string) error { return s.Board.parse(text, cmp.Or(s.MaxSide, game.MaxSide)) },
	}
	Edges = parsed("edges", names(game.Solid, game.Wrap), func(s *Settings) textValue { return &s.Edges })
	Start = parsed("start", names(game.Center, game.Random), func(s *Settings) textValue { return &s.Start })

	Theme       = oneOf("theme", theme.Themes, func(s *Settings) *theme.Theme { return &s.Look.Theme })
	Glyphs      = oneOf("glyphs", theme.GlyphSets, func(s *Settings) *theme.Glyphs { return &s.Look.Glyphs })
	WideSymbols = toggle("wide-symbols", func(s *Settings) *bool { return &s.Look.WideSymbols })
	Language    = parsed("lang", names(text.English, text.Chinese), func(s *Settings) textValue { return &s.Language })
	Movement    = oneOf("motion", []Motion{Smooth, Steps}, func(s *Settings) *Motion { return &s.Motion })
	Effects     = toggle("effects", func(s *Settings) *bool { return &s.Effects })
	// Sound is stored as "bell", the name that it had in the first data format.
	Sound       = toggle("bell", func(s *Settings) *bool { return &s.Sound })
	Skin        = listed("skin", []theme.Skin{0, 1, 2, 3, 4, 5}, strings.Fields("1 2 3 4 5 6"), func(s *Settings) *theme.Skin { return &s.Look.Skin })
	Ghost       = toggle("ghost", func(s *Settings) *bool { return &s.Ghost })
	KeyBindings = parsed("keys", nil, func(s *Settings) textValue { return keyRows{rows: s.Keys[:keymap.TurnLeft]} })
	TurnKeys    = parsed("turn-keys", nil, func(s *Settings) textValue { return keyRows{rows: s.Keys[keymap.TurnLeft:], optional: true} })
	HoldToRun   = toggle("hold-to-run", func(s *Settings) *bool { return &s.HoldToRun })

	Introduced = toggle("introduced", func(s *Settings) *bool { return &s.Introduced })

	// Fields lists every field, in the order in which [Settings.Apply] sets them.
	Fields = []*Field{
		Speed, Food, BoardSize, Edges, Start, Rival, Players, Seats, Rounds, Draft, LastGame,
		Theme, Glyphs, WideSymbols, Language, Movement, Effects, Sound, Skin, Ghost, KeyBindings, TurnKeys, HoldToRun, Introduced,
	}
)

// The values of a toggle.
const (
	Off = "off"
	On  = "on"
)

// Neighbour returns the choice before (step -1) or after (step +1) the current value. Numbers stop at their ends,
// while other choices wrap around.
func (f *Field) Neighbour(s *Settings, step int) string {
	if f.scale {
		return f.Choices[min(max(slices.Index(f.Choices, f.Get(s))+step, 0), len(f.Choices)-1)]
	}
	return Neighbour(f.Choices, f.Get(s), step)
}

// textValue is a setting that can write and parse itself.
type textValue interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// parsed returns the field for a setting that parses itself. Like the functions after it, it takes a function that
// finds the setting in a Settings.
func parsed(name string, choices []string, value func(*Settings) textValue) *Field {
	return &Field{
		Name: name, Choices: choices,
		Get: func(s *Settings) string { return value(s).String() },
		Set: func(s *Settings, text string) error { return value(s).UnmarshalText([]byte(text)) },
	}
}

// listed returns the field for a setting with a fixed list of values, each with its spelling.
func listed[T comparable](name string, values []T, spellings []string, value func(*Settings) *T) *Field {
	return &Field{
		Name: name, Choices: spellings,
		Get: func(s *Settings) string { return spellings[slices.Index(values, *value(s))] },
		Set: func(s *Settings, spelled string) error {
			i := slices.Index(spellings, strings.ToLower(spelled))
			if i < 0 {
				return fmt.Errorf("unknown %s %q: use %s", name, spelled, plaintext.OneOf(spellings))
			}
			*value(s) = values[i]
			return nil
		},
	}
}

type enum interface {
	comparable
	fmt.Stringer
}

// oneOf is like [listed], for values that are spelled by their String method.
func oneOf[T enum](name string, values []T, value func(*Settings) *T) *Field {
	return listed(name, values, names(values...), value)
}

// toggle returns the field for a setting that is on or off.
func toggle(name string, value func(*Settings) *bool) *Field {
	return listed(name, []bool{false, true}, []string{Off, On}, value)
}

// number returns the field for a whole number within bounds.
func number(name string, lowest, highest int, value func(*Settings) *int) *Field {
	field := &Field{
		Name: name, scale: true,
		Get: func(s *Settings) string { return strconv.Itoa(*value(s)) },
		Set: func(s *Settings, text string) error {
			n, err := strconv.Atoi(text)
			if err != nil || n < lowest || n > highest {
				return fmt.Errorf("bad %s %q: use %d to %d", name, text, lowest, highest)
			}
			*value(s) = n
			return nil
		},
	}
	for n := lowest; n <= highest; n++ {
		field.Choices = append(field.Choices, strconv.Itoa(n))
	}
	return field
}

// names returns the String of each value.
func names[T fmt.Stringer](values ...T) (all []string) {
	for _, value := range values {
		all = append(all, value.String())
	}
	return all
}

// Neighbour returns the choice before (step -1) or after (step +1) the current one, wrapping around. If current is
// not among the choices, it counts as coming after the last.
func Neighbour[T comparable](choices []T, current T, step int) T {
	at := slices.Index(choices, current)
	if at < 0 && step < 0 {
		at = len(choices)
	}
	return choices[(at+step+len(choices))%len(choices)]
}
