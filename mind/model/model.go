// Package model is the mind that a language model plays: one call for each step.
package model

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
)

const (
	// stepTokens is what a step should take in. The picture gets what the words leave of it.
	stepTokens = 1150
	// Below leastScale, body text blurs, so a crowded step goes over instead. Above mostScale, nothing more can be read.
	leastScale, mostScale = 0.59, 0.85
	answerRoom            = 200
	// moods is the number in the prompt.
	moods = 7
)

//go:embed prompt.tmpl
var promptText string

var prompt = llm.NewPrompt[answer]("mind", promptText)

// New returns a mind that asks m at every step. It reads the screen's text and, with vision, sees its picture.
func New(m *llm.Model, vision bool) mind.Mind { return modelMind{m, vision} }

type modelMind struct {
	model  *llm.Model
	vision bool
}

func (m modelMind) Start(brief mind.Brief) mind.User {
	return &user{modelMind: m, brief: brief}
}

type user struct {
	modelMind
	brief   mind.Brief
	history history
}

func (u *user) Decide(ctx context.Context, view mind.View) (mind.Decision, error) {
	u.history.learn(view.Last, view.Screen)
	s, err := u.step(view)
	if err != nil {
		return mind.Decision{}, err
	}
	a, err := prompt.Ask(ctx, u.model, s.question())
	if err != nil {
		return mind.Decision{}, err
	}
	action, _ := s.action(a) // The question's Check passed.
	u.history.add(action, view.Screen)
	return mind.Decision{
		Action: action,
		Remark: llm.Line(a.Remark, 300),
		Aside:  u.brief.Behaviour == study.FullyDistracted || u.brief.SideGoal != "" && a.Aside,
	}, nil
}

// step gathers what the user is shown.
func (u *user) step(view mind.View) (*step, error) {
	s := &step{
		Brief:    u.brief,
		Portrait: llm.Portrait(u.brief.Persona),
		Mood:     int(u.brief.Seed % moods),
		Screen:   view.Screen,
		History:  u.history.lines(),
		Sighted:  u.vision && view.Picture != nil,
		offered:  offered(view.Screen),
	}
	loose, onCard := prose(view.Screen)
	if s.Text, s.onCard = llm.Lines(strings.Join(loose, "\n"), textBytes), onCard; !s.Sighted {
		return s, nil
	}
	shot, err := llm.Decode(view.Picture)
	if err != nil {
		return nil, fmt.Errorf("read the screen's picture: %w", err)
	}
	words, err := prompt.Request(s.question())
	if err != nil {
		return nil, err
	}
	at := func(scale float64) int { return llm.PictureTokens(view.Screen.Width*scale, view.Screen.Height*scale) }
	s.picture, err = llm.Fit(shot, min(max(stepTokens-words.Tokens(), at(leastScale)), at(mostScale)))
	return s, err
}
