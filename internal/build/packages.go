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

// frozen is a set of packages, down to the checksum of every one that they depend on.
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
	made, err := remember(ctx, b.cache, "locks", key(fmt.Sprint(want.Wanted), want.key()), func() (frozen, error) {
		return b.install(ctx, want)
	})
	if err != nil {
		return made, err
	}
	if peers := missingPeers(made.Lock, x.manifest); len(peers) > 0 {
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
		if f, err = b.install(ctx, f); err != nil {
			return "", err
		}
	}
	return filepath.Join(shelf, f.key(), "node_modules"), nil
}

// install runs npm in a folder of our own making, so that it sees none of the export's settings.
func (b *Builder) install(ctx context.Context, want frozen) (frozen, error) {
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
	err = os.WriteFile(filepath.Join(dir, "package.json"), manifest, 0o644)
	if err == nil && want.Lock != nil {
		err = os.WriteFile(lockfile, want.Lock, 0o644)
	}
	if err != nil {
		return want, err
	}

	// npm's own cache saves many requests, but may be older than the version asked for.
	if err = npmInstall(ctx, dir, want.Native, "--prefer-offline"); fault.KindOf(err) == fault.BadInput {
		err = npmInstall(ctx, dir, want.Native, "--prefer-online")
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
	for place, p := range readLock(want.Lock) {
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
		--omit-lockfile-registry-resolved --no-audit --no-fund --no-update-notifier --no-engine-strict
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

type lockedPackage struct {
	Resolved             string
	Optional             bool
	PeerDependencies     map[string]string
	PeerDependenciesMeta map[string]struct{ Optional bool }
}

// readLock returns a lockfile's packages by their place, such as node_modules/react.
func readLock(lock []byte) map[string]lockedPackage {
	var parsed struct{ Packages map[string]lockedPackage }
	_ = json.Unmarshal(lock, &parsed)
	return parsed.Packages
}

// missingPeers lists what the installed packages expect the app to bring: peers that they require, and optional ones
// that the manifest declares. Those that serve only a compiler are left out.
func missingPeers(lock []byte, m manifest) map[string]string {
	installed := readLock(lock)
	missing := map[string]string{}
	for _, place := range slices.Sorted(maps.Keys(installed)) {
		p := installed[place]
		for name, accepted := range p.PeerDependencies {
			_, present := installed["node_modules/"+name]
			_, valid := parseRequest(name)
			unneeded := p.Optional || p.PeerDependenciesMeta[name].Optional && m.Dependencies[name] == "" ||
				strings.HasPrefix(name, "@types/") || name == "typescript"
			if version := cmp.Or(m.rangeOf(name), accepted); valid && !present && !unneeded && fromRegistry(version) {
				missing[name] = version
			}
		}
	}
	return missing
}
