package safedb

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
)

// salvage searches a file's bytes for intact records, with no regard for its pages,
// and keeps the newest of each key. It refuses a file whose version is above newest.
func (found *inspection) salvage(file *os.File, newest int) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	stream := bufio.NewReaderSize(io.NewSectionReader(file, 0, info.Size()), 64<<10)
	for at := int64(0); ; {
		ahead, err := stream.Peek(pageSize)
		if len(ahead) < frameHeader {
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		skip := bytes.Index(ahead, []byte(marker))
		switch {
		case skip < 0: // The last bytes may be the start of a marker.
			skip = len(ahead) - len(marker) + 1
		case skip == 0 && frameLength(ahead) > info.Size()-at: // The frame would end past the end of the file.
			skip = len(marker)
		case skip == 0:
			skip, err = found.salvageFrame(io.NewSectionReader(file, at, frameLength(ahead)), newest)
			if err != nil {
				return err
			}
		}
		if _, err := stream.Discard(skip); err != nil {
			return err
		}
		at += int64(skip)
	}
}

// salvageFrame keeps the record in a frame if that is intact, and returns how many bytes the search may skip.
func (found *inspection) salvageFrame(section *io.SectionReader, newest int) (skip int, err error) {
	frame := make([]byte, section.Size())
	if _, err := io.ReadFull(section, frame); err != nil {
		return 0, err
	}
	r, ok := unframe(frame, "")
	if !ok {
		return len(marker), nil
	}
	found.header.generation = max(found.header.generation, r.Generation)
	if r.Key == headerKey {
		if _, err := parseHeader(r, newest); errors.Is(err, ErrNewer) {
			return 0, err
		}
	} else if r.Generation > found.records[r.Key].Generation {
		found.records[r.Key] = r
	}
	return len(frame), nil
}
