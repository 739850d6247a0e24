package store

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"time"

	"snake/game/replay"
)

// A result is stored as a row: one line of tab-separated fields. Every save reads a hundred
// of them, and JSON would double what a full table costs.

// rowFields is how many fields every row has. A match on a server has its seat names after these.
const rowFields = 23

// row formats a result as a row, with its newline.
func (r Result) row() []byte {
	table := r.Table
	row := fmt.Appendf(nil, "%q\t%q\t%q\t%q\t%q", r.ID, r.Name, r.Opponent, r.LevelName, table.Level)
	row = fmt.Appendf(row, "\t%s\t%s\t%s\t%t\t%d", table.Mode, table.Edges, r.Status, table.Seeded, table.Seed)
	row = fmt.Appendf(row, "\t%s\t%d", r.Date.Format(time.RFC3339Nano), r.Elapsed)
	row = fmt.Appendf(row, "\t%d\t%d\t%d", table.Size.Width, table.Size.Height, table.Food)
	row = fmt.Appendf(row, "\t%d\t%d\t%d\t%d\t%d", r.Score, r.Length, r.Speed, r.Moves, r.Eaten)
	row = fmt.Appendf(row, "\t%s\t%d\t%q", table.Twists, r.Champion, r.Player)
	if r.SeatNames != (replay.SeatNames{}) {
		for _, name := range r.SeatNames {
			row = fmt.Appendf(row, "\t%q", name)
		}
	}
	return append(row, '\n')
}

// parseRow reads a row without its newline. It reports false for anything else, such as an erased record.
func parseRow(row []byte) (r Result, ok bool) {
	count := bytes.Count(row, []byte("\t")) + 1
	if count != rowFields && count != rowFields+len(r.SeatNames) {
		return r, false
	}
	fields := rowReader{rest: string(row)}
	table := &r.Table

	r.ID, r.Name, r.Opponent = GameID(fields.quoted()), fields.quoted(), fields.quoted()
	r.LevelName, table.Level = fields.quoted(), fields.quoted()

	fields.check(table.Mode.UnmarshalText([]byte(fields.next())))
	if edges := fields.next(); edges != "" {
		fields.check(table.Edges.UnmarshalText([]byte(edges)))
	}
	fields.check(r.Status.UnmarshalText([]byte(fields.next())))
	table.Seeded, table.Seed = fields.next() == "true", fields.unsigned()

	r.Date, r.Elapsed = fields.date(), time.Duration(fields.signed())
	table.Size.Width, table.Size.Height, table.Food = fields.number(), fields.number(), fields.number()
	r.Score, r.Length, r.Speed = fields.number(), fields.number(), fields.number()
	r.Moves, r.Eaten = fields.number(), fields.number()

	fields.check(table.Twists.UnmarshalText([]byte(fields.next())))
	r.Champion, r.Player = fields.number(), PlayerID(fields.quoted())
	for i := range count - rowFields {
		r.SeatNames[i] = fields.quoted()
	}
	return r, fields.err == nil
}

// rowReader takes the fields of a row one after the other, and keeps the first error.
type rowReader struct {
	rest string
	err  error
}

func (f *rowReader) check(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *rowReader) next() (field string) {
	field, f.rest, _ = strings.Cut(f.rest, "\t")
	return field
}

func (f *rowReader) quoted() string {
	text, err := strconv.Unquote(f.next())
	f.check(err)
	return text
}

func (f *rowReader) signed() int64 {
	n, err := strconv.ParseInt(f.next(), 10, 64)
	f.check(err)
	return n
}

func (f *rowReader) unsigned() uint64 {
	n, err := strconv.ParseUint(f.next(), 10, 64)
	f.check(err)
	return n
}

func (f *rowReader) number() int { return int(f.signed()) }

func (f *rowReader) date() time.Time {
	date, err := time.Parse(time.RFC3339, f.next())
	f.check(err)
	return date
}
