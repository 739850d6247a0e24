package store

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// rowFields is how many fields every row has. A game with twists has those as one
// more, and a match that somebody took has them and the champion.
const rowFields = 20

// row spells a result as one line of tab-separated fields. Every save reads a
// hundred of them, and JSON would double what a full table costs.
func (r Result) row() []byte {
	row := fmt.Appendf(nil, "%q\t%q\t%q\t%q\t%q\t%s\t%s\t%s\t%t\t%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d",
		r.ID, r.Name, r.Opponent, r.LevelName, r.Table.Level,
		r.Table.Mode, r.Table.Edges, r.Status, r.Table.Seeded, r.Table.Seed, r.Date.Format(time.RFC3339Nano), r.Elapsed,
		r.Table.Size.Width, r.Table.Size.Height, r.Table.Food, r.Score, r.Length, r.Speed, r.Moves, r.Eaten)
	if r.Table.Twists != 0 || r.Champion != 0 {
		row = fmt.Appendf(row, "\t%s", r.Table.Twists)
	}
	if r.Champion != 0 {
		row = fmt.Appendf(row, "\t%d", r.Champion)
	}
	return append(row, '\n')
}

// parseRow reads a row without its newline, and reports false for an emptied
// record or one that this release does not understand.
func parseRow(line []byte) (r Result, ok bool) {
	fields := slices.AppendSeq(make([]string, 0, rowFields+2), strings.SplitSeq(string(line), "\t"))
	if len(fields) == rowFields+2 {
		if seat, err := strconv.Atoi(fields[rowFields+1]); err == nil {
			r.Champion, fields = seat, fields[:rowFields+1]
		}
	}
	if len(fields) == rowFields+1 && r.Table.Twists.UnmarshalText([]byte(fields[rowFields])) == nil {
		fields = fields[:rowFields]
	}
	if len(fields) != rowFields {
		return r, false
	}
	var errs [rowFields]error
	for i, text := range []*string{(*string)(&r.ID), &r.Name, &r.Opponent, &r.LevelName, &r.Table.Level} {
		*text, errs[i] = strconv.Unquote(fields[i])
	}
	errs[5] = r.Table.Mode.UnmarshalText([]byte(fields[5]))
	if fields[6] != "" {
		errs[6] = r.Table.Edges.UnmarshalText([]byte(fields[6]))
	}
	errs[7] = r.Status.UnmarshalText([]byte(fields[7]))
	r.Table.Seeded, errs[8] = strconv.ParseBool(fields[8])
	r.Table.Seed, errs[9] = strconv.ParseUint(fields[9], 10, 64)
	r.Date, errs[10] = time.Parse(time.RFC3339, fields[10])
	*(*int64)(&r.Elapsed), errs[11] = strconv.ParseInt(fields[11], 10, 64)
	for i, number := range []*int{
		&r.Table.Size.Width, &r.Table.Size.Height, &r.Table.Food, &r.Score, &r.Length, &r.Speed, &r.Moves, &r.Eaten,
	} {
		*number, errs[12+i] = strconv.Atoi(fields[12+i])
	}
	return r, errors.Join(errs[:]...) == nil
}
