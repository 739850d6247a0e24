package data

import (
	"cmp"
	"maps"

	"snake/ui/internal/player/prefs"
)

// Settings are the current settings of one session. Each change is saved on its own, so
// flags of the command line and other windows' changes stay as they are.
type Settings struct {
	prefs.Settings

	defaults prefs.Settings
	stored   prefs.Values // stored is what the data file held when the session last read or wrote it.
	session  *Session
}

// IsGuest reports whether the settings are those of a guest on a server.
func (s *Settings) IsGuest() bool { return s.session.IsGuest() }

// NewSettings returns the settings of a session. current is the defaults with the stored values and the flags laid over them.
func (s *Session) NewSettings(current, defaults prefs.Settings, stored prefs.Values) *Settings {
	settings := &Settings{Settings: current, defaults: defaults, stored: prefs.Values{}, session: s}
	maps.Copy(settings.stored, stored)
	return settings
}

// save stores one value. The value "" deletes it.
func (s *Settings) save(field *prefs.Field, value string) {
	s.stored[field.Name] = value
	s.session.Set(field.Name, value)
}

// Set changes a setting, unless the value is not allowed.
func (s *Settings) Set(field *prefs.Field, value string) error {
	if err := field.Set(&s.Settings, value); err != nil {
		return err
	}
	s.save(field, field.Get(&s.Settings))
	return nil
}

// Choose sets a field to one of its own choices. The error of Set is ignored, because such a value is always allowed.
func (s *Settings) Choose(field *prefs.Field, choice string) { _ = s.Set(field, choice) }

// Adjust moves a field one step (+1 or -1) along its choices.
func (s *Settings) Adjust(field *prefs.Field, step int) {
	s.Choose(field, field.Neighbour(&s.Settings, step))
}

// Reset forgets a setting, so that it follows the environment again.
func (s *Settings) Reset(field *prefs.Field) {
	s.Settings = s.WithStored(prefs.Values{field.Name: field.Get(&s.defaults)})
	s.save(field, "")
}

// Adopt applies the values that another window has changed since this session last read or wrote them.
func (s *Settings) Adopt(stored prefs.Values) {
	for _, field := range prefs.Fields {
		if value := stored[field.Name]; value != s.stored[field.Name] {
			s.stored[field.Name] = value
			// The error is ignored, because a bad value leaves the field as it is. A deleted value means the default.
			_ = field.Set(&s.Settings, cmp.Or(value, field.Get(&s.defaults)))
		}
	}
}

// EndFirstRun notes that the player has seen how to play, or has played.
func (s *Settings) EndFirstRun() {
	if !s.Introduced {
		s.Choose(prefs.Introduced, prefs.On)
	}
}

// Edit makes a change, and applies and saves each of the given fields whose value it has changed. Changes to other
// fields are dropped.
func (s *Settings) Edit(change func(*prefs.Settings), fields ...*prefs.Field) {
	edited := s.Settings
	change(&edited)
	for _, field := range fields {
		if value := field.Get(&edited); value != field.Get(&s.Settings) {
			s.Choose(field, value)
		}
	}
}
