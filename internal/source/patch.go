package source

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// splice replaces a range of a file's bytes.
type splice struct {
	file       *file
	start, end int
	text       string
}

func replace(n *node, text string) splice        { return splice{n.file, n.start, n.end, text} }
func insert(f *file, at int, text string) splice { return splice{f, at, at, text} }

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func inOrder(a, b splice) int {
	if a.file != b.file {
		return strings.Compare(a.file.path, b.file.path)
	}
	return cmp.Or(a.start-b.start, a.end-b.end)
}

// editsOf puts splices in the order of the source, less those that are repeated or change nothing.
func editsOf(splices []splice) []trace.Edit {
	slices.SortStableFunc(splices, inOrder)
	var edits []trace.Edit
	for _, s := range slices.Compact(splices) {
		if before := s.file.text[s.start:s.end]; before != s.text {
			at := placeOf(s.file.path, s.file.text, s.start)
			edits = append(edits, trace.Edit{
				File: at.File, Line: at.Line, Column: at.Column, Before: before, After: s.text, Hash: hashOf([]byte(s.file.text)),
			})
		}
	}
	return edits
}

// Apply returns the tree with the edits made. It refuses edits that were made for other bytes, or that overlap.
func Apply(tree archive.Tree, edits []trace.Edit) (archive.Tree, error) {
	byFile := map[string][]splice{}
	for _, edit := range edits {
		data, exists := tree[edit.File]
		start, inside := offsetOf(string(data), edit.Line, edit.Column)
		if !exists || !inside || hashOf(data) != edit.Hash || !bytes.HasPrefix(data[start:], []byte(edit.Before)) {
			return nil, fault.New(fault.Conflict, "the edit at %s:%d:%d is stale: the file is not the one that it was made for", edit.File, edit.Line, edit.Column).
				Try("Run the study on the app as it is now, to get a fresh suggestion.")
		}
		byFile[edit.File] = append(byFile[edit.File], splice{start: start, end: start + len(edit.Before), text: edit.After})
	}
	changed := maps.Clone(tree)
	for name, splices := range byFile {
		slices.SortStableFunc(splices, inOrder)
		var out []byte
		done := 0
		for _, s := range splices {
			if s.start < done {
				return nil, fault.New(fault.BadInput, "two changes edit the same code at %s:%d", name, placeOf(name, string(tree[name]), s.start).Line).
					Try("Make them in two rounds, one after the other.")
			}
			out = append(append(out, tree[name][done:s.start]...), s.text...)
			done = s.end
		}
		changed[name] = append(out, tree[name][done:]...)
	}
	return changed, nil
}

// Diff returns a patch for git apply. Edits add and remove no files, so it covers those that both trees hold.
func Diff(before, after archive.Tree) string {
	var patch strings.Builder
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if changed, ok := after[name]; ok && !bytes.Equal(before[name], changed) {
			a, b := gitName("a/"+name), gitName("b/"+name)
			fmt.Fprintf(&patch, "diff --git %s %s\n", a, b)
			if strings.Contains(name, " ") {
				a, b = a+"\t", b+"\t"
			}
			patch.WriteString(udiff.Unified(a, b, string(before[name]), string(changed)))
		}
	}
	return patch.String()
}

// gitName quotes a path as git does, if it must be.
func gitName(name string) string {
	var spelt strings.Builder
	for _, b := range []byte(name) {
		if b < ' ' || b == '"' || b == '\\' || b == 0x7f {
			fmt.Fprintf(&spelt, `\%03o`, b)
		} else {
			spelt.WriteByte(b)
		}
	}
	if spelt.Len() == len(name) {
		return name
	}
	return `"` + spelt.String() + `"`
}
