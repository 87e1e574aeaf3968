//go:build linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

func TestTheActionFailsOnlyTheCommitThatHarms(t *testing.T) {
	t.Parallel()
	var action struct {
		Runs struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	ok(yaml.Unmarshal(must(os.ReadFile(filepath.Join(root, "action.yml"))), &action))
	step := action.Runs.Steps[len(action.Runs.Steps)-1]
	sound := strings.Replace(string(must(os.ReadFile(filepath.Join(bookingApp, "index.html")))), `href="#">Continue`, `href="#booked">Continue`, 1)

	for page, want := range map[string]int{
		strings.ReplaceAll(sound, `href="#booked"`, `href="#story"`): 1,
		strings.Replace(sound, "Our story</a>", "About us</a>", 1):   0,
	} {
		d := newDesk(t)
		for _, content := range []string{sound, page} {
			d.write("site/index.html", content)
			must(d.command("sh", "-c", "git init -q && git add site && git -c user.name=t -c user.email=t@example.com commit -qm change").Output())
		}
		inputs := strings.NewReplacer(
			"${{ runner.temp }}/", "", "${{ inputs.app }}", "site", "${{ inputs.goal }}", "Book a table for two; $(false)",
			"${{ inputs.expect-text }}", "Booking confirmed", "${{ inputs.study }}", "", "${{ inputs.fail-on }}", "worse",
			"${{ inputs.trials }}", "20", "${{ inputs.base }}", "HEAD~1", "${{ inputs.out }}", "out",
		)
		d.env = append(d.env, "GITHUB_ACTION_PATH="+root, "GITHUB_STEP_SUMMARY=summary.md")
		for name, value := range step.Env {
			d.env = append(d.env, name+"="+inputs.Replace(value))
		}
		p := d.spawn(d.command("bash", "-c", step.Run))
		<-p.done
		summary, _ := os.ReadFile(filepath.Join(d.dir, "summary.md"))
		if p.status != want || !strings.Contains(string(summary), "request") {
			t.Errorf("status %d, want %d\n%s\n%s", p.status, want, p.all.String(), summary)
		}
	}
}
