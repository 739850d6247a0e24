package notice

import (
	"cmp"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/view/picture"
)

// progressEvery is how often the progress bar is redrawn.
const progressEvery = 100 * time.Millisecond

// picturing exports a game as a GIF and a PNG. It shows a progress bar, and then the paths of the files.
type picturing struct {
	screen
	clock *clock.Clock
	store *data.Client
	files *data.Files
	route nav.Picture
	// percent is written by the command that draws, and read by View.
	percent atomic.Int32
}

// picturesMsg holds the paths of the exported files, or why they could not be written.
type picturesMsg struct {
	gif, png string
	err      error
}

// NewPicture returns the screen that exports a game as pictures.
func NewPicture(window *widget.Window, c *clock.Clock, client *data.Client, files *data.Files, route nav.Picture) nav.Screen {
	return &picturing{screen: screen{window: window, title: text.PicturesSaved}, clock: c, store: client, files: files, route: route}
}

// Init starts the export. Input waits until it is done, so that nothing can change the game while it is being drawn.
func (p *picturing) Init() tea.Cmd {
	subject := picture.Of(p.route.Recording, p.route.Lineup, p.window.Choice)
	name := data.FileName(p.route.Recording.Game())
	return tea.Batch(p.clock.Start(progressEvery), p.store.Await(func() tea.Msg {
		gif, gifErr := p.files.Export(name+".gif", subject.GIF(func(percent int) { p.percent.Store(int32(percent)) }))
		png, pngErr := p.files.Export(name+".png", subject.PNG())
		return picturesMsg{gif, png, cmp.Or(gifErr, pngErr)}
	}))
}

// Update keeps the progress bar moving, and shows the paths when the export is done.
func (p *picturing) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case clock.TickMsg:
		return nav.Stay, p.clock.Next(progressEvery)
	case picturesMsg:
		if msg.err != nil {
			return nav.Replace(nav.Exported(p.title, "", msg.err)), nil
		}
		p.clock.Stop()
		p.paragraphs = []paragraph{{details: msg.gif}, {details: msg.png}}
	}
	return p.screen.Update(msg)
}

// View draws the progress bar, or the notice once there is one.
func (p *picturing) View() widget.Page {
	if w := p.window; p.paragraphs == nil {
		return widget.Page{Body: layout.Measure(w.Say(text.MakingPictures) + "  " + w.Gauge(w.Logo, int(p.percent.Load()), 100))}
	}
	return p.screen.View()
}
