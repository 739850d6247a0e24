package tty

import (
	"errors"
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"
)

func TestAFastWheelIsThinnedOutAndOnlyKeysCanFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := newInputLimit()
		count := func(msg tea.Msg) (passed int, err error) {
			for sent := 0; sent < 5000 && err == nil; sent++ {
				var allowed bool
				if allowed, err = limit.check(msg); allowed {
					passed++
				}
			}
			return passed, err
		}
		if passed, err := count(tea.MouseMsg{Button: tea.MouseButtonWheelDown}); passed != keysAtOnce || err != nil {
			t.Errorf("of the wheel, %d events pass: %v", passed, err)
		}
		if passed, err := count(tea.KeyMsg{Type: tea.KeyUp}); passed != keysAtOnce || !errors.Is(err, ErrFlood) {
			t.Errorf("%d keys pass: %v", passed, err)
		}
	})
}
