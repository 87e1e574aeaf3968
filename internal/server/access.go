package server

import (
	"cmp"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/report"
)

// headers go with every answer. Nothing may frame the dashboard or embed what it serves, and it runs only its own script.
var headers = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; font-src data:; frame-src http: https:; " +
		"object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"Referrer-Policy":              "same-origin",
	"Cache-Control":                "no-store",
}

// gate lets in the dashboard's own page and programs such as curl, and no other page that a browser has open.
type gate struct {
	port  int
	token string
	next  http.Handler
}

func (g gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range headers {
		w.Header().Set(name, value)
	}
	problem := g.refuse(r)
	if problem == nil {
		g.next.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(problem.status)
	_ = report.JSON(w, problem)
}

func (g gate) refuse(r *http.Request) *Problem {
	// The page and its script hold no data. Any site may link to them, and they load before the token is known.
	public := r.Method == http.MethodGet && !strings.HasPrefix(r.URL.Path, "/api")
	switch {
	// A site can point its own name at this machine, but cannot learn the token.
	case g.token == "" && !g.isOwnHost(r.Host):
		return refusal(http.StatusForbidden, "this is not the address that GhostLoop serves on",
			"Open the link that `ghostloop serve` printed. To serve under another name or port, give it a token.")
	case !isOwnOrigin(r) || !public && isFromAnotherPage(r):
		return refusal(http.StatusForbidden, "requests from other pages are refused", "Use the dashboard itself, or a program such as curl.")
	case !public && !g.hasToken(r):
		return refusal(http.StatusUnauthorized, "this dashboard needs its token",
			"Open the whole link that `ghostloop serve` printed, or send the header `Authorization: Bearer TOKEN`.")
	}
	return nil
}

func (g gate) isOwnHost(host string) bool {
	u := url.URL{Host: host}
	ip, _ := netip.ParseAddr(u.Hostname())
	return (ip.IsLoopback() || strings.EqualFold(u.Hostname(), "localhost")) && cmp.Or(u.Port(), "80") == strconv.Itoa(g.port)
}

// isOwnOrigin allows https too, for a proxy that adds it.
func isOwnOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || origin == "http://"+r.Host || origin == "https://"+r.Host
}

// isFromAnotherPage catches what has no Origin: links, pictures and scripts. Another loopback port is "same-site".
func isFromAnotherPage(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return site == "cross-site" || site == "same-site"
}

// hasToken reads the query too, because a picture or an event stream cannot send a header.
func (g gate) hasToken(r *http.Request) bool {
	given := cmp.Or(r.URL.Query().Get("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	return g.token == "" || subtle.ConstantTimeCompare([]byte(given), []byte(g.token)) == 1
}
