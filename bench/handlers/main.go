// Handlers measures how many of the visible elements with a handler are listed on the first screens of React exports,
// and whether anything hidden is.
//
//	go run ./bench/handlers EXPORT...
package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed census.js
var censusScript string

type census struct {
	Handled []struct {
		Box       trace.Rect
		Reachable bool
		HTML      string
	}
	Visible []trace.Rect
}

func main() {
	ctx := context.Background()
	b := must(browser.Launch(ctx, browser.Options{}))
	defer b.Close()
	builder := build.New(build.Options{CacheDir: filepath.Join(must(os.UserCacheDir()), "ghostloop")})
	var handled, listed, reachable, hidden int
	for _, path := range os.Args[1:] {
		preview := must(must(builder.Build(ctx, must(archive.Read(path)), nil)).Serve(ctx))
		screen, found := firstScreen(ctx, b, preview.URL)
		preview.Close()
		fmt.Printf("%s: %d with a handler, %d controls\n", filepath.Base(path), len(found.Handled), len(screen.Controls))
		for _, element := range found.Handled {
			handled++
			switch {
			case slices.ContainsFunc(screen.Controls, func(c trace.Control) bool { return near(c.Box, element.Box) }):
				listed++
			case element.Reachable:
				reachable++
				fmt.Println("  only reachable:", element.HTML)
			default:
				fmt.Println("  missed:", element.HTML)
			}
		}
		for _, c := range screen.Controls {
			if !slices.ContainsFunc(found.Visible, func(box trace.Rect) bool { return near(c.Box, box) }) {
				hidden++
				fmt.Println("  hidden but listed:", c.Label())
			}
		}
	}
	fmt.Printf("Of %d, %d are listed and %d more are reachable by position. %d hidden ones are listed.\n", handled, listed, reachable, hidden)
}

func firstScreen(ctx context.Context, b *browser.Browser, app string) (trace.Screen, census) {
	results := make(chan census, 1)
	mux := http.NewServeMux()
	mux.Handle("/", withCensus(must(url.Parse(app))))
	mux.HandleFunc("/census.js", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, censusScript) })
	mux.HandleFunc("/census", func(_ http.ResponseWriter, r *http.Request) {
		var c census
		results <- must(c, json.NewDecoder(r.Body).Decode(&c))
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	page := must(b.Open(ctx, browser.Visit{URL: server.URL, Preview: true}))
	defer page.Close()
	seen := must(page.Observe(ctx))
	must(page.Act(ctx, trace.Action{Verb: trace.Press, Text: "F9"}))
	return seen.Screen, <-results
}

func withCensus(app *url.URL) http.Handler {
	return &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(app)
			r.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: func(r *http.Response) error {
			if strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
				page := append(must(io.ReadAll(r.Body)), "<script src=/census.js></script>"...)
				r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(page)), -1
				r.Header.Del("Content-Length")
			}
			return nil
		},
	}
}

func near(a, b trace.Rect) bool {
	return max(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y), math.Abs(a.W-b.W), math.Abs(a.H-b.H)) < 1
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
