package insight

import (
	"slices"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestWithNoKeyTheCauseMustShow(t *testing.T) {
	stray := func(w *world) { w.users(6, "Journal", "back", "give_up") }
	icon := func(identity string) func(*world) {
		return func(w *world) {
			stray(w)
			w.control("Home", "Shop").Name, w.control("Home", "Shop").Icon = "", identity
		}
	}
	down := func(screens float64, alter func(*world)) func(*world) {
		return func(w *world) {
			stray(w)
			each(w.Trials, blind)
			w.control("Home", "Shop").InView, w.control("Home", "Shop").Box.Y = false, 800*screens
			alter(w)
		}
	}
	inList := func(w *world) {
		for _, key := range []string{"Shop", "Journal", "Chat"} {
			w.control("Home", key).Group = "cards"
		}
	}
	refusal := func(field string, messages ...string) func(*world) {
		return func(w *world) {
			w.targets[spot{"Payment", "Confirm"}], w.control("Payment", "Name").Field = "Payment", &trace.Field{Type: field}
			w.control("Payment", "Confirm").Submits = true
			each(w.users(6, append(theWay, "give_up")...), func(t *trace.Trial) {
				t.Steps[3].Messages, t.Steps[3].Effect.Changed = messages, len(messages) > 0
			})
		}
	}
	loop := func(label string) func(*world) {
		return func(w *world) {
			w.control("Basket", "Continue").Name = label
			each(w.users(6, "Shop", "Kettle", "Continue", "give_up"), func(t *trace.Trial) { t.Steps[2].Target = label })
		}
	}
	turnedAway := []string{"validation Payment/Confirm 6/6"}
	scenes := []scene{
		{"passing over", func(w *world) { w.users(6, "give_up") }, nil, ""},
		{"giving up", func(w *world) { w.users(6, "Shop", "wait", "give_up") }, nil, ""},
		{"giving up on a spinner", func(w *world) { w.users(6, "Shop", "wait", "give_up"); w.sighting("Goods").Screen.Busy = true },
			[]string{"gave_up Goods 6/6"}, "waited"},
		{"a rater at a loss", func(w *world) { stray(w); w.witness = finds("") }, nil, ""},
		{"an obscure label", func(w *world) { stray(w); w.witness = finds("Shop") }, []string{"wording Home/Shop rival=Journal 6/6"}, ""},
		{"a plain rival", func(w *world) { stray(w) }, nil, ""},
		{"a rival that stands out", func(w *world) { stray(w); w.control("Home", "Journal").Emphasis = 0.8 },
			[]string{"wrong_turn Home/Journal rival=Shop 6/6"}, ""},
		{"a main button beside a menu", func(w *world) {
			stray(w)
			w.control("Home", "Journal").Emphasis, w.control("Home", "Shop").Region = 0.8, "nav"
		}, nil, ""},
		{"an odd icon", icon("hexagon"), []string{"bare_icon Home/Shop rival=Journal 6/6"}, ""},
		{"a conventional icon", icon("trash-2"), nil, ""},
		{"an icon that cannot be named", icon(""), nil, ""},
		{"far down", down(3, func(*world) {}), []string{"below_fold Home/Shop rival=Journal 6/6"}, ""},
		{"a scroll or two down", down(2, func(*world) {}), nil, ""},
		{"far down a list", down(3, inList), nil, ""},
		{"far down, and not the main action", down(3, func(w *world) { w.control("Home", "Chat").Emphasis = 0.8 }), nil, ""},
		{"no message", refusal("text"), turnedAway, "without saying why"},
		{"a disabled button", func(w *world) {
			refusal("text")(w)
			each(w.Trials, func(t *trace.Trial) {
				for i, s := range t.Steps {
					if s.Action == trace.Click && s.Screen == s.LedTo {
						t.Steps[i].Effect = trace.Effect{Refused: "it is disabled", Refusal: trace.Disabled}
					}
				}
			})
		}, nil, ""},
		{"a vague message", refusal("text", "Invalid input."), turnedAway, ""},
		{"another", refusal("text", "Oops, something went wrong. Try again."), turnedAway, ""},
		{"a message that names the field", refusal("text", "Invalid name"), nil, ""},
		{"one that says what to do", refusal("text", "Error: please select a size"), nil, ""},
		{"a sign-in's", refusal("password", "Invalid credentials"), nil, ""},
		{"a loop that promises to go on", loop("Continue"), []string{"loop Basket/Continue rival=Pay 6/6"}, ""},
		{"one that promises nothing", loop("Our range"), nil, ""},
		{"done for no reason", func(w *world) {
			w.users(6, "Shop", "Kettle", "done")
			w.sighting("Basket").Screen.Heading = "Complete your order"
		}, nil, ""},
		{"done where the page says so", func(w *world) {
			w.users(6, "Shop", "Kettle", "done")
			w.sighting("Basket").Screen.Heading = "Thank you!"
		}, []string{"false_done Basket rival=Pay 6/6"}, ""},
		{"a short form", func(w *world) {
			each(w.users(6, "Shop", "Kettle", "Pay", "give_up"), func(t *trace.Trial) { t.Steps[3].Cause = trace.CauseLongForm })
		}, nil, ""},
	}
	for i, s := range scenes {
		scenes[i].play = func(w *world) { w.study.Mind, w.study.Rater = study.BuiltinMind, study.WordsRater; s.play(w) }
	}
	playAll(t, append(scenes, scene{"a model is believed", func(w *world) {
		w.study.Mind, w.study.Rater = study.BuiltinMind, study.Agent
		w.users(6, "give_up")
	}, []string{"passed_over Home/Shop 6/6"}, ""}))
}

func TestCopiesAreOneFinding(t *testing.T) {
	twoBaskets := func(w *world, controls ...string) {
		w.screen("Crate", controls...)
		w.users(6, "Shop", "Kettle", "Continue", "give_up")
		w.targets[spot{"Goods", "Kettle"}] = "Crate"
		second := len(w.Trials)
		w.users(10, theWay...)
		w.users(4, "Shop", "Kettle", "Continue", "give_up")
		each(w.Trials[second:], func(t *trace.Trial) { t.Task = "rent" })
	}
	playAll(t, []scene{
		{"in each task", func(w *world) {
			w.users(6, "Shop", "Kettle", "Continue", "give_up")
			each(w.users(4, theWay...), func(t *trace.Trial) { t.Task = "rent" })
			each(w.users(4, "Shop", "Kettle", "Continue", "give_up"), func(t *trace.Trial) { t.Task = "rent" })
		}, []string{"loop Basket/Continue rival=Pay 10/10"}, "10 of 24 users"},
		{"on like screens", func(w *world) { twoBaskets(w, "Continue>Goods", "Pay>Payment") },
			[]string{"loop Basket/Continue rival=Pay 10/10"}, "in 2 places on “Basket” and “Crate”"},
		{"but not on unlike ones", func(w *world) { twoBaskets(w, "Continue>Goods", "Pay>Payment", "Insure>Crate") },
			[]string{"loop Basket/Continue rival=Pay 6/6", "loop Crate/Continue rival=Pay 4/4"}, ""},
		{"on each card", func(w *world) {
			w.targets[spot{"Home", "Journal"}], w.control("Home", "Journal").Name = "", "Chat"
			w.users(2, slices.Concat([]string{"Chat", "Journal"}, theWay)...)
		}, []string{"dead_click Home/Chat 0/2"}, "in 2 places"},
	})
}
