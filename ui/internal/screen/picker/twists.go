package picker

import (
	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// TwistRows returns a check box for each twist, and a row that clears them all. The fixed twists belong to the level,
// and cannot be unticked. set is called with each new choice.
func TwistRows(w *widget.Window, chosen, fixed game.Twists, set func(game.Twists)) (entries []Entry) {
	choose := func(twists game.Twists) func() nav.Action {
		return nav.Staying(func() { set(twists) })
	}
	for _, twist := range game.AllTwists() {
		topic := text.Twists[twist]
		label := w.Muted.Render(w.Tick(false)) + " " + w.Say(topic.Name)
		if (chosen | fixed).Has(twist) {
			label = w.Accent.Render(w.Tick(true)) + " " + w.Strong.Render(w.Say(topic.Name))
		}
		item := nav.Item{Label: label, Detail: w.Say(topic.About), Choose: choose(chosen ^ game.TwistsOf(twist))}
		if fixed.Has(twist) {
			item.Detail, item.Choose = item.Detail+" "+w.Say(text.PartOfLevel), nil
		}
		entries = append(entries, Entry{CloseUp: chosen|fixed != 0, Item: item})
	}
	entries[0].Heading = w.Say(text.GroupTwists)
	none := nav.Row(w, text.NoTwists, nil)
	if chosen != 0 {
		none.Choose = choose(0)
	}
	return append(entries, Entry{Item: none})
}
