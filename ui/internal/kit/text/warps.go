package text

import "snake/game"

// Warps explains each kind of warp in the legend.
var Warps = map[game.WarpKind]Message{
	game.TwoWayWarp: {"Warp: to its twin", "传送点：两头互通"},
	game.OneWayWarp: {"Warp: one way", "传送点：单向"},
	game.RandomWarp: {"Warp: to anywhere", "传送点：随机"},
}

// WarpExit explains the exit of a one-way warp.
var WarpExit = Message{"Its exit", "它的出口"}
