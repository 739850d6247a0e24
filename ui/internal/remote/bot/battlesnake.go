package bot

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/state"
)

// client keeps a connection for each game of a bench, and follows no server to another address.
var client = &http.Client{
	Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 256},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

var turns = map[string]game.Direction{"up": game.Up, "down": game.Down, "left": game.Left, "right": game.Right}

// battlesnake is a server that speaks version 1 of Battlesnake's API. Each round is one of its games.
type battlesnake struct {
	address *url.URL
	snake   int
	match   *match.Match
	timeout time.Duration
	ctx     context.Context
	stop    context.CancelFunc

	id        string // It is "" between its games.
	firstMove int
}

func (b *battlesnake) ask(g *game.Game) func(time.Duration) (answer, error) {
	starts, greets := b.id == "", g.Moves() == 0
	if starts {
		b.id, b.firstMove = rand.Text(), g.Moves()
	}
	body := b.request(g)
	return func(timeout time.Duration) (answer, error) {
		if greets {
			if err := b.greet(); err != nil {
				return answer{}, err
			}
		}
		if starts {
			// The API ignores what /start answers, and /move tells of a server that is gone.
			_, _ = b.call(http.MethodPost, "start", body, startTime)
		}
		reply, err := b.call(http.MethodPost, "move", body, timeout)
		if err != nil {
			return answer{}, err
		}
		var said struct{ Move string }
		if json.Unmarshal(reply, &said) != nil || turns[strings.ToLower(said.Move)] == game.Straight {
			return answer{}, fmt.Errorf("it answered %.40q, which names no move", reply)
		}
		return answer{state.Move, turns[strings.ToLower(said.Move)]}, nil
	}
}

func (b *battlesnake) greet() error {
	reply, err := b.call(http.MethodGet, "/", nil, startTime)
	if errors.Is(err, errLate) {
		return errors.New("it cannot be reached: no answer")
	} else if err != nil {
		return err
	}
	var about struct{ APIVersion json.Number }
	if json.Unmarshal(reply, &about) != nil || about.APIVersion != "1" {
		return fmt.Errorf("it is no Battlesnake of API version 1: it answered %.40q", reply)
	}
	return nil
}

func (b *battlesnake) endRound(g *game.Game) func() {
	body := b.request(g)
	b.id = ""
	return func() { _, _ = b.call(http.MethodPost, "end", body, b.timeout) } // The API ignores the answer.
}

func (b *battlesnake) call(method, path string, body []byte, timeout time.Duration) ([]byte, error) {
	const maxReply = 1 << 16
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, b.address.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header["Idempotency-Key"] = nil // With it, Go tries again if the server has just closed an idle connection.
	response, err := client.Do(request)
	var reply []byte
	if err == nil {
		defer response.Body.Close()
		reply, err = io.ReadAll(io.LimitReader(response.Body, maxReply))
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errLate
	case err != nil:
		return nil, fmt.Errorf("it cannot be reached: %w", err)
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("it answered %s", response.Status)
	}
	return reply, nil
}

func (b *battlesnake) close() { b.stop() }

func (b *battlesnake) stderr() []string { return nil }
