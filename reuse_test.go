package ghostloop_test

import (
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
	s := booking(24)
	s.Population.Behaviours = study.Weights{study.Focused: 3, study.DistractedReturns: 1}
	quick := run(open(t, ghostloop.Options{Concurrency: 1}), s)
	s.Trials = 12
	c := open(t, ghostloop.Options{Concurrency: 5})
	live := must(c.Run(ctx, s, ghostloop.RunOptions{NoReuse: true}))
	if shared(quick) < 6 || shared(live) > 0 {
		t.Errorf("%d and %d trials shared work", shared(quick), shared(live))
	}
	for i, want := range journeys(live) {
		if got := journeys(quick)[i]; got != want {
			t.Errorf("trial %d differs:\n%s\n\n%s", i+1, got, want)
		}
	}
}

func TestWorkIsSharedOnlyWhereAnAppRepeatsItself(t *testing.T) {
	for draw, repeats := range map[string]bool{
		`[Math.random(), crypto.randomUUID(), Date.now()]`: true,
		// Nothing pins this one, so the live checks must find it.
		`new File([], '').lastModified`: false,
	} {
		app := static(t, `<h1>Tickets</h1><button id=buy>Buy a ticket</button>
			<script>buy.onclick = () => document.body.innerHTML = '<h1>Ticket booked</h1><p>Number ' + `+draw+`</script>`)
		if x := run(open(t, ghostloop.Options{}), expecting("Ticket booked", "Buy a ticket", 12, app)); (shared(x) > 0) != repeats || x.Results[0].Counted != 12 {
			t.Errorf("%s: %d of %d trials shared work", draw, shared(x), x.Results[0].Counted)
		}
	}
}
