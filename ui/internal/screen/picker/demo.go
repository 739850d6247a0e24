package picker

import (
	"reflect"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
)

// IdleAfter is how long the preview goes on playing after the player's last input.
const IdleAfter = time.Minute

// crowdedIdleAfter takes the place of IdleAfter on a server with many guests in the menus.
const crowdedIdleAfter = 3 * time.Second

// demo is the game that the autopilot plays in the preview. It asks for ticks only while somebody may be looking.
type demo struct {
	// config is the game that the entry under the cursor has asked for, or nil.
	config *game.Config
	// match is nil if there is no such game, or if it cannot be played.
	match   *match.Match
	stopsAt time.Time
}

func (d *demo) start(config game.Config, seed uint64) {
	config.Seed = seed
	// The error is ignored, because a config that cannot be played leaves match nil, and so has no preview.
	d.match, _ = match.Start(config, match.LineupOf(config.Snakes()).WithoutHumans())
}

// step makes a move, or starts a new game once this one is over or the snake crowds the picture.
func (d *demo) step() {
	const mostFoods = 35
	if g := d.match.Game(); g.Status() == game.Playing && g.Eaten() < mostFoods {
		d.match.Step()
	} else {
		d.start(g.Config(), g.Config().Seed+1)
	}
}

// trackActivity keeps the demo running for IdleAfter after any input, and stops it when the window loses focus.
func (d *demo) trackActivity(msg tea.Msg, now time.Time) {
	switch msg.(type) {
	case tea.KeyMsg, keymap.LetterMsg, widget.ClickMsg, widget.WheelMsg, tea.FocusMsg:
		d.stopsAt = now.Add(IdleAfter)
	case tea.BlurMsg:
		d.stopsAt = now
	}
}

// Start starts the preview of the entry under the cursor. A screen calls it when it comes to the front.
func (l *List) Start(entries []Entry) tea.Cmd {
	l.demo.stopsAt = l.Clock.Now().Add(IdleAfter)
	return l.Refresh(entries)
}

// Refresh restarts the preview if the entry under the cursor now has another game, and starts or stops the clock to
// match.
func (l *List) Refresh(entries []Entry) tea.Cmd {
	d, wanted := &l.demo, l.current(entries).Demo
	if !reflect.DeepEqual(wanted, d.config) {
		l.Clock.Stop()
		d.config, d.match = wanted, nil
		if wanted != nil {
			d.start(*wanted, l.Seed())
		}
	}
	switch {
	case !l.demoRuns():
		l.Clock.Stop()
	case !l.Clock.Running():
		return l.Clock.Start(l.demoPace())
	}
	return nil
}

// Animate passes a message to the preview alone. A screen calls it in place of Update for a message that the menu
// must not see.
func (l *List) Animate(msg tea.Msg, entries func() []Entry) tea.Cmd {
	if _, tick := msg.(clock.TickMsg); !tick {
		l.demo.trackActivity(msg, l.Clock.Now())
		return l.Refresh(entries())
	}
	now, lastInput := l.Clock.Now(), l.demo.stopsAt.Add(-IdleAfter)
	// On a server, idle previews share a budget of frames. This one stops if that is used up.
	if now.Sub(lastInput) > crowdedIdleAfter && !l.Clock.ClaimIdleFrame() {
		l.demo.stopsAt = now
	}
	if l.demo.match != nil && l.Clock.HasTime() {
		l.demo.step()
	}
	if !l.demoRuns() {
		return nil
	}
	return l.Clock.Next(l.demoPace())
}

// demoRuns reports whether there is a preview, it is in sight, and the player is not idle.
func (l *List) demoRuns() bool {
	return l.demo.match != nil && !l.IsStill && l.showsPreview() && l.Clock.Now().Before(l.demo.stopsAt)
}

func (l *List) demoPace() time.Duration { return l.demo.match.Game().Interval() }
