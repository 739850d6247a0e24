package store

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"

	"snake/store/internal/safedb"
)

// This file, with the others that are named upgrade, turns the records of formats 1 to 3 into those of the present
// format. It looks at the records themselves and not at the file's version, and leaves those in the present format
// alone. So it can also run on the mix of old and new records that is salvaged from a damaged file.

// These are the keys of the older formats that the present one no longer has.
const (
	oldNameKey       = "setting/name" // It named the only player, or among several the one who played last.
	oldInviteCodeKey = "setting/invite-code"
	oldGiftPrefix    = "given/"
	oldKeyPrefix     = "key/"     // It led from a key's fingerprint to a player's ID.
	oldRenamedPrefix = "renamed/" // It led from a former name, in lower case, to the next one.

	// oldKeylessPrefix began the made-up key of a guest who had none.
	oldKeylessPrefix = "no key/"

	// Each player had these.
	oldDailyPrefix = "daily/" // An empty record was a day of the streak, and oldNotFinished took that back.
	oldKeylessKey  = "keyless"
	oldItemizedKey = "itemized"
	oldUndoKey     = "undo"

	oldNotFinished = "no"
)

// oldOwnRecords lists every kind of record that a player had. Those of the first player had no prefix of their own.
var oldOwnRecords = []string{
	clearedPrefix, gamePrefix, ghostPrefix, guestSettingPrefix, highestPrefix, historyPrefix, historyReplayPrefix,
	practisedPrefix, statsKey, unfinishedPrefix, oldDailyPrefix, oldKeylessKey, oldItemizedKey, oldUndoKey,
}

// upgrade brings all records up to the present format.
func (tx transaction) upgrade() {
	if name := tx.text(oldNameKey); name != "" && len(tx.Scan(playerPrefix)) == 0 {
		tx.putText(playerPrefix+string(firstPlayer), name)
	}
	tx.moveRecord(oldInviteCodeKey, inviteCodeKey, tx.value(oldInviteCodeKey))
	tx.eraseAll(oldGiftPrefix) // A gift can be undone only on the screen that made it.

	oldGames := tx.upgradeOwnRecords()
	oldScores := tx.upgradeScoreRows()
	tx.upgradeKeys()
	for _, p := range tx.players() {
		tx.as(p).splitTotals()
	}
	tx.labelScores(oldScores)
	tx.indexNames()
	tx.putOldMatches(oldGames)
}

// moveRecord erases a record, and writes a value under a new key unless that key has been written before.
func (tx transaction) moveRecord(oldKey, newKey string, value []byte) {
	if _, written := tx.Get(newKey); !written && len(value) > 0 {
		tx.Put(newKey, value)
	}
	tx.erase(oldKey)
}

// upgradeRow adds the fields that a row of an older format lacks: the twists, the champion
// and the player. The row may be followed by a replay. It reports false for any other record.
func upgradeRow(record []byte) ([]byte, bool) {
	missing := []string{"none", "0", `""`} // These are the default twists, champion and player.
	row, replay, _ := bytes.Cut(record, []byte("\n"))
	lacks := rowFields - (bytes.Count(row, []byte("\t")) + 1)
	if lacks < 1 || lacks > len(missing) {
		return record, false
	}
	added := "\t" + strings.Join(last(missing, lacks), "\t") + "\n"
	return slices.Concat(row, []byte(added), replay), true
}

// upgradeOwnRecords upgrades the records that belong to players, and moves the first player's under their prefix. It
// returns the finished games whose rows were in an old format.
func (tx transaction) upgradeOwnRecords() (oldGames []Result) {
	records := tx.Scan(ownedPrefix)
	for _, prefix := range oldOwnRecords {
		records = append(records, tx.Scan(prefix)...)
	}
	// Unfinished games are listed in the order in which they were written, so that order has to
	// stay. Format 1 wrote several at once, and those go by their dates.
	slices.SortStableFunc(records, func(a, b safedb.Record) int {
		if a.Generation != b.Generation {
			return cmp.Compare(a.Generation, b.Generation)
		}
		return dateOf(a).Compare(dateOf(b))
	})

	for _, record := range records {
		id, name := string(firstPlayer), record.Key
		if owned, ok := strings.CutPrefix(record.Key, ownedPrefix); ok {
			id, name, _ = strings.Cut(owned, "/")
		}
		owner := tx.as(Player{ID: PlayerID(id)})
		if r, isOldGame := owner.upgradeOwnRecord(name, record); isOldGame {
			oldGames = append(oldGames, r)
		}
	}
	return oldGames
}

// dateOf returns the date of the game in a record of any format, or the zero time.
func dateOf(record safedb.Record) time.Time {
	upgraded, _ := upgradeRow(record.Value)
	g, _ := parseStoredGame(upgraded)
	return g.Date
}

// upgradeOwnRecord upgrades one of the player's records. name is its key without the player's prefix. If the record is
// a finished game in an old format, it also returns that game.
func (tx transaction) upgradeOwnRecord(name string, record safedb.Record) (r Result, isOldGame bool) {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	value, isOldRow := record.Value, false
	switch {
	case hasPrefix(oldDailyPrefix):
		tx.upgradeStreakDay(strings.TrimPrefix(name, oldDailyPrefix), record)
		return r, false
	case name == oldKeylessKey && len(value) > 0:
		tx.moveRecord(record.Key, tx.ownKey(guestKey), encode(guestRecord{KnownByName: true}))
		return r, false
	case name == oldItemizedKey || name == oldUndoKey:
		tx.erase(record.Key)
		return r, false
	case hasPrefix(gamePrefix) || hasPrefix(historyPrefix) || hasPrefix(unfinishedPrefix):
		value, isOldRow = upgradeRow(value)
	}

	if record.Key != tx.ownKey(name) {
		tx.moveRecord(record.Key, tx.ownKey(name), value)
	} else if isOldRow {
		tx.Put(record.Key, value)
	}

	finished, ok := parseStoredGame(value)
	if !ok || !isOldRow || !hasPrefix(gamePrefix) {
		return r, false
	}
	finished.Player = tx.player.ID
	tx.listClassicGame(finished.Result)
	return finished.Result, true
}

// upgradeStreakDay moves a day of the streak to a record that is erased like any other.
func (tx transaction) upgradeStreakDay(day string, record safedb.Record) {
	if string(record.Value) == oldNotFinished {
		return
	}
	// In the old formats, removing a player emptied their records, and an empty record here means a finished day. So
	// the days of a removed player, whose name record is empty, are skipped.
	if name, listed := tx.Get(playerPrefix + string(tx.player.ID)); !listed || len(name) > 0 {
		tx.addStreakDay(day)
		tx.putText(record.Key, oldNotFinished)
	}
}

// upgradeScoreRows upgrades the rows of all scores, deleted ones too, and returns those that were old.
func (tx transaction) upgradeScoreRows() (oldScores []storedGame) {
	for _, record := range slices.Concat(tx.Scan(scorePrefix), tx.Scan(deletedPrefix)) {
		value, isOld := upgradeRow(record.Value)
		if score, ok := parseStoredGame(value); ok && isOld {
			score.key = record.Key
			tx.putStoredGame(score)
			oldScores = append(oldScores, score)
		}
	}
	return oldScores
}

// upgradeKeys marks every player with an SSH key as a guest. Each key counts as having come in by a code.
func (tx transaction) upgradeKeys() {
	for _, record := range tx.Scan(oldKeyPrefix) {
		fingerprint := strings.TrimPrefix(record.Key, oldKeyPrefix)
		if len(record.Value) == 0 || strings.HasPrefix(fingerprint, oldKeylessPrefix) {
			tx.erase(record.Key)
			continue
		}
		key := Key{Player: PlayerID(record.Value), Grant: GrantedByCode}
		tx.moveRecord(record.Key, sshKeyPrefix+fingerprint, encode(key))

		owner := tx.as(Player{ID: key.Player})
		guest, _ := owner.guestRecord()
		guest.KnownByName = false
		owner.putGuestRecord(guest)
	}
}
