package experiment

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Each audit and each try costs a page of its own, so a variant gets only so many.
const (
	maxAudits = 40
	maxTries  = 16
)

// errand is a visit outside the counted trials.
type errand func(context.Context) error

// explore runs the errands of a variant, and records those that failed as gaps.
func (s *session) explore(ctx context.Context, a *app, record trace.Record, sightings []store.Sighting) error {
	audits, err := s.audits(ctx, a, sightings)
	if err != nil {
		return err
	}
	others := slices.Concat(s.proofs(a), s.tries(a, record))
	failures, err := s.runErrands(ctx, slices.Concat(others, audits))
	if err != nil {
		return err
	}
	// These build on what the proofs and the tries have shown.
	ways, err := s.ways(ctx, a, record.Trials)
	if err != nil {
		return err
	}
	unproven, err := s.runErrands(ctx, ways)
	if err != nil {
		return err
	}
	visits := slices.Concat(failures[:len(others)], unproven)
	gaps, err := s.auditGaps(ctx, a.spec.Name, sightings)
	if err != nil {
		return err
	}
	if failed := slices.DeleteFunc(slices.Clone(visits), func(err error) bool { return err == nil }); len(failed) > 0 {
		what := fmt.Sprintf("On “%s”, %d of %d visits to see where paths and controls lead failed", a.spec.Name, len(failed), len(visits))
		gaps = append(gaps, s.gap(trace.GapExploring, a.spec.Name, what, failed[0]))
	}
	return s.update(ctx, func(h *store.Head) { setGaps(h, a.spec.Name, gaps, trace.GapAudit, trace.GapExploring) })
}

// runErrands returns what came of each errand, unless one fails in a way that stops the run.
func (s *session) runErrands(ctx context.Context, errands []errand) ([]error, error) {
	failures := make([]error, len(errands))
	group, inner := errgroup.WithContext(ctx)
	group.SetLimit(s.slots())
	for i, run := range errands {
		group.Go(func() error {
			if failures[i] = context.Cause(inner); failures[i] == nil {
				failures[i] = twice(inner, run)
			}
			if stopsRun(inner, failures[i]) {
				return failures[i]
			}
			return nil
		})
	}
	err := group.Wait()
	return failures, err
}

// mayPoke reports whether an app is to be used outside the trials. On a server, that would be one more order than they account for.
func (s *session) mayPoke(a *app) bool { return !a.online() && s.study.Mind != study.PathMind }

// retrace brings a guide to a sighting, on an app that may be another variant's.
func (s *session) retrace(ctx context.Context, a *app, to trace.Sighting) (*trial.Guide, error) {
	visit, err := s.visit(a, study.Device(to.Device), study.Access(to.Access), append([]study.Task{s.study.Task(to.Task)}, s.study.Tasks...)...)
	if err != nil {
		return nil, err
	}
	return a.site.Retrace(ctx, visit, to.Way)
}

// at runs do on a sighting's screen.
func (s *session) at(a *app, sighting trace.Sighting, do func(context.Context, *trial.Guide) error) errand {
	return func(ctx context.Context) error {
		guide, err := s.retrace(ctx, a, sighting)
		if err != nil {
			return err
		}
		defer guide.Page.Close()
		if guide.Sight.Screen.ID != sighting.Screen.ID {
			return trial.ErrLost
		}
		return do(ctx, guide)
	}
}

// proofs follows each task's path, which shows the intended way even if no user found it.
func (s *session) proofs(a *app) (errands []errand) {
	if !s.mayPoke(a) {
		return nil
	}
	for _, task := range s.study.Tasks {
		if len(task.Path) > 0 {
			errands = append(errands, func(ctx context.Context) error {
				_, err := s.proof(ctx, a, task)
				return err
			})
		}
	}
	return errands
}

func proofDocument(variant, task string) string { return "proof/" + trial.Digest(variant, task) }

func (s *session) proof(ctx context.Context, a *app, task study.Task) (t trace.Trial, err error) {
	name := proofDocument(a.spec.Name, task.ID)
	if found, err := s.store.Load(ctx, s.id, name, &t); found || err != nil {
		return t, err
	}
	if t, err = s.prove(ctx, a, task, true); err != nil {
		return t, err
	}
	return t, s.store.Save(ctx, s.id, name, t)
}

// audits checks each screen of a variant once, by its best sighting.
// A candidate's screen that is just as it was in its parent takes the parent's audit.
func (s *session) audits(ctx context.Context, a *app, sightings []store.Sighting) (errands []errand, _ error) {
	if s.head().NoAudits {
		return nil, nil
	}
	done, inherited := map[string]bool{}, map[string][]trace.Flaw{}
	look := func(v store.Sighting) string {
		return trial.Digest(v.Screenshot, v.Screen.Text, len(v.Screen.Controls))
	}
	for _, v := range sightings {
		if v.Audited && v.Variant == a.spec.Name {
			done[v.Screen.ID] = true
		} else if v.Audited && v.Variant == s.head().Variant(a.spec.Name).Parent {
			inherited[look(v)] = v.Flaws
		}
	}
	for _, v := range sightings {
		if v.Variant != a.spec.Name || done[v.Screen.ID] || len(done) >= maxAudits || v.Wrote || !auditable(v.Screen) {
			continue
		}
		done[v.Screen.ID] = true
		if flaws, same := inherited[look(v)]; same {
			if err := s.store.SaveFlaws(ctx, s.id, v.Key, flaws); err != nil {
				return nil, err
			}
			continue
		}
		audit := s.at(a, v.Sighting, func(ctx context.Context, g *trial.Guide) error {
			flaws, err := g.Page.Audit(ctx)
			if err != nil && len(flaws) == 0 {
				return err
			}
			return cmp.Or(s.store.SaveFlaws(ctx, s.id, v.Key, flaws), err)
		})
		errands = append(errands, func(ctx context.Context) error {
			s.recorded.unaudited.Delete(v.Variant + v.Screen.ID)
			err := audit(ctx)
			if err != nil {
				s.recorded.unaudited.Store(v.Variant+v.Screen.ID, err)
			}
			return err
		})
	}
	return errands, nil
}

// untried is a control that nobody clicked.
type untried struct {
	on      trace.Sighting
	control trace.Control
	// worth is how much its lead might explain.
	worth float64
}

// toTry picks the unclicked controls of the screens where users left, likeliest first.
func toTry(record trace.Record, variant string) []untried {
	trouble, considered := map[string]float64{}, map[[2]string]float64{}
	for _, t := range record.Trials {
		if t.Variant != variant || t.Verdict == trace.Passed || fruitless(t.Verdict) || t.Behaviour == study.FullyDistracted {
			continue
		}
		for _, step := range t.Steps {
			trouble[step.Screen] += 1 / float64(len(t.Steps))
			for _, option := range step.Considered {
				key := [2]string{step.Screen, option.Key}
				considered[key] = max(considered[key], option.Scent/100)
			}
		}
	}
	known := map[[2]string]bool{}
	for _, lead := range record.Leads {
		if lead.Variant == variant {
			known[[2]string{lead.From, lead.Key}] = true
		}
	}
	var all []untried
	for _, v := range record.Sightings {
		if v.Variant != variant || trouble[v.Screen.ID] == 0 || v.Access != string(study.Pointer) || v.Screen.Dialog != nil {
			continue
		}
		for _, c := range v.Screen.Controls {
			key := [2]string{v.Screen.ID, c.Key}
			if known[key] || c.Field != nil || c.Disabled || c.Selected || c.CoveredBy != "" || c.Role == "radio" || c.Role == "checkbox" || c.Role == trace.Backdrop {
				continue
			}
			known[key] = true
			worth := trouble[v.Screen.ID] * (0.25 + considered[key] + c.Emphasis/4)
			// One of a run of like cards seldom explains anything.
			if c.Group != "" && c.Region != "nav" {
				worth /= 4
			}
			all = append(all, untried{v, c, worth})
		}
	}
	slices.SortStableFunc(all, func(a, b untried) int { return cmp.Compare(b.worth, a.worth) })
	return all[:min(len(all), maxTries)]
}

// tries learns where unclicked controls lead.
func (s *session) tries(a *app, record trace.Record) (errands []errand) {
	if !s.mayPoke(a) {
		return nil
	}
	for _, u := range toTry(record, a.spec.Name) {
		errands = append(errands, s.at(a, u.on, func(ctx context.Context, g *trial.Guide) error {
			if _, err := g.Reach(ctx, u.control.Key); err != nil {
				return err
			}
			before, click := g.Sight, trace.Tread{Action: trace.Action{Verb: trace.Click}, Key: u.control.Key}
			effect, err := g.Take(ctx, click)
			if err != nil {
				return err
			}
			rec := s.recorder(a, trace.Trial{Variant: a.spec.Name, Task: u.on.Task}, 0)
			rec.persona = study.Persona{Device: study.Device(u.on.Device), Access: study.Pointer}
			return rec.record(ctx, trial.Moment{
				Page: g.Page, Before: before, Sight: g.Sight, Way: append(slices.Clone(u.on.Way), click),
				Step: &trace.Step{Action: trace.Click, Key: u.control.Key, Effect: effect},
			})
		}))
	}
	return errands
}
