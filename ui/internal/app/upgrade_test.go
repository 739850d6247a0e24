package app_test

import (
	"testing"

	"snake/game/level"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/stars"
	"snake/ui/internal/rig"
)

// The data file of format 1 holds these settings.
var format1Settings = prefs.Values{
	"speed": "7", "food": "2", "board": "20x12", "edges": "wrap", "start": "random", "opponent": "hard",
	"theme": "lcd", "glyphs": "lines", "wide-symbols": "on", "lang": "zh", "effects": "off", "bell": "on", "ghost": "off",
	"keys": "up z k down s j left q h right d l + = f3 - _ f4 space p a", "introduced": "on",
}

func TestAFileOfVersion1OpensWhole(t *testing.T) {
	r := rig.New(t).WithDataFile(1)
	r.Flags = nil
	r.Open(nav.Welcome{})
	settings := prefs.Values{}
	for _, field := range prefs.Fields {
		settings[field.Name] = field.Get(&r.Settle().App.Settings.Settings)
	}
	for name, want := range format1Settings {
		rig.Equal(t, name, settings[name], want)
	}
	rig.Equal(t, "player", r.App.Store.PlayerName(), "Zoë")
	rig.Equal(t, "foods in the unfinished campaign", r.Press(rig.ToContinue).Game().Eaten(), 7)
	rig.Equal(t, "its level", r.Open(nav.Welcome{}).Press(rig.ToCampaign+" enter").Game().Level().Name, "Open Gates")
	r.Open(nav.Welcome{}).Press(rig.ToScores + " right").Sees("Zoë").Press("enter").Settle().Press("end")
	rig.Equal(t, "score of the replay", r.Game().Score(), r.Scores()[0].Score)
}

func TestAFileOfVersion2OpensWhole(t *testing.T) {
	r := rig.New(t).WithDataFile(2)
	annID, boID := r.Player("Ann").ID, r.Player("Bo").ID
	err := r.Stored().Read(func(s store.Snapshot) {
		ann, bo := s.As(annID), s.As(boID)
		rig.Equal(t, "players", len(s.Players()), 2)
		rig.Equal(t, "Ann's stars", stars.ProgressOf(ann, level.Campaign())[0].Stars, 3)
		rig.Equal(t, "Bo's stars", stars.ProgressOf(bo, level.Campaign())[0].Stars, 0)
		rig.Equal(t, "Ann's streak", ann.Streak(r.Now), 1)
		rig.Equal(t, "Ann's history", len(ann.History()), 2)
		rig.Equal(t, "kinds of opponent that Ann has met", len(ann.Stats().Matches), 1)
		rig.Equal(t, "Bo's score", bo.Table(bo.History()[0].Table)[0].Score, 30)
		rig.Equal(t, "drafts", len(s.Drafts()), 1)
	})
	if err != nil {
		t.Fatal(err)
	}
	r.Flags["player"] = "Bo"
	g := r.Open(nav.Welcome{}).Press(rig.ToContinue).Game()
	rig.Equal(t, "twists of Bo's unfinished game", g.Twists().String(), "keys,fog")
	rig.Equal(t, "its score", g.Score(), 40)
	r.Flags["player"] = "Ann"
	r.Open(nav.Welcome{}).Press(rig.ToContinue + " enter").Sees("Beat Cy")
}
