package build

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func (x *export) resolveSheet(importer, specifier string) string {
	if specifier == "tailwindcss" || isRemote(specifier) {
		return ""
	}
	return cmp.Or(x.resolve(importer, asRelative(specifier)), x.resolve(importer, specifier))
}

// sheetText returns a stylesheet that can be moved: its url()s no longer depend on its folder.
func (x *export) sheetText(name string) string {
	if name == x.root+madeUpSheet {
		return figmaPrelude
	}
	return rebase(x.text(name), func(url string) string {
		if file := x.resolveSheet(name, url); file != "" {
			return x.url(file)
		}
		return ""
	})
}

// rebase rewrites each local url() for which locate has an answer.
func rebase(css string, locate func(url string) string) string {
	return cssURL.ReplaceAllStringFunc(css, func(match string) string {
		m := cssURL.FindStringSubmatch(match)
		url, rest := m[2]+m[3]+m[4], ""
		if i := strings.IndexAny(url, "?#"); i >= 0 {
			url, rest = url[:i], url[i:]
		}
		if m[1] != "" || url == "" || isRemote(url) {
			return match
		}
		if moved := locate(url); moved != "" {
			return "url(" + strconv.Quote(moved+rest) + ")"
		}
		return match
	})
}

// compileSheet returns the plain CSS of one of the export's stylesheets.
func (b *Builder) compileSheet(ctx context.Context, s *styles, name, modules string) (string, error) {
	css := s.x.sheetText(name)
	if input, ok := s.inputs[name]; ok {
		job := cssJob{Entry: name, Sheets: map[string]string{}, Links: map[string]map[string]string{}}
		s.collect(&job, name, input, modules)
		compiled, err := b.tailwind(ctx, s, job, modules)
		if err != nil {
			return "", err
		}
		if !precompiledBy.MatchString(css) || importsTailwind(css) {
			css = ""
		}
		css += "\n" + compiled
	}
	// An @import counts only at the top, and fonts are often imported further down.
	return strings.Join(remoteImport.FindAllString(css, -1), "") + remoteImport.ReplaceAllString(css, ""), nil
}

// collect puts a sheet and all that it imports into job, so that Tailwind itself needs no access to files.
func (s *styles) collect(job *cssJob, name, css, modules string) {
	if _, seen := job.Sheets[name]; seen {
		return
	}
	if s.major == 4 && !s.precompiled && !strings.HasPrefix(name, packagePrefix) {
		css = modernise(css)
	}
	job.Sheets[name], job.Links[name] = css, map[string]string{}
	for _, m := range cssImport.FindAllStringSubmatch(css, -1) {
		specifier := m[2]
		target := s.x.resolveSheet(name, specifier)
		if m[1] == "plugin" || m[1] == "config" {
			asked, _ := parseRequest(specifier)
			job.Links[name][specifier] = cmp.Or(target, asked.name+asked.subpath)
			continue
		}
		text := s.x.sheetText(target)
		if target == "" || strings.HasPrefix(name, packagePrefix) {
			if target, text = packageSheet(modules, name, specifier); target == "" {
				continue // Tailwind says so, unless the import is in a comment
			}
		}
		job.Links[name][specifier] = target
		s.collect(job, target, text, modules)
	}
}

// modernise spells Tailwind 3's directives as version 4 does, for a sheet that mixes the two.
func modernise(css string) string {
	if importsTailwind(css) {
		return css
	}
	return oldDirective.ReplaceAllStringFunc(css, func(directive string) string {
		if strings.Contains(directive, "utilities") {
			return `@import "tailwindcss";`
		}
		return ""
	})
}

// packageSheet finds a stylesheet in an installed package. Its name is "" if there is none.
func packageSheet(modules, importer, specifier string) (name, css string) {
	if from, ok := strings.CutPrefix(importer, packagePrefix); ok && strings.HasPrefix(specifier, ".") {
		specifier = path.Join(path.Dir(from), specifier)
	}
	asked, bare := parseRequest(specifier)
	if !bare {
		return "", ""
	}
	for _, try := range []string{resolveStyle(modules, asked.name+asked.subpath), filepath.Join(modules, asked.name, asked.subpath)} {
		if !within(modules, try) || filepath.Ext(try) != ".css" {
			continue
		}
		if data, err := os.ReadFile(try); err == nil {
			name = packagePrefix + filepath.ToSlash(try[len(modules)+1:])
			return name, rebase(string(data), func(url string) string { return path.Join(path.Dir(name), url) })
		}
	}
	return "", ""
}

// resolveStyle asks esbuild which file a package offers as its stylesheet.
func resolveStyle(modules, specifier string) (file string) {
	api.Build(api.BuildOptions{
		Bundle: true, LogLevel: api.LogLevelSilent, TsconfigRaw: "{}", Conditions: []string{"style"}, MainFields: []string{"style", "main"},
		Plugins: []api.Plugin{{Name: "style", Setup: func(build api.PluginBuild) {
			build.OnStart(func() (api.OnStartResult, error) {
				file = build.Resolve(specifier, api.ResolveOptions{ResolveDir: filepath.Dir(modules), Kind: api.ResolveCSSImportRule}).Path
				return api.OnStartResult{}, nil
			})
		}}},
	})
	return file
}
