package bot

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"snake/game"
	"snake/game/plaintext"
	"snake/ui/internal/remote/state"
)

const (
	// maxNoteLines is how many lines of standard error are kept for one move. The last ones are kept.
	maxNoteLines = 200
	// maxJournalSize is roughly how many bytes of notes are kept for one bot in one game.
	maxJournalSize = 2 << 20
	// noteOverhead is roughly the size of a note without its lines.
	noteOverhead = 128
	// failureLines is how many lines of standard error are shown with a failure.
	failureLines = 10
)

// Note is what a bot said about one move. Its strings are plain text, which is safe to print.
type Note struct {
	// Move is the "moves" of the state that the bot was sent.
	Move int
	// Lines is what a program printed on its standard error, from when it was sent that state until the next.
	Lines []string
	// Skipped counts earlier lines of this move that were not kept.
	Skipped int

	// Answered says whether the wait for the answer is over. The fields below are set only then.
	Answered bool
	Took     time.Duration
	// Turn is the direction that the bot chose, or Straight.
	Turn  game.Direction
	Shout string
	Late  bool
	// Problem says what was wrong with an answer that was not late.
	Problem string
}

// journal collects a bot's notes. It is safe for concurrent use.
type journal struct {
	// byMove says whether notes are wanted. If they are not, all lines go under move 0, to explain a failure.
	byMove bool

	mu sync.Mutex
	// notes is sorted by move. Control characters are removed from its text only on reading, since most of it is never read.
	notes []Note
	size  int // size is roughly how many bytes the notes use.
}

// addLine adds a line that a program printed while it worked on a move.
func (j *journal) addLine(move int, line string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	note := j.noteFor(move)
	if len(note.Lines) == maxNoteLines {
		j.size -= len(note.Lines[0])
		note.Lines = note.Lines[1:]
		note.Skipped++
	}
	note.Lines = append(note.Lines, line)
	j.size += len(line)
	j.forgetOldest()
}

// addAnswer records the outcome of asking for a move. A speed key is not recorded, since the bot is then asked again.
func (j *journal) addAnswer(move int, a answer) {
	if !j.byMove || a.key == state.Faster || a.key == state.Slower {
		return
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	note := j.noteFor(move)
	note.Answered, note.Took, note.Turn, note.Shout = true, a.took, a.turn, a.shout
	note.Late = errors.Is(a.err, errLate)
	if a.err != nil && !note.Late {
		note.Problem = a.err.Error()
	}
	j.size += len(note.Shout)
	j.forgetOldest()
}

// noteFor returns the note of a move, and adds it if it is new. Lines and answers arrive on different goroutines, so
// a new note is not always the latest.
func (j *journal) noteFor(move int) *Note {
	i, found := j.search(move)
	if !found {
		j.notes = slices.Insert(j.notes, i, Note{Move: move})
		j.size += noteOverhead
	}
	return &j.notes[i]
}

func (j *journal) search(move int) (index int, found bool) {
	return slices.BinarySearchFunc(j.notes, move, func(n Note, move int) int { return cmp.Compare(n.Move, move) })
}

// forgetOldest drops the oldest notes until the journal fits in maxJournalSize. It always keeps the latest.
func (j *journal) forgetOldest() {
	for j.size > maxJournalSize && len(j.notes) > 1 {
		j.size -= noteOverhead + len(j.notes[0].Shout)
		for _, line := range j.notes[0].Lines {
			j.size -= len(line)
		}
		j.notes[0] = Note{} // This lets the garbage collector free its text.
		j.notes = j.notes[1:]
	}
}

// notesUpTo returns cleaned copies of the last count notes up to lastMove.
func (j *journal) notesUpTo(lastMove, count int) []Note {
	j.mu.Lock()
	defer j.mu.Unlock()
	end, _ := j.search(lastMove + 1)
	notes := slices.Clone(j.notes[max(0, end-count):end])
	for i := range notes {
		note := &notes[i]
		note.Lines, note.Shout, note.Problem = cleanLines(note.Lines), plaintext.Clean(note.Shout), plaintext.Clean(note.Problem)
	}
	return notes
}

// lastLines returns the end of a program's standard error.
func (j *journal) lastLines() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	var lines []string
	for _, note := range slices.Backward(j.notes) {
		if len(lines) >= failureLines {
			break
		}
		lines = slices.Concat(note.Lines, lines)
	}
	return cleanLines(lines[max(0, len(lines)-failureLines):])
}

func cleanLines(lines []string) (cleaned []string) {
	for _, line := range lines {
		cleaned = append(cleaned, plaintext.Clean(strings.ReplaceAll(line, "\t", "    ")))
	}
	return cleaned
}
