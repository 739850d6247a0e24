package safedb

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// Record is a key with its value. Its stored form, the frame, repeats the key and carries a checksum, so it can be
// recognised and trusted even in a badly damaged file:
//
//	marker (4) checksum (4) generation (8) key length (4) value length (4) key value
//
// Numbers are little-endian. The checksum is the CRC-32 of all that follows it.
type Record struct {
	Key        string
	Value      []byte
	Generation uint64 // Generation is higher for each later write.
}

const (
	marker      = "\xf5SNK"
	frameHeader = 24
)

// frame returns the bytes that are stored for the record.
func (r Record) frame() []byte {
	frame := make([]byte, frameHeader, frameHeader+len(r.Key)+len(r.Value))
	frame = append(append(frame, r.Key...), r.Value...)
	copy(frame, marker)
	binary.LittleEndian.PutUint64(frame[8:], r.Generation)
	binary.LittleEndian.PutUint32(frame[16:], uint32(len(r.Key)))
	binary.LittleEndian.PutUint32(frame[20:], uint32(len(r.Value)))
	binary.LittleEndian.PutUint32(frame[4:], crc32.ChecksumIEEE(frame[8:]))
	return frame
}

// frameLength returns how long a frame with this header claims to be.
func frameLength(header []byte) int64 {
	return frameHeader + int64(binary.LittleEndian.Uint32(header[16:])) + int64(binary.LittleEndian.Uint32(header[20:]))
}

// unframe reads a record, and reports whether it is intact. The record's value shares its
// bytes with the frame. If the caller already knows the key, passing it spares a copy.
func unframe(frame []byte, key string) (Record, bool) {
	if len(frame) < frameHeader || string(frame[:4]) != marker || frameLength(frame) != int64(len(frame)) ||
		binary.LittleEndian.Uint32(frame[4:]) != crc32.ChecksumIEEE(frame[8:]) {
		return Record{}, false
	}
	keyEnd := frameHeader + int(binary.LittleEndian.Uint32(frame[16:]))
	if key != string(frame[frameHeader:keyEnd]) { // The comparison does not allocate, while the assignment does.
		key = string(frame[frameHeader:keyEnd])
	}
	return Record{
		Key:        key,
		Value:      slices.Clip(frame[keyEnd:]),
		Generation: binary.LittleEndian.Uint64(frame[8:]),
	}, true
}

// checksum is the record's share of the sum in the [header].
func (r Record) checksum() uint64 { return uint64(binary.LittleEndian.Uint32(r.frame()[4:])) }

func (r Record) equal(other Record) bool {
	return r.Key == other.Key && r.Generation == other.Generation && bytes.Equal(r.Value, other.Value)
}
