package embedding

import (
	"encoding/binary"
	"fmt"
	"math"
)

// rank is the width of an adapter's detour round each dense layer. It is a multiple of tileRows.
const rank = 24

// detour adds up(down(x)) to a dense layer's output, as LoRA does.
type detour struct{ down, up affine }

// Adapted returns an Encoder that shares e's weights, and bends them by an adapter that was trained for its model.
//
// An adapter has two matrices for each dense layer, in the network's order. Each is a little-endian float32 scale,
// and then a signed byte for each weight.
func (e *Encoder) Adapted(adapter []byte) (*Encoder, error) {
	base := e.network
	const layerSize = rank*(10*Width+2*innerWidth) + 12*4
	if len(adapter) != len(base.layers)*layerSize {
		return nil, fmt.Errorf("an adapter of %d bytes does not fit the model", len(adapter))
	}
	matrix := func(outputs, inputs int) affine {
		m := affine{weight: make([]float32, outputs*inputs), bias: make([]float32, outputs)}
		scale := math.Float32frombits(binary.LittleEndian.Uint32(adapter))
		for i := range m.weight {
			m.weight[i] = scale * float32(int8(adapter[4+i]))
		}
		adapter = adapter[4+len(m.weight):]
		return m
	}
	n := &network{base: base, words: base.words, positions: base.positions, segment: base.segment, norm: base.norm}
	for _, l := range base.layers {
		for _, d := range []*dense{&l.query, &l.key, &l.value, &l.mix, &l.up, &l.down} {
			outputs := len(d.bias)
			d.detour = &detour{down: matrix(rank, len(d.weight)/outputs), up: matrix(outputs, rank)}
		}
		n.layers = append(n.layers, l)
	}
	return &Encoder{tokenize: e.tokenize, network: n, cache: map[string]Vector{}}, nil
}

// dense is a dense layer, with its adapter's detour if it has one.
type dense struct {
	affine
	detour *detour
}

func (d dense) apply(out, in []column, a *activations) {
	if d.multiply(out, in); d.detour != nil {
		narrow, bent := a.narrow[:len(out)/len(d.bias)*rank], a.bent[:len(out)]
		d.detour.down.multiply(narrow, in)
		d.detour.up.multiply(bent, narrow)
		add(out, bent)
	}
}
