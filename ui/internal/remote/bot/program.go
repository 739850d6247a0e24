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
	// maxAnswer is how much output is read for one key.
	maxAnswer = 4096
	// exitTime is how long a program gets to end by itself once its input is closed.
	exitTime = time.Second
)

// program is a bot that reads states and writes keys.
type program struct {
	command []string
	snake   int

	input   io.WriteCloser
	output  *bufio.Reader
	exited  chan struct{}
	pending chan question // It is nil unless a state is still to be answered.

	mu     sync.Mutex
	kill   func() // It ends the program and its children.
	closed bool
	errors []byte
}

func lineOf(g *game.Game, snake int) []byte {
	line, _ := json.Marshal(state.Of(g, snake)) // A state has nothing that could fail.
	return append(line, '\n')
}

func (p *program) start() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return os.ErrClosed
	}
	// A pipe of the command's own would be closed at its exit, perhaps with an answer still in it.
	output, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer writer.Close()
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = writer, p, exitTime/10
	p.input, _ = cmd.StdinPipe() // It fails only after Start.
	killAll, err := startInGroup(cmd)
	if err != nil {
		output.Close()
		return fmt.Errorf("it cannot be started: %w", err)
	}
	p.output, p.exited = bufio.NewReaderSize(output, maxAnswer), make(chan struct{})
	go func() {
		_ = cmd.Wait() // Any exit before the game's end is a failure, and none after it.
		killAll()
		close(p.exited)
	}()
	p.kill = func() {
		killAll()
		<-p.exited
		output.Close()
	}
	return nil
}

// Write keeps the end of the program's stderr.
func (p *program) Write(text []byte) (int, error) {
	const kept = 2048
	p.mu.Lock()
	defer p.mu.Unlock()
	p.errors = append(p.errors, text...)
	p.errors = p.errors[max(0, len(p.errors)-kept):]
	return len(text), nil
}

func (p *program) stderr() []string {
	const shown = 10
	p.mu.Lock()
	defer p.mu.Unlock()
	lines := strings.FieldsFunc(string(p.errors), func(r rune) bool { return r == '\n' })
	return lines[max(0, len(lines)-shown):]
}

func (p *program) ask(g *game.Game) func(time.Duration) (answer, error) {
	line := lineOf(g, p.snake)
	return func(timeout time.Duration) (answer, error) {
		if p.output == nil {
			if err := p.start(); err != nil {
				return answer{}, err
			}
			timeout += startTime
		}
		timer := time.NewTimer(timeout)
		defer timer.Stop()
		if p.pending != nil {
			// The program is still busy with an earlier move, and that answer is of no use now.
			if _, err := p.await(timer); err != nil {
				return answer{}, err
			}
		}
		p.send(line)
		return p.await(timer)
	}
}

func (p *program) send(line []byte) {
	answered := make(chan question, 1)
	p.pending = answered
	go func() {
		_, _ = p.input.Write(line) // If the program is gone, its output says so.
		var q question
		q.answer, q.err = p.readKey()
		answered <- q
	}()
}

func (p *program) await(timer *time.Timer) (answer, error) {
	select {
	case q := <-p.pending:
		p.pending = nil
		if errors.Is(q.err, io.EOF) {
			p.close() // Then its stderr is whole.
			q.err = errors.New("it has exited, or closed its output")
		}
		return q.answer, q.err
	case <-timer.C:
		return answer{}, errLate
	}
}

// readKey takes anything but white space that comes with a key for nonsense.
func (p *program) readKey() (answer, error) {
	for range maxAnswer {
		char, _, err := p.output.ReadRune()
		if err != nil {
			return answer{}, err
		}
		key, turn := state.KeyOf(char)
		if key == state.Blank {
			continue
		}
		rest, _ := p.output.Peek(p.output.Buffered())
		if said := strings.TrimSpace(string(char) + string(rest)); key == state.NoKey || said != string(char) {
			return answer{}, fmt.Errorf("it answered %.30q: use one key of %s", said, state.KeyList)
		}
		return answer{key, turn}, nil
	}
	return answer{}, errors.New("it floods its output")
}

// endRound sends the last state as sim does, and lets the program end by itself.
func (p *program) endRound(g *game.Game) func() {
	if g.Status() == game.Playing {
		return func() {}
	}
	line := lineOf(g, p.snake)
	return func() {
		if p.output == nil || p.pending != nil {
			return
		}
		go func() {
			_, _ = p.input.Write(line) // It may have gone already.
			p.input.Close()
		}()
		select {
		case <-p.exited:
		case <-time.After(exitTime):
		}
	}
}

func (p *program) close() {
	p.mu.Lock()
	kill := p.kill
	p.closed = true
	p.mu.Unlock()
	if kill != nil {
		kill()
	}
}
