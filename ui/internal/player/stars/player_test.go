package stars

import (
	"testing"
	"time"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/level"
	"snake/game/match"
)

// person is a seat that plays as a person might: well, but only after a reaction time.
type person struct {
	match.FixedTurn
	reaction time.Duration
	pilot    *autopilot.Pilot
	eaten    int
	unaware  time.Duration // It is the time that is left until they have seen the new food.
}

// Turn goes straight on, where that is safe, until the new food has been seen.
// It chases food that drifts, and leaves the way to any other to the autopilot.
func (p *person) Turn(g *game.Game) (game.Direction, bool) {
	if g.Eaten() != p.eaten {
		p.eaten, p.unaware = g.Eaten(), p.reaction
	}
	snake := g.Snakes()[0]
	p.unaware -= g.Interval()
	if p.unaware > -g.Interval()/2 && !g.Probe(0, snake.Head(), snake.Heading()).Fatal {
		return game.Straight, true
	}
	// On the open first level, the autopilot would go round the whole board.
	if g.Twists().Has(game.TwistDrift) || g.Level().Name == level.Campaign()[0].Name {
		return direct(g), true
	}
	return p.pilot.Steer(g)
}

func startCampaign(t *testing.T, l game.Level, speed int, seed uint64) *match.Match {
	config := game.DefaultConfig()
	config.Mode, config.Speed, config.Seed, config.Levels = game.Campaign, speed, seed, []game.Level{l}
	m, err := match.Start(config, match.LineupOf(1).WithoutHumans())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// playAsPerson returns how a person clears a level with their first life.
func playAsPerson(t *testing.T, l game.Level, speed int, seed uint64) Rating {
	m := startCampaign(t, l, speed, seed)
	var judge Judge
	m.Listeners = append(m.Listeners, &judge)
	m.Seats[0] = &person{reaction: time.Duration(200+seed%3*50) * time.Millisecond, pilot: autopilot.New()}
	for g := m.Game(); g.Status() == game.Playing && judge.current.LivesLost == 0 && g.Moves() < 3000; {
		m.Step()
	}
	if len(judge.Cleared) == 0 {
		return Rating{LivesLost: 1}
	}
	return judge.Last()
}

func TestAPersonCanEarnEveryStarAndCrown(t *testing.T) {
	for _, pack := range level.Packs() {
		for _, l := range pack.Levels {
			if crownsOf(t, l, CrownSpeed, 6, 1) == 0 {
				t.Errorf("%s: no crown on 6 seeds", l.Name)
			}
		}
	}
}

// crownsOf counts the crowns that a person earns on so many seeds, up to enough of them.
func crownsOf(t *testing.T, l game.Level, speed int, seeds uint64, enough int) (crowns int) {
	for seed := uint64(0); seed < seeds && crowns < enough; seed++ {
		if playAsPerson(t, l, speed, seed).Crowned() {
			crowns++
		}
	}
	return crowns
}

func TestChasingFoodThatDriftsIsNoDetour(t *testing.T) {
	for _, l := range level.Packs()[1].Levels {
		if l.Twists.Has(game.TwistDrift) && crownsOf(t, l, CrownSpeed, 5, 3) < 3 {
			t.Errorf("%s: fewer than 3 of 5 games earn every star", l.Name)
		}
	}
}

func TestOneSlowMoveCostsTheCrown(t *testing.T) {
	m := startCampaign(t, level.Campaign()[1], CrownSpeed-1, 0)
	var judge Judge
	m.Listeners = append(m.Listeners, &judge)
	for m.Game().Status() == game.Playing {
		m.Step()
		m.Recording.Faster()
	}
	if rating := judge.Last(); rating.Stars() != Most || rating.Crowned() {
		t.Errorf("%+v has %d stars, and the crown: %v", rating, rating.Stars(), rating.Crowned())
	}
}
