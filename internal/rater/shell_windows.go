package rater

import (
	"context"
	"os/exec"
	"syscall"
)

// shell passes line on as it is: cmd.exe does not undo Go's quoting of arguments.
func shell(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + line + `"`}
	return cmd
}
