package outcome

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
	// recordBytes is shared among a journey's steps, and screenBytes is the most for one.
	recordBytes = 16000
	screenBytes = 2500

	judgePictureTokens = 700
)

//go:embed judge.tmpl
var judgeTemplate string

var judgePrompt = llm.NewPrompt[ruling]("judge", judgeTemplate)

type ruling struct {
	Step    llm.Int `json:"step"`
	Quote   string  `json:"quote"`
	Reason  string  `json:"reason"`
	Verdict string  `json:"verdict" jsonschema:"enum=met,enum=not_met"`
}

// Judge asks a model whether a journey met its goal. screens holds the screen before each step, then the last.
// The model is told nothing that the user said, and nothing that names the variant. A pass must cite a step,
// and quote something there that the journey changed; an answer that cannot is an error, and never a failure.
func Judge(ctx context.Context, m *llm.Model, goal string, screens []trace.Screen, lastPicture []byte) (passed bool, reason string, err error) {
	if len(screens) == 0 {
		return false, "", errors.New("there are no screens to judge")
	}
	record := newJudgeRecord(goal, screens)
	if record.Picture, err = judgePicture(ctx, m, lastPicture); err != nil {
		return false, "", err
	}
	r, err := judgePrompt.Ask(ctx, m, llm.Question[ruling]{Data: record, Picture: record.Picture, Room: 300, Check: record.check})
	if err != nil {
		return false, "", err
	}
	reason = fmt.Sprintf("Step %d: %s", r.Step, llm.Line(r.Reason, 300))
	if r.Verdict == "met" && r.Quote != "" {
		reason += fmt.Sprintf(" (“%s”)", llm.Line(r.Quote, 120))
	}
	return r.Verdict == "met", reason, nil
}

func judgePicture(ctx context.Context, m *llm.Model, picture []byte) (*llm.Picture, error) {
	if picture == nil {
		return nil, nil
	}
	if vision, err := m.Vision(ctx); !vision {
		return nil, err
	}
	decoded, err := llm.Decode(picture)
	if err != nil {
		return nil, fmt.Errorf("read the last picture: %w", err)
	}
	return llm.Fit(decoded, judgePictureTokens)
}

// judgeRecord is all that the judge is shown.
type judgeRecord struct {
	Goal string
	// Steps holds the first screen, then what each step changed.
	Steps   [][]string
	Picture *llm.Picture
	// painted is true if the last screen has no words to quote.
	painted bool
}

func newJudgeRecord(goal string, screens []trace.Screen) *judgeRecord {
	r := &judgeRecord{Goal: goal, painted: screens[len(screens)-1].Canvas}
	first := shownLines(screens[0])
	var before []string
	for i, screen := range screens {
		now := shownLines(screen)
		appeared, went := withoutLines(now, before), withoutLines(before, now)
		room := min(recordBytes/len(screens), screenBytes)
		lines := slices.Concat(markLines("+ ", appeared, room), markLines("- ", went, room/4))
		switch i {
		case 0:
			lines = markLines("= ", first, screenBytes)
		case len(screens) - 1:
			// The end matters most, so it is given whole, with anything new that lies out of view.
			unseen := withoutLines(withoutLines(strings.Split(screen.Text, "\n"), strings.Split(screens[0].Text, "\n")), now)
			lines = slices.Concat(markLines("+ ", slices.Concat(appeared, unseen), screenBytes),
				markLines("- ", went, room/4), markLines("= ", withoutLines(now, appeared), screenBytes))
		}
		r.Steps, before = append(r.Steps, lines), now
	}
	return r
}

// shownLines is what was in view. The origin and the window's title are left out, since either can name the variant.
func shownLines(s trace.Screen) []string {
	lines := []string{"Address: " + llm.Route(s.URL)}
	if s.Dialog != nil {
		lines = append(lines, "Dialog: "+s.Dialog.Text)
	}
	lines = append(lines, withoutLines(s.Messages, strings.Split(s.TextInView, "\n"))...)
	for _, c := range s.Controls {
		switch {
		case !c.InView:
		case c.Selected:
			lines = append(lines, "Selected: "+c.Label())
		case c.Field != nil && c.Field.Value != "":
			lines = append(lines, "In the field "+c.Label()+": "+c.Field.Value)
		}
	}
	return append(lines, strings.Split(s.TextInView, "\n")...)
}

func withoutLines(lines, others []string) []string {
	known := make(map[string]bool, len(others))
	for _, line := range others {
		known[line] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return known[line] })
}

func markLines(mark string, lines []string, limit int) []string {
	marked := llm.Lines(strings.Join(lines, "\n"), limit)
	for i := range marked {
		marked[i] = mark + marked[i]
	}
	return marked
}

func (r *judgeRecord) check(answer ruling) error {
	step, last := int(answer.Step), len(r.Steps)-1
	switch {
	case answer.Verdict != "met" && answer.Verdict != "not_met":
		return errors.New(`the verdict must be "met" or "not_met"`)
	case step < 0 || step > last:
		return fmt.Errorf("there is no step %d", step)
	case strings.TrimSpace(answer.Reason) == "":
		return errors.New("it gave no reason")
	case answer.Verdict == "not_met":
		return nil
	case step > 0 && step == last && r.painted && r.Picture != nil:
		return nil
	case step == 0:
		return errors.New("what showed before the first action is no evidence that the goal was met")
	}
	for _, line := range r.Steps[step] {
		// What the first screen showed is evidence only by going away.
		stale := line[0] != '-' && slices.Contains(r.Steps[0], "="+line[1:])
		if llm.Quotes(line, answer.Quote) && !stale && !strings.Contains(line, llm.Withheld) {
			return nil
		}
	}
	return fmt.Errorf("the quote must be copied from a line of step %d that differs from the first screen", step)
}
