package game

import (
	"math/bits"
	"math/rand/v2"
)

// dice is a game's only source of chance. Stored games depend on every number
// that it gives, so it fixes the generator (PCG-DXSM) and does its own
// reduction to a range, which rand.Rand is free to change.
type dice struct{ source rand.PCG }

func newDice(seed uint64) dice {
	const stream = 0x9e3779b97f4a7c15
	return dice{*rand.NewPCG(seed, stream)}
}

// below returns a number in [0, n) from one draw. The bias is under n/2⁶⁴.
func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}
