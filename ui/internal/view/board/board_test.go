package board

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"

	"snake/game"
	"snake/game/autopilot"
	"snake/ui/internal/kit/theme"
)

func started(t testing.TB, config game.Config) *game.Game {
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func played(t *testing.T, size game.Size, turns ...game.Direction) *game.Game {
	config := game.DefaultConfig()
	config.Levels = []game.Level{{Size: size, Head: game.Point{X: 4, Y: 3}, Direction: game.Right, Walls: []game.Point{{X: 1, Y: 1}}}}
	g := started(t, config)
	for _, turn := range turns {
		g.Step(turn)
	}
	return g
}

func grown(t testing.TB, length int) *game.Game {
	g, pilot := started(t, game.DefaultConfig()), autopilot.New()
	for g.Snakes()[0].Len() < length {
		turn, _ := pilot.Steer(g)
		g.Step(turn)
	}
	return g
}

// eachLook visits every way to draw a board.
func eachLook(visit func(name string, look *theme.Look, form Form)) {
	choices := []theme.Choice{{Console: true}, {WideSymbols: true}, {Glyphs: theme.Symbols, WideSymbols: true}, {Theme: theme.Sunny}}
	for _, glyphs := range theme.GlyphSets {
		choices = append(choices, theme.Choice{Glyphs: glyphs})
	}
	for _, profile := range []termenv.Profile{termenv.ANSI256, termenv.Ascii} {
		for _, choice := range choices {
			look := theme.New(choice, profile)
			forms := SmallForms(look, false)
			for _, columns := range []int{3, 4, 5, 8} {
				if form, ok := LargestForm(look, game.Size{Width: 1, Height: 1}, columns+2, 99); ok && !slices.Contains(forms, form) {
					forms = append(forms, form)
				}
			}
			for _, form := range forms {
				visit(fmt.Sprintf("%+v, colour %v, %+v", choice, look.Colored, form), look, form)
			}
		}
	}
}

// The golden file keeps its colours: cat it to see every form and glyph set.
func TestDraw(t *testing.T) {
	scene := Of(played(t, game.Size{Width: 6, Height: 4}, game.Up, game.Up, game.Left))
	var all strings.Builder
	eachLook(func(name string, look *theme.Look, form Form) {
		fmt.Fprintf(&all, "%s\n%s\n", name, look.Finish(new(Painter).Draw(look, form, scene, Caption{}).String()))
	})
	golden.RequireEqual(t, []byte(all.String()))
}

// A painter that redraws only changed rows must show what a new one would, at the promised size.
func TestAPainterForgetsNothing(t *testing.T) {
	eachLook(func(name string, look *theme.Look, form Form) {
		config := game.DefaultConfig()
		config.Mode, config.Size, config.Edges, config.Food = game.Zen, game.Size{Width: 12, Height: 9}, game.Wrap, 2
		config.Twists = game.TwistsOf(game.AllTwists()...) &^ game.TwistsOf(game.TwistTrail, game.TwistFog)
		g, rng, steps := started(t, config), rand.New(rand.NewPCG(1, 2)), form.Steps(look)
		var kept Painter
		for range 40 {
			g.Step(game.Direction(rng.IntN(5)))
			scene := Scene{Game: g, Poses: []Pose{{Head: rng.IntN(steps) - steps/2, Tail: rng.IntN(steps)}}}
			got, want := kept.Draw(look, form, scene, Caption{}), new(Painter).Draw(look, form, scene, Caption{})
			width, height := form.Span(g.Size())
			wrong := func(line string) bool { return ansi.StringWidth(line) != width }
			if got.String() != want.String() || got.Height() != height || slices.ContainsFunc(got.Lines, wrong) {
				t.Fatalf("%s: got\n%s\nwant\n%s", name, got, want)
			}
		}
	})
}

// In a picture, two cells of a snake touch exactly where they are joined.
func TestCoilsHaveSeams(t *testing.T) {
	g, look := grown(t, 300), theme.New(theme.Choice{}, termenv.TrueColor)
	var cells grid
	Of(g).fill(&cells, 1)
	for side := 2; side <= MaxPixels; side++ {
		isSnake := func(p image.Point) bool {
			piece := *cells.at(game.Point{X: p.X / side, Y: p.Y / side})
			return paintTile(look, piece, side).pixels[p.Y%side*side+p.X%side] == piece.body.color
		}
		for segment := range g.Snakes()[0].Segments() {
			for _, d := range []game.Direction{game.Right, game.Down} {
				next := g.Next(segment.Point, d)
				if g.At(next) != game.Body || cells.at(next).head.color != 0 || cells.at(segment.Point).head.color != 0 {
					continue
				}
				first, along, touch := image.Pt(next.X, next.Y).Mul(side), image.Pt(1, 1).Sub(vector(d)), false
				for i := range side {
					p := first.Add(along.Mul(i))
					touch = touch || isSnake(p) && isSnake(p.Sub(vector(d)))
				}
				if joined := cells.at(segment.Point).body.joints.has(d); touch != joined {
					t.Fatalf("at %d pixels, %v and %v: joined %v, touching %v", side, segment.Point, next, joined, touch)
				}
			}
		}
	}
}

func TestEachStepOfAGlideIsANewPicture(t *testing.T) {
	for _, turns := range [][]game.Direction{{game.Right}, {game.Up, game.Up}, {game.Up, game.Left}, {game.Down}} {
		g := played(t, game.Size{Width: 8, Height: 6}, turns...)
		eachLook(func(name string, look *theme.Look, form Form) {
			steps, seen := form.Steps(look), map[string]bool{}
			for step := range steps {
				seen[new(Painter).Draw(look, form, Scene{Game: g, Poses: []Pose{{Head: step - steps/2}}}, Caption{}).String()] = true
			}
			if len(seen) != steps {
				t.Errorf("%s, after %v: %d pictures in %d steps", name, turns, len(seen), steps)
			}
		})
	}
}

func TestEverythingLooksDifferent(t *testing.T) {
	pieces := []piece{{}, {floor: theme.Fog}, {floor: theme.Hazard}, {burst: fullBurst}}
	for kind := Wall; kind < Confetti; kind++ {
		if kind != Shield && kind != Power {
			pieces = append(pieces, piece{thing: Thing{Kind: kind}})
		}
	}
	for effect := range powerGlyphs {
		pieces = append(pieces, piece{thing: Thing{Kind: Power, effect: effect}})
	}
	for shields, g := range shieldGlyphs {
		if g != "" {
			pieces = append(pieces, piece{thing: Thing{Kind: Shield, shields: sides(shields)}})
		}
	}
	for skin := range ghostSkin + 1 {
		color := Of(played(t, game.Size{Width: 6, Height: 4})).bodyColor(Pose{Skin: skin}, game.Segment{}, 0, false)
		pieces = append(pieces,
			piece{body: body{color: color, skin: skin, joints: sideOf(game.Left) | sideOf(game.Right), thin: skin == ghostSkin}},
			piece{head: head{color: color, skin: skin, moving: game.Right}})
	}
	eachLook(func(name string, look *theme.Look, form Form) {
		if form == Half || form.medium == largePixels && form.pixels < minEyePixels {
			return // These have too few pixels for all the shields.
		}
		seen := map[string]piece{}
		for _, p := range pieces {
			p.floor = cmp.Or(p.floor, theme.Floor)
			drawn := drawPieces(look, form, p).String()
			if other, twice := seen[drawn]; twice {
				t.Errorf("%s: %q is both %+v and %+v", name, ansi.Strip(drawn), p, other)
			}
			seen[drawn] = p
			if (look.Choice.Console || look.Choice.Glyphs == theme.ASCII) && form != Half && strings.ContainsFunc(drawn, func(r rune) bool {
				return r > '~' && (!look.Choice.Console || !strings.ContainsRune("─│┌┐└┘█↑↓←→", r))
			}) {
				t.Errorf("%s: %q is not in the font", name, drawn)
			}
		}
	})
}

func TestACrashIsMarkedWhereItHitAndSparesTheTitle(t *testing.T) {
	u, r, d, l := game.Up, game.Right, game.Down, game.Left
	look := theme.New(theme.Choice{Glyphs: theme.ASCII}, termenv.ANSI256)
	for _, turns := range [][]game.Direction{{u, u, u, u}, {d, d}, slices.Repeat([]game.Direction{r}, 16), {u, l, l, l, l, l}, {u, l, d}, {u, u, l, l, l}} {
		g := played(t, game.Size{Width: 20, Height: 5}, turns...)
		at, _ := g.Snakes()[0].Crash()
		for form, x := range map[Form]int{Wide: max(0, 2*at.X+1), Narrow: at.X + 1} {
			frame := new(Painter).Draw(look, form, Of(g), Caption{Title: "Windmill"})
			line := ansi.Strip(frame.Lines[at.Y+1])
			if strings.Index(line, "X") != x || len(line) != frame.Width || !strings.Contains(frame.Lines[0], "Windmill") {
				t.Errorf("no mark for %v, or no title:\n%s", at, frame)
			}
		}
	}
}

func TestThumbnailFits(t *testing.T) {
	for _, profile := range []termenv.Profile{termenv.ANSI256, termenv.Ascii} {
		for _, size := range []game.Size{{Width: 8, Height: 6}, {Width: 77, Height: 21}, {Width: 9, Height: 200}, {Width: 200, Height: 200}} {
			frame := Of(played(t, size)).Thumbnail(theme.New(theme.Choice{}, profile), 38, 17)
			if frame.Width > 38 || frame.Height() > 17 || frame.Width < 19 && frame.Height() < 8 {
				t.Errorf("%v became %dx%d", size, frame.Width, frame.Height())
			}
		}
	}
}

func TestTheEndsOfAWarpCanBeMatched(t *testing.T) {
	eachLook(func(name string, look *theme.Look, form Form) {
		seen := map[string]bool{}
		for n, letter := range "CE" {
			entrance, exit := WarpThings(game.Warp{Letter: letter, Kind: game.OneWayWarp}, n)
			for _, end := range []Thing{entrance, exit} {
				drawn := drawPieces(look, form, piece{floor: theme.Floor, thing: end}).String()
				if lettered := strings.ContainsRune(ansi.Strip(drawn), rune(end.letter)); form != Half && (seen[drawn] || !lettered) {
					t.Errorf("%s: warp %c is %q", name, end.letter, drawn)
				}
				seen[drawn] = true
			}
		}
	})
}

func TestASnakeThatIsOutLeavesOnlyABriefWreck(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode, config.Players = game.Versus, 3
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	turns := make([]game.Direction, 3)
	top := slices.IndexFunc(g.Snakes(), func(s *game.Snake) bool { return s.Head().Y < 5 })
	for turns[top] = game.Up; g.Snakes()[top].Alive(); {
		g.Step(turns...)
	}
	for age := range wreckMoves + 1 {
		var cells grid
		Of(g).fill(&cells, 1)
		for segment := range g.Snakes()[top].Segments() {
			if p := cells.at(segment.Point); p.body.color != 0 || p.head.color != 0 {
				t.Errorf("%d moves on, the snake is still drawn at %v", age, segment.Point)
			}
		}
		if bursts := cells.at(g.Snakes()[top].Head()).burst > 0; bursts != (age < wreckMoves) {
			t.Errorf("%d moves on, its burst shows: %t", age, bursts)
		}
		g.Step()
	}
}

func TestEachSnakeOfAMatchKeepsTheColoursOfItsSwatch(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode, config.Players = game.Versus, game.MaxSnakes
	scene, look := Of(started(t, config)), theme.New(theme.Choice{}, termenv.TrueColor)
	for skin := range theme.Skin(theme.Skins) {
		for serial := range 100 {
			color := scene.bodyColor(Pose{Skin: skin}, game.Segment{Serial: serial}, 1, false)
			if _, rgb, _ := strings.Cut(look.Background(color), ";"); !strings.Contains(Swatch(look, skin), rgb) {
				t.Fatalf("segment %d of skin %d has a colour that its swatch lacks", serial, skin)
			}
		}
	}
}

func TestTheFloorOfTheTerminalThemeIsBlank(t *testing.T) {
	look := theme.New(theme.Choice{Theme: theme.Terminal}, termenv.TrueColor)
	forms := SmallForms(look, false)
	for pixels := 3; pixels <= MaxPixels; pixels++ {
		forms = append(forms, Form{smallPixels, pixels}, Form{largePixels, pixels})
	}
	for _, form := range forms {
		var p Painter
		p.prepare(look, form)
		p.cells.resize(game.Size{Width: 3, Height: 3}) // An odd height leaves half of the last row of text empty.
		for i := range p.cells.pieces {
			p.cells.pieces[i].floor = theme.Floor + theme.Color(i%2)
		}
		drawn := strings.Join(p.paint("", ""), "\n")
		if strings.TrimSpace(ansi.Strip(drawn)) != "" || strings.Contains(drawn, ansi.Style{}.Reverse(true).String()) {
			t.Errorf("%+v: an empty board is drawn as %q", form, drawn)
		}
	}
}

func TestAnEmojiIsWrittenInTheColourOfItsThing(t *testing.T) {
	look := theme.New(theme.Choice{Glyphs: theme.Emoji}, termenv.TrueColor)
	if drawn := Icon(look, Wide, Thing{Kind: Food}).String(); !strings.Contains(drawn, look.Foreground(theme.Food)+"🍎") {
		t.Errorf("the food is drawn as %q", drawn)
	}
}
