package welcome

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/screen/picker"
)

// more is the menu behind the row More.
type more struct {
	list  picker.List
	files *data.Files // files is nil for a guest, who has no levels of their own.
}

// NewMore returns the menu of the screens that are needed less often.
func NewMore(list picker.List, files *data.Files) nav.Screen { return &more{list, files} }

func (m *more) entries() []picker.Entry {
	w := m.list.Window
	items := []nav.Item{
		nav.Open(w, text.Topic{Name: text.Statistics, About: text.AboutStatistics}, nav.Statistics),
		nav.Open(w, text.History, nav.History),
		nav.Open(w, text.Achievements, nav.Achievements),
	}
	if m.files != nil {
		items = append(items, nav.Open(w, text.MyLevels, nav.MyLevels{}), nav.Open(w, text.LevelEditor, nav.Edit{Newest: true}))
	}
	return picker.Beside(demo(), items...)
}

func (m *more) Init() tea.Cmd { return m.list.Start(m.entries()) }

func (m *more) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	return m.list.Update(msg, m.entries)
}

func (m *more) View() widget.Page { return m.list.Masthead(m.entries(), m.list.Window.BackHints()) }
