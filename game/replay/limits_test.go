package replay

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snake/game"
)

// repeating reads as its text, over and over for ever.
type repeating string

func (r repeating) Read(p []byte) (int, error) { return copy(p, r), nil }

func TestReadRefusesAnEndlessFile(t *testing.T) {
	zen := setupOf(game.Zen, 10)
	text := strings.NewReader
	for want, in := range map[error]io.Reader{
		errTooLarge:      repeating(strings.Repeat(" ", 4096)),
		errTooManyLines:  repeating(strings.Repeat("a\n", 2048)),
		errOtherText:     repeating(strings.Repeat("a", 999) + "\n"),
		errLongLine:      repeating(strings.Repeat("a", 4096)),
		errLargeSetup:    io.MultiReader(text("snake replay 1\n"), repeating(strings.Repeat("#", 200)+"\n")),
		errLargeInputs:   io.MultiReader(text("snake replay 1\n"+zen+"inputs\n"), repeating(strings.Repeat("wasd", 500)+"\n")),
		errTooManyInputs: text(fileWith(zen, "99999999999999999999999.", 1)),
	} {
		t.Run(want.Error(), func(t *testing.T) {
			t.Parallel()
			wantRefusal(t, in, want.Error())
		})
	}
	wantRefusal(t, text(fileWith(zen, "600000000.600000000w", 1)), errTooManyInputs.Error())
	wantRefusal(t, text(fileWith(setupOf(game.Versus, 10), "10000003..", 1)), errTooManyInputs.Error())
}

func TestInputsWithoutEffectCountAsIdle(t *testing.T) {
	limits := gameLimits
	limits.idle = 1000
	if _, err := readWithin(strings.NewReader(fileWith(setupOf(game.Zen, 10), "999999999+", 0)), limits); !errors.Is(err, errIdle) {
		t.Errorf("got %v", err)
	}
}

func TestAGameIsQuitAtEachLimitAndReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	atRandom, straightOn := func(r *Recording) { randomInput(r, random) }, func(r *Recording) { r.Step() }
	for want, test := range map[error]struct {
		mode  game.Mode
		lower func(*usage)
		play  func(*Recording)
	}{
		errTooManyInputs: {game.Zen, func(u *usage) { u.inputs = 500 }, straightOn},
		errIdle:          {game.Zen, func(u *usage) { u.idle = 500 }, straightOn},
		errLargeInputs:   {game.Zen, func(u *usage) { u.textSize = 500 }, atRandom},
		errTooManyRounds: {game.Versus, func(u *usage) { u.roundCells = 5000 }, straightOn},
	} {
		config, limits := game.DefaultConfig(), gameLimits
		config.Mode = test.mode
		test.lower(&limits)
		limited, unlimited := start(t, config), start(t, config)
		limited.limits = limits
		for range 2000 {
			test.play(limited)
			test.play(unlimited)
		}
		r, err := readWithin(bytes.NewReader(limited.Encode()), limits)
		if err != nil || r.Game().Status() != game.Quit || describe(r.Game()) != describe(limited.Game()) {
			t.Errorf("%v: the game that was quit at the limit has changed: %v", want, err)
		}
		if _, err := readWithin(bytes.NewReader(unlimited.Encode()), limits); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAMatchOf27RoundsOnTheLargestBoardComesBack(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode, config.Size = game.Versus, game.Size{Width: game.MaxSide, Height: game.MaxSide}
	r := start(t, config)
	for rounds := 0; rounds < 27; {
		if r.Step().Has(game.Crashed) {
			rounds++
		}
	}
	r.Quit()
	wantSameReplay(t, string(r.Encode()), string(r.Encode()))
}

func TestLevelsThatStartAcceptsComeBack(t *testing.T) {
	config := configFor(game.Campaign, 1)
	largest := []game.Level{{Size: game.Size{Width: game.MaxSide, Height: game.MaxSide}, Direction: game.Right}}
	config.Levels = slices.Repeat(largest, 25)
	file := string(start(t, config).Encode())
	wantSameReplay(t, file, file)

	config.Levels = slices.Repeat(largest, 26)
	if _, err := Start(config); !errors.Is(err, errLargeSetup) {
		t.Errorf("got %v", err)
	}
}

func TestTheLargestFileIsWithinTheLimitsOfTheScanner(t *testing.T) {
	const shortestRow, longestRun, lineEnd = len("#.#\n"), len("1000000000.."), len("\r\n")
	inputs := gameLimits.textSize + lastRunsSize
	lines := maxSetupSize/shortestRow + inputs/(lineWidth-longestRun)
	if inUTF16 := 2 * (maxSetupSize + inputs + lines*lineEnd); lines > maxLines || inUTF16 > maxFileSize {
		t.Errorf("it has %d lines, and %d bytes in UTF-16", lines, inUTF16)
	}
}
