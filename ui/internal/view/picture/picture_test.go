package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/ui/internal/kit/theme"
)

func recorded(t testing.TB, size game.Size, moves int) *replay.Recording {
	config := game.DefaultConfig()
	config.Size = size
	m, err := match.Start(config, match.LineupOf(1).Unattended())
	if err != nil {
		t.Fatal(err)
	}
	for m.MaxMoves = moves; m.Game().Status() == game.Playing; {
		m.Step()
	}
	return m.Recording
}

var small = game.Size{Width: 12, Height: 8}

func TestAnAnimationTakes30SecondsAtMostAndEndsAtTheRealPaceOnTheLastPosition(t *testing.T) {
	interval := game.Interval(game.DefaultConfig().Speed)
	for moves, want := range map[int]time.Duration{10: 10*interval + rest, 0: longest} {
		subject := Of(recorded(t, small, moves), nil, theme.Choice{})
		var percents []int
		film, err := gif.DecodeAll(bytes.NewReader(subject.GIF(func(percent int) { percents = append(percents, percent) })))
		if err != nil {
			t.Fatal(err)
		}
		var length time.Duration
		shown := image.NewRGBA(film.Image[0].Rect)
		for i, frame := range film.Image {
			length += time.Duration(film.Delay[i]) * tick
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		if length != want || time.Duration(film.Delay[len(film.Delay)-2])*tick != glideFrame || !slices.IsSorted(percents) {
			t.Errorf("%d moves take %v, with the delays %v and the progress %v", moves, length, film.Delay, percents)
		}
		last, _ := png.Decode(bytes.NewReader(subject.PNG()))
		still := image.NewRGBA(last.Bounds())
		draw.Draw(still, still.Rect, last, image.Point{}, draw.Src)
		if !bytes.Equal(still.Pix, shown.Pix) {
			t.Errorf("after %d moves, the last frame is not the last position", moves)
		}
	}
}

func TestAPictureShowsTheThemeAndTheName(t *testing.T) {
	recording := recorded(t, small, 5)
	drawn := func(name string, colors theme.Theme) string {
		return string(Of(recording.WithCredit(replay.Credit{Player: name}), nil, theme.Choice{Theme: colors}).PNG())
	}
	plain := drawn("", theme.Default)
	if drawn("Zoë", theme.Default) == plain || drawn("", theme.Paper) == plain {
		t.Error("the name or the theme changes nothing")
	}
	if drawn("小蛇", theme.Default) != plain || drawn("", theme.Mono) != plain {
		t.Error("a name without letters in the font, or a theme without colours, is drawn")
	}
}

func BenchmarkFullBoard(b *testing.B) {
	recording := recorded(b, game.DefaultConfig().Size, 0)
	for b.Loop() {
		b.ReportMetric(float64(len(Of(recording, nil, theme.Choice{}).GIF(func(int) {}))), "bytes")
	}
}
