package ghostloop_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestTheLoopGoesTheSameWayInAFullBrowser(t *testing.T) {
	dir := t.TempDir()
	s := must(study.Load(must(samples.Write(dir, "cafe"))))
	s.Variants[0].App, s.Trials = filepath.Join(dir, "cafe.zip"), 3
	ok(os.WriteFile(s.Variants[0].App, must(must(archive.Read(filepath.Join(dir, "cafe", "app"))).Zip()), 0o600))
	loop := func(program string) []any {
		t.Setenv("GHOSTLOOP_BROWSER", program)
		c := open(t, ghostloop.Options{})
		x := must(c.Run(ctx, s, ghostloop.RunOptions{NoSuggestions: true, NoAudits: true}))
		idea := must(c.Suggest(ctx, x.ID, change(c, x.ID, "Continue", "reword", "Go to checkout")))
		x, _, comparison := retest(c, idea.ID, c.Approve(ctx, idea.ID))
		if x.State != trace.Completed || comparison.Verdict == "" || x.Results[0].Passed == 0 {
			t.Fatalf("in %s the loop ended %s: %s %+v", program, x.State, x.Reason, x.Results)
		}
		var findings []string
		for _, f := range x.Findings {
			findings = append(findings, f.Kind)
		}
		return []any{journeys(x), findings, comparison.Verdict}
	}
	usual, full := must(browser.Find(false)), must(browser.Find(true))
	if diff := cmp.Diff(loop(usual), loop(full)); diff != "" {
		t.Errorf("-%s +%s:\n%s", usual, full, diff)
	}
}
