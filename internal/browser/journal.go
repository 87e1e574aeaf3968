package browser

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/trace"
)

// The most that one observation reports.
const maxIssues, maxRequests = 30, 500

// journal is what has happened since the last observation.
type journal struct {
	step      int
	issues    []trace.Issue
	requests  []trace.Request
	downloads []trace.Download
	speakers  map[speaker]*frame
	// wrote is set for good once an action has led to a write.
	wrote bool
}

// speaker is how console events name their frame.
type speaker struct {
	session string
	context int
}

func (j *journal) speaker(s devtools.Session, context int, f *frame) {
	if j.speakers == nil {
		j.speakers = map[speaker]*frame{}
	}
	j.speakers[speaker{s.ID, context}] = f
}

func (j *journal) add(issue trace.Issue) {
	issue.Step = j.step
	if len(j.issues) < maxIssues && !slices.Contains(j.issues, issue) {
		j.issues = append(j.issues, issue)
	}
}

// drain moves the journal into an observation, in an order that does not depend on which answer came first.
func (j *journal) drain(o *Observation) {
	slices.SortStableFunc(j.issues, func(a, b trace.Issue) int { return cmp.Or(a.Step-b.Step, cmp.Compare(a.URL, b.URL)) })
	slices.SortStableFunc(j.requests, func(a, b trace.Request) int { return cmp.Compare(a.URL, b.URL) })
	o.Issues, o.Requests, o.Downloads = j.issues, j.requests, j.downloads
	o.Wrote = j.wrote
	j.issues, j.requests, j.downloads = nil, nil, nil
}

// value is a JavaScript value, as the protocol describes it.
type value struct {
	Type, Description string
	Value             any
	Preview           struct {
		Properties []struct{ Name, Value string }
	}
}

var stackLines = regexp.MustCompile(`\n\s+at .*`)

func (v value) String() string {
	if v.Value != nil {
		return fmt.Sprint(v.Value)
	}
	if v.Description == "Object" {
		var fields []string
		for _, p := range v.Preview.Properties {
			// A long value comes cut short, and half a secret could not be redacted.
			if !strings.Contains(p.Value, "…") {
				fields = append(fields, p.Name+": "+p.Value)
			}
		}
		return "{" + strings.Join(fields, ", ") + "}"
	}
	return cmp.Or(v.Description, v.Type)
}

type exception struct {
	Text               string
	Exception          value
	ExecutionContextID int
}

func (e exception) String() string {
	return stackLines.ReplaceAllString(cmp.Or(e.Exception.String(), e.Text), "")
}

func (j *journal) onConsole(e devtools.Event) {
	ev := devtools.Params[struct {
		Type               string
		Args               []value
		ExecutionContextID int
		ExceptionDetails   exception
	}](e)
	var issue trace.Issue
	switch {
	case e.Method == "Runtime.exceptionThrown":
		issue = trace.Issue{Type: trace.PageError, Message: ev.ExceptionDetails.String()}
	case ev.Type == "error" || ev.Type == "assert":
		issue = trace.Issue{Type: trace.ConsoleError, Message: stackLines.ReplaceAllString(consoleLine(ev.Args), "")}
	default:
		return
	}
	if f := j.speakers[speaker{e.From.ID, cmp.Or(ev.ExecutionContextID, ev.ExceptionDetails.ExecutionContextID)}]; f != nil {
		issue.Frame = f.url
	}
	j.add(issue)
}

var formatVerb = regexp.MustCompile(`%[sdifoOc]`)

// consoleLine writes values as the console would.
func consoleLine(values []value) string {
	if len(values) == 0 {
		return ""
	}
	rest := values[1:]
	line := formatVerb.ReplaceAllStringFunc(values[0].String(), func(verb string) string {
		if len(rest) == 0 {
			return verb
		}
		next := rest[0].String()
		if rest = rest[1:]; verb == "%c" {
			return ""
		}
		return next
	})
	words := []string{line}
	for _, v := range rest {
		words = append(words, v.String())
	}
	return strings.TrimSpace(strings.Join(words, " "))
}
