package insight

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ghostloop/ghostloop/trace"
)

// shorten gives the labels of the way that Shorten proves, and the replays that it took.
func (w *world) shorten(t *testing.T) (way []string, replays int) {
	t.Helper()
	proof, err := Shorten(w.Record, w.study, "a", "buy", func(_ string, steps []*trace.Step) (trace.Trial, error) {
		replays++
		var taken []string
		for _, s := range steps {
			taken = append(taken, map[bool]string{true: "back", false: s.Key}[s.Action == trace.Back])
		}
		again := *w
		again.Trials = nil
		return again.users(1, taken...)[0], nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if proof != nil {
		w.Proofs = append(w.Proofs, *proof)
		for _, s := range proof.Steps {
			way = append(way, s.Target)
		}
	}
	return way, replays
}

func TestShorten(t *testing.T) {
	fidget := func(n int) func(*world) {
		return func(w *world) {
			w.targets[spot{"Home", "Chat"}] = "Home"
			w.users(1, slices.Concat(slices.Repeat([]string{"Chat"}, n), theWay)...)
		}
	}
	for name, c := range map[string]struct {
		fill    func(*world)
		want    []string
		replays int
	}{
		"a straight way takes one replay": {func(w *world) { w.users(1, theWay...) }, theWay, 1},
		"idle clicks go":                  {fidget(2), theWay, 3},
		"so do circles": {func(w *world) {
			w.users(1, "Journal", "back", "Shop", "Kettle", "Continue", "Kettle", "Pay", "Confirm")
		}, theWay, 3},
		"a way that luck may be left in is not kept": {fidget(maxReplays), nil, maxReplays},
		"nor is one that does not replay": {func(w *world) {
			w.users(1, theWay...)
			w.targets[spot{"Basket", "Pay"}] = ""
		}, nil, 1},
		"a proven path needs none": {func(w *world) { w.Proofs = w.users(1, theWay...) }, nil, 0},
		"with no pass, leads are tried": {func(w *world) { w.users(1, "give_up"); w.explore() },
			[]string{"Cart", "Pay", "Confirm"}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld()
			c.fill(w)
			if got, replays := w.shorten(t); !slices.Equal(got, c.want) || replays != c.replays {
				t.Errorf("%q after %d replays, want %q after %d", got, replays, c.want, c.replays)
			}
		})
	}
}

func TestALuckyTrialNamesNoRightControl(t *testing.T) {
	shortcut := []string{"Cart", "Pay", "Confirm"}
	for name, c := range map[string]struct {
		fill func(*world)
		want string
	}{
		"one finisher alone":   {func(w *world) { w.users(1, shortcut...) }, "gave_up Home 6/6"},
		"once it is replayed":  {func(w *world) { w.users(1, shortcut...); w.shorten(t) }, "passed_over Home/Cart 6/6"},
		"the way of most":      {func(w *world) { w.users(1, shortcut...); w.users(4, theWay...) }, "passed_over Home/Shop 6/6"},
		"a proof before those": {func(w *world) { w.Proofs, w.Trials = w.users(1, theWay...), nil; w.users(4, shortcut...) }, "passed_over Home/Shop 6/6"},
		"wrong passes": {func(w *world) {
			each(w.users(4, shortcut...), func(t *trace.Trial) { t.Wrong = []string{"a kettle"} })
			w.users(2, theWay...)
		}, "passed_over Home/Shop 6/6"},
	} {
		w := newWorld()
		c.fill(w)
		w.users(6, "give_up")
		if diff := cmp.Diff([]string{c.want}, brief(w.findings(t))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestPassesAreToldApart(t *testing.T) {
	const direct, indirect = "4 direct, 0 indirect", "3 direct, 1 indirect"
	detour := slices.Concat([]string{"Journal", "back"}, theWay)
	for name, c := range map[string]struct {
		fill func(*world)
		want string
	}{
		"scrolling": {func(w *world) { w.users(1, slices.Concat([]string{"scroll"}, theWay)...) }, direct},
		"an optional field": {func(w *world) {
			w.users(1, "Shop", "Kettle", "Pay", "Name", "Confirm")[0].Steps[3].Action = trace.Type
		}, direct},
		"a slip, undone":    {func(w *world) { w.users(1, detour...)[0].Steps[0].Cause = trace.CauseSlip }, direct},
		"another short way": {func(w *world) { w.users(1, "Cart", "Pay", "Confirm") }, direct},
		"a detour":          {func(w *world) { w.users(1, detour...) }, indirect},
		"a loop":            {func(w *world) { w.users(1, "Shop", "Kettle", "Continue", "Kettle", "Pay", "Confirm") }, indirect},
		"a long way round": {func(w *world) {
			w.screen("Departments", "All>Goods")
			w.targets[spot{"Home", "Journal"}] = "Departments"
			w.users(1, "Journal", "All", "Kettle", "Pay", "Confirm")
		}, indirect},
		"the wrong item": {func(w *world) { w.users(1, theWay...)[0].Wrong = []string{"a kettle"} },
			"3 direct, 0 indirect, 1 with the wrong item or amount"},
	} {
		w := newWorld()
		w.users(3, theWay...)
		w.users(1, "give_up")
		c.fill(w)
		result := trace.Result{Variant: "a", Task: "buy", Success: trace.Success{Rate: new(0.8)}}
		if got := Summarise(w.Record, w.study, nil, nil).Passes(result); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}
