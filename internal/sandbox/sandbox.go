// Package sandbox runs an export's own code where it can do no harm: as nobody in particular, with no network, none of
// the host's files or environment, and limits on what it may use. Nothing on the host is writable from inside, so a
// job's only product is its standard output.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Where a job finds things. Node looks for packages in the folders above a file, so Home sees them.
const (
	Home     = work + "/app"
	work     = "/work"
	input    = "/input"
	packages = work + "/node_modules"
)

// Job is a shell script, with Node on its path, and what it may see.
type Job struct {
	Script   string
	Files    map[string][]byte // copied to Home, where the script starts
	Packages string            // a node_modules folder on the host, shown read-only; may be empty
	Env      []string          // NAME=value
	Stdin    io.Reader
	Stdout   io.Writer
	Limits   Limits
}

// Limits bound all of a job's processes together. A zero field takes the default.
type Limits struct {
	Time      time.Duration
	CPU       time.Duration
	Memory    int64 // bytes
	Disk      int64 // bytes
	Processes int   // threads count too
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Time:      cmp.Or(l.Time, 10*time.Minute),
		CPU:       cmp.Or(l.CPU, 15*time.Minute),
		Memory:    cmp.Or(l.Memory, 4<<30),
		Disk:      cmp.Or(l.Disk, 1<<30),
		Processes: cmp.Or(l.Processes, 1024),
	}
}

// Failure is a job that ran and did not succeed.
type Failure struct {
	Limit string // the limit that ended it, such as "4096 MB of memory"; empty if it failed by itself
	Log   string // the end of its standard error
}

func (f *Failure) Error() string {
	if f.Limit != "" {
		return "stopped at the sandbox's limit of " + f.Limit
	}
	return cmp.Or(f.Log, "failed without a message")
}

// Find names the sandbox that Run would use, having tried that it works.
func Find() (name string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	e, err := findEngine(ctx)
	if err != nil {
		return "", err
	}
	return e.name(), nil
}

// An engine turns a job, whose files are in the folder given, into a command that confines it.
type engine interface {
	name() string
	check(ctx context.Context) error
	run(ctx context.Context, job Job, files string, stderr io.Writer) error
}

func findEngine(ctx context.Context) (engine, error) {
	engines := []engine{container("docker"), container("podman")}
	hint := "Install Docker or Podman and start it."
	if runtime.GOOS == "linux" {
		engines = append([]engine{bubblewrap{}}, engines...)
		hint = "Install bubblewrap (sudo apt install bubblewrap) and allow it user namespaces, or start Docker or Podman."
	}
	var why []string
	for _, e := range engines {
		err := e.check(ctx)
		if err == nil {
			return e, nil
		}
		if !errors.Is(err, exec.ErrNotFound) {
			why = append(why, fmt.Sprintf("; %s does not work here: %v", e.name(), err))
		}
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return nil, fault.New(fault.Unavailable, "no sandbox was found%s", strings.Join(why, "")).
		Try("%s Or, if you trust the app, start it yourself and give its URL.", hint)
}

// Run runs a job to its end, and leaves none of its processes behind. A job that fails gives a *Failure.
func Run(ctx context.Context, job Job) error {
	e, err := findEngine(ctx)
	if err != nil {
		return err
	}
	private, err := os.MkdirTemp("", "ghostloop-sandbox-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(private)
	files := filepath.Join(private, "input")
	if err := writeFiles(files, job.Files); err != nil {
		return err
	}

	job.Limits = job.Limits.withDefaults()
	job.Env = append([]string{"HOME=" + work, "TMPDIR=/tmp", "CI=1", "NO_COLOR=1", "PATH=" + path}, job.Env...)
	job.Script = fmt.Sprintf("cp -R %s %s && cd %[2]s || exit\n%s", input, Home, job.Script)
	limited, cancel := context.WithTimeoutCause(ctx, job.Limits.Time, &Failure{Limit: job.Limits.Time.String()})
	defer cancel()
	var log tail
	err = e.run(limited, job, files, &log)
	switch _, exited := errors.AsType[*exec.ExitError](err); {
	case err != nil && limited.Err() != nil:
		return context.Cause(limited)
	case exited:
		return &Failure{Log: strings.TrimSpace(string(log))}
	}
	return err
}

const path = packages + "/.bin:/opt/node:/usr/local/bin:/usr/bin:/bin"

// writeFiles makes the files readable by all, whatever the umask, since the job runs as another user.
func writeFiles(dir string, files map[string][]byte) error {
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for name, data := range files {
		if err := errors.Join(root.MkdirAll(filepath.Dir(name), 0o755), root.WriteFile(name, data, 0o644)); err != nil {
			return err
		}
	}
	return Share(dir)
}

// Share makes a folder readable from inside the sandbox.
func Share(dir string) error {
	return filepath.WalkDir(dir, func(name string, d os.DirEntry, err error) error {
		if err != nil || d.Type()&os.ModeSymlink != 0 {
			return err
		}
		info, err := d.Info()
		if err != nil || info.Mode()&0o004 != 0 {
			return err
		}
		return os.Chmod(name, 0o755)
	})
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const keep = 16 << 10
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keep):]
	return len(p), nil
}

func command(ctx context.Context, args []string, job Job, stderr io.Writer) *exec.Cmd {
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = job.Stdout, stderr, 2*time.Second
	if job.Stdin == nil {
		return cmd
	}
	// As cmd.Stdin, a reader with nothing to say would keep Wait from returning after the job had ended.
	if pipe, err := cmd.StdinPipe(); err == nil {
		go func() {
			defer pipe.Close()
			_, _ = io.Copy(pipe, job.Stdin)
		}()
	} else {
		cmd.Err = err
	}
	return cmd
}

// try runs a command, and on failure returns the last line that it printed.
func try(ctx context.Context, args ...string) error {
	out, err := exec.CommandContext(ctx, args[0], args[1:]...).CombinedOutput()
	if said := strings.TrimSpace(string(out)); err != nil && said != "" {
		return errors.New(said[strings.LastIndexByte(said, '\n')+1:])
	}
	return err
}
