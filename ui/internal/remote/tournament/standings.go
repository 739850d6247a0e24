package tournament

import (
	"cmp"
	"slices"

	"snake/game/rating"
)

// Row is one entrant's line in the standings. Scripts rely on its JSON names.
type Row struct {
	// Rank counts from 1. Entrants with the same rating and points share one.
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Games int    `json:"games"`
	// Wins counts games in first place alone, Draws those in a shared first place, and Losses all others.
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Points gives 1 for each game in which the entrant beat all others, and a share of that for beating some.
	Points float64 `json:"points"`
	// Low and High are the ends of the rating's 95% interval.
	Rating   int `json:"rating"`
	Low      int `json:"low"`
	High     int `json:"high"`
	Forfeits int `json:"forfeits"`
	Late     int `json:"late"`

	// Failed counts the answers that were errors, which Battlesnake's rules forgive.
	Failed int `json:"-"`
	// Beaten counts, for each row of the standings, the games in which this entrant finished ahead of that one.
	Beaten []int `json:"-"`
	// Loss is the entrant's first lost game, or nil.
	Loss *Loss `json:"-"`

	entrant int
}

// Loss is a game that an entrant lost.
type Loss struct {
	Result
	// Seat is the entrant's index in Seats.
	Seat int
	// replay is the game's replay, unless the game was played before the tournament was resumed.
	replay []byte
}

// tally sums up results. It adds only whole numbers, so the order of the games does not matter, and its size does
// not depend on how many there are.
type tally struct {
	// rows is in the order of the entrants, and so is each row's Beaten. Rank, points and rating are not filled in.
	rows []Row
	// halfPoints counts 2 for each opponent whom an entrant has beaten in a game, and 1 for each tie.
	halfPoints []int
	seats      int
	ratings    rating.Results[int]
}

func newTally(entrants, seats int) *tally {
	t := &tally{rows: make([]Row, entrants), halfPoints: make([]int, entrants), seats: seats}
	for i := range t.rows {
		t.rows[i] = Row{entrant: i, Beaten: make([]int, entrants)}
	}
	return t
}

func (t *tally) add(g playedGame) {
	places := make([]int, len(g.Seats))
	for snake, seat := range g.Seats {
		places[snake] = seat.Place
		t.addSeat(g, snake)
	}
	t.ratings.Add(g.seated, places)
}

// addSeat adds a game to the row of the entrant in one seat.
func (t *tally) addSeat(g playedGame, snake int) {
	seat, entrant := g.Seats[snake], g.seated[snake]
	row := &t.rows[entrant]
	row.Games++
	row.Late += seat.Late
	row.Failed += seat.Failed

	beaten, tied := 0, 0
	for other, theirs := range g.Seats {
		if seat.Place < theirs.Place {
			beaten++
			row.Beaten[g.seated[other]]++
		} else if seat.Place == theirs.Place && other != snake {
			tied++
		}
	}
	forfeited := seat.Forfeit != ""
	if forfeited {
		row.Forfeits++
	} else {
		t.halfPoints[entrant] += 2*beaten + tied
	}

	switch {
	case forfeited || seat.Place > 1:
		row.Losses++
		if row.Loss == nil || g.Game < row.Loss.Game {
			row.Loss = &Loss{Result: g.Result, Seat: snake, replay: g.replay}
		}
	case tied > 0:
		row.Draws++
	default:
		row.Wins++
	}
}

// standings returns a row for each entrant, best first.
func (t *tally) standings(entrants []Entrant) []Row {
	rows, fit := slices.Clone(t.rows), t.ratings.Fit()
	for i := range rows {
		row := &rows[i]
		row.Name = entrants[i].Name
		row.Points = float64(t.halfPoints[i]) / float64(2*(t.seats-1))
		row.Rating = fit.Rating(i)
		row.Low, row.High = fit.Interval(i)
	}
	slices.SortStableFunc(rows, bestFirst)
	for i := range rows {
		row := &rows[i]
		row.Rank = i + 1
		if i > 0 && bestFirst(rows[i-1], *row) == 0 {
			row.Rank = rows[i-1].Rank
		}
		beatenByEntrant := row.Beaten
		row.Beaten = make([]int, len(rows))
		for j, other := range rows {
			row.Beaten[j] = beatenByEntrant[other.entrant]
		}
	}
	return rows
}

func bestFirst(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(b.Points, a.Points))
}
