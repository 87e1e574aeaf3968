package embedding

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// mapNetwork reads a safetensors file in place, so only the rows of the words that are met take up memory.
// The file's checksum is pinned, so its layout needs no checking.
func mapNetwork(path string, layers int) (*network, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	mapped, err := mmap.Map(f, mmap.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("mapping %s: %w", path, err)
	}
	n := &network{}
	runtime.AddCleanup(n, func(m mmap.MMap) { _ = m.Unmap() }, mapped)

	var header map[string]struct {
		Offsets [2]int `json:"data_offsets"`
	}
	start := 8 + binary.LittleEndian.Uint64(mapped)
	if err := json.Unmarshal(mapped[8:start], &header); err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	tensor := func(name string) []float32 {
		at := header[name].Offsets
		return floats(mapped[start:][at[0]:at[1]])
	}
	pair := func(name string) affine { return affine{tensor(name + ".weight"), tensor(name + ".bias")} }
	layerAt := func(name string) dense { return dense{affine: pair(name)} }

	n.words = tensor("embeddings.word_embeddings.weight")
	n.positions = tensor("embeddings.position_embeddings.weight")
	n.segment = tensor("embeddings.token_type_embeddings.weight")
	n.norm = pair("embeddings.LayerNorm")
	for i := range layers {
		at := fmt.Sprintf("encoder.layer.%d.", i)
		n.layers = append(n.layers, layer{
			query:    layerAt(at + "attention.self.query"),
			key:      layerAt(at + "attention.self.key"),
			value:    layerAt(at + "attention.self.value"),
			mix:      layerAt(at + "attention.output.dense"),
			mixNorm:  pair(at + "attention.output.LayerNorm"),
			up:       layerAt(at + "intermediate.dense"),
			down:     layerAt(at + "output.dense"),
			downNorm: pair(at + "output.LayerNorm"),
		})
	}
	return n, nil
}

// floats views bytes as numbers, without a copy.
func floats(b []byte) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(b))), len(b)/4)
}
