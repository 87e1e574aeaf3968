package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/sandbox"
)

// lockedAddress is where a lockfile's author got a package. Without it npm asks the user's own registry.
var lockedAddress = regexp.MustCompile(`"resolved":\s*"[^"]*",`)

// printSite writes the built folder as JSON, in the form of an archive.Tree.
const printSite = `node -e 'const files = fs.readdirSync(".", { recursive: true }).filter((name) => fs.statSync(name).isFile());
console.log(JSON.stringify(Object.fromEntries(files.map((name) => [name, fs.readFileSync(name, "base64")]))))'`

// npmAndVite builds an export as its README says to, and returns the site.
func npmAndVite(ctx context.Context, zip, scratch string) (archive.Tree, error) {
	tree, err := archive.Read(zip)
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(scratch, "app")
	err = errors.Join(os.Mkdir(dir, 0o755), os.WriteFile(filepath.Join(dir, "package.json"), tree["package.json"], 0o644))
	if lock, ok := tree["package-lock.json"]; ok && err == nil {
		err = os.WriteFile(filepath.Join(dir, "package-lock.json"), lockedAddress.ReplaceAll(lock, nil), 0o644)
	}
	if err != nil {
		return nil, err
	}
	// npm's own handling of peers comes first. It refuses some exports, and their users then add the flag.
	for _, peers := range []string{"--legacy-peer-deps=false", "--legacy-peer-deps"} {
		install := exec.CommandContext(ctx, "npm", "install", peers, "--ignore-scripts", "--no-audit", "--no-fund", "--json",
			"--allow-git=none", "--allow-remote=none", "--allow-file=none", "--allow-directory=none", "--cache", filepath.Join(scratch, "npm-vite"))
		install.Dir = dir
		out, failed := install.Output()
		if err = failed; err == nil {
			break
		}
		var report struct{ Error struct{ Code string } }
		_ = json.Unmarshal(out, &report)
		err = fmt.Errorf("npm install fails: %s", report.Error.Code)
	}
	if err != nil {
		return nil, err
	}

	var out bytes.Buffer
	err = sandbox.Run(ctx, sandbox.Job{
		Script: "mkdir node_modules && vite build --base=/ --outDir /tmp/site >&2 && cd /tmp/site && " + printSite,
		Files:  tree, Packages: filepath.Join(dir, "node_modules"), Stdout: &out,
	})
	if err != nil {
		return nil, errors.New("vite build fails")
	}
	var site archive.Tree
	err = json.Unmarshal(out.Bytes(), &site)
	return site, err
}
