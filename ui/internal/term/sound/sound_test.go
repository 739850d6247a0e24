package sound

import (
	"encoding/binary"
	"testing"
)

func TestEachCueIsShortAudibleAndEndsWithoutAClick(t *testing.T) {
	for cue := range Record + 1 {
		pcm, peak, last := cue.samples(), int16(0), int16(0)
		for i := 0; i < len(pcm); i += 2 {
			last = int16(binary.LittleEndian.Uint16(pcm[i:]))
			peak = max(peak, last)
		}
		if len(pcm) > sampleRate || peak < 3000 || max(last, -last) > 50 {
			t.Errorf("cue %d has %d bytes, a peak of %d, and ends on %d", cue, len(pcm), peak, last)
		}
	}
}
