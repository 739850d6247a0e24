package store

// These are the keys, or the starts of the keys, of the records that all players share.
// docs/data.md describes what each holds.
const (
	currentPlayerKey = "current-player"
	inviteCodeKey    = "invite-code"

	codePrefix    = "code/"
	deletedPrefix = "deleted/"
	draftPrefix   = "draft/"
	giftPrefix    = "gift/"
	latePrefix    = "late/"
	loginPrefix   = "login/"
	matchPrefix   = "match/"
	mergedPrefix  = "merged/"
	namePrefix    = "name/"
	playerPrefix  = "player/"
	replayPrefix  = "replay/"
	scorePrefix   = "score/"
	settingPrefix = "setting/"
	sshKeyPrefix  = "ssh-key/"
	tablePrefix   = "table/"
)

// ownedPrefix and a player's ID begin the key of every record that belongs to one player.
const ownedPrefix = "of/"

// These are the records that each player has. [transaction.ownKey] makes a whole key of one.
const (
	guestKey = "guest"
	statsKey = "stats"

	classicPrefix       = "classic/"
	clearedPrefix       = "cleared/"
	gamePrefix          = "game/"
	ghostPrefix         = "ghost/"
	guestSettingPrefix  = "guest-setting/"
	highestPrefix       = "highest/"
	historyPrefix       = "history/"
	historyReplayPrefix = "history-replay/"
	practisedPrefix     = "practised/"
	streakPrefix        = "streak/"
	unfinishedPrefix    = "unfinished/"
)
