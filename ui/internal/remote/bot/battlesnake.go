package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/state"
)

// maxShout is the API's limit, in characters, on a shout: a text that a Battlesnake may send along with its move.
const maxShout = 256

var directions = map[string]game.Direction{"up": game.Up, "down": game.Down, "left": game.Left, "right": game.Right}

// battlesnake is the [link] to a bot that is an HTTP server, and speaks version 1 of Battlesnake's API.
type battlesnake struct {
	endpoint endpoint
	match    *match.Match
	snake    int // snake is the index of the snake that the bot steers.
	// ctx is cancelled to cut short every request.
	ctx    context.Context
	cancel context.CancelFunc
	// round is nil between rounds.
	round *round
}

func newBattlesnake(e endpoint, m *match.Match, snake int) *battlesnake {
	ctx, cancel := context.WithCancel(context.Background())
	return &battlesnake{endpoint: e, match: m, snake: snake, ctx: ctx, cancel: cancel}
}

func (b *battlesnake) ask(g *game.Game) func() answer {
	startsGame, startsRound := g.Moves() == 0, b.round == nil
	if startsRound {
		b.round = newRound(g, b.match.Recording.SeatNames(), b.endpoint.timeout)
	}
	body, rules := b.request(g), g.Rules()
	return func() answer {
		if startsGame {
			if _, err := b.endpoint.greet(b.ctx); err != nil {
				return answer{err: err}
			}
		}
		if startsRound {
			b.endpoint.start(b.ctx, body)
		}
		reply, took, err := b.endpoint.move(b.ctx, body)
		a := answer{err: err}
		if err == nil {
			a = parseMove(reply, rules)
		}
		a.took, a.forgiven = took, rules.IsBattlesnake()
		return a
	}
}

// request returns the body for the coming move, with the latencies and shouts of the last one.
func (b *battlesnake) request(g *game.Game) []byte {
	if g.Moves() > b.round.firstMove {
		for _, seat := range SeatsOf(b.match) {
			b.round.latencies[seat.snake], b.round.shouts[seat.snake] = seat.timing.Last, seat.shout
		}
	}
	return b.round.request(g, b.snake)
}

// parseMove reads the answer to /move. Under Battlesnake's rules a move must be in lower case, as in the official engine.
func parseMove(body []byte, rules game.Rules) answer {
	var reply moveReply
	err := json.Unmarshal(body, &reply)
	if !rules.IsBattlesnake() {
		reply.Move = strings.ToLower(reply.Move)
	}
	turn, isMove := directions[reply.Move]
	if err != nil || !isMove {
		return answer{err: fmt.Errorf("it answered %.40q, which names no move: use up, down, left or right", body)}
	}
	shout := []rune(reply.Shout)
	return answer{key: state.Move, turn: turn, shout: string(shout[:min(len(shout), maxShout)])}
}

func (b *battlesnake) endRound(g *game.Game) func() {
	body := b.request(g)
	b.round = nil
	return func() { b.endpoint.end(b.ctx, body) }
}

func (b *battlesnake) close() { b.cancel() }
