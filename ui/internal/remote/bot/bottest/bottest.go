// Package bottest has stand-in bots for tests: a program that misbehaves on request, and a Battlesnake server.
package bottest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// Main runs a package's tests with the command "standin" on their PATH.
func Main(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0") // Under the race detector, each stand-in would linger for a second.
	testscript.Main(m, map[string]func(){"standin": Program})
}

// Program is the main function of the command "standin". Its first argument says how it behaves:
//
//	says KEY...      answers with each key in turn, and then keeps to the last
//	circles          goes round in a small square
//	prints TEXT      goes straight on, and prints the move's number and TEXT on stderr before each answer, and "goodbye" last
//	echoes           prints its first state on stderr, and exits
//	crashes SEED     goes straight on, but exits at move 2 of the game with that seed
//	floods TEXT      writes TEXT without end
//	waits FILE       goes straight on, but for move 1 waits until FILE exists, and then goes up
//	stalls           answers once, and never again
//	forks FILE KEY   starts a child in a session of its own, writes both ids to FILE, answers KEY, and hangs
//	hangs            never answers
//	leaves           exits without reading anything
func Program() {
	kind, args := os.Args[1], os.Args[2:]
	if kind == "leaves" {
		fmt.Fprintln(os.Stderr, "no such file")
		os.Exit(2)
	}
	states := bufio.NewScanner(os.Stdin)
	for answers := 0; states.Scan(); answers++ {
		switch kind {
		case "says":
			fmt.Println(args[min(answers, len(args)-1)])
		case "circles":
			fmt.Printf("%c", "sawd"[answers/2%4]) // Two moves each down, left, up and right.
		case "prints":
			fmt.Fprint(os.Stderr, "move ", answers, "\n", args[0])
			fmt.Println(".")
		case "echoes":
			fmt.Fprintln(os.Stderr, states.Text())
			os.Exit(3)
		case "crashes":
			if strings.Contains(states.Text(), `"seed":`+args[0]+`,"moves":2,`) {
				fmt.Fprintln(os.Stderr, "no safe move")
				os.Exit(1)
			}
			fmt.Println(".")
		case "floods":
			for {
				fmt.Print(args[0])
			}
		case "waits":
			fmt.Println(keyAfterWaiting(answers, args[0]))
		case "stalls":
			fmt.Println(".")
			hang()
		case "forks":
			fork(args[0])
			fmt.Println(args[1])
			hang()
		default:
			hang()
		}
	}
	if kind == "prints" {
		fmt.Fprintln(os.Stderr, "\ngoodbye")
	}
}

func hang() { time.Sleep(time.Hour) }

func keyAfterWaiting(answers int, file string) string {
	if answers != 1 {
		return "."
	}
	for _, err := os.Stat(file); err != nil; _, err = os.Stat(file) {
		time.Sleep(time.Millisecond)
	}
	return "w"
}

func fork(file string) {
	child := exec.Command("standin", "hangs")
	child.Stdin = strings.NewReader("\n")
	detach(child)
	if child.Start() == nil {
		// The error is ignored, because the test fails when it finds no file.
		_ = os.WriteFile(file, fmt.Appendln(nil, os.Getpid(), child.Process.Pid), 0o600)
	}
}

// Details is what a stand-in Battlesnake answers to GET /.
const Details = `{"apiversion":"1","author":"sam"}`

// Battlesnake starts a server that passes /start, /move and /end to handle, and returns its URL.
func Battlesnake(t testing.TB, handle http.HandlerFunc) string {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", Answering(Details))
	mux.Handle("POST /", handle)
	return Serve(t, mux)
}

// Serve starts a server on loopback until the end of the test, and returns its URL.
func Serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// Answering returns a handler that always gives the same reply.
func Answering(reply string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, reply) }
}

// Request is a Battlesnake's view of a request. It is written apart from the types that encode one, so that a test
// also checks the JSON names.
type Request struct {
	Path string `json:"-"`
	Body []byte `json:"-"`
	Game struct {
		ID, Map string
		Ruleset struct {
			Name     string
			Settings struct{ FoodSpawnChance, HazardDamagePerTurn int }
		}
	}
	Turn  int
	Board struct {
		Food, Hazards []Point
		Snakes        []Snake
	}
	You Snake
}

// Snake is a snake in a Request.
type Snake struct {
	ID, Name, Shout, Latency string
	Health, Length           int
	Head                     Point
	Body                     []Point
}

// Point is a cell in a Request.
type Point struct{ X, Y int }

// ReadRequest decodes a request. Errors are ignored, because missing fields stay zero, and the test checks those.
func ReadRequest(r *http.Request) Request {
	request := Request{Path: r.URL.Path}
	request.Body, _ = io.ReadAll(r.Body)
	_ = json.Unmarshal(request.Body, &request)
	return request
}
