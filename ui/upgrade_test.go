package ui

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"os"
	"strings"
	"testing"

	"snake/game/level"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/stars"
)

// A data file as a player of the first release has it. It is never written anew.
var (
	//go:embed testdata/v1.db.gz
	firstReleaseFile     []byte
	firstReleaseSettings = prefs.Values{
		"speed": "7", "food": "2", "board": "20x12", "edges": "wrap", "start": "random", "opponent": "hard",
		"theme": "lcd", "glyphs": "lines", "wide-symbols": "on", "lang": "zh", "effects": "off", "bell": "on", "ghost": "off",
		"keys": "up z k down s j left q h right d l + = f3 - _ f4 space p a", "introduced": "on", "name": "Zoë",
	}
)

// A data file of version 2, with two players and each kind of record. It is never written anew.
//
//go:embed testdata/v2.db.gz
var secondVersionFile []byte

func (r *rig) withFirstReleaseFile() *rig { return r.withFile(firstReleaseFile) }

func (r *rig) withFile(packed []byte) *rig {
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		r.Fatal(err)
	}
	file, err := io.ReadAll(unpacked)
	if err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(r.path, file, 0o600); err != nil {
		r.Fatal(err)
	}
	return r
}

func TestAFirstReleaseFileOpensWhole(t *testing.T) {
	r := newRig(t).withFirstReleaseFile()
	r.flags = nil
	r.open(Welcome())
	settings := prefs.Values{}
	for _, field := range prefs.Fields {
		settings[field.Name] = field.Get(&r.settle().app.settings.Settings)
	}
	for name, want := range firstReleaseSettings {
		equal(t, name, settings[name], want)
	}
	equal(t, "foods in the unfinished campaign", r.press(toContinue).game().Eaten(), 7)
	equal(t, "its level", r.open(Welcome()).press(toCampaign+" enter").game().Level().Name, "Open Gates")
	r.open(Welcome()).press(toScores + " right").sees("Zoë").press("enter").settle().press("end")
	equal(t, "score of the replay", r.game().Score(), r.scores()[0].Score)
}

func TestAFileOfVersion2OpensWhole(t *testing.T) {
	r := newRig(t).withFile(secondVersionFile)
	err := r.stored().Read(func(s store.Snapshot) {
		ann, bo := s.As("Ann"), s.As("Bo")
		equal(t, "players", strings.Join(s.Players(), " "), "Ann Bo")
		equal(t, "Ann's stars", stars.ProgressOf(ann, level.Campaign())[0].Stars, 3)
		equal(t, "Bo's stars", stars.ProgressOf(bo, level.Campaign())[0].Stars, 0)
		equal(t, "Ann's streak", ann.Streak(r.now), 1)
		equal(t, "Ann's history", len(ann.History()), 2)
		equal(t, "kinds of opponent that Ann has met", len(ann.Stats().Matches), 1)
		equal(t, "Bo's score", bo.Table(bo.History()[0].Rules)[0].Score, 30)
		equal(t, "drafts", len(s.Drafts()), 1)
	})
	if err != nil {
		t.Fatal(err)
	}
	r.flags["name"] = "Bo"
	g := r.open(Welcome()).press(toContinue).game()
	equal(t, "twists of Bo's unfinished game", g.Twists().String(), "keys,fog")
	equal(t, "its score", g.Score(), 40)
	r.flags["name"] = "Ann"
	r.open(Welcome()).press(toContinue + " enter").sees("Beat Cy")
}
