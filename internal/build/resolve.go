package build

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// An alias maps the start of an import, such as "@", to a path in the tree.
type alias struct{ from, to string }

// viteAlias matches the usual spellings of an alias. The configuration is code, so it is read and never run.
var viteAlias = regexp.MustCompile(`(?:['"]([@~#$\w][\w@~/-]*)['"]|\b(\w+))\s*(?::|,\s*replacement\s*:)\s*` +
	`(?:(?:path\.)?(?:resolve|join)\((?:[^,'"()]|\(\))*,?|fileURLToPath\(\s*new URL\(|new URL\()?\s*['"]((?:\.?/|src)[^'"]*|\.)['"]`)

// readAliases lists aliases in the order in which to try them: Vite's, TypeScript's, then the customary ones.
func (x *export) readAliases() []alias {
	var aliases []alias
	add := func(from, to string) {
		aliases = append(aliases, alias{strings.TrimRight(from, "/*"), path.Join(x.root, ".", strings.TrimSuffix(to, "*"))})
	}
	if _, after, ok := strings.Cut(x.text(x.config("vite.config")), "alias"); ok {
		for _, m := range viteAlias.FindAllStringSubmatch(after, -1) {
			add(m[1]+m[2], "./"+m[3])
		}
	}
	for _, name := range []string{"tsconfig.json", "tsconfig.app.json", "jsconfig.json"} {
		var config struct {
			CompilerOptions struct {
				BaseURL string
				Paths   map[string][]string
			}
		}
		_ = readJSON(x.text(x.first(name)), &config)
		options := config.CompilerOptions
		for _, from := range slices.Backward(slices.Sorted(maps.Keys(options.Paths))) { // longer prefixes first
			for _, to := range options.Paths[from] {
				add(from, path.Join(options.BaseURL, to))
			}
		}
		if options.BaseURL != "" {
			add("", options.BaseURL)
		}
	}
	for _, to := range []string{"src", "src/app", "."} {
		add("@", to)
	}
	add("~", "src")
	return aliases
}

// resolve finds the export's own file that importer means by specifier, or returns "". It looks only in the tree.
func (x *export) resolve(importer, specifier string) string {
	if asset, ok := strings.CutPrefix(specifier, "figma:asset/"); ok {
		return x.first("src/assets/"+asset, "assets/"+asset, "src/app/assets/"+asset, "public/"+asset, "public/assets/"+asset)
	}
	switch {
	case strings.HasPrefix(specifier, "."):
		return x.module(path.Join(path.Dir(importer), specifier))
	case strings.HasPrefix(specifier, "/"):
		return cmp.Or(x.module(path.Join(x.root, specifier[1:])), x.first("public"+specifier))
	}
	r, _ := parseRequest(specifier)
	for _, a := range x.aliases {
		rest, ok := strings.CutPrefix(specifier, a.from)
		if a.from == "" && !x.manifest.declares(r.name) || a.from != "" && ok && (rest == "" || rest[0] == '/') {
			if found := x.module(path.Join(cmp.Or(a.to, "."), rest)); found != "" && found != importer {
				return found
			}
		}
	}
	return ""
}

// module completes a path as a bundler does. An exact match of case is preferred to any other.
func (x *export) module(name string) string {
	tries := []string{name}
	for _, stem := range []string{name, path.Join(name, "index"), strings.TrimSuffix(strings.TrimSuffix(name, ".jsx"), ".js")} {
		for _, extension := range scriptExtensions {
			tries = append(tries, stem+extension)
		}
	}
	tries = append(tries, name+".json", name+".css")
	for _, try := range tries {
		if _, ok := x.tree[try]; ok {
			return try
		}
	}
	for _, try := range tries {
		if found := x.find(try); found != "" {
			return found
		}
	}
	return ""
}

func isRemote(url string) bool {
	return strings.HasPrefix(url, "//") || strings.HasPrefix(url, "https:") || strings.HasPrefix(url, "http:") || strings.HasPrefix(url, "data:")
}
