package ui

import (
	"strconv"

	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/text"
)

// savedGame is an unfinished game, ready to be continued unless err says why not.
type savedGame struct {
	store.Result
	recording *replay.Recording
	err       error
}

func savedGames(s *store.Store) (games []savedGame) {
	unfinished, _ := s.Unfinished()
	for _, result := range unfinished {
		recording, err := decode(s.Suspended(result.ID))
		games = append(games, savedGame{result, recording, err})
	}
	return games
}

func (g savedGame) item(e *env) item {
	it := item{label: e.title(g.Rules.Mode, g.LevelName), value: e.say(text.PointCount, g.Score)}
	if g.err != nil {
		it.detail = e.quote(g.err.Error())
		return it
	}
	it.label = e.titleOf(g.recording.Game())
	it.detail = e.dotted(it.label, e.say(text.Length)+" "+strconv.Itoa(g.Length), text.Minutes(g.Elapsed), e.dateOf(g.Result))
	it.preview = func() source { return still{g.recording.Game()} }
	it.open = func() screen { return continueGame(e, g.Result, g.recording) }
	return it
}

// dateOf is when a game was last played, by the player's own clock.
func (e *env) dateOf(r store.Result) string {
	return r.Date.In(e.clock.now().Location()).Format(text.DateLayout)
}

// newSavedPicker lists the unfinished games, newest first.
func newSavedPicker(e *env, back screen) screen {
	return &picker[[]savedGame]{
		env: e, back: back, title: text.Continue, read: savedGames,
		items: func(games []savedGame) (items []item) {
			for _, g := range games {
				items = append(items, g.item(e))
			}
			return items
		},
	}
}
