package build

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/tidwall/jsonc"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// A manifest is what we read of package.json, and of a lockfile.
type manifest struct {
	Name                                            string
	Scripts                                         map[string]string
	Dependencies, DevDependencies, PeerDependencies map[string]string
}

func (m manifest) declared() map[string]string {
	all := map[string]string{}
	for _, group := range []map[string]string{m.PeerDependencies, m.DevDependencies, m.Dependencies} {
		maps.Copy(all, group)
	}
	return all
}

func (m manifest) rangeOf(name string) string {
	return cmp.Or(m.Dependencies[name], m.DevDependencies[name], m.PeerDependencies[name])
}

func (m manifest) declares(name string) bool { return m.rangeOf(name) != "" }

func (x *export) readManifest() (m manifest, err error) {
	name := x.first("package.json")
	if name == "" {
		return m, nil
	}
	text := x.text(name)
	if syntax, ok := errors.AsType[*json.SyntaxError](readJSON(text, &m)); ok {
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return m, fault.New(fault.BadInput, "%s:%d: %w", name, line, syntax).Try(mendHint)
	}
	return m, nil // a field of the wrong type is left empty
}

// readJSON allows comments and trailing commas, as TypeScript and Bun do.
func readJSON(text string, into any) error { return json.Unmarshal(jsonc.ToJSON([]byte(text)), into) }

// A request is a bare import taken apart: "sonner@2.0.3/dist" is {"sonner", "2.0.3", "/dist"}.
type request struct{ name, version, subpath string }

var (
	bareImport = regexp.MustCompile(`^(?:npm:|jsr:)?((?:@[a-z0-9][\w.-]*/)?[a-zA-Z0-9][\w.-]*)(?:@([\^~]?\d[\w.+-]*|latest))?(/.*)?$`)
	// A range or a tag is all that may reach npm. Anything else would name a file, a URL or a git repository.
	registryRange = regexp.MustCompile(`^(?:[a-z]+|[\d^~<>=*xv][\w.+*^~<>=| -]*)$`)
	tarball       = regexp.MustCompile(`(?i)\.(tgz|tar|gz)$`)
)

func parseRequest(specifier string) (request, bool) {
	m := bareImport.FindStringSubmatch(specifier)
	if m == nil || strings.Contains(m[3]+"/", "/../") || strings.Contains(m[3], `\`) {
		return request{}, false
	}
	if scoped, ok := strings.CutPrefix(m[1], "@jsr/"); ok { // JSR's name for a package that npm has too
		m[1] = "@" + strings.Replace(scoped, "__", "/", 1)
	}
	return request{m[1], m[2], m[3]}, true
}

func fromRegistry(version string) bool {
	return registryRange.MatchString(version) && !tarball.MatchString(version)
}

// versions returns a function that chooses a package's version: the import's own, else the lockfile's, the manifest's,
// Figma Make's, the latest.
func (x *export) versions() func(name, imported string) string {
	defaults := map[string]string{"typescript": "^5", "@types/node": "^22"} // Next cannot use a later TypeScript
	for place, p := range readLock(figmaKit) {
		defaults[strings.TrimPrefix(place, "node_modules/")] = p.Version
	}
	locked := x.lockedVersions()
	return func(name, imported string) string {
		declared := x.manifest.rangeOf(name)
		if declared == "*" && defaults[name] != "" {
			declared = ""
		}
		for _, version := range []string{imported, locked[name], declared, defaults[name]} {
			if fromRegistry(version) {
				return version
			}
		}
		return "latest"
	}
}

// A pin is a lockfile's answer to one range in the manifest.
type pin struct{ Specifier, Version string }

// lockedVersions leaves out a pin made for another range than the manifest's: tools leave stale lockfiles behind.
func (x *export) lockedVersions() map[string]string {
	versions := map[string]string{}
	for _, pins := range []map[string]pin{
		yarnPins(x.text(x.first("yarn.lock")), x.manifest),
		bunPins(x.text(x.first("bun.lock"))),
		pnpmPins(x.text(x.first("pnpm-lock.yaml"))),
		npmPins(x.text(x.first("package-lock.json"))),
	} {
		for name, p := range pins {
			if p.Version != "" && p.Specifier == x.manifest.rangeOf(name) {
				versions[name] = p.Version
			}
		}
	}
	return versions
}

func npmPins(text string) map[string]pin {
	var lock struct {
		Packages map[string]struct {
			manifest
			Version string
		}
	}
	_ = readJSON(text, &lock)
	pins := map[string]pin{}
	for name, specifier := range lock.Packages[""].declared() {
		pins[name] = pin{specifier, lock.Packages["node_modules/"+name].Version}
	}
	return pins
}

func bunPins(text string) map[string]pin {
	var lock struct {
		Workspaces map[string]manifest
		Packages   map[string][1]string
	}
	_ = readJSON(text, &lock)
	pins := map[string]pin{}
	for name, specifier := range lock.Workspaces[""].declared() {
		pins[name] = pin{specifier, strings.TrimPrefix(lock.Packages[name][0], name+"@")}
	}
	return pins
}

func pnpmPins(text string) map[string]pin {
	var lock struct {
		Importers map[string]map[string]map[string]pin
	}
	head, _, _ := strings.Cut(text, "\npackages:")        // the rest is long, and about transitive packages
	if len(head) > 1<<17 || strings.Contains(head, "&") { // pnpm writes no anchors, which can expand without end
		return nil
	}
	_ = yaml.Unmarshal([]byte(head), &lock)
	pins := map[string]pin{}
	for _, group := range lock.Importers["."] {
		for name, p := range group {
			p.Version, _, _ = strings.Cut(p.Version, "(")
			pins[name] = p
		}
	}
	return pins
}

var yarnEntry = regexp.MustCompile(`(?m)^(\S.*):\r?\n\s+version:? "?([^"\s]+)`)

func yarnPins(text string, m manifest) map[string]pin {
	pins := map[string]pin{}
	for _, entry := range yarnEntry.FindAllStringSubmatch(text, -1) {
		for asked := range strings.SplitSeq(strings.NewReplacer(`"`, "", "@npm:", "@").Replace(entry[1]), ", ") {
			if at := strings.LastIndex(asked, "@"); at > 0 && asked[at+1:] == m.rangeOf(asked[:at]) {
				pins[asked[:at]] = pin{asked[at+1:], entry[2]}
			}
		}
	}
	return pins
}

var envLine = regexp.MustCompile(`(?m)^\s*(?:export\s+)?(VITE_\w+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|([^#\r\n]*))`)

// env is import.meta.env, as Vite would fill it from the export's own files. The host's environment plays no part.
func (x *export) env() map[string]any {
	env := map[string]any{"MODE": "production", "PROD": true, "DEV": false, "SSR": false, "BASE_URL": "/"}
	for _, name := range []string{".env", ".env.local", ".env.production", ".env.production.local"} {
		for _, m := range envLine.FindAllStringSubmatch(x.text(x.first(name)), -1) {
			env[m[1]] = m[2] + m[3] + strings.TrimSpace(m[4])
		}
	}
	return env
}
