package ghostloop_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func shared(x *trace.Experiment) int {
	return len(slices.DeleteFunc(slices.Clone(x.Trials), func(t trace.Trial) bool { return t.Live }))
}

func TestJourneysAreTheSameSharedOrLiveAtAnyConcurrencyAndLength(t *testing.T) {
	s := booking(40)
	s.Population.Behaviours = study.Weights{study.Focused: 3, study.DistractedReturns: 1}
	quick := run(open(t, ghostloop.Options{Concurrency: 1}), s)
	s.Trials = 24
	c := open(t, ghostloop.Options{Concurrency: 5})
	live := must(c.Run(ctx, s, ghostloop.RunOptions{NoReuse: true}))
	if shared(quick) < 10 || shared(live) > 0 {
		t.Errorf("%d and %d trials shared work", shared(quick), shared(live))
	}
	for i, want := range journeys(live) {
		if got := journeys(quick)[i]; got != want {
			t.Errorf("trial %d differs:\n%s\n\n%s", i+1, got, want)
		}
	}
}

func TestAnAppThatDoesNotRepeatItselfRunsLive(t *testing.T) {
	for name, draw := range map[string]string{
		"random numbers": `Math.random()`,
		"the clock":      `Date.now()`,
		// Reading the source cannot find this one, so the live checks must.
		"in disguise": `window['Ma' + 'th']['ran' + 'dom']()`,
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			ok(os.WriteFile(filepath.Join(dir, "index.html"), []byte(head+`<h1>Tickets</h1><button id=buy>Buy a ticket</button>
				<script>buy.onclick = () => document.body.innerHTML = '<h1>Ticket booked</h1><p>Number ' + `+draw+`</script>`), 0o600))
			if x := run(open(t, ghostloop.Options{}), expecting("Ticket booked", "Buy a ticket", 12, dir)); shared(x) > 0 || x.Results[0].Counted != 12 {
				t.Errorf("%d of %d trials shared work", shared(x), x.Results[0].Counted)
			}
		})
	}
}
