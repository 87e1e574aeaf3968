//go:build unix

package devtools

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

// keeper runs the browser with 4 GB for each of its processes. Afterwards it removes the browser's folder and ends
// whatever is left of its own process group, which holds only the browser. It does so even if we were killed.
const keeper = `dir=$1; shift; trap : PIPE; ulimit -d 4194304 2>/dev/null; "$@"; rm -rf "$dir" || { sleep 1; rm -rf "$dir"; }; kill -9 0`

func command(path string, flags []string, dir string, in, out *os.File) *exec.Cmd {
	path, _ = filepath.Abs(path) // it fails only with no working folder, and then so does the launch
	cmd := exec.Command("/bin/sh", append([]string{"-c", keeper, "ghostloop-browser", dir, path}, flags...)...)
	if runtime.GOOS == "linux" {
		// A full browser that is killed leaves its socket in TMPDIR. The path is relative, since a socket's must be short.
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "TMPDIR=.")
	}
	cmd.ExtraFiles = []*os.File{in, out}
	// A group of its own also keeps a terminal's Ctrl-C from reaching the browser before we have stopped its trials.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func kill(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
