package e2e

import (
	"os"
	"testing"

	"snake/store"

	"golang.org/x/sys/unix"
)

func TestStoppedOutputPauses(t *testing.T) {
	p := newPlayer(t)
	game := p.start(endlessGame)
	game.startMoving()
	line, err := os.OpenFile(game.slave.Name(), os.O_RDWR|unix.O_NOCTTY, 0)
	p.check(err)
	defer line.Close()

	p.check(unix.IoctlSetInt(int(line.Fd()), unix.TCXONC, unix.TCOOFF))
	game.await("a save", func() bool { // Pausing saves the game.
		games, _ := store.Query(p.store(), store.Snapshot.Unfinished)
		return len(games) == 1
	})
	p.check(unix.IoctlSetInt(int(line.Fd()), unix.TCXONC, unix.TCOON))
	game.expectPauseRedrawn()
}
