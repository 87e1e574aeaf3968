package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/mind"
)

const depth = 4

// levels are the recorded ratings of single menus, from which deep ones are put together.
type levels struct {
	// onWay has the right label's rating first. offWay are menus that no person ended in.
	onWay, offWay [][]float64
}

func levelsOf(studies []humanStudy) levels {
	var l levels
	for _, s := range studies {
		for _, t := range s.Tasks {
			if t.Success != nil {
				right := t.Correct[0][0]
				level := []float64{t.ModelRatings[right]}
				for _, child := range s.Tree.Children {
					if child.Label != right {
						level = append(level, t.ModelRatings[child.Label])
					}
				}
				l.onWay = append(l.onWay, level)
			}
			for _, branch := range s.Tree.Children {
				if len(branch.Children) > 0 && t.TopLevel[branch.Label] == 0 {
					var level []float64
					for _, leaf := range branch.Children {
						level = append(level, t.ModelRatings[branch.Label+separator+leaf.Label])
					}
					l.offWay = append(l.offWay, level)
				}
			}
		}
	}
	return l
}

// menu makes up a menu four levels deep. It returns the tree, its ratings and the path of its one right page.
func (l levels) menu(random *rand.Rand) (tree node, scent ratings, right []string) {
	scent = ratings{}
	var grow func(path []string, onWay bool) []node
	grow = func(path []string, onWay bool) []node {
		if len(path) == depth {
			if onWay {
				right = path
			}
			return nil
		}
		from := l.offWay
		if onWay {
			from = l.onWay
		}
		level := from[random.IntN(len(from))]
		var children []node
		for _, i := range random.Perm(len(level)) {
			label := fmt.Sprintf("Topic %d", len(scent)) // no two screens are alike
			below := append(slices.Clone(path), label)
			scent[strings.Join(below, separator)] = level[i]
			children = append(children, node{label, grow(below, onWay && i == 0)})
		}
		return children
	}
	tree = node{"Home", grow(nil, true)}
	return tree, scent, right
}

// deepTally counts how users fared in deep menus. Those who strayed clicked wrongly first.
type deepTally struct{ all, passed, direct, strayed, recovered, mistaken float64 }

// deepMenus sends users through menus in which a wrong turn can be undone.
func deepMenus(ctx context.Context, m mind.Mind, l levels, users int) (deepTally, error) {
	const menus = 60
	var t deepTally
	random, rest := rand.New(rand.NewPCG(1, 1)), fitted.Words()
	for range menus {
		tree, scent, right := l.menu(random)
		deep, goal := menu{tree, "Find the answer.", replaying(tree, scent, rest)}, strings.Join(right, separator)
		for n := range users {
			j, err := deep.walk(ctx, m, n, func(path string) bool { return path == goal })
			if err != nil {
				return t, err
			}
			ok, wrongFirst := j.end == goal, j.first != right[0]
			t.all++
			t.passed += count(ok)
			t.direct += count(ok && j.backs == 0)
			t.strayed += count(wrongFirst)
			t.recovered += count(wrongFirst && ok)
			t.mistaken += count(!ok && j.end != "")
		}
	}
	return t, nil
}

func (t deepTally) String() string {
	return fmt.Sprintf("%.0f%% succeed, %.0f%% without going back. %.0f%% click wrongly first, and %.0f%% of those still succeed, "+
		"against %.0f%% of the rest. %.0f%% stop, satisfied, on a wrong page.",
		100*t.passed/t.all, 100*t.direct/t.all, 100*t.strayed/t.all, 100*t.recovered/t.strayed,
		100*(t.passed-t.recovered)/(t.all-t.strayed), 100*t.mistaken/t.all)
}

func count(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
