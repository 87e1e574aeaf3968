package ghostloop_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/trace"
)

var sample = flag.String("sample", "", "write a sample of today's stored format to this ZIP")

// contents is all that can be read of a data folder's experiments.
func contents(c *ghostloop.Client) (plain any) {
	var all []any
	for _, x := range must(c.List(ctx)) {
		var patch bytes.Buffer
		_ = c.Export(ctx, x.ID, "patch", &patch) // not every experiment has one
		whole := must(c.Experiment(ctx, x.ID))
		// These are worded or worked out anew on each reading.
		whole.Summary, whole.RaterAccuracy, whole.StudyHash = "", "", ""
		all = append(all, whole, must(c.Study(ctx, x.ID)), must(c.Sightings(ctx, x.ID)), patch.String())
	}
	ok(json.Unmarshal(must(json.Marshal(all)), &plain))
	return plain
}

// holds reports whether got has all of want. A later release may add fields.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if !holds(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := got.([]any)
		for i, value := range want {
			if len(items) != len(want) || !holds(items[i], value) {
				return false
			}
		}
		return true
	}
	return got == want
}

func TestEveryStoredFormatOpensWhole(t *testing.T) {
	zips := must(filepath.Glob("testdata/formats/*.zip"))
	if len(zips) == 0 {
		t.Fatal("there is no sample")
	}
	for _, zip := range zips {
		dir := t.TempDir()
		for name, data := range must(archive.Read(zip)) {
			ok(os.WriteFile(filepath.Join(dir, name), data, 0o600))
		}
		var want any
		ok(json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "contents.json"))), &want))
		c := open(t, ghostloop.Options{Dir: dir})
		if !holds(contents(c), want) {
			t.Errorf("%s does not read as it did", zip)
		}
		list := must(c.List(ctx))
		stopped, retested := list[0].ID, list[1].ID
		for _, trial := range must(c.Experiment(ctx, retested)).Trials {
			for _, step := range trial.Steps {
				must(c.Picture(ctx, step.Screenshot))
			}
		}
		for _, format := range ghostloop.Formats {
			ok(c.Export(ctx, retested, format, io.Discard))
		}
		ok(errors.Join(c.Resume(ctx, stopped, 0), c.Wait(ctx, stopped)))
		if x := must(c.Overview(ctx, stopped)); x.Results[0].Counted != 8 {
			t.Errorf("%s, resumed: %s", zip, x.Summary)
		}
	}
}

// TestWriteASample stores an experiment that has been round the loop, and one that was cancelled midway.
func TestWriteASample(t *testing.T) {
	if *sample == "" {
		t.Skip("run with -sample testdata/formats/N.zip when the stored format changes")
	}
	dir := t.TempDir()
	c := must(ghostloop.Open(ctx, ghostloop.Options{Dir: dir, ConfigDir: t.TempDir(), Concurrency: 1}))
	x := audited(c, booking(6))
	ok(errors.Join(c.Approve(ctx, x.Suggestions[0].ID), c.Wait(ctx, x.ID)))
	id := must(c.Start(ctx, booking(8), ghostloop.RunOptions{NoReuse: true}))
	for event := range c.Events(ctx, id, 0) {
		if event.Type == trace.EventTrial {
			break
		}
	}
	ok(errors.Join(c.Cancel(ctx, id), c.Close()))

	db := must(sql.Open("sqlite", filepath.Join(dir, "ghostloop.db")))
	must(db.Exec(`UPDATE documents SET data = replace(replace(data, ?, '/sample'), ?, '"host":"sample"')`,
		must(os.Getwd()), `"host":"`+must(os.Hostname())+`"`))
	must(db.Exec(`VACUUM`))
	ok(db.Close())
	c = must(ghostloop.Open(ctx, ghostloop.Options{Dir: dir}))
	files := archive.Tree{"contents.json": must(json.Marshal(contents(c)))}
	ok(c.Close())
	for _, name := range []string{"ghostloop.db", "workflows.db"} {
		files[name] = must(os.ReadFile(filepath.Join(dir, name)))
	}
	ok(os.WriteFile(*sample, must(files.Zip()), 0o644))
}
