package text

import "snake/game"

// Topic is a name, and a line that explains it.
type Topic struct{ Name, About Message }

// Modes describes each mode.
var Modes = map[game.Mode]Topic{
	game.Classic:  {Message{"Classic", "经典"}, Message{"Eat, grow, and keep clear of the walls and yourself.", "吃食物变长，别撞到墙和自己。"}},
	game.Step:     {Message{"Step", "单步"}, Message{"No clock: each key is one move.", "没有时间压力：按一次键走一步。"}},
	game.Arcade:   {Message{"Arcade", "街机"}, Message{"Faster every 5 foods, with bonuses that run out.", "每吃 5 个食物加速一次，还有限时奖励。"}},
	game.Campaign: {Message{"Campaign", "闯关"}, Message{"Level after level, each with a food goal, on 3 lives.", "逐关完成食物目标，共有 3 条命。"}},
	game.Portal:   {Message{"Portal", "传送门"}, Message{"Food comes in pairs: go in at one, and come out at its twin.", "食物成对出现：从一个进入，从另一个出来。"}},
	game.Walls:    {Message{"Walls", "筑墙"}, Message{"Every second food leaves a wall somewhere.", "每吃两个食物就多出一块墙。"}},
	game.Timed:    {Message{"Timed", "限时"}, Message{"Score as much as you can in 2 minutes.", "在 2 分钟内尽量多得分。"}},
	game.Zen:      {Message{"Zen", "禅"}, Message{"No death: a blocked snake waits, and a trapped one shrinks.", "不会死亡：被挡住就等待，被困住就变短。"}},
	game.Daily:    {Message{"Daily", "每日挑战"}, Message{"One game a day, the same for everyone.", "每天一局，所有人都一样。"}},
	game.Versus:   {Message{"Versus", "对战"}, Message{"Up to six snakes, friends or the computer. The last one alive takes the round.", "最多六条蛇，朋友或电脑均可。活到最后者赢下回合。"}},
}

// Actions names what each play key does, in the order of keymap.Action.
var Actions = []Message{
	{"Up", "向上"}, {"Down", "向下"}, {"Left", "向左"}, {"Right", "向右"},
	{"Faster", "加速"}, {"Slower", "减速"}, {"Pause", "暂停"},
	{"Turn left", "左转"}, {"Turn right", "右转"},
}

// Endings tells the player why a game has ended without a crash.
var Endings = map[game.Status]Message{
	game.Won:     {"The snake fills the board.", "蛇填满了整个棋盘。"},
	game.Quit:    {"You ended the game.", "你结束了本局。"},
	game.TimeUp:  {"Time is up.", "时间到。"},
	game.Starved: {"You ran out of health.", "你的生命值耗尽了。"},
}

// Outcomes labels how anybody's game has ended.
var Outcomes = map[game.Status]Message{
	game.Playing: {"Unfinished", "未完成"},
	game.HitWall: {"Hit a wall", "撞墙"},
	game.HitSelf: {"Hit itself", "撞到自己"},
	game.Starved: {"Starved", "饿死"},
	game.Won:     {"Won", "获胜"},
	game.Quit:    {"Quit", "主动结束"},
	game.TimeUp:  {"Out of time", "时间到"},
}

// Choices holds each value of a setting under its spelling on the command line.
var Choices = withEnglishKeys(
	Message{"off", "关"}, Message{"on", "开"},
	Message{"small", "小"}, Message{"medium", "中"}, Message{"tall", "高"}, Message{"large", "大"}, Message{"wide", "宽"}, Message{"fit", "适应窗口"},
	Message{"solid", "实心"}, Message{"wrap", "穿越"}, Message{"center", "中央"}, Message{"random", "随机"},
	Message{"default", "默认"}, Message{"sunny", "阳光"}, Message{"lcd", "掌机液晶"}, Message{"neon", "霓虹"},
	Message{"colorblind", "色盲友好"}, Message{"contrast", "高对比度"}, Message{"mono", "单色"}, Message{"paper", "纸张"}, Message{"terminal", "跟随终端"},
	Message{"smooth", "平滑"}, Message{"steps", "逐格"},
	Message{"blocks", "方块"}, Message{"symbols", "符号"}, Message{"lines", "线条"}, Message{"ascii", "ASCII"}, Message{"emoji", "表情"}, Message{"flat", "平涂"},
)

// LanguageName is each language's name for itself.
var LanguageName = Message{"English", "简体中文"}

// LevelNames holds each campaign level under the name in its file.
var LevelNames = withEnglishKeys(
	Message{"First Steps", "初出茅庐"}, Message{"Open Gates", "四门大开"}, Message{"Hedgerows", "树篱"},
	Message{"Picture Frame", "画框"}, Message{"Colonnade", "柱廊"}, Message{"Twin Halls", "双子厅"},
	Message{"Town Square", "广场"}, Message{"Windmill", "风车"}, Message{"Courtyard", "庭院"},
	Message{"Gemstone", "宝石"}, Message{"Switchback", "盘山路"}, Message{"Far Side", "彼岸"},
	Message{"Orchard", "果园"}, Message{"Four Chambers", "四间密室"}, Message{"Stairways", "阶梯"},
	Message{"Snail Shell", "蜗牛壳"}, Message{"Shark Teeth", "鲨鱼齿"}, Message{"Basket Weave", "编篮"},
	Message{"Strongbox", "保险箱"}, Message{"Bullseye", "靶心"}, Message{"Nine Cellars", "九宫地窖"},
	Message{"Whirlpool", "漩涡"}, Message{"Rush Hour", "高峰时段"}, Message{"Serpent's Lair", "蛇穴"},
)

// withEnglishKeys returns the messages in a map, under their English text.
func withEnglishKeys(messages ...Message) map[string]Message {
	keyed := make(map[string]Message, len(messages))
	for _, m := range messages {
		keyed[m[English]] = m
	}
	return keyed
}
