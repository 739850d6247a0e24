package levels_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store/levelfiles"
	"snake/ui/internal/rig"
)

var runs = flag.Int("runs", 5, "how many seeds the test of two windows tries")

// Two windows share a data file and a level folder, and take random steps in turn, on the real screens. A step
// may stop at a question, so the other window often changes things before the answer. After each step, every
// stored fact must be as before, unless that window's player had seen that very fact and chose to change it.
//
// Each drawing has a goal that no other has, which is how the test tells one piece of work from another.
func TestTwoWindowsLoseNothingUnasked(t *testing.T) {
	const steps = 80
	for seed := range uint64(*runs) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			first := rig.New(t)
			w := &world{rng: rand.New(rand.NewPCG(seed, 0)), library: first.Options().Library, bases: map[int]facts{}}
			first.Install(w.newDrawing("Ant")).Install(w.newDrawing("Bee")).MyLevels()
			_, err := w.library.InstallPack(level.Pack{Name: "Set", Levels: []game.Level{w.newDrawing("One"), w.newDrawing("Two")}}, levelfiles.Ref{})
			rig.Equal(t, "error", err, nil)
			windows := []*window{{Rig: first, world: w}, {Rig: first.Beside().MyLevels(), world: w}}
			for step := 0; step < steps && !t.Failed(); step++ {
				windows[w.rng.IntN(2)].takeCheckedStep()
			}
		})
	}
}

// facts maps each stored thing, such as "drawing of ant.level", to its value.
type facts map[string]string

// about returns the facts that end in any of the subjects.
func (f facts) about(subjects ...string) facts {
	chosen := facts{}
	for key, value := range f {
		for _, subject := range subjects {
			if strings.HasSuffix(key, " "+subject) {
				chosen[key] = value
			}
		}
	}
	return chosen
}

func draftFact(goal int) facts { return facts{fmt.Sprint("draft ", goal): "kept"} }

// world is what the two windows share.
type world struct {
	rng      *rand.Rand
	library  levelfiles.Library
	drawings int
	// bases holds, by the goal of each drawing, the saved drawing that it was made from and may replace.
	bases map[int]facts
}

func (w *world) newDrawing(name string) game.Level {
	w.drawings++
	l := draft.Empty(rig.Tiny)
	l.Name, l.Goal = name, w.drawings
	return l
}

// anyName chooses among few names, so that they often clash.
func (w *world) anyName() string { return []string{"Ant", "Bee", "Cat", "Dog", "Set"}[w.rng.IntN(5)] }

// window is one player. Each of its steps returns the facts that the player has agreed to change.
type window struct {
	*rig.Rig
	*world
	next func() facts // next is the following step, or nil on the list of My levels.

	drawn int   // drawn is the goal of the drawing in the editor.
	base  facts // base is the saved drawing that the editor was opened on.
}

func (w *window) stored() facts {
	all, contents := facts{}, w.library.Read()
	files := contents.Files
	for _, pack := range contents.Packs {
		files = append(files, pack.Files...)
		all["name of "+pack.Path] = pack.Name
		for _, file := range pack.Files {
			all["order of "+pack.Path] += file.Path + " "
		}
	}
	for _, file := range files {
		all["name of "+file.Path], all["drawing of "+file.Path] = file.Name, fmt.Sprint(file.Goal)
	}
	for _, d := range w.Drafts() {
		maps.Copy(all, draftFact(d.Level.Goal))
	}
	return all
}

func (f facts) hasFileWith(goal string) bool {
	for key, value := range f {
		if strings.HasPrefix(key, "drawing of ") && value == goal {
			return true
		}
	}
	return false
}

func (w *window) takeCheckedStep() {
	step := w.next
	if step == nil {
		step = w.chooseOnList
	}
	w.next = nil
	before := w.stored()
	agreed := step()
	after := w.stored()
	for key, value := range before {
		goal, isDraft := strings.CutPrefix(key, "draft ")
		if after[key] != value && agreed[key] != value && (!isDraft || !after.hasFileWith(goal)) {
			w.Errorf("the %s was %q and is %q, but the player agreed only to change %v:\n%s", key, value, after[key], agreed, w.Text())
		}
	}
	if w.next == nil {
		w.MyLevels()
	}
}

// answerLater ends a step at a question. The next step answers yes with the keys, or else cancels.
func (w *window) answerLater(keys string, agreed facts) facts {
	w.next = func() facts {
		if w.rng.IntN(4) == 0 {
			return nil
		}
		w.Press(keys)
		return agreed
	}
	return nil
}

func (w *window) chooseOnList() facts {
	drafts, contents, seen := w.Drafts(), w.library.Read(), w.stored()
	row := w.rng.IntN(1 + len(drafts) + len(contents.Files) + len(contents.Packs))
	if row == 0 {
		w.Press("n")
		return w.startEditing(nil)
	}
	w.Press("home down" + strings.Repeat(" down", row))
	switch row--; {
	case row < len(drafts) && w.rng.IntN(3) == 0:
		w.Press("x")
		return w.answerLater("y", draftFact(drafts[row].Level.Goal))
	case row < len(drafts):
		w.Press("e")
		return w.startEditing(w.bases[drafts[row].Level.Goal])
	case row-len(drafts) < len(contents.Files):
		return w.actOnLevel(contents.Files[row-len(drafts)].Path, contents.Packs, seen)
	}
	w.Press("enter")
	return w.actOnPack(contents.Packs[row-len(drafts)-len(contents.Files)], seen)
}

func (w *window) actOnLevel(path string, packs []levelfiles.Pack, seen facts) facts {
	switch w.rng.IntN(8) {
	case 0:
		w.Press("x")
		return w.answerLater("y", seen.about(path))
	case 1:
		w.Press("r").Paste(w.anyName())
		return w.answerLater("enter", facts{"name of " + path: seen["name of "+path]})
	case 2:
		w.Press("enter")
		return w.answerLater("c", nil)
	case 3:
		w.Press("i")
		if len(packs) > 0 {
			return w.answerLater("enter", facts{"order of " + packs[0].Path: seen["order of "+packs[0].Path]})
		}
		w.Press("enter").Paste(w.anyName())
		return w.answerLater("enter", nil)
	}
	w.Press("e")
	return w.startEditing(facts{"drawing of " + path: seen["drawing of "+path]})
}

func (w *window) actOnPack(pack levelfiles.Pack, seen facts) facts {
	last, order := pack.Files[len(pack.Files)-1].Path, "order of "+pack.Path
	switch w.rng.IntN(8) {
	case 0:
		whole := []string{pack.Path}
		for _, file := range pack.Files {
			whole = append(whole, file.Path)
		}
		w.Press("down down down enter")
		return w.answerLater("y", seen.about(whole...))
	case 1:
		w.Press("down down enter").Paste(w.anyName())
		return w.answerLater("enter", facts{"name of " + pack.Path: pack.Name})
	case 2:
		w.Press("end enter x")
		return w.answerLater("y", seen.about(last, pack.Path))
	case 3, 4:
		w.Press("end left")
		rig.Equal(w, "facts after a reorder", len(w.stored()), len(seen))
		return facts{order: seen[order]}
	}
	w.Press("end enter e")
	return w.startEditing(facts{"drawing of " + last: seen["drawing of "+last]})
}

func (w *window) startEditing(base facts) facts {
	w.base, w.drawn = base, w.Drawn().Goal
	return w.draw()
}

// draw changes the drawing. The player thereby gives up the editor's last one.
func (w *window) draw() facts {
	givenUp := draftFact(w.drawn)
	l := w.newDrawing("")
	w.Paste(string(level.CanonicalText(l)))
	w.drawn, w.bases[l.Goal], w.next = l.Goal, w.base, w.goOnEditing
	w.wantDraft()
	return givenUp
}

func (w *window) wantDraft() {
	rig.Equal(w, "the editor's draft", len(w.stored().about(fmt.Sprint(w.drawn))), 1)
}

func (w *window) goOnEditing() facts {
	switch w.rng.IntN(6) {
	case 0:
		return w.draw()
	case 1:
		w.Press("esc down enter")
		w.wantDraft()
		return nil
	case 2:
		w.Press("esc down down enter")
		return w.answerLater("y", draftFact(w.drawn))
	}
	w.Press("f2")
	return w.afterTryingToSave(w.base)
}

var (
	changedFileQuestion = regexp.MustCompile(`([a-z0-9-]+\.level) was saved`)
	takenNameQuestion   = regexp.MustCompile(`Replace your level "([^"]+)"`)
)

// afterTryingToSave checks a save that is reported, or else plans the answer to the editor's question.
// Saying yes adds what the question names, as it is at this moment, to what the player has agreed to change.
func (w *window) afterTryingToSave(agreed facts) facts {
	screen, seen := w.Text(), w.stored()
	more, keys := facts{}, "y"
	maps.Copy(more, agreed)
	switch changed, taken := changedFileQuestion.FindStringSubmatch(screen), takenNameQuestion.FindStringSubmatch(screen); {
	case changed != nil:
		for key := range w.base {
			path := strings.TrimPrefix(key, "drawing of ")
			maps.Copy(more, seen.about(path))
		}
	case taken != nil:
		for _, file := range w.library.Read().Files {
			if file.Name == taken[1] {
				maps.Copy(more, seen.about(file.Path))
			}
		}
	case strings.Contains(screen, "Name the level"):
		w.Paste(w.anyName())
		keys = "enter"
	default:
		w.Sees("Saved as")
		rig.Equal(w, "whether the saved drawing is in a file", seen.hasFileWith(fmt.Sprint(w.drawn)), true)
		return agreed
	}
	w.next = func() facts {
		if w.rng.IntN(4) == 0 {
			return nil
		}
		w.Press(keys)
		return w.afterTryingToSave(more)
	}
	return nil
}
