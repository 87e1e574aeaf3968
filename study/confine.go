package study

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Confine refuses a study that would run a command, read the environment, write to another machine,
// or read a file outside the offered paths. It knows nothing of saved sign-ins: use ghostloop.Toolkit.Confine, which calls it.
func (s Study) Confine(offered ...string) error {
	refuse := func(what string) error {
		return fault.New(fault.BadInput, "a study sent through the API or MCP cannot %s", what).
			Try("Save it as a file, and run it yourself with `ghostloop run`.")
	}
	if rater, err := ResolveSpec("rater", cmp.Or(s.Rater, WordsRater)); err != nil {
		return err
	} else if strings.HasPrefix(rater, "exec:") {
		return refuse("run an exec: rater")
	}
	if len(s.AllowWrites) > 0 {
		return refuse("allow writes to other machines")
	}
	var files []string
	for _, t := range s.Tasks {
		if len(t.Secrets) > 0 {
			return refuse("read secrets from the environment")
		}
		for _, name := range slices.Sorted(maps.Keys(t.Files)) {
			files = append(files, cmp.Or(t.Files[name], name))
		}
	}
	for _, v := range s.Variants {
		if v.Reset != "" || v.Serve != "" {
			return refuse("run a `reset` or `serve` command")
		}
		if v.Login != "" {
			files = append(files, v.Login)
		}
		app, err := ResolveApp(v.App, s.Dir)
		if err != nil && (v.App == "" || scheme.MatchString(strings.TrimSpace(v.App))) {
			return err
		}
		// A missing file gets the same answer as one that exists, so that the answer tells nothing.
		if !(Variant{App: app}).IsURL() {
			files = append(files, strings.TrimSpace(v.App))
		}
	}
	for _, file := range files {
		if !slices.ContainsFunc(offered, func(root string) bool { return s.Inside(root, file) }) {
			return fault.New(fault.BadInput, "%s is not among the files that were offered", file).
				Try("Check the path. Upload the file, or start GhostLoop with --offer and its folder.")
		}
	}
	return nil
}

// Inside reports whether a path of the study's lies in root. It follows links, so that none can lead out of it.
func (s Study) Inside(root, path string) bool {
	root, rootErr := filepath.EvalSymlinks(absolute(root, ""))
	path, pathErr := filepath.EvalSymlinks(absolute(path, s.Dir))
	rel, err := filepath.Rel(root, path)
	return rootErr == nil && pathErr == nil && err == nil && filepath.IsLocal(rel)
}
