package autopilot

// trialSnake is a snake that can try moves and take them back. It keeps only the
// time at which each cell was last entered: the newest cells are the body.
type trialSnake struct {
	entered []int32 // entered holds the time at which the head last entered each cell.
	now     int32   // now is the time at which the head's cell was entered.
	head    cell
	length  int32
	tried   []undo // tried holds the moves that rewind can take back.
}

// undo holds what is needed to take a move back.
type undo struct {
	head    cell
	entered int32
}

func newTrialSnake(g *grid, length int) *trialSnake {
	return &trialSnake{entered: make([]int32, len(g.points)), length: int32(length)}
}

// opensAt returns the first move from now that may enter a cell: 1 for the tail,
// and less for a vacant cell.
func (t *trialSnake) opensAt(c cell) int32 { return t.entered[c] + t.length - t.now }

func (t *trialSnake) vacant(c cell) bool { return t.opensAt(c) < 1 }

// move makes a move for good.
func (t *trialSnake) move(to cell) {
	t.now++
	t.head, t.entered[to] = to, t.now
}

// try makes a move that rewind can take back.
func (t *trialSnake) try(to cell) {
	t.tried = append(t.tried, undo{t.head, t.entered[to]})
	t.move(to)
}

// rewind takes back the moves tried, except for the first keep.
func (t *trialSnake) rewind(keep int) {
	for ; len(t.tried) > keep; t.now-- {
		last := t.tried[len(t.tried)-1]
		t.entered[t.head], t.head = last.entered, last.head
		t.tried = t.tried[:len(t.tried)-1]
	}
}
