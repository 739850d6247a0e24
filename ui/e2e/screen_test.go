//go:build unix

package e2e

import (
	"regexp"
	"strings"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, esc, blur      = "\r", "\x1b", "\x1b[O"
	ctrlC, ctrlU, ctrlZ   = "\x03", "\x15", "\x1a"
)

// Most tests play one game, which has no clock and shows each cell as sim does.
// A seed gives the same game in every release, so its keys can be written down.
const (
	stepGameFlags = "--mode step --board small --seed 1 --glyphs ascii"
	firstFood     = "waaaaaaaaasssss"
	secondFood    = "dddwwwwwa"
	crash         = "aaa" // These keys hit a wall after either food.
)

// endlessGame is a game with a clock that goes on for as long as no key turns it.
const endlessGame = "play --board small --edges wrap --seed 1 --speed 10 --glyphs ascii"

// expect waits until the screen matches all the patterns.
func (t *terminal) expect(patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		wanted := regexp.MustCompile(pattern)
		t.await(pattern, func() bool { return wanted.MatchString(t.screen()) })
	}
}

func (t *terminal) expectGone(text string) {
	t.Helper()
	t.await("the end of "+text, func() bool { return !strings.Contains(t.screen(), text) })
}

var cursorPattern = regexp.MustCompile(`[►>] ([A-Z][a-z]+(?: [a-z]+)*)`)

// cursor returns the label that a menu's cursor is on, or "".
func (t *terminal) cursor() string {
	if found := cursorPattern.FindAllStringSubmatch(t.screen(), -1); len(found) == 1 {
		return found[0][1]
	}
	return ""
}

// moveTo walks down a menu, and so needs to see its cursor on every row.
func (t *terminal) moveTo(label string) {
	t.Helper()
	t.expect(label)
	for at, steps := "", 0; ; steps++ {
		before := at
		t.await("the cursor to move", func() bool {
			at = t.cursor()
			return at != "" && at != before
		})
		if at == label {
			return
		}
		if steps > 24 {
			t.Fatalf("no row %q in\n%s", label, t.screen())
		}
		t.press(down)
	}
}

func (t *terminal) choose(label string) {
	t.Helper()
	t.moveTo(label)
	t.press(enter)
}

var boardRow = regexp.MustCompile(`\|(.{36})\|`)

// board reads the small board off the screen, a character for each cell, with the body as sim prints it.
func (t *terminal) board() string {
	var cells []byte
	for _, row := range boardRow.FindAllStringSubmatch(t.screen(), -1) {
		for x := 0; x < len(row[1]); x += 2 {
			cells = append(cells, row[1][x])
		}
		cells = append(cells, '\n')
	}
	return strings.NewReplacer("|", "o", "p", "o", "q", "o", "b", "o", "d", "o", "~", "o").Replace(string(cells))
}

// expectPosition waits until the board is the one that sim reaches with these keys.
func (t *terminal) expectPosition(keys string) {
	t.Helper()
	lines := strings.SplitAfter(string(t.pipe("sim "+stepGameFlags, keys)), "\n")
	const height, below = 10, 3 // Below are the border, the score and an empty line.
	want := strings.ReplaceAll(strings.Join(lines[len(lines)-below-height:][:height], ""), "#", "")
	t.await("the position\n"+want, func() bool { return t.board() == want })
}

// play starts the game and plays it up to a position.
func (p *player) play(keys string) *terminal {
	p.Helper()
	t := p.start("play " + stepGameFlags)
	t.expect("Press a direction")
	t.press(keys)
	t.expectPosition(keys)
	return t
}

// resume continues the game, and expects the position that these keys had led to.
func (p *player) resume(keys string) *terminal {
	p.Helper()
	t := p.start("continue --glyphs ascii")
	t.expectPosition(keys)
	return t
}

// crashToNamePrompt ends the game, and waits until its screen accepts keys.
func (t *terminal) crashToNamePrompt() {
	t.Helper()
	t.press(crash)
	t.expect("Game over", "save name")
}

// startMoving starts the endless game's snake, and waits until it has moved.
func (t *terminal) startMoving() {
	t.Helper()
	t.expect("Press a direction")
	t.press(up)
	t.expect(`@\^`)
}
