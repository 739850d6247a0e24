package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"snake/store"
)

// finalSaveTimeout is how long a server that stops keeps trying to save. docs/together.md states it.
const finalSaveTimeout = 20 * time.Second

// notifyStop returns a context that ends at a signal to stop. Under nohup, a closed terminal is no such signal.
func notifyStop() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}

// saveBeforeExit writes what the guests have left in the queue. While that fails, it tries again until the
// timeout or another signal to stop, and then returns an error that says what is lost.
func (inv *invocation) saveBeforeExit(data *store.Store, timeout time.Duration) error {
	const retryInterval = 500 * time.Millisecond
	interrupted, stop := notifyStop()
	defer stop()
	ctx, cancel := context.WithTimeout(interrupted, timeout)
	defer cancel()
	for try := 0; data.Pending() != (store.Pending{}); try++ {
		err := data.Flush()
		if err == nil || errors.Is(err, store.ErrNoBackup) {
			continue
		}
		if try == 0 {
			inv.warn(fmt.Errorf("cannot save: %w. Trying again for up to %v, or until Ctrl+C", err, timeout))
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("lost %s: %w", describePending(data.Pending()), err)
		case <-time.After(retryInterval):
		}
	}
	return nil
}

// describePending lists unsaved changes, such as "2 finished games; 1 match result".
func describePending(pending store.Pending) string {
	var parts []string
	for _, part := range []struct {
		count     int
		one, many string
	}{
		{pending.FinishedGames, "finished game", "finished games"},
		{pending.UnfinishedGames, "save of an unfinished game", "saves of unfinished games"},
		{pending.Matches, "match result", "match results"},
		{pending.Progress, "record of progress", "records of progress"},
		{pending.Guests, "new guest, key or code", "new guests, keys or codes"},
		{pending.Other, "setting or visit", "settings or visits"},
	} {
		if part.count == 1 {
			parts = append(parts, "1 "+part.one)
		} else if part.count > 1 {
			parts = append(parts, fmt.Sprint(part.count, " ", part.many))
		}
	}
	return strings.Join(parts, "; ")
}
