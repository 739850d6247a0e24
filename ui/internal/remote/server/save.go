package server

import (
	"errors"
	"time"

	"snake/store"
)

// retryIntervals is how many times the WatchInterval the saver waits after a failure.
const retryIntervals = 6

// requestSave makes keepSaving write the store's queued changes now, and not at its next interval.
func (s *Server) requestSave() {
	select {
	case s.saveSoon <- struct{}{}:
	default: // A request is already pending.
	}
}

// keepSaving writes what no session does, such as new keys and the games of guests who have left, until the server is closed.
// A guest is not told why a save has failed, so the log says it: once for each cause, and again when saving works.
func (s *Server) keepSaving() {
	var lastFailure string
	for {
		wait, requested := s.config.WatchInterval, s.saveSoon
		if lastFailure != "" {
			wait, requested = retryIntervals*wait, nil // A nil channel never fires, so requests cannot shorten this wait.
		}
		select {
		case <-s.ctx.Done():
			return
		case <-requested:
		case <-time.After(wait):
		}
		if lastFailure == "" && s.config.Store.Pending() == (store.Pending{}) {
			continue
		}
		switch err := s.config.Store.Flush(); {
		case err == nil && lastFailure != "":
			s.config.Log.Info("saving works again, and nothing was lost")
			lastFailure = ""
		case err != nil && err.Error() != lastFailure:
			s.logFailedSave(err)
			lastFailure = err.Error()
		}
	}
}

func (s *Server) logFailedSave(err error) {
	if errors.Is(err, store.ErrNoBackup) {
		s.config.Log.Warn("cannot keep the spare copy of the data file", "why", err)
	} else {
		s.config.Log.Error("cannot save, so changes wait in memory", "why", err)
	}
}
