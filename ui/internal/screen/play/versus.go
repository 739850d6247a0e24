package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/stage"
)

// skipMoves is how many moves are made between two frames while the player skips a round.
const skipMoves = 60

// computerRound is the state of a round in which every human has crashed, and the computer's snakes play on.
type computerRound struct {
	// since is when the last human crashed. It is zero while one still steers.
	since time.Time
	// skipped is set once a player has asked to skip to the end of the round.
	skipped bool
}

// isMatch reports whether the game has several snakes.
func (p *play) isMatch() bool { return p.match.Lineup.Count > 1 }

// onlyComputersMove reports whether a match is running on without any human's snake. It then runs fast.
func (p *play) onlyComputersMove() bool {
	return p.phase == running && !p.match.HumanAlive() && p.isMatch()
}

// countIn starts the countdown, unless no human is left to get ready.
func (p *play) countIn() tea.Cmd {
	p.phase, p.count = counting, match.CountdownFrom
	if p.isMatch() && !p.match.HumanAlive() {
		return p.run()
	}
	return p.clock.Start(p.countStep())
}

// countStep returns how long each number of the countdown is shown.
func (p *play) countStep() time.Duration {
	if p.isMatch() {
		return match.CountdownStep
	}
	return time.Second / match.CountdownFrom
}

// pressInMatch handles the keys that mean something else in a match, and reports whether this was one.
// No player's steering starts or ends a wait, since the others may not be ready.
func (p *play) pressInMatch(pressed keymap.Press, command keymap.Command, bound bool) (cmd tea.Cmd, handled bool) {
	steers := bound && command.Action != keymap.Faster && command.Action != keymap.Slower
	switch {
	case p.phase == resting:
		if pressed.Is(keymap.Enter) {
			cmd = p.nextRound()
		}
		return cmd, true
	case p.phase == counting && steers:
		p.queueOf(command).Drop() // Before a round, only a player's last key counts.
		p.queueTurn(command)
		return nil, true
	// A key skips the rest of the round, unless it is late steering by the human who has just crashed.
	case p.onlyComputersMove() && (steers || !bound):
		late := steers && p.clock.Now().Sub(p.computerRound.since) < InputDelay
		p.computerRound.skipped = p.computerRound.skipped || !late
		return nil, true
	}
	return nil, false
}

// skipAhead makes further moves of a round that is being skipped. It stops after skipMoves, so that keys still get
// through.
func (p *play) skipAhead() {
	if !p.onlyComputersMove() {
		return
	}
	p.computerRound.since = cmp.Or(p.computerRound.since, p.clock.Now())
	for range skipMoves {
		if g := p.Game(); !p.computerRound.skipped || g.BetweenRounds() || g.Status() != game.Playing || !p.match.Ready(0) {
			return
		}
		p.stage.Step()
	}
}

// addMatch adds to a scene what the phase of a match shows.
func (p *play) addMatch(scene *stage.Extras) {
	w := p.window
	scene.Facts = stage.BotFacts(w, p.match.Match)
	switch {
	case p.phase == counting:
		scene.Count = p.count
	case p.onlyComputersMove():
		scene.Prompt = w.Say(text.FastForward)
		fallthrough
	case p.phase == resting:
		scene.Hints = append([]key.Binding{w.Hint(text.HintSkip, keymap.Enter)}, scene.Hints...)
	}
}

// results returns the summary of a match: its winner, and every snake (or seat) with the best first.
func (o *gameOver) results() []string {
	const roomyWindow = 18
	w, g := o.window, o.Game()
	title := w.Say(text.GameOver)
	if champion, decided := g.Champion(); decided {
		title = w.Say(text.WinsMatch, o.Stage.SeatName(champion))
	} else if g.Deadlocked() {
		title = w.Say(text.MatchDrawn)
	}
	columns := func(rounds, score string) string {
		return fmt.Sprint(rounds, layout.Spaces(6-ansi.StringWidth(score)), score)
	}
	lines := []string{w.Prize.Render(title)}
	if w.Height >= roomyWindow {
		lines = append(lines, "", w.Muted.Render(w.Spread("", columns(w.Say(text.RoundsColumn), w.Say(text.Score)), w.DialogColumns())))
	}

	// Rank the seats by rounds won, and then by score.
	seats := make([]int, len(g.Snakes()))
	for i := range seats {
		seats[i] = i
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		return cmp.Or(g.Wins(b)-g.Wins(a), g.Standing(b).Score-g.Standing(a).Score)
	})
	for _, seat := range seats {
		rounds := w.Prize.Render(fmt.Sprint(g.Wins(seat), w.Signs.Star))
		name := board.Swatch(w.Look, o.Stage.Skin(seat)) + " " + o.Stage.SeatName(seat)
		lines = append(lines, w.Spread(name, columns(rounds, fmt.Sprint(g.Standing(seat).Score)), w.DialogColumns()))
	}
	return lines
}
