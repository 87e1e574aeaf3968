package build

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/sandbox"
)

// A framework is a way to build an app with its own tools, in the sandbox.
type framework struct {
	name    string
	entries *regexp.Regexp // the files that it starts from; nil if unknown, and then every declared package is installed
	tools   []string       // packages that it needs though nothing imports them
	build   string         // a shell script
	serve   string         // a shell script that listens on $PORT; empty if the build is a static site
	env     []string
	adapt   func(x *export, files map[string][]byte) // changes the copy that is built
}

func (x *export) findFramework() *framework {
	m := x.manifest
	switch {
	case m.declares("next") && (x.config("next.config") != "" || strings.Contains(m.Scripts["build"], "next")):
		return nextFramework()
	case m.declares("@tanstack/react-start"):
		return &framework{
			name:    "TanStack Start",
			entries: regexp.MustCompile(`^(src|app)/(routes/|(router|start|server|client)\.)`),
			tools:   []string{"vite", "react", "react-dom", "@tanstack/react-start"},
			build:   "vite build",
			serve:   `if [ -f .output/server/index.mjs ]; then exec node .output/server/index.mjs; else exec vite preview --host 127.0.0.1 --port "$PORT"; fi`,
			env:     []string{"NITRO_PRESET=node-server"},
		}
	case slices.ContainsFunc([]string{"vite-plugin-solid", "@preact/preset-vite", "unplugin-auto-import"}, m.declares) && x.has("index.html"):
		return viteFramework()
	case m.Scripts["build"] == "":
		return nil
	case m.declares("react-scripts"), len(x.readPages()) == 0 && !x.has("index.html") && !x.holdsProjects():
		return &framework{name: "build script", build: m.Scripts["build"]}
	}
	return nil
}

// holdsProjects reports whether the root only gathers other projects, one of which is the app.
func (x *export) holdsProjects() bool {
	return slices.ContainsFunc(x.paths, func(name string) bool {
		inside, ok := strings.CutPrefix(name, x.root)
		return ok && path.Base(name) == "index.html" && x.find(path.Dir(name)+"/package.json") != "" && !builtOutput.MatchString(inside)
	})
}

func viteFramework() *framework {
	return &framework{name: kindVite, tools: []string{"vite"}, build: "vite build --base=/"}
}

// siteFolders are where build tools leave a static site.
const siteFolders = "dist build out .output/public _site dist/client build/client dist/*/browser"

// buildInSandbox is the slow route, for an export that only its own code can build.
func (b *Builder) buildInSandbox(ctx context.Context, x *export, r *reach, base frozen) (product, error) {
	f, why := x.framework, "this app is built by "+strings.Replace(x.kind, "build script", "its own build script", 1)
	if f == nil {
		f, why = viteFramework(), r.needsVite+", which needs Vite itself"
	}
	if _, err := sandbox.Find(); err != nil {
		return product{}, fmt.Errorf("%s, which runs the export's own code, and %w", why, err)
	}
	files, err := x.sandboxCopy(r)
	if err != nil {
		return product{}, err
	}
	if f.adapt != nil {
		f.adapt(x, files)
	}
	packages, err := b.freeze(ctx, x, x.wantedBy(f, r), true, base)
	if err != nil {
		return product{}, r.blame(err)
	}
	job := sandbox.Job{Files: files, Env: f.env}
	if len(packages.Wanted) > 0 {
		if job.Packages, err = b.modules(ctx, packages); err != nil {
			return product{}, err
		}
	}

	b.progress("Building the app in the sandbox")
	// Tools keep their scratch files in the nearest node_modules, and the real one is read-only.
	job.Script = "mkdir node_modules && (\n" + f.build + "\n) >&2 || exit\n"
	if f.serve != "" {
		job.Script += "exec tar -c --exclude=./.next/cache ."
	} else {
		job.Script += "for d in " + siteFolders + `; do [ -f "$d/index.html" ] && exec tar -c -C "$d" .; done
echo "It left no index.html in any of: ` + siteFolders + `" >&2; exit 1`
	}
	out := capped{most: 512 << 20}
	job.Stdout = &out
	if err := sandbox.Run(ctx, job); err != nil {
		if _, failed := errors.AsType[*sandbox.Failure](err); failed {
			err = fault.New(fault.BadInput, "the app does not build: %s", excerpt(strings.ReplaceAll(err.Error(), sandbox.Home+"/", x.root))).
				Try("Mend it and export it again. The build runs with no network: if it needs one, start the app yourself and give its URL.")
		}
		return product{}, err
	}
	made := product{Kind: f.name, Packages: packages, Reached: r.files, Warnings: r.warnings, Server: f.serve, Routes: true}
	if f.serve != "" {
		made.Files = map[string][]byte{packedApp: out.data.Bytes()} // unpacked only inside the sandbox
	} else {
		made.Files, err = untar(&out.data)
	}
	return made, err
}

// untar reads plain files into memory. Links are passed over.
func untar(stream io.Reader) (map[string][]byte, error) {
	files := map[string][]byte{}
	reader := tar.NewReader(stream)
	left := int64(512 << 20) // a sparse file is larger than its record
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		}
		if err == nil && header.Typeflag == tar.TypeReg && header.Size <= left {
			left -= header.Size
			files[path.Clean(header.Name)], err = io.ReadAll(reader)
		}
		if err != nil {
			return nil, fault.New(fault.BadInput, "cannot read what the build made: %w", err).Try("Start the app yourself and give its URL.")
		}
	}
}

// entries lists the files from which to follow a framework's imports.
func (x *export) entries(f *framework) []string {
	return slices.DeleteFunc(slices.Clone(x.paths), func(name string) bool {
		inside, ok := strings.CutPrefix(name, x.root)
		if !ok || !isScript(name) || strings.HasSuffix(name, ".d.ts") || testFile.MatchString(name) || hidden(inside) {
			return true
		}
		if f.entries == nil {
			return !strings.HasPrefix(inside, "src/")
		}
		return !f.entries.MatchString(inside) || strings.Contains(name, "components/")
	})
}

var (
	testFile = regexp.MustCompile(`\.(test|spec|stories)\.|__tests__/`)
	// checker matches tools that examine an app and play no part in building it.
	checker    = regexp.MustCompile(`eslint|prettier|vitest|jest|playwright|cypress|testing-library|storybook|jsdom|husky`)
	configFile = regexp.MustCompile(`^[\w-]+\.config\.\w+$|\.css$`)
)

// wantedBy chooses the packages for a framework's build: what the app reaches, and what its configuration names.
func (x *export) wantedBy(f *framework, r *reach) map[string]string {
	var settings strings.Builder
	for _, name := range x.paths {
		if configFile.MatchString(strings.TrimPrefix(name, x.root)) && !checker.MatchString(name) {
			settings.WriteString(x.text(name))
		}
	}
	names := slices.Clone(f.tools)
	for name := range x.manifest.declared() {
		asked, valid := parseRequest(name)
		if valid && asked.name == name && !checker.MatchString(name) && (f.entries == nil || strings.Contains(settings.String(), name)) {
			names = append(names, name)
		}
	}
	if f.entries != nil {
		names = slices.AppendSeq(names, maps.Keys(r.packages))
	}
	version := x.versions()
	wanted := map[string]string{}
	for _, name := range names {
		wanted[name] = version(name, r.packages[name].version)
	}
	return wanted
}

// sandboxCopy is the app's folder, with its React elements already compiled so that they carry their positions.
func (x *export) sandboxCopy(r *reach) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, data := range x.tree {
		if inside, ok := strings.CutPrefix(name, x.root); ok && !staleOutput.MatchString(inside) {
			files[inside] = data
		}
	}
	if !x.manifest.declares("react") {
		return files, nil
	}
	plain := api.TransformOptions{Loader: api.LoaderTS}
	files[addedFolder+"/jsx-dev-runtime.js"] = api.Transform(jsxRuntime, plain).Code
	files[addedFolder+"/"+sitesModule[2:]+".js"] = api.Transform(sitesScript, plain).Code
	for _, name := range r.files {
		inside, ok := strings.CutPrefix(name, x.root)
		// Next compiles styled-jsx from the JSX itself.
		if !ok || !strings.HasSuffix(name, "x") || bytes.Contains(x.tree[name], []byte("<style jsx")) {
			continue
		}
		result := api.Transform(x.text(name), api.TransformOptions{
			Loader: loaders[path.Ext(name)], Sourcefile: ownSpace + ":" + name, MinifyWhitespace: true, Charset: api.CharsetUTF8,
			JSX: api.JSXAutomatic, JSXDev: true, JSXImportSource: toRoot(inside) + addedFolder,
		})
		if len(result.Errors) > 0 {
			return nil, sourceError(result.Errors)
		}
		files[inside] = shortenSites(result.Code)
	}
	return files, nil
}

// staleOutput would be taken for the result of the build.
var staleOutput = regexp.MustCompile(`^(dist|out|\.output)/|^build/(index\.html|assets/|static/)`)

// addedFolder holds what we add to the copy. Some tools compile nothing outside src.
const addedFolder = "src/_ghostloop"

// toRoot is the start of an import that leads from a file to the app's root.
func toRoot(name string) string { return "./" + strings.Repeat("../", strings.Count(name, "/")) }
