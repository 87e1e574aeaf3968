package analyst

import (
	"context"
	"errors"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Answer is what a simulated user says about their journey, and the steps that it rests on.
type Answer struct {
	Answer string `json:"answer"`
	Steps  []int  `json:"steps"`
}

type askAnswer struct {
	Answer string    `json:"answer"`
	Steps  []llm.Int `json:"steps"`
}

var askPrompt = newPrompt[askAnswer]("ask")

// Ask interviews the user of a trial. The model gets what that user saw, did and said, but not the verdict,
// which the user never learnt. record supplies the screens.
func Ask(ctx context.Context, m *llm.Model, trial trace.Trial, persona study.Persona, record trace.Record, question string) (Answer, error) {
	if strings.TrimSpace(question) == "" {
		return Answer{}, fault.New(fault.BadInput, "the question is empty").Try(`Ask something such as "Why did you go back?".`)
	}
	a, err := askPrompt.Ask(ctx, m, llm.Question[askAnswer]{
		Data: map[string]any{
			"Portrait": llm.Portrait(persona), "Trial": trial, "Question": question,
			"Screens": first(15, screensOf(record, trial)), "Lines": stepLines(trial, record, true),
		},
		Room: 600,
		Check: func(a askAnswer) error {
			if strings.TrimSpace(a.Answer) == "" {
				return errors.New("it was empty")
			}
			return nil
		},
	})
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Answer: llm.Line(a.Answer, 3000), Steps: []int{}}
	for _, step := range a.Steps {
		if step >= 1 && int(step) <= len(trial.Steps) {
			answer.Steps = append(answer.Steps, int(step))
		}
	}
	return answer, nil
}
