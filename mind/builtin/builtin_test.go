package builtin_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/mind/builtin"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const randomApps = 1500

func oneOf[T any](r *rand.Rand, all ...T) T { return all[r.IntN(len(all))] }

// randomApp is the same for one seed. An odd one has readings that no rater should give.
func randomApp(seed uint64, odd bool) (*app, mind.Brief) {
	r := rand.New(rand.NewPCG(seed, 0))
	rarely := func() bool { return r.IntN(8) == 0 }
	share := func() float64 {
		if odd && rarely() {
			return oneOf(r, -50, 1e300, math.NaN(), math.Inf(1), math.Inf(-1))
		}
		return oneOf(r, 0, 10, 40, 60, 95.0)
	}
	number := func(n int) int {
		if odd {
			return r.IntN(n+4) - 2
		}
		return r.IntN(n + 1)
	}
	a, names := newApp(), []string{"home", "a", "b", "c"}
	for _, name := range names {
		p, n := a.page(name), r.IntN(7)
		p.ID, p.Modal, p.List, p.Busy = oneOf(r, name, name, name, "home"), rarely(), rarely(), rarely()
		p.reading = trace.Reading{Wait: rarely(), Back: number(n), Skip: number(n), Decline: number(n), Met: make([]int, r.IntN(3))}
		if rarely() {
			p.reading.Done, p.sideDone = share(), share()
		}
		for i := range n {
			key := fmt.Sprint(oneOf(r, name, "shared"), i)
			c := link(key, share(), oneOf(r, "", "end", "home", "a", "a", "b", "b", "c", "c"))
			if r.IntN(4) == 0 {
				c = field(key, oneOf(r, "text", "email", "tel", "checkbox", "select", "file"), oneOf(r, trace.Needed, trace.Optional, ""), "2030-01-02")
			}
			c.rated.Glance, c.side, c.fold, c.Disabled, c.Plain, c.Selected = share(), share(), oneOf(r, 0, 0, 0, 1, 2), rarely(), rarely(), rarely()
			c.Region, c.Emphasis, c.Box.H, c.CoveredBy = oneOf(r, "main", "main", "nav"), oneOf(r, 0, 0, 1.0), oneOf(r, 12, 46.0), oneOf(r, "", "", "", "", "a bar")
			if rarely() {
				kind := oneOf(r, "alert", "confirm", "prompt")
				c.do = func(a *app) { a.dialog, a.news = &trace.Dialog{Type: kind}, a.news+1 }
			}
			if odd {
				c.wants(oneOf(r, trace.Needed, trace.Optional, "", "", "never"), oneOf(r, "", "7", "NaN", "2030-01-02", trace.TurnOff, trace.HoverOver, "{{", "\xff注文"))
				c.Role, c.Opens = oneOf(r, c.Role, c.Role, "option", "select", "file", trace.Backdrop), oneOf(r, "", "click", "hover")
				c.Count, c.Step, c.Date, c.CoverPasses = oneOf(r, "", "", "2", "x"), r.IntN(3)-1, oneOf(r, "", "2030-03-04"), rarely()
				if c.Expanded = rarely(); rarely() {
					c.rated.Onto, c.rated.Meets = number(n), number(n)
				}
			}
			p.controls = append(p.controls, c)
		}
	}
	brief := mind.Brief{Goal: "task", Persona: oneOf(r, study.BuiltinPersonas()...), Behaviour: oneOf(r, study.Behaviours...), Seed: r.Uint64()}
	if brief.Behaviour != study.Focused {
		brief.SideGoal = sideGoal
	}
	return a, brief
}

func TestNoWordingChangesAJourney(t *testing.T) {
	words := []string{"", "Next", "Back", "Close", "Skip", "Buy now", "Sign up", "Password", "Loading", "Thank you", "Accept cookies", "×", "注文", "100%d"}
	steps := 0
	for seed := range uint64(randomApps) {
		a, brief := randomApp(seed, false)
		want := walk(t, a, builtin.New().Start(brief))
		steps += len(want.steps)

		a, brief = randomApp(seed, false)
		r := rand.New(rand.NewPCG(seed, 1))
		if brief.Goal = oneOf(r, words...); brief.SideGoal != "" {
			brief.SideGoal += oneOf(r, words...)
		}
		for _, name := range []string{"home", "a", "b", "c", "end"} {
			p := a.pages[name]
			p.Heading, p.Text, p.Messages = oneOf(r, words...), oneOf(r, words...), []string{oneOf(r, words...)}
			for _, c := range p.controls {
				c.Name, c.Context, c.Icon = oneOf(r, words...), oneOf(r, words...), oneOf(r, "", "x", "search")
			}
		}
		if got := walk(t, a, builtin.New().Start(brief)); !slices.Equal(got.steps, want.steps) {
			t.Fatalf("app %d:\n%s\nand reworded:\n%s", seed, want, got)
		}
	}
	if steps < 4*randomApps {
		t.Errorf("%d steps in all are too few to tell", steps)
	}
}

func TestNoReadingBreaksAUser(t *testing.T) {
	for seed := range uint64(4 * randomApps) {
		a, brief := randomApp(seed, true)
		walk(t, a, builtin.New().Start(brief))
	}
}

// hindered is a user who, before each step, decides on a screen that goes away.
type hindered struct {
	mind.User
	fleeting *app
}

func (h *hindered) Decide(ctx context.Context, view mind.View) (mind.Decision, error) {
	if _, err := h.User.Decide(ctx, h.fleeting.view(view.Last)); err != nil {
		return mind.Decision{}, err
	}
	view.Last = &trace.Effect{Stale: true}
	return h.User.Decide(ctx, view)
}

func TestASeedGivesOneJourneyWhateverWentStaleOnTheWay(t *testing.T) {
	for seed := range uint64(randomApps / 5) {
		a, brief := randomApp(seed, false)
		want := walk(t, a, builtin.New().Start(brief))
		other, _ := randomApp(seed+1, false)
		for _, user := range []mind.User{builtin.New().Start(brief), &hindered{builtin.New().Start(brief), other}} {
			a, _ = randomApp(seed, false)
			if got := walk(t, a, user); !reflect.DeepEqual(got.decisions, want.decisions) {
				t.Fatalf("app %d:\n%s\nand for a %T:\n%s", seed, want, user, got)
			}
		}
	}
}

func TestAHarmlessChangeLeavesEachUsersJourneyAlone(t *testing.T) {
	before, after := send(t, between(65, 60), ordinary()), send(t, func() *app {
		a := between(65, 60)()
		a.here().controls = append(a.here().controls, link("Jobs", 0, ""))
		return a
	}, ordinary())
	for i := range before {
		if !slices.Equal(before[i].steps, after[i].steps) {
			t.Errorf("user %d went %q, and then %q", i, before[i], after[i])
		}
	}
}

func TestARatersFailureIsNotTheDesigns(t *testing.T) {
	down, view := errors.New("down"), between(90, 0)().view(nil)
	view.Read = func(context.Context, string, bool) (trace.Reading, error) { return trace.Reading{}, down }
	if _, err := builtin.New().Start(ordinary()).Decide(t.Context(), view); !errors.Is(err, down) {
		t.Errorf("got %v", err)
	}
}
