package text

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"snake/game"
	"snake/game/level"
)

// literals returns every Message in the source, so that none can be left out of a test.
func literals(t *testing.T) (all [][]string) {
	names, _ := filepath.Glob("*.go")
	for _, name := range names {
		if source, _ := os.ReadFile(name); !bytes.Contains(source, []byte("Message{")) || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			composite, ok := node.(*ast.CompositeLit)
			if !ok {
				continue
			}
			var texts []string
			for _, element := range composite.Elts {
				if basic, ok := element.(*ast.BasicLit); ok {
					text, _ := strconv.Unquote(basic.Value)
					texts = append(texts, text)
				}
			}
			if texts != nil {
				all = append(all, texts)
			}
		}
	}
	return all
}

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	verb := regexp.MustCompile(`%(?:\[\d\])?([a-z])`)
	verbs := func(format string) (found []string) {
		for _, match := range verb.FindAllStringSubmatch(format, -1) {
			found = append(found, match[1])
		}
		return found
	}
	all := literals(t)
	if len(all) < 200 {
		t.Fatalf("found only %d messages", len(all))
	}
	for _, m := range all {
		switch {
		case len(m) != int(languages) || slices.Contains(m, ""):
			t.Errorf("%q lacks a language", m)
		case ASCII(m[English]) != m[English]:
			t.Errorf("%q is not ASCII in English", m)
		case m[Chinese] != "ASCII" && !strings.ContainsFunc(m[Chinese], func(r rune) bool { return unicode.Is(unicode.Han, r) }):
			t.Errorf("%q is not translated", m)
		case !slices.Equal(verbs(m[English]), verbs(m[Chinese])):
			t.Errorf("%q takes different arguments", m)
		}
	}
}

func TestEverythingHasAName(t *testing.T) {
	for _, mode := range game.Modes() {
		if _, ok := Modes[mode]; !ok {
			t.Errorf("mode %v has none", mode)
		}
	}
	for _, twist := range game.AllTwists() {
		if _, ok := Twists[twist]; !ok {
			t.Errorf("twist %v has none", twist)
		}
	}
	for _, l := range level.Campaign() {
		if _, ok := LevelNames[l.Name]; !ok {
			t.Errorf("level %q has none", l.Name)
		}
	}
	for _, l := range level.Packs()[1].Levels {
		if _, ok := TwistsPack[l.Name]; !ok {
			t.Errorf("level %q has none", l.Name)
		}
	}
	for cause := game.NoCause + 1; cause.String() != ""; cause++ {
		if Causes[cause] == (Message{}) {
			t.Errorf("cause %v has none", cause)
		}
	}
	for status := game.Playing + 1; status.String() != ""; status++ {
		if Endings[status] == (Message{}) && status != game.HitWall && status != game.HitSelf || Outcomes[status] == (Message{}) {
			t.Errorf("status %v has none", status)
		}
	}
}

func TestReadLocale(t *testing.T) {
	for environment, want := range map[string]Locale{
		"":                                        {},
		"LANG=zh_CN.UTF-8":                        {Language: Chinese},
		"LANG=zh_TW.utf8@stroke":                  {Language: Chinese},
		"LANG=zh_CN":                              {Language: Chinese},
		"LANG=de_DE.UTF-8":                        {},
		"LANG=C.UTF-8":                            {},
		"LANG=!?":                                 {},
		"LANG=zh_CN.UTF-8 LC_MESSAGES=en_US":      {},
		"LC_MESSAGES=en_US LC_ALL=zh_CN.UTF-8":    {Language: Chinese},
		"LANG=en_US.UTF-8 LANGUAGE=zh_CN:en":      {Language: Chinese},
		"LANG=zh_CN.UTF-8 LANGUAGE=en_GB:zh":      {},
		"LANGUAGE=fr::zh":                         {Language: Chinese},
		"LANG=zh_CN.UTF-8 LANGUAGE=fr":            {Language: Chinese},
		"LC_MESSAGES=C LANGUAGE=zh":               {},
		"LANG=C LANGUAGE=zh":                      {ASCII: true},
		"SYSTEM=fr-FR,zh-Hans-CN":                 {Language: Chinese},
		"SYSTEM=zh-CN LANG=de_DE.UTF-8":           {},
		"SYSTEM=zh-CN LANGUAGE=en":                {},
		"LANG=zh_CN.GBK":                          {ASCII: true},
		"LANG=zh_CN.UTF-8 LC_ALL=C":               {ASCII: true},
		"LANG=en_US.UTF-8 LC_CTYPE=de.ISO-8859-1": {ASCII: true},
	} {
		variables := map[string]string{}
		for pair := range strings.FieldsSeq(environment) {
			name, value, _ := strings.Cut(pair, "=")
			variables[name] = value
		}
		system := strings.Split(variables["SYSTEM"], ",") // This stands for the answer of Windows.
		if got := readLocale(func(name string) string { return variables[name] }, system); got != want {
			t.Errorf("%s: got %+v, want %+v", environment, got, want)
		}
	}
}
