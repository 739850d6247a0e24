package text

// The Players screen with its questions, the name prompt after a game, a guest's personal code, and the History screen.
var (
	Player         = Topic{Message{"Player", "玩家"}, Message{"Switch players, or add one.", "切换或添加玩家。"}}
	Players        = Message{"Players", "玩家"}
	WhoPlayed      = Message{"Who played this game?", "这一局是谁玩的？"}
	IsPlaying      = Message{"playing", "当前"}
	PlayAsOne      = Message{"Play as %s.", "以 %s 的身份游戏。"}
	GiveToOne      = Message{"Give this game to %s, who also plays next.", "把这一局记给 %s，下一局也由其来玩。"}
	NewPlayer      = Topic{Message{"New player", "新玩家"}, Message{"Each player has their own progress. Scores and settings are shared.", "每位玩家有各自的进度，排行榜和设置是共用的。"}}
	RenamePlayer   = Topic{Message{"Rename", "改名"}, Message{"The player's scores get the new name too.", "该玩家的成绩也会改用新名字。"}}
	MergePlayers   = Topic{Message{"Merge", "合并"}, Message{"Combine two players into one. Nothing is lost.", "把两位玩家合为一位，不丢失任何记录。"}}
	RemovePlayer   = Topic{Message{"Remove", "删除"}, Message{"Delete a player's progress. Their scores stay.", "删除一位玩家的进度，其成绩仍保留。"}}
	RenameWhom     = Message{"Rename whom?", "给谁改名？"}
	MergeWhom      = Message{"Merge whom?", "合并谁？"}
	MergeInto      = Message{"Merge %s into whom?", "把 %s 合并到谁？"}
	RemoveWhom     = Message{"Remove whom?", "删除谁？"}
	AskToMerge     = Message{"Merge %s into %s? This cannot be undone.", "把 %s 合并到 %s？此操作无法撤销。"}
	AskToRemove    = Message{"Remove %s? Progress, saved games and history are deleted. Scores stay.", "删除 %s？其进度、存档和历史都将删除，成绩保留。"}
	AskToShareName = Message{"Some scores already have the name %s, and would look like %s's. Rename anyway?", "已有成绩署名为 %s，改名后将与 %s 的成绩混在一起。仍要改名？"}
	PlayerExists   = Message{"Another player has this name.", "已有同名玩家。"}
	BestBy         = Message{"%s: %d", "%s：%d 分"}
	AskName        = Message{"What is your name?", "你叫什么名字？"}
	ScoreSavedAs   = Message{"Saved as %s", "已记给 %s"}
	ChangePlayer   = Message{"Change player", "换玩家"}
	HintPlayers    = Message{"players", "玩家"}
	OneGame        = Message{"1 game", "1 局"}

	PersonalCode = Topic{
		Message{"Personal code", "个人码"},
		Message{"Type this when the server asks for a code, to be yourself on any computer. Keep it secret.", "服务器询问个人码时输入它，即可在任何电脑上回到你的身份。请勿告诉他人。"},
	}
	GroupGuest = Message{"On this server", "在此服务器上"}

	History       = Topic{Message{"History", "历史"}, Message{"Your last 50 games, with their replays.", "最近 50 局游戏及其回放。"}}
	NoHistory     = Message{"Nothing here yet. The last 50 games that you finish will be listed, with their replays.", "这里还没有记录。今后完成的最近 50 局及其回放会显示在这里。"}
	HintWatchGame = Message{"watch replay", "观看回放"}
	MatchWasWon   = Message{"won", "获胜"}
	MatchWasLost  = Message{"lost", "落败"}
	Against       = Message{"against %s", "对手：%s"}
)

// The Achievements screen, and the notice of a newly earned one. The %d in an achievement's description is its goal.
var (
	Achievements = Topic{Message{"Achievements", "成就"}, Message{"Goals to reach in every part of the game.", "带你玩遍整个游戏的目标。"}}
	EarnedOf     = Message{"%d of %d", "已获得 %d / %d"}
	Earned       = Message{"Earned: %s", "获得成就：%s"}
	EarnedMany   = Message{"Earned %d achievements", "获得 %d 项成就"}

	GoalsBasics = Message{"Growing", "成长"}
	GoalsModes  = Message{"Modes", "模式"}
	GoalsTwists = Message{"Twists", "变体"}
	GoalsLevels = Message{"Levels", "关卡"}
	GoalsDaily  = Message{"Daily", "每日挑战"}
	GoalsVersus = Message{"Versus", "对战"}

	Appetite    = Topic{Message{"Appetite", "开胃菜"}, Message{"Eat %d foods in all.", "累计吃到 %d 个食物。"}}
	Feast       = Topic{Message{"Feast", "盛宴"}, Appetite.About}
	GrassSnake  = Topic{Message{"Grass snake", "小青蛇"}, Message{"Grow to a length of %d.", "长度达到 %d。"}}
	Python      = Topic{Message{"Python", "巨蟒"}, GrassSnake.About}
	Regular     = Topic{Message{"Regular", "常客"}, Message{"Finish %d games.", "完成 %d 局游戏。"}}
	Marathon    = Topic{Message{"Marathon", "马拉松"}, Message{"Play for %d minutes in all.", "累计游戏 %d 分钟。"}}
	OldSchool   = Topic{Message{"Old school", "老派高手"}, Message{"Score %d in Classic.", "在经典模式中得到 %d 分。"}}
	HighRoller  = Topic{Message{"Arcade ace", "街机王牌"}, Message{"Score %d in Arcade.", "在街机模式中得到 %d 分。"}}
	Sprinter    = Topic{Message{"Sprinter", "短跑健将"}, Message{"Score %d in Timed.", "在限时模式中得到 %d 分。"}}
	InnerPeace  = Topic{Message{"Inner peace", "心如止水"}, Message{"Score %d in Zen.", "在禅模式中得到 %d 分。"}}
	Explorer    = Topic{Message{"Explorer", "探险家"}, Message{"Score in %d different modes.", "在 %d 种不同的模式中得分。"}}
	PlotTwist   = Topic{Message{"Plot twist", "别出心裁"}, Message{"Score %d with a twist from New game.", "选一个变体，得到 %d 分。"}}
	Curious     = Topic{Message{"Curious", "好奇心"}, Message{"Score with %d different twists.", "在 %d 种不同的变体中得分。"}}
	SeenItAll   = Topic{Message{"Seen it all", "见多识广"}, Curious.About}
	OnTheRoad   = Topic{Message{"On the road", "踏上征途"}, Message{"Clear %d levels of the classic campaign.", "通过经典闯关中的 %d 关。"}}
	Halfway     = Topic{Message{"Halfway", "行至半途"}, OnTheRoad.About}
	Conqueror   = Topic{Message{"Conqueror", "征服者"}, OnTheRoad.About}
	Stargazer   = Topic{Message{"Stargazer", "摘星人"}, Message{"Earn %d stars in campaigns.", "在闯关中获得 %d 颗星。"}}
	Architect   = Topic{Message{"Architect", "建筑师"}, Message{"Save %d level in the editor.", "在编辑器中保存 %d 个关卡。"}}
	DailyBread  = Topic{Message{"Daily bread", "每日一局"}, Message{"Finish the daily games of %d days.", "完成 %d 天的每日挑战。"}}
	FullWeek    = Topic{Message{"Full week", "整整一周"}, Message{"Keep a daily streak for %d days.", "连续 %d 天完成每日挑战。"}}
	Duelist     = Topic{Message{"Duelist", "决斗者"}, Message{"Win %d match against the computer.", "战胜电脑 %d 场。"}}
	Veteran     = Topic{Message{"Veteran", "身经百战"}, Message{"Beat the computer %d times.", "战胜电脑 %d 次。"}}
	GiantSlayer = Topic{Message{"Giant slayer", "以弱胜强"}, Message{"Win %d match against the hard computer.", "战胜困难电脑 %d 场。"}}
)
