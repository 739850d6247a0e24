package picker

import (
	"snake/game"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// TwistRows returns a box to tick for each twist, and a row that clears them all.
func TwistRows(w *widget.Window, chosen game.Twists, set func(game.Twists)) (entries []Entry) {
	choose := func(twists game.Twists) func() nav.Action {
		return func() nav.Action {
			set(twists)
			return nav.Stay
		}
	}
	for _, twist := range game.AllTwists() {
		topic := text.Twists[twist]
		label := w.Muted.Render(w.Tick(false)) + " " + w.Say(topic.Name)
		if chosen.Has(twist) {
			label = w.Accent.Render(w.Tick(true)) + " " + w.Strong.Render(w.Say(topic.Name))
		}
		entries = append(entries, Entry{CloseUp: chosen != 0, Item: nav.Item{Label: label, Detail: w.Say(topic.About), Choose: choose(chosen ^ game.TwistsOf(twist))}})
	}
	entries[0].Heading = w.Say(text.GroupTwists)
	none := nav.Item{Label: w.Say(text.NoTwists.Name), Detail: w.Say(text.NoTwists.About)}
	if chosen != 0 {
		none.Choose = choose(0)
	}
	return append(entries, Entry{Item: none})
}
