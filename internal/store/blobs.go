package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Hash is the name under which a picture or an archive is stored.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (t *tx) putBlob(id, hash string, data []byte) {
	t.exec(`INSERT INTO blobs VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash, data)
	t.exec(`INSERT INTO blob_uses VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, hash)
}

// PutBlob stores data under its Hash, for as long as the experiment lives.
func (s *Store) PutBlob(ctx context.Context, id, hash string, data []byte) error {
	return s.write(ctx, func(t *tx) error {
		t.putBlob(id, hash, data)
		return nil
	})
}

// Blob returns what is stored under a hash, or nil.
func (s *Store) Blob(ctx context.Context, hash string) ([]byte, error) {
	found, err := rows(ctx, s, plain[[]byte], `SELECT data FROM blobs WHERE hash = $1`, hash)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// Picture is Blob for a JPEG alone, so that no front end hands out an app's source as one.
func (s *Store) Picture(ctx context.Context, hash string) ([]byte, error) {
	data, err := s.Blob(ctx, hash)
	if err == nil && !bytes.HasPrefix(data, []byte{0xff, 0xd8}) {
		return nil, fault.New(fault.NotFound, "there is no picture %q", hash).Try("Take the hash from a step's `screenshot`.")
	}
	return data, err
}

// Shelf holds ratings.
type Shelf struct {
	store *Store
	scope string
}

// Shelf returns an experiment's own ratings or, for an empty id, those kept between runs.
func (s *Store) Shelf(id string) Shelf { return Shelf{s, id} }

const getRating = `SELECT data FROM ratings WHERE scope = $1 AND key = $2`

// Get returns nil if the key is absent.
func (s Shelf) Get(ctx context.Context, key string) ([]byte, error) {
	found, err := rows(ctx, s.store, plain[[]byte], getRating, s.scope, key)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

// Put stores a value unless the key has one, and returns the value that it has.
func (s Shelf) Put(ctx context.Context, key string, value []byte) (stored []byte, err error) {
	err = s.store.write(ctx, func(t *tx) error {
		t.exec(`INSERT INTO ratings VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, s.scope, key, value)
		t.scan(getRating, args(s.scope, key), &stored)
		return nil
	})
	return stored, err
}
