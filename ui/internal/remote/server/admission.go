package server

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"golang.org/x/term"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/text"
)

// maxTries is how often a connection is asked for a code, and how often for a name.
const maxTries = 3

// codePattern matches a code as it is printed. Such a text is never accepted as a name, since that would make a mistyped code public.
var codePattern = regexp.MustCompile(`^[a-z0-9]{4}-[a-z0-9]{4}$`)

// admission finds out which player one guest is. Until a stranger has given a code, it reveals and changes nothing.
// There are two kinds of code: the server's invite code lets anyone in, and a personal code identifies one player.
type admission struct {
	server *Server
	store  *store.Store // store is the host's.
	guest  *Guest
	dialog *term.Terminal // All questions share it, since it reads ahead.

	player store.Player // player is zero until the guest's is found.
	grant  store.Grant  // grant is why the guest may come in, or "" while they may not.
}

// admit gives a guest their player and their store, or returns why they cannot come in.
func (s *Server) admit(g *Guest) error {
	if s.isFull() {
		return errFull
	}
	stream := struct {
		io.Reader
		io.Writer
	}{g.session, g.Err}
	a := &admission{server: s, store: s.config.Store, guest: g, dialog: term.NewTerminal(stream, "")}
	if err := a.identify(); err != nil {
		return err
	}
	g.Player, g.Store = a.player, a.store.AsGuest(a.player.ID)
	if a.player.ID != "" {
		a.remember()
	}
	return nil
}

// identify sets a.player and a.grant, and asks the guest for a code or a name where it must.
// On success, the player is zero only for a stranger who is a spectator.
func (a *admission) identify() error {
	g := a.guest
	if g.hasKey() {
		access, err := a.server.accessOf(g.credential)
		if err != nil && !access.hasPlayer() {
			return errors.Join(errNoData, err) // The key may have a player, and must not get a second one.
		}
		g.access, a.player, a.grant = access, access.player, access.grant
	} else if g.IsSpectator && a.server.config.Open {
		a.grant = store.GrantedWhileOpen
	}
	if a.grant == "" {
		if err := a.askForCode(); err != nil {
			return err
		}
	}
	if a.player.ID != "" || g.IsSpectator {
		return nil
	}
	return a.chooseName()
}

// askForCode asks for the invite code or a personal code, up to maxTries times. On an
// open server, where only a guest without a key is asked, an empty answer is accepted too.
func (a *admission) askForCode() error {
	question, isOpen := text.AskForCode, a.server.config.Open
	if isOpen {
		question = text.AskForPersonalCode
	}
	for try := range maxTries {
		if try > 0 {
			fmt.Fprintln(a.guest.Err, a.guest.Say(text.CodeIsNotRight))
		}
		typed, err := a.ask(question)
		switch {
		case err != nil && isOpen && !a.guest.conn.hasTerminal():
			a.guest.IsSpectator = true // A script that cannot answer may still read the scores.
			return nil
		case err != nil:
			return errWrongCode
		case typed == "" && isOpen:
			a.grant = store.GrantedWhileOpen
			return nil
		}
		if right, err := a.tryCode(typed); right || err != nil {
			return err
		}
		a.server.codeTries.noteWrong()
	}
	return errWrongCode
}

// tryCode reports whether the guest has typed a valid code, and if so sets a.grant. A personal code also sets a.player.
func (a *admission) tryCode(typed string) (right bool, err error) {
	// The wait comes before the check, so that hanging up on a slow answer gains nothing.
	select {
	case <-time.After(a.server.codeTries.nextDelay()):
	case <-a.guest.session.Context().Done():
		return false, errWrongCode
	}
	var (
		owner                store.Player
		isPersonal, isInvite bool
	)
	err = a.store.Read(func(stored store.Snapshot) {
		owner, isPersonal = stored.PlayerWithCode(typed)
		isInvite = stored.IsInviteCode(typed)
	})
	switch {
	case isPersonal:
		a.player, a.grant = owner, store.GrantedByCode
	case isInvite:
		a.grant = store.GrantedByCode
	case err != nil:
		return false, errors.Join(errNoData, err)
	}
	return isPersonal || isInvite, nil
}

// chooseName adds a player under the guest's login, or under a name that they type if that is taken. They may type
// their personal code instead, which is how a new key joins its player on a server that has asked it for no code.
func (a *admission) chooseName() error {
	name := plaintext.Name(a.guest.credential.login)
	for asked := 0; ; asked++ {
		if err := a.takeName(name); !errors.Is(err, errNameTaken) || asked == maxTries {
			return err
		}
		typed, err := a.ask(text.AskNameOrCode)
		if err != nil {
			return errNameTaken
		}
		isCode, err := a.tryCode(typed)
		if err != nil || a.player.ID != "" {
			return err
		}
		name = plaintext.Name(typed)
		if !isCode && couldBeCode(typed) {
			a.server.codeTries.noteWrong()
		}
		if isCode || codePattern.MatchString(typed) {
			name = "" // The empty name is refused, so the guest is asked again.
		}
	}
}

// couldBeCode reports whether a text is long enough to be a guess at a code.
func couldBeCode(typed string) bool {
	const codeLength = 8
	return len(typed) >= codeLength
}

// takeName makes the guest a new player with a name, or returns errNameTaken.
func (a *admission) takeName(name string) error {
	if !a.guest.hasKey() && a.claimOldPlayer(name) {
		return nil
	}
	added, err := a.store.AddGuest(name)
	if errors.Is(err, store.ErrNameTaken) {
		return errNameTaken
	} else if err != nil {
		return errors.Join(errNoData, err)
	}
	a.player, a.guest.NewCode = added.Player, added.Code
	return nil
}

// claimOldPlayer looks for a keyless player of that name from before personal codes existed. If there is
// one, the guest becomes that player and gets a personal code, which they need from then on.
func (a *admission) claimOldPlayer(name string) (found bool) {
	a.server.claimMu.Lock()
	defer a.server.claimMu.Unlock()
	var old store.Player
	if err := a.store.Read(func(stored store.Snapshot) { old, found = stored.GuestKnownByName(name) }); err != nil || !found {
		return false
	}
	a.player, a.guest.NewCode = old, a.store.NewPersonalCode(old.ID)
	return true
}

// remember stores the guest's key and visit, and gives a personal code to a guest from before there were any.
func (a *admission) remember() {
	g := a.guest
	keyLogin := ""
	if g.hasKey() {
		keyLogin = plaintext.Name(g.credential.login)
		key := store.Key{Fingerprint: g.credential.fingerprint(), Player: a.player.ID, Grant: a.grant}
		if key != g.access.stored {
			a.store.RememberKey(key)
		}
		g.access.grant = a.grant
	}
	a.store.RecordVisit(a.player.ID, keyLogin, time.Now())
	if code, err := store.Query(g.Store, store.Snapshot.PersonalCode); err == nil && code == "" && !g.IsSpectator {
		g.NewCode = a.store.NewPersonalCode(a.player.ID)
	}
	a.server.requestSave()
}

// ask returns the line that the guest types. A spectator's screen may be a projector, so theirs is not shown.
func (a *admission) ask(question text.Message) (answer string, err error) {
	prompt := a.guest.Say(question)
	if a.guest.IsSpectator {
		answer, err = a.dialog.ReadPassword(prompt)
	} else {
		a.dialog.SetPrompt(prompt)
		answer, err = a.dialog.ReadLine()
	}
	return strings.TrimSpace(answer), err
}
