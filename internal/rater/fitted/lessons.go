package fitted

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// Lesson is a row of measures, with the share that a model's reading gives it.
type Lesson struct {
	Row
	Share float64
}

// ValueLessons turns a model's reading into what the trees should learn: which value belongs in which field.
func (j *Judge) ValueLessons(ctx context.Context, s rater.Situation, reading trace.Reading) (lessons []Lesson, _ error) {
	p := j.take(ctx, s)
	for _, pair := range p.pairings() {
		a, holds := reading.Of(pair.field.place+1), pair.field.field().Value
		// A field that is left alone says nothing of what would go in it, unless it has that already.
		if right := SameValue(a.Value, pair.fact.value); right || a.Value != "" || !SameValue(holds, pair.fact.value) {
			lessons = append(lessons, Lesson{pair.row, one(right)})
		}
	}
	return lessons, p.err
}

// Input gives a situation as the network takes it in. The trees must have been fitted.
func (j *Judge) Input(ctx context.Context, s rater.Situation) (Input, error) {
	p := j.take(ctx, s)
	p.assign(j.Value)
	return p.input(), p.err
}

// SameValue reports whether two values would do the same in a field.
func SameValue(a, b string) bool {
	return a != "" && b != "" && (language.Plain(a) == language.Plain(b) || trace.Fold(a) == trace.Fold(b) || len(b) > 2 && len(b)*2 > len(a) && language.Mentions(a, b))
}
