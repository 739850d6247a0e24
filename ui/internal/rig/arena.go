package rig

import (
	"time"

	"snake/ui/internal/nav"
)

// ArenaDeath opens an arena without rivals, and lets the snake run straight on until it hits the border. It eats on the way.
func (r *Rig) ArenaDeath() *Rig {
	return r.Open(nav.Arena{Snakes: 1, Seed: new(uint64(1))}).Wait(12 * time.Second)
}
