package store

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// record is a key with its value. Its frame repeats the key and carries a
// checksum, so it can be recognised and trusted even in the ruins of a file:
//
//	marker (4) checksum (4) generation (8) key length (4) value length (4) key value
//
// Numbers are little-endian. The checksum is the CRC-32 of all that follows it.
type record struct {
	key        string
	value      []byte
	generation uint64 // of the transaction that wrote it
}

const (
	marker      = "\xf5SNK"
	frameHeader = 24
)

func (r record) frame() []byte {
	frame := make([]byte, frameHeader, frameHeader+len(r.key)+len(r.value))
	frame = append(append(frame, r.key...), r.value...)
	copy(frame, marker)
	binary.LittleEndian.PutUint64(frame[8:], r.generation)
	binary.LittleEndian.PutUint32(frame[16:], uint32(len(r.key)))
	binary.LittleEndian.PutUint32(frame[20:], uint32(len(r.value)))
	binary.LittleEndian.PutUint32(frame[4:], crc32.ChecksumIEEE(frame[8:]))
	return frame
}

// frameLength returns how long a frame with this header claims to be.
func frameLength(header []byte) int64 {
	return frameHeader + int64(binary.LittleEndian.Uint32(header[16:])) + int64(binary.LittleEndian.Uint32(header[20:]))
}

// unframe reads a record, and reports whether it is intact.
func unframe(frame []byte) (record, bool) {
	if len(frame) < frameHeader || string(frame[:4]) != marker || frameLength(frame) != int64(len(frame)) ||
		binary.LittleEndian.Uint32(frame[4:]) != crc32.ChecksumIEEE(frame[8:]) {
		return record{}, false
	}
	keyEnd := frameHeader + int(binary.LittleEndian.Uint32(frame[16:]))
	return record{
		key:        string(frame[frameHeader:keyEnd]),
		value:      bytes.Clone(frame[keyEnd:]),
		generation: binary.LittleEndian.Uint64(frame[8:]),
	}, true
}

// digest is the record's share of the sum in the [head].
func (r record) digest() uint64 { return uint64(binary.LittleEndian.Uint32(r.frame()[4:])) }

func (r record) equal(other record) bool {
	return r.key == other.key && r.generation == other.generation && bytes.Equal(r.value, other.value)
}

// span is the keys from one up to, but without, another.
type span struct{ from, to string }

func only(key string) span     { return span{key, key + "\x00"} }
func under(prefix string) span { return span{prefix, prefix + "\xff"} }

func (s span) holds(key string) bool { return s.from <= key && key < s.to }

// source is somewhere to read records from.
type source interface {
	find(span) ([]record, error)
}

// recordSet is a source in memory, by key.
type recordSet map[string]record

func (set recordSet) find(keys span) ([]record, error) { return set.within(keys), nil }

func (set recordSet) within(keys span) (found []record) {
	if keys == only(keys.from) {
		if r, ok := set[keys.from]; ok {
			found = append(found, r)
		}
		return found
	}
	for key, r := range set {
		if keys.holds(key) {
			found = append(found, r)
		}
	}
	return found
}

// sum is what the [head] of a file with just these records says.
func (set recordSet) sum() (sum uint64) {
	for _, r := range set {
		sum += r.digest()
	}
	return sum
}
