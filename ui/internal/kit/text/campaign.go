package text

// Packs describes each built-in pack, under its name.
var Packs = map[string]Topic{
	"classic": {Message{"Classic", "经典"}, Message{"Walls, from an open field to the serpent's lair.", "只有墙壁，从空地一直到蛇穴。"}},
	"twists":  {Message{"Twists", "变体"}, Message{"Warps and every twist: one at a time, and then together.", "传送点和各种变体：先逐个学，再混着玩。"}},
}

// The campaign screen, and its dialogs for adding a folder of levels as a pack.
var (
	Pack       = Message{"Pack", "关卡包"}
	OwnPack    = Message{"Your own pack of %d levels.", "你自己的关卡包，共 %d 关。"}
	HintPack   = Message{"pack", "关卡包"}
	AddFolder  = Topic{Message{"Add a folder", "添加文件夹"}, Message{"Make a pack of a folder of levels: a friend's, nSnake's or GNOME Nibbles'.", "把一个关卡文件夹做成关卡包：朋友的、nSnake 的或 GNOME Nibbles 的。"}}
	UseFolder  = Message{"Add this folder", "添加这个文件夹"}
	FolderUp   = Message{"Up one folder", "上一级"}
	LevelFiles = Message{"levels: %d", "%d 关"}
	CannotAdd  = Message{"Cannot add it: %s", "无法添加：%s"}

	NameThePack        = Message{"Name the pack", "给关卡包起个名字"}
	PackNameUnreadable = Message{"Its folder's name cannot be used.", "无法使用文件夹的名字。"}
	AskToReplacePack   = Message{"Replace your pack \"%s\"?", "要替换已有的关卡包“%s”吗？"}
	PackAdded          = Message{"Pack added", "关卡包已添加"}
	LeftOut            = Message{"Files left out: %d", "未收入的文件：%d 个"}
	AboutLeftOut       = Message{"The pack is installed without the files below. Each tells why.", "关卡包已安装，但不含下列文件。选中文件可查看原因。"}
)

// The dialogs that a campaign shows over the board, before and after a level.
var (
	Cleared       = Message{"Cleared!", "过关！"}
	NextLevel     = Message{"Next level", "下一关"}
	Retry         = Message{"Retry", "再试一次"}
	RetryLevel    = Message{"Retry this level", "再试这一关"}
	MovesMade     = Message{"moves: %d", "%d 步"}
	ForSecondStar = Message{"Next star: lose no life.", "下一颗星：一条命都不丢。"}
	ForThirdStar  = Message{"Next star: use fewer moves.", "下一颗星：用更少的步数。"}
	WayLimit      = Message{"Moves over the limit: %d", "这次多走了 %d 步"}
	ForCrown      = Message{"For a crown: speed %d or more.", "王冠：速度 %d 以上拿满三星。"}
	Crowned       = Message{"All stars, and the crown!", "三星到手，还赢得了王冠！"}
	PackCleared   = Message{"That was the pack's last level.", "这个关卡包全部通关了。"}
	HintGoOn      = Message{"go on", "继续"}
)
