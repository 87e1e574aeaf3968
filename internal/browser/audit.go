package browser

import (
	"context"
	_ "embed"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

//go:embed dist/axe.js
var axeScript string

// maxStops is how many Tab stops of a screen are tried.
const maxStops = 150

// Scan finds the defects that can be seen on the current screen: by axe-core's rules, small targets and broken pictures.
// It disturbs nothing. A page that interrupts it is an error, since no flaws would read as a clean screen.
func (p *Page) Scan(ctx context.Context) ([]trace.Flaw, error) {
	s, err := p.survey(ctx)
	if err != nil {
		return nil, err
	}
	var flaws []trace.Flaw
	for i, f := range s.frames {
		p.mu.Lock()
		foreign := i > 0 && f.url != "about:srcdoc" && p.guard.isElsewhere(f.url)
		p.mu.Unlock()
		if foreign {
			continue // an embedded map or video is not the app's to mend
		}
		var found []trace.Flaw
		evaluate(f, axeScript)
		if err := p.ask(ctx, f, "scan", p.visit.Preview, &found); err != nil {
			return flaws, err
		}
		flaws = p.merge(flaws, found)
	}
	return flaws, nil
}

// Audit is Scan, and a tour of the screen with Tab. It moves the focus, so it has no place in a counted trial.
func (p *Page) Audit(ctx context.Context) ([]trace.Flaw, error) {
	flaws, err := p.Scan(ctx)
	if err != nil {
		return nil, err
	}
	found, err := p.tour(ctx, p.top())
	return p.merge(flaws, found), err
}

// tour presses the keys that the probe asks for, until it has been everywhere that they lead.
func (p *Page) tour(ctx context.Context, top frame) ([]trace.Flaw, error) {
	for n := 0; ; n++ {
		var next struct {
			Key   string
			Flaws []trace.Flaw
		}
		if err := p.ask(ctx, top, "tour", args{"first": n == 0, "last": n == maxStops}, &next); err != nil || next.Key == "" {
			return next.Flaws, err
		}
		if err := p.press(ctx, next.Key); err != nil {
			return nil, err
		}
	}
}

// merge keeps one flaw of each kind.
func (p *Page) merge(flaws, more []trace.Flaw) []trace.Flaw {
	for _, flaw := range more {
		for i, name := range flaw.Targets {
			flaw.Targets[i] = p.visit.Secrets.Redact(name)
		}
		if i := slices.IndexFunc(flaws, func(f trace.Flaw) bool { return f.Kind == flaw.Kind }); i >= 0 {
			flaws[i].Targets = append(flaws[i].Targets, flaw.Targets...)
		} else {
			flaws = append(flaws, flaw)
		}
	}
	return flaws
}
