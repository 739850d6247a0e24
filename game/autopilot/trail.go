package autopilot

// trail is a snake that can try moves and take them back. It keeps only the
// time at which each cell was last entered: the body is the newest of those.
type trail struct {
	entered []int32
	now     int32 // when the head was entered
	head    cell
	length  int32
	tried   []try
}

// try is what it takes to undo a move.
type try struct {
	head    cell
	entered int32
}

func newTrail(g *grid, length int) *trail {
	return &trail{entered: make([]int32, len(g.points)), length: int32(length)}
}

// opens returns the first move from now that may enter a cell: 1 for the tail,
// and less for a vacant cell.
func (t *trail) opens(c cell) int32 { return t.entered[c] + t.length - t.now }

func (t *trail) vacant(c cell) bool { return t.opens(c) < 1 }

func (t *trail) move(to cell) {
	t.now++
	t.head, t.entered[to] = to, t.now
}

func (t *trail) try(to cell) {
	t.tried = append(t.tried, try{t.head, t.entered[to]})
	t.move(to)
}

// rewind takes back all but the first moves tried.
func (t *trail) rewind(keep int) {
	for ; len(t.tried) > keep; t.now-- {
		last := t.tried[len(t.tried)-1]
		t.entered[t.head], t.head = last.entered, last.head
		t.tried = t.tried[:len(t.tried)-1]
	}
}
