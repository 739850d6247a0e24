package stage

import (
	"time"

	"snake/game"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/view/board"
)

// How long each animation takes.
const (
	// CrashTime is how long a crash is shown before a dialog may cover the board.
	CrashTime = 500 * time.Millisecond
	// Intermission is how long the end of a round stays on the board.
	Intermission = 1500 * time.Millisecond

	// sweepTime is how long a band of colour takes to run down a snake.
	sweepTime      = 500 * time.Millisecond
	victoryTime    = 2 * time.Second
	animationFrame = 50 * time.Millisecond
)

// animation is the effect that marks a crash, the end of a round, a win or a record. The zero value is none.
type animation struct {
	start  time.Time
	length time.Duration
	// frame counts from 1. It stays 0 for a player who has chosen less motion.
	frame int

	banner, confetti bool
	// winner makes gold run down the snake that has won or set a record.
	winner bool
}

// endingAnimation returns the animation for a round or a game that has just ended.
func endingAnimation(g *game.Game, now time.Time) animation {
	_, decided := g.Winner()
	switch {
	case g.Status() == game.Won:
		return animation{start: now, length: victoryTime, banner: true, confetti: true, winner: true}
	case g.BetweenRounds():
		return animation{start: now, length: Intermission, banner: !LevelCleared(g), confetti: LevelCleared(g), winner: decided || LevelCleared(g)}
	case g.Status() == game.HitWall || g.Status() == game.HitSelf || g.Status() == game.Starved:
		return animation{start: now, length: CrashTime}
	}
	return animation{}
}

// Celebrate lets confetti fall for a new record.
func (s *Stage) Celebrate() {
	if s.settings.Effects {
		s.effects.animation = animation{start: s.clock.Now(), length: victoryTime, confetti: true, winner: true}
	}
}

// Animating reports whether the animation of a crash, a win or a record is still running.
func (s *Stage) Animating() bool { return s.effects.animation.length > 0 }

// update advances the animation to now, and returns when it next changes, or the zero time if it has ended.
func (m *animation) update(now time.Time, smooth bool) time.Time {
	age := now.Sub(m.start)
	if age >= m.length {
		*m = animation{}
		return time.Time{}
	}

	// Frames are needed only while something moves. After that, the banner just stays until its time is up.
	m.frame = 0
	if smooth && (m.confetti || age < max(CrashTime, sweepTime)) {
		m.frame = 1 + int(age/animationFrame)
		return m.start.Add(time.Duration(m.frame) * animationFrame)
	}
	return m.start.Add(m.length)
}

// addTo adds the current frame to a scene: confetti, the explosion of a crash, and a band of colour along a snake.
func (m animation) addTo(scene *board.Scene) {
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
	// Without a winner, as in a lone snake's game, the gold goes to the first snake.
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

		// A band of a third of the snake runs from before its head to past its tail.
		band := max(3, snake.Len()/3)
		pose.SweepTo = (snake.Len() + band) * ((m.frame-1)%sweepFrames + 1) / sweepFrames
		pose.SweepFrom = pose.SweepTo - band
	}
}

// LevelCleared reports whether a lone snake has just reached the goal of its level, and another level follows.
func LevelCleared(g *game.Game) bool {
	_, crashed := g.Snakes()[0].Crash()
	return g.BetweenRounds() && len(g.Snakes()) == 1 && !crashed
}
