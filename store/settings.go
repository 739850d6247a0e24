package store

import "strings"

// Set changes one setting, and leaves the others as any copy may have set them.
// The value "" deletes it.
func (s *Store) Set(setting, value string) {
	key := settingPrefix + setting
	s.updateShared(key, func(tx transaction) { tx.Put(key, []byte(value)) })
}

// Settings returns the value of every setting that has one.
func (s *Store) Settings() (map[string]string, error) {
	return query(s, func(s Snapshot) map[string]string {
		settings := map[string]string{}
		for _, r := range s.tx.Scan(settingPrefix) {
			if len(r.Value) > 0 {
				settings[strings.TrimPrefix(r.Key, settingPrefix)] = string(r.Value)
			}
		}
		return settings
	})
}
