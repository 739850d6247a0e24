package bot

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// drainTime limits the wait for the end of standard error after a program has exited. Another process may still hold the pipe open.
const drainTime = 200 * time.Millisecond

// moveMark starts the lines that markMove writes. No program prints it by chance.
var moveMark = rand.Text()

// process is a running program with its three pipes.
//
// The pipes are not those of exec.Cmd, which closes them when the program exits, perhaps with an answer still unread.
type process struct {
	stdin  *os.File
	stdout *os.File
	// stderr is the end that the program writes to. markMove writes to it too.
	stderr *os.File

	// killAll ends the program and every process that it started.
	killAll func()
	// exited is closed when they have all ended, and the journal has all of their standard error.
	exited chan struct{}
	// unreadInput is how many bytes of its input the program never read. It is set before exited is closed.
	unreadInput int64
}

// startProcess starts a command, and copies its standard error into a journal.
func startProcess(command []string, notes *journal) (*process, error) {
	stdinReader, stdinWriter, stdinErr := os.Pipe()
	stdoutReader, stdoutWriter, stdoutErr := os.Pipe()
	stderrReader, stderrWriter, stderrErr := os.Pipe()
	defer stdoutWriter.Close()

	p := &process{stdin: stdinWriter, stdout: stdoutReader, stderr: stderrWriter, exited: make(chan struct{})}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdinReader, stdoutWriter, stderrWriter
	err := cmp.Or(stdinErr, stdoutErr, stderrErr, cmd.Err)
	if err == nil {
		p.killAll, err = startContained(cmd)
	}
	if err != nil {
		for _, file := range []*os.File{stdinReader, stdinWriter, stdoutReader, stderrReader, stderrWriter} {
			file.Close()
		}
		return nil, err
	}

	stderrCopied := make(chan struct{})
	go func() {
		defer close(stderrCopied)
		copyLines(notes, stderrReader)
	}()
	go func() {
		defer close(p.exited)
		// The error is ignored, because the status does not matter: any exit during a game is a failure, and none after it is.
		_ = cmd.Wait()
		p.killAll()

		stdinWriter.Close()
		p.unreadInput, _ = io.Copy(io.Discard, stdinReader) // The error is ignored, because the count only refines a message.
		stdinReader.Close()

		stderrWriter.Close()
		select {
		case <-stderrCopied:
		case <-time.After(drainTime):
		}
		stderrReader.Close()
	}()
	return p, nil
}

// kill ends the program and its children, and waits until they are gone.
func (p *process) kill() {
	p.killAll()
	<-p.exited
	p.stdout.Close()
}

// markMove says that what the program prints from now on belongs to a move.
//
// Answers and standard error arrive through different pipes, in no fixed order. So the mark goes through the pipe of
// standard error itself, where it lands exactly between the lines of two moves.
func (p *process) markMove(move int) {
	fmt.Fprintf(p.stderr, "\n%s%d\n", moveMark, move)
}

// copyLines adds each line that is not empty to a journal, under the move of the mark before it.
func copyLines(notes *journal, stderr io.Reader) {
	lines, move := bufio.NewReader(stderr), 0
	for {
		line, _, err := lines.ReadLine() // A line that is longer than the buffer arrives in pieces.
		if err != nil {
			return
		}
		if number, isMark := strings.CutPrefix(string(line), moveMark); isMark {
			move, _ = strconv.Atoi(number) // The error is ignored, because markMove wrote the number.
		} else if len(line) > 0 {
			notes.addLine(move, string(line))
		}
	}
}
