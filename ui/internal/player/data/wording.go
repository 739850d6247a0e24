package data

import (
	"errors"

	"snake/store"
	"snake/ui/internal/kit/text"
)

// SaveWarning returns the message for a flush's error, and the cause to put into it.
func SaveWarning(err error) (text.Message, error) {
	message := text.CannotSave
	// Unwrap until ErrNoBackup is no longer in the chain, which leaves the reason why the backup failed.
	for errors.Is(err, store.ErrNoBackup) {
		message, err = text.NoBackup, errors.Unwrap(err)
	}
	return message, err
}

// RefusalWarning returns the message for a change that the store has refused.
func RefusalWarning(refusal error) text.Message {
	if errors.Is(refusal, store.ErrNameTaken) {
		return text.PlayerExists
	}
	return text.ChangeWasStale
}

// DescribeRecovery returns a title, and a sentence that leads up to the path in r.SetAside.
func DescribeRecovery(language text.Language, r store.Recovery) (title text.Message, sentence string) {
	switch r.Cause {
	case store.Replaced:
		return text.DataReplaced, language.Say(text.Replaced)
	case store.Emptied:
		return text.DataEmptied, language.Say(text.Emptied)
	default:
		return text.DataDamaged, language.Say(text.Recovered, r.Scores)
	}
}
