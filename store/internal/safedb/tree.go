package safedb

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
)

const (
	bucketName = "snake"

	// maxDepth is more than a tree of any size needs, so only a cycle reaches it.
	maxDepth = 64
)

var everything = under("")

// errChanged means that a commit happened while the file was being read without its lock.
var errChanged = errors.New("changed while it was read")

// tree reads the records of a file, and checks every page on the way to them.
//
// A tree does not need the file's lock. A bbolt commit writes only to pages that the latest
// transaction does not use, and ends by writing a meta page. So the pages that were read
// belong together as long as the meta pages have not changed, which find makes sure of.
type tree struct {
	file      *os.File
	metaBytes []byte // metaBytes holds both meta pages as they were when the tree was opened.
	meta      meta
	header    header
	root      node
	nodes     map[uint64]node // nodes holds the nodes that were read so far, by page.
	inUse     map[uint64]bool // inUse marks the pages that were read so far.
	unchecked bool            // A page was read since the last checkUnchanged.
}

// openTree reads only the pages that lead to the header. It refuses a format version above newest.
func openTree(file *os.File, newest int) (*tree, error) {
	// Pages 0 and 1 are the meta pages.
	t := &tree{file: file, nodes: map[uint64]node{}, inUse: map[uint64]bool{0: true, 1: true}}
	if err := t.readMeta(); err != nil {
		return nil, err
	}
	if err := t.readRoot(); err != nil {
		return nil, err
	}
	found, err := t.find(only(headerKey))
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, errDamaged
	}
	t.header, err = parseHeader(found[0], newest)
	if err != nil {
		return nil, err
	}
	if t.header.Transaction != t.meta.transaction {
		return nil, errDamaged
	}
	return t, nil
}

// readMeta requires both meta pages. bbolt would fall back on the older one,
// and so drop the last transaction silently.
func (t *tree) readMeta() error {
	pages, err := t.readPages(0, 2)
	if err != nil {
		return err
	}
	t.metaBytes = pages
	for page := range slices.Chunk(pages, pageSize) {
		m, ok := parseMeta(page)
		if !ok {
			return errDamaged
		}
		if m.transaction >= t.meta.transaction {
			t.meta = m
		}
	}
	info, err := t.file.Stat()
	if err == nil && t.meta.pages > uint64(info.Size()/pageSize) {
		return errDamaged
	}
	return err
}

// readRoot finds the top of our bucket, which must be the only one.
func (t *tree) readRoot() error {
	top, err := t.node(t.meta.root, bucketFlag)
	if err != nil {
		return err
	}
	bucket := top.elements[0]
	if len(top.elements) > 1 || bucket.key != bucketName || len(bucket.value) < bucketHeader {
		return errDamaged
	}
	if id := native.Uint64(bucket.value); id != 0 {
		t.root, err = t.node(id, 0)
	} else { // A small bucket is stored inline, and has no page of its own.
		t.root, err = parseNode(bucket.value[bucketHeader:], 0)
	}
	return err
}

// find returns the records of a keyRange in key order.
func (t *tree) find(keys keyRange) ([]Record, error) {
	found, err := t.collect(nil, t.root, keys, everything.to, maxDepth)
	if t.unchecked {
		// After a commit, a page that looks damaged may only have been reused.
		err = cmp.Or(t.checkUnchanged(), err)
	}
	if err != nil {
		return nil, err
	}
	return found, nil
}

// checkUnchanged returns errChanged if the meta pages differ from those that were read when the tree was opened.
func (t *tree) checkUnchanged() error {
	var buffer [metaSize]byte
	for _, at := range []int{0, pageSize} {
		if _, err := t.file.ReadAt(buffer[:], int64(at)); err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if !bytes.Equal(buffer[:], t.metaBytes[at:at+metaSize]) {
			return errChanged
		}
	}
	t.unchecked = false
	return nil
}

func (t *tree) id() sourceID { return sourceID{t.header.stamp(), fromFileAlone} }

// collect appends the records of a range that are in a node's subtree. All keys of the node must be below limit, and
// the tree may go depth levels deeper at most.
func (t *tree) collect(found []Record, n node, keys keyRange, limit string, depth int) ([]Record, error) {
	last := len(n.elements) - 1
	if depth == 0 || n.elements[last].key >= limit {
		return nil, errDamaged
	}
	if n.leaf {
		return collectLeaf(found, n, keys)
	}
	for i, e := range n.elements {
		childLimit := limit
		if i < last {
			childLimit = n.elements[i+1].key
		}
		// bbolt puts a key below all others into the first child, so that child is checked for it.
		if childLimit <= keys.from || i > 0 && keys.to <= e.key {
			continue
		}
		child, err := t.node(e.child, 0)
		if err != nil {
			return nil, err
		}
		if child.elements[0].key != e.key {
			return nil, errDamaged
		}
		found, err = t.collect(found, child, keys, childLimit, depth-1)
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func collectLeaf(found []Record, leaf node, keys keyRange) ([]Record, error) {
	for _, e := range leaf.elements {
		if !keys.contains(e.key) {
			continue
		}
		r, ok := unframe(e.value, e.key)
		if !ok || r.Key != e.key {
			return nil, errDamaged
		}
		if len(found) == cap(found) {
			found = slices.Grow(found, len(found)) // Append alone would copy a long scan four times over.
		}
		found = append(found, r)
	}
	return found, nil
}

// all reads every record but the header, and makes sure that none is missing.
func (t *tree) all() (recordSet, error) {
	records, err := t.find(everything)
	if err != nil {
		return nil, err
	}
	set := recordSet{}
	for _, r := range records {
		if r.Key != headerKey {
			set[r.Key] = r
		}
	}
	if set.sum() != t.header.Sum {
		return nil, errDamaged
	}
	return set, t.checkFreelist()
}

// checkFreelist makes sure that bbolt would overwrite no page read so far.
func (t *tree) checkFreelist() error {
	page, err := t.page(t.meta.freelist)
	if err != nil {
		return err
	}
	free, err := parseFreelist(page)
	if slices.ContainsFunc(free, func(id uint64) bool { return id >= t.meta.pages || t.inUse[id] }) {
		return errDamaged
	}
	return err
}

// node returns the node in a page. The elements of a leaf must have the given flags.
func (t *tree) node(id uint64, flags uint32) (node, error) {
	if n, ok := t.nodes[id]; ok {
		return n, nil
	}
	page, err := t.page(id)
	if err != nil {
		return node{}, err
	}
	n, err := parseNode(page, flags)
	if err == nil {
		t.nodes[id] = n
	}
	return n, err
}

// page returns a page together with those that it overflows into. It marks them as in use, and reports damage if one of
// them was marked already.
func (t *tree) page(id uint64) ([]byte, error) {
	if id >= t.meta.pages {
		return nil, errDamaged
	}
	page, err := t.readPages(id, 1)
	if err != nil {
		return nil, err
	}
	count := 1 + uint64(native.Uint32(page[12:])) // This field of the page header counts the overflow pages.
	if native.Uint64(page) != id || id+count > t.meta.pages {
		return nil, errDamaged
	}
	for i := range count {
		if t.inUse[id+i] {
			return nil, errDamaged
		}
		t.inUse[id+i] = true
	}
	if count > 1 {
		return t.readPages(id, count)
	}
	return page, nil
}

func (t *tree) readPages(id, count uint64) ([]byte, error) {
	t.unchecked = true
	pages := make([]byte, count*pageSize)
	_, err := t.file.ReadAt(pages, int64(id)*pageSize)
	if errors.Is(err, io.EOF) {
		err = errDamaged
	}
	return pages, err
}
