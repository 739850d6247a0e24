package picker

import (
	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
	"snake/ui/internal/view/stage"
)

// SettingRow returns the entry that changes a setting with left and right. config is the game that the current
// settings lead to, which some rows describe.
func (l *List) SettingRow(settings *data.Settings, field *prefs.Field, topic text.Topic, config game.Config) Entry {
	w := l.Window
	entry := Entry{Item: nav.Item{
		Label: w.Say(topic.Name), Value: describe.Choice(w, field.Get(&settings.Settings)), Detail: w.Say(topic.About),
		Adjust: func(step int) { settings.Adjust(field, step) },
	}}
	switch field {
	case prefs.Speed:
		entry.Detail = w.Say(topic.About, game.Interval(config.Speed).Milliseconds(), game.Worth(config.Speed))
	case prefs.Glyphs:
		if settings.Look.Glyphs == theme.Emoji {
			entry.Detail = w.Say(text.AboutEmoji, board.EmojiSample)
		}
	case prefs.Skin:
		entry.Detail = board.Swatch(w.Look, settings.Look.Skin) + " " + entry.Detail
	case prefs.Language:
		entry.Value = w.Say(text.LanguageName)
	case prefs.BoardSize:
		entry.Value = describe.Board(w, settings.Board, config.Size)
		entry.Choose = func() nav.Action {
			least := game.Size{Width: game.MinWidth, Height: game.MinHeight}
			most := game.Size{Width: settings.MaxSide, Height: settings.MaxSide}
			return l.Question.Ask(widget.NewSizePrompt(w, config.Size, least, most), func(typed string) (nav.Action, bool) {
				return nav.Stay, settings.Set(prefs.BoardSize, typed) == nil
			})
		}
		entry.WarnUnlessFits(w, config)
	}
	return entry
}

// WarnUnlessFits marks an entry whose board is too large for the window.
func (e *Entry) WarnUnlessFits(w *widget.Window, config game.Config) {
	if _, fits := stage.BoardOf(config).Form(w); !fits {
		e.Value, e.Warns = "! "+e.Value, true
		e.Detail = w.Dotted(w.Say(text.TooSmall), w.Say(text.NeedsWindow, stage.BoardOf(config).LeastWindow(w)))
	}
}
