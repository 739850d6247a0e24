package bot

import "encoding/json"

// These types are the body of a request in version 1 of Battlesnake's API. Fields that this game has no use for are
// sent as zeros, since typed clients insist on them.
type (
	request struct {
		Game  gameInfo  `json:"game"`
		Turn  int       `json:"turn"`
		Board boardInfo `json:"board"`
		You   snakeInfo `json:"you"`
	}
	gameInfo struct {
		ID      string  `json:"id"`
		Ruleset ruleset `json:"ruleset"`
		Map     string  `json:"map"`
		Timeout int64   `json:"timeout"`
		Source  string  `json:"source"`
	}
	ruleset struct {
		Name     string   `json:"name"`
		Version  string   `json:"version"`
		Settings settings `json:"settings"`
	}
	settings struct {
		FoodSpawnChance     int `json:"foodSpawnChance"`
		MinimumFood         int `json:"minimumFood"`
		HazardDamagePerTurn int `json:"hazardDamagePerTurn"`
		Royale              struct {
			ShrinkEveryNTurns int `json:"shrinkEveryNTurns"`
		} `json:"royale"`
		Squad struct {
			AllowBodyCollisions bool `json:"allowBodyCollisions"`
			SharedElimination   bool `json:"sharedElimination"`
			SharedHealth        bool `json:"sharedHealth"`
			SharedLength        bool `json:"sharedLength"`
		} `json:"squad"`
	}
	boardInfo struct {
		Height  int         `json:"height"`
		Width   int         `json:"width"`
		Food    []point     `json:"food"`
		Hazards []point     `json:"hazards"`
		Snakes  []snakeInfo `json:"snakes"`
	}
	snakeInfo struct {
		ID             string         `json:"id"`
		Name           string         `json:"name"`
		Health         int            `json:"health"`
		Body           []point        `json:"body"`
		Latency        string         `json:"latency"`
		Head           point          `json:"head"`
		Length         int            `json:"length"`
		Shout          string         `json:"shout"`
		Squad          string         `json:"squad"`
		Customizations customizations `json:"customizations"`
	}
	customizations struct {
		Color string `json:"color"`
		Head  string `json:"head"`
		Tail  string `json:"tail"`
	}
	point struct {
		X int `json:"x"`
		Y int `json:"y"`
	}
)

// details is the part of a Battlesnake's answer to GET / that is used.
type details struct {
	// APIVersion is "1". Some servers send it as a number.
	APIVersion json.Number
	// Name is not in the API, but many servers send it.
	Name   string
	Author string
}

// moveReply is a Battlesnake's answer to POST /move.
type moveReply struct {
	Move  string
	Shout string
}
