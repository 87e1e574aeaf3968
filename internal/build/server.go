package build

import (
	"context"
	_ "embed"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/sandbox"
)

//go:embed script/bridge.js
var bridge []byte

// packedApp is the name of a built app that has a server.
const packedApp = "app.tar"

// serverScript comes before the command that starts the server. The job ends with the server, whose messages then say
// why, or with the bridge, when we hang up or die.
const serverScript = `tar -xf ` + packedApp + ` && rm ` + packedApp + ` || exit
exec 3<&0
(node bridge.mjs <&3; kill -KILL $$) &
exec </dev/null >&2 3<&-
`

// startServer runs the app's own server in the sandbox. Requests reach it over the sandbox's standard streams, so it
// needs no network, with any engine.
func (a *App) startServer(ctx context.Context) (handler http.Handler, stop func(), err error) {
	modules, err := a.builder.modules(ctx, a.product.Packages)
	if err != nil {
		return nil, nil, err
	}
	files := maps.Clone(a.product.Files)
	files["bridge.mjs"] = bridge
	outside, inside := net.Pipe()
	job := sandbox.Job{
		Script: serverScript + a.product.Server,
		Files:  files, Packages: modules, Stdin: inside, Stdout: inside,
		Env:    append([]string{"PORT=3000", "HOST=127.0.0.1", "NODE_ENV=production"}, a.export.framework.env...),
		Limits: sandbox.Limits{Time: 24 * time.Hour, CPU: 12 * time.Hour},
	}
	running, end := context.WithCancelCause(context.WithoutCancel(ctx))
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		end(sandbox.Run(running, job))
	}()
	context.AfterFunc(running, func() { outside.Close() })
	stop = func() {
		outside.Close() // a job that ends by itself leaves no orphans for the system to collect
		defer time.AfterFunc(3*time.Second, func() { end(nil) }).Stop()
		<-ended
	}

	transport := &http.Transport{Protocols: new(http.Protocols), MaxConnsPerHost: 1, DisableCompression: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) { return outside, context.Cause(running) }}
	transport.Protocols.SetUnencryptedHTTP2(true)
	if err := awaitServer(ctx, running, transport); err != nil {
		stop()
		return nil, nil, err
	}
	proxy := &httputil.ReverseProxy{Transport: transport, ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", "app"
	}}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/_vercel/") { // analytics that only Vercel serves; their absence is no flaw
			w.Header().Set("Content-Type", "text/javascript")
			return
		}
		proxy.ServeHTTP(w, r)
	}), stop, nil
}

func awaitServer(ctx, running context.Context, transport http.RoundTripper) error {
	const hint = "It runs with no network and none of your environment. If it needs those, start it yourself and give its URL."
	ctx, cancel := context.WithTimeoutCause(ctx, 2*time.Minute, fault.New(fault.BadInput, "the app's server did not answer in 2 minutes").Try(hint))
	defer cancel()
	for {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://app/", nil)
		request.Host = "127.0.0.1"
		if response, err := transport.RoundTrip(request); err == nil {
			_, _ = io.CopyN(io.Discard, response.Body, 1<<20)
			return response.Body.Close()
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-running.Done():
			if cause := context.Cause(running); fault.KindOf(cause) != 0 {
				return cause
			}
			return fault.New(fault.BadInput, "the app's server stopped: %s", excerpt(context.Cause(running).Error())).Try(hint)
		case <-time.After(50 * time.Millisecond):
		}
	}
}
