package tty

import (
	"os/exec"
	"strings"

	"github.com/atotto/clipboard"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// writeClipboard puts text on this machine's clipboard.
//
// Under WSL that is the clipboard of Windows. Its clip.exe reads UTF-8 as the console's code page, which garbles
// Chinese, so it gets UTF-16 with a byte-order mark. The clipboard library would send it UTF-8.
func writeClipboard(text string, getenv func(string) string) error {
	if getenv("WSL_DISTRO_NAME") == "" {
		return clipboard.WriteAll(text)
	}
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	clip := exec.Command("clip.exe")
	clip.Stdin = transform.NewReader(strings.NewReader(text), utf16.NewEncoder())
	return clip.Run()
}
