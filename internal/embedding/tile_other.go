//go:build !amd64 && !arm64

package embedding

func tile(out *[tileRows]column, in []column, weights []float32, bias *[tileRows]float32) {
	plainTile(out, in, weights, bias)
}
