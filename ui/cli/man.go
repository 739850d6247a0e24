package cli

import (
	"fmt"

	mango "github.com/muesli/mango-cobra"
	"github.com/muesli/roff"
	"github.com/spf13/cobra"
)

// gamesSection is where games stand in the manual.
const gamesSection = 6

// manCommand prints the man page, which a release packs.
func (inv *invocation) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man",
		Short:  "Print the man page",
		Hidden: true,
		Args:   noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			page, err := mango.NewManPage(gamesSection, cmd.Root())
			if err != nil {
				return err
			}
			page = page.
				WithSection("Environment", "SNAKE_DATA names the data file. NO_COLOR turns colour off. LC_ALL, LC_MESSAGES and LANG choose the language.").
				WithSection("Exit status", "0 done, a lost game too. 1 failure. 2 bad usage.")
			_, err = fmt.Fprintln(inv.out, page.Build(roff.NewDocument()))
			return err
		},
	}
}
