package data

import (
	"cmp"

	"snake/ui/internal/player/prefs"
)

// Settings are the settings in force. Each change is saved alone, so flags and other copies' changes stay as they are.
type Settings struct {
	prefs.Settings
	defaults prefs.Settings
	store    *Store
}

// NewSettings returns the current settings, which Reset takes back to the defaults.
func (s *Store) NewSettings(current, defaults prefs.Settings) *Settings {
	return &Settings{Settings: current, defaults: defaults, store: s}
}

// Set changes a setting, unless the value is not allowed.
func (s *Settings) Set(field *prefs.Field, value string) error {
	if err := field.Set(&s.Settings, value); err != nil {
		return err
	}
	s.store.Set(field.Name, field.Get(&s.Settings))
	return nil
}

// Choose sets a field to one of its own choices, which cannot fail.
func (s *Settings) Choose(field *prefs.Field, choice string) { _ = s.Set(field, choice) }

// Adjust moves a field one step (+1 or -1) along its choices.
func (s *Settings) Adjust(field *prefs.Field, step int) {
	s.Choose(field, field.Neighbour(&s.Settings, step))
}

// Reset forgets a setting, so that it follows the environment again.
func (s *Settings) Reset(field *prefs.Field) {
	s.Settings = s.WithStored(prefs.Values{field.Name: field.Get(&s.defaults)})
	s.store.Set(field.Name, "")
}

// Adopt takes over what is stored for a field, which another window may have changed.
func (s *Settings) Adopt(field *prefs.Field, stored string) {
	_ = field.Set(&s.Settings, cmp.Or(stored, field.Get(&s.defaults))) // A bad value leaves the field as it is.
}

// EndFirstRun notes that the player has seen how to play, or has played.
func (s *Settings) EndFirstRun() {
	if !s.Introduced {
		s.Choose(prefs.Introduced, prefs.On)
	}
}

// Edit makes a change, and saves those of the fields that it touches.
func (s *Settings) Edit(change func(*prefs.Settings), fields ...*prefs.Field) {
	edited := s.Settings
	change(&edited)
	for _, field := range fields {
		if value := field.Get(&edited); value != field.Get(&s.Settings) {
			s.Choose(field, value)
		}
	}
}
