package insight

import (
	"cmp"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

// passage is a step with the trial that it belongs to.
type passage struct {
	*trace.Step
	trial *trace.Trial
}

// flow maps where one task's users went: the way's screens in order, then the others by how many reached them.
func (a *atlas) flow(trials []*trace.Trial, w way) trace.Flow {
	f := trace.Flow{Variant: a.variant, Task: trials[0].Task, Moves: []trace.Move{}}
	var order []*trace.Stop
	stops := map[string]*trace.Stop{}
	stop := func(id string) *trace.Stop {
		return remember(stops, id, func() *trace.Stop {
			order = append(order, &trace.Stop{Screen: id, Name: a.name(id)})
			return order[len(order)-1]
		})
	}
	for _, id := range w.screens() {
		stop(id).OnWay = true
	}
	onWay := len(order)

	var crossings []passage
	clicks := map[string][]passage{}
	for _, t := range trials {
		reached := []string{firstScreen(t)}
		for i := range t.Steps {
			s := &t.Steps[i]
			if s.Action == trace.Click && s.Key != "" && !s.Aside {
				clicks[s.Screen] = append(clicks[s.Screen], passage{s, t})
			}
			if moved(s) {
				crossings = append(crossings, passage{s, t})
			}
			reached = append(reached, after(s))
		}
		reached = append(reached, lastScreen(t))
		for i, id := range reached {
			if slices.Index(reached, id) == i {
				stop(id).Reached++
			}
		}
		if finished(t) {
			stop(lastScreen(t)).Finished++
		} else {
			stop(lastScreen(t)).Left++
		}
	}

	slices.SortStableFunc(order[onWay:], func(x, y *trace.Stop) int { return cmp.Compare(y.Reached, x.Reached) })
	for _, s := range order {
		a.paint(s, clicks[s.Screen])
		f.Stops = append(f.Stops, *s)
	}
	for _, same := range groupBy(crossings, func(p passage) [2]string { return [2]string{p.Screen, p.LedTo} }) {
		f.Moves = append(f.Moves, trace.Move{
			From: same[0].Screen, To: same[0].LedTo,
			Target: commonest(same, func(p passage) string { return cmp.Or(p.Target, string(p.Action)) }),
			Users:  len(groupBy(same, func(p passage) *trace.Trial { return p.trial })),
		})
	}
	slices.SortStableFunc(f.Moves, func(x, y trace.Move) int { return cmp.Compare(y.Users, x.Users) })
	return f
}

// paint gives a stop its widest picture, and lays on it the clicks of every device. clicks are in the trials' order.
func (a *atlas) paint(stop *trace.Stop, clicks []passage) {
	shown := &trace.Sighting{}
	for _, seen := range a.screens[stop.Screen] {
		if seen.Screen.Width > shown.Screen.Width || shown.Screenshot == "" {
			shown = seen
		}
	}
	stop.Screenshot, stop.Width, stop.Height = shown.Screenshot, shown.Screen.Width, shown.Screen.Height

	first := map[string]int{}
	for i, p := range clicks {
		if i == 0 || clicks[i-1].trial != p.trial {
			first[p.Key]++
		}
	}
	stop.Clicks = []trace.Heat{}
	for _, same := range largestFirst(clicks, func(p passage) string { return p.Key }) {
		heat := trace.Heat{Target: same[0].Target, Count: len(same), First: first[same[0].Key]}
		for _, c := range shown.Screen.Controls {
			if c.Key == same[0].Key && c.InView {
				heat.Box = &c.Box
			}
		}
		stop.Clicks = append(stop.Clicks, heat)
	}
}
