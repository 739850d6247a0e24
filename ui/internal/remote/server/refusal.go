package server

import "snake/ui/internal/kit/text"

// refusal is why a guest cannot come in or stay. The guest reads it in their language, and the log has it in English.
type refusal text.Message

func (r refusal) Error() string { return r[text.English] }

var (
	errFull            = refusal(text.ServerFull)
	errTooManySessions = refusal(text.TooManySessions)
	errWrongCode       = refusal(text.CodeIsWrong)
	errNameTaken       = refusal(text.NameIsAnothers)
	errStopped         = refusal(text.ServerStopped)
	errSentAway        = refusal(text.SentAway)
	errRemoved         = refusal(text.PlayerWasRemoved)
	errKeyRevoked      = refusal(text.KeyWasRevoked)
	errIdle            = refusal(text.IdleTooLong)
	errLinkDead        = refusal(text.LinkLost)
	errNoData          = refusal(text.HostHasNoData)
)
