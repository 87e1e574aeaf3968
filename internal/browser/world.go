package browser

import (
	"context"
	"fmt"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
)

// world is what a new document is told of the date and of chance. web/probe/world.ts says what each part means.
type world struct {
	Date    string `json:"date,omitempty"`
	Began   int64  `json:"began"`
	Seed    uint64 `json:"seed,omitempty,string"`
	Elapsed int64  `json:"elapsed"`
}

func (w world) script() string { return fmt.Sprintf(`;__ghostloop("setWorld",%s);`, literal(w)) }

// passTime readies the documents that the next action may load. Their date must not run back, nor their random numbers
// repeat those of an earlier one.
func (p *Page) passTime(ctx context.Context) error {
	if p.visit.Seed == 0 {
		return nil
	}
	var horizon int64
	if err := unlessInterrupted(p.ask(ctx, p.top(), "horizon", nil, &horizon)); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.world.Elapsed = max(p.world.Elapsed+1, horizon)
	told := map[devtools.Session]bool{}
	for _, f := range p.window.frames {
		if f.context != "" && !told[f.session] {
			told[f.session] = true
			f.session.Send("Page.addScriptToEvaluateOnNewDocument", args{"source": p.world.script()})
		}
	}
	return nil
}
