package text

// Racing a replay, challenging a friend and split times: in the panel beside the board, in the game-over dialog and in
// the replay viewer.
var (
	HintRace      = Message{"race", "挑战"}
	HintChallenge = Message{"challenge", "发起挑战"}
	HintShare     = Message{"share", "分享"}
	RaceAgain     = Message{"Race again", "再比一次"}
	RaceWon       = Message{"You win the race!", "你赢得了比赛！"}
	RaceLost      = Message{"%s wins the race", "%s 赢得比赛"}
	RaceTied      = Message{"The race is a tie", "比赛打成平手"}
	RaceResult    = Message{"You %d, ghost %d", "你 %d，幽灵 %d"}
	RoundsTaken   = Message{"Rounds taken", "赢得的回合"}
	TheGhost      = Message{"The ghost", "幽灵"}
	Beat          = Message{"Beat %s", "超过 %s"}
	ToBeat        = Message{"To beat", "要超过"}
	PlayedBy      = Message{"By", "玩家"}

	ChallengeScore    = Message{"I scored %d in Snake. Can you beat that?", "我在贪吃蛇里得了 %d 分，你能超过吗？"}
	ChallengeMatch    = Message{"Play my match of Snake:", "来玩我这局贪吃蛇对战："}
	ChallengeLevel    = Message{"You need my level file: snake levels add FILE", "需要先安装我的关卡文件：snake levels add FILE"}
	NoChallenge       = Message{"No challenge", "无法发起挑战"}
	NoCommand         = Message{"No command can name this game's levels, so it cannot be sent as a challenge.", "这局的关卡无法用命令指定，因此不能发起挑战。"}
	SendReplayInstead = Message{"Send the replay", "请发送回放"}
	SendTheReplay     = Message{
		"No command can name this game's levels. Watch the replay and export it: a friend can then play it with snake race FILE.",
		"这局的关卡无法用命令指定。请观看回放并导出，朋友即可用 snake race FILE 来挑战。",
	}

	SplitAt   = Message{"%d foods", "%d 个食物"}
	SplitGoal = Message{"Best at %d", "最佳 %d 个"}
)

// The dialog that follows copying text to the clipboard.
var (
	Copied        = Message{"Copied", "已复制"}
	PasteAnywhere = Message{"Paste it into a chat.", "可以粘贴到聊天中了。"}
	MayBeCopied   = Message{"Perhaps copied", "可能已复制"}
	SelectToCopy  = Message{"If nothing pastes, select it here with Shift and the mouse.", "如果粘贴不出来，请按住 Shift 用鼠标在这里选取。"}
	TextIsInFile  = Message{"If nothing pastes, send this file.", "如果粘贴不出来，请发送这个文件。"}
)

// The key hint and the dialogs for exporting a game as a GIF and a PNG.
var (
	HintPicture    = Message{"gif", "动图"}
	MakingPictures = Message{"Drawing the game", "正在绘制"}
	PicturesSaved  = Message{"Pictures saved", "图片已保存"}
)
