package study

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// IsURL reports whether a resolved variant is a running app, and not files to import.
func (v Variant) IsURL() bool {
	return strings.HasPrefix(v.App, "http://") || strings.HasPrefix(v.App, "https://")
}

// Checks returns what must hold on this variant for a task to be done.
func (v Variant) Checks(t Task) []Check {
	if own, ok := v.Expect[t.ID]; ok {
		return own
	}
	return t.Expect
}

func (s *Study) resolveVariants() error {
	if len(s.Variants) == 0 || len(s.Variants) > MaxVariants {
		return s.origin.bad("variants", "the study has %d variants", len(s.Variants)).
			Try("List 1 to %d under `variants`, each like `- app: ./export.zip`.", MaxVariants)
	}
	taken := map[string]bool{}
	for i, v := range s.Variants {
		if v.Name != "" && taken[fold(v.Name)] {
			return s.origin.bad(fmt.Sprintf("variants[%d].name", i), "two variants are named %q", v.Name).Try("Rename one.")
		}
		taken[fold(v.Name)] = true
	}
	for i := range s.Variants {
		v, at := &s.Variants[i], fmt.Sprintf("variants[%d]", i)
		app, err := ResolveApp(v.App, s.Dir)
		if err != nil {
			return s.origin.bad(at+".app", "%w", err).Try("%s", fault.HintOf(err))
		}
		if v.App = app; v.Name == "" {
			v.Name = unique(v.shortName(), taken)
		}
		if v.Serve != "" && !v.IsURL() {
			return s.origin.bad(at+".serve", "variant %q has `serve`, but its app is not a URL", v.Name).
				Try("Set `app` to the address that the command serves.")
		}
		if v.Login, err = s.file(at+".login", v.Login); err != nil {
			return err
		}
		if v.Expect, err = s.ownChecks(at+".expect", v.Expect); err != nil {
			return err
		}
	}
	return s.checkedAlike()
}

func (s *Study) ownChecks(at string, typed map[string][]Check) (map[string][]Check, error) {
	var ids []string
	for _, t := range s.Tasks {
		ids = append(ids, t.ID)
	}
	own := map[string][]Check{}
	for key, checks := range typed {
		id, err := pick(s.origin, at+"."+fold(key), "task", key, ids)
		if err != nil {
			return nil, err
		}
		if own[id], err = s.resolveChecks(at+"."+fold(key), checks); err != nil {
			return nil, err
		}
	}
	return own, nil
}

// checkedAlike refuses to set a verified rate against one that is not.
func (s *Study) checkedAlike() error {
	for _, t := range s.Tasks {
		bare := slices.IndexFunc(s.Variants, func(v Variant) bool { return len(v.Checks(t)) == 0 })
		if bare >= 0 && slices.ContainsFunc(s.Variants, func(v Variant) bool { return len(v.Checks(t)) > 0 }) {
			return s.origin.bad(fmt.Sprintf("variants[%d]", bare), "task %q has checks on some variants but none on %q",
				t.ID, s.Variants[bare].Name).Try("Give the task an `expect`, or give every variant its own.")
		}
	}
	return nil
}

func (v Variant) shortName() string {
	if u, err := url.Parse(v.App); err == nil && v.IsURL() {
		return strings.TrimSuffix(u.Host+u.Path, "/")
	}
	name := filepath.Base(v.App)
	if strings.EqualFold(filepath.Ext(name), ".zip") {
		name = name[:len(name)-len(".zip")]
	}
	return name
}

func unique(name string, taken map[string]bool) string {
	free := name
	for n := 2; taken[fold(free)]; n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	taken[fold(free)] = true
	return free
}

var (
	scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]+://`)
	// A bare word or a file's name is more likely a mistyped path than a host.
	bareHost = regexp.MustCompile(`(?i)^(localhost|[\d.]{7,}|\[[\da-f:]+\]|[\w.-]+:\d+|([a-z\d-]+\.)+[a-z]{2,})(:\d+)?([/?#]|$)`)
	fileName = regexp.MustCompile(`(?i)^[^/]*\.(zip|html?|ya?ml|json|tar|gz|tgz|rar|fig|make|png|jpe?g|pdf|txt)$`)
)

// ResolveApp turns an app as a person types it into a URL with a scheme, or the absolute path of something that exists.
func ResolveApp(typed, dir string) (string, error) {
	const ways = "Give a ZIP, a folder, or the address of a running app."
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", fault.New(fault.BadInput, "no app is named").Try(ways)
	}
	if !scheme.MatchString(typed) {
		path := absolute(typed, dir)
		if _, err := os.Stat(path); err == nil {
			return path, nil
		}
		if !bareHost.MatchString(typed) || fileName.MatchString(typed) {
			return "", fault.New(fault.BadInput, "there is no file or folder at %s", path).Try(ways)
		}
	}
	u, ok := address(typed)
	switch {
	case !ok:
		return "", fault.New(fault.BadInput, "%q is not an http or https address", typed).Try(ways)
	case u.User != nil:
		return "", fault.New(fault.BadInput, "the address of %s holds a user name or password", u.Host).
			Try("Leave them out, so that they are never stored. Sign in with `ghostloop login` or a task's `secrets`.")
	case strings.HasSuffix("."+u.Hostname(), ".figma.com"):
		return "", fault.New(fault.BadInput, "%s is a link to a Figma file, not the app that it holds", typed).
			Try("In Figma Make, open the code view, choose Download code, and give GhostLoop that ZIP.")
	}
	return u.String(), nil
}

// address parses a web address. One with no scheme gets http if it is on this machine or has a port, else https.
func address(typed string) (*url.URL, bool) {
	typed = strings.TrimSpace(typed)
	bare := !scheme.MatchString(typed)
	if bare {
		typed = "https://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, false
	}
	u.Host = strings.ToLower(u.Host)
	if bare && (isLocal(u.Hostname()) || u.Port() != "" && u.Port() != "443") {
		u.Scheme = "http"
	}
	return u, true
}

// IsLocal reports whether a resolved variant runs on this machine.
func (v Variant) IsLocal() bool {
	u, ok := address(v.App)
	return !v.IsURL() || ok && isLocal(u.Hostname())
}

func isLocal(host string) bool {
	ip := net.ParseIP(host)
	return strings.HasSuffix("."+host, ".localhost") || ip.IsLoopback() || ip.IsUnspecified()
}

func hostOf(typed string) (string, bool) {
	u, ok := address(typed)
	if !ok {
		return "", false
	}
	return u.Hostname(), true
}

func originOf(typed string) (string, bool) {
	u, ok := address(typed)
	if !ok {
		return "", false
	}
	return u.Scheme + "://" + u.Host, true
}

func absolute(typed, dir string) string {
	// A study written on Windows must run anywhere.
	path := filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if rest, ok := strings.CutPrefix(path, "~"+string(filepath.Separator)); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	abs, _ := filepath.Abs(path)
	return cmp.Or(abs, path)
}

// file resolves the path of a file that must exist, if one is given.
func (s *Study) file(at, typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	path := absolute(typed, s.Dir)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", s.origin.bad(at, "there is no file at %s", path).Try("Paths are relative to the study file.")
	}
	return path, nil
}
