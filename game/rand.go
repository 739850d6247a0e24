package game

import (
	"math/bits"
	"math/rand/v2"
)

// rng is the only source of random numbers. Stored games depend on every number
// that it gives, so it fixes the generator (PCG-DXSM) and does its own
// reduction to a range, which rand.Rand is free to change.
type rng struct{ source rand.PCG }

// mainStream is the second of the two 64-bit words that initialise the generator. The first is the seed.
// The value is 2⁶⁴ divided by the golden ratio, a common choice for well-mixed bits.
const mainStream = 0x9e3779b97f4a7c15

// newRNG returns the game's own generator.
func newRNG(seed uint64) rng { return rng{*rand.NewPCG(seed, mainStream)} }

// newTwistRNG returns a twist's own generator for a round, so that the numbers it uses
// do not change those that another twist or the game gets.
func newTwistRNG(seed uint64, t Twist, round int) rng {
	return rng{*rand.NewPCG(seed, mainStream*(uint64(round)<<8|uint64(t)))}
}

// below returns a number in [0, n) from one draw. The bias is under n/2⁶⁴.
func (r *rng) below(n int) int {
	high, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(high)
}

// shuffle puts the points in a random order, by the Fisher-Yates method.
func (r *rng) shuffle(points []Point) {
	for i := len(points) - 1; i > 0; i-- {
		j := r.below(i + 1)
		points[i], points[j] = points[j], points[i]
	}
}
