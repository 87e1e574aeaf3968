package embedding

//go:noescape
func tile(out *[tileRows]column, in []column, weights []float32, bias *[tileRows]float32)
