package embedding

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ghostloop/ghostloop/internal/fault"
)

const tinyWeights = "the weights"

func tiny() Model {
	sum := fmt.Sprintf("%x", sha256.Sum256([]byte(tinyWeights)))
	return Model{Name: "tiny", revision: "r1", weights: file{"model.safetensors", int64(len(tinyWeights)), sum}}
}

func hub(t *testing.T, status int, body string) (Source, *atomic.Int32) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if r.URL.Path != "/sentence-transformers/tiny/resolve/r1/model.safetensors" {
			t.Errorf("asked for %s", r.URL)
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	t.Setenv("HF_ENDPOINT", server.URL+"/")
	t.Setenv("GHOSTLOOP_MODEL_DIR", "")
	return NewSource(t.TempDir(), nil), &requests
}

func TestDownloadsOnceAndAgainIfDamaged(t *testing.T) {
	source, requests := hub(t, http.StatusOK, tinyWeights)
	var finished atomic.Bool
	source.Progress = func(_ string, done, total int64) { finished.Store(done == total) }
	find := func() {
		path, err := source.find(t.Context(), tiny(), tiny().weights)
		if content, _ := os.ReadFile(path); err != nil || string(content) != tinyWeights {
			t.Errorf("got %q, %v", content, err)
		}
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(find)
	}
	group.Wait()
	if requests.Load() != 1 || !finished.Load() {
		t.Errorf("%d requests; progress finished: %v", requests.Load(), finished.Load())
	}
	if err := os.WriteFile(source.cached(tiny(), "model.safetensors"), []byte("the weighty"), 0o600); err != nil {
		t.Fatal(err)
	}
	find()
}

func TestABadDownloadLeavesNothing(t *testing.T) {
	for cause, status := range map[string]int{"checksum": http.StatusOK, "403": http.StatusForbidden} {
		source, _ := hub(t, status, "a sign-in page")
		_, err := source.find(t.Context(), tiny(), tiny().weights)
		if fault.KindOf(err) != fault.Unavailable || !strings.Contains(err.Error(), cause) || !strings.Contains(fault.HintOf(err), "words") {
			t.Errorf("%s: got %v", cause, err)
		}
		if left, _ := os.ReadDir(source.cached(tiny(), "")); len(left) != 1 || left[0].Name() != ".lock" {
			t.Errorf("%s: left %v", cause, left)
		}
	}
}

func TestANamedFolderStandsInForTheHub(t *testing.T) {
	source, requests := hub(t, http.StatusOK, tinyWeights)
	parent := t.TempDir()
	source.Folder = parent
	if _, err := source.find(t.Context(), tiny(), tiny().weights); fault.KindOf(err) != fault.BadInput {
		t.Errorf("an empty folder gave %v", err)
	}
	want := filepath.Join(parent, "tiny", "model.safetensors")
	if err := produce(t.Context(), want, func() bool { return false }, func(w io.Writer) error {
		_, err := io.WriteString(w, tinyWeights)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	for _, source.Folder = range []string{parent, filepath.Dir(want)} {
		if path, err := source.find(t.Context(), tiny(), tiny().weights); path != want || err != nil {
			t.Errorf("in %s: got %s, %v", source.Folder, path, err)
		}
	}
	if requests.Load() != 0 {
		t.Error("the hub was asked")
	}
}
