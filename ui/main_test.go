package ui

import (
	"flag"
	"testing"
)

var (
	shuffleSeed = flag.Uint64("rig.seed", 1, "the seed by which the second run delays and reorders commands")
	shuffling   bool
)

// TestMain runs the tests twice: with commands that finish at once, and with commands in any order.
// Property tests are seeded and short, unless the command line says otherwise.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	if m.Run() == 0 && flag.Lookup("test.bench").Value.String() == "" {
		shuffling = true
		m.Run()
	}
}
