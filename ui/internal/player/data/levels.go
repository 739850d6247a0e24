package data

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/store/levelfiles"
)

// Scratch returns a session on an empty store that is never written, for games that must leave no trace.
func (s *Session) Scratch() *Session { return NewSession(store.New("", 0), "", s.library, s.clock) }

// ReadLibrary reads the installed levels and packs. A guest may play them too. It does I/O, so call it from a tea.Cmd.
func (s *Session) ReadLibrary() levelfiles.Contents { return s.library.Read() }

// AllLevelsMsg holds every level that can be played.
type AllLevelsMsg struct {
	Packs []level.Pack // Packs begins with the built-in ones.
	Own   []game.Level // Own holds the installed levels that belong to no pack.
}

// Levels returns the levels of every pack, and then the player's own.
func (all AllLevelsMsg) Levels() (levels []game.Level) {
	for _, pack := range all.Packs {
		levels = append(levels, pack.Levels...)
	}
	return append(levels, all.Own...)
}

// AllLevelsOf returns the built-in levels together with those of a library.
func AllLevelsOf(library levelfiles.Contents) AllLevelsMsg {
	return AllLevelsMsg{Packs: library.AllPacks(), Own: levelfiles.LevelsOf(library.Files)}
}

// LoadAllLevels returns a command that delivers an [AllLevelsMsg]. It skips files that cannot be read.
func (c *Client) LoadAllLevels() tea.Cmd {
	return c.Await(func() tea.Msg { return AllLevelsOf(c.ReadLibrary()) })
}

// Draft is a level with unsaved changes from the editor, parsed so that it can be shown or edited further.
type Draft struct {
	// Stored is the draft as the data file has it, which is what [store.Store.DiscardDraft] takes.
	Stored store.Draft
	// Level and Base are the changed level and its file. Both have followed any rename of the saved level.
	Level game.Level
	Base  levelfiles.Ref
}

// ParseDrafts reads stored drafts. It skips any that it cannot parse, such as those of a newer release. It does I/O, so
// call it from a tea.Cmd.
func ParseDrafts(stored []store.Draft, library levelfiles.Library) (drafts []Draft) {
	for _, d := range stored {
		l, err := level.Parse("draft", []byte(d.Text))
		if err != nil {
			continue
		}
		l, base := library.Rebase(l, levelfiles.Ref{Path: d.Path, Version: d.Version})
		drafts = append(drafts, Draft{Stored: d, Level: l, Base: base})
	}
	return drafts
}

// MyLevelsMsg holds all that the player has installed or drafted.
type MyLevelsMsg struct {
	levelfiles.Contents
	Drafts []Draft // Drafts begins with the one that was changed last.
}

// FollowMyLevels returns a command that delivers a [MyLevelsMsg]. The screen gets another before any input if a level
// or a draft has changed.
func (c *Client) FollowMyLevels() tea.Cmd {
	library := c.library
	return c.Follow(func(s store.Snapshot) tea.Msg {
		return myLevelsSummary{library: library, fingerprint: library.Fingerprint(), drafts: s.Drafts()}
	})
}

// myLevelsSummary is cheap enough to get before each key. The files are parsed only when it has changed.
type myLevelsSummary struct {
	library     levelfiles.Library
	fingerprint string
	drafts      []store.Draft
}

// Finish implements [Finisher]. It reads the level files and parses the drafts.
func (s myLevelsSummary) Finish() tea.Msg {
	return MyLevelsMsg{Contents: s.library.Read(), Drafts: ParseDrafts(s.drafts, s.library)}
}
