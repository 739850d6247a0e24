package store

// Set changes one setting, and leaves the others as any window may have set them. The
// value "" deletes it. All players at this computer share their settings, and each guest has their own.
func (s *Store) Set(setting, value string) {
	c := change{kind: settingChange, replaces: settingPrefix + setting}
	if s.isGuest {
		s.update(c, func(tx transaction) { tx.putText(tx.ownKey(guestSettingPrefix+setting), value) })
	} else {
		s.updateAsHost(c, func(tx transaction) { tx.putText(settingPrefix+setting, value) })
	}
}

// Settings returns the value of every setting that has one.
func (s Snapshot) Settings() map[string]string {
	if s.isGuest {
		return s.tx.ownTexts(guestSettingPrefix)
	}
	return s.tx.texts(settingPrefix)
}
