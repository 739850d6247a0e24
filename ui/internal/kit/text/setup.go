package text

// The New game screen.
var (
	Surprise    = Topic{Message{"Surprise me", "随机一局"}, Message{"Pick a mode, a few twists and perhaps a level at random.", "随机选择模式、几个变体，或许还有关卡。"}}
	WatchGame   = Topic{Message{"Watch", "观看演示"}, Message{"See the autopilot play this game.", "看自动驾驶玩这一局。"}}
	LevelRow    = Topic{Message{"Level", "关卡"}, Message{"An open board, or a level with walls. Enter lists them all.", "空棋盘，或带墙的关卡。按回车查看全部。"}}
	NoLevel     = Topic{Message{"Open board", "空棋盘"}, Message{"No walls, and any size.", "没有墙，大小任选。"}}
	NoTwists    = Topic{Message{"Clear twists", "清除变体"}, Message{"Turn every twist off.", "关闭所有变体。"}}
	ModeLabel   = Message{"Mode", "模式"}
	OpenBoard   = Message{"open board", "空棋盘"}
	SetByLevel  = Message{"The level sets this.", "此项由关卡决定。"}
	PartOfLevel = Message{"This twist is part of the level.", "这个变体是关卡自带的。"}
	GroupTwists = Message{"Twists, in any mix", "变体，可任意组合"}
	TwistCount  = Message{"%d twists", "%d 个变体"}
	NoBestYet   = Message{"no score yet", "尚无成绩"}
)
