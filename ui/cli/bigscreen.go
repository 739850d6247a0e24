package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"snake/game/plaintext"
	"snake/ui/internal/nav"
)

// bigScreenCommand returns the watch command for guests, who connect over SSH. The local "snake watch" is a different
// command, which shows the autopilot.
func (inv *invocation) bigScreenCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "watch [ROOM]",
		Short: "Show the server on a big screen",
		Long: `Show what is being played, the standings and how to join, for a projector.
It takes no seat, needs no key presses, and never shows a code.

Without a name it shows the liveliest match, or else the arena. With a name it
follows that room, and with the name arena it follows the arena's leader.`,
		Example: "  watch\n  watch lunch",
		RunE: func(_ *cobra.Command, args []string) error {
			return inv.runScreen(nav.BigScreen{Room: plaintext.Name(strings.Join(args, " "))})
		},
	}
}
