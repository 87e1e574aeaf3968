// Package server serves the dashboard, and the HTTP API behind it, as a thin front end over the root package.
package server

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/web"
)

// usualAddr is tried first, so that links keep working from one day to the next.
const usualAddr = "127.0.0.1:7878"

// Options say where to serve, and to whom.
type Options struct {
	// Addr is HOST:PORT. Empty means the usual loopback port, or a free one if that is taken.
	Addr string
	// Token must come with every request to the API. It is required on any address but loopback.
	Token string
	// Offered are the files and folders that a study sent through the API may read, besides its uploads,
	// and the origins whose saved sign-in it may use.
	Offered []string
	// Ready is called with the dashboard's link once it is being served.
	Ready func(url string)
}

// Serve serves until ctx ends.
func Serve(ctx context.Context, c *ghostloop.Client, opts Options) error {
	listener, err := listen(opts)
	if err != nil {
		return err
	}
	uploads := filepath.Join(c.Dir(), "uploads")
	s := &server{client: c, uploads: uploads, offered: append([]string{uploads}, opts.Offered...)}
	defer s.tour.end("")

	mux := http.NewServeMux()
	s.describe(mux)
	mux.Handle("GET /{$}", asset("text/html", web.Page))
	mux.Handle("GET /app.js", asset("text/javascript", web.Script))
	mux.Handle("GET /app.css", asset("text/css", web.Style))
	mux.Handle("GET /licences.md", asset("text/plain", web.Licences))

	addr := listener.Addr().(*net.TCPAddr)
	httpServer := &http.Server{
		Handler:           gate{port: addr.Port, token: opts.Token, next: mux},
		ReadHeaderTimeout: 10 * time.Second,
		// Requests end with ctx, so that no event stream holds up the shutdown.
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	if opts.Ready != nil {
		opts.Ready(link(*addr, opts.Token))
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_ = httpServer.Shutdown(grace) // A browser's spare connections can outlast the grace: Close ends them.
		return httpServer.Close()
	}
}

type server struct {
	client  *ghostloop.Client
	uploads string
	offered []string
	tour    tourSlot
	held    heldHosts
}

func listen(opts Options) (net.Listener, error) {
	addr, err := net.ResolveTCPAddr("tcp", cmp.Or(opts.Addr, usualAddr))
	if err != nil {
		return nil, fault.New(fault.BadInput, "cannot serve on %q: %w", opts.Addr, err).Try("Give a host and a port, like %s.", usualAddr)
	}
	if !addr.IP.IsLoopback() && opts.Token == "" {
		return nil, fault.New(fault.BadInput, "other machines can reach %s, so serving there needs a token", opts.Addr).
			Try("Give a long random one with --token or GHOSTLOOP_TOKEN, or serve on %s.", usualAddr)
	}
	listener, err := net.ListenTCP("tcp", addr)
	if err != nil && opts.Addr == "" {
		listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: addr.IP})
	}
	if err != nil {
		return nil, fault.New(fault.Unavailable, "cannot serve: %w", err).Try("Choose another port with --addr.")
	}
	return listener, nil
}

func link(addr net.TCPAddr, token string) string {
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1)
	}
	u := url.URL{Scheme: "http", Host: addr.String(), Path: "/"}
	if token != "" {
		u.RawQuery = url.Values{"token": {token}}.Encode()
	}
	return u.String()
}

func asset(contentType, content string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType+"; charset=utf-8")
		_, _ = io.WriteString(w, content)
	})
}
