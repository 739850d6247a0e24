package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/layout"
)

// guestRow is a row of the guests command. Scripts rely on its JSON names.
type guestRow struct {
	Name     string     `json:"name"`
	Keys     []string   `json:"keys"`
	LastSeen *time.Time `json:"last_seen"` // LastSeen is nil for a guest who has not come since the data file was upgraded.
}

func (inv *invocation) guestsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "guests",
		Short: "List the guests of your server, remove one, or print a code",
		Long: "List the players who have come in over SSH, with their keys and when they were last here.\n" +
			"This command and those below it work whether or not the server is running.",
		Example: "  snake guests\n  snake guests --json",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return inv.listGuests(asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	cmd.AddCommand(inv.removeGuestCommand(), inv.guestCodeCommand())
	return cmd
}

func (inv *invocation) removeGuestCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "remove NAME",
		Short: "Remove a guest, and end their sessions",
		Long: "Remove a guest with their keys, personal code, games and progress, and end their sessions.\n" +
			"Their high scores stay. Whoever knows the invite code can come back as a new guest.",
		Example:           "  snake guests remove Kim",
		ValidArgsFunction: inv.completeGuest,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("name one guest: use 'snake guests remove NAME'")
			}
			return inv.removeGuest(args[0])
		},
	}
}

func (inv *invocation) guestCodeCommand() *cobra.Command {
	var renew bool
	cmd := &cobra.Command{
		Use:               "code [NAME]",
		Short:             "Print the invite code, or a guest's personal code",
		Long:              "Print the invite code, which lets new guests in. With a name, print that guest's personal code.",
		Example:           "  snake guests code\n  snake guests code Kim\n  snake guests code --new",
		ValidArgsFunction: inv.completeGuest,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usagef("name at most one guest: use 'snake guests code [NAME]'")
			}
			return inv.printCode(args, renew)
		},
	}
	cmd.Flags().BoolVar(&renew, "new", false, "replace the code first, so that the old one stops working")
	return cmd
}

func (inv *invocation) completeGuest(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		// The error is ignored, because shell completion cannot show it.
		guests, _ := store.Query(inv.openStore(screenLockTimeout), store.Snapshot.Guests)
		for _, guest := range guests {
			names = append(names, plaintext.Name(guest.Name))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (inv *invocation) listGuests(asJSON bool) error {
	data := inv.openStore(commandLockTimeout)
	defer inv.reportRecoveries(data)
	guests, err := store.Query(data, store.Snapshot.Guests)
	if err != nil {
		return err
	}
	rows := make([]guestRow, len(guests))
	for i, guest := range guests {
		rows[i] = guestRow{Name: guest.Name, Keys: []string{}}
		for _, key := range guest.Keys {
			rows[i].Keys = append(rows[i].Keys, key.Fingerprint)
		}
		if !guest.LastSeen.IsZero() {
			rows[i].LastSeen = new(guest.LastSeen.UTC().Truncate(time.Second))
		}
	}
	if asJSON {
		return json.NewEncoder(inv.out).Encode(rows)
	}
	_, err = fmt.Fprint(inv.out, formatGuests(rows))
	return err
}

func formatGuests(rows []guestRow) string {
	if len(rows) == 0 {
		return "No guests yet.\n"
	}
	const timeLayout = "2006-01-02 15:04"
	var table strings.Builder
	addLine := func(name, lastSeen, keys string) {
		padding := layout.Spaces(plaintext.NameWidth - ansi.StringWidth(name))
		fmt.Fprintf(&table, "%s%s  %-*s  %s\n", name, padding, len(timeLayout), lastSeen, keys)
	}
	addLine("Name", "Last seen", "Keys")
	for _, row := range rows {
		lastSeen, keys := "unknown", "none"
		if row.LastSeen != nil {
			lastSeen = row.LastSeen.Local().Format(timeLayout)
		}
		if len(row.Keys) > 0 {
			keys = plaintext.Clean(strings.Join(row.Keys, " "))
		}
		addLine(plaintext.Name(row.Name), lastSeen, keys)
	}
	return table.String()
}

func findGuest(data *store.Store, name string) (store.Guest, error) {
	guests, err := store.Query(data, store.Snapshot.Guests)
	if err != nil {
		return store.Guest{}, err
	}
	// An upgraded file can hold names that differ only invisibly, so the exact spelling comes first.
	i := slices.IndexFunc(guests, func(guest store.Guest) bool { return guest.Name == name })
	if i < 0 {
		i = slices.IndexFunc(guests, func(guest store.Guest) bool { return store.SameName(guest.Name, name) })
	}
	if i < 0 {
		return store.Guest{}, fmt.Errorf("no guest is named %q: 'snake guests' lists them", name)
	}
	return guests[i], nil
}

func (inv *invocation) removeGuest(name string) error {
	data := inv.openStore(commandLockTimeout)
	defer inv.reportRecoveries(data)
	guest, err := findGuest(data, name)
	if err != nil {
		return err
	}
	data.RemovePlayer(guest.Player)
	if err := inv.saveChange(data); err != nil {
		return fmt.Errorf("nobody was removed: %w", err)
	}
	_, err = fmt.Fprintf(inv.out, "Removed %s.\n", plaintext.Name(guest.Name))
	return err
}

// printCode prints the invite code, or the personal code of the one guest in names. It first creates and saves a new
// code if there is none, or if renew is set.
func (inv *invocation) printCode(names []string, renew bool) error {
	data := inv.openStore(commandLockTimeout)
	defer inv.reportRecoveries(data)
	code, err := store.Query(data, store.Snapshot.InviteCode)
	newCode := data.NewInviteCode
	if len(names) > 0 {
		var guest store.Guest
		guest, err = findGuest(data, names[0])
		code, newCode = guest.Code, func() string { return data.NewPersonalCode(guest.ID) }
	}
	if err != nil {
		return err
	}
	if renew || code == "" {
		code = newCode()
		if err := inv.saveChange(data); err != nil {
			return fmt.Errorf("no new code was made: %w", err)
		}
	}
	_, err = fmt.Fprintln(inv.out, plaintext.Clean(code))
	return err
}

// saveChange writes a command's change, and returns an error if that fails or the store refuses the change.
func (inv *invocation) saveChange(data *store.Store) error {
	if err := data.Flush(); errors.Is(err, store.ErrNoBackup) {
		inv.warn(err)
	} else if err != nil {
		return err
	}
	return data.TakeRefusal()
}
