package builtin_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
)

// design is what the tests vary in a small shop.
type design struct {
	category, cart, checkout control
	// beside stands before Checkout on the basket's page, and extra on the first page.
	beside, extra []control
	questions     int
	// refusal is what the shop says to every phone number that is not ten bare digits.
	refusal string
}

var buyTea = mind.Brief{Goal: "Buy one jasmine tea."}

func shop(change func(*app, *design)) func() *app {
	return func() *app {
		a := newApp("home")
		d := design{
			category: link("Teas", 85, a.open("teas")),
			cart:     control{Control: trace.Control{Role: "button", Icon: "shopping-cart"}, scent: 30, do: a.open("basket")},
			checkout: button("Checkout", a.open("checkout")),
		}
		change(a, &d)
		d.cart.Key, d.checkout.Key = "cart", "checkout"
		cart := d.cart.inHeader()
		a.page("home", "Leaf and Pot", append([]control{cart, link("Teapots", 25, a.open("empty")), d.category, link("Our story", 5, a.open("empty"))}, d.extra...)...)
		a.page("empty", "Coming soon", cart)
		var teas []control
		for _, tea := range []string{"Green tea", "Jasmine tea", "Mint tea"} {
			teas = append(teas, button("Add", func() { a.values["basket"] += tea }).but(func(c *control) { c.Context, c.scent = tea, 60 }))
		}
		a.page("teas", "Teas", append(teas, cart)...)
		a.page("basket", "Your basket", append(d.beside, d.checkout, link("Remove", 10, func() { a.values["basket"] = "" }), cart)...)

		form := []control{cart, field("Name", "text"), field("Email", "email"), field("Phone", "tel")}
		for i := range d.questions {
			form = append(form, field(fmt.Sprint("Question ", i), "text"))
		}
		a.page("checkout", "Checkout", append(form, button("Place order", func() {
			if d.refusal != "" && a.values["Phone"] != "2025550143" {
				a.messages = []string{d.refusal}
				return
			}
			a.passed = a.values["basket"] == "Jasmine tea" && a.values["Name"] != ""
			a.open("thanks")()
		}))...)
		a.page("thanks", "Thank you", link("Continue shopping", 30, a.open("home")))
		return a
	}
}

func clean(*app, *design) {}

func TestACleanFlowIsPassedWithoutWaste(t *testing.T) {
	users := send(t, shop(clean), buyTea)
	users.mustPass(t, 92)
	if direct := users.count(func(j journey) bool { return j.passed && len(j.steps) == 8 }); direct < 75 {
		t.Errorf("%d took the 8 steps that it needs, want most: %s", direct, users[0])
	}
}

func TestAGoalNeedNotSayBuy(t *testing.T) {
	send(t, shop(clean), mind.Brief{Goal: "Treat yourself to a jasmine tea."}).mustPass(t, 90)
}

func TestEveryPersonaCanPassACleanFlow(t *testing.T) {
	for _, id := range []string{"cautious", "confused", "thorough", "keyboard", "screen-reader"} {
		t.Run(id, func(t *testing.T) { send(t, shop(clean), buyTea, id).mustPass(t, 80) })
	}
}

// costs counts the pairs that did worse on b than on a, by failing or by taking more steps, and those that did better.
func costs(a, b crowd) (worse, better int) {
	for i := range a {
		x, y := a[i], b[i]
		if x.passed && (!y.passed || len(y.steps) > len(x.steps)) {
			worse++
		} else if y.passed && (!x.passed || len(y.steps) < len(x.steps)) {
			better++
		}
	}
	return worse, better
}

func TestFlawsCostUsers(t *testing.T) {
	baseline := send(t, shop(clean), buyTea)
	for name, flaw := range map[string]struct {
		change func(*app, *design)
		// lost is the least number of users who fail, and cause is why some of them do.
		lost  int
		cause trace.Cause
	}{
		"obscure label": {func(_ *app, d *design) { d.category.Name, d.category.scent = "Rituals", 12 }, 3, trace.CauseTired},
		"misleading label": {func(a *app, d *design) {
			d.extra = []control{link("Tea guide", 85, a.open("empty"))}
		}, 0, ""},
		"loop": {func(a *app, d *design) {
			d.beside, d.checkout.Emphasis = []control{button("Continue", a.open("teas"))}, 0
		}, 20, trace.CauseTired},
		"dead button":  {func(_ *app, d *design) { d.checkout.do = nil }, 100, trace.CauseTired},
		"unknown icon": {func(_ *app, d *design) { d.cart.Icon = "hexagon" }, 20, trace.CauseTired},
		"faint control": {func(_ *app, d *design) {
			d.checkout.Emphasis, d.checkout.Contrast = 0, 1.3
		}, 20, trace.CauseLost},
		"buried control": {func(_ *app, d *design) { d.category.gap = 2400 }, 20, trace.CauseLost},
		"long form":      {func(_ *app, d *design) { d.questions = 12 }, 60, trace.CauseLongForm},
		"vague refusal":  {func(_ *app, d *design) { d.refusal = "Error 17" }, 100, trace.CauseTired},
		"clear refusal":  {func(_ *app, d *design) { d.refusal = "The phone number must be 10 digits" }, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			users := send(t, shop(flaw.change), buyTea)
			if worse, better := costs(baseline, users); worse < 20 || better > 3 {
				t.Errorf("%d pairs did worse and %d better: %s", worse, better, users[0])
			}
			if lost := 100 - users.passed(); lost < flaw.lost || flaw.lost == 0 && lost > 15 {
				t.Errorf("%d failed, want about %d: %s", lost, flaw.lost, users[0])
			}
			if flaw.cause != "" && users.endedBy(flaw.cause) == 0 {
				t.Errorf("nobody left for the cause %q", flaw.cause)
			}
		})
	}
}

func TestHarmlessChangesLeavePairsAlike(t *testing.T) {
	baseline := send(t, shop(clean), buyTea)
	for name, change := range map[string]func(*app, *design){
		"synonym of a convention": func(_ *app, d *design) { d.checkout.Name, d.checkout.scent = "Proceed to checkout", 55 },
		"synonym of a topic":      func(_ *app, d *design) { d.category.Name, d.category.scent = "Loose leaf", 76 },
		"colour":                  func(_ *app, d *design) { d.checkout.Emphasis, d.checkout.Contrast = 0.45, 4.6 },
		"unrelated link":          func(a *app, d *design) { d.extra = []control{link("Careers", 8, a.open("empty"))} },
		"an honest way back": func(a *app, d *design) {
			d.beside = []control{button("Continue shopping", a.open("teas")).but(func(c *control) { c.scent = 70 })}
		},
	} {
		t.Run(name, func(t *testing.T) {
			if worse, better := costs(baseline, send(t, shop(change), buyTea)); worse+better > 2 {
				t.Errorf("%d pairs did worse and %d better", worse, better)
			}
		})
	}
}

func TestARemarkNamesTheRealCause(t *testing.T) {
	users := send(t, shop(func(a *app, d *design) { d.checkout = button("Continue", a.open("teas")) }), buyTea)
	want := "“Continue” only took me back to where I had been. I've had enough."
	if !slices.ContainsFunc(users, func(j journey) bool { return j.last().Remark == want }) {
		t.Errorf("nobody said %q; one said %q", want, users[0].last().Remark)
	}
}

func TestUsersStopOnceAFlowSaysThatItIsDone(t *testing.T) {
	unchecked := func() *app {
		a := shop(clean)()
		a.page("checkout", "Checkout", field("Name", "text"), button("Place order", a.open("thanks")))
		return a
	}
	if done := send(t, unchecked, buyTea).count(func(j journey) bool {
		return j.last().Action.Verb == trace.Done && j.steps[len(j.steps)-2] == "click Place order"
	}); done < 90 {
		t.Errorf("%d said done straight after the order, want nearly all", done)
	}
}

func TestSomeStopSatisfiedInTheWrongPlace(t *testing.T) {
	site := func() *app {
		a := newApp("home")
		a.page("home", "Help", link("Delivery", 90, a.open("delivery")), link("Other topics", 45, a.pass))
		a.page("delivery", "Delivery\nWe deliver across the country on every working day, and most parcels arrive within the week.")
		return a
	}
	brief := mind.Brief{Goal: "Find out what shipping abroad costs."}
	hurried, thorough := send(t, site, brief, "hurried"), send(t, site, brief, "thorough")
	if a, b := hurried.endedBy(trace.CauseSatisfied), thorough.endedBy(trace.CauseSatisfied); a < 40 || b >= a || thorough.took("back") < 40 {
		t.Errorf("%d hurried and %d thorough users were wrongly satisfied, and %d thorough ones went back", a, b, thorough.took("back"))
	}
}
