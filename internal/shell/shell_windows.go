package shell

import (
	"context"
	"os/exec"
	"strconv"
	"syscall"
)

// Command passes line on as it is: cmd.exe does not undo Go's quoting of arguments.
func Command(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + line + `"`}
	cmd.Cancel = func() error { return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run() }
	return cmd
}

func tied(line string) string { return line }
