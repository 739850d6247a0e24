package text

// The questions that the pause dialog asks before it ends or restarts a game.
var (
	AskEndGame  = Message{"End this game?", "结束本局？"}
	AskRestart  = Message{"End this game and restart?", "结束本局并重新开始？"}
	ScoreIsKept = Message{"Its score is kept.", "本局成绩会保留。"}
)

// The Keys screen. Each piece of advice fits two lines of 40 columns.
var (
	Presets   = Message{"Layout", "键盘布局"}
	HoldToRun = Message{"Hold to run", "按住加速"}
	NoKey     = Message{"No key", "不设按键"}
	HintTurn  = Message{"turn", "左右转"}

	PressNewKey = Message{"Press the new key for %s.", "请按下用于「%s」的新按键。"}
	KeyTaken    = Message{"%s is already a key for %s. Press it again to swap.", "%s 已用于「%s」。再按一次即可互换。"}
	KeyMoves    = Message{"%s is already a key for %s. Press it again to move it.", "%s 已用于「%s」。再按一次即改用于此。"}
	KeyReserved = Message{"%s belongs to the menus. Press another key.", "%s 是菜单按键，请换一个。"}

	KeysOfTwo      = Message{"When two play, the middle keys steer player 1, and the others player 2.", "双人对战时，中间一列控制玩家 1，其余控制玩家 2。"}
	AboutPauseKeys = Message{"Esc always pauses.", "Esc 始终可以暂停。"}
	AboutTurns     = Message{"Turns the snake from where it is heading. Backspace removes the key.", "以蛇头的朝向为准转弯。按退格键可移除按键。"}
	AboutPreset    = Message{"Use the keys for %s.", "使用 %s 布局的按键。"}
	PresetInUse    = Message{"The keys for %s are in use.", "正在使用 %s 布局的按键。"}
	AboutHoldToRun = Message{"Hold a direction to run twice as fast. Points and game time stay the same.", "按住方向键，蛇以两倍速度前进。得分和游戏时间不变。"}
)
