// Package arena is the screen of the arena, the large board on which many snakes play at once. It is played on a
// server, or alone against computers. A life is one snake's run, from its start until it crashes or leaves.
package arena

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	rules "snake/game/arena"
	"snake/store"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/arenahost"
	"snake/ui/internal/term/link"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/arenaview"
)

// autosaveMoves is how often a life among the top ten is saved while it goes on, in case the process is killed.
const autosaveMoves = 10 * rules.MovesPerSecond

// Options is what the screen needs.
type Options struct {
	Window   *widget.Window
	Clock    *clock.Clock
	Store    *data.Client
	Settings *prefs.Settings
	Sound    func(sound.Cue) tea.Cmd
	// Post sends the program a message from any goroutine, without waiting.
	Post func(tea.Msg)

	// Host is the arena. A Shared one belongs to the server and moves by itself. Otherwise this screen advances it at
	// each tick.
	Host   *arenahost.Host
	Shared bool
}

// MovedMsg says that a shared arena has made a move.
type MovedMsg struct{}

// bestMsg is the player's greatest length so far.
type bestMsg int

type screen struct {
	Options
	seat    *arenahost.Seat // seat is the player's place in the arena. It is nil before Init, if the arena is full, and after the player has left.
	painter *arenaview.Painter
	hints   hints
	hold    keymap.Hold

	// These are what the newest snapshot showed. own is the zero snake until the first move.
	move    int
	own     rules.Snake
	picture arenaview.Picture

	lives       int          // lives counts the lives that have begun on this screen.
	best        int          // best is the player's greatest length before the present life.
	paused      bool         // Only a local arena pauses.
	awayBecause text.Message // awayBecause says why this window last took the snake off a shared board.
	leavesUntil int          // Until this move, Esc leaves a shared arena in the middle of a life.
	ending      ending
}

// New returns the screen. The player's first life starts when it comes to the front.
func New(o Options) nav.Screen { return &screen{Options: o, painter: arenaview.New(o.Window)} }

func (s *screen) table() store.ArenaTable {
	if s.Shared {
		return store.ArenaShared
	}
	return store.ArenaAlone
}

// Init joins the arena, and starts the first life. If the arena is full, seat stays nil and Update reports that.
func (s *screen) Init() tea.Cmd {
	player := store.Player{ID: s.Store.Player().ID, Name: s.Store.PlayerName()}
	post := s.Post
	seat, err := s.Host.Join(player, func() { post(MovedMsg{}) })
	if err != nil {
		return nil
	}
	s.seat, s.hints = seat, newHints(s.Window, &s.Settings.Keys, s.Shared)
	seat.Start()
	readBest := s.readBest()
	if s.Shared {
		return tea.Batch(s.refresh(), readBest)
	}
	s.Host.Move()
	return tea.Batch(s.refresh(), readBest, s.Clock.Start(rules.Interval))
}

// readBest reads the player's best length in the background. It does not use Ask, because input waits for that.
func (s *screen) readBest() tea.Cmd {
	dataFile, table := s.Store.Store, s.table()
	return s.Store.Background(func() tea.Msg {
		// The error is ignored, because the best length is needed only for one line of the dialog after a life.
		best, _ := store.Query(dataFile, func(stored store.Snapshot) int { return stored.BestArenaLength(table, store.Period{}) })
		return bestMsg(best)
	})
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if s.seat == nil {
		return nav.Replace(nav.Notice{Title: text.CannotPlay, Lead: s.Window.Say(text.ArenaIsFull)}), nil
	}
	switch msg := msg.(type) {
	case MovedMsg:
		return nav.Stay, s.refresh()
	case clock.TickMsg:
		s.Host.Move()
		return nav.Stay, tea.Batch(s.refresh(), s.Clock.Next(rules.Interval))
	case bestMsg:
		s.best = max(s.best, int(msg))
	case tea.WindowSizeMsg:
		s.ending.dialog = nil
		if s.Window.HoldsMenus() {
			s.comeBack()
		} else {
			s.goAway(text.ArenaWhySmall)
		}
		return nav.Stay, s.refresh()
	case link.SilentMsg:
		s.goAway(text.ArenaWhySilent)
	case link.AliveMsg:
		s.comeBack()
	case tea.BlurMsg:
		s.pause()
	default:
		return s.takeInput(msg)
	}
	return nav.Stay, nil
}

// goAway stops the game for a player who cannot see it. A shared arena does not wait, so there it ends the life.
func (s *screen) goAway(why text.Message) {
	if s.Shared {
		s.awayBecause = why
		s.seat.SetPresent(false)
	}
	s.pause()
}

// comeBack makes the player present again. Their snake is still alive if another of their windows has kept it so.
func (s *screen) comeBack() {
	if s.Window.HoldsMenus() {
		s.seat.SetPresent(true)
	}
}

func (s *screen) pause() {
	if !s.Shared {
		s.paused = true
		s.Clock.Stop()
	}
}

func (s *screen) resume() tea.Cmd {
	if !s.paused {
		return nil
	}
	s.paused = false
	return s.Clock.Start(rules.Interval)
}

// refresh draws the newest snapshot, and acts on what has become of the player's snake.
func (s *screen) refresh() tea.Cmd {
	before, aliveCount := s.own, 0
	s.seat.Read(func(snapshot *rules.Snapshot, id rules.ID) {
		s.move, s.own, aliveCount = snapshot.Move, *snapshot.Snake(id), snapshot.Alive
		isNewLife := s.own.Alive() && (!before.Alive() || s.own.Moves < before.Moves)
		if isNewLife {
			s.lives++
			s.best = max(s.best, before.BestLength)
		}
		if id != 0 && s.Window.HoldsMenus() {
			s.picture = s.painter.Draw(snapshot, id, s.notice())
		}
	})
	own := s.own
	restartedElsewhere := own.Moves < before.Moves // Another of the player's windows has started the next life.
	autosaveIsDue := own.Place <= rules.TopTen && own.Moves/autosaveMoves > before.Moves/autosaveMoves
	switch {
	case own.Life == before.Life: // Nothing has happened to the player's snake.
	case !own.Alive():
		s.ending = ending{among: max(aliveCount+1, own.Place)}
		s.record(s.seat.TakeLives())
		return s.Sound(sound.Crash)
	case restartedElsewhere, autosaveIsDue:
		s.record(s.seat.TakeLives())
	case before.Alive() && own.Catches > before.Catches:
		return s.Sound(sound.Clear)
	case before.Alive() && own.Length > before.Length:
		return s.Sound(sound.Eat)
	}
	return nil
}

// record saves the lives in which the snake has grown.
func (s *screen) record(lives []arenahost.Life) {
	for _, life := range lives {
		if life.BestLength > rules.StartLength {
			s.Store.RecordArenaLife(s.table(), store.ArenaLife{
				ID: life.ID, Length: life.BestLength, Place: life.BestPlace, Catches: life.Catches,
				Elapsed: time.Duration(life.Moves) * rules.Interval, Date: s.Clock.Now(),
			})
		}
	}
}

// leave takes the player out of the arena, and scores their life as it stands.
func (s *screen) leave() {
	if s.seat != nil {
		s.record(s.seat.Leave())
		s.seat = nil
	}
}

// Save implements [nav.Saver]. It reports false, since a life cannot be continued.
func (s *screen) Save() bool {
	s.leave()
	return false
}

// IsLive implements [nav.Live].
func (s *screen) IsLive() bool { return s.own.Alive() && !s.paused }
