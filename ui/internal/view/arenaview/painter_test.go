package arenaview

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"snake/game/arena"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/term/paint"
)

func newWindow(width, height int, choice theme.Choice) *widget.Window {
	return &widget.Window{Look: theme.New(choice, termenv.TrueColor), Width: width, Height: height}
}

// running is an arena of computers. The tests look at it through their eyes.
type running struct {
	*arena.World
	arena.Snapshot
}

// start returns an arena that has been running for half a minute.
func start(crowd int) *running {
	r := &running{World: arena.New(arena.Config{Seed: 1, Crowd: crowd})}
	for range 30 * arena.MovesPerSecond {
		r.World.Move()
	}
	r.next()
	return r
}

func (r *running) next() *arena.Snapshot {
	r.World.Move()
	r.CopyTo(&r.Snapshot)
	return &r.Snapshot
}

func TestThePictureFitsEveryWindowInEveryLook(t *testing.T) {
	r := start(arena.DefaultCrowd)
	person, _ := r.Join("贪吃蛇\x1b[2J的很长的名字")
	r.Start(person)
	s := r.next()
	for _, choice := range []theme.Choice{{}, {Theme: theme.Mono}, {Glyphs: theme.ASCII}, {Glyphs: theme.Flat}, {Console: true}, {WideSymbols: true}} {
		for _, size := range []image.Point{{40, 14}, {41, 15}, {68, 14}, {80, 24}, {120, 35}, {200, 50}} {
			for _, language := range []text.Language{text.English, text.Chinese} {
				w := newWindow(size.X, size.Y, choice)
				w.Language = language
				picture := New(w).Draw(s, person, w.Say(text.ArenaGoal))
				shown := ansi.Strip(picture.String())
				pure := !strings.ContainsFunc(shown, func(r rune) bool { return r > unicode.MaxASCII })
				if picture.Height() >= size.Y || widest(picture.Lines) > picture.Width || picture.Width > size.X ||
					!strings.Contains(shown, w.Say(text.ArenaGoal)) || strings.Contains(picture.String(), "\x1b[2J") ||
					choice.Glyphs == theme.ASCII && language == text.English && !pure {
					t.Fatalf("%+v, %v, %v:\n%s", choice, size, language, shown)
				}
			}
		}
	}
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}

func TestAHugeWindowSeesNoMoreThanTheLimit(t *testing.T) {
	r := start(arena.DefaultCrowd)
	if got := New(newWindow(500, 200, theme.Choice{})).Draw(r.next(), 1, "").Field.Size(); got != image.Pt(maxFieldWidth*cellWidth, maxFieldHeight) {
		t.Errorf("the field is %v", got)
	}
}

func TestTheBigScreenFillsItsAreaAndShowsTheLeader(t *testing.T) {
	r := start(100)
	p := New(newWindow(200, 50, theme.Choice{}))
	s := r.next()
	block := p.DrawLeader(s, 150, 45)
	if block.Height() != 45 || widest(block.Lines) != 150 || !s.Snake(s.Leaders[0]).Head.In(p.field.view) {
		t.Errorf("the view is %v:\n%s", p.field.view, block)
	}
}

// sight is what one picture told a player.
type sight struct {
	dangers map[image.Point]bool // dangers holds the deadly cells that were drawn.
	heads   map[string]bool      // heads holds the names of the rivals whose heads were drawn or warned of.
}

// look draws a snake's picture, and checks that nothing in it covers a danger.
func look(t *testing.T, p *Painter, s *arena.Snapshot, own *arena.Snake) sight {
	t.Helper()
	p.Draw(s, own.ID, "")
	seen, warned := sight{map[image.Point]bool{}, map[string]bool{}}, false
	for at := range arena.Points(p.field.view) {
		cell, drawn := s.At(at), *p.field.at(at)
		warned = warned || drawn.glyph == "!!"
		if cell.Kind.Deadly() && at != own.Head {
			seen.dangers[at] = true
			if want := new(field).tileOf(p, s, at, cell, own.ID); drawn != want {
				t.Fatalf("%+v is drawn over %+v", drawn, want)
			}
		}
	}
	for id := range arena.ID(arena.DefaultCrowd) {
		rival := s.Snake(id + 1)
		seen.heads[rival.Name] = rival.Head.In(p.field.view) || warned && rival.Head.In(arena.Around(own.Head, warningRadius))
	}
	return seen
}

// A death is fair if, three moves before it, the window showed the deadly cell, or the head of the snake that was going to lay it.
// A snake that dashes covers more ground, and is promised two moves.
func TestTheSmallestWindowShowsEveryDeathComing(t *testing.T) {
	t.Parallel()
	const watched = 12
	r, window := start(arena.DefaultCrowd), newWindow(widget.MinWidth, widget.MinHeight, theme.Choice{})
	var painters [watched]*Painter
	var sights [watched][]sight
	var dashedAt [watched]int
	deaths := 0
	for deaths < 30 {
		s := r.next()
		for i := range watched {
			own := s.Snake(arena.ID(i + 1))
			if own.Dashing() {
				dashedAt[i] = s.Move
			}
			if own.Alive() {
				if painters[i] == nil {
					painters[i] = New(window)
				}
				sights[i] = append(sights[i][max(0, len(sights[i])-2):], look(t, painters[i], s, own))
				continue
			}
			if len(sights[i]) == 3 && own.Cause != arena.HitSelf {
				deaths++
				early := sights[i][0]
				if s.Move-dashedAt[i] <= 3 {
					early = sights[i][1]
				}
				if !early.dangers[own.Head] && !early.heads[own.Killer.Name] {
					t.Fatalf("move %d: no warning for %+v", s.Move, own)
				}
			}
			sights[i] = nil
		}
	}
}

func TestTheViewScrollsOnlyWhenTheHeadLeavesTheMiddle(t *testing.T) {
	var c camera
	size, snake := image.Pt(28, 22), arena.Snake{ID: 1}
	first := c.follow(&snake, size)
	for _, head := range []image.Point{{2, 0}, {-3, -3}, {0, 2}} {
		if snake.Head = head; c.follow(&snake, size) != first {
			t.Errorf("the view has moved for %v", head)
		}
	}
	if snake.Head = image.Pt(3, 0); c.follow(&snake, size) != first.Add(image.Pt(1, 0)) {
		t.Errorf("the view has gone from %v to %v", first, c.view)
	}
}

// bytesPerSecond paints the moves of some computers' windows, as a terminal would get them.
func bytesPerSecond(r *running, window *widget.Window, snakes, moves int) int {
	painters, terminals := make([]*Painter, snakes), make([]paint.Painter, snakes)
	for i := range painters {
		painters[i] = New(window)
	}
	var out []byte
	sent := 0
	for range moves {
		s := r.next()
		for i, p := range painters {
			frame := paint.Frame{Text: p.Draw(s, arena.ID(i+1), "").String(), Width: window.Width, Height: window.Height}
			out = terminals[i].Append(out[:0], frame)
			sent += len(out)
		}
	}
	return sent * arena.MovesPerSecond / (snakes * moves)
}

func TestAWindowTakesFewBytes(t *testing.T) {
	t.Parallel()
	got := bytesPerSecond(start(arena.DefaultCrowd), newWindow(80, 24, theme.Choice{}), 8, 300)
	if t.Log(got, "bytes a second"); got > 6000 {
		t.Errorf("%d bytes a second", got)
	}
}

// BenchmarkFrame draws and paints one move of a window of 80×24. It includes a 24th of the arena's own move.
func BenchmarkFrame(b *testing.B) {
	for _, crowd := range []int{arena.DefaultCrowd, 500} {
		b.Run(fmt.Sprint(crowd, " snakes"), func(b *testing.B) {
			r, window := start(crowd), newWindow(80, 24, theme.Choice{})
			b.ReportAllocs()
			b.ResetTimer()
			b.ReportMetric(float64(bytesPerSecond(r, window, arena.DefaultCrowd, b.N/arena.DefaultCrowd+1)), "bytes/s")
		})
	}
}
