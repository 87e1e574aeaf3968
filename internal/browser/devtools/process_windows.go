package devtools

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

func command(path string, flags []string, _ string, in, out *os.File) *exec.Cmd {
	cmd := exec.Command(path, append(flags, fmt.Sprintf("--remote-debugging-io-pipes=%d,%d", in.Fd(), out.Fd()))...)
	cmd.SysProcAttr = &syscall.SysProcAttr{
		AdditionalInheritedHandles: []syscall.Handle{syscall.Handle(in.Fd()), syscall.Handle(out.Fd())},
		CreationFlags:              syscall.CREATE_NEW_PROCESS_GROUP,
	}
	return cmd
}

// Chromium keeps its children in a job object, so they end with it.
func kill(p *os.Process) { _ = p.Kill() }
