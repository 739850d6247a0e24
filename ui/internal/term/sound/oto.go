//go:build darwin || windows

package sound

import (
	"bytes"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// device opens the sound device on first use. A process can open it only once.
var device = sync.OnceValues(func() (*oto.Context, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err()
})

// Play plays a cue, and blocks for a second, which is longer than any cue.
func Play(c Cue) error {
	context, err := device()
	if err != nil {
		return err
	}
	player := context.NewPlayer(bytes.NewReader(c.samples()))
	player.Play()
	time.Sleep(time.Second) // Keep the player alive, since it stops playing when it is garbage-collected.
	return player.Err()
}
