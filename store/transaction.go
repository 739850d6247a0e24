package store

import (
	"encoding/json"

	"snake/store/internal/safedb"
)

// transaction reads and writes the file's records on behalf of one player.
type transaction struct {
	*safedb.Tx

	// player owns the games, statistics and progress that the methods work on. It is the
	// zero Player, who has no records, if the player has been removed.
	player Player

	// loginName is used as the name of a player who has not given one.
	loginName string
}

// as returns the same transaction for another player.
func (tx transaction) as(p Player) transaction {
	tx.player = p
	return tx
}

// ownKey returns the whole key of one of the player's own records.
func (tx transaction) ownKey(record string) string {
	return ownedPrefix + string(tx.player.ID) + "/" + record
}

// value returns what a record holds. It returns nothing for a record that was erased or never written.
func (tx transaction) value(key string) []byte {
	value, _ := tx.Get(key)
	return value
}

// text returns what a record holds as a string.
func (tx transaction) text(key string) string { return string(tx.value(key)) }

// has reports whether a record holds anything.
func (tx transaction) has(key string) bool { return len(tx.value(key)) > 0 }

// texts returns the records under a prefix that hold something, by the rest of their keys.
func (tx transaction) texts(prefix string) map[string]string {
	values := map[string]string{}
	for _, record := range tx.Scan(prefix) {
		if len(record.Value) > 0 {
			values[record.Key[len(prefix):]] = string(record.Value)
		}
	}
	return values
}

// ownTexts is like texts, for a prefix among the player's own records.
func (tx transaction) ownTexts(prefix string) map[string]string { return tx.texts(tx.ownKey(prefix)) }

// putText sets a record to a string.
func (tx transaction) putText(key, value string) { tx.Put(key, []byte(value)) }

// putFlag writes a record whose only meaning is that it is there.
func (tx transaction) putFlag(key string) { tx.Put(key, encode(true)) }

// erase deletes a record. Its key stays in the file with an empty value: see [safedb.Tx.Put].
func (tx transaction) erase(key string) {
	if tx.has(key) {
		tx.Put(key, nil)
	}
}

// eraseAll deletes every record under a prefix.
func (tx transaction) eraseAll(prefix string) {
	for _, record := range tx.Scan(prefix) {
		if len(record.Value) > 0 {
			tx.Put(record.Key, nil)
		}
	}
}

// encode returns a value as JSON, and ignores the error, because marshaling cannot fail for the types that are stored.
func encode[T any](value T) []byte {
	encoded, _ := json.Marshal(value)
	return encoded
}

// decode reads what encode wrote. It reports false for an erased record.
func decode[T any](encoded []byte) (value T, ok bool) {
	ok = json.Unmarshal(encoded, &value) == nil
	return value, ok
}
