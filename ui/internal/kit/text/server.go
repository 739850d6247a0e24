package text

// The prompts that a guest sees in ssh before the game starts, and the notices of a new personal code.
var (
	AskForCode         = Message{"Invite code, or your personal code: ", "邀请码，或你的个人码："}
	AskForPersonalCode = Message{"Your personal code, or Enter if you are new: ", "你的个人码（新玩家直接按回车）："}
	CodeIsNotRight     = Message{"That code is not right.", "这个码不对。"}
	AskNameOrCode      = Message{"That name is taken. Another name, or your personal code: ", "这个名字已有人使用。请换一个名字，或输入你的个人码："}
	NewCodeExplained   = Message{"Your personal code is %s. Type it to come back as this player.", "你的个人码是 %s。在任何电脑上输入它，都能回到这个玩家。"}
	NewCodeReminder    = Message{"Your personal code: %s", "你的个人码：%s"}
	NewCodeAdvice      = Message{"Note it down to come back.", "请记下，下次凭它回来。"}
)

// The reasons that are printed on a guest's terminal when the server refuses or ends their session.
var (
	CodeIsWrong      = Message{"that is not the invite code or a personal code: ask the host for it", "邀请码或个人码不对，请向主人索取"}
	PlayerWasRemoved = Message{"the host has removed your player", "主人已删除你的玩家"}
	KeyWasRevoked    = Message{"the host no longer lets your key in without a code", "主人已不再允许你的密钥免码进入"}
	TooMuchInput     = Message{"too much input: the limit is 100 keys a second", "输入过多：每秒最多 100 个按键"}
	NameIsAnothers   = Message{"that name is another player's", "这个名字属于别的玩家"}
	ServerFull       = Message{"the server is full: try again later", "服务器已满，请稍后再试"}
	TooManySessions  = Message{"you have too many sessions open: close one", "你打开的会话太多，请关闭一个"}
	ServerStopped    = Message{"the host has stopped the server", "主人已停止服务器"}
	SentAway         = Message{"the host has sent you away", "主人已请你离开"}
	IdleTooLong      = Message{"you have been idle for too long", "你闲置的时间太长了"}
	LinkLost         = Message{"the link does not answer", "连接没有响应"}
	HostHasNoData    = Message{"the host's data file cannot be used now", "主人的数据文件暂时无法使用"}
	NeedsTerminal    = Message{"the game needs a terminal: use ssh -t", "游戏需要终端，请使用 ssh -t"}
)

// SavedForReturn is what a guest reads after leaving in the middle of a game.
var SavedForReturn = Message{"Game saved. Come back, and choose Continue.", "游戏已保存。回来后选择“继续游戏”即可。"}
