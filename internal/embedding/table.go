package embedding

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
)

// Table is Embed for a long list that seldom changes. The vectors are worked out once for a machine, and kept on disk.
func (e *Encoder) Table(ctx context.Context, what string, texts []string) ([]Vector, error) {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %q", e.model.revision, texts))
	path := e.source.cached(e.model, fmt.Sprintf("%x.vectors", sum[:8]))
	var vectors []Vector
	read := func() bool {
		stored, _ := os.ReadFile(path)
		vectors = decodeTable(stored, len(texts))
		return vectors != nil
	}
	err := produce(ctx, path, read, func(w io.Writer) (err error) {
		vectors, err = e.compute(ctx, texts, func(done int) { e.source.report(what, int64(done), int64(len(texts))) })
		if err != nil {
			return err
		}
		hash := crc32.NewIEEE()
		if err := binary.Write(io.MultiWriter(w, hash), binary.NativeEndian, []float32(slices.Concat(vectors...))); err != nil {
			return err
		}
		return binary.Write(w, binary.NativeEndian, hash.Sum32())
	})
	return vectors, err
}

// decodeTable returns nil unless stored is n vectors and their checksum.
func decodeTable(stored []byte, n int) []Vector {
	size := n * Width * 4
	if len(stored) != size+4 || crc32.ChecksumIEEE(stored[:size]) != binary.NativeEndian.Uint32(stored[size:]) {
		return nil
	}
	return slices.Collect(slices.Chunk(Vector(floats(stored[:size])), Width))
}
