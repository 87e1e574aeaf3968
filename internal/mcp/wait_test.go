package mcp

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestASlowImportGivesItsIDFirstAndItsFailureLater(t *testing.T) {
	client, err := ghostloop.Open(t.Context(), ghostloop.Options{Dir: t.TempDir(), ConfigDir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	release := make(chan struct{})
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		<-release
		fmt.Fprint(w, "<!doctype html><h1>Paid</h1>")
	}))
	defer app.Close()
	s := &server{client: client, life: t.Context()}
	st := study.For("Pay", app.URL)
	st.Rater, st.Tasks[0].Expect = study.WordsRater, []study.Check{{Text: "Paid"}}

	id, err := s.start(t.Context(), st)
	if _, r, _ := s.results(t.Context(), nil, experimentInput{id}); err != nil || r.State != trace.Importing || r.Next == "" {
		t.Errorf("while it imports: %+v, %v", r, err)
	}
	close(release)
	s.background.Wait()
	if _, _, err := s.results(t.Context(), nil, experimentInput{id}); !strings.Contains(fmt.Sprint(err), "before the first step") {
		t.Errorf("once it has failed: %v", err)
	}
}
