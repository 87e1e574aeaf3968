package analyst

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// tallest is the height, in widths, of the tallest phones. A picture past it is of a whole page, and would shrink to a blur.
const tallest = 2.5

// Reaction is what a persona makes of one screenshot.
type Reaction struct {
	Persona string `json:"persona"`
	Goal    string `json:"goal"`
	By      string `json:"by"`
	// Remark is in the persona's voice, and Next is what they would do first.
	Remark   string    `json:"remark"`
	Next     string    `json:"next"`
	Findings []Concern `json:"findings"`
	Notes    []string  `json:"notes,omitempty"`
}

// Concern is a finding that rests on a screenshot alone.
type Concern struct {
	Target   string         `json:"target"`
	Summary  string         `json:"summary"`
	Fix      string         `json:"fix"`
	Category string         `json:"category" jsonschema:"enum=ux,enum=qa,enum=accessibility"`
	Severity trace.Severity `json:"severity" jsonschema:"enum=high,enum=medium,enum=low"`
}

type reviewAnswer struct {
	Remark   string    `json:"remark"`
	Next     string    `json:"next"`
	Findings []Concern `json:"findings"`
}

var reviewPrompt = newPrompt[reviewAnswer]("review")

// Review shows a JPEG, PNG, WebP or GIF to a persona with a goal.
func Review(ctx context.Context, m *llm.Model, screenshot []byte, goal string, persona study.Persona) (Reaction, error) {
	r := Reaction{Persona: persona.ID, Goal: goal, By: m.Name, Findings: []Concern{}}
	whole, err := llm.Decode(screenshot)
	if err != nil {
		return Reaction{}, fault.New(fault.BadInput, "cannot read the screenshot: %w", err).Try("Give a PNG, JPEG, WebP or GIF of one screen.")
	}
	shown := top(whole)
	if shown.Bounds() != whole.Bounds() {
		r.Notes = append(r.Notes, "The screenshot is of a long page, so only its top was reviewed.")
	}
	picture, err := llm.Fit(shown, llm.MaxPictureTokens)
	if err != nil {
		return Reaction{}, err
	}
	if vision, err := m.Vision(ctx); err != nil {
		return Reaction{}, err
	} else if !vision {
		return Reaction{}, fault.New(fault.BadInput, "%s has no vision, so it cannot review a screenshot", m.Name).
			Try("Name an analyst that takes pictures, such as %s.", llm.OfferedAnalyst)
	}
	answer, err := reviewPrompt.Ask(ctx, m, llm.Question[reviewAnswer]{
		Data:    map[string]any{"Portrait": llm.Portrait(persona), "Goal": goal},
		Picture: picture,
		Room:    1500,
		Check:   reviewAnswer.check,
	})
	if err != nil {
		return Reaction{}, err
	}
	r.Remark, r.Next = llm.Line(answer.Remark, 1000), llm.Line(answer.Next, 300)
	for _, c := range answer.Findings {
		c.Target, c.Summary, c.Fix = llm.Line(c.Target, 100), llm.Line(c.Summary, 400), llm.Line(c.Fix, 400)
		r.Findings = append(r.Findings, c)
	}
	slices.SortStableFunc(r.Findings, func(a, b Concern) int { return worstFirst(a.Severity, b.Severity) })
	return r, nil
}

func (a reviewAnswer) check() error {
	if strings.TrimSpace(a.Remark) == "" {
		return errors.New("it had no remark")
	}
	for _, c := range a.Findings {
		known := slices.Contains([]string{trace.UX, trace.QA, trace.Accessibility}, c.Category) && slices.Contains(severities, c.Severity)
		if !known || strings.TrimSpace(c.Summary) == "" {
			return errors.New("each finding needs a summary, and one of the given categories and severities")
		}
	}
	return nil
}

type cropped struct {
	image.Image
	bounds image.Rectangle
}

func (c cropped) Bounds() image.Rectangle { return c.bounds }

// top cuts a picture of a whole page down to about what a visitor first sees.
func top(page image.Image) image.Image {
	b := page.Bounds()
	if float64(b.Dy()) <= tallest*float64(b.Dx()) {
		return page
	}
	b.Max.Y = b.Min.Y + 2*b.Dx()
	return cropped{page, b}
}
