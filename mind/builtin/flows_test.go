package builtin_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
)

// entrance is a splash, a cookie dialog, an age gate and a tour, before a page with one right link.
func entrance() *app {
	a := newApp("splash")
	a.pages["splash"] = func() page { return page{text: "Vino", timer: a.open("cookies")} }
	a.pages["cookies"] = func() page {
		return page{text: "We use cookies", modal: true, controls: []control{link("Reject all", 2, a.open("age")), button("Accept all", a.open("age"))}}
	}
	a.page("age", "Are you over 18?", link("No", 5, nil), button("Yes, I am", a.open("tour")))
	a.pages["tour"] = func() page {
		return page{text: "Welcome " + a.values["slide"], controls: []control{link("Skip", 5, a.open("home")), button("Next", func() {
			if a.values["slide"] += "•"; a.values["slide"] == "•••" {
				a.open("home")()
			}
		})}}
	}
	a.page("home", "Vino", link("Reds", 10, nil), link("Opening hours", 90, a.pass))
	return a
}

var findHours = mind.Brief{Goal: "Find out when the cellar opens."}

// accounts has forms to log in and to sign up, in the words of one language, and then asks for a code.
func accounts(logIn, signUp, email, password, again, terms string) func() *app {
	return func() *app {
		a := newApp("login")
		a.page("login", logIn, field(email, "email"), field(password, "password"), button(logIn, func() {
			if a.passed = a.values[password] == "{{password}}" && a.values[email] == "kim@example.com"; !a.passed {
				a.messages = []string{"Incorrect password"}
			}
		}), link(signUp, 20, a.open("register")))
		a.pages["register"] = func() page {
			return page{text: signUp, controls: []control{
				field(email, "email"), field(password, "password"), field(again, "password"), a.choice("checkbox", "terms", terms),
				button(signUp, func() {
					switch {
					case !strings.Contains(a.values[email], "@"):
						a.messages = []string{"Enter a valid email"}
					case len(a.values[password]) < 13:
						a.messages = []string{"The password must have at least 13 characters"}
					case a.values[password] != a.values[again]:
						a.messages = []string{"The passwords do not match"}
					default:
						a.open("code")()
					}
				}).but(func(c *control) { c.Disabled = a.values["terms"] == "" }),
				link(logIn, 20, a.open("login")),
			}}
		}
		var boxes []control
		for i := range 4 {
			boxes = append(boxes, field(fmt.Sprint("Digit ", i+1), "text").but(func(c *control) { c.Box.W = 40 }))
		}
		a.page("code", "Check your inbox\nDemo code: 4821", append(boxes, button("Verify", func() {
			a.passed = a.values["Digit 1"]+a.values["Digit 2"]+a.values["Digit 3"]+a.values["Digit 4"] == "4821"
		}))...)
		return a
	}
}

var english = accounts("Log in", "Create account", "Email", "Password", "Confirm password", "I agree to the terms")

// restaurant books a table, with a native list, a custom list, a calendar, time slots and a native alert.
func restaurant() *app {
	a := newApp("home")
	a.page("home", "Osteria", link("Menu", 20, nil), button("Book a table", a.open("when")))
	a.pages["when"] = func() page {
		guests := field("Guests", "select").but(func(c *control) { c.Role, c.Field.Options = "select", []string{"Choose", "2 people", "4 people"} })
		area := field("Area", "select").but(func(c *control) { c.Role, c.do = "combobox", func() { a.values["open"] = "yes" } })
		controls := []control{guests, area}
		for _, name := range []string{"Inside", "Terrace"} {
			if a.values["open"] != "" {
				controls = append(controls, control{
					Control: trace.Control{Role: "option", Name: name, Key: name},
					do:      func() { a.values["Area"], a.values["open"] = name, "" },
				})
			}
		}
		for day := 1; day <= 28; day++ {
			controls = append(controls, a.choice("button", "day", fmt.Sprint(day)).but(func(c *control) { c.Key, c.gap, c.Disabled = c.Name, -40, day < 10 }))
		}
		for _, slot := range []string{"6:00 PM", "7:00 PM", "8:00 PM"} {
			controls = append(controls, a.choice("button", "slot", slot).but(func(c *control) { c.Key = slot }))
		}
		return page{text: "When?", controls: append(controls, button("Continue", a.open("who")).but(func(c *control) { c.Key = "continue" }))}
	}
	a.page("who", "Your details", field("Name", "text"), field("Phone (optional)", "tel"), button("Confirm", func() {
		if a.values["Phone (optional)"] == "" {
			a.dialog = &trace.Dialog{Type: "alert", Text: "Please enter a phone number"}
			return
		}
		v := a.values
		a.passed = fmt.Sprint(v["Guests"], v["Area"], v["day"], v["slot"], v["Name"]) == "4 peopleTerrace117:00 PMKim Lee"
	}))
	return a
}

// catalogue has too many products to show, a search box, and sizes to choose.
func catalogue() *app {
	a := newApp("home")
	a.page("home", "Outfitters", field("Search", "search").but(func(c *control) { c.do = a.open("results") }), link("Stores", 8, nil))
	a.pages["results"] = func() page {
		if a.values["Search"] != "rain jacket" {
			return page{text: "No results"}
		}
		return page{text: "Results", controls: []control{link("Rain hat", 50, nil), link("Rain jacket $80", 70, a.open("jacket"))}}
	}
	a.pages["jacket"] = func() page {
		return page{text: "Rain jacket", controls: []control{
			a.choice("button", "size", "Small"), a.choice("button", "size", "Large"),
			button("Add to basket", func() { a.values["basket"] += a.values["size"]; a.passed = a.values["basket"] == "LargeLarge" }),
		}}
	}
	return a
}

func hoverMenu() *app {
	a := newApp("home")
	a.pages["home"] = func() page {
		controls := []control{link("Visit", 75, func() { a.values["open"] = "yes" }).but(func(c *control) { c.Opens = "hover" }).inHeader()}
		if a.values["open"] != "" {
			controls = append(controls, link("Opening hours", 90, a.pass))
		}
		return page{text: "Vino", controls: controls}
	}
	return a
}

func upload() *app {
	a := newApp("apply")
	a.page("apply", "Apply", field("Date of birth", "text").but(func(c *control) { c.Field.Placeholder = "DD/MM/YYYY" }),
		field("Your CV", "file").but(func(c *control) { c.Role = "file" }),
		button("Send", func() { a.passed = a.values["Date of birth"] == "05/04/1990" && a.values["Your CV"] == "cv" }))
	return a
}

// providers asks for a choice among cards that the goal does not tell apart, each with a button that does nothing.
func providers() *app {
	a := newApp("home")
	a.page("home", "Fixit", button("Book now", a.open("list")))
	var cards []control
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		cards = append(cards, link("Choose this one", 60, a.open("chosen")).but(func(c *control) { c.Role, c.Selected, c.Context = "button", true, name }),
			link("Profile page", 60, nil).but(func(c *control) { c.Context = name }))
	}
	a.page("list", "Near you", cards...)
	a.page("chosen", "Near you", button("Continue", a.open("pay")))
	a.page("pay", "Summary\nYou are charged once the job has been done.", button("Pay", a.pass).but(func(c *control) { c.gap = 800 }))
	return a
}

// verification says that a code was sent, which is not the end of signing up.
func verification() *app {
	a := newApp("register")
	a.page("register", "Join", field("Email", "email"), field("Password", "password"), button("Sign up", a.open("code")))
	a.page("code", "Your code has been sent", field("Code", "text"), button("Continue", a.pass))
	return a
}

// draft shows the button for its next step only once the first is taken.
func draft() *app {
	a := newApp("draft")
	a.pages["draft"] = func() page {
		p := page{text: "Notice", controls: []control{link("Use a template", 90, func() { a.values["text"] = "filled" })}}
		if a.values["text"] != "" {
			p.controls = append(p.controls, button("Polish with AI", a.pass))
		}
		return p
	}
	return a
}

// inbox has rows that a rater cannot tell apart, beside a link that it likes better.
func inbox() *app {
	a := newApp("inbox")
	row := func(name string, do func()) control {
		return link(name[:1], 25, do).but(func(c *control) { c.Group, c.Context, c.Box.W, c.Box.H = "rows", name, 900, 60 })
	}
	a.page("inbox", "Inbox", link("Team", 55, a.open("team")), row("Ines Roth", a.open("team")), row("Maria Holt", a.pass))
	a.page("team", "Team")
	return a
}

func TestOrdinaryFlowsAreFinished(t *testing.T) {
	for name, flow := range map[string]struct {
		build func() *app
		brief mind.Brief
	}{
		"splash, cookies, age gate and tour": {entrance, findHours},
		"hover menu":                         {hoverMenu, findHours},
		"log in":                             {english, mind.Brief{Goal: "Log in.", Data: map[string]string{"email": "kim@example.com"}, Secrets: []string{"password"}}},
		"sign up":                            {english, mind.Brief{Goal: "Create an account."}},
		"sign up in German":                  {accounts("Anmelden", "Registrieren", "E-Mail", "Passwort", "Passwort wiederholen", "Ich akzeptiere die AGB"), mind.Brief{Goal: "Registriere dich."}},
		"sign up in Japanese":                {accounts("ログイン", "新規登録", "メールアドレス", "パスワード", "パスワード（確認）", "利用規約に同意する"), mind.Brief{Goal: "Sign up."}},
		"booking":                            {restaurant, mind.Brief{Goal: "Book a table for four on the terrace, tomorrow at 7 pm.", Data: map[string]string{"name": "Kim Lee"}}},
		"search, size and quantity":          {catalogue, mind.Brief{Goal: "Add two rain jackets in large to the basket.", Data: map[string]string{"search": "rain jacket"}}},
		"any one of several cards":           {providers, mind.Brief{Goal: "Book a plumber."}},
		"a code that was sent":               {verification, mind.Brief{Goal: "Create an account."}},
		"a step that turns up":               {draft, mind.Brief{Goal: "Create a notice from a template."}},
		"the row of a named person":          {inbox, mind.Brief{Goal: "Reply to the message from Maria Holt."}},
		"date format and upload":             {upload, mind.Brief{Goal: "Apply for the job.", Files: []string{"photo", "cv"}}},
	} {
		t.Run(name, func(t *testing.T) { send(t, flow.build, flow.brief).mustPass(t, 88) })
	}
}

func TestAUserWhoMeetsAnOverlayTriesEscape(t *testing.T) {
	covered := func() *app {
		a, under := newApp("home"), func(c *control) { c.CoveredBy = "an overlay" }
		a.page("home", "Vino", link("Opening hours", 90, nil).but(under), link("Visit us", 70, nil).but(under))
		return a
	}
	if n := send(t, covered, findHours, "buyer").took("press Escape"); n < 90 {
		t.Errorf("%d tried it", n)
	}
}

func TestHabits(t *testing.T) {
	if mouse, touch := send(t, hoverMenu, findHours, "buyer"), send(t, hoverMenu, findHours, "hurried"); mouse.took("hover Visit") < 95 || touch.took("hover Visit") > 0 {
		t.Errorf("%d hovered with a mouse, and %d on a phone", mouse.took("hover Visit"), touch.took("hover Visit"))
	}
	if n := send(t, entrance, findHours, "cautious").took("click Reject all"); n < 95 {
		t.Errorf("%d cautious users declined the cookies", n)
	}
	if power, newbie := send(t, entrance, findHours, "power"), send(t, entrance, findHours, "newbie"); power.took("click Skip") < 60 || newbie.took("click Skip") > 10 {
		t.Errorf("%d power users and %d newbies skipped the tour", power.took("click Skip"), newbie.took("click Skip"))
	}
	withSearch := shop(func(_ *app, d *design) { d.extra, d.category.scent = []control{field("Search", "search")}, 60 })
	const searched = "type Search jasmine tea"
	if power, buyer := send(t, withSearch, buyTea, "power"), send(t, withSearch, buyTea, "buyer"); power.took(searched) < 25+buyer.took(searched) {
		t.Errorf("%d power users and %d buyers searched", power.took(searched), buyer.took(searched))
	}
}

func TestSlipsAreMendedOnceTheAppPointsThemOut(t *testing.T) {
	users := send(t, english, mind.Brief{Goal: "Create an account."}, "confused")
	slipped := users.took("type Email adaexample.com")
	mended := users.count(func(j journey) bool { return j.passed && strings.Contains(j.String(), "adaexample.com") })
	if slipped < 15 || mended < slipped/2 {
		t.Errorf("%d mistyped their address, and %d of them passed", slipped, mended)
	}
}

func TestTheSkepticLeavesAFormThatOthersFillIn(t *testing.T) {
	form := shop(func(_ *app, d *design) { d.questions = 7 })
	skeptic, thorough := send(t, form, buyTea, "skeptic"), send(t, form, buyTea, "thorough")
	if a, b := skeptic.endedBy(trace.CauseLongForm), thorough.endedBy(trace.CauseLongForm); a < 30 || b > 0 {
		t.Errorf("%d skeptics and %d thorough users left", a, b)
	}
}
