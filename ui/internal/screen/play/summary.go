package play

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
)

// summary returns the top of the dialog: how the game ended, its score, and how that compares.
func (o *gameOver) summary() []string {
	w, g := o.window, o.Game()
	if len(g.Snakes()) > 1 {
		if o.Match.Ghost != nil { // A low window has no room to list up to six snakes as well.
			return []string{o.raceTitle(), w.Say(text.RoundsTaken), o.raceResult()}
		}
		return o.results()
	}
	played := w.Say(text.PlayedFor, o.Result.Length, text.ClockTime(g.Elapsed()))
	if g.Mode().Manual() {
		played = w.Say(text.PlayedIn, o.Result.Length, g.Moves())
	}
	outcome := []string{o.title(), ansi.Wrap(o.reason(), w.DialogColumns(), "")}
	score := []string{"", o.score()}
	if margin := o.margin(); margin != "" {
		score = append(score, margin)
	}
	if o.wonCampaign() {
		return slices.Concat(outcome, ratingLines(w, o.Match, widget.StandardHeight+4), score)
	}
	return slices.Concat(outcome, score, []string{w.Muted.Render(played)})
}

// wonCampaign reports whether the game has ended by clearing its last level.
func (o *gameOver) wonCampaign() bool {
	return o.Game().Status() == game.Won && len(o.Match.Stars.Cleared) > 0
}

// title returns the styled first line of the summary.
func (o *gameOver) title() string {
	w, g := o.window, o.Game()
	starred := func(m text.Message) string {
		stars := strings.Repeat(" "+w.Signs.Star, 3) + " "
		return w.Prize.Render(stars + " " + w.Say(m) + " " + stars)
	}
	switch {
	case o.Match.Ghost != nil:
		return o.raceTitle()
	case g.Status() == game.Won:
		return starred(text.YouWin)
	case o.isRecord():
		return starred(text.NewRecord)
	case g.Mode() == game.Zen:
		return w.Accent.Render(w.Say(text.ZenOver))
	}
	return w.Danger.Render(w.Say(text.GameOver))
}

// reason returns the sentence that says why the game has ended.
func (o *gameOver) reason() string {
	w, g := o.window, o.Game()
	pack, _ := level.PackOf(g.Config().Levels) // The name is "" unless the levels are a built-in pack.
	switch cause := g.Snakes()[0].Cause(); {
	case o.wonCampaign() && pack.Name == level.Packs()[0].Name:
		return w.Say(text.CampaignEnding)
	case o.wonCampaign() && pack.Name == "" && len(g.Config().Levels) == 1:
		return w.Say(text.LevelCleared)
	case o.wonCampaign():
		return w.Say(text.PackCleared)
	case cause != game.NoCause:
		return w.Say(text.Causes[cause])
	}
	return w.Say(text.Endings[g.Status()])
}

// score returns the line with the score, and its rank if it has one.
func (o *gameOver) score() string {
	w := o.window
	score, rank := w.Strong.Render(w.Say(text.ScoreIs, o.Result.Score)), w.Say(text.RankIs, o.standing.rank)
	switch o.standing.rank {
	case 0:
		return score
	case 1:
		return w.Dotted(score, w.Prize.Render(rank+" "+w.Signs.Star))
	}
	return w.Dotted(score, rank)
}

// margin returns the line that compares the score with the ghost's or the old best, or "" if there is neither.
func (o *gameOver) margin() string {
	switch w, lead := o.window, o.Result.Score-o.standing.oldBest; {
	case o.Match.Ghost != nil:
		return o.raceResult()
	case o.standing.oldBest == 0:
		return ""
	case lead > 0:
		return w.Prize.Render(w.Say(text.OverBest, lead))
	case lead < 0:
		return w.Say(text.UnderBest, -lead)
	default:
		return w.Say(text.EqualsBest)
	}
}
