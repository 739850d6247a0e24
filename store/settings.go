package store

import "strings"

// Set changes one setting, and leaves the others as any copy may have set them.
// The value "" deletes it.
func (s *Store) Set(setting, value string) {
	key := settingPrefix + setting
	s.enqueue(key, func(v *view) { v.put(key, []byte(value)) })
}

// Settings returns the value of every setting that has one.
func (s *Store) Settings() (map[string]string, error) {
	return query(s, func(s Snapshot) map[string]string {
		settings := map[string]string{}
		for _, r := range s.view.find(under(settingPrefix)) {
			if len(r.value) > 0 {
				settings[strings.TrimPrefix(r.key, settingPrefix)] = string(r.value)
			}
		}
		return settings
	})
}
