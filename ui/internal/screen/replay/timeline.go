package replay

import (
	"snake/game"
	"snake/game/match"
	"snake/game/replay"
)

// timeline is the [stage.Source] of the viewer: a recording, and the position in it that is shown. A match that is
// still being played can be wound back like a replay, and it plays on when the position has caught up with it.
type timeline struct {
	recording *replay.Recording
	// match is nil for a replay.
	match *match.Match
	// player plays the recording back, to show a past position. It is nil while the latest position of a match is shown.
	player *replay.Player
}

// isLive reports whether the next move has yet to be played.
func (t *timeline) isLive() bool { return t.player == nil }

// length returns the number of moves that have been played.
func (t *timeline) length() int { return t.recording.Game().Moves() }

// ended reports whether no move follows the position.
func (t *timeline) ended() bool {
	if t.isLive() {
		return t.Game().Status() != game.Playing
	}
	return t.Game().Moves() == t.length()
}

// Game implements [stage.Source].
func (t *timeline) Game() *game.Game {
	if t.isLive() {
		return t.match.Game()
	}
	return t.player.Game()
}

// Next implements [stage.Source].
func (t *timeline) Next(snake int) game.Direction {
	if t.isLive() {
		return t.match.Next(snake)
	}
	return t.player.Next(snake)
}

// Step implements [stage.Source].
func (t *timeline) Step() game.Events {
	if t.isLive() {
		return t.match.Step()
	}
	events := t.player.Step()
	t.rejoinMatch()
	return events
}

// seekToward does a few milliseconds of the work of going to a move, and reports whether it has arrived.
func (t *timeline) seekToward(move int) (arrived bool) {
	if t.match != nil && move == t.length() {
		t.player = nil
		return true
	}
	if t.isLive() {
		t.player = t.recording.Player()
	}
	return t.player.SeekToward(move)
}

// rejoinMatch goes back to the live game once the playback has caught up with it.
func (t *timeline) rejoinMatch() {
	if t.match != nil && t.ended() {
		t.player = nil
	}
}
