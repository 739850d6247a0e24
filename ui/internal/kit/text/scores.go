package text

// The High scores screen: a table, the dialogs that edit a score, and the overview of all tables with its filters.
var (
	HintTables    = Message{"table", "榜单"}
	HintWatch     = Message{"watch", "回放"}
	HintEditScore = Message{"edit", "修改"}
	HintUndoScore = Message{"undo", "撤销"}
	HintAllTables = Message{"all tables", "全部榜单"}
	HintOpenTable = Message{"open", "打开"}
	HintShowAll   = Message{"show all", "显示全部"}

	GiveTo         = Message{"Give to %s", "转给 %s"}
	GiveToNew      = Message{"Give to a new player", "转给新玩家"}
	DeleteScore    = Message{"Delete", "删除"}
	AskDeleteScore = Message{"Delete this score and its replay?", "删除这条成绩及其回放？"}
	StarsStay      = Message{"Cleared levels and stars did not move.", "通关记录和星星不随之转移。"}
	ScoreGiven     = Message{"Gave %d points to %s.", "已将 %d 分转给 %s。"}
	ScoreDeleted   = Message{"Deleted %d points of %s.", "已删除 %d 分（%s）。"}

	AllTables    = Message{"All tables", "全部榜单"}
	TablesShown  = Message{"%d of %d", "%d / %d 个"}
	TableRules   = Message{"Rules", "规则"}
	LastPlayed   = Message{"Played", "最近"}
	ScoreCount   = Message{"scores: %d", "%d 条成绩"}
	NoTableFits  = Message{"No table matches.", "没有符合条件的榜单。"}
	FilterMode   = Message{"Mode", "模式"}
	FilterTwist  = Message{"Twist", "变体"}
	FilterPlayer = Message{"Player", "玩家"}
	FilterText   = Message{"Search", "搜索"}
	FilterAny    = Message{"all", "全部"}
	WithoutTwist = Message{"No twist", "无变体"}
)
