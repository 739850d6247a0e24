package levelfiles

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"
)

// manifestName is the file in a pack's folder that holds its [manifest].
const manifestName = "snake-pack.json"

// manifest holds what a pack's files cannot say by their names. It is optional. Without
// one, a pack is named after its folder, and its levels are in the order of their files' names.
type manifest struct {
	Name string `json:"name"`
	// Levels lists files in the order of play. A file that is not listed comes after those that are.
	Levels []string `json:"levels,omitempty"`
}

// parseManifest reads a manifest. The path is used only in the error.
func parseManifest(path string, text []byte) (manifest, error) {
	var m manifest
	text = bytes.TrimPrefix(text, []byte("\uFEFF")) // Notepad may add a byte-order mark.
	if !utf8.Valid(text) {
		return manifest{}, fmt.Errorf("%s is ignored: save the file as UTF-8", path)
	}
	if err := json.Unmarshal(text, &m); err != nil {
		return manifest{}, fmt.Errorf("%s is ignored: %w", path, err)
	}
	m.Name = CleanName(m.Name)
	return m, nil
}

func (m manifest) encode() []byte {
	text, _ := json.MarshalIndent(m, "", "  ") // The error is ignored, because strings always marshal.
	return append(text, '\n')
}

// sortByManifest puts the files that a manifest lists first, in its order. The others keep their order.
func sortByManifest[File any](m manifest, files []File, nameOf func(File) string) {
	// The ranks are negative, so that a file which is not listed has the highest: 0.
	rank := map[string]int{}
	for i, name := range m.Levels {
		rank[name] = i - len(m.Levels)
	}
	slices.SortStableFunc(files, func(a, b File) int { return rank[nameOf(a)] - rank[nameOf(b)] })
}
