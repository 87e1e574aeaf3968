package source_test

import (
	_ "embed"
	"encoding/json"
	"path"
	"strings"

	"github.com/dop251/goja"
	"github.com/evanw/esbuild/pkg/api"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed testdata/render.js
var renderer string

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

type rendered struct {
	trace.Control
	Style map[string]any
	// Does is what the control's click handler returns.
	Does any
}

type page struct {
	Text     string
	Controls []rendered
}

// app makes a tree of App.tsx and of other files, each after a line "-- name".
func app(text string) archive.Tree {
	tree := archive.Tree{}
	for part := range strings.SplitSeq("App.tsx\n"+text, "\n-- ") {
		name, code, _ := strings.Cut(part, "\n")
		tree[name] = []byte(code)
	}
	return tree
}

// render compiles a tree with esbuild and runs it, so that tests judge an edit by what the app then shows.
func render(t failer, tree archive.Tree) (p page) {
	t.Helper()
	built := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: `import App from "./App"; import {render} from "react"; globalThis.page = render(App)`},
		Bundle: true, JSX: api.JSXAutomatic, JSXDev: true, Target: api.ES2020,
		Plugins: []api.Plugin{{Name: "tree", Setup: func(b api.PluginBuild) {
			b.OnResolve(api.OnResolveOptions{Filter: "."}, func(a api.OnResolveArgs) (api.OnResolveResult, error) {
				for _, ending := range []string{"", ".tsx", ".ts"} {
					if name := path.Base(a.Path) + ending; tree[name] != nil {
						return api.OnResolveResult{Path: name, Namespace: "app"}, nil
					}
				}
				return api.OnResolveResult{Path: "react", Namespace: "app"}, nil
			})
			b.OnLoad(api.OnLoadOptions{Filter: "."}, func(a api.OnLoadArgs) (api.OnLoadResult, error) {
				if a.Path == "react" {
					return api.OnLoadResult{Contents: &renderer}, nil
				}
				return api.OnLoadResult{Contents: new(string(tree[a.Path])), Loader: api.LoaderDefault}, nil
			})
		}}},
	})
	if problems := append(built.Errors, built.Warnings...); len(problems) > 0 {
		t.Fatalf("%s\n%s", problems[0].Text, tree["App.tsx"])
	}
	vm := goja.New()
	if _, err := vm.RunString(string(built.OutputFiles[0].Contents)); err != nil {
		t.Fatalf("%v\n%s", err, tree["App.tsx"])
	}
	if err := json.Unmarshal([]byte(vm.Get("page").String()), &p); err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

// change makes changes, each "op value", to the nth control of an app.
func change(t failer, tree archive.Tree, n int, changes ...string) (archive.Tree, []trace.Edit, error) {
	t.Helper()
	return changeControl(t, tree, render(t, tree).Controls[n].Control, changes...)
}

func changeControl(t failer, tree archive.Tree, control trace.Control, changes ...string) (archive.Tree, []trace.Edit, error) {
	t.Helper()
	var requests []source.Request
	for _, c := range changes {
		op, value, _ := strings.Cut(c, " ")
		requests = append(requests, source.Request{Control: control, Change: trace.Change{Op: op, Value: value}})
	}
	edits, err := source.Open(tree, nil).PlanAll(requests)
	if err != nil {
		return nil, nil, err
	}
	changed, err := source.Apply(tree, edits)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return changed, edits, nil
}
