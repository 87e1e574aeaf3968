package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	maxScreens = 6
	maxTries   = 14
	// longLook is how many times to wait for a banner or a notice that comes by itself.
	longLook = 3
)

// sighting is a screen, and the labels to click to get there.
type sighting struct {
	Screen trace.Screen
	Way    []string
}

// explore finds the first screen and a few more, by clicking at random on those found so far.
func (x *export) explore(ctx context.Context) ([]sighting, error) {
	first, err := x.visit(ctx, x.app, nil, 0)
	if err != nil {
		return nil, err
	}
	found, random := []sighting{{Screen: first}}, rand.New(rand.NewPCG(1, 1))
	for try := 0; try < maxTries && len(found) < maxScreens; try++ {
		from := found[random.IntN(len(found))]
		open := slices.DeleteFunc(slices.Clone(from.Screen.Controls), func(c trace.Control) bool {
			return !c.InView || c.CoveredBy != "" || c.Field != nil || c.Disabled
		})
		if len(open) == 0 {
			continue
		}
		way := append(slices.Clone(from.Way), open[random.IntN(len(open))].Label())
		screen, err := x.visit(ctx, x.app, way, 0)
		if err == nil && !slices.ContainsFunc(found, func(s sighting) bool { return s.Screen.ID == screen.ID }) {
			found = append(found, sighting{Screen: screen, Way: way})
		}
	}
	return found, nil
}

// visit opens an app, clicks the labels in way, and waits there so many times.
func (x *export) visit(ctx context.Context, app *build.App, way []string, linger int) (trace.Screen, error) {
	preview, err := app.Serve(ctx)
	if err != nil {
		return trace.Screen{}, err
	}
	defer preview.Close()
	page, err := x.chromium.Open(ctx, browser.Visit{URL: preview.URL, Device: study.Desktop, Preview: true})
	if err != nil {
		return trace.Screen{}, err
	}
	defer page.Close()
	for waits := 0; ; {
		seen, err := page.Observe(ctx)
		if err != nil {
			return trace.Screen{}, err
		}
		next := trace.Action{Verb: trace.Wait}
		switch controls := seen.Screen.Controls; {
		case (len(controls) < 2 || seen.Screen.Busy) && waits < 4: // a splash screen
			waits++
		case seen.Broken != "":
			return trace.Screen{}, errors.New(seen.Broken)
		case len(way) == 0 && linger > 0:
			linger--
		case len(way) == 0:
			err := page.Locate(ctx, &seen.Screen)
			return seen.Screen, err
		default:
			i := slices.IndexFunc(controls, func(c trace.Control) bool { return c.Label() == way[0] && c.InView })
			if i >= 0 {
				next, way = trace.Action{Verb: trace.Click, Control: controls[i].ID}, way[1:]
			} else if waits++; waits > 4+longLook {
				return trace.Screen{}, fmt.Errorf("%q is gone from the way", way[0])
			}
		}
		if _, err := page.Act(ctx, next); err != nil {
			return trace.Screen{}, err
		}
	}
}

// differences lists the words, and the controls, that one of two screens has more of. Digits are left out, for the
// sake of countdowns. A control's colours count unless things have moved, which changes what lies behind them.
func differences(a, b trace.Screen, moved bool) []string {
	counts := map[string]int{}
	for sign, screen := range map[int]trace.Screen{-1: a, 1: b} {
		for word := range strings.FieldsSeq(screen.Text) {
			if strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsFunc(word, unicode.IsDigit) {
				counts[word] += sign
			}
		}
		for _, c := range screen.Controls {
			if moved {
				c.Contrast, c.Emphasis = 0, 0
			}
			counts[fmt.Sprintf("%s [%.0f %.1f]", c.Label(), math.Log2(c.Contrast+1), c.Emphasis)] += sign
		}
	}
	var found []string
	for item, count := range counts {
		if count != 0 {
			found = append(found, item)
		}
	}
	slices.Sort(found)
	return found
}

// strays are the differences that a change does not account for.
func (x *export) strays(before, after trace.Screen, control trace.Control, change trace.Change) []string {
	words, _, _ := x.project.Wording(control)
	inside := func(c trace.Control) bool {
		a, b := control.Box, c.Box
		return a.X <= b.X && a.Y <= b.Y && b.X+b.W <= a.X+a.W && b.Y+b.H <= a.Y+a.H
	}
	meant := []string{control.Label(), change.Value}
	if change.Op == source.Hide {
		meant = append(meant, control.Context)
	}
	for _, c := range before.Controls {
		if inside(c) {
			meant = append(meant, c.Label())
		}
	}
	// A suggestion's summary tells the designer of these.
	for _, c := range x.project.Copies(control, change.Op, before) {
		meant = append(meant, c.Label())
	}
	own := strings.Join(meant, " ")
	found := slices.DeleteFunc(differences(before, after, change.Op != source.Emphasis && change.Op != source.Colour), func(item string) bool {
		label, _, isControl := strings.Cut(item, " [")
		return trace.Contains(own, label) || isControl && (trace.Contains(label, control.Label()) || trace.Contains(label, "Zed"))
	})
	// New words may stand only on controls that had the old ones.
	had := len(slices.DeleteFunc(slices.Clone(before.Controls), func(c trace.Control) bool { return !trace.Contains(c.Name, words) }))
	if change.Op == source.Reword && strings.Count(trace.Fold(after.Text), trace.Fold(change.Value)) > had+strings.Count(trace.Fold(before.Text), trace.Fold(change.Value)) {
		found = append(found, "other text that said "+words)
	}
	return found
}
