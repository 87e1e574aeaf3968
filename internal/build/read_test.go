package build

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func mustOpen(t *testing.T, f files) *export {
	t.Helper()
	x, err := openExport(f.tree())
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func TestVersionComesFromImportLockManifestDefault(t *testing.T) {
	const npmLock = `{"packages": {"": {"dependencies": {"clsx": "^2.0.0"}}, "node_modules/clsx": {"version": "2.0.1"}}}`
	for _, c := range []struct {
		declared, imported string
		locks              files
		want               string
	}{
		{"^2.0.0", "1.2.1", files{"package-lock.json": npmLock}, "1.2.1"},
		{"^2.0.0", "", files{"package-lock.json": npmLock}, "2.0.1"},
		{"^2.1.0", "", files{"package-lock.json": npmLock}, "^2.1.0"}, // a stale lock
		{"^2.0.0", "", files{"pnpm-lock.yaml": "importers:\n  .:\n    dependencies:\n      clsx:\n        specifier: ^2.0.0\n        version: 2.0.2(react@18.3.1)\n"}, "2.0.2"},
		{"^2.0.0", "", files{"bun.lock": `{"workspaces": {"": {"dependencies": {"clsx": "^2.0.0",},},}, "packages": {"clsx": ["clsx@2.0.3", "", {}],},}`}, "2.0.3"},
		{"^2.0.0", "", files{"yarn.lock": "clsx@^1.0.0:\n  version \"1.0.0\"\n\n\"clsx@2\", \"clsx@^2.0.0\":\n  version \"2.0.4\"\n"}, "2.0.4"},
		{"^2.0.0", "", files{"package-lock.json": "<<<<<<< HEAD"}, "^2.0.0"},
		{"*", "", nil, "2.1.1"},
		{"github:someone/clsx", "", nil, "2.1.1"},
		{"npm:other@1.0.0", "", nil, "2.1.1"},
		{"1.tgz", "", nil, "2.1.1"},
		{"..", "", nil, "2.1.1"},
	} {
		x := mustOpen(t, files{"App.tsx": "", "package.json": `{"dependencies": {"clsx": "` + c.declared + `"}}`}.with(c.locks))
		if got := x.versions()("clsx", c.imported); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestRequests(t *testing.T) {
	for specifier, want := range map[string]request{
		"@radix-ui/react-slot@1.1.2":        {"@radix-ui/react-slot", "1.1.2", ""},
		"motion@12.0.0/react":               {"motion", "12.0.0", "/react"},
		"@jsr/supabase__supabase-js@2.49.8": {"@supabase/supabase-js", "2.49.8", ""},
		"npm:hono/cors":                     {"hono", "", "/cors"},
		"--registry=x":                      {},
		"react/../..":                       {},
		"@/lib":                             {},
	} {
		if got, _ := parseRequest(specifier); got != want {
			t.Errorf("%s: %+v", specifier, got)
		}
	}
}

func TestAliases(t *testing.T) {
	for _, settings := range []files{
		{"vite.config.ts": `alias: { "@ui": path.resolve(__dirname, "./kit/ui") }`},
		{"vite.config.js": `alias: { '@ui': fileURLToPath(new URL('./kit/ui', import.meta.url)) }`},
		{"vite.config.mjs": `alias: [{ find: '@ui', replacement: resolve(process.cwd(), './kit/ui') }]`},
		{"tsconfig.json": `{"compilerOptions": { /* paths */ "baseUrl": "kit", "paths": {"@ui/*": ["ui/*"],}}}`},
	} {
		if got := mustOpen(t, viteApp.with(settings).with(files{"kit/ui/card/index.tsx": ""})).resolve("src/App.tsx", "@ui/card"); got != "kit/ui/card/index.tsx" {
			t.Errorf("%v: %q", settings, got)
		}
	}
}

func TestMissingPeers(t *testing.T) {
	lock := `{"packages": {"node_modules/react": {}, "node_modules/kit": {
		"peerDependencies": {"react": "*", "required": "^1", "declared": "^2", "unused": "^3", "@types/react": "*", "remote": "github:a/b"},
		"peerDependenciesMeta": {"declared": {"optional": true}, "unused": {"optional": true}}}}}`
	got := missingPeers(readLock(lock), manifest{Dependencies: map[string]string{"declared": "2.5.0"}})
	if diff := cmp.Diff(map[string]string{"required": "^1", "declared": "2.5.0"}, got); diff != "" {
		t.Error(diff)
	}
}

func likelyIn(code string) []string {
	return likelyClasses(slices.Collect(classWords(code)), ".btn {}")
}

func TestClassesAreFoundWhereverTheyAreWritten(t *testing.T) {
	classes := []string{
		"flex", "btn", "-mt-1.5", "md:hover:bg-red-500/50", "w-[calc(100%-2rem)]", "bg-[url('/a.png')]", "[&_svg:not([class*='size-'])]:size-4",
		"[mask-type:alpha]", "bg-(--brand)", "!p-0", "p-0!", "*:grow", "2xl:w-1/2", "@container/card", "@md:flex", "group-data-[a=b]/x:hidden", "--color-red-500",
	}
	places := []string{`<p className="%">`, "`${a ? '%' : ''}`", `cn(["%"])`, `{"%":true}`, "`a ${b} %`", `x=["%","b"]`}
	rapid.Check(t, func(t *rapid.T) {
		written := rapid.SliceOfN(rapid.SampledFrom(classes), 1, 4).Draw(t, "classes")
		code := strings.Replace(rapid.SampledFrom(places).Draw(t, "place"), "%", strings.Join(written, " "), 1)
		for _, class := range written {
			if !slices.Contains(likelyIn(code), class) {
				t.Fatalf("%s not found in %s", class, code)
			}
		}
	})
}

func TestWordingIsNotTakenForClasses(t *testing.T) {
	if got := likelyIn(`<p className="p-4">Back to the menu, for 2 more. See: prices/sizes</p>`); !slices.Equal(got, []string{"p-4"}) {
		t.Error(got)
	}
}

func TestOnlyNamesAndVersionsComeFromALockfile(t *testing.T) {
	known := mustOpen(t, files{"App.tsx": "", "package-lock.json": `{"packages": {
		"node_modules/a/node_modules/@s/b": {"version": "1.0.0", "resolved": "http://elsewhere.example/b.tgz", "link": true, "hasInstallScript": true},
		"node_modules/../../c": {"version": "1.0.0"},
		"node_modules/d": {"version": "file:../d"},
		"node_modules/e": {"version": "1.0.0", "name": "../e"},
		"node_modules/f": {"version": "1.0.0", "dependencies": {"g": "git+ssh://elsewhere.example/g"}}}}`}).knownPackages()
	want := map[string]lockedPackage{"node_modules/a/node_modules/@s/b": {Version: "1.0.0", Resolved: "https://registry.npmjs.org/@s/b/-/b-1.0.0.tgz"}}
	if diff := cmp.Diff(want, known); diff != "" {
		t.Error(diff)
	}
}
