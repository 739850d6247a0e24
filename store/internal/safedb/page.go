package safedb

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
)

// bbolt trusts its pages: one flipped byte can make it allocate gigabytes, or
// recurse until the process dies where no recover can help. So pages are read
// and checked here, and bbolt gets to write only to those that have passed.
// The layout is that of bbolt's file format 2, which is frozen.
const (
	pageSize    = 4096 // Files are made with this size on every machine.
	pageHeader  = 16   // id (8) kind (2) count (2) overflow (4)
	elementSize = 16
	metaSize    = 80 // A meta page uses only this many bytes.

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	boltMagic    = 0xED0CDAED
	bucketFlag   = 0x01
	bucketHeader = 16 // root page (8) sequence (8)
)

var errDamaged = errors.New("damaged")

// native is the byte order of bbolt's pages.
var native = binary.NativeEndian

// meta is one of the first two pages of a file. Commits write them alternately.
type meta struct {
	root        uint64 // root is the page that lists the buckets.
	freelist    uint64 // freelist is the page that lists the free pages.
	pages       uint64 // pages is the number of pages that the file uses.
	transaction uint64 // Of the two meta pages, the one with the higher transaction counts.
}

func hasBoltMagic(page []byte) bool { return native.Uint32(page[pageHeader:]) == boltMagic }

// parseMeta decodes a meta page, and reports whether its checksum holds.
func parseMeta(page []byte) (m meta, ok bool) {
	// magic (4) version (4) page size (4) flags (4) root (8) sequence (8) freelist (8) pages (8) transaction (8) checksum (8)
	fields := page[pageHeader:]
	sum := fnv.New64a()
	sum.Write(fields[:56])
	m = meta{
		root: native.Uint64(fields[16:]), freelist: native.Uint64(fields[32:]),
		pages: native.Uint64(fields[40:]), transaction: native.Uint64(fields[48:]),
	}
	return m, hasBoltMagic(page) && native.Uint32(fields[8:]) == pageSize && native.Uint64(fields[56:]) == sum.Sum64()
}

// element is an entry of a node. In a leaf it is a key with its value. In a branch it is a key with the child page
// whose first key that is.
type element struct {
	key   string
	value []byte
	child uint64
}

// node is a branch or a leaf of the tree, with at least one element.
type node struct {
	leaf     bool
	elements []element
}

// parseNode accepts only what bbolt would have written: ascending keys, packed
// without a gap, in no more pages than they need. A leaf's elements must have the given flags.
func parseNode(page []byte, flags uint32) (node, error) {
	if len(page) < pageHeader {
		return node{}, errDamaged
	}
	kind, count := native.Uint16(page[8:]), int64(native.Uint16(page[10:]))
	end := pageHeader + count*elementSize
	if kind != leafPage && kind != branchPage || count == 0 || end > int64(len(page)) {
		return node{}, errDamaged
	}
	n := node{leaf: kind == leafPage, elements: make([]element, count)}
	for i := range count {
		// In a leaf:   flags (4) key offset (4) key size (4) value size (4)
		// In a branch: key offset (4) key size (4) child page (8)
		at := pageHeader + i*elementSize
		fields, e := page[at:], &n.elements[i]
		var valueSize int64
		if n.leaf {
			if native.Uint32(fields) != flags {
				return node{}, errDamaged
			}
			fields, valueSize = fields[4:], int64(native.Uint32(fields[12:]))
		} else {
			e.child = native.Uint64(fields[8:])
		}
		start := at + int64(native.Uint32(fields))
		keyEnd := start + int64(native.Uint32(fields[4:]))
		if start != end || keyEnd+valueSize > int64(len(page)) {
			return node{}, errDamaged
		}
		end = keyEnd + valueSize
		e.key, e.value = string(page[start:keyEnd]), page[keyEnd:end]
		if i > 0 && e.key <= n.elements[i-1].key {
			return node{}, errDamaged
		}
	}
	if int64(len(page))-end >= pageSize { // The node has a whole page more than it needs.
		return node{}, errDamaged
	}
	return n, nil
}

// parseFreelist returns the ids of the pages that bbolt may write to, which ascend.
func parseFreelist(page []byte) ([]uint64, error) {
	count, list := uint64(native.Uint16(page[10:])), page[pageHeader:]
	if count == 0xFFFF { // The count is too large for the header, and is the list's first entry instead.
		count, list = native.Uint64(list), list[8:]
	}
	if native.Uint16(page[8:]) != freelistPage || count > uint64(len(list)/8) {
		return nil, errDamaged
	}
	ids := make([]uint64, count)
	for i := range ids {
		ids[i] = native.Uint64(list[8*i:])
		if i > 0 && ids[i] <= ids[i-1] {
			return nil, errDamaged
		}
	}
	return ids, nil
}
