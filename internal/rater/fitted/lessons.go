package fitted

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// Head is one of the three sets of trees, in the order that they are fitted.
type Head int

// The heads.
const (
	Value Head = iota
	Need
	Appeal
)

// Lesson is a row of measures, with the share that a model's reading gives it.
type Lesson struct {
	Row
	Share float64
}

// Lessons turns a model's reading into what one head should learn. The heads before it must have been fitted.
func (j *Judge) Lessons(ctx context.Context, head Head, s rater.Situation, reading trace.Reading) (lessons []Lesson, _ error) {
	p, err := j.take(ctx, s)
	if err != nil {
		return nil, err
	}
	if head == Value {
		for _, pair := range p.pairings() {
			a, holds := reading.Of(pair.field.place+1), pair.field.field().Value
			// A field that is left alone says nothing of what would go in it, unless it has that already.
			if right := SameValue(a.Value, pair.fact.value); right || a.Value != "" || !SameValue(holds, pair.fact.value) {
				lessons = append(lessons, Lesson{pair.row, one(right)})
			}
		}
		return lessons, p.err
	}
	rows := j.withValues(p)
	if head == Appeal {
		j.withNeeds(p, rows)
	}
	for i, it := range p.items {
		switch a := reading.Of(i + 1); {
		case head == Need && it.settable():
			lessons = append(lessons, Lesson{rows[i], map[trace.Need]float64{trace.Needed: 1, trace.Optional: 2 * optionalNeed}[a.Need]})
		case head == Appeal:
			lessons = append(lessons, Lesson{p.withNeeds(rows[i], it), a.Appeal / 100 * one(a.Need == "" || !it.takesValue())})
		}
	}
	return lessons, p.err
}

// SameValue reports whether two values would do the same in a field.
func SameValue(a, b string) bool {
	return a != "" && b != "" && (language.Plain(a) == language.Plain(b) || trace.Fold(a) == trace.Fold(b) || len(b) > 2 && len(b)*2 > len(a) && language.Mentions(a, b))
}
