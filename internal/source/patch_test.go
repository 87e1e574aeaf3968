package source_test

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

var awkwardText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{`"`, "'", "`", "{", "}", "${", "$", "&", "&amp;", "&#39;", "<", ">", "</button>", `\`, `\n`, "//", "/*", "😀", "👩‍👩‍👧", "é", "買", "a", " b"}
	return "New" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "pieces"), "")
})

// Every way of writing a label, in files saved in every way, takes any text as text and gives a patch that git applies.
func TestAnyTextStaysText(t *testing.T) {
	t.Parallel()
	type fixture struct {
		tree    archive.Tree
		project *source.Project
		control trace.Control
	}
	var fixtures []fixture
	for i, button := range []string{
		"<button>\nOld &amp; 😀\n</button>", `<B label="Old &quot;x" />`, `<B label='Old' />`, `<button>{"Old\u{1F600}"}</button>`,
		`<button>{'Old\'s'}</button>`, "<button>{`Old`}</button>", "<button>{copy.label}</button>", "['Old'].map(k => <button onClick={() => k.length}>{k}</button>)",
	} {
		code := "// 😀\nimport copy from './copy.json';\nconst B = ({ label }) => <button>{label}</button>;\nexport default () => " + button + "\n-- copy.json\n{\"label\": \"Old\"}"
		for j, saved := range []func(string) string{
			func(text string) string { return text + "\n" },
			func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		} {
			tree := app(code)
			for name, data := range tree {
				tree[name] = []byte(saved(string(data) + strings.Repeat("\n", (i+j)%2)))
			}
			fixtures = append(fixtures, fixture{tree, source.Open(tree, nil), render(t, tree).Controls[0].Control})
		}
	}
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		f, text := fixtures[rapid.IntRange(0, len(fixtures)-1).Draw(t, "fixture")], awkwardText.Draw(t, "text")
		edits, err := f.project.Plan(f.control, trace.Change{Op: source.Reword, Value: text})
		if err != nil {
			t.Fatalf("%v", err)
		}
		changed, err := source.Apply(f.tree, edits)
		if err != nil {
			t.Fatalf("%v", err)
		}
		if got := render(t, changed); got.Text != text || len(got.Controls) != 1 {
			t.Fatalf("the page shows %q", got.Text)
		}
		gitApplies(t, dir, f.tree, changed)
	})
}

func TestGitAppliesAnyDiff(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b\n", "\n", "\r\n", "\r", "\uFEFF", "-- x\n", "++ y\n", "@@ ", "\\ ", " \n", "\xe9"}), 1, 40),
		func(parts []string) []byte { return []byte(strings.Join(parts, "")) })
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"a.tsx", "my app/Café menu.tsx", "(shop)/[id].tsx", `say "hi".tsx`}).Draw(t, "name")
		before, after := text.Draw(t, "before"), text.Draw(t, "after")
		gitApplies(t, dir, archive.Tree{name: before, "z": []byte("1")}, archive.Tree{name: after, "z": []byte("2")})
	})
}

func gitApplies(t failer, dir string, before, after archive.Tree) {
	t.Helper()
	for name, data := range before {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatalf("%v", err)
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatalf("%v", err)
		}
	}
	patch := source.Diff(before, after)
	git := exec.Command("git", "-c", "core.autocrlf=false", "apply")
	git.Dir, git.Stdin = dir, strings.NewReader(patch)
	if out, err := git.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s\n%q", err, out, patch)
	}
	for name, want := range after {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(got, want) {
			t.Fatalf("git made %q, want %q", got, want)
		}
	}
}

func TestApplyRefusesWhatItWasNotMadeFor(t *testing.T) {
	const code = "export default () => <a>Go</a>"
	tree := app(code)
	_, edits, err := change(t, tree, 0, "reword Stop")
	if err != nil || string(tree["App.tsx"]) != code {
		t.Fatalf("%v; the original is now %s", err, tree["App.tsx"])
	}
	moved := edits[0]
	moved.Column++
	for name, c := range map[string]struct {
		tree  archive.Tree
		edits []trace.Edit
		kind  fault.Kind
	}{
		"a byte more":   {app(code + "\n"), edits, fault.Conflict},
		"no such file":  {archive.Tree{}, edits, fault.Conflict},
		"another place": {tree, []trace.Edit{moved}, fault.Conflict},
		"overlap":       {tree, []trace.Edit{edits[0], edits[0]}, fault.BadInput},
	} {
		if _, err := source.Apply(c.tree, c.edits); fault.KindOf(err) != c.kind {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// FuzzPlan holds that no source and no change makes Plan panic, or give edits that Apply refuses.
func FuzzPlan(f *testing.F) {
	for _, code := range threeControls {
		code, _, _ = strings.Cut(code, "\n-- ")
		f.Add(code, false, uint8(2), "Two", "New {&} 😀")
	}
	f.Add("\uFEFF<ul><li><a href=x class='md:hidden'>Go &amp on</a>\r\n<li><input value=\"a>", true, uint8(2), "Go & on", "<b>")
	f.Fuzz(func(t *testing.T, code string, html bool, nth uint8, label, text string) {
		name := map[bool]string{true: "index.html", false: "App.tsx"}[html]
		tree := archive.Tree{name: []byte(code)}
		control := trace.Control{Name: label}
		for l, line := range strings.Split(strings.TrimPrefix(code, "\uFEFF"), "\n") {
			for at, r := range line {
				if r == '<' {
					control.Sites = append(control.Sites, trace.Place{File: name, Line: l + 1, Column: utf8.RuneCountInString(line[:at]) + 1})
				}
			}
		}
		control.Sites = control.Sites[min(int(nth), len(control.Sites)):]
		project := source.Open(tree, nil)
		for op := range maps.Keys(source.Values) {
			for _, value := range append([]string{text}, source.Values[op]...) {
				if edits, err := project.Plan(control, trace.Change{Op: op, Value: value}); err == nil {
					if _, err := source.Apply(tree, edits); err != nil {
						t.Errorf("%s %s: %v", op, value, err)
					}
				}
			}
		}
	})
}
