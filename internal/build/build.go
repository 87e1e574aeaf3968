// Package build turns an export into a preview that a browser can open.
//
// Most exports take the fast route, which runs none of their code: the source is bundled from memory by esbuild, against
// only the packages that it reaches, and Tailwind runs in an interpreter. What cannot be built that way is built in the
// sandbox. Nothing of an export's ever runs on the host.
package build

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"github.com/ghostloop/ghostloop/internal/archive"
)

// Options configure a Builder.
type Options struct {
	CacheDir string
	Progress func(what string, done, total int64) // may be nil
}

// A Builder is safe for many goroutines, and its cache for many processes.
type Builder struct {
	cache    cache
	progress func(what string)
}

// New returns a Builder. It touches nothing until the first Build.
func New(options Options) *Builder {
	return &Builder{cache: cache(options.CacheDir), progress: func(what string) {
		if options.Progress != nil {
			options.Progress(what, 0, 0)
		}
	}}
}

// App is a built export.
type App struct {
	Kind     string   // what made the export, for people to read
	Frozen   []byte   // the exact packages, to build a candidate with
	Reached  []string // the export's own source files that the entry point reaches
	Online   bool     // that source talks to a server
	Warnings []string // what will look different from the designer's own preview, and why

	builder *Builder
	export  *export
	product product
}

// A product is what a build leaves in the cache.
type product struct {
	Kind     string
	Packages frozen
	Reached  []string
	Warnings []string
	Files    map[string][]byte // by URL path with no leading slash; for a Server, by path in its folder
	Server   string            // the script that serves Files in the sandbox; empty if they are a static site
	Routes   bool              // index.html answers for paths that have no file
}

// Build builds tree. A candidate passes its baseline's App.Frozen, and so gets the very same packages; others pass nil.
func (b *Builder) Build(ctx context.Context, tree archive.Tree, frozenPackages []byte) (*App, error) {
	var base frozen
	if len(frozenPackages) > 0 {
		if err := json.Unmarshal(frozenPackages, &base); err != nil {
			return nil, fmt.Errorf("read the baseline's frozen packages: %w", err)
		}
	}
	x, err := openExport(tree)
	if err != nil {
		return nil, err
	}
	var made product
	if x.kind == kindStatic {
		made = staticSite(x)
	} else {
		made, err = remember(ctx, b.cache, "apps", key(program(), tree.Hash(), string(base.Lock)), func() (product, error) {
			b.cache.prune()
			return b.make(ctx, x, base)
		})
		if err != nil {
			return nil, err
		}
	}
	app := &App{Kind: made.Kind, Reached: made.Reached, Warnings: made.Warnings, builder: b, export: x, product: made}
	app.Online = talksToServer(tree, made.Reached)
	app.Frozen, err = json.Marshal(made.Packages)
	return app, err
}

func (b *Builder) make(ctx context.Context, x *export, base frozen) (product, error) {
	var entries []string
	if x.framework != nil {
		entries = x.entries(x.framework)
	}
	reach, err := x.scan(entries...)
	if err != nil {
		return product{}, err
	}
	if x.framework != nil || reach.needsVite != "" {
		return b.buildInSandbox(ctx, x, reach, base)
	}
	return b.bundle(ctx, x, reach, base)
}

// program identifies this executable, so that no other version's builds are reused.
func program() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}
