package build

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/sandbox"
)

// frozen is a set of packages, down to the version of every one that they depend on.
type frozen struct {
	Wanted map[string]string `json:"wanted,omitempty"` // name to version or range
	Native bool              `json:"native,omitempty"` // with programs for the sandbox's platform
	Lock   json.RawMessage   `json:"lock,omitempty"`   // npm's lockfile, with no registry addresses
}

func (f frozen) key() string { return key(string(f.Lock), fmt.Sprint(f.Native)) }

// freeze installs the wanted packages, keeping every version in base, and returns what was installed.
func (b *Builder) freeze(ctx context.Context, x *export, wanted map[string]string, native bool, base frozen) (frozen, error) {
	want := frozen{Wanted: maps.Clone(wanted), Native: native, Lock: base.Lock}
	maps.Copy(want.Wanted, base.Wanted)
	if len(want.Wanted) == len(base.Wanted) && native == base.Native {
		return base, nil
	}
	var headStart []byte
	if want.Lock == nil && !native { // a lockfile may lack the programs for this platform
		known := x.knownPackages()
		maps.Copy(want.Wanted, missingPeers(among(known, want.Wanted), x.manifest)) // now, to save a second install
		headStart, _ = json.Marshal(map[string]any{"lockfileVersion": 3, "packages": known})
	}
	made, err := remember(ctx, b.cache, "locks", key(fmt.Sprint(want.Wanted), want.key(), string(headStart)), func() (frozen, error) {
		return b.install(ctx, want, headStart)
	})
	if err != nil {
		return made, err
	}
	if peers := missingPeers(readLock(string(made.Lock)), x.manifest); len(peers) > 0 {
		return b.freeze(ctx, x, peers, native, made)
	}
	return made, nil
}

// modules returns the node_modules folder of a frozen set, and installs it if this machine lacks it.
func (b *Builder) modules(ctx context.Context, f frozen) (string, error) {
	shelf, err := b.cache.shelf("packages")
	if err != nil {
		return "", err
	}
	if len(f.Wanted) > 0 && !touch(filepath.Join(shelf, f.key())) {
		if f, err = b.install(ctx, f, nil); err != nil {
			return "", err
		}
	}
	return filepath.Join(shelf, f.key(), "node_modules"), nil
}

// install runs npm in a folder of our own making, so that it sees none of the export's settings.
func (b *Builder) install(ctx context.Context, want frozen, headStart []byte) (frozen, error) {
	b.progress(fmt.Sprintf("Installing %d packages", len(want.Wanted)))
	shelf, err := b.cache.shelf("packages")
	if err != nil {
		return want, err
	}
	dir, err := os.MkdirTemp(shelf, "new-")
	if err != nil {
		return want, err
	}
	defer os.RemoveAll(dir)
	manifest, _ := json.Marshal(map[string]any{"name": "preview", "private": true, "dependencies": want.Wanted})
	lockfile := filepath.Join(dir, "package-lock.json")
	attempt := func(lock []byte, freshness string) error {
		err := errors.Join(os.WriteFile(filepath.Join(dir, "package.json"), manifest, 0o644), os.RemoveAll(lockfile))
		if err == nil && len(lock) > 0 {
			err = os.WriteFile(lockfile, lock, 0o644)
		}
		if err != nil {
			return err
		}
		return npmInstall(ctx, dir, want.Native, freshness)
	}
	// The head start may be wrong, and npm's own cache older than a version that is asked for.
	if err = attempt(slices.Concat(want.Lock, headStart), "--prefer-offline"); fault.KindOf(err) == fault.BadInput {
		err = attempt(want.Lock, "--prefer-online")
	}
	if err != nil {
		return want, err
	}
	lock, err := os.ReadFile(lockfile)
	if err != nil {
		return want, err
	}
	if want.Lock, err = json.Marshal(json.RawMessage(lock)); err != nil { // in the form that survives App.Frozen
		return want, err
	}
	for place, p := range readLock(string(want.Lock)) {
		if p.Resolved != "" {
			return want, notFromRegistry(place + " comes from " + p.Resolved)
		}
	}
	if err := sandbox.Share(dir); err != nil {
		return want, err
	}
	final := filepath.Join(shelf, want.key())
	if err := os.Rename(dir, final); err != nil && !touch(final) { // another process may have been first
		return want, err
	}
	return want, nil
}

func npmInstall(ctx context.Context, dir string, native bool, freshness string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, 15*time.Minute,
		fault.New(fault.Unavailable, "npm did not finish installing the app's packages in 15 minutes").Try(networkHint))
	defer cancel()
	// Peer ranges in exports often conflict, so missingPeers adds peers in npm's place.
	args := strings.Fields(`install --prefix . --json --ignore-scripts --legacy-peer-deps --package-lock
		--omit-lockfile-registry-resolved --no-audit --no-fund --no-update-notifier --no-engine-strict --replace-registry-host=npmjs
		--fetch-retry-mintimeout=500 --fetch-retry-maxtimeout=3000 ` + freshness)
	switch {
	case !native:
		args = append(args, "--omit=optional", "--no-bin-links")
	case runtime.GOOS != "linux":
		args = append(args, "--os=linux", "--libc=glibc")
	}
	cmd := exec.CommandContext(ctx, "npm", args...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	// As variables, because an npm too old to know these passes over them. It then finds no git to run.
	cmd.Env = append(os.Environ(), "npm_config_allow_git=none", "npm_config_allow_remote=none", "npm_config_allow_file=none",
		"npm_config_allow_directory=none", "npm_config_git="+filepath.Join(dir, "no-git"))
	// More threads than this only contend for the disk, and unpacking takes a quarter longer.
	cmd.Env = append(cmd.Env, fmt.Sprint("UV_THREADPOOL_SIZE=", min(4, max(1, runtime.NumCPU()/2))))
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound):
		return fault.New(fault.Unavailable, "npm is needed to fetch the app's packages, and was not found").
			Try("Install Node.js, which includes npm, from https://nodejs.org.")
	}
	var report struct {
		Error struct{ Code, Summary string }
	}
	_ = json.Unmarshal(out, &report)
	cause := excerpt(cmp.Or(report.Error.Summary, stderr.String(), err.Error()))
	switch code := report.Error.Code; {
	case slices.Contains([]string{"E404", "ETARGET", "ENOVERSIONS", "EINVALIDTAGNAME", "EINVALIDPACKAGENAME"}, code):
		return &unknownPackage{fault.New(fault.BadInput, "the app needs a package that npm does not have: %s", cause).
			Try("Check its name and version, in the import and in package.json.")}
	case strings.HasPrefix(code, "EALLOW"):
		return notFromRegistry(cause)
	}
	return fault.New(fault.Unavailable, "npm could not install the app's packages: %s", cause).Try(networkHint)
}

const networkHint = "Check the network and npm's registry (npm ping), then run it again."

// unknownPackage marks an error to which the place of the import can be added.
type unknownPackage struct{ error }

func (e *unknownPackage) Unwrap() error { return e.error }

func notFromRegistry(cause string) error {
	return fault.New(fault.BadInput, "a package depends on a git repository, a URL or a file, which are never installed: %s", cause).
		Try("Use another package, or start the app yourself and give its URL.")
}
