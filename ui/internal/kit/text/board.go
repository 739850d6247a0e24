package text

import "snake/game"

// Causes tells the player what the snake has crashed into, when a life or the game is lost.
var Causes = map[game.Cause]Message{
	game.CauseEdge:   {"You hit a wall.", "你撞到了墙。"},
	game.CauseWall:   {"You hit a wall.", "你撞到了墙。"},
	game.CauseSelf:   {"You ran into your own body.", "你撞到了自己。"},
	game.CauseRival:  {"You ran into another snake.", "你撞到了别的蛇。"},
	game.CauseHeadOn: {"You met another snake head-on.", "你和别的蛇迎头相撞。"},
	game.CauseLock:   {"You hit a lock. Its key opens it.", "你撞到了锁。要先拿钥匙。"},
	game.CauseCrate:  {"You hit a crate that was stuck.", "你撞到了推不动的箱子。"},
	game.CauseShield: {"You hit a food's shield.", "你撞到了食物的护盾。"},
	game.CauseMine:   {"You ran into a mine.", "你撞到了地雷。"},
	game.CauseBlast:  {"A mine blew up beside you.", "地雷在你身边爆炸了。"},
	game.CauseStone:  {"You hit a stone.", "你撞到了石头。"},
	game.CauseBall:   {"A ball hit you.", "你被球撞到了。"},

	game.CauseStarved: {"You ran out of health.", "你的生命值耗尽了。"},
	game.CauseHazard:  {"A hazard drained your health.", "危险区耗尽了你的生命值。"},
}

// Items explains each thing on the board, in a line of the legend.
var Items = map[game.ItemKind]Message{
	game.ItemKey:    {"Key: opens a lock", "钥匙：开锁"},
	game.ItemLock:   {"Lock: solid", "锁：不能撞"},
	game.ItemCrate:  {"Crate: push it", "箱子：推动它"},
	game.ItemMark:   {"Crate goes here", "把箱子推到这里"},
	game.ItemShield: {"Shield: go around", "护盾：从别处吃"},
	game.ItemPoison: {"Poison: avoid", "毒药：别吃"},
	game.ItemMine:   {"Mine: keep away", "地雷：别靠近"},
	game.ItemStone:  {"Stone: solid", "石头：不能撞"},
	game.ItemBall:   {"Ball: dodge it", "球：躲开"},
}

// The other lines of the legend, which explains the twists in the panel beside the board.
var (
	PortalLine = Message{"Portal: to its twin", "传送门：通向另一个"}
	WallsLine  = Message{"Eating builds walls", "进食会长出墙"}
	FlipLine   = Message{"Eating turns you round", "进食后头尾互换"}
	TrailLine  = Message{"Your tail stays put", "蛇尾留在原地"}
	DriftLine  = Message{"Food drifts here", "食物将漂到这里"}
	MagnetLine = Message{"Near food comes to you", "附近的食物会被吸来"}
	FogLine    = Message{"Fog hides what is far", "迷雾遮住远处"}
	Hazard     = Message{"About to be hit", "即将被击中"}
	Hole       = Message{"Hole: cross here", "孔洞：可以穿过"}
)

// Effects names each power-up, and the poison, in the panel beside the board.
var Effects = map[game.Effect]Message{
	game.EffectSlow:   {"Half pace", "速度减半"},
	game.EffectShrink: {"A third shorter", "缩短三分之一"},
	game.EffectPass:   {"Pass through", "穿过蛇身"},
	game.EffectDouble: {"Double points", "双倍得分"},
	game.EffectPoison: {"Poisoned: no turns", "中毒：不能转向"},
}

// The summary in the game-over dialog.
var (
	NewRecord  = Message{"New record!", "新纪录！"}
	ZenOver    = Message{"The snake rests", "小蛇休息了"}
	PlayedFor  = Message{"Length %d in %s", "长度 %d，用时 %s"}
	PlayedIn   = Message{"Length %d in %d moves", "长度 %d，共 %d 步"}
	OverBest   = Message{"%d more than the old best", "比原纪录高 %d 分"}
	UnderBest  = Message{"%d short of the best", "距最高分还差 %d 分"}
	EqualsBest = Message{"Equal to the best", "追平最高分"}
)

// SetMotion is the Motion row of the Settings screen.
var SetMotion = Topic{Message{"Motion", "移动效果"}, Message{"Smooth glides. Steps is calmer, and suits a slow connection.", "平滑滑行或逐格移动；后者适合慢速连接，画面也更安静。"}}
