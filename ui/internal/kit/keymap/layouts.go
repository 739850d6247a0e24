package keymap

import (
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"
)

// layout gives, for each character that it types, the letter of the same key on a QWERTY keyboard.
type layout map[rune]rune

const qwerty = "qwertyuiopasdfghjklzxcvbnm"

// newLayout takes the characters in the order of qwerty, with a space for a key that is left out.
// Each of more is a further character and its letter.
func newLayout(characters string, more ...string) layout {
	l := layout{}
	for i, r := range []rune(characters) {
		if r != ' ' {
			l[r] = rune(qwerty[i])
		}
	}
	for _, pair := range more {
		l[[]rune(pair)[0]] = []rune(pair)[1]
	}
	return l
}

// russian also covers Ukrainian. Stored bindings are named by it, so it may never change.
var russian = newLayout("йцукенгшщзфывапролдячсмить", "іs")

// layouts are in the order of preference, for when the keys so far fit several equally well.
var layouts = []layout{
	russian,
	newLayout("љњертзуиопасдфгхјклжџцвбнм"),                                     // Serbian and Macedonian
	newLayout("явертъуиопасдфгхйклзьцжбнм"),                                     // Bulgarian, traditional phonetic
	newLayout(" уеишщксдзьяаожгтнвюйъэфхп"),                                     // Bulgarian, standard
	newLayout("чшертъуиопасдфгхйклзжцвбнм"),                                     // Bulgarian, new phonetic
	newLayout(";ςερτυθιοπασδφγηξκλζχψωβνμ"),                                     // Greek
	newLayout("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "ㅃq", "ㅉw", "ㄸe", "ㄲr", "ㅆt", "ㅖp"), // Korean
	newLayout("ضصثقفغعهخحشسيبلاتنمئءؤر ىة"),                                     // Arabic
	newLayout("ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),                                     // Persian
	newLayout("/'קראטוןםפשדגכעיחלךזסבהנמצ", "׳w"),                               // Hebrew
	newLayout("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"),                                     // Thai
	newLayout("たていすかんなにらせちとしはきくまのりつさそひこみも", "あa"),                               // Japanese: kana, and romaji's a
}

const (
	leftHand = "wasd"
	steering = leftHand + "hjkl"
	// shortcuts are the other letters that some screen answers to.
	shortcuts = "pqcenrty"
	// remembered is how many letters tell the layout. They outweigh a slip, and soon follow a switch.
	remembered = 8
)

// LetterMsg is a key of a layout that is not Latin. [Pressed] names it.
type LetterMsg struct {
	tea.KeyMsg
	reading
}

// reading is the Latin key that a character stands for.
type reading struct {
	key    string
	orElse string // While the layout is in doubt, the character may also be this one of wasd.
}

// Typed returns a key as it was typed, for a field of text.
func Typed(msg tea.Msg) (tea.KeyMsg, bool) {
	if letter, ok := msg.(LetterMsg); ok {
		return letter.KeyMsg, true
	}
	k, ok := msg.(tea.KeyMsg)
	return k, ok
}

// Keyboard tells the layout from the last letters typed. A terminal reports characters and
// not keys, and Cyrillic layouts disagree: в is d in Russia, and w on a phonetic Bulgarian keyboard.
type Keyboard struct{ recent []rune }

// Read turns a key of another layout into a [LetterMsg], and leaves any other message as it is.
func (k *Keyboard) Read(msg tea.Msg) tea.Msg {
	key, ok := msg.(tea.KeyMsg)
	if !ok || key.Type != tea.KeyRunes || len(key.Runes) != 1 || key.Paste || key.Alt {
		return msg
	}
	r := plain(key.Runes[0])
	read, known := k.read(r)
	if repeat := len(k.recent) > 0 && k.recent[0] == r; !repeat && unicode.IsLetter(r) {
		k.recent = slices.Insert(k.recent[:min(len(k.recent), remembered-1)], 0, r)
	}
	switch {
	case known:
		return LetterMsg{key, read}
	case r == ' ':
		return LetterMsg{key, reading{key: "space"}}
	case r != unicode.ToLower(key.Runes[0]):
		return LetterMsg{key, reading{key: string(r)}}
	}
	return msg
}

// plain undoes capitals, full and half width, and katakana.
func plain(r rune) rune {
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		r = folded
	}
	if 'ァ' <= r && r <= 'ヶ' {
		r += 'ぁ' - 'ァ'
	}
	return unicode.ToLower(r)
}

// read asks the layouts that make the most sense of the recent letters and of r.
func (k *Keyboard) read(r rune) (read reading, known bool) {
	best := -1
	for _, l := range layouts {
		letter, ok := l[r]
		if !ok || r <= unicode.MaxASCII && !k.punctuationCounts(l, letter) {
			continue
		}
		score := 0
		if strings.ContainsRune(steering+shortcuts, letter) {
			score++
		}
		for i, earlier := range k.recent {
			// A held key is no evidence for itself, or it would change its meaning.
			if (i > 0 || earlier != r) && strings.ContainsRune(steering, l[earlier]) {
				score += 2
			}
		}
		switch tie := score == best && strings.ContainsRune(leftHand, letter); {
		case score > best, tie && read.key == "q": // In doubt, a key does not quit.
			best, read = score, reading{key: string(letter)}
		case tie && read.orElse == "" && !strings.Contains(steering, read.key):
			read.orElse = string(letter)
		}
	}
	return read, best >= 0
}

// punctuationCounts reports whether a sign that Latin layouts have too is taken for a letter of l.
func (k *Keyboard) punctuationCounts(l layout, letter rune) bool {
	if len(k.recent) == 0 {
		return strings.ContainsRune(steering, letter)
	}
	return l[k.recent[0]] != 0
}
