package rig

import (
	"cmp"
	"compress/gzip"
	"embed"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"snake/game"
	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/nav"
)

// Elsewhere makes a change as another window would.
func (r *Rig) Elsewhere(change func(*store.Store)) *Rig {
	file := r.Stored()
	change(file)
	Equal(r, "error", file.Flush(), nil)
	return r
}

// Beside returns another window on the same data file.
func (r *Rig) Beside() *Rig {
	other := New(r.TB)
	other.Path, other.Now = r.Settle().Path, r.Now
	return other
}

// LongName is as wide as a name can be.
var LongName = strings.Repeat("W", plaintext.NameWidth)

// WithFamily opens the main menu with three players: Dad, who is playing and has one score, and Kid and LongName, who
// have none.
func (r *Rig) WithFamily() *Rig {
	r.Play(game.Classic, 1).Eat(2).Crash().Press("Dad enter n p n Kid enter p n " + LongName + " enter p 1")
	return r.CatchUp().Open(nav.Welcome{})
}

// Hold holds a key down: it presses it, waits firstDelay, and repeats it for the time of repeating.
func (r *Rig) Hold(key string, firstDelay, repeating time.Duration) *Rig {
	const gap = 30 * time.Millisecond
	r.Press(key).Wait(firstDelay)
	for range repeating / gap {
		r.Press(key).Wait(gap)
	}
	return r.Wait(time.Second)
}

// Names returns the name on each stored score, with spaces between them.
func (r *Rig) Names() string {
	var names []string
	for _, score := range r.Scores() {
		names = append(names, score.Name)
	}
	return strings.Join(names, " ")
}

// GamesOf returns how many games a player's statistics count.
func (r *Rig) GamesOf(name string) int {
	id := r.Player(name).ID
	return Read(r, func(s store.Snapshot) int { return s.As(id).Stats().Games })
}

// Player returns the stored player who has a name, or the zero Player.
func (r *Rig) Player(name string) store.Player {
	return Read(r, func(s store.Snapshot) store.Player {
		if name == loginName && len(s.Players()) == 0 {
			return s.Player()
		}
		p, _ := s.PlayerNamed(name)
		return p
	})
}

// Read asks the data file a question, as another window would.
func Read[T any](r *Rig, ask func(store.Snapshot) T) T {
	r.Helper()
	answer, err := store.Query(r.Stored(), ask)
	if err != nil {
		r.Fatal(err)
	}
	return answer
}

// Fill stores scores as another copy of the game would. Each is a minute newer than the one before.
// A score whose name no player has is stored as that of a removed player.
func (r *Rig) Fill(scores ...store.Result) *Rig {
	file, ids := r.Stored(), map[string]store.PlayerID{}
	for i, score := range scores {
		if ids[score.Name] == "" {
			ids[score.Name] = cmp.Or(r.Player(score.Name).ID, "removed")
		}
		score.ID, score.Status = store.NewGameID(), game.Quit
		score.Date = r.Now.Add(time.Duration(i-len(scores)) * time.Minute)
		file.As(ids[score.Name]).Finish(score, nil)
	}
	Equal(r, "error", file.Flush(), nil)
	return r
}

// ScoreIn returns a result on the usual board.
func ScoreIn(mode game.Mode, name string, points int, twists ...game.Twist) store.Result {
	config := game.DefaultConfig()
	config.Mode, config.Twists = mode, game.TwistsOf(twists...)
	return store.Result{Table: store.TableOf(config), Name: name, Score: points}
}

// Family stores scores of several players in five tables. The timed one is the last played.
func (r *Rig) Family() *Rig {
	return r.Fill(
		ScoreIn(game.Step, strings.Repeat("W", 16), 799_900, game.AllTwists()...),
		ScoreIn(game.Classic, "Dad", 380), ScoreIn(game.Classic, "Zoë", 120), ScoreIn(game.Portal, "Zoë", 90),
		ScoreIn(game.Arcade, "Dad", 750, game.TwistFog, game.TwistPortal), ScoreIn(game.Timed, "Mum", 210, game.TwistFog))
}

// dataFiles holds a data file of each old format. They must never be regenerated, because they stand for what players
// have.
//
//go:embed testdata
var dataFiles embed.FS

// WithDataFile replaces the data file with one in an old format.
func (r *Rig) WithDataFile(version int) *Rig {
	packed, err := dataFiles.Open(fmt.Sprintf("testdata/v%d.db.gz", version))
	if err != nil {
		r.Fatal(err)
	}
	unpacked, err := gzip.NewReader(packed)
	if err != nil {
		r.Fatal(err)
	}
	file, err := io.ReadAll(unpacked)
	if err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(r.Path, file, 0o600); err != nil {
		r.Fatal(err)
	}
	return r
}

// Stored opens the data file as another copy of the game would.
func (r *Rig) Stored() *store.Store {
	return store.New(r.Settle().Path, readWait).WithLoginName(loginName)
}

// Unfinished returns the stored games that can be continued.
func (r *Rig) Unfinished() []store.Result { return Read(r, store.Snapshot.Unfinished) }

// Scores returns every stored score.
func (r *Rig) Scores() []store.Result { return Read(r, store.Snapshot.Scores) }
