package cli

import (
	"context"
	"encoding/json"
	"io"
	"runtime"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/term/panics"
)

// maxGames is the largest value that --games accepts.
const maxGames = 1_000_000

func (inv *invocation) benchCommand() *cobra.Command {
	var games int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure the autopilot or a bot",
		Long: `Let the autopilot or bots play many games, on the seeds from --seed upward and on
all cores, and print how they did.

If a bot fails in a game, the other games are still played. The failed seeds are
named, and the exit status is 1. To rank several bots, use 'snake tournament'.`,
		Example: `  snake bench --board large --seed 1 --games 100
  snake bench --mode versus --players hard,normal,easy --games 20
  snake bench --bot 'python3 bot.py' --games 100`,
		Args: noArguments,
	}
	flags := inv.addGameFlags(cmd)
	addCount(cmd, &games, "games", "play `N` games", 100, maxGames)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")

	cmd.RunE = func(*cobra.Command, []string) error {
		config, lineup, err := flags.headless(0)
		if err != nil {
			return err
		}
		inv.roster.Parallel = true
		summary, err := inv.bench(config, lineup.WithoutHumans(), games)
		// A bot that plays alone is compared with the autopilot on the same seeds.
		if err == nil && lineup.Count == 1 && lineup.HasBots() {
			summary.Autopilot, err = inv.bench(config, lineup.WithoutBots(), games)
		}
		if err != nil {
			return err
		}
		if asJSON {
			err = json.NewEncoder(inv.out).Encode(summary)
		} else {
			_, err = io.WriteString(inv.out, summary.describe(lineup))
		}
		if err != nil {
			return err
		}
		if summary.firstFailedAnswer.err != nil {
			inv.warnWithBotStderr(summary.firstFailedAnswer.err)
		}
		return summary.firstFailure.err
	}
	return cmd
}

// bench plays games in parallel, on the seeds from config's upward.
func (inv *invocation) bench(config game.Config, lineup match.Lineup, games int) (*benchSummary, error) {
	var mutex sync.Mutex // The mutex guards summary and progress.
	summary, progress := newBenchSummary(config, lineup), progressBar(inv.err, games)
	progress(0)
	defer progress(games)

	workers, ctx := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < games && ctx.Err() == nil; i++ {
		seeded := config
		seeded.Seed += uint64(i)
		workers.Go(func() (err error) {
			defer panics.Recover(func(panicked error) { err = panicked })
			m, err := inv.playOut(ctx, seeded, lineup)
			if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			err = summary.add(m)
			progress(summary.played())
			return err
		})
	}
	return summary, workers.Wait()
}

// playOut plays a game to its end, unless ctx is cancelled first.
func (inv *invocation) playOut(ctx context.Context, config game.Config, lineup match.Lineup) (*match.Match, error) {
	m, err := inv.roster.Start(config, lineup)
	if err != nil {
		return nil, err
	}
	for m.Game().Status() == game.Playing && ctx.Err() == nil {
		m.Step()
	}
	return m, ctx.Err()
}
