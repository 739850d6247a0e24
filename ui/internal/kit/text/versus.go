package text

import "snake/game"

// Drivers describes who can steer a snake, in the order of match.Drivers.
var Drivers = []Topic{
	{Message{"human", "真人"}, Message{"A person at this keyboard.", "由真人用这个键盘操作。"}},
	{Message{"easy", "简单"}, Message{"The computer goes for the food, and hardly looks ahead.", "电脑只顾着吃，几乎不看前路。"}},
	{Message{"normal", "普通"}, Message{"The computer avoids obvious traps.", "电脑会避开明显的陷阱。"}},
	{Message{"hard", "困难"}, Message{"The computer claims space, and cuts others off.", "电脑会抢占空间，还会围堵对手。"}},
	{Name: Message{"bot", "机器人"}},
	{Name: Message{"online", "联机"}}, // A person at another computer. To a guest, the host is one too.
}

// The rows that set up a match on the New game screen, and the page of one seat, which is one snake's place in the
// match.
var (
	SnakesRow   = Topic{Message{"Snakes", "蛇的数量"}, Message{"From 2 to 6 snakes, of which up to 4 are steered by people.", "2 到 6 条蛇，最多 4 条由真人操作。"}}
	RoundsRow   = Topic{Message{"Rounds to win", "获胜回合数"}, Message{"Whoever first takes this many rounds wins the match.", "先赢下这么多回合者获胜。"}}
	SeatColor   = Topic{Message{"Colour", "颜色"}, Message{"If another snake has this colour, the two swap.", "如果别人在用这个颜色，两人互换。"}}
	SeatName    = Topic{Message{"Name", "名字"}, Message{"The name on the board and in the results.", "显示在棋盘和结果中的名字。"}}
	SeatKeys    = Topic{Message{"Keys", "按键"}, Message{"Pick one of the usual sets, or press Enter to choose four keys.", "选一组常用按键，或按回车自选四个按键。"}}
	SeatDone    = Topic{Message{"Done", "完成"}, Message{"Back to the match.", "返回对战设置。"}}
	SeatDriver  = Message{"Steered by", "操作者"}
	SeatTitle   = Message{"Snake %d", "%d 号蛇"}
	AboutSeat   = Message{"Enter: colour, name and keys.", "按回车设置颜色、名字和按键。"}
	KeyInUse    = Message{"%s is taken. Press another key.", "%s 已被占用，请换一个。"}
	TooFewCells = Message{"This board is too small for %d snakes. They need about %s.", "棋盘太小，放不下 %d 条蛇，大约需要 %s。"}
)

// A running match: the default names of its players, its panel and banners, and its result.
var (
	PlayerNumber   = Message{"Player %d", "玩家 %d"}
	ComputerNumber = Message{"Computer %d", "电脑 %d"}
	RoundNumber    = Message{"Round %d", "第 %d 回合"}
	OutOfRound     = Message{"out", "出局"}
	LongestAtTime  = Message{"Longest snake: %d cells", "长度 %d，全场最长"}
	EquallyLong    = Message{"No snake is the longest", "没有唯一最长的蛇"}
	FastForward    = Message{"Fast forward", "快进中"}
	HintSkip       = Message{"skip", "跳过"}
	MatchDrawn     = Message{"The match is a draw", "比赛平局"}
	RoundsColumn   = Message{"Rounds", "回合"}
	Rematch        = Message{"Rematch", "再战一场"}
)

// The lines about matches on the Statistics screen.
var (
	MatchLost    = Message{"Lost a match", "对战落败"}
	MatchRecords = Message{"Versus: won and lost", "对战胜负"}
)

// Crashes says how a named snake has crashed. If a rival is the cause, the rival's name is the second argument.
var Crashes = map[game.Cause]Message{
	game.CauseEdge:   {"%s hit a wall", "%s 撞到了墙"},
	game.CauseWall:   {"%s hit a wall", "%s 撞到了墙"},
	game.CauseSelf:   {"%s hit their own body", "%s 撞到了自己"},
	game.CauseRival:  {"%s ran into %s", "%s 撞上了 %s"},
	game.CauseHeadOn: {"%s met %s head-on", "%s 与 %s 迎头相撞"},
	game.CauseLock:   {"%s hit a lock", "%s 撞到了锁"},
	game.CauseCrate:  {"%s hit a crate", "%s 撞到了箱子"},
	game.CauseShield: {"%s hit a shield", "%s 撞到了护盾"},
	game.CauseMine:   {"%s hit a mine", "%s 撞到了地雷"},
	game.CauseBlast:  {"%s was blown up", "%s 被炸到了"},
	game.CauseStone:  {"%s hit a stone", "%s 撞到了石头"},
	game.CauseBall:   {"%s was hit by a ball", "%s 被球撞到了"},

	game.CauseStarved: {"%s starved", "%s 饿死了"},
	game.CauseHazard:  {"%s starved in a hazard", "%s 在危险区耗尽了生命值"},
}

// The lines of the panel beside the board, in a game with bots.
var (
	Milliseconds = Message{"%.1f ms", "%.1f 毫秒"}
	LateAnswers  = Message{"late", "超时"}
	Pace         = Message{"Pace", "倍速"}
)
