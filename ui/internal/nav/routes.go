package nav

import (
	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/stage"
)

// Route names a screen to open. Its fields are all that passes from one screen to the next. Only this package can
// define routes, and app/routes.go builds the screen for each.
type Route interface{ route() }

// The routes of a game.
type (
	// Welcome is the main menu.
	Welcome struct{}
	// Play starts a game.
	Play struct{ Request prefs.GameRequest }
	// Race plays the game of a replay, with the replay as a ghost.
	Race struct{ Ghost *replay.Recording }
	// Continue resumes an unfinished game.
	Continue struct{ Game data.SavedGame }
	// Pause is the menu over a paused game.
	Pause struct {
		Match *played.Match
		Stage *stage.Stage
	}
	// LevelCard shows the stars of a cleared level, before the next one starts.
	LevelCard struct {
		Match *played.Match
		Stage *stage.Stage
	}
	// GameOver sums up a match that has been finished.
	GameOver struct {
		Match  *played.Match
		Stage  *stage.Stage
		Result store.Result
	}
)

// The routes of the player's own levels.
type (
	// MyLevels lists the installed levels and the drafts.
	MyLevels struct{}
	// Pack shows the installed pack that is stored in a folder of the level library.
	Pack struct{ Folder string }
	// Edit opens the editor on a level, including any draft (unsaved changes kept in the data file) that it has. The zero
	// value is an empty board.
	Edit struct {
		Level *game.Level
		Path  string // Path is the level's file, as a [levelfiles.Ref] names it. Without one, saving installs the level.
		Draft string // Draft is the ID of the draft to resume, or "".
		// Newest resumes the draft that was changed last, if there is one.
		Newest bool
	}
	// Trial test-plays a level without recording anything, and then returns to the editor.
	Trial struct{ Request prefs.GameRequest }
)

// The other routes.
type (
	// Name is a route that needs no fields.
	Name uint8
	// Scores opens on one high-score table.
	Scores struct {
		Table store.TableID
		// LastPlayed opens the table of the last game in place of Table, if there is one.
		LastPlayed bool
		// Among holds the tables that left and right step through. If it is nil, they step through all.
		Among []store.TableID
	}
	// Replay shows a recorded game. A lineup gives the snakes of a match their names and colours.
	Replay struct {
		Recording *replay.Recording
		Lineup    *match.Lineup
	}
	// Picture saves a recorded game as an animation, and its last position.
	Picture Replay
	// Seat sets up one snake of a match.
	Seat struct{ Index int }
	// AllTables is the overview of the score tables.
	AllTables struct{}
	// Players lists the players. If Game is set, the chosen player is also given that game.
	Players struct{ Game *store.Result }
	// Watch lets the autopilot play a game.
	Watch struct{ Request prefs.GameRequest }
	// Room joins the room with the given name, or opens it for the requested game. The computers of the request's lineup
	// get seats.
	Room struct {
		Name    string // Without one, the room is new, and is named after the player.
		Request prefs.GameRequest
	}
	// Notice shows a message that is too long for a footer, such as a path.
	Notice struct {
		Title   text.Message
		Lead    string // Lead is prose, and Details is text to be copied.
		Details string
	}
	// Copy puts a text on the clipboard, and says whether it has got there.
	Copy struct {
		Text string
		// Command holds the parts of a shell command that follows the text. A long line may be broken between them.
		Command []string
		// FileName is set for a text that is too long to show. If copying may have failed, the text is exported under
		// this name.
		FileName string
	}
	// Repairs reports what was done with damaged data files.
	Repairs []store.Recovery
)

// The routes without fields.
const (
	FirstRun Name = iota
	NewGame
	LevelList
	Campaign
	AddFolder
	Daily
	SavedGames
	More
	Statistics
	History
	Achievements
	Settings
	Keys
	Help
	Together
	NewRoom
	RoomRules    // RoomRules changes the rules of the room that the player is in.
	QuickMatch   // QuickMatch takes any free seat, or opens a room.
	QuitQuestion // QuitQuestion asks a host whether to quit while guests are connected.
)

// Exported returns the notice that says where a file has gone, or why it could not be written.
func Exported(title text.Message, path string, err error) Notice {
	if err != nil {
		return Notice{Title: text.CannotExport, Details: err.Error()}
	}
	return Notice{Title: title, Details: path}
}

// ShowsGame reports whether a route leads to a board, which may fit a window that is too small for a menu.
func ShowsGame(r Route) bool {
	switch r.(type) {
	case Play, Race, Continue, Pause, LevelCard, GameOver, Replay, Watch, Trial, Room, Arena:
		return true
	}
	return r == QuickMatch
}

// These methods mark the types above as routes.

func (Welcome) route()   {}
func (Play) route()      {}
func (Race) route()      {}
func (Continue) route()  {}
func (Pause) route()     {}
func (LevelCard) route() {}
func (GameOver) route()  {}
func (MyLevels) route()  {}
func (Pack) route()      {}
func (Edit) route()      {}
func (Trial) route()     {}
func (Room) route()      {}
func (Name) route()      {}
func (Scores) route()    {}
func (AllTables) route() {}
func (Replay) route()    {}
func (Picture) route()   {}
func (Seat) route()      {}
func (Players) route()   {}
func (Watch) route()     {}
func (Notice) route()    {}
func (Copy) route()      {}
func (Repairs) route()   {}
