// Command imports times each export in a folder from ZIP to first screen, by GhostLoop's fast route and by npm install
// and vite build, and times a candidate's rebuild.
//
//	go run ./bench/imports FOLDER
//
// Both sides start with empty caches. No install script runs, and Vite, which runs the export's configuration, runs in
// the sandbox.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./bench/imports FOLDER-OF-ZIPS")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	zips, _ := filepath.Glob(filepath.Join(folder, "*.zip"))
	program, err := browser.Find(false)
	if err != nil {
		return err
	}
	// Pictures and fonts from other sites would add the same wait to both sides.
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer closeBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx); err != nil {
		return err
	}

	var ratios, rewordings, restylings []float64
	fmt.Println("| Export | Kind | GhostLoop, s | npm and Vite, s | Times faster | Rebuild: new words, s | New class, s |\n|---|---|---|---|---|---|---|")
	for _, zip := range zips {
		name := strings.TrimSuffix(filepath.Base(zip), ".zip")
		m, err := measure(ctx, zip)
		switch {
		case err != nil:
			fmt.Printf("| %s | %.150q |\n", name, err)
			continue
		case m.viteErr != nil:
			fmt.Printf("| %s | %s | %.1f | %.100q | | %.2f | %.2f |\n", name, m.kind, m.ours, m.viteErr, m.reworded, m.restyled)
		default:
			fmt.Printf("| %s | %s | %.1f | %.1f | %.1f | %.2f | %.2f |\n", name, m.kind, m.ours, m.vite, m.vite/m.ours, m.reworded, m.restyled)
			ratios = append(ratios, m.vite/m.ours)
		}
		if !errors.Is(m.viteErr, errNotSinglePage) {
			rewordings, restylings = append(rewordings, m.reworded), append(restylings, m.restyled)
		}
	}
	if len(ratios) == 0 {
		return fmt.Errorf("no ZIP in %s was built both ways", folder)
	}
	fmt.Printf("\nMedian of %d: %.1f times faster. Single-page rebuilds, median and worst: new words %.2f and %.2f s, new class %.2f and %.2f s.\n",
		len(ratios), median(ratios), median(rewordings), slices.Max(rewordings), median(restylings), slices.Max(restylings))
	return nil
}

type measurement struct {
	kind                           string
	ours, vite, reworded, restyled float64 // seconds
	viteErr                        error
}

var errNotSinglePage = errors.New("not a single-page app")

func measure(ctx context.Context, zip string) (m measurement, err error) {
	scratch, err := os.MkdirTemp("", "imports-")
	if err != nil {
		return m, err
	}
	defer os.RemoveAll(scratch)
	options := build.Options{CacheDir: filepath.Join(scratch, "cache")}
	if err := os.Setenv("npm_config_cache", filepath.Join(scratch, "npm-ours")); err != nil {
		return m, err
	}

	start := time.Now()
	tree, err := archive.Read(zip)
	if err != nil {
		return m, err
	}
	app, err := firstScreen(ctx, build.New(options), tree)
	if err != nil {
		return m, err
	}
	m.kind, m.ours = app.Kind, time.Since(start).Seconds()

	// A new Builder each time, since approval may come from another process.
	file := slices.IndexFunc(app.Reached, func(name string) bool { return strings.HasSuffix(name, "x") })
	for text, seconds := range map[string]*float64{"Back to the menu": &m.reworded, "mt-[1234px]": &m.restyled} {
		if file < 0 {
			break
		}
		candidate := maps.Clone(tree)
		candidate[app.Reached[file]] = fmt.Appendf(slices.Clip(tree[app.Reached[file]]), "\nglobalThis.changed = %q;\n", text)
		start = time.Now()
		if _, err := build.New(options).Build(ctx, candidate, app.Frozen); err != nil {
			return m, err
		}
		*seconds = time.Since(start).Seconds()
	}

	if app.Kind != "Figma Make" && app.Kind != "Vite" {
		m.viteErr = errNotSinglePage
		return m, nil
	}
	start = time.Now()
	site, err := npmAndVite(ctx, zip, scratch)
	if err == nil {
		_, err = firstScreen(ctx, build.New(options), site)
	}
	m.vite, m.viteErr = time.Since(start).Seconds(), err
	return m, nil
}

// firstScreen builds and serves tree, and returns once a new tab shows text or a picture.
func firstScreen(ctx context.Context, builder *build.Builder, tree archive.Tree) (*build.App, error) {
	app, err := builder.Build(ctx, tree, nil)
	if err != nil {
		return nil, err
	}
	preview, err := app.Serve(ctx)
	if err != nil {
		return nil, err
	}
	defer preview.Close()
	tab, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(tab, chromedp.Navigate(preview.URL)); err != nil {
		return nil, err
	}
	_, err = chromedp.Run(tab, chromedp.Poll[bool](`document.body.innerText.trim() !== "" || !!document.querySelector("img, svg")`))
	return app, err
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
