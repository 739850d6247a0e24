// Package tournament ranks bots by playing them against each other. docs/tournaments.md is the user's guide.
//
// [Open] prepares a tournament, or picks one up where it was stopped. [Tournament.Run] plays the games that remain,
// on all cores. The schedule (schedule.go) fixes every game by its number, and the tally (standings.go) only adds
// whole numbers, so neither the order of the games nor a restart changes the outcome.
package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/term/panics"
)

// These are the limits of a tournament.
const (
	MaxEntrants = 100
	MaxGames    = 10_000_000
)

// Options describe a tournament.
type Options struct {
	Entrants []Entrant
	// Config is the first game, a match of versus. Its number of snakes is the number of seats in every game.
	Config game.Config
	// Games is the least number of games for each pair or group.
	Games int
	// Timeout and MaxMoves are as in [bot.Roster].
	Timeout  time.Duration
	MaxMoves int
	// Folder keeps the results, replays and logs. Without one, nothing is kept.
	Folder string
}

// Validate says what keeps the options from making a tournament.
func (o Options) Validate() error {
	entrants, seats := len(o.Entrants), o.Config.Snakes()
	switch {
	case entrants < seats:
		return fmt.Errorf("games of %d seats need at least %[1]d entrants, not %d", seats, entrants)
	case entrants > MaxEntrants:
		return fmt.Errorf("a tournament takes at most %d entrants, not %d", MaxEntrants, entrants)
	}
	if games := newSchedule(entrants, seats, o.Games).games(); games > MaxGames {
		return fmt.Errorf("that makes %d games, and the most is %d: lower --games", games, MaxGames)
	}
	return cmp.Or(checkNamesDiffer(o.Entrants), o.Config.Validate())
}

// Observer follows a tournament. Its methods are never called at the same time.
type Observer interface {
	// Trouble reports an entrant's first failure: in the trial before the first game, or else in a game.
	Trouble(entrant string, failure *bot.Failure)
	// Progress is called before the first game and after each one. standings may be called until Progress returns.
	Progress(played, total int, standings func() []Row)
}

// ErrUnavailable says that an entrant could not be started or reached. The [Observer] has been told which.
var ErrUnavailable = errors.New("no game was played, because an entrant could not be started or reached")

// Tournament is a tournament that is ready to run. In it, a seat is the place of one snake in a game.
type Tournament struct {
	options  Options
	observer Observer
	entrants []Entrant
	schedule schedule
	roster   *bot.Roster
	// folder is nil if nothing is kept.
	folder *folder

	// mu guards the fields below, the folder's list of results, and the calls of the observer.
	mu    sync.Mutex
	tally *tally
	// finished says, for each game of the schedule, whether it has a result. played counts those that have.
	finished []bool
	played   int
	// troubled says, for each entrant, whether the observer has been told of a failure.
	troubled []bool
}

// Open reads the results that the folder already has, and tries every bot. The options must be valid. The caller
// must close the tournament.
func Open(options Options, observer Observer) (*Tournament, error) {
	entrants, seats := len(options.Entrants), options.Config.Snakes()
	t := &Tournament{
		options:  options,
		observer: observer,
		entrants: slices.Clone(options.Entrants),
		schedule: newSchedule(entrants, seats, options.Games),
		tally:    newTally(entrants, seats),
		troubled: make([]bool, entrants),
		roster: &bot.Roster{
			Timeout:   options.Timeout,
			MaxMoves:  options.MaxMoves,
			Parallel:  true,
			Forfeits:  true,
			KeepNotes: options.Folder != "",
		},
	}
	t.finished = make([]bool, t.schedule.games())
	if err := t.prepare(); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

func (t *Tournament) prepare() error {
	if t.options.Folder == "" {
		return t.checkEntrants()
	}
	settings, err := t.settings()
	if err != nil {
		return err
	}
	if t.folder, err = openFolder(t.options.Folder, settings); err != nil {
		return err
	}
	for i, name := range t.folder.manifest.Names {
		t.entrants[i].Name = name
	}
	if err := t.folder.readResults(t.restore); err != nil {
		return err
	}
	if t.played == len(t.finished) {
		return nil // Skip checking the bots, so that a finished tournament's standings can be printed without them.
	}
	if err := t.checkEntrants(); err != nil {
		return err
	}
	return t.folder.begin(t.entrants)
}

// restore counts a result that was read from the folder, after checking that the schedule has such a game.
func (t *Tournament) restore(result Result) error {
	if result.Game < 0 || result.Game >= len(t.finished) || t.finished[result.Game] {
		return fmt.Errorf("game %d is not in this tournament, or is listed twice", result.Game)
	}
	seated, _ := t.schedule.game(result.Game)
	asScheduled := func(entrant int, seat SeatResult) bool {
		return seat.Name == t.entrants[entrant].Name && seat.Place > 0
	}
	if !slices.EqualFunc(seated, result.Seats, asScheduled) {
		return fmt.Errorf("game %d does not list the entrants who play it, each with a place", result.Game)
	}
	t.count(playedGame{Result: result, seated: seated})
	return nil
}

// checkEntrants tries all bots side by side, and names the entrants that have no name yet. A bot that starts and
// then fails is reported, but may still play: it forfeits the games in which it fails again.
func (t *Tournament) checkEntrants() error {
	g, err := game.New(t.options.Config)
	if err != nil {
		return err
	}
	names := make([]string, len(t.entrants))
	failures := make([]*bot.Failure, len(t.entrants))
	var checks sync.WaitGroup
	for i, e := range t.entrants {
		names[i] = e.driver.String()
		if e.driver == match.Bot {
			own := g.Clone()
			checks.Go(func() { names[i], failures[i] = t.roster.Check(e.bot, own) })
		}
	}
	checks.Wait()

	for i, failure := range failures {
		if t.entrants[i].Name == "" {
			t.entrants[i].Name = freeName(t.entrants, names[i])
		}
		t.reportTrouble(i, failure)
		if failure != nil && failure.Unavailable() {
			err = ErrUnavailable
		}
	}
	return err
}

func (t *Tournament) reportTrouble(entrant int, failure *bot.Failure) {
	if failure != nil && !t.troubled[entrant] {
		t.troubled[entrant] = true
		t.observer.Trouble(t.entrants[entrant].Name, failure)
	}
}

// Run plays every game that has no result yet. A bot's failure never ends it early, but an error such as a full disk does.
func (t *Tournament) Run() error {
	t.observer.Progress(t.played, len(t.finished), t.Standings)
	workers, ctx := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for number, finished := range slices.Clone(t.finished) {
		if finished || ctx.Err() != nil {
			continue
		}
		workers.Go(func() (err error) {
			defer panics.Recover(func(panicked error) { err = panicked })
			played, err := t.play(number)
			if err != nil {
				return err
			}
			return t.record(played)
		})
	}
	return workers.Wait()
}

// record saves a game and counts it. Its line is written last, so a game that has a line also has its files.
func (t *Tournament) record(g playedGame) error {
	if t.folder != nil {
		if err := t.folder.writeFiles(g); err != nil {
			return err
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.folder != nil {
		if err := t.folder.appendResult(g.Result); err != nil {
			return err
		}
	}
	t.count(g)
	for _, b := range g.bots {
		t.reportTrouble(g.seated[b.Snake()], cmp.Or(b.Failure(), b.FirstFailedAnswer()))
	}
	t.observer.Progress(t.played, len(t.finished), t.Standings)
	return nil
}

// count marks a game as finished, and adds it to the tally.
func (t *Tournament) count(g playedGame) {
	t.finished[g.Game] = true
	t.played++
	t.tally.add(g)
}

// Standings returns a row for each entrant, best first. While Run is running, only the observer may call it.
func (t *Tournament) Standings() []Row { return t.tally.standings(t.entrants) }

// Played returns the number of games that have a result.
func (t *Tournament) Played() int { return t.played }

// ReplayFiles returns the path of the replay of each row's Loss, or "" for a row that has none. If the tournament
// has no folder, it writes those replays into a new temporary one.
func (t *Tournament) ReplayFiles(rows []Row) (paths []string, err error) {
	paths = make([]string, len(rows))
	temporary := sync.OnceValues(func() (string, error) { return os.MkdirTemp("", "snake-tournament-") })
	for i, row := range rows {
		if row.Loss == nil {
			continue
		}
		if t.folder != nil {
			paths[i] = t.folder.pathOf(replayPath(row.Loss.Game))
			continue
		}
		dir, err := temporary()
		if err != nil {
			return nil, err
		}
		paths[i] = filepath.Join(dir, filepath.Base(row.Loss.Replay))
		if err := os.WriteFile(paths[i], row.Loss.replay, 0o666); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// Close stops all bots, and releases the folder.
func (t *Tournament) Close() error {
	err := t.roster.Close()
	if t.folder != nil {
		err = errors.Join(err, t.folder.close())
	}
	return err
}
