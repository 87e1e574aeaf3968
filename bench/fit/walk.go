package main

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// walk is one person's way through an app.
type walk struct {
	app, source string
	goal        trace.Question
	visits      []visit
	// leadsTo gives the screen behind a control, or nil if that is not known.
	leadsTo func(*rater.Situation, trace.Choice) *rater.Situation
}

// visit is a screen with its reading. taken numbers the control that the person then takes, or is 0.
type visit struct {
	screen  *rater.Situation
	reading trace.Reading
	taken   int
}

func chance(seed string) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(seed))), 0))
}

const (
	// strayShare is the share of walks that are given a wrong turn, and astray marks the source of its sample.
	strayShare = 0.6
	astray     = ", astray"
)

// samples gives a sample for each visit. Written ways seldom go wrong, and simulated users often do, so it adds a wrong turn.
func (w walk) samples() (all []sample) {
	random := chance(w.goal.Goal)
	turn := random.IntN(1 + int(float64(len(w.visits))/strayShare))
	var last rater.Situation
	for i, v := range w.visits {
		if wrong, there, ok := w.detour(i, i == turn, random); ok {
			_, last = w.meet(last, wrong)
			s, after := w.meet(last, there)
			s.source, s.weight = w.source+astray, 0.5
			if all, last = append(all, s), after; there.taken > 0 && there.screen.Controls[there.taken-1] == v.screen.Controls[v.taken-1] {
				continue
			}
		}
		if s, ok := w.again(last, v, random); ok {
			all = append(all, s)
		}
		var s sample
		s, last = w.meet(last, v)
		all = append(all, s)
	}
	return all
}

// detour takes a control that nobody would at visit i. On the wrong screen the person takes the right one, if it is there too, or goes back.
func (w walk) detour(i int, due bool, random *rand.Rand) (wrong, there visit, ok bool) {
	v := w.visits[i]
	if !due || v.taken == 0 {
		return wrong, there, false
	}
	for _, at := range random.Perm(len(v.screen.Controls)) {
		screen := w.leadsTo(v.screen, v.screen.Controls[at])
		onTheWay := slices.ContainsFunc(w.visits[i:], func(later visit) bool { return screen != nil && later.screen.Heading == screen.Heading })
		if screen == nil || onTheWay || v.reading.Of(at+1).Control != 0 {
			continue
		}
		there = visit{screen: screen}
		offer := func(appeal float64, is func(trace.Choice) bool) {
			if n := 1 + slices.IndexFunc(screen.Controls, is); n > 0 && there.reading.Of(n).Control == 0 {
				there.reading.Controls, there.taken = append(there.reading.Controls, trace.Appraisal{Control: n, Appeal: appeal}), cmp.Or(there.taken, n)
			}
		}
		for _, earlier := range slices.Backward(w.visits[:i+1]) {
			for _, a := range earlier.reading.Controls {
				right := earlier.screen.Controls[a.Control-1]
				if a.Need == "" && (earlier.screen == v.screen || there.taken == 0 && right.Region != "main") {
					offer(a.Appeal, func(c trace.Choice) bool { return c.Name == right.Name && c.Context == right.Context })
				}
			}
		}
		offer([]float64{70, 35}[min(1, there.taken)], func(c trace.Choice) bool { return language.Of(screen.Text).Retreats(c.Name) })
		return visit{screen: v.screen, taken: at + 1}, there, true
	}
	return wrong, there, false
}

// meet gives a visit as a sample, and the situation once the person has done what its reading says.
func (w walk) meet(before rater.Situation, v visit) (_ sample, after rater.Situation) {
	s := *v.screen
	s.Goal, s.Parts, s.Data, s.Secrets, s.Files, s.Today = w.goal.Goal, []string{w.goal.Goal}, w.goal.Data, nil, nil, "2027-01-04"
	s.Trail, s.Looks = slices.Clone(before.Trail), slices.Clone(s.Looks)
	stayed := s.Heading == before.Heading && s.Layer == before.Layer
	if n := len(s.Trail); n > 0 && !s.Trail[n-1].Entry {
		s.Trail[n-1].Moved = !stayed
	}
	for i, c := range s.Controls {
		s.Looks[i].New = stayed && !slices.ContainsFunc(before.Controls, func(old trace.Choice) bool { return old.Name == c.Name })
	}
	after = s
	after.Trail = slices.Clone(s.Trail)
	do := func(a trace.Appraisal) {
		deed := rater.Deed{Verb: trace.Click, Control: s.Controls[a.Control-1], Value: a.Value, Heading: s.Heading, Entry: a.Need != "", Submits: s.Looks[a.Control-1].Submits}
		if a.Value != "" && strings.HasSuffix(deed.Control.Role, "box") && deed.Control.Role != "combobox" {
			deed.Verb = trace.Type
		}
		after.Trail = append(after.Trail, deed)
	}
	for _, a := range v.reading.Controls {
		if a.Need != "" {
			do(a)
		}
	}
	if v.taken > 0 {
		do(trace.Appraisal{Control: v.taken, Value: v.reading.Of(v.taken).Value})
	} else if len(v.reading.Controls) == 0 {
		after.Trail = append(after.Trail, rater.Deed{Verb: trace.Back, Heading: s.Heading})
	}
	return sample{Situation: s, reading: v.reading, app: w.app, weight: 1, source: w.source}, after
}
