package build

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func nextFramework() *framework {
	return &framework{
		name:    "Next",
		entries: regexp.MustCompile(`^(src/)?(pages/|app/(.*/)?(page|layout|route|template|loading|error|global-error|not-found|default)\.|(middleware|proxy)\.)`),
		tools:   []string{"next", "react", "react-dom", "typescript", "@types/node", "@types/react"},
		build:   "next build",
		serve:   `exec next start --hostname 127.0.0.1 --port "$PORT"`,
		env:     []string{"NEXT_TELEMETRY_DISABLED=1"},
		adapt: func(x *export, files map[string][]byte) {
			wrapNextConfig(x, files)
			deferGoogleFonts(files)
			// An app of server components alone would send the browser none of our code.
			for _, dir := range []string{"", "src/"} {
				name := dir + "instrumentation-client"
				if x.config(name) == "" {
					files[name+".js"] = fmt.Appendf(nil, "import %q;", toRoot(name)+path.Join(addedFolder, sitesModule+".js"))
				}
			}
		},
	}
}

// nextConfig keeps the export's settings, but skips the type check, as v0's own preview does, and anything that needs
// the network.
const nextConfig = `%s
export default async (...args) => {
  const config = await (typeof own === "function" ? own(...args) : own);
  return {
    ...config, output: undefined, distDir: ".next", compress: false, outputFileTracingRoot: "/work",
    typescript: { ignoreBuildErrors: true },
    images: { ...config.images, unoptimized: true }, turbopack: { ...config.turbopack, root: "/work" },
  };
};`

func wrapNextConfig(x *export, files map[string][]byte) {
	own := "const own = {};"
	if name := x.config("next.config"); name != "" {
		code, moved := x.tree[name], "next.own"+path.Ext(name)
		if strings.HasSuffix(name, "ts") {
			code, moved = api.Transform(x.text(name), api.TransformOptions{Loader: api.LoaderTS}).Code, "next.own.mjs"
		}
		delete(files, path.Base(name))
		files[moved], own = code, fmt.Sprintf("import own from %q;", "./"+moved)
	}
	files["next.config.mjs"] = fmt.Appendf(nil, nextConfig, own)
}

var (
	fontImport   = regexp.MustCompile(`import\s*\{([^}]*)\}\s*from\s*["']next/font/google["']`)
	fontVariable = regexp.MustCompile(`^[^)]*?variable:\s*["'](--[\w-]+)["']`)
)

// deferGoogleFonts has the browser fetch them. Next would download them during the build, which has no network.
func deferGoogleFonts(files map[string][]byte) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		code := string(files[name])
		m := fontImport.FindStringSubmatch(code)
		if m == nil || !isScript(name) {
			continue
		}
		var module, imports, rules strings.Builder
		stem := path.Join(addedFolder, key(name))
		fmt.Fprintf(&module, "import %q;\n", "./"+path.Base(stem)+".css")
		for item := range strings.SplitSeq(m[1], ",") {
			words := strings.Fields(item) // "Geist_Mono", or "Geist_Mono as Mono"
			if len(words) == 0 {
				continue
			}
			font, family := words[0], strings.ReplaceAll(words[0], "_", " ")
			stack := fmt.Sprintf("%q, sans-serif", family)
			fmt.Fprintf(&module, "export const %s = () => ({ className: 'font-%[1]s', variable: 'variable-%[1]s', style: { fontFamily: %q } });\n", font, stack)
			// The first version of Google's API passes over weights that a family lacks; the second refuses them.
			fmt.Fprintf(&imports, "@import url(\"https://fonts.googleapis.com/css?family=%s:300,400,500,600,700,800&display=swap\");\n", url.QueryEscape(family))
			fmt.Fprintf(&rules, ".font-%s { font-family: %s }\n", font, stack)
			_, call, _ := strings.Cut(code, words[len(words)-1]+"(")
			if variable := fontVariable.FindStringSubmatch(call); variable != nil {
				fmt.Fprintf(&rules, ".variable-%s { %s: %s }\n", font, variable[1], stack)
			}
		}
		files[stem+".js"], files[stem+".css"] = []byte(module.String()), []byte(imports.String()+rules.String())
		files[name] = []byte(strings.Replace(code, "next/font/google", toRoot(name)+stem+".js", 1))
	}
}
