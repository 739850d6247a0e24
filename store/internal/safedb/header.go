package safedb

import "encoding/json"

const (
	firstVersion = 1
	headerKey    = "head"
)

// header is the record that describes a file. Every later format must keep its
// key, its frame and its version, so that this release knows to leave the file alone.
type header struct {
	Version int `json:"version"`
	// Transaction is bbolt's own count, which detects a damaged page pointer that leads to an older tree.
	Transaction uint64 `json:"transaction"`
	// Sum adds up the checksums of all other records, which detects a lost record.
	Sum uint64 `json:"sum"`
	// BackupSum is the backup's Sum before this commit. It distinguishes a backup that has missed commits from the
	// backup of another file.
	BackupSum uint64 `json:"backup,omitzero"`

	// generation is the [Record.Generation] of the header's own record. No other record has a higher one.
	generation uint64
}

func (h header) stamp() stamp { return stamp{h.generation, h.Sum} }

// parseHeader decodes the header, and refuses a format version above newest.
func parseHeader(r Record, newest int) (header, error) {
	h := header{generation: r.Generation}
	err := json.Unmarshal(r.Value, &h)
	if h.Version > newest {
		return h, ErrNewer
	}
	if err != nil {
		return h, errDamaged
	}
	return h, nil
}
