package picker

import (
	"cmp"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/view/describe"
)

// LevelEntry returns the entry for a level, with its size, goal, twists and author as the detail, and demo as its
// preview.
func LevelEntry(w *widget.Window, l game.Level, demo game.Config, choose func() nav.Action) Entry {
	about := []string{cmp.Or(describe.Level(w, l.Name), w.Say(text.Untitled)), l.Size.String()}
	if l.Goal > 0 {
		about = append(about, w.Say(text.GoalIs, l.Goal))
	}
	for _, twist := range l.Twists.List() {
		about = append(about, w.Say(text.Twists[twist].Name))
	}
	if l.Author != "" {
		about = append(about, w.Sanitize(l.Author))
	}
	return Entry{Item: nav.Item{Label: about[0], Detail: w.Dotted(about...), Choose: choose}, Demo: &demo}
}

// LevelGroups returns an entry for each level, under a heading for each pack. The player's own come first, as they
// are the fewest.
func LevelGroups(w *widget.Window, all data.AllLevelsMsg, entry func(game.Level) Entry) (entries []Entry) {
	add := func(heading string, levels []game.Level) {
		for i, l := range levels {
			entries = append(entries, entry(l))
			if i == 0 {
				entries[len(entries)-1].Heading = heading
			}
		}
	}
	add(w.Say(text.GroupOwn), all.Own)
	for _, pack := range all.Packs {
		add(describe.Pack(w, pack.Name), pack.Levels)
	}
	return entries
}
