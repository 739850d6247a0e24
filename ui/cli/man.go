package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manFooter holds the sections of the man page that do not come from the commands' help.
const manFooter = `.SH ENVIRONMENT
.TP
.B SNAKE_DATA
The path of the data file, which holds scores, settings and saved games. The flag \-\-data overrides it.
.TP
.B XDG_DATA_HOME
The folder in which snake/snake.db is kept when nothing else names the data file.
.TP
.BR LANGUAGE ", " LC_ALL ", " LC_MESSAGES ", " LC_CTYPE ", " LANG
These choose the language of the screens, and whether they use only ASCII characters.
.TP
.BR NO_COLOR ", " CLICOLOR=0
Either of these turns colour off.
.SH EXIT STATUS
.TP
.B 0
The command did its work. A lost game counts as that too.
.TP
.B 1
The command failed, and has printed why.
.TP
.B 2
The command line was wrong.
.SH SEE ALSO
The manual is in the folder docs of an archive, or in /usr/share/doc/snake/docs after installing a package.
.PP
.BR snake (6)
is a different game, from the bsdgames package.
`

// manCommand returns the hidden command that prints the man page. .ci/release puts its output into the packages.
func (inv *invocation) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man",
		Short:  "Print the man page",
		Hidden: true,
		Args:   noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(inv.out, manPage(cmd.Root()))
			return err
		},
	}
}

// manPage formats the help of all commands as one page. It has no date, so that a release is reproducible.
func manPage(root *cobra.Command) string {
	page := new(strings.Builder)
	fmt.Fprintf(page, ".TH SNAKE 1 \"\" \"snake %s\"\n.SH NAME\nsnake \\- %s\n", version(), root.Short)
	page.WriteString(".SH SYNOPSIS\n.B snake\n[\\fICOMMAND\\fP] [\\fIFLAGS\\fP]\n.SH DESCRIPTION\n")
	writeHelp(page, root)
	page.WriteString(".SH COMMANDS\n")
	for _, cmd := range withDescendants(root)[1:] {
		if cmd.IsAvailableCommand() && cmd.Parent().Name() != "completion" {
			fmt.Fprintf(page, ".SS %s %s\n", cmd.Parent().CommandPath(), cmd.Use)
			writeHelp(page, cmd)
		}
	}
	return page.String() + manFooter
}

// writeHelp writes a command's description, its own flags and its examples.
func writeHelp(page io.Writer, cmd *cobra.Command) {
	fmt.Fprintln(page, roff(cmp.Or(cmd.Long, cmd.Short+".")))
	cmd.NonInheritedFlags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		fmt.Fprintf(page, ".TP\n\\fB%s\\fP \\fI%s\\fP\n%s\n", roff("--"+flag.Name), value, roff(usage))
	})
	if cmd.HasExample() {
		fmt.Fprintf(page, ".PP\n.nf\n%s\n.fi\n", roff(cmd.Example))
	}
}

// roff escapes text for the man page's markup language. The text must not begin with a dot.
var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n\n", "\n.PP\n", "\n.", "\n\\&.").Replace
