package ui

import (
	"bytes"

	"snake/game"
	"snake/game/replay"
	"snake/store"
)

// These are parts of the questions that several screens ask the store. They run in commands.

// bestOf returns the first place of a table, which has score 0 if there is none.
func bestOf(s *store.Store, rules store.Rules) store.Result {
	if table, _ := s.Table(rules); len(table) > 0 {
		return table[0]
	}
	return store.Result{}
}

// decode reads a stored game. The store may know it even though it reports an error.
func decode(stored []byte, err error) (*replay.Recording, error) {
	if stored == nil && err != nil {
		return nil, err
	}
	return replay.Read(bytes.NewReader(stored))
}

func bestScores(s *store.Store, configs []game.Config) (best []int) {
	for _, config := range configs {
		best = append(best, bestOf(s, store.RulesOf(config)).Score)
	}
	return best
}
