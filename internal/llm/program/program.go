// Package program asks the user's own Claude Code or Codex, which signs in by itself. An app's text must not steer it,
// so each question starts it afresh in an empty folder, with its tools off.
package program

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/shell"
	"github.com/ghostloop/ghostloop/study"
)

// atOnce is how many copies of a program may run. Each takes some hundreds of megabytes.
const atOnce = 4

// dialect is how one program is asked.
type dialect struct {
	// prepare writes what the program needs into files, a folder that is not the one it runs in.
	prepare func(r llm.Request, files string) (args []string, stdin []byte, err error)
	env     []string
	// read takes in one line of its output.
	read func(line []byte, so *outcome)
}

var dialects = map[string]dialect{study.ClaudeCode: claude, study.Codex: codex}

// outcome is what a program has said so far.
type outcome struct {
	llm.Reply
	finished bool
	failure  string
	// tool names one that it used.
	tool string
}

type client struct {
	dialect
	name, path, model string
	running           *semaphore.Weighted
}

// New finds the program that a name such as "claude-code:sonnet" means. It does not start it.
func New(name string) (llm.Completer, error) {
	kind, model, _ := strings.Cut(name, ":")
	path, err := llm.FindProgram(kind)
	if err != nil {
		return nil, err
	}
	return &client{dialects[kind], name, path, model, semaphore.NewWeighted(atOnce)}, nil
}

var (
	// withheld matches keys, which a program would bill in place of its sign-in, and addresses that it would send that to.
	withheld = regexp.MustCompile(`(?i)^((ANTHROPIC|OPENAI|GHOSTLOOP|CODEX_EXEC_SERVER)_\w*|\w*_API_KEY|CLAUDECODE)=`)
	// lasting matches a failure that every other question would meet too.
	lasting = regexp.MustCompile(`(?i)log(ged)? ?in|sign(ed)? ?in|authenticat|unauthorized|limit|quota|credit|billing|unknown (option|feature)|unexpected argument|model.{0,80}(not (exist|found|supported))`)
)

func (c *client) Complete(ctx context.Context, r llm.Request) (llm.Reply, error) {
	so, err := c.run(ctx, r)
	switch {
	case so.tool != "":
		return llm.Reply{}, fault.New(fault.Halted, "%s used a tool (%s), though all were turned off", c.name, llm.Line(so.tool, 60)).
			Try("Its answer was not used. Choose another model, since an app's text could steer this version of the program.")
	case err == nil && so.finished:
		return so.Reply, nil
	}
	why := so.failure
	if why == "" {
		why = cmp.Or(err, errors.New("it gave no answer")).Error()
	}
	kind := fault.Unavailable
	if lasting.MatchString(why) {
		kind = fault.Halted
	}
	return llm.Reply{}, fault.New(kind, "%s failed: %s", c.name, llm.Line(why, 300)).
		Try("Run `%s` yourself, to see that it is up to date, signed in and within its plan's limits.", filepath.Base(c.path))
}

func (c *client) run(ctx context.Context, r llm.Request) (so outcome, _ error) {
	if err := c.running.Acquire(ctx, 1); err != nil {
		return so, err
	}
	defer c.running.Release(1)
	files, err := os.MkdirTemp("", "ghostloop-question-")
	if err != nil {
		return so, err
	}
	defer os.RemoveAll(files)
	args, stdin, err := c.prepare(r, files)
	empty := filepath.Join(files, "empty")
	if err := errors.Join(err, os.Mkdir(empty, 0o700)); err != nil {
		return so, err
	}
	if c.model != "" {
		args = append(args, "--model", c.model)
	}
	var stdout, stderr bytes.Buffer
	cmd := shell.Program(ctx, c.path, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = empty, bytes.NewReader(stdin), &stdout, &stderr, time.Second
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), withheld.MatchString), c.env...)
	err = cmd.Run()
	for line := range bytes.Lines(stdout.Bytes()) {
		c.read(line, &so)
	}
	so.failure = cmp.Or(so.failure, strings.TrimSpace(stderr.String()))
	return so, cmp.Or(ctx.Err(), err)
}
