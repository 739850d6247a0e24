package text

// The questions before a game is ended.
var (
	AskEndGame  = Message{"End this game?", "结束本局？"}
	AskRestart  = Message{"End this game and restart?", "结束本局并重新开始？"}
	ScoreIsKept = Message{"Its score is kept.", "本局成绩会保留。"}
	KeepGame    = Message{"Keep the game", "保留本局"}
)
