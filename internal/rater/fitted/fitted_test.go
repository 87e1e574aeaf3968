package fitted

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

func testOptions() Options {
	cache, err := os.UserCacheDir()
	if err != nil {
		panic(err)
	}
	return Options{CacheDir: filepath.Join(cache, "ghostloop")}
}

var withModels = sync.OnceValue(func() *Rater {
	r, err := Embedding(context.Background(), testOptions())
	if err != nil {
		panic(err)
	}
	return r
})

func bothRaters() map[string]*Rater {
	return map[string]*Rater{"embedding": withModels(), "words": Words()}
}

// situation has controls that are written "role:name @ context". The role of a field is its type, and is otherwise link.
func situation(goal, heading string, controls ...string) rater.Situation {
	s := rater.Situation{Question: trace.Question{Goal: goal, Parts: partsOf(goal), Today: "2030-01-02", Heading: heading, Text: heading}}
	for _, control := range controls {
		c, looks := trace.Choice{Role: "link", Region: "main"}, rater.Looks{}
		if role, rest, has := strings.Cut(control, ":"); has {
			c.Role, control = role, rest
		}
		switch c.Name, c.Context, _ = strings.Cut(control, " @ "); c.Role {
		case "text", "email", "tel":
			c.Role, c.Field, looks.Form = "textbox", &trace.Field{Type: c.Role, Required: true}, 1
		case "submit":
			c.Role, looks = "button", rater.Looks{Form: 1, Main: true, Submits: true}
		}
		s.Controls, s.Looks, s.Text = append(s.Controls, c), append(s.Looks, looks), s.Text+"\n"+strings.TrimSpace(c.Context+"\n"+c.Name)
	}
	return s
}

func read(t *testing.T, r *Rater, s rater.Situation) trace.Reading {
	t.Helper()
	reading, err := r.Read(t.Context(), s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func booking() rater.Situation {
	s := situation("Send a parcel to the address that you were given.", "Delivery details",
		"text:Full name", "email:Email", "tel:Phone number", "text:City", "text:Tracking reference", "submit:Send parcel")
	s.Data = map[string]string{"city": "Bergen", "reference": "XK-2291"}
	return s
}

func TestTheShippedWeightsWereFittedToTheseMeasures(t *testing.T) {
	j, err := Words().english(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	lessons, _ := j.ValueLessons(t.Context(), booking(), trace.Reading{})
	in, _ := j.Input(t.Context(), booking())
	if got := [4][]string{lessons[0].Names, in.Standing.Names, in.Wants[0].Names, in.Controls[0].Names}; !reflect.DeepEqual(got, j.Measures) {
		t.Fatalf("run bench/fit, since the measures are\n%v\nand the weights are for\n%v", got, j.Measures)
	}
}

// wantWay wants one control to be likelier right than not, and well ahead of the others, wherever it stands among them.
func wantWay(t *testing.T, r *Rater, goal, heading, right string, wrong ...string) {
	t.Helper()
	for _, at := range []int{0, len(wrong)} {
		got := read(t, r, situation(goal, heading, slices.Insert(slices.Clone(wrong), at, right)...))
		appeal := got.Of(at + 1).Appeal
		if appeal < 50 || got.Done > 0 || slices.ContainsFunc(got.Controls, func(a trace.Appraisal) bool { return a.Control != at+1 && a.Appeal > appeal-25 }) {
			t.Errorf("%s: %q is control %d beside %q: %+v", goal, right, at+1, wrong, got)
		}
	}
}

func TestTheEmbeddingRaterFindsAPlainWay(t *testing.T) {
	for _, c := range [][]string{
		{"Create an account.", "Welcome", "Sign up", "Pricing", "Blog"},
		{"Create an account.", "Welcome", "Register", "Pricing", "Blog"},
		{"Find out what the service costs.", "Welcome", "Pricing", "About", "Careers"},
		{"Learn about the company.", "Welcome", "About us", "Shop", "Cart"},
		{"Switch to dark mode.", "Welcome", "Settings", "Orders", "Messages", "Blog"},
		{"Get a cappuccino.", "Welcome", "Menu", "Careers", "Our story", "Log in"},
		{"Order one cortado for pickup.", "Drinks", "button:Add @ Cortado $3.90", "button:Add @ Mocha $4.60", "button:Add @ Americano $3.20"},
		{"Sort the shoes so that the cheapest come first.", "Shoes", "button:Price, low to high", "button:Price, high to low"},
		{"Apply for a parking permit.", "Before you start", "button:Continue", "Blog"},
		{"Create an account.", "Добро пожаловать", "Регистрация", "Блог", "Доставка"},
		{"Quiero saber lo que cuesta el servicio.", "Inicio", "Precios", "Nosotros", "Blog"},
	} {
		wantWay(t, withModels(), c[0], c[1], c[2], c[3:]...)
	}
}

func TestTheWordsRaterGoesBySharedWords(t *testing.T) {
	r := Words()
	wantWay(t, r, "Track my orders", "Welcome", "Order tracking", "Careers", "Where is it?")
	wantWay(t, r, "Order a flat white", "Drinks", "button:Add @ Flat white $4", "button:Add @ Latte $4", "button:Add @ Mocha $5")
}

func TestWhatIsToldAndOwnGoesInItsField(t *testing.T) {
	for name, r := range bothRaters() {
		got := read(t, r, booking())
		for i, want := range []string{"{name}", "{email}", "{phone}", "Bergen", "XK-2291"} {
			if a := got.Of(i + 1); a.Value != want || a.Need != trace.Needed {
				t.Errorf("%s: wanted %s, and got %+v", name, want, a)
			}
		}
		if got.Of(6).Appeal < 50 || got.Done > 0 {
			t.Errorf("%s: the form's button is not the way on: %+v", name, got)
		}
	}
}

func TestASuccessScreenIsDoneOnlyOnceTheUserHasActed(t *testing.T) {
	for name, r := range bothRaters() {
		s := situation("Order a flat white.", "Thank you! Your order is confirmed.", "Back to home")
		before := read(t, r, s).Done
		s.Trail = []rater.Deed{
			{Verb: trace.Click, Control: trace.Choice{Role: "button", Name: "Add", Context: "Flat white"}, Heading: "Drinks"},
			{Verb: trace.Click, Control: trace.Choice{Role: "button", Name: "Place order"}, Heading: "Checkout", Submits: true, Moved: true},
		}
		if after := read(t, r, s).Done; before > 0 || after < 80 {
			t.Errorf("%s: done is %v before, and %v after", name, before, after)
		}
	}
}

func TestWhoeverBacksOutOfAFormHasNotFinished(t *testing.T) {
	for name, r := range bothRaters() {
		s := situation("Save the meter reading.", "Tariff")
		s.Trail = []rater.Deed{{Verb: trace.Click, Control: trace.Choice{Role: "button", Name: "Save reading"}, Heading: "Meter", Moved: true}}
		saved := read(t, r, s).Done
		s.Trail = append(s.Trail, rater.Deed{Verb: trace.Back, Heading: "Meter", Moved: true})
		if left := read(t, r, s).Done; saved == 0 || left > 0 {
			t.Errorf("%s: done is %v after saving, and %v after going back", name, saved, left)
		}
	}
}

func TestAnySituationGetsTheSameSoundReadingTwice(t *testing.T) {
	texts := []string{"", " ", "Next", "Back", "Add", "Email", "7", "9:30 am", "100%", "+", "Accept cookies", "Thank you", "Buy 2 teas and a pot.", "注文", "\xff", "{{"}
	for name, r := range bothRaters() {
		random := rand.New(rand.NewPCG(1, 2))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		for range 150 {
			var controls []string
			for range random.IntN(5) {
				controls = append(controls, pick("link", "button", "submit", "text", "email", "checkbox", "radio", "option", "select", "stepper")+":"+pick(texts...)+" @ "+pick(texts...))
			}
			s := situation(pick(texts...), pick(texts...), controls...)
			s.Layer, s.Today, s.Data = pick("", "list", "dialog"), pick("", s.Today), map[string]string{pick(texts...): pick(texts...), pick(texts...): pick(texts...)}
			for i, c := range s.Controls {
				if s.Looks[i].Group = random.IntN(2); c.Role == "select" || c.Role == "stepper" {
					s.Controls[i].Field = &trace.Field{Type: map[string]string{"select": "select", "stepper": "number"}[c.Role], Options: texts[:random.IntN(4)]}
				}
			}
			got := read(t, r, s)
			unsound := func(a trace.Appraisal) bool {
				return a.Control < 1 || a.Control > len(controls) || !(a.Appeal >= 0 && a.Appeal <= 100 && a.Glance >= 0 && a.Glance <= 100)
			}
			if again := read(t, r, s); slices.ContainsFunc(got.Controls, unsound) || !(got.Done >= 0 && got.Done <= 100) || !reflect.DeepEqual(got, again) {
				t.Fatalf("%s: %+v\ngot %+v\nand %+v", name, s, got, again)
			}
		}
	}
}

func TestWitness(t *testing.T) {
	witness := NewWitness(testOptions())
	for _, c := range [][3]string{
		{"Pricing", "Ritual", "Choose a plan. Starter is free, and Pro costs $12 a month for each user."},
		{"Доставка", "Закат", "Курьер привезёт ваш заказ завтра. Стоимость доставки 300 рублей."},
	} {
		plain, err := witness(t.Context(), c[0], c[2])
		if err != nil {
			t.Fatal(err)
		}
		if obscure, _ := witness(t.Context(), c[1], c[2]); plain < Obscure || obscure > plain-0.2 {
			t.Errorf("%s fits by %.2f, and %s by %.2f", c[0], plain, c[1], obscure)
		}
	}
}

func TestABusyButtonIsWaitedFor(t *testing.T) {
	for name, r := range bothRaters() {
		s := situation("Send the parcel.", "Your parcel", "submit:Processing...", "Home", "Help", "Prices")
		s.Controls[0].Disabled = true
		if got := read(t, r, s); !got.Wait {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
