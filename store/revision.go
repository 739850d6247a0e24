package store

import "snake/store/internal/safedb"

// ErrLocked is wrapped by the error of a flush that failed because another program holds the data file's lock.
var ErrLocked = safedb.ErrLocked

// Revision identifies a state of the data. Revisions can be compared with ==.
type Revision = safedb.Revision

// Revision returns a value that differs from an earlier one if this process or another has changed the data since. Any
// change counts, an autosave too. Revision is cheap and waits for no lock, so it can be polled.
func (s *Store) Revision() Revision { return s.db.Revision() }

// CopyTo writes a consistent, checked copy of the data file to path, also while others
// use the file. Only its owner can read the copy. It holds what is saved, and not what is
// still queued. CopyTo replaces an earlier copy, but no file of another kind, and not the
// data file itself. A guest's store makes no copy.
func (s *Store) CopyTo(path string) error {
	if s.isGuest {
		return errNotAllowed
	}
	return s.db.CopyTo(path)
}
