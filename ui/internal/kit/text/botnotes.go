package text

// The column beside a watched game that shows what its bots print.
var (
	NoteMove    = Message{"move %d", "第 %d 步"}
	NoteSkipped = Message{"(%d more lines)", "（另有 %d 行）"}
)
