// Package app is the root model: one session, with its terminal, its player and a stack of screens.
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

// Terminal is what the program needs of a [tty.Terminal].
type Terminal interface {
	Size() (width, height int)
	Profile() termenv.Profile
	Sound(sound.Cue)
	Bell()
	// Post sends the model a message from any goroutine, without waiting.
	Post(tea.Msg)
	Copy(text string) bool
}

// Model is the root model. It keeps a stack of screens and shows the one in front.
// It handles what is the same for all of them: the window, the clock, the mouse and the store's answers.
type Model struct {
	terminal Terminal
	Window   *widget.Window
	Clock    *clock.Clock
	Seed     func() uint64
	Store    *data.Session
	Settings *data.Settings
	Files    *data.Files // It is nil for a guest.

	Visitor       *room.Visitor
	playerInLobby store.Player // playerInLobby is who the lobby was last told is playing.
	address       together.Address

	host     together.Host
	remote   Remote // It is nil unless the player is a guest.
	newCode  codeReminder
	start    match.Starter
	keyboard keymap.Keyboard
	Repeats  keymap.RepeatFilter
	mouse    mouse.Mouse

	Stack  []Layer
	Held   []tea.Msg // This input came while the screen waited for the store.
	done   bool
	opened int // This many screens have been opened.
}

// Layer is a screen on the stack, and its access to the store.
type Layer struct {
	nav.Screen
	number    int
	client    *data.Client
	ShowsGame bool // A game has its own rule for a small window, and never scrolls.
	scroll    int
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
	for _, route := range a.opening(first) {
		a.push(route)
	}
	a.pushRepairs()
	return a
}

// opening returns the screens that a session starts with, the one in front last.
func (a *Model) opening(first nav.Route) []nav.Route {
	_, menu := first.(nav.Welcome)
	if name := a.Visitor.RoomToRejoin(); menu && name != "" {
		first = nav.Room{Name: name}
	}
	if _, joins := first.(nav.Room); joins {
		return []nav.Route{nav.Welcome{}, nav.Together, first}
	}
	if menu && !a.Settings.Introduced {
		first = nav.FirstRun
	}
	return []nav.Route{first}
}

// pushRepairs tells of whatever has happened to the data file since the last call.
func (a *Model) pushRepairs() {
	if repairs := a.Store.Recoveries(); len(repairs) > 0 {
		a.push(nav.Repairs(repairs))
	}
}

// Front returns the screen that is shown.
func (a *Model) Front() Layer { return a.Stack[len(a.Stack)-1] }

func (a *Model) push(route nav.Route) {
	client := a.Store.NewClient()
	if _, trial := route.(nav.Trial); trial {
		client = a.Store.Scratch().NewClient()
	}
	a.opened++
	a.Stack = append(a.Stack, Layer{Screen: a.screenFor(route, client), number: a.opened, client: client, ShowsGame: nav.ShowsGame(route)})
}

// applySettings keeps the window in step with the settings that a screen may have changed.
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

// Update handles a message, and then saves what it has changed.
func (a *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := a.handle(msg)
	a.updateLobby(msg)
	a.updateRemote()
	return a, tea.Batch(cmd, a.Store.Flush())
}

func (a *Model) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.Window.Width, a.Window.Height = msg.Width, msg.Height
	case tea.MouseMsg:
		return a.handle(mouse.Event{MouseMsg: msg, At: a.Clock.Now()})
	case tea.KeyMsg, mouse.Event, tea.BlurMsg:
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
		return a.handOn(a.Repeats.Recheck(msg))
	case tty.SuspendMsg:
		return tea.Batch(a.deliver(tea.BlurMsg{}), a.Store.FlushNow())
	case clock.AlarmMsg:
		due, retry := a.Clock.Update(msg)
		return tea.Batch(retry, a.deliver(due))
	case data.AnswerMsg:
		return a.answer(msg)
	case data.SaveMsg:
		return a.Store.Update(msg)
	}
	return a.deliver(msg)
}

// answer drops what a screen has asked for if that screen is no longer in front. It asks again in Init.
func (a *Model) answer(msg data.AnswerMsg) tea.Cmd {
	value, cmd := msg.To.Update(msg)
	if !slices.ContainsFunc(a.Stack, func(l Layer) bool { return l.client == msg.To }) {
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

// Navigate closes and opens screens.
func (a *Model) Navigate(action nav.Action) tea.Cmd {
	kept := [...]int{nav.None: len(a.Stack), nav.Front: len(a.Stack) - 1, nav.All: 0}[action.Close]
	if kept == 0 && action.Open == nil {
		a.done = true // The stack stays as it is, for Run to save from.
		return tea.Quit
	}
	a.Clock.Stop()
	a.Stack = slices.Delete(a.Stack, kept, len(a.Stack))
	if action.Open != nil {
		a.push(action.Open)
	}
	if _, menu := action.Open.(nav.Welcome); menu {
		a.pushRepairs() // Here a notice interrupts no game.
	}
	// Like a program, a screen starts by learning the size of its window.
	return tea.Batch(a.Front().Init(), a.deliver(tea.WindowSizeMsg{Width: a.Window.Width, Height: a.Window.Height}))
}

// Save lets the open screens save, and reports whether any had something to.
func (a *Model) Save() (saved bool) {
	for _, l := range a.Stack {
		if saver, ok := l.Screen.(nav.Saver); ok && saver.Save() {
			saved = true
		}
	}
	return saved
}

// hasDraft reports whether an open editor has changes that are not saved to a file.
func (a *Model) hasDraft() bool {
	return slices.ContainsFunc(a.Stack, func(l Layer) bool {
		editor, ok := l.Screen.(interface{ HasDraft() bool })
		return ok && editor.HasDraft()
	})
}

// View draws the whole window.
func (a *Model) View() string { return a.Window.Finish(a.Page().Draw(a.Window).String()) }

// WideSymbols is part of [tty.Model].
func (a *Model) WideSymbols() bool { return a.Window.Choice.WideSymbols }

// TakesDrags is part of [tty.Model].
func (a *Model) TakesDrags() bool {
	_, draws := a.Front().Screen.(nav.Drawing)
	return draws
}

// Page returns what the window shows.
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
