package keymap

import (
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"
)

// layout maps each character of a keyboard layout to the letter on the same key of a QWERTY keyboard.
type layout map[rune]rune

const qwerty = "qwertyuiopasdfghjklzxcvbnm"

// newLayout makes a layout from its characters, given in the order of qwerty with a space for a key that is left out.
// Each string in more adds a pair: a further character, and its QWERTY letter.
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

// russian also covers Ukrainian. It must never change, because [Press.Bindable] names stored bindings by it.
var russian = newLayout("йцукенгшщзфывапролдячсмить", "іs")

// layouts holds the known layouts. When several fit the recent letters equally well, the earlier one wins.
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
	leftHand        = "wasd"
	steeringLetters = leftHand + "hjkl"
	// shortcutLetters are the other letters that some screen uses as shortcuts.
	shortcutLetters = "pqcenrty"
	// rememberedLetters is how many letters the layout is guessed from: enough to outweigh a slip, and few enough to
	// follow a switch of layout soon.
	rememberedLetters = 8
)

// LetterMsg replaces a tea.KeyMsg for a character of a layout that is not Latin. [Pressed] gives the Latin key, and
// [Typed] the character.
type LetterMsg struct {
	tea.KeyMsg
	latinKey
}

// latinKey is the Latin key that a character corresponds to.
type latinKey struct {
	key string
	// orElse is a second key that the character may correspond to while the layout is in doubt. It is one of wasd, or
	// "".
	orElse string
}

// Typed returns a key as it was typed, for a text field, and reports whether the message is a key.
func Typed(msg tea.Msg) (tea.KeyMsg, bool) {
	if letter, ok := msg.(LetterMsg); ok {
		return letter.KeyMsg, true
	}
	k, ok := msg.(tea.KeyMsg)
	return k, ok
}

// Keyboard guesses the player's layout from the last letters typed. A guess is needed because a terminal reports
// characters and not keys, and layouts disagree: в is on the d key in Russia, but on the w key of a phonetic
// Bulgarian keyboard. The zero value is ready for use.
type Keyboard struct{ recent []rune }

// Read turns a key of another layout into a [LetterMsg], and leaves any other message as it is. It remembers each
// letter for later guesses.
func (k *Keyboard) Read(msg tea.Msg) tea.Msg {
	key, ok := msg.(tea.KeyMsg)
	if !ok || key.Type != tea.KeyRunes || len(key.Runes) != 1 || key.Paste || key.Alt {
		return msg
	}
	r := normalize(key.Runes[0])
	latin, known := k.guessLatinKey(r)

	// Remember each new letter, the newest first. A held key counts once.
	if repeat := len(k.recent) > 0 && k.recent[0] == r; !repeat && unicode.IsLetter(r) {
		k.recent = slices.Insert(k.recent[:min(len(k.recent), rememberedLetters-1)], 0, r)
	}
	switch {
	case known:
		return LetterMsg{key, latin}
	// An input method may send a full-width space, or full-width Latin letters.
	case r == ' ':
		return LetterMsg{key, latinKey{key: "space"}}
	case r != unicode.ToLower(key.Runes[0]):
		return LetterMsg{key, latinKey{key: string(r)}}
	}
	return msg
}

// normalize returns a character in lower case and in its usual width, with katakana turned into hiragana.
func normalize(r rune) rune {
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		r = folded
	}
	if 'ァ' <= r && r <= 'ヶ' {
		r += 'ぁ' - 'ァ'
	}
	return unicode.ToLower(r)
}

// guessLatinKey returns the Latin key of r, and reports whether any layout has r. Each such layout gets points for
// every recent letter that it would make a steering key, and for making r a key that the game uses. The best one wins.
func (k *Keyboard) guessLatinKey(r rune) (guess latinKey, known bool) {
	best := -1 // best is the highest score so far, or -1 while no layout has r.
	for _, l := range layouts {
		letter, ok := l[r]
		if !ok || r <= unicode.MaxASCII && !k.punctuationCounts(l, letter) {
			continue
		}
		score := 0
		if strings.ContainsRune(steeringLetters+shortcutLetters, letter) {
			score++
		}
		for i, earlier := range k.recent {
			// A held key is no evidence for itself, or it would change its meaning.
			if (i > 0 || earlier != r) && strings.ContainsRune(steeringLetters, l[earlier]) {
				score += 2
			}
		}

		// If two layouts fit equally well and one of them makes the key a steering key, keep that as a second
		// meaning.
		switch tie := score == best && strings.ContainsRune(leftHand, letter); {
		case score > best, tie && guess.key == "q": // In doubt, a key does not quit.
			best, guess = score, latinKey{key: string(letter)}
		case tie && guess.orElse == "" && !strings.Contains(steeringLetters, guess.key):
			guess.orElse = string(letter)
		}
	}
	return guess, best >= 0
}

// punctuationCounts reports whether an ASCII sign, which Latin layouts have too, should be taken for the key that it
// has in l. It is if the last letter was of that layout, or before any letter if it would steer.
func (k *Keyboard) punctuationCounts(l layout, letter rune) bool {
	if len(k.recent) == 0 {
		return strings.ContainsRune(steeringLetters, letter)
	}
	return l[k.recent[0]] != 0
}
