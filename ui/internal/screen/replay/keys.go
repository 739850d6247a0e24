package replay

import (
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// seekSteps is how many presses of a seek key go through the whole game.
const seekSteps = 20

var (
	keyPause      = keymap.Bind("space", "p")
	keyStepBack   = keymap.Bind("left", "h", "a", ",")
	keyStepAhead  = keymap.Bind("right", "l", "d", ".")
	keySeekBack   = keymap.Bind("[", "pgup")
	keySeekAhead  = keymap.Bind("]", "pgdown")
	keyExport     = keymap.Bind("e")
	keyRace       = keymap.Bind("r")
	keyStartAgain = keymap.Bind("enter")
)

// press acts on a key.
func (v *viewer) press(pressed keymap.Press) (nav.Action, tea.Cmd) {
	switch {
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keyStartAgain) && !v.isReplay() && v.ended():
		return nav.Replace(nav.Watch{Request: v.request}), nil
	case pressed.Is(keyStartAgain, keyPause) && v.isReplay() && v.ended():
		v.paused = false
		v.seek(0)
	case pressed.Is(keyExport) && v.files != nil:
		return nav.Stay, v.export()
	case pressed.Is(keymap.Picture) && v.files != nil:
		return nav.Push(nav.Picture{Recording: v.recording, Lineup: &v.stage.Lineup}), nil
	case pressed.Is(keyRace) && v.isReplay() && v.recording.CanBeRaced():
		return nav.Reset(nav.Race{Ghost: v.recording}), nil
	case pressed.Is(keyPause):
		v.paused = !v.paused
	case pressed.Is(keyStepAhead) && !v.seeking:
		v.paused = true
		v.stepping = !v.step() // If a bot is still thinking, the next tick tries again.
	case pressed.Is(keymap.ActionBinding(&v.settings.Keys, keymap.Faster), keymap.Up):
		v.rate = min(v.rate+1, fastestRate)
	case pressed.Is(keymap.ActionBinding(&v.settings.Keys, keymap.Slower), keymap.Down):
		v.rate = max(v.rate-1, slowestRate)
	default:
		if handled := v.seekByKey(pressed); !handled {
			return nav.Stay, nil
		}
	}
	return nav.Stay, v.restartClock()
}

// seekByKey acts on a key that jumps to another move, and reports whether the key was one.
func (v *viewer) seekByKey(pressed keymap.Press) bool {
	at, length := v.Game().Moves(), v.length()
	if v.seeking {
		at = v.target
	}
	leap := max(1, length/seekSteps)
	switch tenths, err := strconv.Atoi(pressed.String()); {
	case pressed.Is(keyStepBack):
		v.paused = true
		v.seek(at - 1)
	case pressed.Is(keySeekBack):
		v.seek(at - leap)
	case pressed.Is(keySeekAhead):
		v.seek(at + leap)
	case pressed.Is(keymap.First):
		v.seek(0)
	case pressed.Is(keymap.Last):
		v.seek(length)
	case err == nil: // A digit jumps to that many tenths of the game.
		v.seek(length * tenths / 10)
	default:
		return false
	}
	return true
}

// seek goes toward a move. If that takes long, it sets seeking, and the next ticks carry on.
func (v *viewer) seek(move int) {
	v.target, v.stepping = min(max(move, 0), v.length()), false
	// A large board takes longer to draw than one slice of the seek, so several slices are done for each picture.
	const mostSlices, mostTime = 8, 40 * time.Millisecond
	start := v.clock.Now()
	for range mostSlices {
		v.seeking = !v.seekToward(v.target)
		if !v.seeking || v.clock.Now().Sub(start) > v.clock.Slice(mostTime) {
			break
		}
	}
	v.stage.StopAnimation()
}

// export saves the replay into the player's folder.
func (v *viewer) export() tea.Cmd {
	name, file := data.FileName(v.recording.Game())+".replay", v.recording.Encode()
	// Input waits, so that no key leaves the viewer before the path is shown.
	return v.store.Await(func() tea.Msg {
		path, err := v.files.Export(name, file)
		return nav.Exported(text.Exported, path, err)
	})
}
