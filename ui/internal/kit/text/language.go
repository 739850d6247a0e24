// Package text holds every message of the screens, in English and in Simplified Chinese.
//
// A [Message] is a variable with one string for each language, so a message cannot lack a translation unnoticed, and
// the compiler finds every use. The files group the messages by screen. [ReadLocale] picks the language from the
// environment.
package text

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"
)

// Language is a language of the screens.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese
	languages
)

// Message is one text in every language, indexed by [Language]. It is a format for fmt if [Language.Say] is given
// arguments.
type Message [languages]string

// Say returns the message in this language, with its numbers and names filled in.
func (l Language) Say(m Message, args ...any) string {
	if len(args) == 0 {
		return m[l]
	}
	return fmt.Sprintf(m[l], args...)
}

// String returns the tag that --lang and the data file use.
func (l Language) String() string { return [...]string{English: "en", Chinese: "zh"}[l] }

// UnmarshalText reads a language tag or a locale, such as zh, zh-Hans or zh_CN.UTF-8.
func (l *Language) UnmarshalText(text []byte) error {
	found, ok := match(string(text))
	if !ok {
		return fmt.Errorf("unknown language %q: use en or zh", text)
	}
	*l = found
	return nil
}

// match returns the language of a locale such as zh_CN.UTF-8, and reports whether the game has that language.
func match(locale string) (Language, bool) {
	name, _, _ := strings.Cut(locale, ".")
	name, _, _ = strings.Cut(name, "@")
	tag, err := language.Parse(name)
	if err != nil {
		return English, false
	}
	// Only the base counts: a reader of Traditional Chinese is closer to Simplified than to English.
	base, _ := tag.Base()
	for l := range languages {
		if base.String() == l.String() {
			return l, true
		}
	}
	return English, false
}

// Locale is what the environment says about the player's terminal.
type Locale struct {
	Language Language
	// ASCII is true if the terminal's encoding is not UTF-8.
	ASCII bool
}

// ReadLocale reads the locale variables, in the order of precedence that POSIX gives them. As in GNU gettext, the
// list in LANGUAGE comes first, unless the locale is C.
func ReadLocale(getenv func(string) string) Locale { return readLocale(getenv, systemLanguages()) }

// readLocale is ReadLocale with the languages that the operating system prefers, which count if no variable names
// one.
func readLocale(getenv func(string) string, system []string) Locale {
	lookup := func(category string) string { return cmp.Or(getenv("LC_ALL"), getenv(category), getenv("LANG")) }

	characters := lookup("LC_CTYPE")
	_, encoding, named := strings.Cut(strings.ReplaceAll(strings.ToLower(characters), "-", ""), ".")
	otherEncoding := named && !strings.HasPrefix(encoding, "utf8")
	if otherEncoding || characters == "C" || characters == "POSIX" {
		return Locale{Language: English, ASCII: true}
	}
	wanted := strings.Split(getenv("LANGUAGE"), ":")
	switch messages := lookup("LC_MESSAGES"); messages {
	case "":
		wanted = append(wanted, system...)
	case "C", "POSIX":
		wanted = nil
	default:
		wanted = append(wanted, messages)
	}
	for _, name := range wanted {
		if found, ok := match(name); ok {
			return Locale{Language: found}
		}
	}
	return Locale{Language: English}
}
