package embedding

import (
	"math"
	"runtime"
	"sync"

	"gonum.org/v1/gonum/blas/blas32"
)

const (
	innerWidth = 4 * Width
	headWidth  = 32
)

// network is a BERT encoder whose token vectors are averaged.
type network struct {
	words, positions, segment []float32
	norm                      affine
	layers                    []layer
	scratch                   sync.Pool
	// base keeps the weights mapped, where this network is an adapted one.
	base *network
}

type layer struct {
	query, key, value, mix, up, down dense
	mixNorm, downNorm                affine
}

// affine is the weights and biases of a dense layer or of a layer norm.
type affine struct{ weight, bias []float32 }

// activations are the working memory for one batch.
type activations struct {
	state, query, key, value, attended, out [batchTokens / lanes * Width]column
	inner, bent                             [batchTokens / lanes * innerWidth]column
	narrow                                  [batchTokens / lanes * rank]column
}

// forward packs the tokens of all texts side by side, with no padding between them.
func (n *network) forward(texts [][]int32) []Vector {
	defer runtime.KeepAlive(n) // the weights are unmapped when n is collected
	a, ok := n.scratch.Get().(*activations)
	if !ok {
		a = new(activations)
	}
	defer n.scratch.Put(a)

	clear(a.state[:])
	clear(a.attended[:])
	tokens := 0
	for _, ids := range texts {
		for position, id := range ids {
			panel, lane := a.state[tokens/lanes*Width:], tokens%lanes
			for i := range Width {
				panel[i][lane] = n.words[int(id)*Width+i] + n.segment[i] + n.positions[position*Width+i]
			}
			tokens++
		}
	}
	size := (tokens + lanes - 1) / lanes * Width
	state, out, inner := a.state[:size], a.out[:size], a.inner[:size*innerWidth/Width]
	n.norm.normalise(state)
	for _, l := range n.layers {
		l.query.apply(a.query[:size], state, a)
		l.key.apply(a.key[:size], state, a)
		l.value.apply(a.value[:size], state, a)
		a.attend(texts)
		l.mix.apply(out, a.attended[:size], a)
		add(state, out)
		l.mixNorm.normalise(state)
		l.up.apply(inner, state, a)
		gelu(inner)
		l.down.apply(out, inner, a)
		add(state, out)
		l.downNorm.normalise(state)
	}
	return average(state, texts)
}

// attend lets each token look at the others of its own text.
func (a *activations) attend(texts [][]int32) {
	var keys, values [maxTokens][headWidth]float32
	var weights [maxTokens]float32
	first := 0
	for _, ids := range texts {
		for head := 0; head < Width; head += headWidth {
			for t := range ids {
				gather(&keys[t], a.key[:], first+t, head)
				gather(&values[t], a.value[:], first+t, head)
			}
			for t := range ids {
				var query [headWidth]float32
				gather(&query, a.query[:], first+t, head)
				for other := range ids {
					weights[other] = dot(&query, &keys[other]) / float32(math.Sqrt(headWidth))
				}
				softmax(weights[:len(ids)])
				panel, lane := a.attended[(first+t)/lanes*Width+head:][:headWidth], (first+t)%lanes
				for i := 0; i < headWidth; i += 4 {
					var s0, s1, s2, s3 float32
					for other, weight := range weights[:len(ids)] {
						v := (*[4]float32)(values[other][i:])
						s0, s1, s2, s3 = s0+weight*v[0], s1+weight*v[1], s2+weight*v[2], s3+weight*v[3]
					}
					panel[i][lane], panel[i+1][lane], panel[i+2][lane], panel[i+3][lane] = s0, s1, s2, s3
				}
			}
		}
		first += len(ids)
	}
}

func gather(to *[headWidth]float32, from []column, token, head int) {
	panel, lane := from[token/lanes*Width+head:][:headWidth], uint(token)%lanes
	for i := range to {
		to[i] = panel[i][lane]
	}
}

func dot(a, b *[headWidth]float32) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i < headWidth; i += 4 {
		s0, s1, s2, s3 = s0+a[i]*b[i], s1+a[i+1]*b[i+1], s2+a[i+2]*b[i+2], s3+a[i+3]*b[i+3]
	}
	return s0 + s1 + s2 + s3
}

func softmax(x []float32) {
	top, sum := x[0], float32(0)
	for _, v := range x {
		if v > top {
			top = v
		}
	}
	for i, v := range x {
		x[i] = float32(math.Exp(float64(v - top)))
		sum += x[i]
	}
	for i := range x {
		x[i] /= sum
	}
}

func add(to, from []column) {
	for i := range to {
		a, b := &to[i], &from[i]
		for lane := range lanes {
			a[lane] += b[lane]
		}
	}
}

// normalise is a layer norm of each token, in place.
func (f affine) normalise(x []column) {
	for ; len(x) > 0; x = x[Width:] {
		var mean, scale column
		for i := range Width {
			for lane, v := range &x[i] {
				mean[lane] += v * (1.0 / Width)
			}
		}
		for i := range Width {
			for lane, v := range &x[i] {
				scale[lane] += (v - mean[lane]) * (v - mean[lane])
			}
		}
		for lane, squares := range scale {
			scale[lane] = float32(1 / math.Sqrt(float64(squares)/Width+1e-12))
		}
		for i := range Width {
			c, weight, bias := &x[i], f.weight[i], f.bias[i]
			for lane, v := range c {
				c[lane] = (v-mean[lane])*scale[lane]*weight + bias
			}
		}
	}
}

const curveReach, curveSteps = 8, 256

// normalCurve is the normal distribution function from -curveReach to curveReach, at curveSteps points a unit.
var normalCurve = sync.OnceValue(func() *[2*curveReach*curveSteps + 2]float32 {
	var curve [2*curveReach*curveSteps + 2]float32
	for i := range curve {
		curve[i] = float32(0.5 * math.Erfc((curveReach-float64(i)/curveSteps)/math.Sqrt2))
	}
	return &curve
})

// gelu reads the curve from a table, to within a millionth: math.Erf would take as long as the matrices do.
func gelu(x []column) {
	curve := normalCurve()
	for i := range x {
		c := &x[i]
		for lane, v := range c {
			if at := (v + curveReach) * curveSteps; at <= 0 {
				c[lane] = 0
			} else if v < curveReach {
				step := int(at)
				c[lane] = v * (curve[step] + (at-float32(step))*(curve[step+1]-curve[step]))
			}
		}
	}
}

func average(state []column, texts [][]int32) []Vector {
	vectors := make([]Vector, len(texts))
	token := 0
	for t, ids := range texts {
		v := make(Vector, Width)
		for range ids {
			for i := range v {
				v[i] += state[token/lanes*Width+i][token%lanes]
			}
			token++
		}
		blas32.Implementation().Sscal(Width, float32(1/math.Sqrt(Cosine(v, v))), v, 1)
		vectors[t] = v
	}
	return vectors
}
