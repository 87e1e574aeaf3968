// Miniwob plays MiniWoB++ tasks with scripted decisions that use only the browser's observations and actions. An episode
// is won when the page gives its full reward.
//
//	git clone https://github.com/Farama-Foundation/miniwob-plusplus
//	go run ./bench/miniwob [-episodes 10] [-seed 1] [-tasks REGEXP] [-v] miniwob-plusplus
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/browser"
)

// harness seeds each episode, and shows its reward before the discount for time. It also lifts the time limit of some
// ten seconds, since every action lets a second of the page's time pass.
const harness = `
{
  const start = core.startEpisodeReal, show = core.updateDisplay;
  let seed = Number(core.QueryString.seed);
  core.startEpisodeReal = () => { Math.seedrandom(String(seed++)); core.EPISODE_MAX_TIME = 600000; start() };
  core.updateDisplay = () => show(WOB_RAW_REWARD_GLOBAL);
}`

func main() {
	episodes := flag.Int("episodes", 10, "episodes of each task type")
	seed := flag.Int("seed", 1, "the first episode's seed")
	only := flag.String("tasks", "", "a pattern for the task types to play")
	verbose := flag.Bool("v", false, "show the last screen of each type's first lost episode")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("give the folder of a MiniWoB++ clone")
	}
	server := serve(filepath.Join(flag.Arg(0), "miniwob", "html"))
	defer server.Close()
	b := must(browser.Launch(context.Background(), browser.Options{}))
	defer b.Close()

	scripts := map[string]script{}
	for _, family := range []map[string]script{clicking, forms, gestures, apps} {
		for names, s := range family {
			for name := range strings.FieldsSeq(names) {
				if must(regexp.MatchString(*only, name)) {
					scripts[name] = s
				}
			}
		}
	}
	names := slices.Sorted(maps.Keys(scripts))
	losses := make([][]loss, len(names))
	slots := make(chan struct{}, 3)
	var wg sync.WaitGroup
	for i, name := range names {
		slots <- struct{}{}
		wg.Go(func() {
			losses[i] = play(b, server.URL+"/miniwob/"+name+".html", scripts[name], *seed, *episodes)
			<-slots
		})
	}
	wg.Wait()
	total := len(names) * *episodes
	won := total
	for i, lost := range losses {
		if won -= len(lost); len(lost) > 0 {
			fmt.Printf("%s: lost %d of %d. Seed %d: %s\n", names[i], len(lost), *episodes, lost[0].seed, lost[0].why)
			if *verbose {
				fmt.Println(lost[0].screen)
			}
		}
	}
	fmt.Printf("Won %d of %d episodes (%.1f%%) over %d task types.\n", won, total, 100*float64(won)/float64(total), len(names))
}

func serve(dir string) *httptest.Server {
	core := append(must(os.ReadFile(filepath.Join(dir, "core", "core.js"))), harness...)
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(dir)))
	mux.HandleFunc("/core/core.js", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(core) })
	return httptest.NewServer(mux)
}

type loss struct {
	seed        int
	why, screen string
}

// play runs one task type. A lost episode may be left half done, so the next starts on a new page.
func play(b *browser.Browser, url string, s script, first, episodes int) (losses []loss) {
	for seed := first; seed < first+episodes; {
		page := must(b.Open(context.Background(), browser.Visit{URL: fmt.Sprint(url, "?seed=", seed)}))
		for why := ""; why == "" && seed < first+episodes; seed++ {
			e := &episode{page: page}
			if why = e.run(s); why != "" {
				losses = append(losses, loss{seed, why, e.String()})
			}
		}
		page.Close()
	}
	return losses
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
