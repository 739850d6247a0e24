package text

import (
	"fmt"
	"time"
)

// DateLayout writes when a game was played, alike in every language.
const DateLayout = "2006-01-02 15:04"

// ClockTime writes a duration as m:ss, or h:mm:ss.
func ClockTime(d time.Duration) string {
	s := int(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
