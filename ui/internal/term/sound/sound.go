// Package sound synthesizes the game's few tones, and plays them on this machine. It opens no device until the first
// tone is played. pulse.go plays on Linux and the BSDs, and oto.go on macOS and Windows.
package sound

import (
	"encoding/binary"
	"math"

	"snake/game"
)

// Cue is an event that has a sound.
type Cue uint8

// The cues: a food is eaten, a snake crashes, a level or a game is won, and a record is set.
const (
	Eat Cue = iota
	Crash
	Clear
	Record
)

const sampleRate = 22050

// tune is a series of notes of equal length.
type tune struct {
	// milliseconds is the length of each note.
	milliseconds int
	hertz        []float64
}

var tunes = [...]tune{
	Eat:    {45, []float64{659, 988}},
	Crash:  {90, []float64{220, 165, 110}},
	Clear:  {90, []float64{523, 659, 784, 1047}},
	Record: {80, []float64{784, 1047, 1319, 1047, 1319, 1568}},
}

// samples returns the cue's sound at sampleRate, as one channel of signed 16-bit little-endian samples.
func (c Cue) samples() (pcm []byte) {
	const (
		volume = 6000 // volume is the amplitude, out of 32767.
		attack = 60   // Each note fades in over this many samples, and then out, because an abrupt start or end clicks.
	)
	count := sampleRate * tunes[c].milliseconds / 1000
	for _, hertz := range tunes[c].hertz {
		for i := range count {
			phase := 2 * math.Pi * hertz * float64(i) / sampleRate
			wave := math.Sin(phase) + math.Sin(3*phase)/3 // The third harmonic makes it sound like a square wave.
			envelope := min(float64(i)/attack, 1-float64(i)/float64(count))
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(volume*wave*envelope)))
		}
	}
	return pcm
}

// OfMove returns the cue for the events of a move, and reports whether the move has a sound.
func OfMove(g *game.Game, events game.Events) (Cue, bool) {
	switch {
	case events.Has(game.Crashed):
		return Crash, true
	case events.Has(game.Cleared), g.Status() == game.Won:
		return Clear, true
	}
	return Eat, events.Has(game.Ate | game.AteBonus)
}
