package shell

import (
	"context"
	"os/exec"
	"strconv"
	"syscall"
)

// Command passes line on as it is: cmd.exe does not undo Go's quoting of arguments.
func Command(ctx context.Context, line string) *exec.Cmd {
	cmd := Program(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + line + `"`}
	return cmd
}

// Program ends its children when ctx ends.
func Program(ctx context.Context, path string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Cancel = func() error { return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run() }
	return cmd
}

func tied(line string) string { return line }
