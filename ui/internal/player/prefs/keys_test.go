package prefs

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snake/ui/internal/kit/keymap"
)

func TestStoredKeysAlwaysSuitTheFirstRelease(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(1, 1)), defaultsIn(nil)
	names := strings.Fields("up left right w a z q x , space")
	for range 2000 {
		slot, key := keymap.Slot{Action: keymap.Action(rng.IntN(int(keymap.Actions))), Column: rng.IntN(keymap.Columns)}, names[rng.IntN(len(names))]
		if s.Keys.Bind(slot, key); s.Keys.Key(slot) != key {
			t.Fatalf("%q does not work in %v of %q", key, slot, s.Keys)
		}
		if preset := keymap.Presets[rng.IntN(len(keymap.Presets))]; rng.IntN(20) == 0 {
			if s.Keys.Apply(preset); !s.Keys.MatchesPreset(preset) || !slices.Equal(s.Keys[:keymap.TurnLeft], preset.Keys[:keymap.TurnLeft]) {
				t.Fatalf("%s gave %q", preset.Name, s.Keys)
			}
		}
		// That release takes 21 different keys, or none.
		stored := Values{KeyBindings.Name: KeyBindings.Get(&s), TurnKeys.Name: TurnKeys.Get(&s)}
		if distinct := slices.Compact(slices.Sorted(strings.FieldsSeq(stored["keys"]))); len(distinct) != 21 {
			t.Fatalf("stored %q", stored)
		}
		if got := defaultsIn(nil).WithStored(stored).Keys; got != s.Keys {
			t.Fatalf("%q came back as %q", s.Keys, got)
		}
	}
}
