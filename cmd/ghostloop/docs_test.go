//go:build linux

package main

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/llm/llmtest"
)

func manual() (text string) {
	for _, page := range append(must(filepath.Glob(filepath.Join(root, "docs", "*.md"))), filepath.Join(root, "README.md")) {
		text += string(must(os.ReadFile(page)))
	}
	return text
}

func blocks(language string) (all []string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(manual(), -1) {
		all = append(all, block[1])
	}
	return all
}

// reader is a desk with what the manual's examples name.
func reader(t *testing.T) *desk {
	d := newDesk(t)
	var picture bytes.Buffer
	ok(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 640, 400))))
	d.write("home.png", picture.String())
	for _, name := range []string{"export.zip", "old.zip", "new.zip"} {
		d.write(name, string(must(must(archive.Read(bookingApp)).Zip())))
	}
	d.write("study.yaml", "variants: [{name: current, app: export.zip}]\ntasks: [{goal: Book a table for two, expect: {text: Booking confirmed}}]")
	return d
}

// anyAnswer has the fields of every kind of reply that the manual's commands ask for.
const anyAnswer = `{"parts": ["A table is booked."], "controls": [{"control": 1, "glance": 60, "appeal": 60}], "remark": "A table.", "next": "Book.",
"findings": [], "answer": "It said Continue.", "steps": [1], "summary": "Fine.", "bugs": [], "suggestions": [], "checks": []}`

func TestEveryCommandInTheManualRuns(t *testing.T) {
	llmtest.Serve(t, llmtest.InTurn(llmtest.Answer{Text: anyAnswer}))
	app := httptest.NewServer(http.FileServer(http.Dir(bookingApp)))
	defer app.Close()

	// Six trials leave a suggestion to approve, and too few pairs to prove it.
	proposed, unproven := reader(t), reader(t)
	id := proposed.experiment("run", "study.yaml", "--trials", "6").ID
	ok(os.CopyFS(filepath.Join(unproven.dir, "data"), os.DirFS(filepath.Join(proposed.dir, "data"))))
	unproven.run("approve", id+"-s1")
	fill := strings.NewReplacer("k3x9", id, "localhost:3000", app.URL)

	lines := regexp.MustCompile(`(?m)^(?:    )?(ghostloop .*?)(?: +#[^"]*)?$`).FindAllStringSubmatch(manual(), -1)
	var done []string
	for _, match := range lines {
		line := match[1]
		if slices.Contains(done, line) {
			continue
		}
		done = append(done, line)
		t.Run(line, func(t *testing.T) {
			d, from, verb := reader(t), proposed, strings.Fields(line)[1]
			if slices.Contains([]string{"extend", "keep", "export"}, verb) {
				from = unproven
			}
			ok(os.CopyFS(filepath.Join(d.dir, "data"), os.DirFS(filepath.Join(from.dir, "data"))))
			if slices.Contains([]string{"run", "compare", "checks"}, verb) {
				line += " --trials 1"
			}
			p := d.spawn(d.command("sh", "-c", "exec "+fill.Replace(line)))
			// Those that run on are seen to start, and to stop when they are told to.
			if started := map[string]string{"serve": "dashboard is at", "worker": "Waiting", "demo": "Sending users"}[verb]; started != "" {
				d.untilItSays(p, started)
				ok(p.Process.Signal(os.Interrupt))
			}
			gated := strings.Contains(line, "--min-success")
			if <-p.done; p.status != 0 && (p.status != 1 || !gated) && (p.status != 3 || verb != "demo") {
				t.Errorf("status %d\n%s", p.status, p.all.String())
			}
		})
	}
	if len(done) < 30 {
		t.Errorf("only %d commands were found", len(done))
	}
}

func TestEveryStudyInTheManualIsValid(t *testing.T) {
	studies := slices.DeleteFunc(blocks("yaml"), func(text string) bool { return !strings.Contains(text, "tasks:") })
	for _, text := range studies {
		d := reader(t)
		d.write("study.yaml", text)
		d.run("estimate", "study.yaml")
	}
	if len(studies) == 0 {
		t.Error("none was found")
	}
}

func TestTheManualsProgramRunsFromAModuleOfItsOwn(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("main.go", blocks("go")[slices.IndexFunc(blocks("go"), func(text string) bool { return strings.HasPrefix(text, "package main") })])
	d.write("go.sum", string(must(os.ReadFile(filepath.Join(root, "go.sum")))))
	d.write("go.mod", strings.Replace(string(must(os.ReadFile(filepath.Join(root, "go.mod")))), "module github.com/ghostloop/ghostloop",
		"module example.com/journey\nrequire github.com/ghostloop/ghostloop v0.0.0\nreplace github.com/ghostloop/ghostloop => "+root, 1))
	// This program goes no further than the import unless it is given an app.
	d.write("idle.go", `package main
import ("os"; "runtime")
func init() { if len(os.Args) == 1 { print(runtime.NumGoroutine()); os.Exit(0) } }`)
	build := exec.Command("go", "build", "-ldflags=-s -w", ".")
	build.Dir = d.dir
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	program, home := filepath.Join(d.dir, "journey"), t.TempDir()
	idle := exec.Command(program)
	idle.Dir, idle.Env = home, []string{"HOME=" + home, "TMPDIR=" + home}
	if goroutines := string(must(idle.CombinedOutput())); goroutines != "1" || len(must(os.ReadDir(home))) > 0 {
		t.Errorf("importing it left %s goroutines and %v", goroutines, must(os.ReadDir(home)))
	}
	if output := string(must(d.command(program, bookingApp).CombinedOutput())); !strings.Contains(output, "click “Book a table”") {
		t.Error(output)
	}
}
