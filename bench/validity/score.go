package main

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"
)

// score gathers how close some predictions came to people.
type score struct {
	people, predicted []float64
	// agreed counts, of asked, the tasks where users' commonest first choice was people's.
	agreed, asked int
	// overlaps are the shares of users and people that ended in the same places, on tasks two levels deep.
	overlaps []float64
}

func (s *score) add(t task, o outcome) {
	if t.Success != nil {
		s.people, s.predicted = append(s.people, *t.Success), append(s.predicted, o.success)
	}
	if favourite := t.favourite(); favourite != "" && o.first != nil {
		s.asked++
		if commonest(o.first) == favourite {
			s.agreed++
		}
	}
	if len(t.Destinations) > 0 && o.end != nil {
		var everyone, overlap float64
		for _, count := range t.Destinations {
			everyone += count
		}
		for path, count := range t.Destinations {
			overlap += min(count/everyone, o.end[path])
		}
		s.overlaps = append(s.overlaps, overlap)
	}
}

func (s *score) merge(other score) {
	s.people, s.predicted = append(s.people, other.people...), append(s.predicted, other.predicted...)
	s.agreed, s.asked = s.agreed+other.agreed, s.asked+other.asked
	s.overlaps = append(s.overlaps, other.overlaps...)
}

// pointsOff is the mean distance from people's success rate, in points.
func (s score) pointsOff() float64 {
	var sum float64
	for i, p := range s.people {
		sum += math.Abs(p - s.predicted[i])
	}
	return 100 * sum / float64(len(s.people))
}

func (s score) correlation() float64 { return stat.Correlation(s.people, s.predicted, nil) }

// falseAlarms counts, of the tasks that 80% of people passed, those that most users fail.
func (s score) falseAlarms() (alarms, easy int) {
	for i, p := range s.people {
		if p >= 0.8 {
			easy++
			if s.predicted[i] < 0.5 {
				alarms++
			}
		}
	}
	return alarms, easy
}

const scoreHeader = "\tTasks\tPoints off\tr\tFalse alarms\tPeople's top choice\tSame destination"

// String gives the cells under scoreHeader.
func (s score) String() string {
	rates, top, same := "0\t-\t-\t-", "-", "-"
	if len(s.people) > 0 {
		alarms, easy := s.falseAlarms()
		r := "-"
		if stat.StdDev(s.predicted, nil) > 0.05 {
			r = fmt.Sprintf("%.2f", s.correlation())
		}
		rates = fmt.Sprintf("%d\t%.1f\t%s\t%d of %d", len(s.people), s.pointsOff(), r, alarms, easy)
	}
	if s.asked > 0 {
		top = fmt.Sprintf("%d of %d", s.agreed, s.asked)
	}
	if len(s.overlaps) > 0 {
		same = fmt.Sprintf("%.0f%%", 100*stat.Mean(s.overlaps, nil))
	}
	return rates + "\t" + top + "\t" + same
}

// pooled merges the scores of all studies but one. It leaves none out if held is -1.
func pooled(byStudy []score, held int) score {
	var all score
	for i, s := range byStudy {
		if i != held {
			all.merge(s)
		}
	}
	return all
}
