package build

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/evanw/esbuild/pkg/api"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/sandbox"
)

var (
	//go:embed script/tailwind4.js
	tailwind4 string
	//go:embed script/tailwind3.js
	tailwind3 string
)

// A cssJob is all that Tailwind is given.
type cssJob struct {
	Entry   string                       `json:"entry"`
	Sheets  map[string]string            `json:"sheets"`
	Links   map[string]map[string]string `json:"links"` // by sheet and specifier, the sheet or script that is meant
	Classes []string                     `json:"classes"`
}

// tailwind compiles a job with the export's own version of Tailwind: in an interpreter that can reach nothing, or,
// when the export brings a configuration or plugins, in the sandbox.
func (b *Builder) tailwind(ctx context.Context, s *styles, job cssJob, modules string) (string, error) {
	scripts, err := s.bundleScripts(modules)
	if err != nil {
		return "", err
	}
	job.Classes = likelyClasses(s.x.possibleClasses(s.reach, s.ownCSS+s.x.text(s.x.config("tailwind.config")), modules), s.ownCSS+scripts)
	input, err := json.Marshal(job)
	if err != nil {
		return "", err
	}
	driver := tailwind4
	if s.major == 3 {
		driver = tailwind3
	}
	return remember(ctx, b.cache, "styles", key(modules, driver, scripts, string(input)), func() (css string, err error) {
		if scripts == "" {
			css, err = interpret(ctx, modules, input)
		} else {
			css, err = runTailwind(ctx, modules, driver, scripts, input)
		}
		switch {
		case err == nil || ctx.Err() != nil:
			return css, err
		case fault.KindOf(err) != 0:
			return "", fmt.Errorf("%s needs Tailwind %d to run the export's own code, and %w", job.Entry, s.major, err)
		}
		return "", fault.New(fault.BadInput, "the app's styles do not build: %s", job.locate(excerpt(strings.ReplaceAll(err.Error(), sandbox.Home+"/", "")))).Try(mendHint)
	})
}

var culprit = regexp.MustCompile("`([^`]+)`|\"([^\"]+)\"|class: (\\S+)")

// locate puts a place before a message that has none, by finding what it quotes, or else a syntax error.
func (job cssJob) locate(message string) string {
	if strings.Contains(message, ".css:") {
		return message
	}
	quoted := culprit.FindStringSubmatch(message)
	for _, name := range slices.Sorted(maps.Keys(job.Sheets)) {
		css := job.Sheets[name]
		if strings.HasPrefix(name, packagePrefix) {
			continue
		}
		if quoted != nil {
			if before, _, found := strings.Cut(css, quoted[1]+quoted[2]+quoted[3]); found {
				return fmt.Sprintf("%s:%d: %s", name, 1+strings.Count(before, "\n"), message)
			}
			continue
		}
		for _, w := range api.Transform(css, api.TransformOptions{Loader: api.LoaderCSS}).Warnings {
			if w.ID == "css-syntax-error" {
				return fmt.Sprintf("%s:%d: %s", name, w.Location.Line, message)
			}
		}
	}
	return job.Entry + ": " + message
}

// bundleScripts makes one CommonJS module of the configuration and plugins. It is "" if Tailwind needs no sandbox.
func (s *styles) bundleScripts(modules string) (string, error) {
	if len(s.scripts) == 0 && s.major == 4 {
		return "", nil
	}
	var entry strings.Builder
	for _, name := range s.scripts {
		specifier := name
		if _, own := s.x.tree[name]; own {
			specifier = "./" + name
		}
		fmt.Fprintf(&entry, "exports[%q] = () => require(%q);\n", name, specifier)
	}
	x := *s.x
	x.pages = []page{{name: "scripts", entry: entry.String()}}
	l := loader{x: &x, modules: modules, pkg: func(build api.PluginBuild, r request, args api.OnResolveArgs) (api.OnResolveResult, error) {
		if r.name == "tailwindcss" || isNodeModule(r.name) {
			return api.OnResolveResult{Path: r.name + r.subpath, External: true}, nil
		}
		return installed(modules)(build, r, args)
	}}
	options := x.options(&l)
	options.Format, options.Platform, options.Conditions = api.FormatCommonJS, api.PlatformNode, nil
	options.External, options.MinifyWhitespace = []string{"tailwindcss"}, true
	options.AbsWorkingDir = filepath.Dir(modules)
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return "", sourceError(result.Errors)
	}
	return string(result.OutputFiles[0].Contents), nil
}

func runTailwind(ctx context.Context, modules, driver, scripts string, job []byte) (string, error) {
	const main = `import job from "./job.cjs"; import scripts from "./scripts.cjs"; import { run } from "./driver.mjs";
run(job, scripts).then((css) => process.stdout.write(css), (error) => { console.error(error.message); process.exitCode = 1; });`
	css := capped{most: 64 << 20}
	err := sandbox.Run(ctx, sandbox.Job{
		Script: "exec node main.mjs",
		Files: map[string][]byte{
			"main.mjs": []byte(main), "driver.mjs": []byte(driver), "scripts.cjs": []byte(scripts),
			"job.cjs": append([]byte("module.exports = "), job...),
		},
		Packages: modules, Stdout: &css, Limits: sandbox.Limits{Time: styleTime},
	})
	return css.data.String(), err
}

// capped is a buffer that fails rather than grow past a size.
type capped struct {
	data bytes.Buffer
	most int
}

func (c *capped) Write(p []byte) (int, error) {
	if c.data.Len()+len(p) > c.most {
		return 0, fmt.Errorf("the build made more than %d MB", c.most>>20)
	}
	return c.data.Write(p)
}

const styleTime = 2 * time.Minute

// interpret runs Tailwind 4 in goja, which offers it no files, network or processes.
func interpret(ctx context.Context, modules string, job []byte) (string, error) {
	bundled := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: tailwind4, ResolveDir: filepath.Dir(modules)},
		Bundle: true, Format: api.FormatIIFE, GlobalName: "driver", Target: api.ES2020, TsconfigRaw: "{}", LogLevel: api.LogLevelSilent,
	})
	if len(bundled.Errors) > 0 {
		return "", errors.New(bundled.Errors[0].Text)
	}
	ctx, cancel := context.WithTimeout(ctx, styleTime)
	defer cancel()
	vm := goja.New()
	vm.SetMaxCallStackSize(2000)
	go interruptRunaway(ctx, vm)

	const missing = `var console = { warn() {} }, structuredClone = (value) => JSON.parse(JSON.stringify(value));`
	value, err := vm.RunString(missing + string(bundled.OutputFiles[0].Contents) + "driver.run(" + string(job) + ", {})")
	if interrupted, ok := errors.AsType[*goja.InterruptedError](err); ok {
		return "", fmt.Errorf("%v", interrupted.Value())
	}
	if err != nil {
		return "", err
	}
	promise := value.Export().(*goja.Promise)
	if promise.State() != goja.PromiseStateFulfilled {
		return "", errors.New(strings.TrimPrefix(fmt.Sprint(promise.Result()), "Error: "))
	}
	return promise.Result().String(), nil
}

// interruptRunaway stops the interpreter when ctx ends or memory balloons, as a few lines of CSS can make it do.
func interruptRunaway(ctx context.Context, vm *goja.Runtime) {
	heap := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	for most := heap() + 1<<30; heap() < most && ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-time.After(50 * time.Millisecond):
		}
	}
	vm.Interrupt(fmt.Sprintf("Tailwind took more than %v or 1 GB", styleTime))
}
