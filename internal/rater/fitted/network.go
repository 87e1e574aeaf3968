package fitted

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"

	"github.com/ghostloop/ghostloop/internal/embedding"
)

// The sizes of the network, as bench/fit/network.py has them.
const width, heads, spread = 64, 4, 0.04

// Network holds its layers by their names in bench/fit/network.py, which is the same network for fitting.
type Network map[string]Layer

// Layer has a row of weights for each bias.
type Layer struct{ Weights, Bias []float32 }

type vector = []float32

func (l Layer) of(parts ...vector) vector {
	in, out := slices.Concat(parts...), slices.Clone(l.Bias)
	for i := range out {
		out[i] += dot(in, l.Weights[i*len(in):])
	}
	return out
}

func dot(a, b vector) float32 { return blas32.Implementation().Sdot(len(a), a, 1, b, 1) }

// plus adds a multiple of b to a, in place.
func plus(a vector, times float32, b vector) vector {
	blas32.Implementation().Saxpy(len(a), times, b, 1, a, 1)
	return a
}

func relu(v vector) vector {
	for i, x := range v {
		v[i] = max(0, x)
	}
	return v
}

func logistic(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

func softmax(scores vector) vector {
	shares, top, sum := make(vector, len(scores)), slices.Max(scores), float32(0)
	for i, score := range scores {
		shares[i] = float32(math.Exp(float64(score - top)))
		sum += shares[i]
	}
	return plus(make(vector, len(scores)), 1/sum, shares)
}

func blend(shares vector, vectors []vector) vector {
	sum := make(vector, len(vectors[0]))
	for i, v := range vectors {
		plus(sum, shares[i], v)
	}
	return sum
}

// affinity is how well something that is offered answers something that is sought.
func affinity(a, b vector) float32 { return dot(a, b) / float32(math.Sqrt(width)) }

// meaning is a text as something that is sought, and then as something that is offered.
func (n Network) meaning(model Model, v embedding.Vector) vector {
	first := n["text"]
	if model == Multilingual {
		first = n["multilingual text"]
	}
	return n["meaning"].of(relu(first.of(v)))
}

// meanings gives each text's. It gives zeros for no text, and with no sentence model.
type meanings func(text string) vector

// offered is a bag's whole text plus the mean of its terms.
func (m meanings) offered(b Bag) vector {
	sum := make(vector, width)
	for i, text := range b {
		share := float32(1)
		if i > 0 {
			share /= float32(len(b) - 1)
		}
		plus(sum, share, m(text)[width:])
	}
	return sum
}

// intent is what the user is after just now.
type intent struct {
	state, query vector
	// gates holds some ways of weighing the wants, and foci the wants as the first half of those weigh them.
	gates, foci []vector
}

// intent heeds each want by its words, and by whether the user's deeds have met it.
func (n Network) intent(in Input, m meanings) (it intent) {
	heading, deeds := m.offered(in.Heading), slices.Repeat([]vector{make(vector, width)}, Recalled)
	for i, deed := range in.Deeds {
		deeds[i] = m.offered(deed)
	}
	it.state = relu(n["state"].of(in.Standing.Values, heading, m.offered(in.News), deeds[0], deeds[1], blend(slices.Repeat(vector{1.0 / Recalled}, Recalled), deeds)))

	alone := []vector{make(vector, width)}
	for _, w := range in.Wants {
		alone = append(alone, plus(n["want"].of(w.Values), 1, m(w.Text)))
	}
	alone, it.gates = append(alone, alone[0]), make([]vector, 2*heads)
	var wants []vector
	for i, w := range in.Wants {
		want := plus(relu(n["neighbours"].of(alone[i:i+3]...)), 1, alone[i+1])
		met := vector{affinity(want, heading), affinity(want, deeds[0]), affinity(want, deeds[0])}
		for _, deed := range deeds {
			met[2] = max(met[2], affinity(want, deed))
		}
		for k, x := range met {
			met[k] = float32(math.Tanh(float64(x)))
		}
		for k, gate := range n["gates"].of(relu(n["heed"].of(want, it.state, met, w.Values))) {
			if k >= heads {
				gate = logistic(gate) / 2
			}
			it.gates[k] = append(it.gates[k], gate)
		}
		wants = append(wants, want)
	}
	for k := range heads {
		it.gates[k] = softmax(it.gates[k])
		it.foci = append(it.foci, blend(it.gates[k], wants))
	}
	it.query = plus(n["query"].of(relu(n["intent"].of(slices.Concat(it.foci...), it.state))), 1, it.foci[0])
	return it
}

// againstTheGoal says how like the whole goal each control's label and card are: outright, short of the best, and as a share.
func againstTheGoal(controls []Offer) []vector {
	all := make([]vector, len(controls))
	for part := range 2 {
		var likes vector
		for _, c := range controls {
			likes = append(likes, c.Matches[0][part])
		}
		best := slices.Max(likes)
		for i, share := range softmax(plus(make(vector, len(likes)), 1/spread, likes)) {
			if part == 0 {
				all[i] = make(vector, 6)
			}
			all[i][part], all[i][2+part], all[i][4+part] = 4*likes[i], 8*(best-likes[i]), 2*share
		}
	}
	return all
}

// weigh takes in one control by itself.
func (n Network) weigh(c Offer, whole vector, it intent, m meanings) (hidden vector, scent float32) {
	var matches []vector
	for _, match := range c.Matches {
		label, card := match[0], match[1]
		matches = append(matches, append(relu(vector{2*label - 0.4, 2*card - 0.4, 2*label - 1, 2*card - 1}), match[2], match[3], label, card))
	}
	var pooled, scents vector
	for _, gate := range it.gates {
		pooled = append(pooled, blend(gate, matches)...)
	}
	label, answer := m.offered(c.Label), make(vector, width)
	for _, offer := range []vector{label, m.offered(c.Card)} {
		for _, focus := range it.foci {
			scents = append(scents, affinity(offer, focus))
		}
		scents, scent = append(scents, affinity(offer, it.query)), scent+affinity(offer, it.query)
	}
	for i := range answer {
		answer[i] = label[i] * it.query[i] / 2
	}
	return n["control"].of(c.Values, pooled, scents, whole, label, answer), scent
}

// opinion has the log-odds that a control is taken next, against none being, and the chance that it is set first.
type opinion struct{ odds, need float64 }

// opinions weighs each control, and then again beside its rivals.
func (n Network) opinions(in Input, m meanings) (all []opinion) {
	if len(in.Controls) == 0 {
		return nil
	}
	it := n.intent(in, m)
	setting := n["setting"].of(it.state)
	var hiddens []vector
	firsts, highest := vector{}, make(vector, len(setting))
	for k, whole := range againstTheGoal(in.Controls) {
		hidden, scent := n.weigh(in.Controls[k], whole, it, m)
		for i, x := range relu(plus(hidden, 1, setting)) {
			highest[i] = max(highest[i], x)
		}
		hiddens, firsts = append(hiddens, hidden), append(firsts, n["first"].of(hidden)[0]+scent)
	}
	rivals := n["rivals"].of(highest, blend(softmax(firsts), hiddens))
	for i, hidden := range hiddens {
		out := n["out"].of(relu(plus(n["again"].of(hidden), 1, rivals)))
		all = append(all, opinion{float64(firsts[i] + out[0]), float64(logistic(out[1]))})
	}
	return all
}
