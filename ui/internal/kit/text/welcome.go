package text

// The rows of the main menu.
var (
	MoreForGuests  = Message{"Statistics, history and achievements.", "统计、历史和成就。"}
	PlayMode       = Message{"Play %s", "开始游戏：%s"}
	ChooseRules    = Message{"choose the rules", "自选规则"}
	VersusComputer = Topic{
		Message{"Versus computer", "与电脑对战"},
		Message{"Your snake against the computer's. The last one alive takes the round.", "你的蛇对电脑的蛇，活到最后的赢得回合。"},
	}
)
