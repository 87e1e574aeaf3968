package experiment

import (
	"cmp"
	"context"
	"maps"
	"os"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/internal/secret"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/mind/builtin"
	"github.com/ghostloop/ghostloop/mind/model"
	"github.com/ghostloop/ghostloop/study"
)

// cast is the mind, rater and analyst of a study. The path mind is made for each task, so mind may be nil.
type cast struct {
	mind    mind.Mind
	vision  bool
	book    *rater.Book
	analyst *llm.Model
}

// openCast names a missing secret, key or model before any trial starts. Nothing ever stands in for one.
func (s *session) openCast(ctx context.Context) (*cast, error) {
	return s.cast.get(func() (*cast, error) {
		if err := secretsAreSet(s.study.Tasks); err != nil {
			return nil, err
		}
		o := &opener{session: s, models: map[string]*llm.Model{}, notes: s.secrets.Warnings()}
		c := &cast{}
		var err error
		if c.mind, c.vision, err = o.mind(ctx); err != nil {
			return nil, err
		}
		if s.study.Analyst != "" {
			if c.analyst, err = o.model(ctx, s.study.Analyst); err != nil {
				return nil, err
			}
		}
		if usesRater(s.study) {
			if c.book, err = o.book(ctx); err != nil {
				return nil, err
			}
		}
		return c, s.note(ctx, o.notes...)
	})
}

func usesRater(s study.Study) bool { return s.Mind == study.BuiltinMind || s.Mind == study.Custom }

// opener opens each model once, since its calls share one pause.
type opener struct {
	*session
	models map[string]*llm.Model
	notes  []string
}

func (o *opener) model(ctx context.Context, spec string) (*llm.Model, error) {
	if o.models[spec] == nil {
		keys := map[string]string{}
		maps.Copy(keys, o.Keys)
		maps.Copy(keys, o.keys)
		ledger := o.store.Ledger(o.id, o.lease, cmp.Or(o.head().Budget, llm.DefaultBudget))
		m, err := o.OpenModel(ctx, spec, llm.Options{Keys: keys, Ledger: ledger, Desk: o.store.Desk(o.id, o.lease), ConfigDir: o.ConfigDir})
		if err != nil {
			return nil, err
		}
		o.models[spec], o.notes = m, append(o.notes, m.Notes()...)
	}
	return o.models[spec], nil
}

func notPlugged(what string) error {
	return fault.New(fault.BadInput, "the study's %s is a Go program's own, and this process has none", what).
		Try("Run it from that program, which passes its %s in ghostloop.Options.", what)
}

func (o *opener) mind(ctx context.Context) (_ mind.Mind, vision bool, err error) {
	switch o.study.Mind {
	case study.BuiltinMind:
		return builtin.New(), false, nil
	case study.PathMind:
		return nil, false, nil
	case study.Custom:
		if o.Mind == nil {
			return nil, false, notPlugged("mind")
		}
		return o.Mind, true, nil
	}
	m, err := o.model(ctx, o.study.Mind)
	if err != nil {
		return nil, false, err
	}
	if vision, err = m.Vision(ctx); err == nil && !vision {
		o.notes = append(o.notes, "Text-only: "+m.Name+" has no vision, so its users read each screen and saw no picture.")
	}
	return model.New(m, vision), vision, err
}

func (s *session) fittedOptions() fitted.Options {
	return fitted.Options{CacheDir: s.CacheDir, Progress: s.Progress}
}

// opinions is how many times a screen that differs between variants is rated.
func (s *session) opinions() int {
	if _, stage := s.stage(); study.IsModel(s.study.Rater) && usesRater(s.study) && len(stage.Variants) > 1 {
		return 3
	}
	return 1
}

func (o *opener) book(ctx context.Context) (_ *rater.Book, err error) {
	spec := o.study.Rater
	options := rater.BookOptions{Name: spec, Own: o.store.Shelf(o.id), Opinions: o.opinions()}
	switch line, runs := strings.CutPrefix(spec, "exec:"); {
	case study.IsModel(spec):
		var m *llm.Model
		m, err = o.model(ctx, spec)
		options.Asked, options.Kept = rater.Model(m), o.store.Shelf("")
	case spec == study.EmbeddingRater:
		options.Free, err = fitted.Embedding(ctx, o.fittedOptions())
	case spec == study.WordsRater:
		options.Free = fitted.Words()
	case runs:
		options.Asked, options.Free = rater.FromAppeals(rater.Command(line, o.study.Dir)), fitted.Words()
	case o.Rater == nil:
		err = notPlugged("rater")
	default:
		options.Asked, options.Free = rater.FromAppeals(o.Rater), fitted.Words()
	}
	return rater.NewBook(options), err
}

func secretsOf(tasks ...study.Task) *secret.Set {
	values := map[string]string{}
	for _, t := range tasks {
		for name, variable := range t.Secrets {
			values[name] = os.Getenv(variable)
		}
	}
	return secret.New(values)
}

func secretsAreSet(tasks []study.Task) error {
	for _, t := range tasks {
		for name := range t.Secrets {
			// The variable is not named, in case the study holds the secret itself by mistake.
			if os.Getenv(t.Secrets[name]) == "" {
				return fault.New(fault.BadInput, "the environment variable of secret %q in task %q is not set", name, t.ID).
					Try("`secrets` maps a name to an environment variable. Set that variable, and run again.")
			}
		}
	}
	return nil
}
