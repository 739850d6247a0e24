package ui

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"os"
	"testing"

	"snake/ui/internal/prefs"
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

func (r *rig) withFirstReleaseFile() *rig {
	unpacked, err := gzip.NewReader(bytes.NewReader(firstReleaseFile))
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
