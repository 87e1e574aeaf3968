package sandbox

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
)

const image = "docker.io/library/node:22-slim"

// A container is the name of a program that takes Docker's arguments.
type container string

func (c container) name() string { return string(c) }

func (c container) check(ctx context.Context) error { return try(ctx, string(c), "ps", "--quiet") }

func (c container) run(ctx context.Context, job Job, files string, stderr io.Writer) error {
	if try(ctx, string(c), "image", "inspect", image) != nil {
		if err := try(ctx, string(c), "pull", image); err != nil {
			return fault.New(fault.Unavailable, "cannot download the sandbox's image: %v", err).Try("Check the network, then run: %s pull %s", c, image)
		}
	}
	id := "ghostloop-" + strings.ToLower(rand.Text())
	err := command(ctx, c.args(id, job, files), job, stderr).Run()
	if ctx.Err() != nil { // ending the client does not end the container
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Second)
		defer cancel()
		_ = try(grace, string(c), "rm", "--force", id)
	}
	return err
}

func (c container) args(id string, job Job, files string) []string {
	limits := job.Limits
	args := append([]string{string(c), "run", "--name", id}, strings.Fields(fmt.Sprintf(
		`--rm --interactive --init --log-driver none --network none --read-only --user 65534:65534 --cap-drop ALL
		--security-opt no-new-privileges --pids-limit %d --memory %d --memory-swap %[2]d --ulimit cpu=%d --ulimit core=0
		--tmpfs %s:exec,mode=1777,size=%d --tmpfs /tmp:mode=1777,size=%d`,
		limits.Processes, limits.Memory, int(limits.CPU.Seconds()), work, limits.Disk*7/8, limits.Disk/8))...)
	args = append(args, "--volume", files+":"+input+":ro")
	if job.Packages != "" {
		args = append(args, "--volume", job.Packages+":"+packages+":ro")
	}
	for _, variable := range job.Env {
		args = append(args, "--env", variable)
	}
	// The time limit holds even if this process is killed.
	return append(args, image, "timeout", "--signal=KILL", fmt.Sprint(int(limits.Time.Seconds())+5), "sh", "-c", job.Script)
}
