package llm

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type pick struct {
	Control Int    `json:"control"`
	Remark  string `json:"remark"`
}

func checkPick(p pick) error {
	if p.Control < 1 {
		return errors.New("it picked no control")
	}
	return nil
}

var replies = []struct{ name, text, flaw string }{
	{"bare", `{"control": 3}`, ""},
	{"fenced", "```json\n{\"control\": 3}\n```", ""},
	{"prose around", `Sure {as asked}! Here: {"control": 3}. Anything {else`, ""},
	{"thinking", `<think>Maybe {"control": 1}?</think>{"control": 3}`, ""},
	{"thinking with no opening tag", `Maybe {"control": 1}?</think> {"control": 3}`, ""},
	{"a tag in a string", `{"remark": "</think> {\"control\": 1}", "control": 3}`, ""},
	{"the format repeated first", `{"control": NUMBER} so {"control": 0} or rather {"control": 3}`, ""},
	{"said twice", `{"control": 3} {"control":3}`, ""},
	{"in a list", `[{"control": 3}]`, ""},
	{"number as text", `{"Control": "3"}`, ""},
	{"number as a decimal", `{"control": 3.0, "extra": true}`, ""},
	{"empty", ``, "no complete JSON"},
	{"cut off around a whole object", `{"quoted": {"control": 3}, "remark": "I`, "no complete JSON"},
	{"still thinking", `<think>{"control": 3}`, "no complete JSON"},
	{"no meaning", `{"remark": "hm"}`, "picked no control"},
	{"a fraction", `{"control": 0.9}`, "whole number"},
	{"wrong type", `{"control": 3, "remark": []}`, `"remark" cannot be a JSON array`},
	{"one quoted from the app", `The page says {"control": 1}. I pick {"control": 3}`, "two different"},
}

func TestRead(t *testing.T) {
	for _, c := range replies {
		got, err := read(Reply{Text: c.text}, nil, checkPick)
		if c.flaw == "" && (err != nil || got.Control != 3) || c.flaw != "" && (err == nil || !strings.Contains(err.Error(), c.flaw)) {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
	for _, text := range []string{strings.Repeat("{", maxReply), strings.Repeat(`{"a":`, maxReply/5), strings.Repeat(" ", maxReply) + `{"control": 3}`} {
		if _, err := read(Reply{Text: text}, nil, checkPick); err == nil {
			t.Errorf("found an answer in %.20q…", text)
		}
	}
}

func TestAnyAnswerSurvivesProse(t *testing.T) {
	prose := rapid.StringMatching(`[^{<]*`)
	rapid.Check(t, func(t *rapid.T) {
		want := pick{Int(rapid.IntRange(1, 999).Draw(t, "control")), rapid.String().Draw(t, "remark")}
		object, _ := json.Marshal(want)
		if got, err := read(Reply{Text: prose.Draw(t, "before") + string(object) + prose.Draw(t, "after")}, nil, checkPick); got != want || err != nil {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func FuzzReply(f *testing.F) {
	for _, c := range replies {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := read(Reply{Text: text}, nil, checkPick); err == nil && checkPick(got) != nil {
			t.Errorf("took %+v", got)
		}
		for _, object := range objects(text) {
			if !json.Valid(object) || !strings.Contains(text, string(object)) {
				t.Errorf("%q is not an object of the reply", object)
			}
		}
		if data := Data(text, 80); strings.ContainsAny(data, "\n\r\x1b") || strings.Contains(data, "</") || len([]rune(data)) > 80 {
			t.Errorf("%q is not safe in a prompt", data)
		}
	})
}
