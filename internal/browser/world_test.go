package browser

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/study"
)

func TestPagesSeeTheStudysDate(t *testing.T) {
	t.Parallel()
	const script = `<script>say(new Date().toLocaleString("sv").slice(0, 16)); say(Date().slice(0, 15)); say(new Intl.DateTimeFormat("sv").format());
		say(new Intl.DateTimeFormat("sv").formatToParts()[0].value); say(Temporal.Now.plainDateISO()); say(new Date(performance.timeOrigin).getFullYear())</script>`
	const seen = "2001-02-03 09:30\nSat Feb 03 2001\n2001-02-03\n2001\n2001-02-03\n2001"
	url := serve(t, site{"/": script + `<iframe height=400 src=` + named(serve(t, site{"/": script}), "localhost") + `></iframe>
		<script>for (const end = Date.now() + 20; Date.now() < end; );
		document.cookie = "kept=1; expires=" + new Date(Date.now() + 864e5).toUTCString();
		document.cookie = "gone=1; expires=" + new Date(0).toUTCString(); say("[" + document.cookie + "]")</script>`})
	for _, seed := range []uint64{0, 1} {
		u := visit(t, Visit{URL: url, Seed: seed, Settings: study.Browser{Date: "2001-02-03T09:30:00", TimeZone: "Asia/Tokyo"}})
		same(t, "text", u.Screen.Text, seen+"\n[kept=1]\n"+seen)
	}
}

func TestTheSameActionsDrawTheSameNumbers(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<button onclick="setTimeout(draw, 900)">Draw</button><button onclick="setTimeout(() => location.reload(), 950)">Reload</button>
		<script>const draw = () => say([Date.now(), Math.random(), crypto.randomUUID(), crypto.getRandomValues(new Uint32Array(1))].join(" ")); draw()</script>`})
	draws := func(seed uint64, pause func()) (all [][]string) {
		u := visit(t, Visit{URL: url, Seed: seed, Settings: study.Browser{Date: "2027-01-04T12:00:00"}})
		for _, label := range []string{"Draw", "Reload", "Draw", "Reload", "Reload", ""} {
			all = append(all, strings.Fields(u.Screen.Text[strings.LastIndex(u.Screen.Text, "\n"):]))
			if pause(); label != "" {
				u.click(label)
			}
		}
		return all
	}
	first := draws(1, func() {})
	same(t, "a slower user's draws", draws(1, dawdle), first)
	uuid := regexp.MustCompile(`^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$`)
	values := map[string]bool{}
	for i, draw := range append(first, draws(2, func() {})...) {
		share, err := strconv.ParseFloat(draw[1], 64)
		must(t, err)
		if share < 0 || share >= 1 || !uuid.MatchString(draw[2]) || i%len(first) > 0 && draw[0] <= first[i%len(first)-1][0] {
			t.Errorf("draw %d is malformed, or no later than the last: %q", i, draw)
		}
		values[draw[1]], values[draw[2]], values[draw[3]] = true, true, true
	}
	same(t, "distinct values", len(values), 2*3*len(first))
}
