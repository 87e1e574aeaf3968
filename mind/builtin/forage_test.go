package builtin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestEveryPersonaTakesAClearWayWithoutWaste(t *testing.T) {
	for _, persona := range study.BuiltinPersonas() {
		brief := ordinary(func(p *study.Persona) { *p = persona })
		send(t, func() *app {
			a := newApp(link("Blog", 2, ""), link("Jobs", 0, ""), link("Shop", 90, "shop"), link("Help", 5, ""))
			a.page("shop", link("Home", 3, "home"), link("Buy", 90, "end"))
			return a
		}, brief).allWent(t, "click Shop, click Buy, done")
	}
}

func between(right, wrong float64) func() *app {
	return func() *app {
		a := newApp(link("Wrong", wrong, "wrong"), link("Right", right, "end"))
		a.page("wrong", link("Jobs", 0, ""))
		return a
	}
}

func TestNoiseSplitsOnlyACloseChoice(t *testing.T) {
	erratic, steady := ordinary(func(p *study.Persona) { p.Noise = 1 }), ordinary(func(p *study.Persona) { p.Noise = 0 })
	send(t, between(90, 15), erratic).allWent(t, "click Right, done")
	if many, few := send(t, between(70, 55), erratic).took("click Wrong"), send(t, between(70, 55), steady).took("click Wrong"); many < 15 || many > 50 || few >= many {
		t.Errorf("%d erratic users went wrong, and %d steady ones", many, few)
	}
}

func TestAUserComesBackFromAWrongPlaceAndTriesAnother(t *testing.T) {
	send(t, between(50, 95), ordinary()).went(t, 75, "click Wrong, back, click Right, done")
	send(t, func() *app {
		a := between(50, 95)()
		a.page("wrong", link("Return", 0, "home")).reading.Back = 1
		return a
	}, ordinary()).went(t, 75, "click Wrong, click Return, click Right, done")
}

func TestAUserWithNothingToTakeGuessesOrLeaves(t *testing.T) {
	send(t, between(0, 0), ordinary()).allWent(t, "give_up")
	guessed := send(t, between(15, 0), ordinary()).count(func(j journey) bool { return j.won() && j.decisions[0].Cause == trace.CauseGuess })
	if guessed < 90 {
		t.Errorf("%d guessed", guessed)
	}
}

func TestADeadControlIsLeftForAnother(t *testing.T) {
	all := send(t, func() *app { return newApp(link("Dead", 95, ""), link("Other", 55, "end")) }, ordinary())
	twice, more := all.count(func(j journey) bool { return j.times("click Dead") == 2 }), all.count(func(j journey) bool { return j.times("click Dead") > 2 })
	if all.won() < 90 || twice < 10 || twice > 50 || more > 5 {
		t.Errorf("%d won, %d tried it twice and %d more often", all.won(), twice, more)
	}
}

func TestSetbacksTireTheImpatientFirst(t *testing.T) {
	build := func() *app {
		return newApp(link("A", 95, ""), link("B", 95, ""), link("C", 95, ""), link("Way", 45, "end"))
	}
	hasty, patient := send(t, build, ordinary(func(p *study.Persona) { p.Patience = 0 })), send(t, build, ordinary(func(p *study.Persona) { p.Patience = 1 }))
	if hasty.left(trace.CauseTired) < 75 || patient.won() < 85 {
		t.Errorf("%d impatient users tired, and %d patient ones won", hasty.left(trace.CauseTired), patient.won())
	}
	for _, j := range hasty {
		if !j.won() && !strings.Contains(j.last().Remark, "does nothing") {
			t.Fatalf("the remark hides the cause: %q", j.last().Remark)
		}
	}
}

func TestUsersScrollAsFarAsTheyHaveTheWillTo(t *testing.T) {
	deep := func(fold int) func() *app {
		return func() *app { return newApp(link("Blog", 0, ""), link("Buy", 90, "end").below(fold)) }
	}
	send(t, deep(2), ordinary()).allWent(t, "scroll down, scroll down, click Buy, done")
	keen, loath := send(t, deep(9), ordinary(func(p *study.Persona) { p.Scrolling = 1 })), send(t, deep(9), ordinary(func(p *study.Persona) { p.Scrolling = 0 }))
	if keen.won() < 90 || loath.won() > 10 {
		t.Errorf("%d keen scrollers won, and %d loath ones", keen.won(), loath.won())
	}
}

func TestTraitsAndHabitsKeepTheirMeaning(t *testing.T) {
	reading := func(level float64) func(*study.Persona) { return func(p *study.Persona) { p.Reading = level } }
	habit := func(h study.Habit) func(*study.Persona) {
		return func(p *study.Persona) { p.Habits = []study.Habit{h} }
	}
	same := func(*study.Persona) {}
	pale := func() *app {
		return newApp(link("Way", 90, "end").but(func(c *control) { c.Contrast = 1.3 }))
	}
	for name, c := range map[string]struct {
		build      func() *app
		step       string
		more, less func(*study.Persona)
	}{
		"a skimmer falls for what only looks right": {func() *app {
			return newApp(link("Lure", 0, "end").but(func(c *control) { c.rated.Glance = 95 }), link("Way", 60, "end"))
		}, "click Lure", reading(0), reading(1)},
		"a reader finds a pale link":     {pale, "click Way", reading(1), reading(0)},
		"a screen reader has no colours": {pale, "click Way", func(p *study.Persona) { p.Access = study.ScreenReader }, same},
		"an expert trusts a vague label": {func() *app {
			return newApp(link("Vague", 60, "end"), link("Plain", 95, "end").below(1))
		}, "click Vague", func(p *study.Persona) { p.Familiarity = 1 }, func(p *study.Persona) { p.Familiarity = 0 }},
		"a comparer looks past what is good enough": {func() *app {
			return newApp(link("Good", 72, "end"), link("Best", 100, "end").below(1))
		}, "click Best", habit(study.Compares), same},
		"a searcher searches": {func() *app {
			return newApp(link("Browse", 65, "end"), field("Search", "search", "", "tea").but(func(c *control) { c.rated.Glance, c.rated.Appeal, c.to = 60, 60, "end" }))
		}, "type Search tea", habit(study.Searches), same},
	} {
		if more, less := send(t, c.build, ordinary(c.more)).took(c.step), send(t, c.build, ordinary(c.less)).took(c.step); more < less+10 {
			t.Errorf("%s: %d against %d", name, more, less)
		}
	}
}

func TestAClumsyHandMissesASmallTargetOnce(t *testing.T) {
	build := func(height float64) func() *app {
		return func() *app {
			return newApp(link("Near", 0, "").but(func(c *control) { c.Box.H = 46 }), link("Way", 90, "end").but(func(c *control) { c.Box.H = height }))
		}
	}
	clumsy := ordinary(func(p *study.Persona) { p.Slips = 1 })
	send(t, build(20), clumsy).allWent(t, "click Near, click Way, done")
	send(t, build(40), clumsy).allWent(t, "click Way, done")
}

func TestHabitsBrushThingsAside(t *testing.T) {
	build := func() *app {
		a := newApp(link("Next", 90, "end"), link("Skip", 0, "end"), link("No thanks", 0, "end"))
		a.here().reading = trace.Reading{Skip: 2, Decline: 3}
		return a
	}
	send(t, build, ordinary()).allWent(t, "click Next, done")
	send(t, build, with(study.SkipsOnboarding)).allWent(t, "click Skip, done")
	send(t, build, with(study.DeclinesExtras)).allWent(t, "click No thanks, done")
}

func TestAUselessDialogIsLeftByAWayThatWorks(t *testing.T) {
	dialog := func(change func(*page)) func() *app {
		return func() *app {
			a := newApp(link("Way", 90, "end"))
			p := a.page("offer", link("Subscribe", 0, ""))
			p.Modal, a.history = true, []string{"offer"}
			change(p)
			return a
		}
	}
	backdrop := func(to string) *control {
		return link("outside", 0, to).but(func(c *control) { c.Role = trace.Backdrop })
	}
	escapes := dialog(func(p *page) {
		p.controls, p.on = append(p.controls, backdrop("")), map[trace.Verb]func(*app){trace.Press: func(a *app) { a.open("home") }}
	})
	send(t, dialog(func(p *page) {
		p.controls, p.reading.Back = append(p.controls, link("Close", 0, "home"), backdrop("home")), 2
	}), ordinary()).allWent(t, "click Close, click Way, done")
	send(t, dialog(func(p *page) { p.controls = append(p.controls, backdrop("home")) }), ordinary()).allWent(t, "click outside, click Way, done")
	send(t, escapes, ordinary()).allWent(t, "click outside, press Escape, click Way, done")
	send(t, escapes, ordinary(func(p *study.Persona) { p.Device = study.Phone })).allWent(t, "click outside, give_up")
}

func TestTheBrowsersOwnBoxesAreAnswered(t *testing.T) {
	asks := func(kind string, appeal float64) func() *app {
		return func() *app {
			a := newApp(button("Go", appeal, func(a *app) { a.dialog = &trace.Dialog{Type: kind, Text: "Sure?"} }).wants("", "Ann"))
			a.here().on = map[trace.Verb]func(*app){trace.Accept: func(a *app) { a.open("end") }}
			return a
		}
	}
	send(t, asks("confirm", 95), ordinary()).allWent(t, "click Go, accept, done")
	send(t, asks("prompt", 95), ordinary()).allWent(t, "click Go, accept Ann, done")
	if all := send(t, asks("confirm", 15), ordinary()); all.took("dismiss") < 90 || all.won() > 0 {
		t.Errorf("%d confirmed what was only a guess", all.won())
	}
}

func TestACoveredControlIsUncoveredFirst(t *testing.T) {
	covered := func(change func(a *app, way *control, uncover func(*app))) func() *app {
		return func() *app {
			way := link("Way", 90, "end").but(func(c *control) { c.CoveredBy = "a banner" })
			a := newApp(way)
			change(a, way, func(*app) { way.CoveredBy = "" })
			return a
		}
	}
	send(t, covered(func(a *app, way *control, uncover func(*app)) {
		a.page("home", way, button("OK", 0, uncover)).reading.Skip = 2
	}), ordinary()).allWent(t, "click OK, click Way, done")
	send(t, covered(func(a *app, way *control, uncover func(*app)) {
		way.CoverPasses, a.here().on = true, map[trace.Verb]func(*app){trace.Wait: uncover}
	}), ordinary()).allWent(t, "wait, click Way, done")
	for _, j := range send(t, covered(func(*app, *control, func(*app)) {}), ordinary()) {
		if j.last().Action.Verb != trace.GiveUp || !strings.Contains(j.last().Remark, "can't get at “Way”") {
			t.Fatalf("%s: %q", j, j.last().Remark)
		}
	}
}

func TestUsersWaitButNotForEver(t *testing.T) {
	slow := func(waits int) func() *app {
		return func() *app {
			a, left := newApp(link("Pay", 90, "busy")), waits
			p := a.page("busy")
			p.URL, p.reading.Wait, p.on = "/home", true, map[trace.Verb]func(*app){trace.Wait: func(a *app) {
				if left--; left == 0 {
					a.open("end")
				}
			}}
			return a
		}
	}
	send(t, slow(2), ordinary()).allWent(t, "click Pay, wait, wait, done")
	send(t, slow(5), ordinary(func(p *study.Persona) { p.Patience = 1 })).allWent(t, "click Pay, wait, wait, wait, wait, wait, done")
	send(t, slow(5), ordinary(func(p *study.Persona) { p.Patience = 0 })).allWent(t, "click Pay, wait, wait, give_up")
	send(t, func() *app { return newApp() }, ordinary()).allWent(t, "wait, wait, give_up")
}

func TestAsManyStopInTheWrongPlaceAsTakeItForTheEnd(t *testing.T) {
	for done, want := range map[float64][2]int{10: {0, 0}, 40: {25, 55}, 100: {users, users}} {
		all := send(t, func() *app {
			a := newApp(link("Order", 90, "review"))
			a.page("review", link("Confirm", 90, "end")).reading.Done = done
			return a
		}, ordinary())
		early := all.count(func(j journey) bool {
			return j.String() == "click Order, done" && j.last().Cause == trace.CauseSatisfied
		})
		if early < want[0] || early > want[1] || early+all.won() != users {
			t.Errorf("done is %v: %d stopped early, and %d won", done, early, all.won())
		}
	}
}

func TestBehaviours(t *testing.T) {
	build := func(sideAppeal float64) func() *app {
		return func() *app {
			nav := []*control{link("Prices", 90, "end"), link("Team", 0, "team").but(func(c *control) { c.side = sideAppeal })}
			a := newApp(nav...)
			a.pages["end"].controls, a.page("team", nav...).sideDone = nav, 100
			return a
		}
	}
	for behaviour, want := range map[string]string{
		study.Focused: "click Prices, done", study.DistractedReturns: "click Team, click Prices, done",
		study.BlendedGoals: "click Team, click Prices, done", study.FullyDistracted: "click Team, done",
	} {
		brief := ordinary()
		if brief.Behaviour = behaviour; behaviour != study.Focused {
			brief.SideGoal = sideGoal
		}
		all := send(t, build(95), brief)
		all.went(t, 95, want)
		for _, j := range all {
			if at := slices.Index(j.steps, "click Team"); at >= 0 && !j.decisions[at].Aside || j.won() && j.decisions[slices.Index(j.steps, "click Prices")].Aside {
				t.Fatalf("%s: %+v", behaviour, j.decisions)
			}
		}
		if behaviour == study.BlendedGoals {
			// A side goal that nothing speaks for waits until the task is done.
			send(t, build(20), brief).went(t, 50, "click Prices, click Team, done")
		}
	}
}

func TestADistractedUserDropsALongDetour(t *testing.T) {
	brief := ordinary()
	brief.Behaviour, brief.SideGoal = study.DistractedReturns, sideGoal
	send(t, func() *app {
		a := newApp()
		for i := range 9 {
			a.page(fmt.Sprint(i), link("Task", 90, "end"), link("On", 0, fmt.Sprint(i+1)).but(func(c *control) { c.side = 95 }))
		}
		a.history = []string{"0"}
		return a
	}, brief).allWent(t, strings.Repeat("click On, ", 4)+"click Task, done")
}

func TestACircleIsNoticedAlthoughEachRoundChangesTheScreen(t *testing.T) {
	all := send(t, func() *app {
		a := newApp(link("Add", 95, "basket").but(func(c *control) { c.do = func(a *app) { a.news++; a.open("basket") } }))
		a.page("basket", link("Continue", 95, "home"), link("Pay", 60, "end"))
		return a
	}, ordinary())
	if round, paid := all.count(func(j journey) bool { return j.times("click Continue") > 3 }), all.took("click Pay"); round > 15 || paid < 80 {
		t.Errorf("%d users went round more than three times, and %d paid", round, paid)
	}
}
