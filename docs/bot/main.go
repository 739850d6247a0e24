// Bot plays one game of snake sim, by heading for the nearest food without
// crashing on the next move. Its arguments are passed on as game flags.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"os/exec"
	"slices"
)

// maxIdleMoves is how many moves the bot goes without a point before it quits.
const maxIdleMoves = 1000

type cell [2]int

// state has the fields that this bot needs.
type state struct {
	Width, Height, Score, Moves int
	Snake, Food, Walls          []cell
	Status                      string
	Snakes                      []struct{ Cells []cell } // Only versus has these.
	Winner                      *int
}

var moves = []struct {
	key    string
	dx, dy int
}{{"w", 0, -1}, {"a", -1, 0}, {"s", 0, 1}, {"d", 1, 0}}

func main() {
	end, err := play(exec.Command("snake", append([]string{"sim", "--json"}, os.Args[1:]...)...))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("score %d after %d moves: %s\n", end.Score, end.Moves, end.Status)
	if end.Winner != nil {
		fmt.Println("the winner is in seat", *end.Winner+1)
	}
}

// play answers each state with a key, and returns the last state.
func play(sim *exec.Cmd) (state, error) {
	sim.Stderr = os.Stderr
	keys, err := sim.StdinPipe()
	if err != nil {
		return state{}, err
	}
	output, err := sim.StdoutPipe()
	if err != nil {
		return state{}, err
	}
	if err := sim.Start(); err != nil {
		return state{}, err
	}
	var now, lastScored state
	for states := json.NewDecoder(output); states.Decode(&now) == nil && now.Status == "playing"; {
		if now.Score > lastScored.Score {
			lastScored = now
		}
		key := now.bestKey()
		if now.Snakes == nil && now.Moves-lastScored.Moves > maxIdleMoves {
			key = "q"
		}
		if _, err := io.WriteString(keys, key); err != nil {
			break // Wait returns the cause.
		}
	}
	keys.Close()
	return now, sim.Wait()
}

func (s state) bestKey() string {
	best, nearest := "q", math.MaxInt
	if s.Snakes != nil {
		best = "." // A crash loses only the round.
	}
	if len(s.Snake) == 0 {
		return best // The snake is out, and the others play on.
	}
	for _, move := range moves {
		next := cell{s.Snake[0][0] + move.dx, s.Snake[0][1] + move.dy}
		for _, food := range s.Food {
			distance := max(next[0]-food[0], food[0]-next[0]) + max(next[1]-food[1], food[1]-next[1])
			if s.free(next) && distance < nearest {
				best, nearest = move.key, distance
			}
		}
	}
	return best
}

func (s state) free(c cell) bool {
	inside := 0 <= c[0] && c[0] < s.Width && 0 <= c[1] && c[1] < s.Height
	for _, rival := range s.Snakes[min(1, len(s.Snakes)):] {
		if slices.Contains(rival.Cells, c) {
			return false
		}
	}
	// The tail leaves its cell in the same move.
	return inside && !slices.Contains(s.Walls, c) && !slices.Contains(s.Snake[:len(s.Snake)-1], c)
}
