// Package outcome decides whether a task was done: by its checks, or by a judge. It never hears from a mind.
package outcome

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Checker follows one trial's observations and says which checks hold.
type Checker struct {
	checks    []study.Check
	selectors []string
	holds     []bool
}

// Selectors lists the element checks' selectors, for browser.Visit.
func Selectors(checks []study.Check) (selectors []string) {
	for _, c := range checks {
		if c.Element != "" && !slices.Contains(selectors, c.Element) {
			selectors = append(selectors, c.Element)
		}
	}
	return selectors
}

// NewChecker checks observations of a visit that was given these selectors.
func NewChecker(checks []study.Check, selectors []string) *Checker {
	return &Checker{checks: checks, selectors: selectors, holds: make([]bool, len(checks))}
}

// See takes in what followed an action, and reports whether there are checks and all of them hold.
//
// Requests and downloads count from the start of the trial. Text counts only since the user last did anything
// but wait: otherwise the name of every dish on a menu would count as ordered.
func (c *Checker) See(o browser.Observation, waited bool) bool {
	for i, check := range c.checks {
		switch held := c.holds[i]; {
		case check.Text != "":
			c.holds[i] = held && waited || says(o.Seen, check.Text)
		case check.NoText != "":
			c.holds[i] = o.Broken == "" && o.Screen.Dialog == nil && !says(o.Shown, check.NoText)
		case check.URL != "":
			c.holds[i] = slices.ContainsFunc(o.URLs, func(address string) bool { return matchesURL(check.URL, address) })
		case check.Element != "":
			at := slices.Index(c.selectors, check.Element)
			c.holds[i] = at < len(o.Matched) && o.Matched[at]
		case check.Request != "":
			c.holds[i] = held || slices.ContainsFunc(o.Requests, func(r trace.Request) bool { return matchesRequest(check, r) })
		case check.Download != "":
			c.holds[i] = held || slices.ContainsFunc(o.Downloads, func(d trace.Download) bool { return !d.Failed && glob(check.Download, d.Name) })
		}
	}
	return len(c.checks) > 0 && !slices.Contains(c.holds, false)
}

func says(texts []string, phrase string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return trace.Says(text, phrase) })
}

// Unmet lists the checks that do not hold.
func (c *Checker) Unmet() (unmet []string) {
	for i, check := range c.checks {
		if !c.holds[i] {
			unmet = append(unmet, check.String())
		}
	}
	return unmet
}

func matchesRequest(check study.Check, r trace.Request) bool {
	method, path, status := check.RequestParts()
	return (method == "" || method == r.Method) && matchesURL(path, r.URL) &&
		(status == "" && r.Status < 400 || status == strconv.Itoa(r.Status))
}

var query = regexp.MustCompile(`\?[^#]*`)

// matchesURL compares a pattern with the whole path or hash route. Each parameter that the pattern has must be in the
// query, in any order and beside any others.
func matchesURL(pattern, address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Opaque != "" {
		return false
	}
	given := parameters(address)
	for _, wanted := range parameters(pattern) {
		if !slices.ContainsFunc(given, func(parameter string) bool { return glob(wanted, parameter) }) {
			return false
		}
	}
	// Variants have origins of their own, so a pasted address is matched by its route alone.
	pattern = rooted(unescaped(origin.ReplaceAllString(query.ReplaceAllString(pattern, ""), "")))
	path, fragment := u.Path, query.ReplaceAllString(u.Fragment, "")
	routes := []string{path}
	if fragment != "" {
		route := strings.TrimPrefix(fragment, "!")
		routes = []string{route, "#" + fragment, path + "#" + fragment}
		// Under a hash router the path is the same on every screen.
		if !strings.HasPrefix(route, "/") || pattern != "" {
			routes = append(routes, path)
		}
	}
	return slices.ContainsFunc(routes, func(route string) bool { return glob(pattern, rooted(route)) })
}

// parameters lists those of an address's query and of its hash route's, each as name=value.
func parameters(address string) (all []string) {
	for _, found := range query.FindAllString(address, -1) {
		for parameter := range strings.FieldsFuncSeq(found[1:], func(r rune) bool { return r == '&' }) {
			all = append(all, strings.ReplaceAll(unescaped(parameter), "+", " "))
		}
	}
	return all
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

var origin = regexp.MustCompile(`^(?i)https?://[^/?#]*`)

// rooted gives a route one leading slash and none at its end, so that the root is empty.
func rooted(route string) string {
	if strings.HasPrefix(route, "*") {
		return strings.TrimSuffix(route, "/")
	}
	return strings.TrimSuffix("/"+strings.TrimPrefix(route, "/"), "/")
}

// glob matches all of text, in any letter case. * stands for anything.
func glob(pattern, text string) bool {
	matched, _ := regexp.MatchString(`(?is)^`+strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*")+`$`, text)
	return matched
}
