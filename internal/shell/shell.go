// Package shell runs the commands that a person wrote in their own study.
package shell

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// Process is a command that runs in the background.
type Process struct {
	stop context.CancelFunc
	done chan struct{}
	err  error
}

// Start runs line in dir. It and its children end with Stop, with ctx, or with this process.
func Start(ctx context.Context, line, dir string) (*Process, error) {
	ctx, stop := context.WithCancel(ctx)
	cmd := Command(ctx, tied(line))
	if _, err := cmd.StdinPipe(); err != nil {
		stop()
		return nil, err
	}
	p := &Process{stop: stop, done: make(chan struct{})}
	wait, err := start(cmd, dir)
	if err != nil {
		stop()
		return nil, err
	}
	go func() {
		defer close(p.done)
		p.err = wait()
	}()
	return p, nil
}

// Done is closed when the command has ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Stop ends the command, and returns how it ended.
func (p *Process) Stop() error {
	p.stop()
	<-p.done
	return p.err
}

// Run runs line in dir to its end. An error holds the last that it printed.
func Run(ctx context.Context, line, dir string) error {
	wait, err := start(Command(ctx, line), dir)
	if err != nil {
		return err
	}
	return wait()
}

func start(cmd *exec.Cmd, dir string) (wait func() error, err error) {
	var output tail
	// A daemon that the command leaves behind may keep its pipes open.
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = dir, &output, &output, time.Second
	return func() error {
		if err := cmd.Wait(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
			return fmt.Errorf("%w: %q", err, strings.TrimSpace(string(output)))
		}
		return nil
	}, cmd.Start()
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-500):]
	return len(p), nil
}
