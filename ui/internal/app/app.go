// Package app is the root Bubble Tea model. One [Model] is one session: a terminal, a player and a stack of screens.
// A server runs one for each guest, that is, for each player who is connected over SSH.
//
// The root does what is the same for every screen, so that no screen has to. It tracks the window, turns clock alarms
// into ticks, works out what keys and clicks mean (input.go), and routes the results of store queries. Everything else
// goes to the screen in front, which returns a [nav.Action]. If that opens a screen, routes.go builds it.
//
// run.go runs the model on a terminal, and saves when the program has ended.
package app

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"snake/game/match"
	"snake/store"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/mouse"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/together"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/term/tty"
)

// Terminal is what the model needs of a terminal. [tty.Terminal] is the real one, and tests have a fake.
type Terminal interface {
	// Size returns the columns and rows of the window.
	Size() (width, height int)
	// Profile returns how many colours the terminal has.
	Profile() termenv.Profile
	// Sound plays a cue. It may block, so it belongs in a command.
	Sound(sound.Cue)
	// Bell rings the terminal's bell.
	Bell()
	// Post sends the model a message from any goroutine, without waiting.
	Post(tea.Msg)
	// Copy offers text to the clipboard, and reports whether it is sure to have got there.
	Copy(text string) bool
}

// Model is the root model. It keeps a stack of screens, and shows the one in front. Its exported fields are for
// package rig, which drives it in tests.
type Model struct {
	terminal Terminal
	// Window is shared with every screen, and changed only here.
	Window *widget.Window
	Clock  *clock.Clock
	// Seed returns a random seed for a new game.
	Seed     func() uint64
	Store    *data.Session
	Settings *data.Settings
	// Files is the player's folders. It is nil for a guest, who may not touch the host's files.
	Files *data.Files

	// Visitor is the session's presence in the lobby.
	Visitor       *room.Visitor
	playerInLobby store.Player     // playerInLobby is who the lobby was last told is playing.
	address       together.Address // address is how guests reach the server.

	// host starts and stops the server. It is nil for a guest.
	host together.Host
	// remote is the server's side of a guest's session, or nil for a local player.
	remote  Remote
	newCode codeReminder // newCode is the personal code that a new guest is shown under the menus.
	// start starts a match, with the command line's bots in their seats.
	start match.Starter
	// These three work out what raw input means; see input.go.
	keyboard keymap.Keyboard
	Repeats  keymap.RepeatFilter
	mouse    mouse.Mouse

	// Stack holds the open screens, with the one in front last. It is never empty.
	Stack []Layer
	// Held queues the input that came while the screen in front was waiting for the store.
	Held []tea.Msg
	// done is set once the program is quitting. No screen gets messages after that.
	done bool
	// opened counts the screens that have been opened, to give each a number of its own.
	opened int
}

// New returns the model of a session that opens on a route.
func New(o Options, t Terminal, c *clock.Clock, seed func() uint64, first nav.Route) *Model {
	a := &Model{
		terminal: t,
		Window:   &widget.Window{},
		Clock:    c,
		Seed:     seed,
		Store:    data.NewSession(o.Store, o.Defaults.LoginName, o.Library, c),
	}
	if !o.Store.IsGuest() {
		a.Files = &data.Files{Library: o.Library, Exports: o.Exports}
	}
	a.Settings = a.Store.NewSettings(o.Settings, o.Defaults, o.Stored)
	a.Store.PlayAs(o.Player)
	a.Window.Width, a.Window.Height = t.Size()
	a.applySettings()
	a.remote = o.Remote
	a.newCode = codeReminder{code: o.NewCode, until: c.Now().Add(codeReminderTime)}
	a.host, a.start = o.Host, match.Start
	if o.Start != nil {
		a.start = o.Start
	}
	a.enterLobby(o, first)
	for _, route := range a.initialRoutes(first) {
		a.push(route)
	}
	a.pushRepairs()
	return a
}

// initialRoutes returns the routes that a session starts with, the one in front last. A guest who still has a seat in a
// room goes back there, and a new player sees the first-run page in place of the menu.
func (a *Model) initialRoutes(first nav.Route) []nav.Route {
	_, isMainMenu := first.(nav.Welcome)
	if name := a.Visitor.RoomToRejoin(); isMainMenu && name != "" {
		first = nav.Room{Name: name}
	}
	_, joinsRoom := first.(nav.Room)
	arena, joinsArena := first.(nav.Arena)
	if joinsRoom || (joinsArena && arena.Shared) {
		// The main menu and the lobby go underneath, so that leaving leads back through them.
		return []nav.Route{nav.Welcome{}, nav.Together, first}
	}
	if isMainMenu && !a.Settings.Introduced {
		first = nav.FirstRun
	}
	return []nav.Route{first}
}

// applySettings updates the window's language and look, after a screen may have changed the settings.
func (a *Model) applySettings() {
	a.Window.Language = a.Settings.Language
	if a.Settings.Look.Console {
		a.Window.Language = text.English // No console font has Chinese.
	}
	if a.Window.Look == nil || a.Window.Choice != a.Settings.Look {
		a.Window.Look = theme.New(a.Settings.Look, a.terminal.Profile())
	}
}

// Init starts the first screen.
func (a *Model) Init() tea.Cmd {
	return tea.Batch(a.Front().Init(), a.Store.Flush())
}

// Update handles a message, and then starts saving whatever that has changed. A screen only queues its changes in
// memory, so Update itself never waits for the disk.
func (a *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := a.handle(msg)
	a.updateLobby(msg)
	a.updateRemote()
	return a, tea.Batch(cmd, a.Store.Flush())
}

// handle deals with the messages that are the root's own, and delivers all others to the screen in front.
func (a *Model) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.Window.Width, a.Window.Height = msg.Width, msg.Height
	case tea.MouseMsg:
		return a.handle(mouse.Event{MouseMsg: msg, At: a.Clock.Now()})
	case tea.KeyMsg, mouse.Event, tea.BlurMsg:
		// All input goes through one queue, so that it keeps its order. Only Ctrl+C never waits.
		if keymap.Pressed(msg).Is(keymap.Leave) {
			return a.Navigate(nav.Quit)
		}
		if msg == (tea.BlurMsg{}) {
			a.mouse.Blur()
		}
		if _, isKey := msg.(tea.KeyMsg); isKey {
			a.Store.DismissRefusal()
		}
		a.Held = append(a.Held, msg)
		refresh := a.Front().client.Refresh()
		return tea.Batch(refresh, a.releaseInput())
	case tea.FocusMsg:
		a.mouse.Focus(a.Clock.Now())
		return tea.Batch(a.deliver(msg), a.Front().client.Refresh())
	case keymap.RecheckMsg:
		return a.dispatchInput(a.Repeats.Recheck(msg))
	case tty.SuspendMsg:
		// A loss of focus makes a game pause, and so save, before the process stops.
		return tea.Batch(a.deliver(tea.BlurMsg{}), a.Store.FlushNow())
	case clock.AlarmMsg:
		due, retry := a.Clock.Update(msg)
		return tea.Batch(retry, a.deliver(due))
	case data.AnswerMsg:
		return a.deliverResult(msg)
	case data.SaveMsg:
		return a.Store.Update(msg)
	}
	return a.deliver(msg)
}

// deliverResult passes the result of a query or of background work to the screen that started it, and then releases the
// input that was waiting. If that screen is no longer in front, the result is dropped, and the screen queries again in
// its next Init.
func (a *Model) deliverResult(msg data.AnswerMsg) tea.Cmd {
	value, cmd := msg.To.Update(msg)
	isStillOpen := slices.ContainsFunc(a.Stack, func(l Layer) bool { return l.client == msg.To })
	if !isStillOpen {
		return nil
	}
	if value != nil && msg.To == a.Front().client {
		cmd = tea.Batch(cmd, a.deliver(value))
	}
	return tea.Batch(cmd, a.releaseInput())
}

// deliver gives a message to the screen in front, and carries out the action that it returns.
func (a *Model) deliver(msg tea.Msg) tea.Cmd {
	if a.done || msg == nil {
		return nil
	}
	action, cmd := a.Front().Update(msg)
	cmd = tea.Batch(cmd, action.Cmd)
	a.applySettings()
	if action.Stays() {
		return cmd
	}
	return tea.Batch(cmd, a.Navigate(a.askBeforeQuitting(action)))
}

// View draws the whole window.
func (a *Model) View() string { return a.Window.Finish(a.Page().Draw(a.Window).String()) }

// WideSymbols reports whether the terminal draws symbols such as ★ two columns wide. It implements [tty.Model].
func (a *Model) WideSymbols() bool { return a.Window.Choice.WideSymbols }

// TakesDrags reports whether the screen in front wants mouse drags. It implements [tty.Model].
func (a *Model) TakesDrags() bool {
	_, draws := a.Front().Screen.(nav.Drawing)
	return draws
}

// Page returns the page of the screen in front, with the most urgent warning added. If the window is too small for a
// menu, it returns the page that says so.
func (a *Model) Page() widget.Page {
	if !a.Front().ShowsGame && !a.Window.HoldsMenus() {
		return a.Window.TooSmall()
	}
	page := a.Front().View()
	page.Scroll = a.Front().scroll
	if err := a.Store.SaveErr(); err != nil {
		page.Warning = a.Window.ErrorLine(data.SaveWarning(err))
	} else if err := a.Front().client.ReadErr(); err != nil {
		page.Warning = a.Window.ErrorLine(text.CannotRead, err)
	} else if refusal := a.Store.Refusal(); refusal != nil {
		page.Warning = a.Window.Say(data.RefusalWarning(refusal))
	} else if page.Warning == "" {
		page.Warning = a.codeReminderLine()
	}
	return page
}
