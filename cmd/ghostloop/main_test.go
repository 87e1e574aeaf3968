//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/ghostloop/ghostloop/trace"
)

// TestMain puts this test binary on PATH as ghostloop.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"ghostloop": main}) }

var (
	root       = must(filepath.Abs("../.."))
	bookingApp = filepath.Join(root, "testdata", "booking")
	book       = []string{"--goal", "Book a table for two", "--expect-text", "Booking confirmed"}
)

func must[T any](v T, err error) T {
	ok(err)
	return v
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

// isolated keeps a command from the user's own data, defaults and database, but lets it share their cache.
func isolated(dir string) []string {
	return []string{
		"GHOSTLOOP_DIR=" + filepath.Join(dir, "data"), "GHOSTLOOP_DATABASE_URL=",
		"XDG_CONFIG_HOME=" + filepath.Join(dir, "config"), "XDG_CACHE_HOME=" + must(os.UserCacheDir()),
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(e *testscript.Env) error {
			// A failed script prints its environment, so it gets no more than downloads and the browser need.
			needed := regexp.MustCompile(`^(SSL_CERT_|NODE_EXTRA_|HF_ENDPOINT|GHOSTLOOP_BROWSER|GHOSTLOOP_MODEL_DIR)`)
			e.Vars = slices.Concat(slices.DeleteFunc(os.Environ(), func(v string) bool { return !needed.MatchString(v) }), e.Vars, isolated(e.WorkDir))
			return os.CopyFS(filepath.Join(e.WorkDir, "booking"), os.DirFS(bookingApp))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGS... runs ghostloop, and checks its exit status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := status(ts.Exec("ghostloop", args[1:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d", got)
				}
			},
		},
	})
}

func status(err error) int {
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		return exit.ExitCode()
	}
	ok(err)
	return 0
}

// desk is a folder to run ghostloop in.
type desk struct {
	testing.TB
	dir, tmp string
	env      []string
	groups   map[int]bool
}

func newDesk(t testing.TB) *desk {
	// A test's own folder makes too long a path for Chromium's sockets.
	d := &desk{TB: t, dir: t.TempDir(), tmp: must(os.MkdirTemp("", "gl"))}
	t.Cleanup(func() { _ = os.RemoveAll(d.tmp) })
	d.env = append(isolated(d.dir), "TMPDIR="+d.tmp)
	return d
}

func (d *desk) write(name, content string) {
	ok(os.MkdirAll(filepath.Dir(filepath.Join(d.dir, name)), 0o755))
	ok(os.WriteFile(filepath.Join(d.dir, name), []byte(content), 0o644))
}

func (d *desk) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = d.dir, append(os.Environ(), d.env...)
	return cmd
}

type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

type process struct {
	*exec.Cmd
	stdout, all output
	done        chan struct{}
	status      int
}

func (d *desk) spawn(cmd *exec.Cmd) *process {
	p := &process{Cmd: cmd, done: make(chan struct{})}
	p.Stdout, p.Stderr, p.WaitDelay = io.MultiWriter(&p.stdout, &p.all), &p.all, time.Minute
	ok(p.Start())
	go func() {
		p.status = status(p.Wait())
		close(p.done)
	}()
	d.Cleanup(p.kill)
	return p
}

func (d *desk) start(args ...string) *process { return d.spawn(d.command("ghostloop", args...)) }

func (p *process) kill() {
	_ = p.Process.Kill()
	<-p.done
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

func (d *desk) run(args ...string) string {
	d.Helper()
	p := d.start(args...)
	if <-p.done; p.status != 0 {
		d.Fatalf("ghostloop %q: status %d\n%s", args, p.status, p.all.String())
	}
	return p.stdout.String()
}

func (d *desk) experiment(args ...string) (x trace.Experiment) {
	d.Helper()
	ok(json.Unmarshal([]byte(d.run(append(args, "--json")...)), &x))
	return x
}

// until waits for something that must happen. The limit only keeps a failure from hanging.
func (d *desk) until(what string, happened func() bool) {
	d.Helper()
	for limit := time.Now().Add(5 * time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			d.Fatal("never happened:", what)
		}
	}
}

func (d *desk) untilItSays(p *process, text string) {
	d.Helper()
	d.until(text, func() bool { return p.ended() || strings.Contains(p.all.String(), text) })
	if !strings.Contains(p.all.String(), text) {
		d.Fatalf("it ended without saying %q:\n%s", text, p.all.String())
	}
}

// survivors lists the /proc folders of the processes that were started from this desk and are still there.
// Chromium's children show neither their environment nor their folder, so they are known by their process group.
func (d *desk) survivors() (found []string) {
	members, ours := map[int][]string{}, map[int]bool{}
	for _, dir := range must(filepath.Glob("/proc/[0-9]*")) {
		line, _ := os.ReadFile(dir + "/cmdline")
		env, _ := os.ReadFile(dir + "/environ")
		group, err := syscall.Getpgid(must(strconv.Atoi(filepath.Base(dir))))
		marked := bytes.Contains(append(env, line...), []byte(d.tmp))
		switch {
		case err != nil || len(line) == 0:
		case group != syscall.Getpgrp():
			members[group] = append(members[group], dir)
			if marked || d.groups[group] {
				ours[group] = true
			}
		case marked:
			found = append(found, dir)
		}
	}
	d.groups = ours
	for group := range ours {
		found = append(found, members[group]...)
	}
	return found
}

func journeys(x trace.Experiment) (all []string) {
	for _, t := range x.Trials {
		all = append(all, fmt.Sprint(t.Stage, t.Pair, t.Variant, t.Persona, t.Seed, t.Verdict, t.Steps))
	}
	return all
}
