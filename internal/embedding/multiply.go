package embedding

const (
	// lanes is how many tokens are worked on at once, and tileRows how many of their outputs.
	lanes    = 16
	tileRows = 6
)

// column is one feature of sixteen tokens, and a panel is all their columns in a row. With a token to a lane,
// the weights are used just as the file has them, and no token's sums depend on its neighbours.
type column [lanes]float32

// multiply applies a dense layer to each panel of in.
func (f affine) multiply(out, in []column) {
	outputs := len(f.bias)
	inputs := len(f.weight) / outputs
	for row := 0; row < outputs; row += tileRows {
		for panel := range len(in) / inputs {
			tile((*[tileRows]column)(out[panel*outputs+row:]), in[panel*inputs:][:inputs],
				f.weight[row*inputs:][:tileRows*inputs], (*[tileRows]float32)(f.bias[row:]))
		}
	}
}

// plainTile sets out to bias + weights × in, on any processor.
func plainTile(out *[tileRows]column, in []column, weights []float32, bias *[tileRows]float32) {
	for row := range tileRows {
		for lane := 0; lane < lanes; lane += 4 {
			s0, s1, s2, s3 := bias[row], bias[row], bias[row], bias[row]
			for i, w := range weights[row*len(in):][:len(in)] {
				x := (*[4]float32)(in[i][lane:])
				s0, s1, s2, s3 = s0+w*x[0], s1+w*x[1], s2+w*x[2], s3+w*x[3]
			}
			*(*[4]float32)(out[row][lane:]) = [4]float32{s0, s1, s2, s3}
		}
	}
}
