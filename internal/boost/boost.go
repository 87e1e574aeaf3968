// Package boost fits small decision trees to shares between 0 and 1, each tree mending the errors of those before it.
package boost

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
)

// Model is a sum of trees, in log-odds.
type Model struct {
	Base  float32
	Trees [][]Node
}

// Node is a leaf with a Value or, if it has a Left, a test of whether a feature is at most Value. The other child follows Left.
type Node struct {
	Feature, Left uint16
	Value         float32
}

// Predict gives the share for a row of features.
func (m Model) Predict(row []float32) float64 {
	sum := m.Base
	for _, tree := range m.Trees {
		sum += leaf(tree, row)
	}
	return logistic(sum)
}

func leaf(tree []Node, row []float32) float32 {
	node := tree[0]
	for node.Left != 0 {
		if row[node.Feature] <= node.Value {
			node = tree[node.Left]
		} else {
			node = tree[node.Left+1]
		}
	}
	return node.Value
}

func logistic(x float32) float64 { return 1 / (1 + math.Exp(-float64(x))) }

// Example is a row of features, with the share that it should get.
type Example struct {
	Row            []float32
	Target, Weight float32
}

// Options say how much of a model to fit.
type Options struct {
	Trees, Depth int
	// Rate is how much of its correction each tree makes. Smoothing pulls a leaf with little evidence toward none.
	Rate, Smoothing float32
	// Signs, if given, is 1 for each feature that no split may count against a row as it rises, and -1 for the reverse.
	Signs []float32
}

const (
	bins = 32
	// Each tree sees only these shares of the rows and of the features, so that the trees differ.
	rowShare, featureShare = 0.6, 0.4
)

// pull is the summed slope and curvature of the loss over some rows.
type pull struct{ slope, curve float32 }

type fitter struct {
	Options
	// cuts are each feature's upper bounds of its bins, and binned holds the rows' bins, a row after another.
	cuts     [][]float32
	binned   []uint8
	pulls    []pull
	features []int
	tree     []Node
}

// Fit gives the same model for the same examples.
func Fit(examples []Example, options Options) Model {
	f := &fitter{Options: options, pulls: make([]pull, len(examples))}
	f.bin(examples)
	var yes, all float32
	for _, e := range examples {
		yes, all = yes+e.Target*e.Weight, all+e.Weight
	}
	m := Model{Base: float32(math.Log(float64((yes + 1) / (all - yes + 1))))}
	sums := slices.Repeat([]float32{m.Base}, len(examples))
	random := rand.New(rand.NewPCG(1, 1))
	for range options.Trees {
		var rows []int32
		for i, e := range examples {
			if random.Float64() < rowShare {
				p := float32(logistic(sums[i]))
				rows, f.pulls[i] = append(rows, int32(i)), pull{(p - e.Target) * e.Weight, p * (1 - p) * e.Weight}
			}
		}
		f.features, f.tree = random.Perm(len(f.cuts))[:int(math.Ceil(featureShare*float64(len(f.cuts))))], []Node{{}}
		slices.Sort(f.features)
		f.grow(0, rows, f.histogram(rows), options.Depth)
		for i, e := range examples {
			sums[i] += leaf(f.tree, e.Row)
		}
		m.Trees = append(m.Trees, f.tree)
	}
	return m
}

func (f *fitter) bin(examples []Example) {
	width := len(examples[0].Row)
	f.cuts, f.binned = make([][]float32, width), make([]uint8, width*len(examples))
	column := make([]float32, len(examples))
	for j := range width {
		for i, e := range examples {
			column[i] = e.Row[j]
		}
		slices.Sort(column)
		// Many features are nearly always at their least, so the bins divide the rest.
		rest := column[sort.Search(len(column), func(i int) bool { return column[i] > column[0] }):]
		cuts := []float32{column[0]}
		for b := 1; b < bins-1 && len(rest) > 0; b++ {
			cuts = append(cuts, rest[len(rest)*(b-1)/(bins-2)])
		}
		f.cuts[j] = slices.Compact(cuts)
		for i, e := range examples {
			at, _ := slices.BinarySearch(f.cuts[j], e.Row[j])
			f.binned[i*width+j] = uint8(at)
		}
	}
}

func (f *fitter) histogram(rows []int32) [][bins]pull {
	histogram, width := make([][bins]pull, len(f.features)), len(f.cuts)
	for _, i := range rows {
		row, p := f.binned[int(i)*width:][:width], f.pulls[i]
		for k, j := range f.features {
			sum := &histogram[k][row[j]%bins]
			sum.slope, sum.curve = sum.slope+p.slope, sum.curve+p.curve
		}
	}
	return histogram
}

func (f *fitter) value(p pull) float32 { return -f.Rate * p.slope / (p.curve + f.Smoothing) }

// grow makes the node at an index a leaf, or splits it where that gains most.
func (f *fitter) grow(at int, rows []int32, histogram [][bins]pull, depth int) {
	var all pull
	for _, p := range histogram[0] {
		all = pull{all.slope + p.slope, all.curve + p.curve}
	}
	f.tree[at] = Node{Value: f.value(all)}
	worth := func(p pull) float32 { return p.slope * p.slope / (p.curve + f.Smoothing) }
	best, feature, cut := worth(all)+1e-3, -1, 0
	for k := 0; depth > 0 && k < len(f.features); k++ {
		var left pull
		for b := range f.cuts[f.features[k]] {
			left = pull{left.slope + histogram[k][b].slope, left.curve + histogram[k][b].curve}
			right := pull{all.slope - left.slope, all.curve - left.curve}
			backward := f.Signs != nil && f.Signs[f.features[k]]*(f.value(right)-f.value(left)) < 0
			if gain := worth(left) + worth(right); gain > best && !backward && min(left.curve, right.curve) > f.Smoothing/4 {
				best, feature, cut = gain, f.features[k], b
			}
		}
	}
	if feature < 0 {
		return
	}
	var sides [2][]int32
	for _, i := range rows {
		side := min(1, max(0, int(f.binned[int(i)*len(f.cuts)+feature])-cut))
		sides[side] = append(sides[side], i)
	}
	// Only the smaller side is counted. The other is what remains.
	small := 0
	if len(sides[1]) < len(sides[0]) {
		small = 1
	}
	var histograms [2][][bins]pull
	histograms[small], histograms[1-small] = f.histogram(sides[small]), histogram
	for k := range histogram {
		for b, p := range histograms[small][k] {
			histogram[k][b] = pull{histogram[k][b].slope - p.slope, histogram[k][b].curve - p.curve}
		}
	}
	left := len(f.tree)
	f.tree = append(f.tree, Node{}, Node{})
	f.tree[at] = Node{Feature: uint16(feature), Left: uint16(left), Value: f.cuts[feature][cut]}
	for side := range sides {
		f.grow(left+side, sides[side], histograms[side], depth-1)
	}
}
