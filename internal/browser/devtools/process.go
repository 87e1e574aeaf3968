package devtools

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/gofrs/flock"
)

const (
	folderPrefix = "ghostloop-browser-"
	// lockName is the file that marks a folder as ours, and is locked for as long as the folder is in use.
	lockName = "ghostloop.lock"
	// grace is how long a browser may take to leave before it is killed.
	grace = 5 * time.Second
)

// preferences make a full browser as plain as the shell: it saves and suggests nothing, downloads PDFs, and allows the
// cookies that an ordinary window would.
//
//go:embed preferences.json
var preferences []byte

// Process is a running browser. It leaves when its pipe closes, so it never outlives us, however we end.
type Process struct {
	Session
	// Path is the program, and Product its name and version.
	Path, Product string
	// Dir is a private folder that is removed with the browser.
	Dir string
	// Lost is closed once the browser no longer answers.
	Lost chan struct{}

	cmd  *exec.Cmd
	gone chan struct{}
}

// Start launches a browser. handle gets every event, in order, and must not wait for a reply.
func Start(ctx context.Context, path string, flags []string, handle func(Event)) (*Process, error) {
	sweep()
	dir, lock, err := claimFolder()
	if err != nil {
		return nil, err
	}
	release := func() {
		lock.Close()
		os.RemoveAll(dir)
	}
	profile := filepath.Join(dir, "profile")
	if err := writePreferences(profile); err != nil {
		release()
		return nil, err
	}
	var output head
	flags = append([]string{"--remote-debugging-pipe", "--user-data-dir=" + profile}, flags...)
	cmd, pipe, err := spawn(path, flags, dir, &output)
	if err != nil {
		release()
		return nil, err
	}
	c := &conn{pipe: pipe, waiting: map[int64]*Reply{}}
	p := &Process{Session: Session{conn: c}, Path: path, Dir: dir, Lost: make(chan struct{}), cmd: cmd, gone: make(chan struct{})}
	go func() {
		c.read(handle)
		close(p.Lost)
	}()
	go func() {
		_ = cmd.Wait()
		pipe.Close()
		release()
		close(p.gone)
	}()
	var version struct{ Product string }
	if err := p.Call(ctx, "Browser.getVersion", nil, &version); err != nil {
		p.end(0)
		return nil, fmt.Errorf("%w: %s", err, strings.TrimSpace(string(output)))
	}
	p.Product = version.Product
	return p, nil
}

func writePreferences(profile string) error {
	dir := filepath.Join(profile, "Default")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "Preferences"), preferences, 0o600)
}

func spawn(path string, flags []string, dir string, output *head) (*exec.Cmd, *chromedp.PipeConn, error) {
	theirIn, ourOut, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	defer theirIn.Close()
	ourIn, theirOut, err := os.Pipe()
	if err != nil {
		ourOut.Close()
		return nil, nil, err
	}
	defer theirOut.Close()
	pipe := chromedp.NewPipeConn(ourIn, ourOut)
	cmd := command(path, flags, dir, theirIn, theirOut)
	cmd.Stderr, cmd.WaitDelay = output, time.Second
	if err := cmd.Start(); err != nil {
		pipe.Close()
		return nil, nil, err
	}
	return cmd, pipe, nil
}

// Stop ends the browser, and returns once its processes and its folder have gone.
func (p *Process) Stop() {
	p.Send("Browser.close", nil)
	p.end(grace)
}

func (p *Process) end(after time.Duration) {
	select {
	case <-p.gone:
	case <-time.After(after):
		kill(p.cmd.Process)
		<-p.gone
	}
	<-p.Lost
}

func claimFolder() (string, *flock.Flock, error) {
	dir, err := os.MkdirTemp("", folderPrefix)
	if err != nil {
		return "", nil, err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if err := lock.Lock(); err != nil {
		os.RemoveAll(dir)
		return "", nil, err
	}
	return dir, lock, nil
}

// sweep removes the folders that a power cut left behind: those whose lock nobody holds.
func sweep() {
	locks, _ := filepath.Glob(filepath.Join(os.TempDir(), folderPrefix+"*", lockName))
	for _, path := range locks {
		// A folder with no profile yet may be one that its owner is about to lock.
		if _, err := os.Stat(filepath.Join(filepath.Dir(path), "profile")); err != nil {
			continue
		}
		lock := flock.New(path)
		if free, _ := lock.TryLock(); free {
			lock.Close()
			os.RemoveAll(filepath.Dir(path))
		}
	}
}

// head keeps the start of the browser's output, which says why it did not start.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), 2000-len(*h))]...)
	return len(p), nil
}
