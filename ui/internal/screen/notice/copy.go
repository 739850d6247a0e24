package notice

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// copying copies a text, and then says whether that has surely worked. If not, it offers another way to get the text.
type copying struct {
	screen
	route     nav.Copy
	store     *data.Client
	files     *data.Files
	clipboard func(string) bool
}

// copiedMsg reports the result of copying.
type copiedMsg struct {
	// sure is true if the system's clipboard has accepted the text. Copying through the terminal is never confirmed.
	sure bool
	// path is the file to which the text was exported instead, if any. err says why that has failed.
	path string
	err  error
}

// NewCopy returns the screen that copies the route's text. clipboard does the copying, and reports whether it is sure
// to have worked.
func NewCopy(window *widget.Window, client *data.Client, files *data.Files, clipboard func(string) bool, route nav.Copy) nav.Screen {
	return &copying{screen: screen{window: window, title: text.CopyText}, route: route, store: client, files: files, clipboard: clipboard}
}

// Init copies the text in the background.
func (c *copying) Init() tea.Cmd {
	whole := c.route.Text + strings.Join(c.route.Command, " ")
	return c.store.Background(func() tea.Msg {
		msg := copiedMsg{sure: c.clipboard(whole)}
		if !msg.sure && c.route.FileName != "" {
			msg.path, msg.err = c.files.Export(c.route.FileName, []byte(whole))
		}
		return msg
	})
}

// Update shows the result when it comes.
func (c *copying) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if copied, ok := msg.(copiedMsg); ok {
		c.show(copied)
	}
	return c.screen.Update(msg)
}

// show fills the notice in for a result.
func (c *copying) show(msg copiedMsg) {
	w := c.window
	c.title, c.command = text.MayBeCopied, c.route.Command
	first := paragraph{lead: w.Say(text.SelectToCopy)}
	switch {
	case msg.sure:
		c.title, first.lead = text.Copied, w.Say(text.PasteAnywhere)
	case msg.err != nil:
		first = paragraph{details: w.Say(text.CannotSave, msg.err)}
	case msg.path != "":
		first = paragraph{w.Say(text.TextIsInFile), msg.path}
	}
	c.paragraphs = []paragraph{first}
	if c.route.FileName == "" {
		c.paragraphs = append(c.paragraphs, paragraph{lead: strings.TrimSpace(c.route.Text)})
	}
}
