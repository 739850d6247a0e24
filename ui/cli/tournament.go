package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/tournament"
)

const (
	defaultTournamentGames = 10
	// defaultTournamentSeed is fixed rather than random, so that the same command is the same tournament.
	defaultTournamentSeed = 1
)

// notForTournaments lists the game flags that a tournament sets itself or cannot use, each with the reason.
var notForTournaments = []struct{ flag, reason string }{
	{"bot", "list each bot as an argument"},
	{"players", "list the entrants as arguments, and use --seats for the snakes in a game"},
	{"rounds", "each game is one round; use --games"},
	{"mode", "its games are always versus"},
	{"pack", "its games are always versus"},
	{"day", "its games are always versus"},
	{"from", "its games are always versus"},
}

// tournamentFlags are the flags of 'snake tournament'.
type tournamentFlags struct {
	game          *gameFlags
	games, seats  int
	folder        string
	asJSON, asCSV bool
}

func (inv *invocation) tournamentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tournament ENTRANT...",
		Short: "Rank bots by playing them against each other",
		Long: `Let every entrant play every other, on the same seeds and from each seat, and
print a ranking with ratings.

An entrant is easy, normal, hard, a command, or the URL of a Battlesnake. Put
NAME= before it to choose its name. A bot that crashes forfeits only that game.

With --out, every result, replay and bot log is kept, and the same command
resumes a tournament that was stopped.`,
		Example: `  snake tournament --out friday ann='python3 ann.py' bob=http://localhost:8000 hard
  snake tournament --games 100 --seats 4 --csv ./mine easy normal hard`,
		ValidArgsFunction: cobra.FixedCompletions(match.DriverNames[match.Easy:], cobra.ShellCompDirectiveDefault),
	}
	flags := inv.addTournamentFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		options, err := flags.options(args)
		if err != nil {
			return err
		}
		return inv.runTournament(options, flags)
	}
	return cmd
}

func (inv *invocation) addTournamentFlags(cmd *cobra.Command) *tournamentFlags {
	t, flags := &tournamentFlags{seats: match.MinSeats}, cmd.Flags()
	addCount(cmd, &t.games, "games", "play `N` games for each pair or group, rounded up to a multiple of the seats", defaultTournamentGames, maxGames)
	usage := fmt.Sprintf("put `N` snakes in each game, %d to %d (default %[1]d)", match.MinSeats, game.MaxSnakes)
	flags.Func("seats", usage, func(value string) (err error) {
		t.seats, err = strconv.Atoi(value)
		if err != nil || t.seats < match.MinSeats || t.seats > game.MaxSnakes {
			return fmt.Errorf("bad seats %q: use %d to %d", value, match.MinSeats, game.MaxSnakes)
		}
		return nil
	})
	flags.StringVar(&t.folder, "out", "", "keep the results, replays and logs in `DIR`, and resume from there")
	inv.addCompletion(cmd, "out", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
	flags.BoolVar(&t.asJSON, "json", false, "print the standings as JSON")
	flags.BoolVar(&t.asCSV, "csv", false, "print the standings as CSV with a header")

	t.game = inv.addGameFlags(cmd)
	t.game.asked.Mode, t.game.asked.Seed = game.Versus, new(uint64(defaultTournamentSeed))
	flags.Lookup("seed").Usage = fmt.Sprintf("play on the seeds from `N` upward (default %d)", defaultTournamentSeed)
	for _, unused := range notForTournaments {
		flags.Lookup(unused.flag).Hidden = true
	}
	return t
}

// options checks the command line, and returns the tournament that it describes. To reuse the checks of the game flags,
// it first sets those as for a one-round match between computers.
func (t *tournamentFlags) options(args []string) (tournament.Options, error) {
	inv := t.game.inv
	options := tournament.Options{Games: t.games, Folder: t.folder, Timeout: inv.roster.Timeout, MaxMoves: inv.roster.MaxMoves}
	if err := t.checkFlags(); err != nil {
		return options, err
	}
	for _, arg := range args {
		entrant, err := tournament.ParseEntrant(arg)
		if err != nil {
			return options, usageError{err}
		}
		options.Entrants = append(options.Entrants, entrant)
		t.game.seatsBattlesnake = t.game.seatsBattlesnake || entrant.IsBattlesnake()
	}

	inv.chosen.Lineup, inv.chosen.Rounds = match.LineupOf(t.seats).WithoutHumans(), 1
	t.game.asked.Lineup = inv.chosen.Lineup
	request, err := t.game.request()
	if err != nil {
		return options, err
	}
	if request.Board == prefs.Fit {
		return options, errNoWindow
	}
	options.Config = request.Config(t.game.headlessSettings(), prefs.StartContext{Now: time.Now()})
	if err := options.Validate(); err != nil {
		return options, usageError{err}
	}
	return options, nil
}

func (t *tournamentFlags) checkFlags() error {
	if t.asJSON && t.asCSV {
		return usagef("use --json or --csv, not both")
	}
	// --mode versus and --rounds 1 are accepted, because a tournament uses those values anyway.
	harmless := map[string]bool{"mode": t.game.asked.Mode == game.Versus, "rounds": t.game.inv.chosen.Rounds == 1}
	for _, unused := range notForTournaments {
		if t.game.cmd.Flags().Changed(unused.flag) && !harmless[unused.flag] {
			return usagef("a tournament takes no --%s: %s", unused.flag, unused.reason)
		}
	}
	return nil
}

func (inv *invocation) runTournament(options tournament.Options, flags *tournamentFlags) (err error) {
	display := &tournamentDisplay{inv: inv}
	t, err := tournament.Open(options, display)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.Close()) }()
	err = t.Run()
	display.erase()
	if err != nil {
		return err
	}

	report := tournamentReport{
		Games:     t.Played(),
		Seats:     flags.seats,
		Rules:     options.Config.Rules.String(),
		Seed:      options.Config.Seed,
		Standings: t.Standings(),
	}
	switch {
	case flags.asJSON:
		return report.writeJSON(inv.out)
	case flags.asCSV:
		return report.writeCSV(inv.out)
	}
	replays, err := t.ReplayFiles(report.Standings)
	return cmp.Or(report.writeText(inv.out, replays), err)
}
