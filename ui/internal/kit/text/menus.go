package text

// Rows and group headings of the main menu, Settings and the lists of levels, and the answers to a yes-or-no question.
var (
	NewGame     = Topic{Message{"New game", "新游戏"}, Message{"Choose a mode, twists and a board.", "选择模式、变体和棋盘。"}}
	More        = Topic{Message{"More", "更多"}, Message{"Statistics, history, achievements, your levels and the editor.", "统计、历史、成就、我的关卡和编辑器。"}}
	GroupGame   = Message{"Game", "游戏"}
	GroupLooks  = Message{"Looks", "外观"}
	GroupOther  = Message{"Controls and more", "操作及其他"}
	GroupOwn    = Message{"Your own levels", "自定义关卡"}
	ScoreToBeat = Message{"The score to beat", "最高纪录"}
	LengthIs    = Message{"length %d", "长度 %d"}
	Yes         = Message{"Yes", "是"}
	No          = Message{"No", "否"}
	AskToReset  = Message{"Reset all settings and keys? Scores are kept.", "恢复所有设置和按键？成绩不受影响。"}
	HintScroll  = Message{"scroll", "滚动"}
)

// The parts of a menu's description of a game that is about to be started.
var (
	OnBoard     = Message{"%d by %d cells", "%d 乘 %d 格"}
	EdgesKill   = Message{"the edges are walls", "四周是墙"}
	EdgesWrap   = Message{"the edges wrap around", "可以穿过边界"}
	FoodsAtOnce = Message{"%d foods at once", "同时有 %d 个食物"}
)
