package rater

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/shell"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	commandLimit = time.Minute
	answerLimit  = 1 << 20
	commandHint  = `It must read the question on standard input and print {"ratings": [...]}, ` +
		"with a number from 0 to 100 for each control."
)

// command is the exec: rater.
type command struct {
	line, dir string
	limit     time.Duration
}

// Command returns the exec: rater, which runs a line of the shell in a folder.
func Command(line, dir string) Appeals { return command{line: line, dir: dir, limit: commandLimit} }

func (c command) Rate(ctx context.Context, question trace.Question) ([]float64, error) {
	answer, err := c.run(ctx, question)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var ratings []float64
	if err == nil {
		ratings, err = parseAnswer(answer, len(question.Controls))
	}
	if err != nil {
		return nil, fault.New(fault.Unavailable, "the rater command %q %w", c.line, err).Try(commandHint)
	}
	return ratings, nil
}

func (c command) run(ctx context.Context, question trace.Question) ([]byte, error) {
	input, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	ctx, cancel := context.WithTimeoutCause(ctx, c.limit, fmt.Errorf("gave no answer in %s", c.limit))
	defer cancel()

	stdout := capped{overflow: func() { stop(errors.New("printed more than 1 MB")) }}
	stderr := capped{overflow: func() {}}
	cmd := shell.Command(ctx, c.line)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.dir, bytes.NewReader(append(input, '\n')), &stdout, &stderr
	// A server that the command leaves running may hold its pipes open after it has answered.
	cmd.WaitDelay = time.Second
	err = cmd.Run()
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		if said := strings.TrimSpace(string(stderr.data)); said != "" {
			return nil, fmt.Errorf("failed (%w): %.300q", err, said[strings.LastIndexByte(said, '\n')+1:])
		}
		return nil, fmt.Errorf("failed (%w)", err)
	}
	return stdout.data, nil
}

func parseAnswer(output []byte, controls int) ([]float64, error) {
	var answer struct{ Ratings []*float64 }
	if err := json.Unmarshal(bytes.TrimPrefix(output, []byte("\uFEFF")), &answer); err != nil || answer.Ratings == nil {
		return nil, fmt.Errorf("printed %.120q, which is not a list of ratings", bytes.TrimSpace(output))
	}
	if len(answer.Ratings) != controls {
		return nil, fmt.Errorf("gave %d ratings for %d controls", len(answer.Ratings), controls)
	}
	ratings := make([]float64, controls)
	for i, rating := range answer.Ratings {
		if rating == nil || *rating < 0 || *rating > 100 {
			return nil, fmt.Errorf("gave control %d a rating that is not from 0 to 100", i+1)
		}
		ratings[i] = *rating
	}
	return ratings, nil
}

// capped keeps the first answerLimit bytes written to it.
type capped struct {
	data     []byte
	overflow func()
}

func (c *capped) Write(p []byte) (int, error) {
	room := answerLimit - len(c.data)
	if len(p) > room {
		c.overflow()
	}
	c.data = append(c.data, p[:min(len(p), room)]...)
	return len(p), nil
}
