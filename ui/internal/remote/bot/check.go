package bot

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"snake/game"
	"snake/game/plaintext"
)

// Check tries a bot before its first game. It asks a Battlesnake for its details, and a program for the first move of
// g, which it does not change. It returns a name for the bot, which comes from those details or from the program's
// file, and what went wrong, if anything did.
func (r *Roster) Check(b Bot, g *game.Game) (name string, failure *Failure) {
	var err error
	notes := new(journal)
	if b.IsBattlesnake() {
		var about details
		about, err = r.endpointOf(b).greet(context.Background())
		name = cmp.Or(plaintext.Name(about.Name), plaintext.Name(about.Author), b.Name())
	} else {
		err = r.checkProgram(b, g, notes)
		file := b.fileName()
		name = cmp.Or(plaintext.Name(strings.TrimSuffix(file, filepath.Ext(file))), b.Name())
	}
	if err != nil {
		failure = &Failure{Bot: b.given, Cause: err, Stderr: notes.lastLines()}
	}
	return name, failure
}

// checkProgram starts a program, asks it for one move and stops it. If the program
// does not answer, it is added to r.silent, and gets less time to start in later games.
func (r *Roster) checkProgram(b Bot, g *game.Game, notes *journal) error {
	p := r.newProgram(b, 0, notes)
	defer p.close()
	err := p.ask(g)().err
	if errors.Is(err, ErrSilent) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.silent == nil {
			r.silent = map[string]bool{}
		}
		r.silent[b.given] = true
	}
	return err
}
