package embedding

import "golang.org/x/sys/cpu"

func tile(out *[tileRows]column, in []column, weights []float32, bias *[tileRows]float32) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		avxTile(out, in, weights, bias)
	} else {
		plainTile(out, in, weights, bias)
	}
}

//go:noescape
func avxTile(out *[tileRows]column, in []column, weights []float32, bias *[tileRows]float32)
