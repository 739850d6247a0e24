// Package played ties a match to the records of the person who plays it. It saves the
// match as it goes, and keeps track of the stars and achievements that it earns.
package played

import (
	"cmp"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/player/achievement"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/record"
	"snake/ui/internal/player/stars"
)

// AutosaveEvery is how often a running game is saved, and so the most play that a power cut can lose.
const AutosaveEvery = 3 * time.Second

// Origin records how a match was started.
type Origin struct {
	Pack     []game.Level      // Pack is the whole pack that a new campaign was started from, or nil.
	Ghost    *replay.Recording // Ghost is the replay that is raced, or nil.
	OwnSpeed bool              // OwnSpeed means that the speed came from the setting, so a change of speed in play changes that too.
}

// Match is a match in which the player has the first human's seat.
type Match struct {
	*match.Match
	Origin
	Stars        stars.Judge
	Achievements achievement.Watcher
	Link         Link // Link is nil unless the player is a guest, who plays on a server over ssh.

	id        store.GameID
	store     *data.Session
	now       func() time.Time
	savedAt   time.Time
	ghostKept bool // A ghost may be large and never changes, so only the first save writes it.

	unconfirmed []time.Time // unconfirmed holds the times of the moves made since anything last arrived from the guest.
}

// New wraps a new or a continued match, and registers itself as a listener of its moves. A daily game that is begun on
// another day than its own is marked in the store as not counting for the streak.
func New(id store.GameID, followed *match.Match, s *data.Session, now func() time.Time) *Match {
	m := &Match{Match: followed, id: id, store: s, now: now, savedAt: now()}
	g := m.Game()
	if g.Mode() == game.Daily && g.Moves() == 0 && g.Config().Seed != level.Daily(now()).Seed {
		s.SkipStreak(id)
	}
	if g.Mode() == game.Campaign {
		// Replay the moves so far, so that a continued campaign keeps the ratings of its levels.
		match.PlayBack(m.Recording, &m.Stars)
		m.Listeners = append(m.Listeners, &m.Stars)
	}
	m.Listeners = append(m.Listeners, m)
	return m
}

// BeforeMove implements [match.Listener]. It saves a guest's game if that is due.
func (m *Match) BeforeMove(*game.Game) {
	if m.Link != nil {
		// AfterMove can rarely save for a guest, because the move that was just made is not confirmed yet.
		m.autosave()
	}
}

// AfterMove updates the records after a move, and saves the game if that is due.
func (m *Match) AfterMove(g *game.Game, events game.Events) {
	m.noteMove()
	if m.Ghost != nil && g.Mode() == game.Zen && g.Moves() >= m.Ghost.Game().Moves() {
		m.Recording.Quit() // A Zen snake never dies, so the race ends when the ghost's moves run out.
	}
	if events.Has(game.Ate | game.AteBonus) {
		m.Achievements.Follow(m.Result())
	}
	if events.Has(game.Cleared) {
		m.SaveCleared()
	}
	m.autosave()
}

// autosave saves the game if all its moves are confirmed and AutosaveEvery has passed.
func (m *Match) autosave() {
	if m.Confirmed() && m.now().Sub(m.savedAt) >= AutosaveEvery {
		m.Save()
	}
}

// RaceLead is positive if the player has more points than the ghost had at its end, and negative if fewer.
func (m *Match) RaceLead() int {
	return cmp.Compare(match.RacePoints(m.Game()), match.RacePoints(m.Ghost.Game()))
}

// SaveCleared stores, for the current player, the times and stars of every level that the game has cleared.
func (m *Match) SaveCleared() {
	keys := stars.Keys(m.Game().Config().Levels)
	for _, cleared := range m.Stars.Cleared {
		m.store.ClearLevel(keys[cleared.Index], cleared.Took)
		m.store.Raise(record.Stars.Of(keys[cleared.Index]), cleared.Stars())
		if cleared.Crowned() {
			m.store.Raise(record.Crowns.Of(keys[cleared.Index]), 1)
		}
	}
}

// Result sums up the game as it stands.
func (m *Match) Result() store.Result {
	result := ResultOf(m.id, m.Game(), m.Lineup, m.store.PlayerName(), m.now())
	result.Player = m.store.Player().ID
	return result
}

// ResultOf sums up a game for its first human.
func ResultOf(id store.GameID, g *game.Game, lineup match.Lineup, player string, now time.Time) store.Result {
	result := store.ResultOf(id, g, player, now)
	if lineup.Count > 1 {
		own := g.Standing(lineup.Humans()[0])
		result.Opponent, result.Score, result.Length, result.Eaten = lineup.Opponent(), own.Score, own.Longest, own.Eaten
	}
	return result
}

// Save stores the game so that it can be continued. It reports false for a game that has
// not begun or is over. It does so too for a game with a bot, since continuing it would let a data file start a
// program. A guest's game is saved without its unconfirmed moves.
func (m *Match) Save() bool {
	m.savedAt = m.now()
	if !m.Confirmed() {
		return m.Rewound(m.Link.LastHeard()).Save()
	}
	if m.Game().Moves() == 0 || m.Game().Status() != game.Playing || m.Lineup.HasBots() {
		return false
	}
	m.notePack()
	m.store.Suspend(m.Result(), m.Recording.Encode())
	if m.Ghost != nil && !m.ghostKept {
		m.store.KeepGhost(m.id, m.Ghost.Encode())
		m.ghostKept = true
	}
	return true
}

// Finish ends the game if it is still running, and stores its score under the player.
func (m *Match) Finish() store.Result {
	m.Quit()
	result := m.Result()
	m.notePack()
	m.store.Finish(result, m.Recording.Encode())
	return result
}

// notePack records that the campaign's pack has been played, and clears m.Pack so that it does so only once. A result
// names only its first level, which several packs may share.
func (m *Match) notePack() {
	if m.Pack != nil {
		m.store.Raise(record.PacksStarted.Of(level.PackDigest(m.Pack)), int(m.now().Unix()))
		m.Pack = nil
	}
}
