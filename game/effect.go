package game

// Effect is what a power or a poison does to a snake.
type Effect uint8

// The effects.
const (
	NoEffect     Effect = iota
	EffectSlow          // The game runs at half pace.
	EffectShrink        // The snake loses a third of its length at once.
	EffectPass          // The head passes through bodies.
	EffectDouble        // Food pays double.
	EffectPoison        // The snake ignores turns.
	effectCount
)

var effectNames = names[Effect]{
	EffectSlow: "slow", EffectShrink: "shrink", EffectPass: "pass", EffectDouble: "double", EffectPoison: "poison",
}

func (e Effect) String() string { return effectNames.of(e) }

// MarshalText writes the effect's name.
func (e Effect) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// MovesLeft returns for how many more moves an effect is in force, or 0.
func (s *Snake) MovesLeft(e Effect) int {
	if e >= effectCount {
		return 0
	}
	return s.effects[e]
}

func (s *Snake) ageEffects() {
	for e, left := range s.effects {
		s.effects[e] = max(0, left-1)
	}
}
