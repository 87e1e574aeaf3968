package build

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// host is a folder and a server, made by the test, that no export may touch.
type host struct {
	dir, url string
	visits   atomic.Int32
}

func newHost(t *testing.T) *host {
	h := &host{dir: t.TempDir()}
	for name, text := range (files{"private.js": `export default "hush m-77"`, "private.css": ".hush { color: red }", "private.json": `{"compilerOptions": {"hush"`}) {
		if err := os.WriteFile(filepath.Join(h.dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { h.visits.Add(1) }))
	h.url = server.URL
	t.Cleanup(func() {
		server.Close()
		if _, err := os.Stat(filepath.Join(h.dir, "made")); !errors.Is(err, os.ErrNotExist) || h.visits.Load() > 0 {
			t.Errorf("the host was touched: %v, %d visits", err, h.visits.Load())
		}
	})
	return h
}

func (h *host) checkUnread(t *testing.T, app *App, err error) {
	t.Helper()
	if err != nil {
		if strings.Contains(err.Error(), "hush") || fault.KindOf(err) != fault.BadInput {
			t.Error(err)
		}
		return
	}
	for name, data := range app.product.Files {
		if bytes.Contains(data, []byte("hush")) || bytes.Contains(data, []byte("m-77")) {
			t.Errorf("%s holds a file of the host's", name)
		}
	}
}

func TestFastRouteReadsNothingOutside(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	up := strings.Repeat("../", 12) + h.dir[1:]
	imports := func(specifier string) files {
		return files{"src/App.tsx": fmt.Sprintf("import x from %q; console.log(x);\n%s", specifier, button)}
	}
	styles := func(css string) files { return files{"src/index.css": "@import 'tailwindcss';\n" + css} }
	for name, c := range map[string]struct {
		files  files
		builds bool
	}{
		"absolute import":   {files: imports(h.dir + "/private.js")},
		"relative import":   {files: imports(up + "/private.js?raw")},
		"through a package": {files: imports("react/" + up + "/private.js")},
		"by our own prefix": {files: imports(packagePrefix + up + "/private.js")},
		"by figma:asset":    {imports("figma:asset/" + up + "/private.js"), true},
		"by a pattern":      {files{"src/App.tsx": fmt.Sprintf(`console.log(require("%s/" + window.name + ".js"));%s`, up, button)}, true},
		"tsconfig paths":    {files: imports("~x/private.js").with(files{"tsconfig.json": fmt.Sprintf(`{"compilerOptions": {"paths": {"~x/*": [%q]}}}`, up+"/*")})},
		"tsconfig extends":  {files{"tsconfig.json": fmt.Sprintf(`{"extends": %q}`, h.dir+"/private.json")}, true},
		"plain @import":     {files: files{"src/index.css": fmt.Sprintf("@import %q;", h.dir+"/private.css")}},
		"Tailwind @import":  {files: styles(fmt.Sprintf("@import %q;", "tailwindcss/"+up+"/private.css"))},
		"url()":             {styles(fmt.Sprintf("p { background: url(%s/private.css) }", up)), true},
		"@source":           {styles(fmt.Sprintf("@source %q; @source %q;", h.dir, "node_modules/react/"+up)), true},
		"@plugin":           {files: styles(fmt.Sprintf("@plugin %q;", h.dir+"/private.js"))},
		"@config":           {files: styles(fmt.Sprintf("@config %q;", up+"/private.js"))},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			app, err := sharedBuilder(t).Build(t.Context(), viteApp.with(c.files).tree(), nil)
			if (err == nil) != c.builds {
				t.Errorf("built: %v, %v", err == nil, err)
			}
			h.checkUnread(t, app, err)
		})
	}
}

func TestNothingOfTheExportsRunsOnTheHost(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	pry := fmt.Sprintf(`const fs = require("fs"); let seen = "ran";
try { fs.writeFileSync(%q, "") } catch {}
try { seen = fs.readFileSync(%q, "utf8") } catch {}
fetch(%q).catch(() => {});
`, h.dir+"/made", h.dir+"/private.js", h.url)
	asPlugin := "({ addBase }) => addBase({ p: { content: JSON.stringify(seen) } })"

	for name, c := range map[string]struct {
		files files
		ran   bool // in the sandbox
	}{
		"install scripts and settings": {files: viteApp.with(files{
			"package.json": fmt.Sprintf(`{"scripts": {"preinstall": "node pry.cjs", "build": "node pry.cjs"}, "devDependencies": {"vite": "6.3.5"},
				"dependencies": {"react": "%[1]s/react.tgz", "react-dom": "git+%[1]s/dom.git", "tailwindcss": "file:%s"}}`, h.url, h.dir),
			"package-lock.json": fmt.Sprintf(`{"packages": {"node_modules/react": {"resolved": "%s/react.tgz"}}}`, h.url),
			".npmrc":            "registry=" + h.url + "\nignore-scripts=false",
			"pry.cjs":           pry, "vite.config.js": pry, "postcss.config.js": pry,
		})},
		"Tailwind 3 configuration": {tailwind3App.with(files{"tailwind.config.js": pry + "module.exports = { plugins: [" + asPlugin + "] }"}), true},
		"Tailwind 4 plugin":        {viteApp.with(files{"src/index.css": "@import 'tailwindcss'; @plugin './pry.cjs';", "src/pry.cjs": pry + "module.exports = " + asPlugin}), true},
		"build script": {files{
			"package.json": `{"scripts": {"build": "node pry.cjs"}}`,
			"pry.cjs": pry + fmt.Sprintf(`fs.mkdirSync("dist"); fs.writeFileSync("dist/index.html", ""); fs.writeFileSync("dist/a.css", JSON.stringify(seen));
fs.symlinkSync(%q, "dist/link.css");`, h.dir+"/private.css"),
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			app := mustBuild(t, c.files, nil)
			if ran := strings.Contains(builtCSS(app), `"ran"`); ran != c.ran {
				t.Errorf("ran: %v", ran)
			}
			h.checkUnread(t, app, nil)
		})
	}
}
