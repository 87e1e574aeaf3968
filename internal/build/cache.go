package build

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// A cache is a folder of shelves. An entry appears by a rename, so no reader sees half of one, and never changes.
type cache string

const unusedFor = 30 * 24 * time.Hour

func key(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d %s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// shelf returns the real, absolute path of a shelf, which is the form in which esbuild reports the files in it.
func (c cache) shelf(name string) (string, error) {
	dir, err := filepath.Abs(filepath.Join(string(c), "build", name))
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", fault.New(fault.Unavailable, "cannot write to the cache: %w", err).Try("Make %s writable, or free some disk space.", c)
	}
	return filepath.EvalSymlinks(dir)
}

// remember returns the value kept under key, or computes and keeps it. Others who ask meanwhile wait for it.
func remember[T any](ctx context.Context, c cache, shelf, key string, compute func() (T, error)) (value T, err error) {
	dir, err := c.shelf(shelf)
	if err != nil {
		return value, err
	}
	path := filepath.Join(dir, key)
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return value, err
	}
	defer lock.Close()

	if data, err := os.ReadFile(path); err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(&value) == nil {
		touch(path)
		return value, nil
	}
	if value, err = compute(); err != nil {
		return value, err
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(value); err != nil {
		return value, err
	}
	if err := os.WriteFile(path+".new", data.Bytes(), 0o600); err != nil {
		return value, err
	}
	return value, os.Rename(path+".new", path)
}

// touch marks an entry as used, and reports whether it exists.
func touch(path string) bool { return os.Chtimes(path, time.Time{}, time.Now()) == nil }

// prune removes entries that have long gone unused. It is housekeeping, and may fail.
func (c cache) prune() {
	root := filepath.Join(string(c), "build")
	shelves, _ := os.ReadDir(root)
	for _, shelf := range shelves {
		entries, _ := os.ReadDir(filepath.Join(root, shelf.Name()))
		for _, entry := range entries {
			path := filepath.Join(root, shelf.Name(), entry.Name())
			info, err := entry.Info()
			// A lock may be held, however old it is. The rename keeps a half-removed folder from being used.
			if err == nil && time.Since(info.ModTime()) > unusedFor && filepath.Ext(path) != ".lock" && os.Rename(path, path+".old") == nil {
				_ = os.RemoveAll(path + ".old")
			}
		}
	}
}
