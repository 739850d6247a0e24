package stage

import (
	"time"

	"snake/game"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/view/board"
)

// How long each big moment takes.
const (
	// CrashTime is how long a crash has the board to itself.
	CrashTime = 500 * time.Millisecond
	// Intermission is how long the end of a round stays on the board.
	Intermission = 1500 * time.Millisecond

	sweepTime      = 500 * time.Millisecond
	victoryTime    = 2 * time.Second
	animationFrame = 50 * time.Millisecond
)

// moment is a big moment's animation. The zero value is none.
type moment struct {
	start  time.Time
	length time.Duration
	frame  int // It counts from 1, and stays 0 for a player who wants less motion.

	banner, confetti bool
	winner           bool // Gold runs down the snake that has done well.
}

func endingMoment(g *game.Game, now time.Time) moment {
	_, decided := g.Winner()
	switch {
	case g.Status() == game.Won:
		return moment{start: now, length: victoryTime, banner: true, confetti: true, winner: true}
	case g.BetweenRounds():
		return moment{start: now, length: Intermission, banner: !LevelCleared(g), confetti: LevelCleared(g), winner: decided || LevelCleared(g)}
	case g.Status() == game.HitWall || g.Status() == game.HitSelf || g.Status() == game.Starved:
		return moment{start: now, length: CrashTime}
	}
	return moment{}
}

// Celebrate lets confetti fall for a new record.
func (s *Stage) Celebrate() {
	if s.settings.Effects {
		s.effects.moment = moment{start: s.clock.Now(), length: victoryTime, confetti: true, winner: true}
	}
}

// Busy reports whether a big moment is being shown.
func (s *Stage) Busy() bool { return s.effects.moment.length > 0 }

// update returns when the moment next changes.
func (m *moment) update(now time.Time, smooth bool) time.Time {
	age := now.Sub(m.start)
	if age >= m.length {
		*m = moment{}
		return time.Time{}
	}
	m.frame = 0
	if smooth && (m.confetti || age < max(CrashTime, sweepTime)) {
		m.frame = 1 + int(age/animationFrame)
		return m.start.Add(time.Duration(m.frame) * animationFrame)
	}
	return m.start.Add(m.length)
}

func (m moment) addTo(scene *board.Scene) {
	if m.frame == 0 {
		return
	}
	if m.confetti {
		scene.Confetti = (m.frame + 1) / 2
	}
	const sweepFrames = int(sweepTime / animationFrame)
	if m.frame < sweepFrames {
		scene.CrashAge = m.frame
	}
	winner, _ := scene.Game.Winner()
	for i, snake := range scene.Game.Snakes() {
		pose := &scene.Poses[i]
		switch _, crashed := snake.Crash(); {
		case crashed && scene.CrashAge > 0:
			pose.Sweep = theme.Crash
		case m.winner && i == max(0, winner):
			pose.Sweep = theme.Gold
		default:
			continue
		}
		band := max(3, snake.Len()/3)
		pose.SweepTo = (snake.Len() + band) * ((m.frame-1)%sweepFrames + 1) / sweepFrames
		pose.SweepFrom = pose.SweepTo - band
	}
}

// LevelCleared reports whether a round has just ended well for a lone snake.
func LevelCleared(g *game.Game) bool {
	_, crashed := g.Snakes()[0].Crash()
	return g.BetweenRounds() && len(g.Snakes()) == 1 && !crashed
}
