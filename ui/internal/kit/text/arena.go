package text

// The rows that open the arena, in the lobby and on the New game screen, and the refusal when it is full.
var (
	Arena       = Topic{Message{"The arena", "竞技场"}, Message{"One large board for everybody here. Drop in at any time.", "所有人同在一块大场地，随时可以加入。"}}
	ArenaAlone  = Topic{Message{"The arena", "竞技场"}, Message{"One large board, with a crowd of computers. Become the longest.", "在大场地上与一群电脑较量，争当最长的蛇。"}}
	ArenaIsFull = Message{"The arena is full. Try again later.", "竞技场已满，请稍后再试。"}
)

// The line above the arena, which is 40 columns wide at least.
var (
	ArenaLength    = Message{"Length %d", "长度 %d"}
	ArenaPlace     = Message{"#%d of %d", "第 %d/%d 名"}
	ArenaDashReady = Message{"dash ready", "可冲刺"}
	ArenaGoal      = Message{"Eat, grow, and make others run into you", "吃食物变长，让别的蛇撞上你"}
	ArenaDashHelp  = Message{"%s: a short dash that costs %d length", "%s：短暂冲刺，消耗 %d 长度"}
	ArenaShrinks   = Message{"The border closes in %d s", "边界将在 %d 秒后收缩"}
	ArenaCaught    = Message{"%s caught %s", "%s 截住了 %s"}
	ArenaYouCaught = Message{"You caught %s!", "你截住了 %s！"}
	ArenaEscAgain  = Message{"Press esc again to leave", "再按一次 esc 离开"}
)

// The labels of snakes on the arena's board, the title of its side panel, and the hint for dashing.
var (
	ArenaYou      = Message{"YOU", "你"}
	ArenaComputer = Message{" (cpu)", "(电脑)"}
	ArenaTopTen   = Message{"Top ten", "前十名"}
	HintDash      = Message{"dash", "冲刺"}
)

// The arena's dialog after the player's snake has died or been taken off the board.
var (
	ArenaHitBorder  = Message{"You hit the border", "你撞上了边界"}
	ArenaHitSelf    = Message{"You ran into yourself", "你撞上了自己"}
	ArenaHitRival   = Message{"%s caught you", "%s 截住了你"}
	ArenaLostHeadOn = Message{"You met %s head-on", "你与 %s 迎头相撞"}
	ArenaHeadOnRule = Message{"Only a longer snake survives.", "只有更长的蛇才能活下来。"}
	ArenaWithdrawn  = Message{"Your snake was taken off", "你的蛇已离场"}
	ArenaWhySilent  = Message{"The link went silent.", "连接中断了。"}
	ArenaWhySmall   = Message{"The window was too small.", "窗口太小了。"}
	ArenaCatches    = Message{"%d caught", "截住 %d 条"}
	ArenaNewBest    = Message{"Your longest yet", "你的最长纪录"}
	ArenaYourBest   = Message{"Your best is %d", "你的纪录是 %d"}
	ArenaPlayAgain  = Message{"Press enter to play again", "按回车再来一次"}
)

// The arena's tables in High scores.
var (
	HintArena         = Message{"arena", "竞技场"}
	ArenaSharedTable  = Message{"The arena, on the server", "竞技场（联机）"}
	ArenaAloneTable   = Message{"The arena, against computers", "竞技场（对电脑）"}
	ArenaPlaceTitle   = Message{"Place", "名次"}
	ArenaCatchesTitle = Message{"Caught", "截住"}
)
