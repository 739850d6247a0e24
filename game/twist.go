package game

import "strings"

// Twist is a rule that changes the board or the snake. Twists combine in any set.
type Twist uint8

// The twists. docs/twists.md describes each. A twist's number selects its random
// stream and its place in the order of each phase of a step, so a new one goes at the end.
const (
	TwistPortal Twist = iota
	TwistWalls
	TwistFlip
	TwistHoles
	TwistTrail
	TwistDrift
	TwistMagnet
	TwistKeys
	TwistCrates
	TwistShield
	TwistPoison
	TwistMines
	TwistStatue
	TwistBalls
	TwistFog
	TwistPowerups
)

// twistTable holds each twist's name, and the function that sets it up for a round.
var twistTable = [...]struct {
	name  string
	start func(*Game, rng) hooks
}{
	TwistPortal:   {"portal", startPortal},
	TwistWalls:    {"walls", startWalls},
	TwistFlip:     {"flip", startFlip},
	TwistHoles:    {"holes", startHoles},
	TwistTrail:    {"trail", startTrail},
	TwistDrift:    {"drift", startDrift},
	TwistMagnet:   {"magnet", startMagnet},
	TwistKeys:     {"keys", startKeys},
	TwistCrates:   {"crates", startCrates},
	TwistShield:   {"shield", startShield},
	TwistPoison:   {"poison", startPoison},
	TwistMines:    {"mines", startMines},
	TwistStatue:   {"statue", startStatue},
	TwistBalls:    {"balls", startBalls},
	TwistFog:      {"fog", startFog},
	TwistPowerups: {"powerups", startPowerups},
}

var twistNames = func() (all enumNames[Twist]) {
	for _, twist := range twistTable {
		all = append(all, twist.name)
	}
	return all
}()

// AllTwists returns every twist, in the order in which sets list them.
func AllTwists() []Twist { return knownTwists.List() }

func (t Twist) String() string { return twistNames.of(t) }

// MarshalText writes the twist's name.
func (t Twist) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a twist's name, in either case.
func (t *Twist) UnmarshalText(text []byte) error { return twistNames.parse("twist", text, t) }

// Twists is a set of twists. The zero value is the empty set, and a|b is a union.
type Twists uint32

const (
	knownTwists Twists = 1<<len(twistTable) - 1
	noTwists           = "none"
)

// TwistsOf returns the set of the given twists.
func TwistsOf(twists ...Twist) (set Twists) {
	for _, t := range twists {
		set |= 1 << t
	}
	return set
}

// Has reports whether t is in the set.
func (s Twists) Has(t Twist) bool { return s&(1<<t) != 0 }

// List returns the twists in the set, in a fixed order.
func (s Twists) List() (list []Twist) {
	for t := range Twist(len(twistTable)) {
		if s.Has(t) {
			list = append(list, t)
		}
	}
	return list
}

// String returns the names separated by commas, or "none".
func (s Twists) String() string {
	var list []string
	for _, t := range s.List() {
		list = append(list, t.String())
	}
	if len(list) == 0 {
		return noTwists
	}
	return strings.Join(list, ",")
}

// MarshalText writes what String returns.
func (s Twists) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads names separated by commas, in any order and either case.
// "none" and the empty text are the empty set.
func (s *Twists) UnmarshalText(text []byte) error {
	var set Twists
	for name := range strings.SplitSeq(string(text), ",") {
		name = strings.TrimSpace(name)
		if name == "" || strings.EqualFold(name, noTwists) {
			continue
		}
		var t Twist
		if err := t.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		set |= TwistsOf(t)
	}
	*s = set
	return nil
}

// hooks is a twist in play, with its state for one round. Each phase of a step
// calls one hook of every twist, in the order of the [Twist] constants. A twist
// embeds noHooks, and defines the hooks that it needs.
type hooks interface {
	// plan adjusts a move before it is judged. It changes nothing else, as Probe calls it too.
	plan(g *Game, s *Snake, m move) move
	// ate is called after a snake has moved onto a food.
	ate(g *Game, s *Snake)
	// moved is called after every move of a snake, after all calls of ate.
	moved(g *Game, s *Snake)
	// moveWorld moves and ages the twist's items. It also runs while a snake is blocked.
	moveWorld(g *Game)
	// restock puts the twist's new items on the board, before new food is added.
	restock(g *Game)
	// dropUnreachable removes the items that no snake can reach or use any more, so that new ones replace them.
	dropUnreachable(g *Game)

	// gateFood may put a lock or a crate, which becomes a food later, on the free cell p. It reports whether it
	// did.
	gateFood(g *Game, p Point) bool
	// foodLaid and foodGone are called after a food has been added to or removed from g.food at index i.
	foodLaid(g *Game, i int)
	foodGone(g *Game, i int)
	// letsFoodMove reports whether food number i may move to a free cell.
	letsFoodMove(g *Game, i int, to Point) bool

	// describe fills in the details of an item that is the twist's own.
	describe(g *Game, item Item) Item
	// danger returns in how many moves the twist strikes a head on p, or 0.
	danger(g *Game, p Point) int
	// itemsCleared is called after every item has been taken off a crowded board.
	itemsCleared()

	// clone returns a deep copy. noHooks lacks it, so that no twist can forget it.
	clone() hooks
}

// noHooks leaves every phase as it is in the classic game.
type noHooks struct{}

func (noHooks) plan(_ *Game, _ *Snake, m move) move { return m }
func (noHooks) ate(*Game, *Snake)                   {}
func (noHooks) moved(*Game, *Snake)                 {}
func (noHooks) moveWorld(*Game)                     {}
func (noHooks) restock(*Game)                       {}
func (noHooks) dropUnreachable(*Game)               {}
func (noHooks) gateFood(*Game, Point) bool          { return false }
func (noHooks) foodLaid(*Game, int)                 {}
func (noHooks) foodGone(*Game, int)                 {}
func (noHooks) letsFoodMove(*Game, int, Point) bool { return true }
func (noHooks) describe(_ *Game, item Item) Item    { return item }
func (noHooks) danger(*Game, Point) int             { return 0 }
func (noHooks) itemsCleared()                       {}

// twistOf returns the state of the twist of type T, if that twist is on.
func twistOf[T hooks](g *Game) (state T, on bool) {
	for _, t := range g.twists {
		state, on = t.(T)
		if on {
			break
		}
	}
	return state, on
}
