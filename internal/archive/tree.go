// Package archive reads an export, from a ZIP or a folder, into memory. It checks every name and size before it reads
// any content, and never writes to disk.
package archive

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Tree holds an export's files, with their bytes untouched, by slash-separated path from the export's root.
// A wrapping folder is taken off, and what tools leave behind (node_modules, .git, __MACOSX) is left out.
type Tree map[string][]byte

// Read loads the ZIP or folder at path.
func Read(path string) (Tree, error) {
	tree, err := read(path)
	switch {
	case err == nil:
		return tree, nil
	case fault.KindOf(err) != 0:
		return nil, fmt.Errorf("%s: %w", path, err)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fault.New(fault.BadInput, "%s does not exist", path).
			Try("Give the path of a ZIP or a folder, or a URL that starts with http:// or https://.")
	default:
		return nil, fault.New(fault.BadInput, "cannot read %s: %w", path, err).Try("Check that you may read it.")
	}
}

func read(path string) (Tree, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return readFolder(path)
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, notZip(nil)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readZip(file, info.Size())
}

// Paths lists the tree's files in order.
func (t Tree) Paths() []string { return slices.Sorted(maps.Keys(t)) }

// Hash identifies the tree by its paths and bytes, however it was packed.
func (t Tree) Hash() string {
	sum := sha256.New()
	for _, path := range t.Paths() {
		fmt.Fprintf(sum, "%d %s %d ", len(path), path, len(t[path]))
		sum.Write(t[path])
	}
	return hex.EncodeToString(sum.Sum(nil))
}
