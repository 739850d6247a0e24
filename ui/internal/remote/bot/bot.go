// Package bot seats programs and Battlesnake servers at a match. docs/bots.md is its manual.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
)

const (
	// DefaultTimeout is the time for one answer.
	DefaultTimeout = 500 * time.Millisecond
	// startTime is what a bot gets besides, to start in.
	startTime = 10 * time.Second
)

// Bot is a program to start, or the address of a server.
type Bot struct {
	given   string
	command []string
	address *url.URL
}

// Parse reads the value of --bot.
func Parse(given string) (Bot, error) {
	if scheme, _, _ := strings.Cut(strings.ToLower(given), "://"); scheme == "http" || scheme == "https" {
		address, err := url.Parse(given)
		if err != nil || address.Host == "" {
			return Bot{}, fmt.Errorf("bad bot address %q: use one such as http://localhost:8000", given)
		}
		return Bot{given: address.Redacted(), address: address}, nil
	}
	command, err := splitWords(given)
	if err != nil || len(command) == 0 {
		return Bot{}, fmt.Errorf("bad bot %q: use a command with its quotes closed, or an address", given)
	}
	return Bot{given: given, command: command}, nil
}

// Name is short enough for a seat: the server, or the last word of the command that names a file.
func (b Bot) Name() string {
	if b.address != nil {
		return plaintext.Name(b.address.Host)
	}
	for _, word := range slices.Backward(b.command[1:]) {
		if strings.ContainsAny(word, "./") && !strings.HasPrefix(word, "-") {
			return plaintext.Name(filepath.Base(word))
		}
	}
	return plaintext.Name(filepath.Base(b.command[0]))
}

// Failure tells why a bot has stopped a game.
type Failure struct {
	Bot    string
	Move   int
	Cause  error
	Stderr []string // These are a program's last lines.
}

func (f *Failure) Error() string { return fmt.Sprintf("bot '%s', move %d: %v", f.Bot, f.Move, f.Cause) }

// Roster is the bots of one command line. It can start matches side by side.
type Roster struct {
	Bots     []Bot
	Timeout  time.Duration
	MaxMoves int // Without one, only a match with a bot has a limit.

	mu      sync.Mutex
	seated  map[*seat]bool
	failure error
	jobs    sync.WaitGroup
}

// Start is a [match.Starter] that gives each bot's seat to the next bot. It runs nothing before the first move.
func (r *Roster) Start(config game.Config, lineup match.Lineup) (*match.Match, error) {
	seats := lineup.SeatsOf(match.Bot)
	for i, snake := range seats {
		lineup.Seats[snake].Label = r.Bots[i].Name()
	}
	m, err := match.Start(config, lineup)
	if err != nil {
		return nil, err
	}
	m.MaxMoves = r.MaxMoves
	for i, snake := range seats {
		m.Seats[snake] = r.seat(r.Bots[i], m, snake)
		m.MaxMoves = cmp.Or(r.MaxMoves, enoughMoves(config))
	}
	return m, nil
}

// enoughMoves is twice what it takes to fill the boards by a whole tour for each food.
func enoughMoves(config game.Config) (moves int) {
	squared := func(size game.Size) int { return size.Width * size.Height * size.Width * size.Height }
	for _, l := range config.Levels {
		moves += squared(l.Size)
	}
	return cmp.Or(moves, squared(config.Size))
}

func (r *Roster) seat(b Bot, m *match.Match, snake int) *seat {
	s := &seat{roster: r, bot: b, match: m, snake: snake, link: &program{command: b.command, snake: snake}}
	if b.address != nil {
		ctx, stop := context.WithCancel(context.Background())
		s.link = &battlesnake{address: b.address, snake: snake, match: m, timeout: r.Timeout, ctx: ctx, stop: stop}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seated == nil {
		r.seated = map[*seat]bool{}
	}
	r.seated[s] = true
	return s
}

func (r *Roster) release(s *seat) {
	s.link.close()
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.seated, s)
}

// Close ends every bot's process, and returns the first failure. No match may move from then on.
func (r *Roster) Close() error {
	r.mu.Lock()
	for s := range r.seated {
		if !s.over {
			s.link.close()
		}
	}
	r.mu.Unlock()
	r.jobs.Wait()
	return r.failure
}
