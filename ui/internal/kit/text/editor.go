package text

// The drawing tools in the level editor's toolbar. A name has room for 6 columns.
var (
	ToolPen    = Topic{Message{"Pen", "画笔"}, Message{"Drag to draw walls. The right button erases.", "拖动即可画墙，右键擦除。"}}
	ToolEraser = Topic{Message{"Erase", "橡皮"}, Message{"Drag over walls, warps and rivals to erase them.", "拖过墙、传送点或对手即可擦除。"}}
	ToolLine   = Topic{Message{"Line", "直线"}, Message{"Drag from one end of a wall to the other.", "从墙的一端拖到另一端。"}}
	ToolBox    = Topic{Message{"Box", "方框"}, Message{"Drag from one corner to the opposite one.", "从一个角拖到对角。"}}
	ToolFill   = Topic{Message{"Fill", "填充"}, Message{"Click in a room to fill it with wall.", "点击一片空地，用墙填满。"}}
	ToolStart  = Topic{Message{"Start", "起点"}, Message{"Click where the snake starts. Click its head to turn it.", "点击放置起点，再点蛇头可转向。"}}
	ToolRival  = Topic{Message{"Rival", "对手"}, Message{"Click where another snake starts in versus.", "点击放置对战时其他蛇的起点。"}}
	ToolWarp   = Topic{Message{"Warp", "传送"}, Message{"Click two cells. Each leads to the other.", "点击两个格子，它们互相连通。"}}
	ToolOneWay = Topic{Message{"1-way", "单向"}, Message{"Click the way in, and then the way out.", "先点入口，再点出口。"}}
	ToolRandom = Topic{Message{"Random", "随机"}, Message{"Click to lay a warp that leads anywhere.", "点击放置随机传送点。"}}

	// Mirrors is in the order of draft.Mirror.
	Mirrors = []Message{{"Mirror: off", "镜像：关"}, {"Mirror: left-right", "镜像：左右"}, {"Mirror: top-bottom", "镜像：上下"}, {"Mirror: four ways", "镜像：四向"}}
)

// The level editor's commands and key hints, and the buttons of every prompt. A command's name has room for 8 columns.
var (
	GroupDraw  = Message{"Draw", "绘制"}
	GroupEdit  = Message{"Change", "修改"}
	GroupLevel = Message{"Level", "关卡"}

	Undo        = Message{"Undo", "撤销"}
	Redo        = Message{"Redo", "重做"}
	ClearBoard  = Message{"Clear", "清空"}
	Zoom        = Message{"Zoom", "缩放"}
	BoardSize   = Message{"Size", "尺寸"}
	LevelSetup  = Message{"Setup", "设定"}
	TryLevel    = Message{"Play", "试玩"}
	WatchLevel  = Message{"Watch", "演示"}
	CopyText    = Message{"Copy", "复制"}
	PasteText   = Message{"Paste", "粘贴"}
	SaveLevel   = Message{"Save", "保存"}
	NewDraft    = Message{"New", "新建"}
	LeaveEditor = Message{"Leave", "离开"}
	AllCommands = Message{"Menu", "菜单"}
	OK          = Message{"OK", "确定"}
	Cancel      = Message{"Cancel", "取消"}

	HintDraw      = Message{"draw", "绘制"}
	HintHold      = Message{"hold", "按住"}
	HintErase     = Message{"erase", "擦除"}
	HintCommands  = Message{"menu", "菜单"}
	HintToEditor  = Message{"back to the editor", "返回编辑器"}
	HintSetupDone = Message{"done", "完成"}
)

// What the editor says in its status line, which has 38 columns in the smallest window.
var (
	Untitled      = Message{"Untitled", "未命名"}
	LevelIsFine   = Message{"Ready to play", "可以玩了"}
	OneSealed     = Message{"1 cell is sealed off", "有 1 格被封住了"}
	ManySealed    = Message{"%d cells are sealed off", "有 %d 格被封住了"}
	StartBlocked  = Message{"A start faces a wall", "起点正对着墙"}
	WarpBlocked   = Message{"A warp leads into a wall", "传送点通向墙"}
	CellIsTaken   = Message{"A start or a warp is there already", "那里已有起点或传送点"}
	ChooseOther   = Message{"Now choose the other end", "现在选择另一端"}
	StartsAreUsed = Message{"A level has 6 starts at most", "最多只能有 6 个起点"}
	WarpsAreUsed  = Message{"A level has 26 warps at most", "最多只能有 26 个传送点"}
	StartStays    = Message{"The start stays: move it with Start", "起点不能擦除，请用起点工具移动"}
	KeysHoldTool  = Message{"Arrows drag, enter ends, esc cancels", "方向键拖动，回车结束，esc 取消"}
	BoardCleared  = Message{"Cleared. Undo brings it back", "已清空，撤销即可恢复"}
	DraftResumed  = Message{"Here is your unsaved draft", "已恢复未保存的草稿"}
	SavedAs       = Message{"Saved as %s", "已保存为 %s"}
	MarksCutOff   = Message{"This size cuts off a warp or a start", "此尺寸会裁掉传送点或起点"}
	LevelPasted   = Message{"Pasted. Undo brings the old one back", "已粘贴，撤销即可恢复原样"}
	ClickToZoom   = Message{"Click a place to go there", "点击任意位置即可前往"}
	DraftIsKept   = Message{"Your draft is kept: 'snake edit' goes on with it.", "草稿已保留，运行 snake edit 即可继续。"}
)

// The editor's dialogs, and its page of settings.
var (
	AskToSave       = Message{"Save your changes?", "要保存修改吗？"}
	KeepEditing     = Message{"Go on editing", "继续编辑"}
	KeepAsDraft     = Message{"Leave, keep as a draft", "离开，留作草稿"}
	SaveAndClose    = Message{"Save and leave", "保存并离开"}
	DiscardChanges  = Message{"Discard the changes", "放弃修改"}
	AskToDiscard    = Message{"Discard the changes for good?", "确定永久放弃这些修改？"}
	AskToReplace    = Message{"Replace your level \"%s\"?", "要替换已有的关卡“%s”吗？"}
	AskToOverwrite  = Message{"%s was saved elsewhere since you opened it. Replace that version?", "%s 在你打开之后已在别处保存过。要替换那个版本吗？"}
	KeepBoth        = Message{"Save yours under another name.", "请用另一个名字保存你的版本。"}
	NameTheLevel    = Message{"Name the level", "给关卡起个名字"}
	NameIsTaken     = Message{"Another level has this name.", "已有同名关卡。"}
	ChooseOtherName = Message{"Its name was taken. Give it another.", "原名已被占用，请换一个。"}
	NameIsNeeded    = Message{"Please type a name.", "请输入名字。"}
	DefaultLevel    = Message{"My level", "我的关卡"}
	CannotSaveLevel = Message{"Cannot save the level", "无法保存关卡"}
	NotALevel       = Message{"That text is not a level", "粘贴的内容不是关卡"}
	PasteALevel     = Message{"Paste a level", "粘贴关卡"}
	HowToPaste      = Message{"Copy its text, and press your terminal's key for pasting, such as Ctrl+Shift+V.", "先复制关卡文本，再按终端的粘贴键，例如 Ctrl+Shift+V。"}
	NumberRange     = Message{"From %d to %d", "范围是 %d 到 %d"}
	BackToEditor    = Message{"Back to the editor", "返回编辑器"}
	NothingRecorded = Message{"A trial: no score is kept.", "试玩不记录成绩。"}

	SetupTitle  = Message{"Level setup", "关卡设定"}
	LevelName   = Topic{Message{"Name", "名称"}, Message{"The level is listed and saved under this name.", "关卡以此名称显示和保存。"}}
	LevelAuthor = Topic{Message{"Author", "作者"}, Message{"Who made the level.", "关卡的作者。"}}
	LevelLesson = Topic{Message{"Lesson", "提示"}, Message{"A line that shows before the level is played to its goal.", "挑战目标之前显示的一句话。"}}
	LevelWidth  = Topic{Message{"Width", "宽度"}, Message{"Cells come and go on the right. Enter types a size.", "在右侧增减格子。按回车可输入尺寸。"}}
	LevelHeight = Topic{Message{"Height", "高度"}, Message{"Cells come and go at the bottom. Enter types a size.", "在底部增减格子。按回车可输入尺寸。"}}
	LevelGoal   = Topic{Message{"Goal", "目标"}, Message{"How many foods clear the level. Press Enter to type it.", "吃到多少食物算过关。按回车可输入数字。"}}
	LevelSpeed  = Topic{Message{"Speed", "速度"}, Message{"From 1 to 10, or whatever the player has set.", "1 到 10，或沿用玩家的设置。"}}
	LevelEdges  = Topic{Message{"Edges", "边界"}, Message{"Solid, wrapping, or whatever the player has set.", "实心、穿越，或沿用玩家的设置。"}}
	NoGoal      = Message{"none", "无"}
	PlayersOwn  = Message{"any", "不限"}
)

// The My levels screen.
var (
	MyLevels       = Topic{Message{"My levels", "我的关卡"}, Message{"Play, edit and tidy the levels that you have made or added.", "游玩、编辑和整理自己制作或添加的关卡。"}}
	LevelEditor    = Topic{Message{"Level editor", "关卡编辑器"}, Message{"Draw a level of your own.", "画一个自己的关卡。"}}
	NewLevel       = Topic{Message{"New level", "新建关卡"}, Message{"Draw one on an empty board, or paste one from a chat.", "在空棋盘上绘制，或从聊天中粘贴。"}}
	NewFromCopy    = Topic{Message{"New from a copy", "从副本新建"}, Message{"Start from a copy of any level.", "以任意关卡的副本为起点。"}}
	GroupDrafts    = Message{"Unsaved drafts", "未保存的草稿"}
	PlayToGoal     = Message{"Play to the goal", "挑战目标"}
	PlayForScore   = Message{"Play for a score", "挑战高分"}
	EditLevel      = Message{"Edit", "编辑"}
	RenameLevel    = Message{"Rename", "重命名"}
	DuplicateLevel = Message{"Make a copy", "制作副本"}
	RemoveLevel    = Message{"Remove", "删除"}
	AskRemoveLevel = Message{"Remove \"%s\" for good?", "确定永久删除“%s”？"}
	CannotChange   = Message{"Cannot make the change", "无法修改"}
	FileProblem    = Message{"Problem with a file", "文件有问题"}

	NothingChanged   = Message{"Nothing was changed", "未做任何修改"}
	ChangedElsewhere = Message{
		"The level or pack was changed or removed elsewhere in the meantime. Look at it as it is now, and try again.",
		"这个关卡或关卡包刚刚在别处被修改或删除了。请先查看它现在的样子，再试一次。",
	}
)

// The player's own packs on the My levels screen, and the actions on them.
var (
	GroupPacks      = Message{"Your packs", "我的关卡包"}
	PutInPack       = Message{"Put in a pack", "放入关卡包"}
	NewPack         = Message{"New pack", "新建关卡包"}
	PlayPack        = Topic{Play, Message{"All its levels in a row, each to its goal.", "依次挑战每一关的目标。"}}
	ExportPack      = Topic{Message{"Export as a zip", "导出为 zip"}, Message{"One file, which a friend installs with snake levels add.", "导出为一个文件，朋友可用 snake levels add 安装。"}}
	RenamePack      = Topic{Message{"Rename", "重命名"}, Message{"Its stars and drafts stay with it.", "星星和草稿都会保留。"}}
	RemovePack      = Topic{Message{"Remove", "删除"}, Message{"Delete the pack with its levels. Scores and stars stay.", "删除关卡包及其中的关卡，成绩和星星会保留。"}}
	PackExported    = Message{"Pack exported", "关卡包已导出"}
	AboutOrder      = Message{"Left and right move it up and down. Enter offers more.", "按左右键上移或下移，按回车查看更多操作。"}
	TakeOut         = Message{"Take out", "移出"}
	AskRemovePack   = Message{"Remove the pack \"%s\" and its levels for good?", "确定永久删除关卡包“%s”及其中的关卡？"}
	PackNameIsTaken = Message{"Another pack has this name.", "已有同名关卡包。"}
	AskTakeOut      = Message{"Delete this pack's copy of \"%s\"?", "删除此关卡包里的“%s”？"}
)
