package cli

import (
	"github.com/spf13/cobra"

	"snake/game/arena"
	"snake/ui/internal/nav"
)

// arenaCommand returns "snake arena", which plays alone against computers.
func (inv *invocation) arenaCommand() *cobra.Command {
	var route nav.Arena
	cmd := &cobra.Command{
		Use:   "arena",
		Short: "Play on one large board against a crowd of computers",
		Long: "Play on one large board against a crowd of computers. Eat to grow, and make others run into you.\n" +
			"Space is a short dash. To play it with people, start 'snake serve' and let them join with 'ssh -t HOST arena'.",
		Example: "  snake arena\n  snake arena --snakes 500",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return inv.runScreen(route) },
	}
	addCount(cmd, &route.Snakes, "snakes", "play among `N` snakes, your own included", arena.DefaultCrowd, arena.MaxCrowd)
	addSeed(cmd, &route.Seed)
	return cmd
}

// guestArenaCommand returns "ssh -t HOST arena", which joins the arena of the server.
func (inv *invocation) guestArenaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "arena",
		Short:   "Join the arena: one large board for everybody here",
		Long:    "Join the arena: one large board for everybody here. Eat to grow, and make others run into you. Space is a short dash.",
		Example: "  arena",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return inv.runScreen(nav.Arena{Shared: true}) },
	}
}
