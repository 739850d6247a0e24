package text

// What the server tells a guest outside the game's screens.
var (
	NameIsAnothers  = Message{"that name is another player's", "这个名字属于别的玩家"}
	ServerFull      = Message{"the server is full: try again later", "服务器已满，请稍后再试"}
	TooManySessions = Message{"you have too many sessions open: close one", "你打开的会话太多，请关闭一个"}
	ServerStopped   = Message{"the host has stopped the server", "主人已停止服务器"}
	SentAway        = Message{"the host has sent you away", "主人已请你离开"}
	IdleTooLong     = Message{"you have been idle for too long", "你闲置的时间太长了"}
	LinkLost        = Message{"the link does not answer", "连接没有响应"}
	HostHasNoData   = Message{"the host's data file cannot be used now", "主人的数据文件暂时无法使用"}
	NeedsTerminal   = Message{"the game needs a terminal: use ssh -t", "游戏需要终端，请使用 ssh -t"}
	SavedForReturn  = Message{"Game saved. Come back, and choose Continue.", "游戏已保存。回来后选择“继续游戏”即可。"}
)

// Hosting.
var (
	Together     = Topic{Message{"Play together", "联机同玩"}, Message{"Matches with friends at other computers. They need only ssh.", "与其他电脑上的朋友对战，他们只需要 ssh。"}}
	WhoMayCome   = Message{"Who may connect? Everyone needs your invite code.", "允许谁连接？每个人都需要你的邀请码。"}
	HostHere     = Topic{Message{"Only this computer", "仅限本机"}, Message{"Other windows and accounts on this computer.", "本机的其他窗口和账户。"}}
	HostNetwork  = Topic{Message{"The network", "整个网络"}, Message{"Any computer that can reach this one.", "能连到本机的任何电脑。"}}
	CannotHost   = Message{"Cannot start the server", "无法启动服务器"}
	FriendsType  = Message{"Friends type", "朋友输入"}
	InviteCode   = Message{"Invite code", "邀请码"}
	GroupHosting = Message{"Hosting", "主持"}
	CopyInvite   = Topic{Message{"Copy the invitation", "复制邀请"}, Message{"The line and the code, for a chat.", "连接命令和邀请码，可发到聊天中。"}}
	ChangeCode   = Topic{Message{"Change the code", "更换邀请码"}, Message{"Guests whose key is known still come in.", "密钥已登记的访客仍可进入。"}}
	StopHosting  = Topic{Message{"Stop hosting", "停止主持"}, Message{"Every guest is told, and their games are saved.", "会通知每位访客，并保存他们的游戏。"}}
	AskToStop    = Message{"Stop hosting?", "停止主持？"}
)
