// Package sound makes the game's few tones, and plays them on this machine. Until the first is played, it costs nothing.
package sound

import (
	"encoding/binary"
	"math"

	"snake/game"
)

// Cue is something that has a sound.
type Cue uint8

// The cues.
const (
	Eat Cue = iota
	Crash
	Clear
	Record
)

const sampleRate = 22050

// tune is a run of notes of one length.
type tune struct {
	milliseconds int
	hertz        []float64
}

var tunes = [...]tune{
	Eat:    {45, []float64{659, 988}},
	Crash:  {90, []float64{220, 165, 110}},
	Clear:  {90, []float64{523, 659, 784, 1047}},
	Record: {80, []float64{784, 1047, 1319, 1047, 1319, 1568}},
}

// samples returns one channel of signed 16 bits, little-endian.
func (c Cue) samples() (pcm []byte) {
	const volume, attack = 6000, 60 // A note that begins or ends at full volume clicks.
	count := sampleRate * tunes[c].milliseconds / 1000
	for _, hertz := range tunes[c].hertz {
		for i := range count {
			phase := 2 * math.Pi * hertz * float64(i) / sampleRate
			wave := math.Sin(phase) + math.Sin(3*phase)/3
			envelope := min(float64(i)/attack, 1-float64(i)/float64(count))
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(volume*wave*envelope)))
		}
	}
	return pcm
}

// OfMove returns the sound of a move, if it has one.
func OfMove(g *game.Game, events game.Events) (Cue, bool) {
	switch {
	case events.Has(game.Crashed):
		return Crash, true
	case events.Has(game.Cleared), g.Status() == game.Won:
		return Clear, true
	}
	return Eat, events.Has(game.Ate | game.AteBonus)
}
