package arena

import (
	"cmp"
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/game"
)

var lives = flag.Int("lives", 30, "how many lives the scripted player plays")

// A terminal of 80×24 always shows at least so many cells beside the head, and above and below it.
const sightX, sightY = 11, 8

// picture is what a window showed at one moment.
type picture struct {
	centre image.Point
	cells  [2*sightY + 1][2*sightX + 1]Cell
}

// belief is what the scripted player takes a cell to be.
type belief struct {
	taken, risky, food bool
}

// mentalMap holds a belief for each cell around the head. It reaches further than any picture that the player acts on.
type mentalMap [2*mapRadius + 1][2*mapRadius + 1]belief

const mapRadius = 24

func (m *mentalMap) at(fromHead image.Point) *belief {
	if !fromHead.In(Around(image.Point{}, mapRadius)) {
		return &belief{taken: true}
	}
	return &m[fromHead.Y+mapRadius][fromHead.X+mapRadius]
}

// scriptedPlayer plays like a careful person. It sees only its window, and acts on the picture of 200 to 300 ms ago.
// Like a person, it knows where its own keys have taken it, and expects other heads to have gone straight on.
type scriptedPlayer struct {
	rng      *rand.Rand
	pictures []*picture    // The newest is last.
	trail    []image.Point // trail holds where its head has been, as far back as its body reaches.
	sawRival bool
}

func (p *scriptedPlayer) look(w *World, s *snake) {
	shown := &picture{centre: s.Head}
	for y := range shown.cells {
		for x := range shown.cells[y] {
			cell := w.at(s.Head.Add(image.Pt(x-sightX, y-sightY)))
			shown.cells[y][x] = cell
			p.sawRival = p.sawRival || cell.Owner != 0 && cell.Owner != s.ID
		}
	}
	p.pictures = append(p.pictures[max(0, len(p.pictures)-2):], shown)
	p.trail = append(p.trail[max(0, len(p.trail)-s.Length):], s.Head)
}

func (p *scriptedPlayer) imagine(s *snake) *mentalMap {
	// A key counts for the next move if it comes within 125 ms of a picture. So a reaction
	// of 200 to 250 ms misses one move, and a slower one misses two.
	missed := 1 + p.rng.IntN(2)
	shown, m := p.pictures[max(0, len(p.pictures)-1-missed)], new(mentalMap)
	for y := range shown.cells {
		for x, cell := range shown.cells[y] {
			at := shown.centre.Add(image.Pt(x-sightX, y-sightY)).Sub(s.Head)
			m.at(at).taken = m.at(at).taken || cell.Kind.Deadly()
			m.at(at).food = cell.Kind.Edible()
			if cell.Kind == Head && cell.Owner != s.ID {
				m.expectRival(at, Offset(cell.Ahead()), missed)
			}
		}
	}
	for _, at := range p.trail {
		m.at(at.Sub(s.Head)).taken = true
	}
	return m
}

// expectRival marks where a rival should be by now, and where it may be in two more moves.
func (m *mentalMap) expectRival(head, heading image.Point, missed int) {
	for steps := 1; steps <= missed+2; steps++ {
		ahead := head.Add(heading.Mul(steps))
		m.at(ahead).taken = m.at(ahead).taken || steps <= missed
		for _, side := range directions {
			m.at(ahead.Add(Offset(side))).risky = true
		}
	}
}

func (p *scriptedPlayer) turn(s *snake) game.Direction {
	m := p.imagine(s)
	best, bestScore := game.Straight, math.MinInt
	for _, d := range directions {
		next := Offset(d)
		if d == s.Heading.Opposite() || m.at(next).taken {
			continue
		}
		room, toFood := m.explore(next)
		score := 1000*room - 10*toFood
		for _, side := range directions {
			if m.at(next.Add(Offset(side))).taken {
				score -= 8 // A person would rather not scrape along a body.
			}
		}
		if m.at(next).risky {
			score -= 500
		}
		if d == s.Heading {
			score++
		}
		if score > bestScore {
			best, bestScore = d, score
		}
	}
	return best
}

// explore returns how many free cells can be reached from start, up to a limit, and the steps to the nearest safe food among them.
func (m mentalMap) explore(start image.Point) (room, toFood int) {
	const enough, far = 120, 12
	type visit struct {
		at    image.Point
		steps int
	}
	reached := append(make([]visit, 0, enough+len(directions)), visit{at: start})
	m.at(start).taken, toFood = true, far
	for i := 0; i < len(reached) && len(reached) < enough; i++ {
		v := reached[i]
		if here := m.at(v.at); here.food && !here.risky {
			toFood = min(toFood, v.steps)
		}
		for _, side := range directions {
			if next := v.at.Add(Offset(side)); !m.at(next).taken {
				m.at(next).taken = true
				reached = append(reached, visit{next, v.steps + 1})
			}
		}
	}
	return min(len(reached), enough), toFood
}

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

// The rules and the computers are tuned by this test. Run it with -v -lives 400 to see its figures.
func TestAScriptedPlayerHasAGoodTime(t *testing.T) {
	t.Parallel()
	w := New(Config{Seed: 1, Crowd: DefaultCrowd})
	id, _ := w.Join("player")
	var toMeet, seconds, places, lengths []int
	causes := map[Cause]int{}
	for life := range *lives {
		w.Start(id)
		s, player := &w.snakes[id], scriptedPlayer{rng: rand.New(rand.NewPCG(2, uint64(life)))}
		alone := 0
		for s.Alive() {
			player.look(w, s)
			if !player.sawRival {
				alone++
			}
			w.Steer(id, player.turn(s))
			w.Move()
		}
		toMeet, seconds = append(toMeet, alone/MovesPerSecond), append(seconds, s.Moves/MovesPerSecond)
		places, lengths = append(places, s.BestPlace), append(lengths, s.BestLength)
		causes[s.Cause]++
	}
	report := func(name string, values []int) {
		t.Logf("%s: 10%% %d, 25%% %d, median %d, 75%% %d, 90%% %d", name,
			percentile(values, 10), percentile(values, 25), percentile(values, 50), percentile(values, 75), percentile(values, 90))
	}
	report("seconds until it sees another snake", toMeet)
	report("seconds lived", seconds)
	report("best place", places)
	report("best length", lengths)
	t.Logf("deaths by cause: %v", causes)
	if got := percentile(toMeet, 90); got >= 10 {
		t.Errorf("one life in ten met nobody for %d s", got)
	}
	if got := percentile(seconds, 50); got < 60 {
		t.Errorf("the median life took %d s", got)
	}
	if got := percentile(places, 25); got > TopTen {
		t.Errorf("a good life reached only place %d", got)
	}
}
