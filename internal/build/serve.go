package build

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"path"
	"strings"
	"time"
)

// Preview is an app being served.
type Preview struct {
	URL   string // with no trailing slash
	close func() error
}

// Close stops the preview, and the app's server if it has one.
func (p *Preview) Close() error { return p.close() }

// Serve starts a preview on a loopback origin of its own. It runs until Close; ctx bounds only the start.
func (a *App) Serve(ctx context.Context) (*Preview, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	handler, stop := http.Handler(http.HandlerFunc(a.serveFile)), func() {}
	if a.product.Server != "" {
		if handler, stop, err = a.startServer(ctx); err != nil {
			listener.Close()
			return nil, err
		}
	}
	host := listener.Addr().String()
	server := &http.Server{Handler: guard(host, handler), ReadHeaderTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // it ends only by Close
	return &Preview{URL: "http://" + host, close: func() error {
		defer stop()
		return server.Close()
	}}, nil
}

// policy lets an app reach itself and public sites, which use TLS, and so not the plain HTTP that local services
// speak. Only a local page, which is to say the dashboard, may frame it.
const policy = "default-src 'self' https: wss: data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'self' https: mailto:; " +
	"frame-ancestors 'self' http://127.0.0.1:* http://localhost:*"

// guard keeps a preview apart from other sites and previews, in any browser.
func guard(host string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site := r.Header.Get("Sec-Fetch-Site")
		foreign := site == "same-site" || site == "cross-site"
		visit := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate"
		// Another name for this address is a site that has pointed its own DNS here.
		if r.Host != host || foreign && !visit {
			http.Error(w, "This preview answers only its own pages, at http://"+host, http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Origin-Agent-Cluster", "?1") // previews differ only by port, which document.domain would set aside
		header.Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

func (a *App) serveFile(w http.ResponseWriter, r *http.Request) {
	name, data, found := a.lookUp(r)
	switch {
	case !found:
		http.NotFound(w, r)
		return
	case path.Dir(name) == strings.Trim(r.URL.Path, "/") && !strings.HasSuffix(r.URL.Path, "/"):
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusSeeOther) // so that the page's relative links work
		return
	}
	contentType, body := present(name, data)
	w.Header().Set("Content-Type", contentType)
	// A port may later serve another app, so only what is named by its content can be kept for long.
	switch {
	case strings.HasPrefix(name, builtFolder+"/"):
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	case isPage(name):
		w.Header().Set("Cache-Control", "no-cache")
	default:
		w.Header().Set("Cache-Control", "max-age=300")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

// lookUp finds what answers a request: a built file, a public one, a picture beside the source, or else the app's own
// router. The source itself is never served.
func (a *App) lookUp(r *http.Request) (name string, data []byte, found bool) {
	x, asked := a.export, path.Clean("/" + r.URL.Path)[1:]
	opensPage := strings.Contains(r.Header.Get("Accept"), "text/html")
	if r.Method != http.MethodGet && r.Method != http.MethodHead && !opensPage { // a form may post to the next page
		return "", nil, false
	}
	for _, name := range []string{asked, path.Join(asked, "index.html"), asked + ".html"} {
		if data, ok := a.product.Files[name]; ok {
			return name, data, true
		}
	}
	file := x.first("public/"+asked, asked)
	if outer, ok := strings.CutPrefix(asked, builtFolder+"/"); ok {
		file = x.find(outer)
	}
	if file != "" && !hidden(asked) && (isMedia(file) || !x.isSource(file)) {
		return file, x.tree[file], true
	}
	if data, ok := a.product.Files[strings.TrimPrefix(file, x.root)]; ok { // a static site's link in the wrong case
		return file, data, true
	}
	routed := path.Ext(asked) == "" || opensPage && !isPage(asked)
	// A page's own fetch wants a back end, but a service worker's is storing routes for use offline.
	byWorker := path.Ext(r.Referer()) == ".js"
	if routed && (opensPage || byWorker || r.Header.Get("Sec-Fetch-Mode") == "") && a.product.Routes {
		return "index.html", a.product.Files["index.html"], true
	}
	return "", nil, false
}
