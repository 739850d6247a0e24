package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/term/panics"
)

const maxGames = 1_000_000

// benchSummary sums up games. It adds whole numbers, so their order does not matter.
// Scripts rely on its JSON names.
type benchSummary struct {
	Games     int     `json:"games"`
	Won       int     `json:"won"`
	MeanMoves float64 `json:"mean_moves"`
	MeanScore float64 `json:"mean_score"`
	Seed      uint64  `json:"seed"`          // This is the first game's seed.
	Wins      []int   `json:"wins,omitzero"` // Only versus has these: the matches that each seat took.

	// Only a bench of bots has these.
	Late      []int         `json:"late,omitzero"`
	WorstSeed *uint64       `json:"worst_seed,omitzero"`
	Autopilot *benchSummary `json:"autopilot,omitzero"` // It has played a lone bot's seeds.

	moves, score int64
	worst        []int // It holds the first bot's rounds and score in its worst game, and that game's number.
}

func (t *benchSummary) addBots(m *match.Match) {
	g, seats := m.Game(), m.Lineup.SeatsOf(match.Bot)
	for i, snake := range seats {
		timing, _ := m.Timing(snake)
		t.Late[i] += timing.Late
	}
	result := []int{g.Wins(seats[0]), g.Standing(seats[0]).Score, int(g.Config().Seed - t.Seed)}
	if t.worst == nil || slices.Compare(result, t.worst) < 0 {
		t.worst, t.WorstSeed = result, new(g.Config().Seed)
	}
}

func (t *benchSummary) describe(lineup match.Lineup) (lines string) {
	lines = fmt.Sprintf("won %d of %d games from seed %d, mean %.1f moves, mean score %.1f\n", t.Won, t.Games, t.Seed, t.MeanMoves, t.MeanScore)
	if t.Wins != nil {
		lines = fmt.Sprintf("%s won %s of %d matches from seed %d, mean %.1f moves\n", lineup, joinNumbers(t.Wins), t.Games, t.Seed, t.MeanMoves)
	}
	if t.Autopilot != nil {
		lines = "bot        " + lines + "autopilot  " + t.Autopilot.describe(lineup)
	}
	if t.Late != nil {
		lines += fmt.Sprintf("late answers: %s\nworst game: --seed %d\n", joinNumbers(t.Late), *t.WorstSeed)
	}
	return lines
}

func (t *benchSummary) add(g *game.Game) {
	t.Games++
	if champion, decided := g.Champion(); decided {
		t.Wins[champion]++
		t.Won++
	} else if g.Status() == game.Won {
		t.Won++
	}
	t.moves, t.score = t.moves+int64(g.Moves()), t.score+int64(g.Score())
	t.MeanMoves, t.MeanScore = float64(t.moves)/float64(t.Games), float64(t.score)/float64(t.Games)
}

func (inv *invocation) benchCommand() *cobra.Command {
	var games int
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "bench",
		Short:   "Measure the autopilot or a bot",
		Long:    "Let the autopilot or bots play on the seeds from --seed upward, on all cores, and sum up how it did.",
		Example: "  snake bench --board large --seed 1 --games 100\n  snake bench --mode versus --players hard,normal,easy --games 20\n  snake bench --bot 'python3 bot.py' --games 100",
		Args:    noArguments,
	}
	flags := inv.addGameFlags(cmd)
	addCount(cmd, &games, "games", "play `N` games", 100, maxGames)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")

	cmd.RunE = func(*cobra.Command, []string) error {
		config, lineup, err := flags.headless(0)
		if err != nil {
			return err
		}
		total, err := inv.bench(config, lineup.Unattended(), games)
		if err == nil && lineup.Count == 1 && lineup.HasBots() {
			total.Autopilot, err = inv.bench(config, lineup.WithoutBots(), games)
		}
		switch {
		case err != nil:
			return err
		case asJSON:
			return json.NewEncoder(inv.out).Encode(total)
		}
		_, err = io.WriteString(inv.out, total.describe(lineup))
		return err
	}
	return cmd
}

// bench plays games side by side, and stops at the first that fails.
func (inv *invocation) bench(config game.Config, lineup match.Lineup, games int) (*benchSummary, error) {
	var mutex sync.Mutex
	total, progress := &benchSummary{Seed: config.Seed}, progressBar(inv.err, games)
	if lineup.Count > 1 {
		total.Wins = make([]int, lineup.Count)
	}
	if lineup.HasBots() {
		total.Late = make([]int, len(lineup.SeatsOf(match.Bot)))
	}
	workers, ctx := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.GOMAXPROCS(0))
	progress(0)
	defer progress(games)
	for i := uint64(0); i < uint64(games) && ctx.Err() == nil; i++ {
		config := config
		config.Seed += i
		workers.Go(func() (err error) {
			defer panics.Recover(func(panicked error) { err = panicked })
			m, err := inv.playOut(ctx, config, lineup)
			if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			total.add(m.Game())
			if lineup.HasBots() {
				total.addBots(m)
			}
			progress(total.Games)
			return nil
		})
	}
	return total, workers.Wait()
}

func (inv *invocation) playOut(ctx context.Context, config game.Config, lineup match.Lineup) (*match.Match, error) {
	m, err := inv.roster.Start(config, lineup)
	if err != nil {
		return nil, err
	}
	for m.Game().Status() == game.Playing && ctx.Err() == nil {
		m.Step()
	}
	if m.Err != nil {
		return nil, fmt.Errorf("seed %d: %w", config.Seed, m.Err)
	}
	return m, nil
}

// progressBar draws on out if that is a terminal, and erases the bar at the end.
func progressBar(out io.Writer, total int) func(done int) {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(file.Fd()) {
		return func(int) {}
	}
	const width = 30
	return func(done int) {
		full := width * done / total
		bar := fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", full), strings.Repeat(".", width-full), done, total)
		fmt.Fprint(out, "\r", bar)
		if done == total {
			fmt.Fprint(out, "\r", strings.Repeat(" ", len(bar)), "\r")
		}
	}
}
