package levelfiles

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/game/level"
	"snake/store/internal/expect"
)

// describePack reads a pack, and returns a line such as "Caves: a, b / notes.txt" with its name, levels and left-out files.
func describePack(folderOrZip string) string {
	pack, leftOut, err := ReadPack(folderOrZip)
	line := pack.Name + ": " + namesOf(pack.Levels)
	if err != nil {
		line = "error"
	}
	for _, file := range leftOut {
		line += " / " + file.Path
	}
	return line
}

// threeWays writes files as a folder called Caves, as a zip of that folder, and as a zip of what it holds.
func threeWays(t *testing.T, files map[string]string) []string {
	folder, wrapped := filepath.Join(t.TempDir(), "Caves"), map[string]string{"Caves/": ""}
	for name, text := range files {
		writeFile(t, folder, name, text)
		wrapped["Caves/"+name] = text
	}
	return []string{folder, writeZip(t, "Sent.ZIP", wrapped), writeZip(t, "Caves.zip", files)}
}

func TestAFolderAndItsZipGiveThePackThatPeopleExpect(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\n"
	for want, files := range map[string]map[string]string{
		"Caves: level, Level1, level2, level10": {
			"level10.level": openRoom, "level2.level": openRoom, "Level1.level": openRoom, "level.level": openRoom,
		},
		"Caves: a, b, c":             {"easy/a.level": openRoom, "world 2/b.level": openRoom, "world 10/more/c.level": openRoom},
		"Caves: a / old/b.level":     {"a.level": openRoom, "old/b.level": openRoom},
		"Caves: a / README.txt":      {"README.txt": "It looks like this:\n" + openRoom, "levels/a.level": openRoom},
		"Caves: a, c / b.txt":        {"a.level": openRoom, "b.txt": "It looks like this:\n" + barePicture, "c.txt": openRoom},
		"Caves: a, b / notes.md":     {"a.txt": barePicture, "b": barePicture, "notes.md": barePicture},
		"Caves: a / b.bmp / c.png":   {"a.level": openRoom, "b.bmp": strings.Repeat("B", level.MaxFileSize+1), "c.png": png},
		"Caves: a / .b.level":        {"a.level": openRoom, ".b.level": openRoom, ".DS_Store": "x", "__MACOSX/._a.level": "x", "Desktop.ini": "x"},
		"Caves: b / a.level":         {"a.level": "name = \xb0g\xaec\n" + openRoom, "b.level": openRoom},
		"Café: a":                    {"Cafe\u0301/levels/a.level": openRoom},
		"Deep Caves: b, a, c":        {"a.level": openRoom, "b.level": openRoom, "c.level": openRoom, manifestName: `{"name": "Deep Caves", "levels": ["b.level", "gone.level", "a.level"]}`},
		"Caves: a / " + manifestName: {"a.level": openRoom, manifestName: "{"},
		"error / notes.txt":          {"notes.txt": "Nothing yet"},
	} {
		for _, source := range threeWays(t, files) {
			expect.Equal(t, filepath.Base(source), describePack(source), want)
		}
	}
}

func TestAnyFolderInstallsAsItsZipDoesAndNoFileGoesUnnamed(t *testing.T) {
	folders := []string{"", "", "levels", "easy", "hard", "easy/old", "part 2", "part 10"}
	names := []string{"1.level", "2.level", "10.level", "a.nsnake", "b.txt", "README.txt", "关.level", "shot.png"}
	for seed := range uint64(30) {
		rng, files := rand.New(rand.NewPCG(seed, 0)), map[string]string{}
		for i := range 1 + rng.IntN(7) {
			texts := []string{fmt.Sprintln("goal =", i+1) + openRoom, barePicture, "Some words", "\x89PNG"}
			files[path.Join(folders[rng.IntN(len(folders))], names[rng.IntN(len(names))])] = texts[max(0, rng.IntN(6)-2)]
		}
		var results []string
		for _, source := range threeWays(t, files) {
			pack, leftOut, err := ReadPack(source)
			expect.Equal(t, fmt.Sprint("seed ", seed, ": levels and left-out files"), len(pack.Levels)+len(leftOut), len(files))
			result := describePack(source)
			if err == nil {
				result += installPack(t, newLibrary(t), pack).Version
			}
			results = append(results, result)
		}
		if len(slices.Compact(results)) != 1 {
			t.Errorf("seed %d: %q gives %q", seed, files, results)
		}
	}
}

func TestNamesInAZipAreNeitherGuessedNorUsedAsPaths(t *testing.T) {
	const gbk = "\xc3\xd4\xb9\xac"
	for want, files := range map[string]map[string]string{
		"Sent: 1, Level 2": {gbk + "/1.level": openRoom, gbk + "/" + gbk + ".level": openRoom},
		"Mazes: a, b":      {`Mazes\a.level`: openRoom, `Mazes\b.level`: openRoom},
		"Sent: a, b":       {"/a.level": openRoom, "../../b.level": openRoom},
	} {
		expect.Equal(t, "pack", describePack(writeZip(t, "Sent.zip", files)), want)
	}

	// These bytes happen to be valid in both UTF-8 and GBK, and nothing in the zip says which they are.
	for system, want := range map[uint16]string{0: "Sent: a", 3: "é: a"} {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		entry := expect.Must(archive.CreateHeader(&zip.FileHeader{Name: "é/a.level", NonUTF8: true, CreatorVersion: system << 8}))
		expect.Must(entry.Write([]byte(openRoom)))
		expect.NoError(t, archive.Close())
		expect.Equal(t, "pack", describePack(writeFile(t, t.TempDir(), "Sent.zip", file.String())), want)
	}

	if _, err := newLibrary(t).InstallPack(packOf("", "a"), Ref{}); !errors.Is(err, ErrNoName) {
		t.Errorf("a pack without a name gives %v", err)
	}
}

func TestAnExportedPackComesBackWholeAndDated(t *testing.T) {
	now := time.Date(2026, time.May, 1, 12, 0, 0, 0, time.UTC)
	pack := packOf("My Mazes: 迷宫", "z", "a", "z")
	file := writeFile(t, t.TempDir(), "any.zip", string(Zip(pack, now)))
	read, leftOut, err := ReadPack(file)
	expect.NoError(t, err)
	expect.Equal(t, "pack", read, pack)
	expect.Equal(t, "left out", len(leftOut), 0)

	archive := expect.Must(zip.OpenReader(file))
	defer archive.Close()
	for _, entry := range archive.File {
		expect.Equal(t, entry.Name, entry.Modified.UTC(), now)
	}
}

func TestOnlyPossibleLevelsCountTowardTheLimits(t *testing.T) {
	many := func(count int, content string) string {
		files := map[string]string{"a.level": openRoom}
		for i := range count {
			files[fmt.Sprint(i)] = content
		}
		return writeZip(t, "Sent.zip", files)
	}
	for why, path := range map[string]string{
		"5000 files":      many(maxPackFiles, ""),
		"16 MiB":          many(17, "\xff"+strings.Repeat("x", level.MaxFileSize-1)),
		"not a valid zip": writeFile(t, t.TempDir(), "a.zip", openRoom),
	} {
		if _, _, err := ReadPack(path); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
	_, leftOut, err := ReadPack(many(17, "\x89PNG"+strings.Repeat("x", level.MaxFileSize-4)))
	expect.NoError(t, err)
	expect.Equal(t, "images left out", len(leftOut), 17)
}
