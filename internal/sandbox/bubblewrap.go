package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
)

type bubblewrap struct{}

func (bubblewrap) name() string { return "bubblewrap" }

func (bubblewrap) check(ctx context.Context) error {
	return try(ctx, bubblewrapArgs(Job{Script: "true", Limits: Limits{}.withDefaults()}, nil)...)
}

func (bubblewrap) run(ctx context.Context, job Job, files string, stderr io.Writer) error {
	// The node on the path may be a version manager's shim, so ask for the program itself.
	node, err := exec.CommandContext(ctx, "node", "-p", "process.execPath").Output()
	if err != nil {
		return fault.New(fault.Unavailable, "cannot run Node.js: %v", err).Try("Install it from https://nodejs.org.")
	}
	mounts := []mount{{files, input}, {strings.TrimSpace(string(node)), "/opt/node/node"}}
	if job.Packages != "" {
		mounts = append(mounts, mount{job.Packages, packages})
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := command(ctx, bubblewrapArgs(job, mounts), job, stderr)
	cmd.Env = []string{} // bubblewrap's own process is in sight of the job
	if err := cmd.Start(); err != nil {
		return err
	}
	go watch(ctx, cmd.Process.Pid, job.Limits, stop)
	err = cmd.Wait()
	if failure, ok := errors.AsType[*Failure](context.Cause(ctx)); ok && err != nil {
		return failure
	}
	return err
}

type mount struct{ from, to string }

// systemFolders hold the programs and libraries that a shell and Node need, and nothing of the user's.
var systemFolders = []string{"/usr/bin", "/usr/lib", "/usr/lib64", "/usr/share/nodejs", "/bin", "/lib", "/lib64"}

func bubblewrapArgs(job Job, mounts []mount) []string {
	var args []string
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return []string{"bwrap"}
	}
	if os.Geteuid() == 0 {
		args, mounts = leaveRoot(bwrap, mounts)
	}
	args = append(args, bwrap)
	args = append(args, strings.Fields(`--unshare-all --unshare-user --disable-userns --uid 65534 --gid 65534 --cap-drop ALL
		--hostname sandbox --die-with-parent --new-session --clearenv --proc /proc --dev /dev --remount-ro /dev`)...)
	for _, dir := range systemFolders {
		args = append(args, "--ro-bind-try", dir, dir)
	}
	args = append(args, "--size", fmt.Sprint(job.Limits.Disk), "--tmpfs", work, "--dir", work+"/tmp", "--symlink", work+"/tmp", "/tmp")
	for _, m := range mounts {
		args = append(args, "--ro-bind", m.from, m.to)
	}
	for _, variable := range job.Env {
		name, value, _ := strings.Cut(variable, "=")
		args = append(args, "--setenv", name, value)
	}
	// The data limit stops one process from taking the machine's memory between two looks of the watch. It counts
	// pages that are reserved and never used, so it is set well above the real limit.
	return append(args, "--remount-ro", "/", "--chdir", work,
		"/usr/bin/prlimit", "--core=0", fmt.Sprint("--nproc=", job.Limits.Processes), fmt.Sprint("--data=", 2*job.Limits.Memory+1<<30),
		"/bin/sh", "-c", job.Script)
}

// leaveRoot returns a prefix that runs the rest as a user who owns nothing. In a user namespace that root made, a job
// would still be root to the kernel, and exempt from the limit on processes. That user cannot enter root's home, so
// the mounts are first shown under /mnt.
func leaveRoot(bwrap string, mounts []mount) (args []string, moved []mount) {
	args = []string{bwrap, "--dev-bind", "/", "/", "--unshare-pid", "--die-with-parent", "--tmpfs", "/mnt"}
	for i, m := range mounts {
		at := fmt.Sprint("/mnt/", i)
		args = append(args, "--ro-bind", m.from, at)
		moved = append(moved, mount{at, m.to})
	}
	user := fmt.Sprint(60600 + rand.IntN(500)) // a range that Debian and systemd leave unassigned
	return append(args, "--bind", "/proc", "/proc", "/usr/bin/setpriv", "--reuid", user, "--regid", user, "--clear-groups"), moved
}
