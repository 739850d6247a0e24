package bot

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"snake/game"
	"snake/ui/internal/remote/state"
)

const (
	// maxAnswer is how many characters of output are read in search of one key.
	maxAnswer = 4096
	// exitTime is how long a program gets to exit by itself once its input is closed.
	exitTime = time.Second
)

// program is the link to a bot that reads states from its standard input and writes keys to its standard output.
type program struct {
	command []string
	snake   int
	timeout time.Duration
	// startTime is added to the timeout of the first answer.
	startTime time.Duration
	exitTime  time.Duration
	cores     semaphore
	journal   *journal

	// Only the work that ask and endRound return uses these two fields, and one piece of it runs at a time.
	// output is nil until the program has been started.
	output *bufio.Reader
	// owed delivers the answer to the last state that was sent. It is nil once that answer has been taken.
	owed chan answer

	// mu lets close see whether the process has been started.
	mu      sync.Mutex
	process *process
	closed  bool
}

// stateLine returns the line of JSON that is sent to the program that steers a snake.
func stateLine(g *game.Game, snake int) []byte {
	line, _ := json.Marshal(state.Of(g, snake)) // The error is ignored, because a state always encodes.
	return append(line, '\n')
}

func (p *program) ask(g *game.Game) func() answer {
	line, move := stateLine(g, p.snake), g.Moves()
	return func() answer {
		p.cores.acquire()
		defer p.cores.release()
		began := time.Now()
		var a answer
		if p.output == nil {
			a = p.askFirst(line, move)
		} else {
			a = p.askAgain(line, move)
		}
		a.took = time.Since(began)
		if a.err != nil && !errors.Is(a.err, errLate) {
			p.close() // The failure is shown with the end of standard error, which is complete only after this.
		}
		return a
	}
}

// askFirst starts the program, and asks for its first move.
func (p *program) askFirst(line []byte, move int) answer {
	if err := p.start(); errors.Is(err, exec.ErrNotFound) {
		return answer{err: fmt.Errorf("%w: %w. For a file in this folder, write ./FILE or 'python3 FILE'", ErrCannotStart, err)}
	} else if err != nil {
		return answer{err: fmt.Errorf("%w: %w", ErrCannotStart, err)}
	}
	deadline := time.NewTimer(p.timeout + p.startTime)
	defer deadline.Stop()
	p.send(line, move, true)
	a := p.await(deadline)
	if errors.Is(a.err, errLate) {
		a.err = ErrSilent
	}
	return a
}

func (p *program) askAgain(line []byte, move int) answer {
	deadline := time.NewTimer(p.timeout)
	defer deadline.Stop()
	if p.owed != nil {
		// The program was late for an earlier move. Its answer to that one is waited for, and dropped.
		if stale := p.await(deadline); stale.err != nil {
			return stale
		}
	}
	p.send(line, move, false)
	return p.await(deadline)
}

func (p *program) start() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return os.ErrClosed
	}
	p.process, err = startProcess(p.command, p.journal)
	if err == nil {
		p.output = bufio.NewReaderSize(p.process.stdout, maxAnswer)
	}
	return err
}

// send writes a state and reads its answer on a new goroutine, since either may block for as long as the program likes.
func (p *program) send(line []byte, move int, isFirst bool) {
	owed := make(chan answer, 1)
	p.owed = owed
	go func() {
		written := p.write(line, move)
		a := p.readKey()
		if errors.Is(a.err, io.EOF) {
			a.err = errExited
			p.close()
			if isFirst && p.process.unreadInput == int64(written) {
				a.err = fmt.Errorf("%w: it exited before it read a state", ErrCannotStart)
			}
		}
		owed <- a
	}()
}

// write sends a state, and returns how many bytes went out. The error is ignored,
// because a program that is gone also shows as the end of its output.
func (p *program) write(line []byte, move int) int {
	if p.journal.byMove {
		p.process.markMove(move)
	}
	written, _ := p.process.stdin.Write(line)
	return written
}

// await returns the answer that is owed, or errLate at the deadline.
func (p *program) await(deadline *time.Timer) answer {
	select {
	case a := <-p.owed:
		p.owed = nil
		return a
	case <-deadline.C:
		return answer{err: errLate}
	}
}

// readKey reads one key, and skips white space. Any other text that arrives with the key makes the answer an error,
// so that "down" is not taken for four keys.
func (p *program) readKey() answer {
	for range maxAnswer {
		char, _, err := p.output.ReadRune()
		if err != nil {
			return answer{err: err}
		}
		key, turn := state.KeyOf(char)
		if key == state.Blank {
			continue
		}
		rest, _ := p.output.Peek(p.output.Buffered()) // The error is ignored, because peeking at buffered bytes cannot fail.
		said := strings.TrimSpace(string(char) + string(rest))
		if key == state.NoKey || said != string(char) {
			return answer{err: fmt.Errorf("it answered %.30q: use one key of %s, and print anything else on stderr", said, state.KeyList)}
		}
		return answer{key: key, turn: turn}
	}
	return answer{err: errors.New("it floods its output")}
}

// endRound does nothing between rounds. After the game it sends the last state, and lets the program exit by itself.
func (p *program) endRound(g *game.Game) func() {
	if g.Status() == game.Playing {
		return func() {}
	}
	line, move := stateLine(g, p.snake), g.Moves()
	return func() {
		if p.output == nil || p.owed != nil {
			return // The program never started, or is still busy with an earlier move.
		}
		go func() {
			p.write(line, move)
			p.process.stdin.Close()
		}()
		select {
		case <-p.process.exited:
		case <-time.After(p.exitTime):
		}
	}
}

func (p *program) close() {
	p.mu.Lock()
	running := p.process
	p.closed = true
	p.mu.Unlock()
	if running != nil {
		running.kill()
	}
}
