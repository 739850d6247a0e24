package text

// The warnings about saving, the dialogs about a replaced or emptied data file, and a line printed on exit.
var (
	NoBackup       = Message{"Saved, but without a backup: %s", "已保存，但没有备份：%s"}
	ChangeWasStale = Message{"Not done: this was changed elsewhere.", "未执行：此项已在别处被更改。"}
	EndedElsewhere = Message{"This game has already ended in another window.", "这局游戏已在另一个窗口中结束。"}

	DataReplaced = Message{"Data file replaced", "数据文件已被替换"}
	Replaced     = Message{
		"The data file was replaced by another, which is now in use. To get back what you had before, copy this file over it:",
		"数据文件已被另一个文件替换，现使用新文件。如需找回原有数据，请用以下文件覆盖它：",
	}
	DataEmptied = Message{"Data file emptied", "数据文件已被清空"}
	Emptied     = Message{
		"The data file was emptied, and nothing is left in its backup. If you have a copy of your own, put it in the file's place.",
		"数据文件已被清空，备份中也没有留下内容。如果你另有副本，请用它覆盖数据文件。",
	}
)
