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
	return recordedIn(t, game.Classic, size, moves)
}

// recordedIn lets the autopilot play so many moves, or to the end if moves is 0.
func recordedIn(t testing.TB, mode game.Mode, size game.Size, moves int) *replay.Recording {
	config := game.DefaultConfig()
	config.Mode, config.Size = mode, size
	m, err := match.Start(config, match.LineupOf(1).WithoutHumans())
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
	for moves, want := range map[int]time.Duration{10: 10*interval + finalRest, 0: maxDuration} {
		subject := Of(recorded(t, small, moves), nil, theme.Choice{})
		var percents []int
		film, err := gif.DecodeAll(bytes.NewReader(subject.GIF(func(percent int) { percents = append(percents, percent) })))
		if err != nil {
			t.Fatal(err)
		}
		var length time.Duration
		shown := image.NewRGBA(film.Image[0].Rect)
		for i, frame := range film.Image {
			length += time.Duration(film.Delay[i]) * delayUnit
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		if length != want || time.Duration(film.Delay[len(film.Delay)-2])*delayUnit != glideFrame || !slices.IsSorted(percents) {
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

// In step mode, the clock of the game stands still however many moves are made.
func TestAStepGameIsLimitedTooAndEndsWithARest(t *testing.T) {
	film, err := gif.DecodeAll(bytes.NewReader(Of(recordedIn(t, game.Step, small, 400), nil, theme.Choice{}).GIF(func(int) {})))
	if err != nil {
		t.Fatal(err)
	}
	var length, last time.Duration
	for _, delay := range film.Delay {
		last = time.Duration(delay) * delayUnit
		length += last
	}
	if length != maxDuration || last != finalRest {
		t.Errorf("the animation takes %v, and its last frame %v", length, last)
	}
}

func TestSixSeatsHaveTheirWholeNamesAndDoNotOverlap(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode, config.Players = game.Versus, 6
	m, err := match.Start(config, match.LineupOf(6).WithoutHumans())
	if err != nil {
		t.Fatal(err)
	}
	m.Recording.NameSeats(replay.SeatNames{5: "Sixteen letters!"})
	subject := Of(m.Recording, nil, theme.Choice{})
	h := subject.header
	if want := []string{"Player 1", "Player 2", "Player 3", "Player 4", "Player 5", "Sixteen letters!"}; !slices.Equal(h.names, want) {
		t.Fatalf("the names are %q", h.names)
	}
	var taken []image.Rectangle
	for seat, name := range h.names {
		area := image.Rect(0, 0, textWidth(name+":0"), face.Height).Add(h.corner(seat))
		if !area.In(image.Rect(0, 0, subject.canvas.Rect.Dx(), h.height())) || slices.ContainsFunc(taken, area.Overlaps) {
			t.Errorf("%s lies at %v, and the earlier names at %v", name, area, taken)
		}
		taken = append(taken, area)
	}
}

func TestALoneBotIsNamed(t *testing.T) {
	recording := recorded(t, small, 5)
	recording.NameSeats(replay.SeatNames{"greedy.py"})
	if names := Of(recording, nil, theme.Choice{}).header.names; !slices.Equal(names, []string{"greedy.py"}) {
		t.Errorf("the names are %q", names)
	}
}

func BenchmarkStepGame(b *testing.B) {
	recording := recordedIn(b, game.Step, game.DefaultConfig().Size, 1000)
	b.ReportAllocs()
	for b.Loop() {
		Of(recording, nil, theme.Choice{}).GIF(func(int) {})
	}
}

func BenchmarkFullBoard(b *testing.B) {
	recording := recorded(b, game.DefaultConfig().Size, 0)
	for b.Loop() {
		b.ReportMetric(float64(len(Of(recording, nil, theme.Choice{}).GIF(func(int) {}))), "bytes")
	}
}
