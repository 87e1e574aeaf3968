package insight

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// scene is what happens in a world beside ten users who go straight through, and the findings that it should give.
type scene struct {
	name string
	play func(w *world)
	want []string
	// says is part of the first finding's summary.
	says string
}

func playAll(t *testing.T, scenes []scene) {
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			w := newWorld()
			w.users(10, theWay...)
			s.play(w)
			got := w.findings(t)
			if diff := cmp.Diff(s.want, brief(got)); diff != "" {
				t.Fatal(diff)
			}
			if s.says != "" && !strings.Contains(got[0].Summary, s.says) {
				t.Errorf("the summary is %q, without %q", got[0].Summary, s.says)
			}
		})
	}
}

func TestUX(t *testing.T) {
	lost := func(w *world) []trace.Trial { return w.users(6, "Journal", "back", "give_up") }
	playAll(t, []scene{
		{"a smooth run has none", func(*world) {}, nil, ""},
		{"one user's whim is none", func(w *world) { w.users(1, slices.Concat([]string{"Journal", "back"}, theWay)...) }, nil, ""},
		{"nor is one user's failure", func(w *world) { w.users(1, "Shop", "give_up") }, nil, ""},
		{"a loop is one finding, wherever its users end", func(w *world) {
			w.users(4, "Shop", "Kettle", "Continue", "give_up")
			w.users(2, "Shop", "Kettle", "Continue", "Kettle", "Continue", "Cart", "give_up")
			w.users(3, "Shop", "Kettle", "Continue", "Cart", "Pay", "Confirm")
		}, []string{"loop Basket/Continue rival=Pay 6/9"},
			"“Continue” on “Basket” leads back to “Goods”. 9 of 19 users took it instead of “Pay”, and it cost 6 the task."},
		{"a control that says that it goes back is no loop", func(w *world) {
			each(w.users(6, "Shop", "Kettle", "Continue", "give_up"), func(t *trace.Trial) { t.Steps[2].Target = "Back to shop" })
		}, []string{"passed_over Basket/Pay 6/6"}, ""},
		{"nor is one that names where it leads", func(w *world) {
			each(w.users(6, "Shop", "Kettle", "Continue", "give_up"), func(t *trace.Trial) { t.Steps[2].Target = "Browse goods" })
			w.control("Basket", "Continue").Name, w.witness = "Browse goods", finds("")
		}, []string{"wrong_turn Basket/Continue rival=Pay 6/6"}, ""},
		{"with no witness, only where users went", func(w *world) { lost(w) },
			[]string{"wrong_turn Home/Journal rival=Shop 6/6"}, "to “Stories”"},
		{"a rival is not to blame for a guess", func(w *world) {
			each(lost(w), func(t *trace.Trial) { t.Steps[0].Cause = trace.CauseGuess })
		}, []string{"passed_over Home/Shop rival=Journal 6/6"}, ""},
		{"a menu's link to the right screen is no wrong turn", func(w *world) {
			w.targets[spot{"Home", "Cart"}], w.control("Home", "Shop").Role = "Goods", "link"
			w.users(6, "Cart", "Kettle", "Continue", "give_up")
		}, []string{"loop Basket/Continue rival=Pay 6/6"}, ""},
		{"an obscure label", func(w *world) { lost(w); w.witness = finds("Shop") },
			[]string{"wording Home/Shop rival=Journal 6/6"}, "does not say what lies behind it (“Goods”)"},
		{"an obscure label that users take is left alone", func(w *world) { w.witness = finds("Shop") }, nil, ""},
		{"so is one that its screen's heading takes up", func(w *world) {
			lost(w)
			w.witness, w.sighting("Goods").Screen.Heading = finds("Shop"), "Shop for goods"
		}, []string{"wrong_turn Home/Journal rival=Shop 6/6"}, ""},
		{"a sound label blames the rater", func(w *world) { lost(w); w.witness = finds("") },
			[]string{"rater_at_loss Home/Shop rival=Journal 6/6"}, "model rater"},
		{"a misleading rival", func(w *world) {
			each(lost(w), func(t *trace.Trial) { t.Steps[0].Considered[0].Scent = 60 })
			w.witness = finds("Journal")
		}, []string{"wording Home/Journal rival=Shop 6/6"}, "promises something other"},
		{"a rival that opens what it names", func(w *world) {
			each(lost(w), func(t *trace.Trial) { t.Steps[0].Considered[0].Scent = 60 })
			w.witness, w.sighting("Stories").Screen.Heading = finds("Journal"), "Journal"
		}, []string{"wrong_turn Home/Journal rival=Shop 6/6"}, ""},
		{"below the fold, on a phone alone", func(w *world) {
			phone := *w.sighting("Home")
			phone.Screen.Width, phone.Screen.Controls = 390, []trace.Control{{Key: "Shop", Name: "Shop"}}
			w.Sightings = append(w.Sightings, phone)
			each(lost(w), func(t *trace.Trial) { blind(t); t.Width = 390 })
		}, []string{"below_fold Home/Shop rival=Journal 6/6"}, "below the fold on a phone"},
		{"buried, though found", func(w *world) { w.users(6, slices.Concat([]string{"scroll", "scroll", "scroll"}, theWay)...) },
			[]string{"below_fold Home/Shop 0/6"}, "scroll a long way"},
		{"a bare icon", func(w *world) { lost(w); c := w.control("Home", "Shop"); c.Name, c.Icon = "", "hexagon" },
			[]string{"bare_icon Home/Shop rival=Journal 6/6"}, "The hexagon icon on “Home” has no words"},
		{"an odd icon, whatever the rater made of it", func(w *world) {
			each(lost(w), func(t *trace.Trial) { t.Steps[0].Considered[0].Scent = 90 })
			w.control("Home", "Shop").Name, w.control("Home", "Shop").Icon = "", "hexagon"
		}, []string{"bare_icon Home/Shop rival=Journal 6/6"}, ""},
		{"a cover that users opened themselves is none", func(w *world) {
			w.targets[spot{"Home", "Chat"}] = "Home"
			each(w.users(6, slices.Concat([]string{"Chat", "Chat"}, theWay)...), func(t *trace.Trial) {
				t.Steps[1].Key, t.Steps[1].Effect = "Shop", trace.Effect{Refused: "it is covered by an overlay", Refusal: trace.Covered, Cover: "an overlay"}
			})
		}, nil, ""},
		{"faint", func(w *world) { each(lost(w), blind); w.control("Home", "Shop").Contrast = 1.4 },
			[]string{"faint Home/Shop rival=Journal 6/6"}, "too pale"},
		{"covered, for a mind that does not say what it noticed", func(w *world) {
			each(lost(w), func(t *trace.Trial) { blind(t); t.Steps[0].Cause = "" })
			w.control("Home", "Shop").CoveredBy = "Tab bar"
		}, []string{"covered Home/Shop rival=Journal 6/6"}, ""},
		{"covered", func(w *world) { each(lost(w), blind); w.control("Home", "Shop").CoveredBy = "We use cookies" },
			[]string{"covered Home/Shop rival=Journal 6/6"}, "covered by “We use cookies”"},
		{"out of the keyboard's reach", func(w *world) {
			each(lost(w), func(t *trace.Trial) { t.Persona = "keyboard" })
			c := w.control("Home", "Shop")
			c.Role, c.TabOrder = "clickable", 0
		}, []string{"keyboard_unreachable Home/Shop rival=Journal 6/6"}, ""},
		{"validation, and not the wandering after it", func(w *world) {
			w.targets[spot{"Payment", "Confirm"}] = "Payment"
			each(w.users(6, "Shop", "Kettle", "Pay", "Confirm", "Cart", "give_up"), func(t *trace.Trial) {
				t.Steps[3].Messages = []string{"Invalid input"}
			})
		}, []string{"validation Payment/Confirm 6/6"}, "with “Invalid input”"},
		{"a long form", func(w *world) {
			w.control("Payment", "Name").Field = &trace.Field{}
			each(w.users(6, "Shop", "Kettle", "Pay", "give_up"), func(t *trace.Trial) { t.Steps[3].Cause = trace.CauseLongForm })
		}, []string{"long_form Payment 6/6"}, ""},
		{"done too soon", func(w *world) { w.users(6, "Shop", "Kettle", "done") },
			[]string{"false_done Basket rival=Pay 6/6"}, "They still had to choose “Pay”"},
		{"a wrong turn that users got over costs nobody", func(w *world) {
			w.users(6, "Journal", "back", "Shop", "Kettle", "Continue", "give_up")
		}, []string{"loop Basket/Continue rival=Pay 6/6", "wrong_turn Home/Journal rival=Shop 0/6"}, ""},
		{"whoever gets on by another control is stopped by what comes later", func(w *world) {
			w.targets[spot{"Home", "Chat"}] = "Goods"
			w.users(6, "Chat", "Kettle", "Continue", "give_up")
		}, []string{"loop Basket/Continue rival=Pay 6/6"}, ""},
		{"unless that was the wrong one of like items", func(w *world) {
			w.targets[spot{"Home", "Chat"}], w.control("Home", "Chat").Group, w.control("Home", "Shop").Group = "Goods", "cards", "cards"
			w.users(6, "Chat", "Kettle", "give_up")
		}, []string{"wrong_turn Home/Chat rival=Shop 6/6"}, ""},
		{"another way to the goal is no wrong turn", func(w *world) {
			w.screen("Article", "Buy>Basket")
			w.targets[spot{"Home", "Journal"}] = "Article"
			w.users(6, "Journal", "Buy", "Pay", "Name", "Confirm")
		}, nil, ""},
		{"nor is a longer way to the same control", func(w *world) {
			w.screen("Departments", "Shop>Goods")
			w.targets[spot{"Home", "Journal"}] = "Departments"
			w.users(6, slices.Concat([]string{"Journal"}, theWay)...)
		}, nil, ""},
		{"waiting in vain", func(w *world) { w.users(6, "Shop", "wait", "wait", "give_up") }, []string{"gave_up Goods 6/6"}, "waited"},
		{"side goals are not the design's fault", func(w *world) {
			each(w.users(6, "Journal", "give_up"), func(t *trace.Trial) { t.Steps[0].Aside, t.Steps[1].Aside = true, true })
			each(w.users(6, slices.Concat([]string{"Journal", "back"}, theWay)...), func(t *trace.Trial) { t.Steps[0].Aside = true })
		}, nil, ""},
		{"errored and blocked trials never count", func(w *world) {
			each(lost(w), func(t *trace.Trial) { t.Verdict = trace.Errored })
			each(w.users(6, "Chat"), func(t *trace.Trial) { t.Verdict = trace.Blocked })
		}, nil, ""},
		{"with no checks, those who say done show the way", func(w *world) {
			w.users(6, "Shop", "Kettle", "Continue", "give_up")
			each(w.Trials[:10], func(t *trace.Trial) { t.Ending = trace.EndDone })
			each(w.Trials, func(t *trace.Trial) { t.Verdict = trace.Unverified })
		}, []string{"loop Basket/Continue rival=Pay 6/6"}, ""},
	})
}

func TestWayWhenNobodyPasses(t *testing.T) {
	stuck := func(w *world) { w.Trials = nil; w.users(6, "Shop", "Kettle", "give_up") }
	passedOver := []string{"passed_over Basket/Pay 6/6"}
	playAll(t, []scene{
		{"unknown", stuck, []string{"gave_up Basket 6/6"}, "nothing there to try"},
		{"unknown, with a loop", func(w *world) {
			w.Trials = nil
			w.users(6, "Shop", "Kettle", "Continue", "Kettle", "Continue")
		}, []string{"loop Basket/Continue 6/6"}, ""},
		{"from a proof", func(w *world) { w.Proofs = w.Trials[:1]; stuck(w) }, passedOver, ""},
		{"from the path", func(w *world) {
			stuck(w)
			for _, name := range theWay {
				w.study.Tasks[0].Path = append(w.study.Tasks[0].Path, study.PathStep{Action: trace.Click, Target: strings.ToLower(name)})
			}
		}, passedOver, ""},
		{"not from leads that nothing has replayed", func(w *world) { stuck(w); w.explore() }, []string{"gave_up Basket 6/6"}, ""},
		{"from another variant", func(w *world) {
			for _, s := range w.Sightings {
				s.Variant = "b"
				w.Sightings = append(w.Sightings, s)
			}
			w.variant = "b"
			w.users(6, "Shop", "Kettle", "give_up")
		}, passedOver, ""},
		{"from the path, to a form that turns everybody away", func(w *world) {
			w.Trials, w.targets[spot{"Payment", "Confirm"}] = nil, "Payment"
			for _, name := range theWay {
				w.study.Tasks[0].Path = append(w.study.Tasks[0].Path, study.PathStep{Action: trace.Click, Target: name})
			}
			each(w.users(6, append(theWay, "give_up")...), func(t *trace.Trial) { t.Steps[3].Messages = []string{"Invalid input."} })
		}, []string{"validation Payment/Confirm 6/6"}, "with “Invalid input”,"},
		{"from winners who glanced at a menu's page halfway", func(w *world) {
			w.Trials, w.control("Home", "Shop").Role = nil, "link"
			w.targets[spot{"Goods", "Cart"}] = "Stories"
			w.users(6, "Shop", "Cart", "back", "Kettle", "Pay", "Confirm")
		}, []string{"wrong_turn Goods/Cart rival=Kettle 0/6"}, ""},
		{"from winners who all took the same wrong turn", func(w *world) {
			w.Trials = nil
			w.users(6, slices.Concat([]string{"Journal", "back"}, theWay)...)
		}, []string{"wrong_turn Home/Journal rival=Shop 0/6"}, ""},
	})
}

func TestQA(t *testing.T) {
	logs := func(w *world, issues ...trace.Issue) {
		each(w.Trials, func(t *trace.Trial) { t.TechnicalIssues = issues })
	}
	post := trace.Issue{Type: trace.HTTPError, Step: 4, URL: "/api/orders?n=1", Method: "POST", Status: 500, Resource: "fetch"}
	playAll(t, []scene{
		{"a dead click", func(w *world) { w.users(1, slices.Concat([]string{"Chat", "Chat"}, theWay)...) },
			[]string{"dead_click Home/Chat 0/1"}, "does nothing"},
		{"dead copies are one bug", func(w *world) {
			for _, id := range []string{"Home", "Goods"} {
				w.targets[spot{id, "Cart"}] = ""
			}
			w.users(2, "Cart", "Shop", "Cart", "Kettle", "Pay", "Confirm")
		}, []string{"dead_click Home/Cart 0/2"}, "“Cart” does nothing when clicked, in 2 places on “Home” and “Goods”"},
		{"the link to the page that is open is not dead", func(w *world) {
			w.targets[spot{"Basket", "Cart"}] = ""
			w.control("Basket", "Cart").Name = "Kept for later"
			w.control("Home", "Cart").Name = "Kept for later"
			w.explore()
			w.users(1, "Shop", "Kettle", "Cart", "Pay", "Confirm")
		}, nil, ""},
		{"nor is the cart on the basket's screen", func(w *world) {
			w.targets[spot{"Basket", "Cart"}] = ""
			w.users(1, "Shop", "Kettle", "Cart", "Pay", "Confirm")
		}, nil, ""},
		{"nor is a chosen tab", func(w *world) {
			w.control("Home", "Chat").Selected = true
			w.users(1, slices.Concat([]string{"Chat"}, theWay)...)
		}, nil, ""},
		{"nor is text that never invited a click", func(w *world) {
			w.control("Home", "Chat").Plain = true
			w.users(1, slices.Concat([]string{"Chat"}, theWay)...)
		}, nil, ""},
		{"nor is what only shows a hint", func(w *world) {
			w.control("Home", "Chat").Role, w.control("Home", "Chat").Opens = "clickable", "hover"
			w.users(1, slices.Concat([]string{"Chat"}, theWay)...)
		}, nil, ""},
		{"an exception explains a dead click", func(w *world) {
			w.users(1, "Chat", "give_up")[0].TechnicalIssues = []trace.Issue{
				{Type: trace.PageError, Step: 1, Message: "chat is undefined\n at app.js"}, {Type: trace.ConsoleError, Step: 1, Message: "oh"},
			}
		}, []string{"page_error Home/Chat 1/1"}, "After “Chat” on “Home” the app throws “chat is undefined”"},
		{"repeats merge whatever their ids", func(w *world) {
			each(w.Trials, func(t *trace.Trial) {
				t.TechnicalIssues = []trace.Issue{{Type: trace.ConsoleError, Message: "no item " + t.ID[1:]}}
			})
		}, []string{"console_error Home 0/10"}, ""},
		{"a broken link", func(w *world) {
			w.users(1, "Journal", "give_up")[0].TechnicalIssues = []trace.Issue{
				{Type: trace.HTTPError, Step: 1, URL: "http://127.0.0.1:81/journal", Status: 404, Resource: "document"},
			}
		}, []string{"broken_link Home/Journal 1/1"}, "GET /journal answered 404"},
		{"an app's own not-found page", func(w *world) {
			w.sighting("Stories").Screen.Heading = "Page not found"
			w.users(1, "Journal", "give_up")
		}, []string{"broken_link Home/Journal 1/1"}, ""},
		{"coming back to a broken link's page is no recovery", func(w *world) {
			w.sighting("Goods").Screen.Heading, w.control("Home", "Shop").Role = "Page not found", "link"
			w.Proofs, w.Trials = w.Trials[:1], nil
			w.users(2, "Shop", "Cart", "back", "give_up")
		}, []string{"broken_link Home/Shop 2/2"}, ""},
		{"a blank screen", func(w *world) { w.users(1, "Journal")[0].Ending = trace.EndBroken },
			[]string{"blank_screen Home/Journal 1/1"}, ""},
		{"success beside a failed write", func(w *world) { logs(w, post) },
			[]string{"false_success Payment/Confirm 0/10"}, "says “Order placed”, but POST /api/orders answered 500"},
		{"a failed write that the app owns up to", func(w *world) {
			logs(w, post)
			each(w.Trials, func(t *trace.Trial) { t.Steps[3].Messages = []string{"Not saved"} })
		}, []string{"http_error Payment/Confirm 0/10"}, ""},
		{"broken pictures are one finding", func(w *world) {
			logs(w, trace.Issue{Type: trace.HTTPError, URL: "/a.png", Resource: "image"},
				trace.Issue{Type: trace.FailedRequest, Step: 2, URL: "/b.png", Resource: "image"})
			w.sighting("Home").Flaws = []trace.Flaw{{Kind: trace.KindBrokenPicture}}
		}, []string{"broken_picture Home 0/10"}, "“a.png” and “b.png”"},
		{"a healthy app's log", func(w *world) {
			logs(w, trace.Issue{Type: trace.HTTPError, URL: "/favicon.ico", Status: 404},
				trace.Issue{Type: trace.HTTPError, URL: "/api/me", Method: "GET", Status: 401, Resource: "fetch"},
				trace.Issue{Type: trace.ConsoleError, Message: "Failed to load resource: 401"},
				trace.Issue{Type: trace.FailedRequest, Step: 1, Message: "net::ERR_ABORTED", Resource: "fetch"})
		}, nil, ""},
		{"flaws merge across screens", func(w *world) {
			for _, id := range []string{"Goods", "Basket"} {
				w.sighting(id).Flaws = []trace.Flaw{{Kind: "label", Severity: trace.High, Summary: "Fields need labels.", Targets: []string{id + " field"}}}
			}
		}, []string{"label Goods 0/10"}, "Fields need labels: “Goods field” and “Basket field”. Found on “Goods” and “Basket”."},
	})
}

func TestStepsToReproduceLeaveOutGlances(t *testing.T) {
	w := newWorld()
	w.targets[spot{"Basket", "Pay"}] = ""
	w.users(1, "Journal", "back", "scroll", "Shop", "Kettle", "Pay", "give_up")
	want := []string{"Open the app at “Home”", "Click “Shop”", "Click “Kettle”", "Click “Pay”"}
	if diff := cmp.Diff(want, w.findings(t)[0].Reproduce); diff != "" {
		t.Error(diff)
	}
}

func TestWitnessFailureIsAnError(t *testing.T) {
	w := newWorld()
	w.users(2, theWay...)
	w.users(6, "give_up")
	broken := errors.New("no model")
	witness := func(context.Context, string, string) (float64, error) { return 0, broken }
	if _, _, err := Findings(t.Context(), Input{w.study, w.Record, witness}); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

// wander adds a user who takes random steps, by the numbers that pick gives.
func (w *world) wander(steps int, pick func(n int) int) {
	var taken []string
	for here := "Home"; len(taken) < steps && here != "Order placed"; {
		controls := w.sighting(here).Screen.Controls
		key := controls[pick(len(controls))].Key
		taken = append(taken, key)
		if to := w.targets[spot{here, key}]; to != "" {
			here = to
		}
	}
	w.users(1, taken...)
}

func TestAnyJourneys(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		w := newWorld()
		w.witness = finds("Pay")
		for range rapid.IntRange(0, 9).Draw(r, "users") {
			w.wander(rapid.IntRange(0, 12).Draw(r, "steps"), func(n int) int { return rapid.IntRange(0, n-1).Draw(r, "control") })
		}
		if rapid.Bool().Draw(r, "unsighted") {
			w.Sightings = nil
		}
		findings := w.findings(t)
		if diff := cmp.Diff(findings, w.findings(t)); diff != "" {
			r.Fatal(diff)
		}
		// Every user who failed is the cost of exactly one finding: so few users leave no problem too rare to tell.
		var cost, failed []string
		for _, f := range findings {
			cost = append(cost, f.Trials[:f.Cost]...)
		}
		for _, trial := range w.Trials {
			if trial.Verdict != trace.Passed {
				failed = append(failed, trial.ID)
			}
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(failed)), slices.Sorted(slices.Values(cost))); diff != "" {
			r.Fatal(diff)
		}
		for _, flow := range Summarise(w.Record, w.study, findings, nil).Flows {
			ended := 0
			for _, stop := range flow.Stops {
				ended += stop.Left + stop.Finished
			}
			if ended != len(w.Trials) {
				r.Fatalf("%d of %d users ended somewhere", ended, len(w.Trials))
			}
		}
		Offers(w.Record, w.study.Tasks[0], "a")
	})
}

func BenchmarkInsight(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		b.Run(fmt.Sprint(n, " trials"), func(b *testing.B) {
			w, random := newWorld(), rand.New(rand.NewPCG(1, 1))
			for range n {
				w.wander(25, random.IntN)
			}
			for b.Loop() {
				Summarise(w.Record, w.study, w.findings(b), nil)
			}
		})
	}
}
