package game

import (
	"math/bits"
	"math/rand/v2"
)

// rng is a game's only source of random numbers. Stored games depend on every number
// that it gives, so it fixes the generator (PCG-DXSM) and does its own
// reduction to a range, which rand.Rand is free to change.
type rng struct{ source rand.PCG }

func newRNG(seed uint64) rng {
	const stream = 0x9e3779b97f4a7c15
	return rng{*rand.NewPCG(seed, stream)}
}

// below returns a number in [0, n) from one draw. The bias is under n/2⁶⁴.
func (r *rng) below(n int) int {
	high, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(high)
}
