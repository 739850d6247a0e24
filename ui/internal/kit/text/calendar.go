package text

// The screen of the daily game, with its calendar.
var (
	// Months and Weekdays are lists with spaces between the names.
	Months   = Message{"January February March April May June July August September October November December", "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月"}
	Weekdays = Message{"Mo Tu We Th Fr Sa Su", "一 二 三 四 五 六 日"}
	MonthOf  = Message{"%s %s", "%[2]s年%[1]s"}

	Today         = Message{"Today", "今天"}
	NextDaily     = Message{"Next game", "下一局"}
	LocalTime     = Message{"%s your time", "本地时间 %s"}
	NextDailyAt   = Message{"next game at %s", "下一局 %s 开始"}
	OutsideStreak = Message{"A past day can be played, but does not count for the streak.", "可以补玩过去的挑战，但不计入连续天数。"}
	OnItsDay      = Message{"on its day", "当天完成"}
	PlayedLater   = Message{"later", "补玩"}
	HintDayPlay   = Message{"play", "开始"}
	HintMonth     = Message{"month", "月份"}
	HintScores    = Message{"scores", "排行榜"}
)
