package data

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
)

// LevelNameWidth is the most columns that a level's name may be typed to. A file keeps as many characters.
const LevelNameWidth = 60

// Scratch returns an empty store that is never written, for games that must leave no trace.
func (s *Session) Scratch() *Session { return NewSession(store.New("", 0), "", s.shelf, s.clock) }

// Draft is a stored draft, and the level that it holds.
type Draft struct {
	store.Draft
	Level game.Level
}

// Origin returns what the draft was opened on.
func (d Draft) Origin() Origin { return Origin{d.Path, d.Opened} }

// ReadDrafts returns the drafts, the last changed first. It passes over any that a newer Snake has written.
func ReadDrafts(s store.Snapshot) (drafts []Draft) {
	for _, d := range s.Drafts() {
		if l, err := level.Parse("draft", []byte(d.Text)); err == nil {
			drafts = append(drafts, Draft{d, l})
		}
	}
	return drafts
}

// CleanLevelName returns a name as a level file would give it back.
func CleanLevelName(name string) string {
	l, _ := level.Parse("name", level.Format(game.Level{Name: name, Size: game.Size{Width: 1, Height: 1}, Direction: game.Right}))
	return l.Name
}

// AllLevelsMsg holds every pack, the built-in ones first, and the installed levels that are in none.
type AllLevelsMsg struct {
	Packs []level.Pack
	Own   []game.Level
}

// Levels returns those of every pack, and then the player's own.
func (all AllLevelsMsg) Levels() (levels []game.Level) {
	for _, pack := range all.Packs {
		levels = append(levels, pack.Levels...)
	}
	return append(levels, all.Own...)
}

// LoadAllLevels reads them. It passes over files that cannot be read.
func (c *Client) LoadAllLevels() tea.Cmd {
	return c.Await(func() tea.Msg {
		own, _ := c.shelf.Levels()
		return AllLevelsMsg{c.Packs(), own}
	})
}

// Packs reads every pack, the built-in ones first. It belongs in a command.
func (s *Session) Packs() []level.Pack {
	installed, _ := s.shelf.Packs() // 'snake levels' names the files that cannot be read.
	return slices.Concat(level.Packs(), installed)
}

var trailingNumber = regexp.MustCompile(` \d+$`)

// FreeName returns a name that none of the levels has: the given one, or that with a number.
func FreeName(name string, levels []game.Level) string {
	const numberWidth = 5
	stem := []rune(trailingNumber.ReplaceAllString(name, ""))
	stem = stem[:min(len(stem), LevelNameWidth-numberWidth)]
	for n := 2; slices.ContainsFunc(levels, func(l game.Level) bool { return strings.EqualFold(l.Name, name) }); n++ {
		name = fmt.Sprint(strings.TrimSpace(string(stem)), " ", n)
	}
	return name
}
