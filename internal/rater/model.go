package rater

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	maxParts = 6
	// The most tokens that a good answer needs.
	partsRoom, readingRoom = 300, 2500
	pictureTokens          = 800
)

var (
	//go:embed parts.tmpl
	partsTemplate string
	//go:embed reading.tmpl
	readingTemplate string

	partsPrompt   = llm.NewPrompt[partsAnswer]("rater", partsTemplate)
	readingPrompt = llm.NewPrompt[readingAnswer]("rater", readingTemplate)
)

// Model returns a rater that asks a language model, once for each goal and each situation. It needs no vision.
func Model(m *llm.Model) Rater { return modelRater{m} }

type modelRater struct{ model *llm.Model }

type partsAnswer struct {
	Parts []string `json:"parts"`
}

func (r modelRater) Split(ctx context.Context, goal string) ([]string, error) {
	answer, err := partsPrompt.Ask(ctx, r.model, llm.Question[partsAnswer]{Data: goal, Room: partsRoom, Check: func(a partsAnswer) error {
		if len(a.Parts) == 0 || len(a.Parts) > maxParts || slices.Contains(a.Parts, "") {
			return fmt.Errorf("it needs 1 to %d parts, none of them empty", maxParts)
		}
		return nil
	}})
	return answer.Parts, err
}

func (r modelRater) Read(ctx context.Context, s Situation, jpeg []byte) (trace.Reading, error) {
	picture, err := r.picture(ctx, s.Question, jpeg)
	if err != nil {
		return trace.Reading{}, err
	}
	answer, err := readingPrompt.Ask(ctx, r.model, llm.Question[readingAnswer]{
		Data: promptOf(s.Question), Picture: picture, Room: readingRoom,
		Check: func(a readingAnswer) error { return check(a.reading(), s.Question) },
	})
	return answer.reading(), err
}

// picture is sent only where words fall short, since it costs as much as all the rest.
func (r modelRater) picture(ctx context.Context, q trace.Question, jpeg []byte) (*llm.Picture, error) {
	mute := func(c trace.Choice) bool { return c.Name+c.Icon == "" && c.Field == nil }
	if len(jpeg) == 0 || !slices.ContainsFunc(q.Controls, mute) {
		return nil, nil
	}
	if vision, err := r.model.Vision(ctx); err != nil || !vision {
		return nil, err
	}
	decoded, err := llm.Decode(jpeg)
	if err != nil {
		return nil, err
	}
	return llm.Fit(decoded, pictureTokens)
}

// promptOf puts a question into the lines that its template needs.
func promptOf(q trace.Question) map[string]any {
	parts, controls := map[int]string{}, map[int]string{}
	for i, part := range q.Parts {
		if parts[i+1] = part; slices.Contains(q.Met, i+1) {
			parts[i+1] += " [believed done]"
		}
	}
	for i, c := range q.Controls {
		controls[i+1] = Describe(c, i > 0 && c.Context == q.Controls[i-1].Context)
	}
	return map[string]any{"Question": q, "Parts": parts, "Controls": controls}
}

// Describe gives a control in one line. A context that the control before it had is not repeated.
func Describe(c trace.Choice, sameContext bool) string {
	const short, long, mostOptions = 80, 130, 40
	words := []string{c.Role}
	add := func(holds bool, format string, values ...any) {
		if holds {
			words = append(words, fmt.Sprintf(format, values...))
		}
	}
	add(c.Name != "", "“%s”", llm.Data(c.Name, short))
	add(c.Icon != "" && (c.Name == "" || !strings.EqualFold(c.Name, c.Icon)), "[%s icon]", llm.Data(c.Icon, short))
	add(c.Date != "", "%s", c.Date)
	if f := c.Field; f != nil && f.Type != "checkbox" && f.Type != "radio" {
		add(!slices.Contains([]string{"text", "select", "slider"}, f.Type) && c.Role != stepper, "type=%s", llm.Data(f.Type, short))
		add(f.Value != "", "value=“%s”", llm.Data(f.Value, short))
		add(f.Value == "", "%s", map[bool]string{false: "empty", true: "filled"}[f.Filled])
		add(f.Placeholder != "" && f.Placeholder != c.Name, "hint=“%s”", llm.Data(f.Placeholder, short))
		add(f.Min+f.Max != "", "range=%s..%s", llm.Data(f.Min, short), llm.Data(f.Max, short))
		add(len(f.Options) > 0, "options=“%s”", llm.Data(strings.Join(f.Options[:min(len(f.Options), mostOptions)], " | "), mostOptions*short/4))
		add(len(f.Options) > mostOptions, "and more")
	}
	add(c.Field != nil && c.Field.Required, "required")
	if c.Field != nil {
		add(c.Field.Problem != "", "problem=“%s”", llm.Data(c.Field.Problem, long))
	}
	add(c.Selected, "selected")
	add(c.Disabled, "disabled")
	add(c.Expanded, "open")
	add(c.Opens == "click" && c.Field == nil && !c.Expanded, "opens more")
	add(c.Opens == "hover", "shows more on hover")
	add(c.Draggable, "draggable")
	add(c.Region != "main" && c.Region != "dialog" && c.Region != "", "in %s", c.Region)
	add(c.Context != "" && sameContext, "(same)")
	add(c.Context != "" && !sameContext, "(%s)", llm.Data(c.Context, long))
	return strings.Join(words, " ")
}

// readingAnswer is a trace.Reading with no field left out, as strict schemas want, and with forgiving numbers.
type readingAnswer struct {
	Met      []llm.Int `json:"met"`
	Wrong    []llm.Int `json:"wrong"`
	Done     llm.Int   `json:"done"`
	Wait     bool      `json:"wait"`
	Back     llm.Int   `json:"back"`
	Skip     llm.Int   `json:"skip"`
	Decline  llm.Int   `json:"decline"`
	Controls []struct {
		Control llm.Int `json:"control"`
		Glance  llm.Int `json:"glance"`
		Appeal  llm.Int `json:"appeal"`
		Need    string  `json:"need" jsonschema:"enum=no,enum=needed,enum=optional"`
		Value   string  `json:"value"`
		Meets   llm.Int `json:"meets"`
	} `json:"controls"`
}

func (a readingAnswer) reading() trace.Reading {
	ints := func(numbers []llm.Int) (all []int) {
		for _, n := range numbers {
			all = append(all, int(n))
		}
		return all
	}
	r := trace.Reading{Met: ints(a.Met), Wrong: ints(a.Wrong), Done: float64(a.Done), Wait: a.Wait, Back: int(a.Back), Skip: int(a.Skip), Decline: int(a.Decline)}
	for _, c := range a.Controls {
		one := trace.Appraisal{Control: int(c.Control), Glance: float64(c.Glance), Appeal: float64(c.Appeal), Value: c.Value, Meets: int(c.Meets)}
		if need := strings.ToLower(strings.TrimSpace(c.Need)); need != "no" {
			one.Need = trace.Need(need)
		}
		if n, _ := fmt.Sscanf(c.Value, "onto %d", &one.Onto); n == 1 {
			one.Value = ""
		}
		r.Controls = append(r.Controls, one)
	}
	return r
}

// check says what is wrong with a reading from outside, in words that its author can act on.
func check(r trace.Reading, q trace.Question) error {
	var flaws []error
	within := func(what string, n, most float64) {
		if !(n >= 0 && n <= most) {
			flaws = append(flaws, fmt.Errorf("%s is %g, and must be from 0 to %g", what, n, most))
		}
	}
	controls, parts := float64(len(q.Controls)), float64(len(q.Parts))
	within(`"done"`, r.Done, 100)
	for _, n := range []int{r.Back, r.Skip, r.Decline} {
		within("a control's number", float64(n), controls)
	}
	for _, n := range slices.Concat(r.Met, r.Wrong) {
		if n < 1 || n > len(q.Parts) {
			flaws = append(flaws, fmt.Errorf("the goal has no part %d", n))
		}
	}
	for i, a := range r.Controls {
		if a.Control < 1 || a.Control > len(q.Controls) {
			flaws = append(flaws, fmt.Errorf("there is no control %d", a.Control))
			continue
		}
		about := fmt.Sprintf(" of control %d", a.Control)
		within(`"glance"`+about, a.Glance, 100)
		within(`"appeal"`+about, a.Appeal, 100)
		within(`"meets"`+about, float64(a.Meets), parts)
		within("the target"+about, float64(a.Onto), controls)
		if err := checkValue(a, q); err != nil {
			flaws = append(flaws, fmt.Errorf("control %d %w", a.Control, err))
		} else if slices.ContainsFunc(r.Controls[:i], func(other trace.Appraisal) bool { return other.Control == a.Control }) {
			flaws = append(flaws, fmt.Errorf("control %d is listed twice", a.Control))
		}
	}
	return errors.Join(flaws...)
}

func checkValue(a trace.Appraisal, q trace.Question) error {
	c := q.Controls[a.Control-1]
	offered := func(option string) bool { return trace.Contains(option, a.Value) }
	switch {
	case a.Need != "" && a.Need != trace.Needed && a.Need != trace.Optional:
		return errors.New(`has a "need" that is not no, needed or optional`)
	case c.Role == "select" && a.Value != "" && !slices.ContainsFunc(c.Field.Options, offered):
		return errors.New("has no such option")
	}
	for _, name := range fact.FindAllString(a.Value, -1) {
		if secret, is := strings.CutPrefix(name, "{{"); is && !slices.Contains(q.Secrets, strings.TrimSuffix(secret, "}}")) {
			return fmt.Errorf("is given %s, which is not one of the person's secrets", name)
		}
	}
	return nil
}
