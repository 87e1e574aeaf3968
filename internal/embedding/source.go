package embedding

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// stallLimit is how long a download may go without a byte.
const stallLimit = 2 * time.Minute

// Source says where models come from.
type Source struct {
	CacheDir string
	// Folder, if set, holds a model's files, or a folder for each model by its name. Nothing is then downloaded.
	Folder string
	// Endpoint stands in for the Hugging Face hub.
	Endpoint string
	Progress func(what string, done, total int64)
}

// NewSource takes the folder from $GHOSTLOOP_MODEL_DIR and the hub from $HF_ENDPOINT.
func NewSource(cacheDir string, progress func(what string, done, total int64)) Source {
	return Source{CacheDir: cacheDir, Folder: os.Getenv("GHOSTLOOP_MODEL_DIR"), Endpoint: os.Getenv("HF_ENDPOINT"), Progress: progress}
}

func (s Source) report(what string, done, total int64) {
	if s.Progress != nil {
		s.Progress(what, done, total)
	}
}

func (s Source) cached(model Model, name string) string {
	return filepath.Join(s.CacheDir, "models", model.Name, name)
}

func (s Source) url(model Model, f file) string {
	hub := strings.TrimRight(cmp.Or(s.Endpoint, "https://huggingface.co"), "/")
	return fmt.Sprintf("%s/sentence-transformers/%s/resolve/%s/%s", hub, model.Name, model.revision, f.name)
}

// find returns the path of a copy of f that has the pinned checksum.
func (s Source) find(ctx context.Context, model Model, f file) (string, error) {
	if s.Folder != "" {
		for _, path := range []string{filepath.Join(s.Folder, model.Name, f.name), filepath.Join(s.Folder, f.name)} {
			if f.isAt(path) {
				return path, nil
			}
		}
		return "", fault.New(fault.BadInput, "$GHOSTLOOP_MODEL_DIR (%s) has no intact %s of the sentence model %s", s.Folder, f.name, model.Name).
			Try("Save %s in %s, or unset the variable to have it downloaded.", s.url(model, f), filepath.Join(s.Folder, model.Name))
	}
	path := s.cached(model, f.name)
	err := produce(ctx, path, func() bool { return f.isAt(path) }, func(w io.Writer) error { return s.download(ctx, model, f, w) })
	if err != nil && ctx.Err() == nil {
		return "", fault.New(fault.Unavailable, "could not download the sentence model %s: %w", model.Name, err).
			Try("Try again, name a mirror in $HF_ENDPOINT or a folder with the model in $GHOSTLOOP_MODEL_DIR, " +
				"or use --rater words, which needs no download.")
	}
	return path, err
}

func (f file) isAt(path string) bool {
	content, err := os.Open(path)
	if err != nil {
		return false
	}
	defer content.Close()
	return f.copy(io.Discard, content) == nil
}

// copy fails unless r holds exactly the pinned bytes.
func (f file) copy(w io.Writer, r io.Reader) error {
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(w, hash), io.LimitReader(r, f.size+1)); err != nil {
		return err
	}
	if hex.EncodeToString(hash.Sum(nil)) != f.sha256 {
		return fmt.Errorf("%s does not match its checksum", f.name)
	}
	return nil
}

func (s Source) download(ctx context.Context, model Model, f file, w io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(stallLimit, func() { cancel(errors.New("the download stalled")) })
	defer stalled.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url(model, f), nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL.Host, response.Status)
	}

	// The model's two files are one download to the user.
	total, done := model.vocabulary.size+model.weights.size, int64(0)
	if f == model.weights {
		done = model.vocabulary.size
	}
	return f.copy(io.MultiWriter(w, meter(func(n int64) {
		stalled.Reset(stallLimit)
		if done += n; done*100/total != (done-n)*100/total {
			s.report("Downloading "+model.Name, done, total)
		}
	})), response.Body)
}

// meter is told the size of each write.
type meter func(n int64)

func (m meter) Write(p []byte) (int, error) {
	m(int64(len(p)))
	return len(p), nil
}

// produce writes the file at path unless it is ready. Processes take turns, and none sees half a file.
func produce(ctx context.Context, path string, ready func() bool, write func(io.Writer) error) error {
	if ready() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(filepath.Dir(path), ".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	if ready() {
		return nil
	}
	part, err := os.Create(filepath.Join(filepath.Dir(path), ".part"))
	if err != nil {
		return err
	}
	defer os.Remove(part.Name())
	if err := errors.Join(write(part), part.Close()); err != nil {
		return err
	}
	return os.Rename(part.Name(), path)
}
