package text

import "snake/game"

// The rows of the main menu and the More menu, with the lines that explain them and the notes beside them.
var (
	Play            = Message{"Play", "开始游戏"}
	Continue        = Message{"Continue", "继续游戏"}
	HighScores      = Message{"High scores", "排行榜"}
	Statistics      = Message{"Statistics", "统计"}
	Settings        = Message{"Settings", "设置"}
	Help            = Message{"Help", "帮助"}
	Quit            = Message{"Quit", "退出"}
	Menu            = Message{"Menu", "主菜单"}
	AboutContinue   = Message{"Pick one of your unfinished games.", "选择一局未完成的游戏。"}
	AboutScores     = Message{"The best games under each set of rules, with their replays.", "各种规则下的最佳成绩及其回放。"}
	AboutStatistics = Message{"All your games, added up.", "所有游戏的累计数据。"}
	AboutSettings   = Message{"Speed, board, looks, language and keys.", "速度、棋盘、外观、语言和按键。"}
	AboutHelp       = Message{"How to play, and where to find what.", "玩法说明，以及各项功能在哪里。"}
	AboutQuit       = Message{"Leave the game.", "退出游戏。"}
	BestIs          = Message{"best %d", "最高 %d"}
	GameCount       = Message{"%d games", "%d 局"}
	PointCount      = Message{"%d points", "%d 分"}
	Unranked        = Message{"unranked", "不计排名"}
)

// The Help screen.
var (
	HowToPlay = Message{"How to play", "玩法"}
	HelpGoal  = Message{
		"Steer the snake to the food. It grows with each bite, and a wall or its own body ends the game.",
		"操控蛇去吃食物。每吃一个就会变长，撞墙或撞到自己则游戏结束。",
	}
	HelpSteer = Message{"Steer", "转向"}
	HelpSpeed = Message{
		"A food is worth %d points at speed %d, and %d at speed %d.",
		"速度越快分越高：速度 %[2]d 时每个食物 %[1]d 分，速度 %[4]d 时 %[3]d 分。",
	}
	HelpTurns = Message{"Every key counts, so two quick turns make a U-turn.", "转向会依次执行，快速连按两键即可掉头。"}

	HelpMenus = Message{"Where to find what", "各项功能在哪里"}
	// HelpPlaces says what lies behind the entries of the main menu.
	HelpPlaces = []Topic{
		{NewGame.Name, Message{"Other modes, twists, and versus for up to six.", "其他模式、变体，以及最多六条蛇的对战。"}},
		{Modes[game.Campaign].Name, Message{"Levels with stars. Some teach the twists.", "逐关赢取星星，还有教你各种变体的关卡包。"}},
		{Player.Name, Message{"Press p in the menu to add or switch players.", "在主菜单按 p 添加或切换玩家。"}},
		{HighScores, Message{"Watch the replay of a score, or race it.", "观看成绩的回放，或与它比赛。"}},
		{Settings, Message{"Your own keys, themes, and the language.", "自定义按键、主题和语言。"}},
	}
)

// A running game: the panel beside the board, the headlines and banners on it, and the page for a window that is too
// small.
var (
	Score        = Message{"Score", "得分"}
	Best         = Message{"Best", "最高"}
	Length       = Message{"Length", "长度"}
	Speed        = Message{"Speed", "速度"}
	Moves        = Message{"Moves", "步数"}
	FoodWorth    = Message{"Food is worth", "食物分值"}
	TimeLeft     = Message{"Time left", "剩余时间"}
	Lives        = Message{"Lives", "生命"}
	Goal         = Message{"Goal", "目标"}
	Bonus        = Message{"Bonus", "奖励"}
	Ghost        = Message{"Ghost", "幽灵"}
	Ahead        = Message{"%d ahead", "领先 %d"}
	Behind       = Message{"%d behind", "落后 %d"}
	Even         = Message{"even", "持平"}
	Computer     = Message{"Computer", "电脑"}
	PressToStart = Message{"Press a direction to start", "按方向键开始"}
	GetReady     = Message{"Get ready", "准备"}
	NewBest      = Message{"New best!", "新纪录！"}
	BonusTaken   = Message{"Bonus +%d", "奖励 +%d"}
	LevelCleared = Message{"Level cleared!", "过关！"}
	LifeLost     = Message{"A life lost", "失去一条命"}
	TakesRound   = Message{"%s takes the round", "%s 赢下本回合"}
	Draw         = Message{"A draw", "平局"}
	TooSmall     = Message{"Window too small", "窗口太小"}
	NeedsWindow  = Message{"needs %s", "需要 %s"}
	HasWindow    = Message{"now %s", "当前 %s"}
)

// The pause dialog and the game-over dialog.
var (
	Paused         = Message{"Paused", "已暂停"}
	Resume         = Message{"Resume", "继续"}
	Restart        = Message{"Restart", "重新开始"}
	SaveAndMenu    = Message{"Save and go to menu", "保存并返回主菜单"}
	SaveAndLeave   = Message{"Save and leave", "保存并退出"}
	EndGame        = Message{"End game", "结束本局"}
	GameOver       = Message{"Game over", "游戏结束"}
	YouWin         = Message{"You win!", "你赢了！"}
	WinsMatch      = Message{"%s wins!", "%s 获胜！"}
	ScoreIs        = Message{"Score %d", "得分 %d"}
	RankIs         = Message{"Rank %d", "第 %d 名"}
	PlayAgain      = Message{"Play again", "再来一局"}
	WatchReplay    = Message{"Watch replay", "观看回放"}
	CampaignEnding = Message{
		"The last lair is empty, and the campaign is yours. The snake curls up for a long nap.",
		"最后的巢穴也已征服，闯关完成。小蛇蜷起身子，美美地睡着了。",
	}
)

// The notes on levels in the campaign screen, and the daily game's streak and its result for sharing.
var (
	Locked        = Message{"locked", "未解锁"}
	ClearToUnlock = Message{"Clear level %d to unlock this one.", "通过第 %d 关即可解锁。"}
	GoalIs        = Message{"Eat %d", "吃 %d 个食物"}
	SpeedIs       = Message{"speed %d", "速度 %d"}
	ClearedIn     = Message{"best time %s", "最快 %s"}
	Streak        = Message{"Days in a row", "连续天数"}
	StreakIs      = Message{"streak %d", "连续 %d 天"}
	ShareLine     = Message{"Snake daily %s: %d points, length %d, speed %d", "贪吃蛇每日挑战 %s：%d 分，长度 %d，速度 %d"}
	ShareStreak   = Message{", streak %d", "，连续 %d 天"}
)

// The High scores screen, the Statistics screen and the replay viewer.
var (
	NameTitle     = Message{"Name", "名字"}
	Time          = Message{"Time", "用时"}
	Date          = Message{"Date", "日期"}
	New           = Message{"(new)", "（新）"}
	FoodCount     = Message{"food %d", "食物 %d"}
	SeedIs        = Message{"seed %d", "种子 %d"}
	NoScores      = Message{"No scores yet.", "还没有成绩。"}
	GamesPlayed   = Message{"Games played", "游戏局数"}
	TimePlayed    = Message{"Time played", "游戏时间"}
	FoodEaten     = Message{"Food eaten", "吃掉的食物"}
	LongestSnake  = Message{"Longest snake", "最长的蛇"}
	HowGamesEnded = Message{"How games ended", "结束原因"}
	RecentScores  = Message{"Recent scores", "最近得分"}
	Replay        = Message{"Replay", "回放"}
	Autopilot     = Message{"Autopilot", "自动驾驶"}
	Move          = Message{"Move", "步数"}
	Exported      = Message{"Replay exported", "回放已导出"}
)

// Warnings above the footer, the titles and texts of error dialogs, and the line that is printed after leaving a saved
// game.
var (
	CannotSave    = Message{"Cannot save: %s", "无法保存：%s"}
	CannotRead    = Message{"Cannot read all data: %s", "无法读取全部数据：%s"}
	CannotPlay    = Message{"Cannot play this", "无法开始"}
	CannotExport  = Message{"Cannot export", "无法导出"}
	SavedForLater = Message{"Game saved. To go on with it: snake continue", "游戏已保存。继续游戏请运行：snake continue"}
	DataDamaged   = Message{"Data file repaired", "数据文件已修复"}
	Recovered     = Message{
		"The data file was damaged, and has been rebuilt from what could be recovered (scores: %d). The old file is kept as",
		"数据文件已损坏，现已用可恢复的内容重建（成绩：%d 条）。原文件保留在",
	}
)

// The rows of the Settings screen, some of which New game shows too, and the prompt for a custom board size.
var (
	SetSpeed       = Topic{Speed, Message{"One move every %d ms. Each food gives %d points.", "每 %d 毫秒走一步，每个食物 %d 分。"}}
	SetBoard       = Topic{Message{"Board", "棋盘"}, Message{"Each size has its own high scores. Enter sets a custom size.", "每种尺寸各有排行榜。按回车可自定义尺寸。"}}
	SetEdges       = Topic{Message{"Edges", "边界"}, Message{"Solid edges end the game; wrapping ones lead to the other side.", "撞到实心边界游戏结束；穿越边界则从另一侧出来。"}}
	SetFood        = Topic{Message{"Food", "食物"}, Message{"How many foods lie on the board at once.", "棋盘上同时出现的食物数量。"}}
	SetStart       = Topic{Message{"Start", "起点"}, Message{"The snake starts in the middle, or at a random place.", "从中央出发，或从前方有空位的任意位置出发。"}}
	SetTheme       = Topic{Message{"Theme", "主题"}, Message{"The colours of the board and the menus.", "棋盘和菜单的配色。"}}
	SetGlyphs      = Topic{Message{"Glyphs", "字符"}, Message{"What the board is drawn with. If it has stripes, choose flat.", "绘制棋盘所用的字符。棋盘出现条纹时请选平涂。"}}
	SetWideSymbols = Topic{Message{"Wide symbols", "宽符号"}, Message{"Turn this on if the right side of the preview looks ragged.", "如果预览的右边框参差不齐，请开启此项。"}}
	SetLanguage    = Topic{Message{"Language", "语言 Language"}, Message{"The language of every screen.", "所有界面使用的语言。"}}
	SetEffects     = Topic{Message{"Effects", "特效"}, Message{"Flashes, banners and animations for big moments.", "重要时刻的闪光、横幅和动画。"}}
	SetSound       = Topic{Message{"Sound", "声音"}, Message{"Short tones. Without a sound device, food rings the terminal's bell.", "简短的音效。没有声音设备时，吃到食物会响终端铃。"}}
	SetSkin        = Topic{Message{"Your snake", "你的蛇"}, Message{"is how your snake looks.", "这是你的蛇的样子。"}}
	AboutEmoji     = Message{"You should see an apple, a key and a bomb: %s", "这里应显示苹果、钥匙和炸弹：%s"}
	SetGhost       = Topic{Ghost, Message{"The best run plays along, in the daily game and on a chosen seed.", "在每日挑战和指定种子的游戏中，以幽灵显示最佳纪录。"}}
	SetKeys        = Topic{Message{"Keys", "按键"}, Message{"Choose your own keys for play.", "自定义游戏按键。"}}
	SetReset       = Topic{Message{"Reset to defaults", "恢复默认设置"}, Message{"Reset all settings and keys. Scores are kept.", "恢复所有设置和按键。成绩不受影响。"}}

	CustomSize = Message{"Custom size", "自定义尺寸"}
	SizeRange  = Message{"WxH, from %s to %s", "宽x高，%s 至 %s"}
)

// The key hints in the footer of the screens. Each follows the name of its key, as in "esc back".
var (
	HintMove     = Message{"move", "移动"}
	HintChoose   = Message{"choose", "选择"}
	HintChange   = Message{"change", "更改"}
	HintBack     = Message{"back", "返回"}
	HintMenu     = Message{"menu", "主菜单"}
	HintQuit     = Message{"quit", "退出"}
	HintPlay     = Message{"play", "开始游戏"}
	HintOK       = Message{"ok", "确定"}
	HintCancel   = Message{"cancel", "取消"}
	HintSteer    = Message{"steer", "转向"}
	HintSpeed    = Message{"speed", "速度"}
	HintPause    = Message{"pause", "暂停"}
	HintResume   = Message{"resume", "继续"}
	HintLeave    = Message{"save and leave", "保存并退出"}
	HintSaveName = Message{"save name", "保存名字"}
	HintKeepName = Message{"skip", "跳过"}
	HintStep     = Message{"step", "单步"}
	HintSeek     = Message{"seek", "跳转"}
	HintExport   = Message{"export", "导出"}
	HintAgain    = Message{"again", "重来"}
	HintCopy     = Message{"copy result", "复制成绩"}
)
