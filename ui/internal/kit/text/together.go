package text

// Hosting a server: the main menu's Play together row, the question of who may connect, and the host's part of the
// lobby.
var (
	Together    = Topic{Message{"Play together", "联机同玩"}, Message{"Matches with friends at other computers. They need only ssh.", "与其他电脑上的朋友对战，他们只需要 ssh。"}}
	WhoMayCome  = Message{"Who may connect? Everyone needs your invite code.", "允许谁连接？每个人都需要你的邀请码。"}
	HostHere    = Topic{Message{"Only this computer", "仅限本机"}, Message{"Other windows and accounts on this computer.", "本机的其他窗口和账户。"}}
	HostNetwork = Topic{Message{"The network", "整个网络"}, Message{"Any computer that can reach this one.", "能连到本机的任何电脑。"}}
	CannotHost  = Message{"Cannot start the server", "无法启动服务器"}
	// FriendsType labels the ssh command that friends have to type to join. "Type" is the verb.
	FriendsType  = Message{"Friends type", "朋友输入"}
	InviteCode   = Message{"Invite code", "邀请码"}
	GroupHosting = Message{"Hosting", "主持"}
	CopyInvite   = Topic{Message{"Copy the invitation", "复制邀请"}, Message{"The line and the code, for a chat.", "连接命令和邀请码，可发到聊天中。"}}
	ChangeCode   = Topic{Message{"Change the code", "更换邀请码"}, Message{"Guests whose key is known still come in.", "密钥已登记的访客仍可进入。"}}
	StopHosting  = Topic{Message{"Stop hosting", "停止主持"}, Message{"Every guest is told, and their games are saved.", "会通知每位访客，并保存他们的游戏。"}}
	AskToStop    = Message{"Stop hosting?", "停止主持？"}
)
