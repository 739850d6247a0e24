package tty

// Bell rings the terminal's bell, which also draws attention to a window in the background.
func (t *Terminal) Bell() { t.screen.send("\a") }
