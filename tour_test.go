package ghostloop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/trace"
)

const joining = `<nav><a href="#join">Join</a></nav><main><h1>Membership</h1>
	<label>Full name: * <input></label> <label>Password <input type=password></label> <label>Repeat password <input></label>
	<label>Country <select><option>Chad<option>Peru</select></label>
	<fieldset><legend>Size</legend><label><input type=radio name=s>Small</label><label><input type=radio name=s>Large</label></fieldset>
	<label><input type=checkbox>Gift wrap</label>
	<section><h2>Plan</h2><div onclick="for (const b of this.children) b.ariaPressed = b == event.target">
	<button aria-pressed=true>Basic</button><button aria-pressed=false>Plus</button><button aria-pressed=false>Gold</button></div></section>
	<section><h2>Guests</h2><div><button onclick="n.textContent--">−</button><span id=n>1</span><button onclick="n.textContent++">+</button></div></section>
	<section><h2>Delivery</h2><button role=combobox aria-haspopup=listbox onclick="list.hidden=false">Speed</button>
	<ul id=list role=listbox hidden onclick="this.hidden=true"><li role=option>Slow<li role=option>Express</ul></section>
	<button>Continue</button></main>`

func TestATourOffersWhatWasTypedAndPickedButNoPassword(t *testing.T) {
	tour := must(open(t, ghostloop.Options{}).Tour(t.Context(), site(t, map[string]string{"/": `<meta charset=utf-8>` + joining}, nil)))
	defer tour.Close()
	view := tour.View()
	do := func(verb trace.Verb, text string, names ...string) {
		for _, name := range names {
			at := slices.IndexFunc(view.Screen.Controls, func(c trace.Control) bool { return strings.HasPrefix(c.Label(), name) })
			if at < 0 {
				t.Fatalf("no %q on %q", name, view.Screen.Text)
			}
			view = must(tour.Do(t.Context(), trace.Action{Verb: verb, Control: view.Screen.Controls[at].ID, Text: text}))
		}
	}
	do(trace.Type, "Sma", "Full name")
	do(trace.Type, "Sam Rivera", "Full name")
	do(trace.Type, "tr0ub4dor", "Password", "Repeat password")
	do(trace.Select, "Peru", "Country")
	do(trace.Click, "", "Join", "Small", "Large", "Gift wrap", "Gold", "plus", "plus", "Speed", "Express", "Continue")

	want := map[string]string{"Full name": "Sam Rivera", "Country": "Peru", "Size": "Large", "Gift wrap": "yes", "Plan": "Gold", "Guests": "3", "Speed": "Express"}
	if diff := cmp.Diff(want, view.Data); diff != "" {
		t.Error(diff)
	}
	if kept := fmt.Sprint(view.Path, view.Offers); strings.Contains(kept, "tr0ub4dor") || strings.Count(kept, "{{password}}") != 2 || fmt.Sprint(view.Secrets) != "map[password:APP_PASSWORD]" {
		t.Errorf("%s, with secrets %v", kept, view.Secrets)
	}
}
