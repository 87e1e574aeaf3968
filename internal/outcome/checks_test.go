package outcome

import (
	"testing"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestAURLCheckIsTheWholePathOrHashRoute(t *testing.T) {
	for _, c := range []struct {
		pattern, address string
		want             bool
	}{
		{"/order/confirmed", "/order/confirmed/?id=7#top", true},
		{"order/confirmed", "/Order/Confirmed", true},
		{"/order", "/order/confirmed", false},
		{"/confirmed", "/order/confirmed", false},
		{"/order/*", "/order/7/done", true},
		{"*/done", "/order/7/done", true},
		{"/done", "/#/done?x=1", true},
		{"#/done", "/index.html#/done", true},
		{"/#/done", "/#/done", true},
		{"#pricing", "/#pricing", true},
		{"/", "/#/menu", false},
		{"/", "/", true},
		{"/done", "/?next=/done", false},
		{"/search?q=flat white", "/search?q=flat%20white", true},
		{"/search?q=tea", "/search?q=coffee", false},
		{"/search?sort=new&q=flat white", "/search?q=flat+white&page=1&sort=new", true},
		{"/search?q=tea&sort=new", "/search?q=tea", false},
		{"/search?q=tea", "/search?faq=tea", false},
		{"/search?q=*", "/#/search?page=2&q=tea", true},
		{"/search?*", "/search", false},
		{"/café", "/caf%C3%A9", true},
		{"/a.b", "/axb", false},
		{"http://localhost:3000/done", "/done", true},
	} {
		if got := matchesURL(c.pattern, "http://127.0.0.1:9"+c.address); got != c.want {
			t.Errorf("%q on %q: %v", c.pattern, c.address, got)
		}
	}
}

func showing(text string) browser.Observation {
	return browser.Observation{Seen: []string{text}, Shown: []string{text}}
}

func TestTextCountsUntilTheUserActsAgain(t *testing.T) {
	checks := []study.Check{{Text: "you’re  BOOKED"}, {Text: "Flat white"}}
	for _, waited := range []bool{true, false} {
		c := NewChecker(checks, nil)
		if c.See(showing("Flat\nwhite"), false) || c.See(showing("You're booked"), waited) != waited {
			t.Errorf("after waiting %v, unmet: %v", waited, c.Unmet())
		}
	}
}

func TestRequestsAndDownloadsCountFromTheStartButOnlyIfTheyWorked(t *testing.T) {
	c := NewChecker([]study.Check{{Request: "post /api/orders"}, {Download: "*.csv"}, {NoText: "Error"}}, nil)
	order := func(status int) []trace.Request {
		return []trace.Request{{Method: "POST", URL: "http://h/api/orders", Status: status}}
	}
	for i, step := range []struct {
		seen  browser.Observation
		unmet int
	}{
		{browser.Observation{Requests: order(500), Downloads: []trace.Download{{Name: "a.csv", Failed: true}}}, 2},
		{browser.Observation{Requests: order(201)}, 1},
		{browser.Observation{Downloads: []trace.Download{{Name: "A.CSV"}}, Shown: []string{"An error"}}, 1},
		{showing("Fine"), 0},
	} {
		if met := c.See(step.seen, false); met != (step.unmet == 0) || len(c.Unmet()) != step.unmet {
			t.Errorf("step %d: unmet %v", i+1, c.Unmet())
		}
	}
}

func TestNoChecksAreNeverMet(t *testing.T) {
	if NewChecker(nil, nil).See(showing("Done"), false) {
		t.Error("met")
	}
}
