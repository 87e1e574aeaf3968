package build

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A lockedPackage is what we read and write of an entry in npm's lockfile.
type lockedPackage struct {
	Name                 string            `json:"name,omitempty"` // if it is installed under another
	Version              string            `json:"version"`
	Resolved             string            `json:"resolved"`
	Optional             bool              `json:"optional,omitempty"`
	Dependencies         map[string]string `json:"dependencies,omitempty"`
	PeerDependencies     map[string]string `json:"peerDependencies,omitempty"`
	PeerDependenciesMeta map[string]struct {
		Optional bool `json:"optional"`
	} `json:"peerDependenciesMeta,omitempty"`
}

// readLock returns a lockfile's packages by their place, such as node_modules/react.
func readLock(lock string) map[string]lockedPackage {
	var parsed struct{ Packages map[string]lockedPackage }
	_ = readJSON(lock, &parsed)
	return parsed.Packages
}

// figmaKit is a lockfile of the packages that Figma Make gives every app, cut down to the fields above. A package
// that it lacks, or has at another version, only takes longer to install.
//
//go:embed kit.json
var figmaKit string

var (
	lockPlace    = regexp.MustCompile(`^(?:/?node_modules/((?:@\w[\w.-]*/)?\w[\w.-]*))+$`)
	exactVersion = regexp.MustCompile(`^\d+\.\d+\.\d+(-[\w.-]+)?$`)
)

// knownPackages is a lockfile from which npm can start, which saves it asking the registry about each package: half
// of an install's time. Only names, versions and ranges come from the export's own lockfile. npm checks them against
// what is wanted, drops the rest, and swaps the address given here for that of the user's registry.
func (x *export) knownPackages() map[string]lockedPackage {
	known := readLock(x.text(x.first("package-lock.json")))
	if len(known) == 0 {
		known = readLock(figmaKit)
	}
	packages := map[string]lockedPackage{}
	for place, p := range known {
		m := lockPlace.FindStringSubmatch(place)
		if m == nil || !exactVersion.MatchString(p.Version) || !allFromRegistry(p.Dependencies) || !allFromRegistry(p.PeerDependencies) {
			continue
		}
		name := cmp.Or(p.Name, m[1])
		if lockPlace.MatchString("node_modules/" + name) {
			p.Resolved, p.Optional = fmt.Sprintf("https://registry.npmjs.org/%s/-/%s-%s.tgz", name, path.Base(name), p.Version), false
			packages[place] = p
		}
	}
	return packages
}

// among returns what is known of the wanted packages. One that is wanted at another exact version is left blank.
func among(known map[string]lockedPackage, wanted map[string]string) map[string]lockedPackage {
	packages := map[string]lockedPackage{}
	for name, version := range wanted {
		p := known["node_modules/"+name]
		if exactVersion.MatchString(version) && version != p.Version {
			p = lockedPackage{}
		}
		packages["node_modules/"+name] = p
	}
	return packages
}

func allFromRegistry(ranges map[string]string) bool {
	for _, accepted := range ranges {
		if alias, ok := strings.CutPrefix(accepted, "npm:"); ok {
			accepted = alias[strings.LastIndexByte(alias, '@')+1:]
		}
		if !fromRegistry(accepted) {
			return false
		}
	}
	return true
}

// missingPeers lists what the installed packages expect the app to bring: peers that they require, and optional ones
// that the manifest declares. Those that serve only a compiler are left out.
func missingPeers(installed map[string]lockedPackage, m manifest) map[string]string {
	missing := map[string]string{}
	for _, place := range slices.Sorted(maps.Keys(installed)) {
		p := installed[place]
		for name, accepted := range p.PeerDependencies {
			_, present := installed["node_modules/"+name]
			_, valid := parseRequest(name)
			unneeded := p.Optional || p.PeerDependenciesMeta[name].Optional && m.Dependencies[name] == "" ||
				strings.HasPrefix(name, "@types/") || name == "typescript"
			if version := cmp.Or(m.rangeOf(name), accepted); valid && !present && !unneeded && fromRegistry(version) {
				missing[name] = version
			}
		}
	}
	return missing
}
