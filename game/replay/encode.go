package replay

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"

	"snake/game"
)

// The fixed words of a file, in order.
const (
	firstLine   = "snake replay"
	inputsLine  = "inputs"
	resultKey   = "result"
	checksumKey = "checksum"
	lastLine    = "end of replay"
)

const (
	newestVersion = 3  // newestVersion is the latest format that can be read.
	lineWidth     = 72 // Mail programs do not wrap lines this short.
)

// Encode returns the file of the game so far, which need not be over.
func (r *Recording) Encode() []byte {
	setup := formatSetup(r.game.Config())
	inputs := r.last.appendTo(slices.Clip(r.text))

	const closingLines = 4 * lineWidth
	file := make([]byte, 0, len(setup)+len(inputs)+len(inputs)/(lineWidth/2)+closingLines)
	file = fmt.Appendf(file, "%s %d\n%s%s\n", firstLine, versionOf(r.game.Config()), setup, inputsLine)
	file = appendWrapped(file, inputs)
	file = fmt.Appendf(file, "%s %s\n", resultKey, resultOf(r.game))
	file = fmt.Appendf(file, "%s %s\n", checksumKey, checksum(setup, inputs))
	return append(file, r.credit.line()+r.seats.lines()+lastLine+"\n"...)
}

// versionOf returns the oldest format that can hold a game, so that as many releases as possible read
// the file. Format 2 adds twists, levels of format 2 and matches other than the plain duel. Format 3
// adds Battlesnake's rules.
func versionOf(config game.Config) int {
	specialMatch := config.Mode == game.Versus && !config.IsPlainDuel()
	switch {
	case config.Rules != game.SnakeRules:
		return 3
	case config.Twists != 0 || specialMatch || slices.ContainsFunc(config.Levels, game.Level.NeedsFormat2):
		return 2
	default:
		return 1
	}
}

// appendWrapped breaks the inputs into lines, and keeps a count with its letter.
func appendWrapped(file, inputs []byte) []byte {
	for len(inputs) > 0 {
		n := min(len(inputs), lineWidth)
		for isDigit(inputs[n-1]) {
			n--
		}
		file = append(append(file, inputs[:n]...), '\n')
		inputs = inputs[n:]
	}
	return file
}

// checksum covers the setup and the inputs but not the result, so that a
// damaged file and a wrong result can be told apart.
func checksum(setup []byte, inputs ...[]byte) string {
	sum := crc32.ChecksumIEEE(setup)
	for _, chunk := range inputs {
		sum = crc32.Update(sum, crc32.IEEETable, chunk)
	}
	return fmt.Sprintf("%08x", sum)
}

// result is the summary of a game's last position. Setting up the next round
// must not change it, since a file does not record that step.
type result struct {
	status               string
	score, length, moves int64
}

const resultLayout = "%s score %d length %d moves %d"

func resultOf(g *game.Game) result {
	return result{g.Status().String(), int64(g.Score()), int64(g.Longest()), int64(g.Moves())}
}

func (r result) String() string {
	return fmt.Sprintf(resultLayout, r.status, r.score, r.length, r.moves)
}

var resultPattern = regexp.MustCompile(`^([a-z]+)score(\d+)length(\d+)moves(\d+)$`)

// parseResult reads a result from its folded text, which is in lower case and has no spaces.
func parseResult(folded string) (r result, ok bool) {
	var status game.Status
	words := resultPattern.ReplaceAllString(folded, "$1 score $2 length $3 moves $4")
	_, err := fmt.Sscanf(words, resultLayout, &r.status, &r.score, &r.length, &r.moves)
	return r, err == nil && status.UnmarshalText([]byte(r.status)) == nil && r.String() == words
}
