package store

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
)

func slip(words, asker string) llm.Slip {
	return llm.Slip{Hash: Hash([]byte(words)), Key: asker, Prompt: words, Schema: []byte(`{"type": "object"}`)}
}

func even(answer string) error {
	if answer != `{"n":2}` {
		return errors.New("it is odd")
	}
	return nil
}

func (f fixture) untilAsked() string {
	for {
		if ids := must(f.b.OpenQuestions(ctx)); len(ids) > 0 {
			return ids[0]
		}
		ok(sleep(ctx, questionPoll/10))
	}
}

func oneQuestionFromMany(f fixture) {
	var wg sync.WaitGroup
	var taken atomic.Int32
	for i, s := range []*Store{f.a, f.b, f.a} {
		desk := s.Desk(f.id, f.newLease(s))
		wg.Go(func() {
			answer, fresh, err := desk.Ask(ctx, slip("Even?", string(rune('a'+i))), even)
			if ok(errors.Join(err, even(answer))); fresh {
				taken.Add(1)
			}
		})
	}
	id := f.untilAsked()
	for range 2 {
		if _, err := f.b.Answer(ctx, id, `{"n": 1}`); fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error(), "it is odd") {
			f.Errorf("a bad answer gave %v", err)
		}
	}
	must(f.b.Answer(ctx, id, `{"n": 2}`))
	if wg.Wait(); taken.Load() != 1 || must(f.b.Unanswered(ctx, f.id)) != 0 {
		f.Errorf("the answer was taken %d times", taken.Load())
	}
}

func aQuestionOutlivesItsAsker(f fixture) {
	asking, stop := context.WithCancel(ctx)
	var wg sync.WaitGroup
	wg.Go(func() { _, _, _ = f.a.Desk(f.id, f.lease).Ask(asking, slip("Even?", "t1"), even) })
	id := f.untilAsked()
	stop()
	wg.Wait()
	if len(must(f.b.OpenQuestions(ctx))) > 0 || must(f.b.Answer(ctx, id, `{"n": 2}`)) {
		f.Error("a question that nobody waits for was listed, or its answer checked")
	}
	answer, fresh, err := f.b.Desk(f.id, f.newLease(f.b)).Ask(ctx, slip("Even? With a picture painted anew", "t1"), even)
	if err != nil || !fresh || even(answer) != nil {
		f.Errorf("asked again: %q, %v, %v", answer, fresh, err)
	}
}
