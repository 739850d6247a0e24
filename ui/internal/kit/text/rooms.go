package text

// The line that tells the players on a server who else is connected, and which rooms they can join.
var (
	IsHere             = Message{"%s is here", "%s 在线"}
	AndOneOtherAreHere = Message{"%s and 1 other are here", "%s 和另外 1 人在线"}
	AndOthersAreHere   = Message{"%s and %d others are here", "%s 和另外 %d 人在线"}
	HasArrived         = Message{"%s has arrived", "%s 来了"}
	HasOpenedRoom      = Message{"%s has opened the room %s", "%s 开了房间 %s"}
	SeatIsFree         = Message{"a seat is free in %s", "%s 还有空位"}
	HintMatch          = Message{"play a match", "来一场"}
)

// The notes and questions in the main menu and the lobby that only a server's host sees.
var (
	IsHosting   = Message{"hosting", "主持中"}
	HostKey     = Message{"Host key", "主机密钥"}
	AskToQuit   = Message{"Guests are connected: %d.\nQuit, and end their games?", "还有访客在线：%d。\n要退出并结束他们的游戏吗？"}
	AskSendAway = Message{"Send %s away?", "请 %s 离开？"}
	AboutGuest  = Message{"Enter closes all of their windows. To keep them out, remove them under Player.", "按回车关闭其所有窗口。要禁止其再来，请在玩家页面删除。"}
)

// The lobby, which lists a server's rooms, the connected players and the ladder.
var (
	QuickMatch    = Topic{Message{"Play a match", "来一场对战"}, Message{"Takes a free seat, or opens a room for the others to join.", "坐进空位，或开一个房间等其他人加入。"}}
	WithPlayer    = Message{"with %s", "与 %s"}
	OpenRoom      = Topic{Message{"Open a room", "开一个房间"}, Message{"You choose its rules, and others join it.", "由你选择规则，其他人加入。"}}
	BigScreen     = Topic{Message{"Big screen", "大屏幕"}, Message{"For a projector: what is being played, the standings and how to join.", "供投影使用：显示正在进行的游戏、排名和加入方法。"}}
	GroupRooms    = Message{"Rooms", "房间"}
	GroupHere     = Message{"Here now", "在线"}
	GroupLadder   = Message{"Ladder", "天梯"}
	PeopleCount   = Message{"%d here", "%d 人"}
	AndMore       = Message{"and %d more", "还有 %d 人"}
	MatchRuns     = Message{"playing", "对战中"}
	InRoom        = Message{"in %s", "在 %s"}
	WonOf         = Message{"won %d of %d", "%[2]d 场 %[1]d 胜"}
	AboutStanding = Message{"Rating %d. Best classic score %d. Longest in the arena %d.", "等级分 %d。经典模式最高 %d 分。竞技场最长 %d。"}
	TooManyRooms  = Message{"Too many rooms are open. Join one of them.", "房间太多了，请加入其中一个。"}
)

// The screen on which a room is opened or its rules are changed.
var (
	OpenIt       = Message{"Open it", "开房间"}
	RoomRules    = Message{"Rules of the room", "房间规则"}
	UseRules     = Message{"Use these rules", "使用这些规则"}
	NotOpener    = Message{"Somebody else is in charge of the room now.", "房间现在由别人负责。"}
	ComputersRow = Topic{Message{"Computers", "电脑数量"}, Message{"Seats that the computer takes. People have the others.", "由电脑占用的座位，其余留给真人。"}}
	StrengthRow  = Message{"Strength", "电脑强度"}
	RoundsToTake = Message{"first to %d", "先赢 %d 回合"}
)

// The screen of a room, where players wait for a seat in the next match, and play it.
var (
	RoomTitle     = Message{"Room %s", "房间 %s"}
	YouAre        = Message{"%s (you)", "%s（你）"}
	IsOpener      = Message{"opener", "房主"}
	IsComputer    = Message{"computer", "电脑"}
	IsReady       = Message{"ready", "已准备"}
	NotReady      = Message{"not ready", "未准备"}
	PlaysNext     = Message{"plays next", "下一场上场"}
	PlaysLater    = Message{"in %d matches", "%d 场后上场"}
	SmallWindow   = Message{"small window", "窗口太小"}
	NextMatch     = Message{"Next match", "下一场"}
	LastMatch     = Message{"Last match", "上一场"}
	StartsIn      = Message{"The match starts in %d s.", "比赛 %d 秒后开始。"}
	PressReady    = Message{"Press Enter when you are ready.", "准备好后请按回车。"}
	PressToHurry  = Message{"You play next. Enter starts it sooner.", "你下一场上场。按回车可提前开始。"}
	PressToStay   = Message{"Press a key to play again.", "按任意键继续参赛。"}
	PressToQueue  = Message{"Press Enter to get a seat.", "按回车排队上场。"}
	WaitForOthers = Message{"Waiting for the others.", "等待其他人。"}
	YouPlayNext   = Message{"You play in the next match.", "你下一场上场。"}
	YouPlayLater  = Message{"You play in %d matches.", "你 %d 场后上场。"}
	EnlargeToPlay = Message{"This board needs a window of %s, and yours is %s. Enlarge it to get a seat.", "这个棋盘需要 %s 的窗口，你的是 %s。放大窗口后才能上场。"}
	AskLeaveMatch = Message{"Leave? The computer steers until you come back.", "要离开吗？回来之前由电脑接管。"}
	HintReady     = Message{"ready", "准备"}
	HintSitOut    = Message{"sit out", "不上场"}
	HintRoomRules = Message{"rules", "规则"}
	AnotherPlayer = Message{"another player", "另一位玩家"}
	HintLeaveRoom = Message{"leave", "离开"}
)

// The big screen, which is a spectator's view for a projector.
var (
	Standings     = Message{"Standings", "排名"}
	NoStandings   = Message{"No match has been played yet.", "还没有人对战过。"}
	JoinWith      = Message{"Join: %s", "加入：%s"}
	AlsoPlaying   = Message{"Also playing: %s", "同时对战：%s"}
	WaitingToPlay = Message{"Waiting for players", "等待玩家"}
	RoomIsNotOpen = Message{"The room %s is not open yet.", "房间 %s 还没有开。"}
	WinnerIs      = Message{"%s wins", "%s 获胜"}
)
