package model_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/ghostloop/ghostloop/internal/llm/llmtest"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/mind/model"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func brief() mind.Brief {
	return mind.Brief{
		Goal: "Order one flat white for pickup.", Persona: study.BuiltinPersonas()[0], Behaviour: study.Focused,
		Data: map[string]string{"name": "Sam Rivera"}, Identity: mind.Identity{Email: "sam@example.com"},
		Secrets: []string{"password"}, Files: []string{"receipt"},
	}
}

func form(t *testing.T) mind.View {
	var picture bytes.Buffer
	if err := jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 280, 140)), nil); err != nil {
		t.Fatal(err)
	}
	return mind.View{Picture: picture.Bytes(), Screen: trace.Screen{
		URL: "/pay", Heading: "Checkout", Text: "Checkout\nTotal 4.20\nPay", Width: 560, Height: 280,
		Controls: []trace.Control{
			{ID: 1, Role: "button", Name: "Pay"},
			{ID: 2, Role: "textbox", Name: "Email", Field: &trace.Field{Type: "email", Required: true}},
			{ID: 3, Role: "select", Name: "Milk", Field: &trace.Field{Type: "select", Options: []string{"Whole", "Oat"}}},
			{ID: 4, Role: "button", Name: "Remove", Context: "Large oat latte 4.20"},
			{ID: 5, Role: "button", Name: "Remove", Context: "Large oat mocha 4.50"},
			{ID: 6, Role: "clickable", Name: "Hidden handler", Plain: true},
			{ID: 7, Role: "button", Box: trace.Rect{X: 500, Y: 10, W: 8, H: 8}},
		},
	}}
}

func TestAnswersBecomeActions(t *testing.T) {
	for answer, want := range map[string]trace.Action{
		`"action": "Click", "control": 5, "text": "Remove", "at": "3,4"`: {Verb: trace.Click, Control: 5},
		`"action": "click", "control": 0, "at": "(70, 35)"`:              {Verb: trace.Click, At: &trace.Point{X: 140, Y: 70}},
		`"action": "type", "control": 2, "text": " 5 Elm St,\n<b> "`:     {Verb: trace.Type, Control: 2, Text: " 5 Elm St,\n<b> "},
		`"action": "type", "control": 2, "text": "{{password}}"`:         {Verb: trace.Type, Control: 2, Text: "{{password}}"},
		`"action": "type", "control": 3, "text": "oat"`:                  {Verb: trace.Select, Control: 3, Text: "Oat"},
		`"action": "select", "control": 1, "text": "Pay"`:                {Verb: trace.Click, Control: 1},
		`"action": "upload", "control": 1, "text": "receipt"`:            {Verb: trace.Upload, Control: 1, Text: "receipt"},
		`"action": "drag", "control": 4, "text": "5"`:                    {Verb: trace.Drag, Control: 4, Onto: 5},
		`"action": "drag", "at": "0,0", "text": "140,70"`:                {Verb: trace.Drag, At: &trace.Point{}, To: &trace.Point{X: 280, Y: 140}},
		`"action": "press", "text": "enter"`:                             {Verb: trace.Press, Text: "Enter"},
		`"action": "click", "control": "pay"`:                            {Verb: trace.Click, Control: 1},
		`"action": "scroll"`:                                             {Verb: trace.Scroll, Text: "down"},
		`"action": "give up", "control": 99`:                             {Verb: trace.GiveUp},
	} {
		m := llmtest.Says(t, `{"remark": "Here\ngoes.", "aside": true, `+answer+`}`)
		got, err := model.New(m.Model, true).Start(brief()).Decide(t.Context(), form(t))
		if diff := cmp.Diff(mind.Decision{Action: want, Remark: "Here goes."}, got, cmpopts.EquateApprox(0, 1e-6)); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", answer, err, diff)
		}
	}
}

func TestAMistakeIsTheModelsError(t *testing.T) {
	for answer, flaw := range map[string]string{
		`{"remark": "Hm."}`:                                       "not one of the actions",
		`{"action": "click"}`:                                     "needs the number",
		`{"action": "click", "control": 44}`:                      "no control 44",
		`{"action": "click", "control": 6}`:                       "no control 6",
		`{"action": "click", "at": "900,10"}`:                     "280 by 140",
		`{"action": "click", "at": "-9,10"}`:                      "280 by 140",
		`{"action": "type", "control": 1, "text": "x"}`:           "not a field",
		`{"action": "type", "control": 2}`:                        "what you type",
		`{"action": "type", "control": 2, "text": "{{pasword}}"}`: "no secret",
		`{"action": "select", "control": 3, "text": "Soy"}`:       "Whole | Oat",
		`{"action": "upload", "control": 1, "text": "other"}`:     "files that you have",
		`{"action": "press", "text": "the big one"}`:              "keys",
		`{"action": "drag", "control": 4}`:                        "where the drag ends",
		`{"action": "click", "control": "Remove"}`:                "by its number",
		`{"action": "accept"}`:                                    "no browser dialog",
	} {
		m := llmtest.Says(t, answer)
		_, err := model.New(m.Model, true).Start(brief()).Decide(t.Context(), form(t))
		if err == nil || len(m.Calls()) != 2 || !strings.Contains(m.Calls()[1].User, flaw) {
			t.Errorf("%s: got %v", answer, err)
		}
	}
}

func TestWhatTheModelIsShown(t *testing.T) {
	always := []string{"Total 4.20", "flat white", "thrown by jargon", `"Sam Rivera"`, "sam@example.com", "{{password}}", "5 Remove (Large oat mocha)", "2 Email [email field, required]"}
	for _, vision := range []bool{true, false} {
		m := llmtest.Says(t, `{"action": "back"}`)
		if _, err := model.New(m.Model, vision).Start(brief()).Decide(t.Context(), form(t)); err != nil {
			t.Fatal(err)
		}
		call := m.Calls()[0]
		for _, want := range always {
			if !strings.Contains(call.User, want) {
				t.Errorf("%q is missing from:\n%s", want, call.User)
			}
		}
		if (call.Picture != nil) != vision ||
			strings.Contains(call.User, "90% across, 5% down") != vision || strings.Contains(call.User, "Hidden handler") {
			t.Errorf("with vision %v:\n%s", vision, call.User)
		}
	}
}

func TestLimitsOfTheUser(t *testing.T) {
	decide := func(vision bool, b mind.Brief, view mind.View, answers ...string) (mind.Decision, error) {
		return model.New(llmtest.Says(t, answers...).Model, vision).Start(b).Decide(t.Context(), view)
	}
	keyboard, point := brief(), `{"action": "click", "at": "5,5"}`
	keyboard.Persona.Access = study.Keyboard
	if d, err := decide(true, keyboard, form(t), point); err == nil {
		t.Errorf("a user with no pointer did %+v", d)
	}
	if d, err := decide(false, brief(), form(t), point); err == nil {
		t.Errorf("a mind with no vision did %+v", d)
	}
	view := form(t)
	view.Screen.Dialog = &trace.Dialog{Type: "prompt", Text: "Your name?"}
	if d, err := decide(true, brief(), view, point, `{"action": "accept", "text": "Sam"}`); err != nil || d.Action != (trace.Action{Verb: trace.Accept, Text: "Sam"}) {
		t.Errorf("under a dialog: %+v, %v", d, err)
	}
}

func TestSideGoals(t *testing.T) {
	for behaviour, knowsGoal := range map[string]bool{study.DistractedReturns: true, study.BlendedGoals: true, study.FullyDistracted: false} {
		b := brief()
		b.Behaviour, b.SideGoal = behaviour, "Find the opening hours."
		m := llmtest.Says(t, fmt.Sprintf(`{"action": "back", "aside": %v}`, knowsGoal))
		d, err := model.New(m.Model, false).Start(b).Decide(t.Context(), form(t))
		if asked := m.Calls()[0].User; err != nil || !d.Aside || !strings.Contains(asked, b.SideGoal) || strings.Contains(asked, b.Goal) != knowsGoal {
			t.Errorf("%s: %+v, %v, after:\n%s", behaviour, d, err, asked)
		}
	}
}

func TestHistoryIsShortAndTrue(t *testing.T) {
	var answers []string
	view := form(t)
	for id := 10; id < 110; id++ {
		view.Screen.Controls = append(view.Screen.Controls, trace.Control{ID: id, Role: "link", Name: fmt.Sprint("Page ", id)})
		answers = append(answers, fmt.Sprintf(`{"action": "click", "control": %d}`, id))
	}
	m := llmtest.Says(t, answers...)
	user := model.New(m.Model, false).Start(brief())
	for step := range 100 {
		if _, err := user.Decide(t.Context(), view); err != nil {
			t.Fatal(err)
		}
		view.Last = map[int]*trace.Effect{0: {Refused: "a banner covers it"}, 1: {}, 2: {Stale: true}}[step]
		if view.Last == nil {
			view.Last = &trace.Effect{Changed: true}
		}
		view.Screen.Heading = fmt.Sprint("Screen ", step)
	}
	calls := m.Calls()
	if want := "click Page 10: could not, a banner covers it\nclick Page 11: nothing happened\nclick Page 13\n"; !strings.Contains(calls[4].User, want) {
		t.Errorf("step 5 was told:\n%s", calls[4].User)
	}
	if grown := calls[99].InputTokens - calls[1].InputTokens; grown > 100 || !strings.Contains(calls[99].User, "94 earlier steps") {
		t.Errorf("step 100 takes %d tokens more than step 2:\n%s", grown, calls[99].User)
	}
}

func TestTheModelIsToldPricesAndWhatCameOfItsSteps(t *testing.T) {
	menu := form(t)
	menu.Screen = trace.Screen{
		ID: "menu", Heading: "Menu", Text: "Home Basket\nMenu\nLatte\nNew\n4.20\nAdd\nMocha\n4.50\nAdd\nNo cakes found", Width: 560, Height: 280,
		Controls: []trace.Control{
			{ID: 1, Role: "link", Name: "Home"}, {ID: 2, Role: "link", Name: "Basket"},
			{ID: 3, Role: "link", Name: "Latte"}, {ID: 4, Role: "button", Name: "Add", Context: "Latte New 4.20"},
			{ID: 5, Role: "link", Name: "Mocha"}, {ID: 6, Role: "button", Name: "Add", Context: "Mocha 4.50"},
		},
	}
	added, soldOut, basket := menu, menu, menu
	added.Screen.Text += "\n1 item"
	soldOut.Screen.Text, soldOut.Screen.Messages = added.Screen.Text, []string{"Sold out"}
	basket.Screen.ID, basket.Screen.Heading = "basket", "Your basket"
	m := llmtest.Says(t, `{"action": "click", "control": 6}`, `{"action": "click", "control": 4}`, `{"action": "click", "control": 2}`)
	user := model.New(m.Model, true).Start(brief())
	for _, view := range []mind.View{menu, added, soldOut, basket} {
		view.Last = &trace.Effect{Changed: true}
		if _, err := user.Decide(t.Context(), view); err != nil {
			t.Fatal(err)
		}
	}
	for call, want := range map[int]string{
		0: " Menu\nNo cakes found\nControls:\n1 Home\n2 Basket\n3 Latte New 4.20; 4 Add\n5 Mocha 4.50; 6 Add\n",
		3: "click Add (Mocha 4.50): saw \"1 item\"\nclick Add (Latte New): saw \"Sold out\"\nclick Basket: led to Your basket\n",
	} {
		if told := m.Calls()[call].User; !strings.Contains(told, want) {
			t.Errorf("step %d was told:\n%s", call+1, told)
		}
	}
}
