//go:build unix

package shell

import (
	"context"
	"os/exec"
	"syscall"
)

// Command is a Program that runs line.
func Command(ctx context.Context, line string) *exec.Cmd { return Program(ctx, "/bin/sh", "-c", line) }

// Program runs in a process group of its own, so that its children end with it.
func Program(ctx context.Context, path string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

// tied ends line's whole group when its input closes, which the kernel does however we die.
func tied(line string) string {
	return "exec 3<&0; (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 &\n" + line
}
