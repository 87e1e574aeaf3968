package rater

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

func formRater() *fickle {
	return &fickle{given: map[string]trace.Appraisal{
		"Name": {Need: trace.Needed, Value: "{name}"}, "Email": {Need: trace.Needed, Value: "{email}"},
		"Key": {Need: trace.Needed, Value: "{{password}}"}, "Send": {Meets: 1},
	}}
}

func formWith(name, email string) trace.Screen {
	s := screenOf("Name", "Email", "Key", "Send")
	for i, value := range []string{name, email, ""} {
		s.Controls[i].Role, s.Controls[i].Field = "textbox", &trace.Field{Type: "text", Value: value, Filled: value != ""}
	}
	return s
}

func person(first, last string) User {
	return User{Own: map[string]string{
		"name": first + " " + last, "first_name": first, "last_name": last, "email": strings.ToLower(first) + "@mail.example", "password": "made up",
	}}
}

func did(verb trace.Verb, key, text string) trace.Step {
	return trace.Step{Action: verb, Key: key, Text: text, Effect: trace.Effect{Changed: true}}
}

// fill types into both fields, reading before each step as a user does.
func fill(t *testing.T, r *Reader, name, email string) trace.Screen {
	t.Helper()
	empty, half, full := formWith("", ""), formWith(name, ""), formWith(name, email)
	read(t, r, empty)
	r.Hear(empty, did(trace.Type, "Name", name), half)
	read(t, r, half)
	r.Hear(half, did(trace.Type, "Email", email), full)
	read(t, r, full)
	return full
}

func TestAReadingHoldsTheUsersOwnFactsAndNoSecret(t *testing.T) {
	got := read(t, NewBook(BookOptions{Asked: formRater()}).Reader(person("Sam", "Rivera")), formWith("", ""))
	if got.Of(1).Value != "Sam Rivera" || got.Of(2).Value != "sam@mail.example" || got.Of(3).Value != "{{password}}" {
		t.Errorf("got %+v", got)
	}
}

func TestFillingAFormAsksNothingNew(t *testing.T) {
	f := formRater()
	r := NewBook(BookOptions{Asked: f}).Reader(person("Sam", "Rivera"))
	full := fill(t, r, "Sam Rivera", "sam@mail.example")
	r.Hear(full, did(trace.Scroll, "Send", "down"), full)
	read(t, r, full)
	f.wantCalls(t, 1)

	r.Hear(full, did(trace.Click, "Send", ""), full)
	if got := read(t, r, full); !slices.Equal(got.Met, []int{1}) {
		t.Errorf("the button met parts %v", got.Met)
	}
	f.wantCalls(t, 2)
}

func TestWhatOneUserMadeUpOrMistypedIsInNoQuestion(t *testing.T) {
	f := formRater()
	book := NewBook(BookOptions{Asked: f})
	for _, user := range []User{person("Sam", "Rivera"), person("Ingrid", "Okafor")} {
		r, name, slip := book.Reader(user), user.Own["name"], strings.Replace(user.Own["email"], "@", "", 1)
		full, refused := fill(t, r, name, slip), formWith(name, slip)
		refused.Controls[1].Field.Problem, refused.Messages = slip+" is no address", []string{"Check " + slip}
		r.Hear(full, did(trace.Click, "Send", ""), refused)
		read(t, r, refused)

		thanks := screenOf("Account", "Card")
		thanks.ID, thanks.Heading, thanks.Text = "thanks", "Thanks, "+user.Own["first_name"]+"!", "Samples for "+name
		thanks.Controls[0].Name, thanks.Controls[0].Context = name, "Dr "+user.Own["last_name"]
		thanks.Controls[1].Field = &trace.Field{Type: "select", Placeholder: name, Options: []string{"Visa of " + name}}
		r.Hear(refused, did(trace.Click, "Send", ""), thanks)
		if got := read(t, r, thanks); got.Of(1).Value != name || thanks.Controls[1].Field.Options[0] != "Visa of "+name {
			t.Errorf("got %+v for %+v", got, thanks.Controls[1].Field)
		}
	}
	f.wantCalls(t, 3)
	asked, _ := json.Marshal(f.asked)
	for text, want := range map[string]bool{
		"Rivera": false, "Ingrid": false, "mail.example": false, "{email} (mistyped)": true, "Thanks, {first_name}!": true, "Samples for {name}": true,
	} {
		if strings.Contains(string(asked), text) != want {
			t.Errorf("holding %q should be %v: %s", text, want, asked)
		}
	}
}

func TestAToastIsInAQuestionOnlyWhileItIsNews(t *testing.T) {
	f, plain, toasted := &fickle{}, screenOf("Add"), screenOf("Add")
	toasted.Text, toasted.Toasts, toasted.Messages = "Added", []string{"Added"}, []string{"Added"}
	r := NewBook(BookOptions{Asked: f}).Reader(User{})
	first := read(t, r, plain)
	r.Hear(plain, did(trace.Click, "Add", ""), toasted)
	read(t, r, toasted)
	r.Hear(toasted, did(trace.Click, "Add", ""), toasted)
	if again := read(t, r, toasted); again.Situation != first.Situation || len(f.asked) != 2 || !slices.Equal(f.asked[1].Messages, toasted.Messages) {
		t.Errorf("asked %+v", f.asked)
	}
}

func TestOnlyConventionalIconsAreNamed(t *testing.T) {
	for want, c := range map[string]trace.Control{
		"Cart": {Icon: "shopping-cart"}, "Account": {Icon: "circle-user"}, "Close": {Name: "×"}, "Delete": {Icon: "trash2"},
		"Find a shop": {Icon: "search", Name: "Find a shop"}, "2": {Name: "2"}, "": {Icon: "hexagon"},
	} {
		if got := readName(c); got != want {
			t.Errorf("%+v is read as %q, not %q", c, got, want)
		}
	}
}

// auditor finds the goal's second part wrong wherever a control says so, and met wherever one says that.
type auditor struct{ fickle }

func (a *auditor) Read(ctx context.Context, s Situation, picture []byte) (trace.Reading, error) {
	r, err := a.fickle.Read(ctx, s, picture)
	switch s.Controls[0].Name {
	case "wrong":
		r.Wrong = []int{2}
	case "met":
		r.Met = []int{2}
	}
	return r, err
}

func TestAWrongPartStandsUntilItIsMended(t *testing.T) {
	for journey, want := range map[string]string{
		"basket:wrong pay:plain":            "second",
		"basket:wrong pay:met":              "",
		"list:plain item:wrong list:plain":  "",
		"item:wrong list:plain item:wrong":  "second",
		"list:plain basket:plain pay:plain": "",
	} {
		r := NewBook(BookOptions{Asked: &auditor{}}).Reader(User{})
		for stop := range strings.FieldsSeq(journey) {
			id, shows, _ := strings.Cut(stop, ":")
			s := screenOf(shows)
			s.ID = id
			read(t, r, s)
		}
		if got := strings.Join(r.Wrong(goal), ""); got != want {
			t.Errorf("%s leaves %q wrong", journey, got)
		}
	}
}
