package browser

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
)

// tick is what a frame says after moving its clock on a little.
type tick struct {
	// Done is true once the frame has nothing more to do that the user would wait for.
	Done bool
	// Changed is true if the action has had an effect in this frame that a user can perceive.
	Changed bool
	Notes   []string
	// Skips is how many milliseconds the frame's clock will jump next.
	Skips float64
	// Brief is text that the frame has shown and may take away, and Notices the alerts and toasts among it.
	Brief, Notices []string
	// Downloads counts those that the page has asked for, and Sockets are the addresses that it wants to send to.
	Downloads int
	Sockets   []string
	// Wanted are the addresses of the unsent requests whose answer the page has read.
	Wanted []string
	// Copied is text that has gone to the clipboard.
	Copied string
}

// settle waits until the page has done all that follows from the last action. A page's timers and animations run only
// here, and jump ahead whenever it waits for nothing else. So the same actions give the same screens on any machine.
func (p *Page) settle(ctx context.Context) (tick, error) {
	var all tick
	// calm is how many requests had begun before the last tick. If none has since, the page's clock may move.
	calm := -1
	deadline := time.Now().Add(p.patience)
	for !all.Done && time.Now().Before(deadline) {
		begun, err := p.quiet(ctx, deadline)
		if err != nil {
			return all, err
		}
		if err := p.keepPace(ctx, all.Skips); err != nil {
			return all, err
		}
		before := p.frames()
		if err := p.tick(ctx, before, begun == calm, &all); err != nil {
			return all, err
		}
		calm = begun
		p.mu.Lock()
		now := p.window.tree(p.window.top().id)
		all.Done = all.Done && p.traffic.begun == begun && p.busyUntil().IsZero() && len(now) == len(before) && now[0].context == before[0].context
		p.mu.Unlock()
	}
	return all, nil
}

// keepPace lets real time pass in place of a jump, if the page is polling a server, whose clock does not jump.
func (p *Page) keepPace(ctx context.Context, milliseconds float64) error {
	p.mu.Lock()
	polling := !p.visit.Preview && slices.ContainsFunc(slices.Collect(maps.Values(p.traffic.repeats)), func(n int) bool { return n > 1 })
	p.mu.Unlock()
	if !polling || milliseconds == 0 {
		return nil
	}
	return p.briefly(ctx, time.Duration(milliseconds)*time.Millisecond, func() bool { return p.interruption() != nil })
}

// tick moves every frame on once, and adds what they say to all.
func (p *Page) tick(ctx context.Context, frames []frame, idle bool, all *tick) error {
	replies := make([]*devtools.Reply, len(frames))
	for i, f := range frames {
		replies[i] = tell(f, "tick", idle)
	}
	all.Done, all.Skips = len(frames) > 0, 0
	for i, f := range frames {
		var t tick
		err := p.hear(ctx, replies[i], &t)
		switch {
		case errors.Is(err, errMoved) && i == 0:
			all.Done = false
			return p.briefly(ctx, 50*time.Millisecond, func() bool { return p.window.top().context != f.context })
		case err != nil && i == 0:
			return err
		case err != nil:
			continue // a frame that cannot be read holds up nobody
		}
		all.Done, all.Changed, all.Notes = all.Done && t.Done, all.Changed || t.Changed, append(all.Notes, t.Notes...)
		all.Skips = max(all.Skips, t.Skips)
		p.brief, p.notices = append(p.brief, t.Brief...), append(p.notices, t.Notices...)
		p.clipboard = cmp.Or(t.Copied, p.clipboard)
		p.mu.Lock()
		p.announceDownloads(t.Downloads)
		for _, address := range t.Wanted {
			// Any server could answer with our phrase.
			if slices.Contains(p.guard.unsentHosts(), parse(address).Hostname()) {
				p.holdBack(address)
			}
		}
		for _, address := range t.Sockets {
			if !isAnalytics(address) && p.admit(address) {
				tell(f, "release", address)
			}
		}
		p.mu.Unlock()
	}
	return nil
}

// quiet waits for the requests, navigations and downloads under way. It returns how many have ever begun.
func (p *Page) quiet(ctx context.Context, deadline time.Time) (int, error) {
	for {
		p.mu.Lock()
		until, begun, err := p.busyUntil(), p.traffic.begun, p.interruption()
		if until.IsZero() && p.window.top().context == "" {
			until = deadline
		}
		p.mu.Unlock()
		wait := min(time.Until(until), time.Until(deadline))
		if err != nil || wait <= 0 {
			return begun, err
		}
		err = p.briefly(ctx, wait, func() bool {
			return p.interruption() != nil || p.busyUntil().Before(until) && p.window.top().context != ""
		})
		if err != nil {
			return begun, err
		}
	}
}

// busyUntil is when we would give up on the last thing under way, or zero if nothing is. The caller holds mu.
func (p *Page) busyUntil() (last time.Time) {
	now := time.Now()
	consider := func(t time.Time) {
		if t.After(now) && t.After(last) {
			last = t
		}
	}
	for _, r := range p.traffic.open {
		consider(r.until)
	}
	for _, d := range p.traffic.downloads {
		consider(d.until)
	}
	for _, t := range p.window.expected {
		consider(t)
	}
	return last
}

// forgetWaits starts the count of an action's traffic. What outlasted the previous action's wait is not waited for again.
func (t *traffic) forgetWaits() {
	for _, r := range t.open {
		if r.isData() && !r.until.IsZero() {
			t.endless[r.endpoint()] = true
		}
		r.until = time.Time{}
	}
	for _, d := range t.downloads {
		d.until = time.Time{}
	}
	clear(t.repeats)
	t.total, t.announced = 0, 0
}
