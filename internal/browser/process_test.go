package browser

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// childURL makes the test program open a page, say so, and wait to be ended.
const childURL = "GHOSTLOOP_TEST_CHILD"

func runChild() {
	b := testBrowser(Options{})
	if _, err := b.Open(context.Background(), Visit{URL: os.Getenv(childURL)}); err != nil {
		panic(err)
	}
	fmt.Println("open")
	time.Sleep(time.Hour)
}

// leftovers lists what remains of browsers whose temporary folder was dir: files, and processes that are not dead.
func leftovers(t *testing.T, dir string) []string {
	found, err := filepath.Glob(filepath.Join(dir, "*"))
	must(t, err)
	processes, err := exec.Command("ps", "-A", "-ww", "-o", "args=").Output()
	must(t, err)
	for line := range strings.Lines(string(processes)) {
		if strings.Contains(line, dir) {
			found = append(found, line)
		}
	}
	return found
}

func TestNothingOutlivesUs(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `Hello`})
	for _, signals := range [][]os.Signal{{syscall.SIGTERM}, {syscall.SIGINT, syscall.SIGINT}, {syscall.SIGKILL}} {
		dir := t.TempDir()
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), childURL+"="+url, "TMPDIR="+dir)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		_, err = bufio.NewReader(out).ReadString('\n')
		must(t, err)
		same(t, "a browser runs", len(leftovers(t, dir)) > 2, true)
		for _, signal := range signals {
			_ = child.Process.Signal(signal)
		}
		_ = child.Wait()
		for limit := time.Now().Add(time.Minute); len(leftovers(t, dir)) > 0 && time.Now().Before(limit); {
			dawdle()
		}
		same(t, fmt.Sprint("left after ", signals), leftovers(t, dir), nil)
	}
}

func TestCancelledLaunchesLeaveNothing(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	// One folder is ours and unused. The other only has a name like ours.
	orphan, stranger := filepath.Join(dir, "ghostloop-browser-1"), filepath.Join(dir, "ghostloop-browser-2")
	for _, folder := range []string{orphan, stranger} {
		must(t, os.MkdirAll(filepath.Join(folder, "profile"), 0o700))
	}
	must(t, os.WriteFile(filepath.Join(orphan, "ghostloop.lock"), nil, 0o600))
	for n := range 50 {
		ctx, cancel := context.WithTimeout(context.Background(), time.Duration(n*n)*40*time.Microsecond)
		if b, err := Launch(ctx, Options{}); err == nil {
			must(t, b.Close())
		}
		cancel()
	}
	same(t, "left", leftovers(t, dir), []string{stranger})
}

func TestBrowserComesBackAfterACrash(t *testing.T) {
	t.Parallel()
	b, url := testBrowser(Options{}), serve(t, site{"/": `Hello`})
	t.Cleanup(func() { b.Close() })
	u := visitIn(t, b, Visit{URL: url})
	var info struct{ ProcessInfo []struct{ ID int } }
	must(t, b.process.Call(context.Background(), "SystemInfo.getProcessInfo", nil, &info))
	must(t, exec.Command("kill", "-9", strconv.Itoa(info.ProcessInfo[0].ID)).Run())
	<-b.process.Lost
	_, err := u.page.Observe(context.Background())
	has(t, "a lost browser is our error, not the page's", fmt.Sprint(err), "the browser stopped")
	visitIn(t, b, Visit{URL: url}).sees("Hello")
}

func TestMissingBrowser(t *testing.T) {
	for path, want := range map[string]string{"/no/such/browser": "names no browser", "false": "did not start", "": "found no Chrome"} {
		t.Run(want, func(t *testing.T) {
			if t.Setenv("GHOSTLOOP_BROWSER", path); path == "" {
				t.Setenv("PATH", t.TempDir())
			}
			_, err := Launch(context.Background(), Options{})
			has(t, "error", fmt.Sprint(err), want)
			same(t, "kind and way out", []any{fault.KindOf(err), fault.HintOf(err) != ""}, []any{fault.Unavailable, true})
		})
	}
}
