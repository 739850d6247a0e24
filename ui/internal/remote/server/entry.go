package server

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"strings"
	"time"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/text"
)

// maxTries is how often a connection may try a code, and a name.
const maxTries = 3

// refusal is why a guest cannot come in or stay. The guest reads it in their language, and the log in English.
type refusal text.Message

func (r refusal) Error() string { return r[text.English] }

var (
	full      = refusal(text.ServerFull)
	manyOwn   = refusal(text.TooManySessions)
	wrongCode = refusal(text.WrongCode)
	nameTaken = refusal(text.NameIsAnothers)
	stopped   = refusal(text.ServerStopped)
	sentAway  = refusal(text.SentAway)
	idle      = refusal(text.IdleTooLong)
	noAnswer  = refusal(text.LinkLost)
	noData    = refusal(text.HostHasNoData)
)

// admit finds out who a guest is. Until a new one has given the code, it tells and changes nothing.
func (s *Server) admit(g *Guest) error {
	if s.isFull() {
		return full
	}
	var known store.Player
	err := s.Store.Read(func(stored store.Snapshot) {
		key, _ := stored.Key(g.key)
		known, _ = stored.PlayerByID(key.Player)
	})
	if err != nil {
		return errors.Join(noData, err)
	}
	if known.ID != "" {
		g.Store, g.Name = s.Store.AsGuest(known.ID), known.Name
		return nil
	}
	if !s.Open && !s.Trusted[g.key] {
		if err := s.askCode(g); err != nil {
			return err
		}
	}
	name := plaintext.Name(g.session.User())
	for try := 1; ; try++ {
		added, err := s.Store.AddGuest(name)
		switch {
		case err == nil:
			if g.key != "" {
				s.Store.RememberKey(store.Key{Fingerprint: g.key, Player: added.ID, Grant: store.GrantedByCode})
			}
			g.Store, g.Name = s.Store.AsGuest(added.ID), name
			return nil
		case !errors.Is(err, store.ErrNameTaken):
			return errors.Join(noData, err)
		case try > maxTries:
			return nameTaken
		}
		typed, err := g.ask(text.AskOtherName)
		if err != nil {
			return nameTaken
		}
		name = plaintext.Name(typed)
	}
}

func (s *Server) askCode(g *Guest) error {
	plain := strings.NewReplacer("-", "", " ", "").Replace
	for range maxTries {
		typed, err := g.ask(text.AskInviteCode)
		if err != nil {
			return wrongCode
		}
		// The wait comes before the check, so that hanging up on a slow answer gains nothing.
		time.Sleep(s.codeDelay())
		code, err := s.InviteCode()
		if err != nil || code == "" {
			return errors.Join(noData, err)
		}
		if subtle.ConstantTimeCompare([]byte(plain(strings.ToLower(typed))), []byte(plain(code))) == 1 {
			return nil
		}
		s.mu.Lock()
		s.lastWrong = time.Now()
		s.mu.Unlock()
	}
	return wrongCode
}

func (s *Server) codeDelay() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.lastWrong) < time.Minute {
		return s.WrongCodeDelay
	}
	return 0
}

func (s *Server) isFull() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.guests >= s.Guests
}

// seat counts a guest in, and returns the function that counts them out.
func (s *Server) seat(g *Guest) (leave func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	who := cmp.Or(g.key, strings.ToLower(g.Name))
	switch {
	case s.ctx.Err() != nil:
		return nil, stopped
	case s.guests >= s.Guests:
		return nil, full
	case s.inside[who] >= s.SessionsPerKey:
		return nil, manyOwn
	}
	s.entered(g.link)
	s.guests++
	s.inside[who]++
	s.sessions.Add(1)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.guests--
		s.inside[who]--
		if s.inside[who] == 0 {
			delete(s.inside, who)
		}
	}, nil
}
