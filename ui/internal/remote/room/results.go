package room

import (
	"cmp"
	"slices"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/store"
)

// Placing is how one snake has done in a match.
type Placing struct {
	game.Standing
	Rank int // Rank counts from 1. Snakes that did equally well share a rank.
	Name string
	Skin match.Skin

	player   store.PlayerID // player is "" for a computer.
	survived int            // survived counts the moves that the snake lived through, in all rounds.
}

// comparePlacings puts the better snake first: by rounds won, then by points, then by moves survived.
func comparePlacings(a, b Placing) int {
	return cmp.Or(cmp.Compare(b.Rounds, a.Rounds), cmp.Compare(b.Score, a.Score), cmp.Compare(b.survived, a.survived))
}

// recordResult saves the match that has ended, and returns its placings, best first.
func (ref *referee) recordResult(seats []seat) []Placing {
	l, m := ref.room.lobby, ref.match
	var names replay.SeatNames
	for i := range m.Lineup.Count {
		if i < len(seats) {
			m.Lineup.Seats[i].Label = seats[i].player.Name // The player may have been renamed meanwhile.
		}
		names[i] = m.Lineup.Seats[i].Label
	}
	m.Recording.NameSeats(names)

	now, placings := l.Clock.Now(), ref.placings(seats)
	ref.saveOwnGames(seats, now)
	// The standings compare people with each other, so a match of one person against computers does not count.
	if len(seats) >= match.MinSeats {
		l.file.RecordMatch(resultOf(placings, now))
	}

	// A slow disk must not hold up the next match. What cannot be written now stays queued in the store.
	l.background.Go(func() {
		if err := l.file.Flush(); err != nil {
			l.fail(err)
		}
	})
	return placings
}

func (ref *referee) placings(seats []seat) []Placing {
	m := ref.match
	placings := make([]Placing, m.Lineup.Count)
	for i := range placings {
		choice := m.Lineup.Seats[i]
		placings[i] = Placing{Standing: m.Game().Standing(i), Name: choice.Label, Skin: choice.Skin, survived: ref.survived[i]}
		if i < len(seats) {
			placings[i].player = seats[i].player.ID
		}
	}

	slices.SortStableFunc(placings, comparePlacings)
	for i := range placings {
		placings[i].Rank = i + 1
		if i > 0 && comparePlacings(placings[i-1], placings[i]) == 0 {
			placings[i].Rank = placings[i-1].Rank
		}
	}
	return placings
}

// resultOf returns what the standings need of a match: the places of its people.
func resultOf(placings []Placing, ended time.Time) store.MatchResult {
	result := store.MatchResult{ID: store.NewGameID(), Date: ended}
	for _, p := range placings {
		if p.player != "" {
			result.Places = append(result.Places, store.Place{Player: p.player, Rank: p.Rank})
		}
	}
	return result
}

// saveOwnGames puts the match into each person's history and statistics, as a game in which they are the only human.
func (ref *referee) saveOwnGames(seats []seat, ended time.Time) {
	m := ref.match
	encoded := m.Recording.Encode()
	for i, s := range seats {
		lineup := m.Lineup
		lineup.Seats[i].Driver = match.Human
		own := m.Game().Standing(i)

		result := store.ResultOf(store.NewGameID(), m.Game(), s.player.Name, ended)
		result.Opponent, result.SeatNames = lineup.Opponent(), m.Recording.SeatNames()
		result.Score, result.Length, result.Eaten = own.Score, own.Longest, own.Eaten
		ref.room.lobby.file.As(s.player.ID).Finish(result, encoded)
	}
}
