package sandbox

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
)

func output(t *testing.T, job Job) string {
	t.Helper()
	var out bytes.Buffer
	job.Stdout = &out
	if err := Run(t.Context(), job); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(out.String())
}

func TestJobHasItsFilesPackagesAndInput(t *testing.T) {
	modules := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(modules, "two.js"), []byte("module.exports = 2"), 0o600), Share(modules)); err != nil {
		t.Fatal(err)
	}
	got := output(t, Job{
		Script: `cat src/one.txt && node -p 'require("two")' && cat && echo $FOUR > made && cat made`, Packages: modules,
		Files: map[string][]byte{"src/one.txt": []byte("1\n")}, Stdin: strings.NewReader("3\n"), Env: []string{"FOUR=4"},
	})
	if got != "1\n2\n3\n4" {
		t.Fatal(got)
	}
}

func TestFailureCarriesTheLog(t *testing.T) {
	err := Run(t.Context(), Job{Script: "echo broken >&2; exit 1"})
	if failure, ok := errors.AsType[*Failure](err); !ok || failure.Log != "broken" || failure.Limit != "" {
		t.Fatal(err)
	}
}

func TestHostIsOutOfReach(t *testing.T) {
	// Open to every user, so that only the sandbox stands in the way.
	host, err := os.MkdirTemp("", "host")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(host)
	private := filepath.Join(host, "private")
	modules := filepath.Join(host, "modules")
	if err := errors.Join(os.Chmod(host, 0o777), os.WriteFile(private, []byte("hush"), 0o644), os.Mkdir(modules, 0o777), os.Chmod(modules, 0o777)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOST_SECRET", "hush")
	var visits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer server.Close()

	for _, c := range []struct{ what, script, want string }{
		{"read a file", "cat " + private + " || echo refused", "refused"},
		{"read the environment", `{ env; cat /proc/*/environ; } | grep -c hush || true`, "0"},
		{"write outside its folder", "for d in " + host + ` / /usr/bin /dev /input /work/node_modules; do touch $d/made && echo wrote $d; done; echo refused`, "refused"},
		{"reach a server", fmt.Sprintf(`node -e 'fetch(%q).then(() => console.log("reached"), () => console.log("refused"))'`, server.URL), "refused"},
		{"be root", "id -u", "65534"},
		{"hold or gain privileges", `grep -E 'CapEff|NoNewPrivs' /proc/self/status | tr -d '\t\n'`, "CapEff:0000000000000000NoNewPrivs:1"},
	} {
		if got := output(t, Job{Script: c.script, Packages: modules}); got != c.want {
			t.Errorf("a job can %s: %q", c.what, got)
		}
	}
	made, _ := filepath.Glob(filepath.Join(host, "*", "made"))
	if _, err := os.Stat(filepath.Join(host, "made")); err == nil || len(made) > 0 || visits.Load() > 0 {
		t.Errorf("the host was touched: %v, %v, %d visits", err, made, visits.Load())
	}
}

func TestLimits(t *testing.T) {
	const hold = `node -e 'globalThis.held = Buffer.alloc(100 << 20, 1); setTimeout(() => {}, 60000)'`
	for name, c := range map[string]struct {
		job  Job
		want string
	}{
		"time":                     {Job{Script: "sleep 60", Limits: Limits{Time: 300 * time.Millisecond}}, "limit of 300ms"},
		"CPU":                      {Job{Script: "timeout 60 sh -c 'while :; do :; done'", Limits: Limits{CPU: 200 * time.Millisecond}}, "200ms of CPU"},
		"memory, across processes": {Job{Script: hold + " & " + hold + " & " + hold, Limits: Limits{Memory: 250 << 20}}, "250 MB of memory"},
		"disk":                     {Job{Script: "head -c 3000000 /dev/zero > a && head -c 3000000 /dev/zero > /tmp/b", Limits: Limits{Disk: 4 << 20}}, "No space left"},
		"processes":                {Job{Script: "for i in $(seq 40); do sleep 5 & done", Limits: Limits{Processes: 20}}, "fork"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			err := Run(t.Context(), c.job)
			if _, ok := errors.AsType[*Failure](err); !ok || !strings.Contains(err.Error(), c.want) {
				t.Fatalf("got %v, want %q", err, c.want)
			}
		})
	}
}

func running(mark string) bool {
	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, name := range commands {
		if line, _ := os.ReadFile(name); bytes.Contains(line, []byte(mark)) {
			return true
		}
	}
	return false
}

func TestNothingOutlivesAJob(t *testing.T) {
	for _, ending := range []string{"exit", "cancel"} {
		mark := rand.Text()
		ctx, cancel := context.WithCancel(t.Context())
		started, out := io.Pipe()
		in, finish, _ := os.Pipe()
		done := make(chan error)
		go func() {
			done <- Run(ctx, Job{Script: "setsid sh -c 'echo; sleep 600; : " + mark + "' & cat", Stdin: in, Stdout: out})
			out.Close()
		}()
		if _, err := started.Read(make([]byte, 1)); err != nil || !running(mark) {
			t.Fatalf("the job did not start: %v", err)
		}
		if ending == "cancel" {
			cancel()
		} else {
			finish.Close()
		}
		if err := <-done; (ending == "cancel") != errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", ending, err)
		}
		for deadline := time.Now().Add(30 * time.Second); running(mark); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("a process outlived the job's %s", ending)
			}
		}
		cancel()
		in.Close()
		finish.Close()
	}
}

func TestNoSandbox(t *testing.T) {
	if name, err := Find(); name != "bubblewrap" {
		t.Fatalf("found %q: %v", name, err)
	}
	t.Setenv("PATH", t.TempDir())
	err := Run(t.Context(), Job{Script: "true"})
	if fault.KindOf(err) != fault.Unavailable || !strings.Contains(fault.HintOf(err), "apt install bubblewrap") {
		t.Fatal(err)
	}
}

// No engine runs where the tests do, so a script stands in for Docker and records what it is asked.
func TestContainerIsConfinedAndRemoved(t *testing.T) {
	bin := t.TempDir()
	calls := filepath.Join(bin, "calls")
	script := fmt.Sprintf("#!/bin/sh\necho \"$@\" >> %s\nif [ $1 = run ]; then echo; exec /bin/sleep 600; fi", calls)
	if err := os.WriteFile(filepath.Join(bin, "docker"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	ctx, cancel := context.WithCancel(t.Context())
	started, out := io.Pipe()
	go func() {
		_, _ = started.Read(make([]byte, 1))
		cancel()
	}()
	if err := Run(ctx, Job{Script: "true", Packages: "/cache/modules", Stdout: out}); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	asked, _ := os.ReadFile(calls)
	for _, want := range []string{
		"--network none", "--read-only", "--user 65534:65534", "--cap-drop ALL", "no-new-privileges", "--pids-limit 1024",
		"--memory 4294967296", "--ulimit cpu=900", "size=939524096", ":/input:ro", "/cache/modules:/work/node_modules:ro", "\nrm --force ghostloop-",
	} {
		if !bytes.Contains(asked, []byte(want)) {
			t.Errorf("no %q in:\n%s", want, asked)
		}
	}
}

func TestAJobEndsThoughItsInputIsSilent(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close()
	if err := Run(t.Context(), Job{Script: "echo gone >&2; exit 1", Stdin: silent}); err == nil || err.Error() != "gone" {
		t.Errorf("got %v", err)
	}
}
