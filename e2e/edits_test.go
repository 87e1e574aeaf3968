package e2e

import (
	"bytes"
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed testdata/edits.tsx
var invoicesApp string

func TestAnEditOfEachKindGoesHome(t *testing.T) {
	ctx := t.Context()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	// The café's packages around another App.tsx, saved as on Windows.
	studyFile, err := samples.Write(t.TempDir(), "cafe")
	must(err)
	app := filepath.Join(filepath.Dir(studyFile), "app")
	saved := "\uFEFF" + strings.ReplaceAll(strings.TrimSpace(invoicesApp), "\n", "\r\n")
	must(os.WriteFile(filepath.Join(app, "src/app/App.tsx"), []byte(saved), 0o600))

	s := study.For("Pay the open invoice.", app)
	s.Mind, s.Rater = "path", "words"
	s.Tasks[0].Expect = []study.Check{{Text: "Thank you"}}
	s.Tasks[0].Path = []study.PathStep{{Action: trace.Click, Target: "Open"}, {Action: trace.Click, Target: "Pay"}}
	client, err := ghostloop.Open(ctx, ghostloop.Options{Dir: t.TempDir(), ConfigDir: t.TempDir(), Concurrency: 3})
	must(err)
	defer client.Close()
	x, err := client.Run(ctx, s, ghostloop.RunOptions{NoAudits: true, NoSuggestions: true})
	must(err)
	editable, err := client.Editable(ctx, x.ID)
	must(err)

	targets := map[string][2]string{
		source.Reword: {"Open", `To pay & "due" {😀}`}, source.Label: {"unlabelled button", "Reset"},
		source.Emphasis: {"Print", "strong"}, source.Colour: {"Paid", "green"}, source.Size: {"Help", "larger"},
		source.Spacing: {"Share", "roomy"}, source.Order: {"Terms", "first"}, source.Layout: {"Print", "column"},
		source.Show: {"Help", ""}, source.Hide: {"Paid", ""},
	}
	var changes []trace.Change
	for _, op := range source.Operations {
		i := slices.IndexFunc(editable, func(e ghostloop.Editable) bool { return e.Label == targets[op][0] && slices.Contains(e.Ops, op) })
		if i < 0 {
			t.Fatalf("%s is not offered for %q: %+v", op, targets[op][0], editable)
		}
		changes = append(changes, trace.Change{Op: op, Screen: editable[i].Screen, Key: editable[i].Key, Value: targets[op][1]})
	}
	// Two changes to a suggestion, on different controls, halve the builds. Validation still sees that each one shows.
	var ids []string
	for pair := range slices.Chunk(changes, 2) {
		suggestion, err := client.Suggest(ctx, x.ID, pair)
		must(err)
		ids = append(ids, suggestion.ID)
	}
	must(client.Approve(ctx, ids...))
	must(client.Wait(ctx, x.ID))
	x, err = client.Overview(ctx, x.ID)
	must(err)

	for _, id := range ids {
		suggestion := x.Suggestions[slices.IndexFunc(x.Suggestions, func(s trace.Suggestion) bool { return s.ID == id })]
		if !slices.ContainsFunc(x.Comparisons, func(c trace.Comparison) bool { return c.Candidate == suggestion.Candidate && c.After.Passed > 0 }) {
			t.Errorf("%s It did not pass a retest, and is %s: %s", suggestion.Summary, suggestion.State, suggestion.Reason)
			continue
		}
		var patch bytes.Buffer
		must(client.Export(ctx, id, "patch", &patch))
		home := t.TempDir()
		must(os.CopyFS(home, os.DirFS(app)))
		git := exec.CommandContext(ctx, "git", "-c", "core.autocrlf=false", "apply")
		git.Dir, git.Stdin = home, &patch
		if out, err := git.CombinedOutput(); err != nil {
			t.Fatalf("%s git apply: %v: %s", suggestion.Summary, err, out)
		}
		patched, err := archive.Read(home)
		must(err)
		if !slices.ContainsFunc(x.Variants, func(v trace.Variant) bool { return v.Name == suggestion.Candidate && v.Source == patched.Hash() }) {
			t.Errorf("%s The patched original is not the candidate:\n%s", suggestion.Summary, suggestion.Diff)
		}
	}
}
