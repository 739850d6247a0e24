package keymap

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestBackspaceMayComeAsCtrlH(t *testing.T) {
	pressed := Pressed(tea.KeyMsg{Type: tea.KeyCtrlH})
	if !pressed.Is(Bind("backspace")) || !pressed.Is(Bind("ctrl+h")) {
		t.Errorf("%+v is not both Backspace and Ctrl+H", pressed)
	}
}
