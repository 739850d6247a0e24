package state

import (
	"encoding/json"
	"strings"
	"testing"

	"snake/game"
)

func TestKeyOf(t *testing.T) {
	type meaning struct {
		key  Key
		turn game.Direction
	}
	for char, want := range map[rune]meaning{
		'w': {Move, game.Up}, 'A': {Move, game.Left}, 's': {Move, game.Down}, 'D': {Move, game.Right}, '.': {Move, game.Straight},
		'+': {key: Faster}, '-': {key: Slower}, 'Q': {key: Quit}, '\r': {key: Blank}, '\ufeff': {key: Blank}, 'x': {key: NoKey},
	} {
		if key, turn := KeyOf(char); (meaning{key, turn}) != want {
			t.Errorf("%q means %v and %v, want %v", char, key, turn, want)
		}
	}
}

func stateOf(t *testing.T, rules game.Rules) string {
	config := game.DefaultConfig()
	config.Rules, config.Size, config.Seed = rules, game.Size{Width: 8, Height: 8}, 1
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	line, err := json.Marshal(Of(g, 0))
	if err != nil {
		t.Fatal(err)
	}
	return string(line)
}

func TestOnlyBattlesnakeRulesAddTheirFields(t *testing.T) {
	if got := stateOf(t, game.SnakeRules); !strings.HasSuffix(got, `"status":"playing"}`) {
		t.Errorf("the classic state is %s", got)
	}
	if got := stateOf(t, game.RoyaleRules); !strings.HasSuffix(got, `"heading":"up","rules":"royale","health":100,"hazards":[]}`) {
		t.Errorf("the state of royale is %s", got)
	}
}
