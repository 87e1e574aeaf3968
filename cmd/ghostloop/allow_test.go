//go:build linux

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop/internal/browser/browsertest"
	"github.com/ghostloop/ghostloop/internal/store"
)

func TestOnlyThePersonAllowsASignInAndItsHost(t *testing.T) {
	t.Parallel()
	var visits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		visits.Add(1)
		fmt.Fprint(w, "<!doctype html>", map[string]string{"/": `<a href=/stop>Unsubscribe</a>`, "/stop": "<h1>Farewell</h1>"}[r.URL.Path])
	}))
	t.Cleanup(server.Close)
	app, d := browsertest.Named(server.URL, "mail.example"), newDesk(t)
	d.env = append(d.env, "GHOSTLOOP_BROWSER="+browsertest.Mapped(t))
	d.write("data/logins/"+store.Hash([]byte(app))[:16]+".json", "{}")

	agent := func(wants string, flags ...string) {
		session := must(mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).
			Connect(t.Context(), &mcp.CommandTransport{Command: d.command("ghostloop", append([]string{"mcp"}, flags...)...)}, nil))
		defer session.Close()
		result := must(session.CallTool(t.Context(), &mcp.CallToolParams{Name: "run_test", Arguments: map[string]any{
			"app": app, "goal": "Unsubscribe", "expect_text": []string{"Farewell"}, "trials": 1, "rater": "words",
		}}))
		if text := result.Content[0].(*mcp.TextContent).Text; !result.IsError || !strings.Contains(text, wants) || visits.Load() > 0 {
			t.Fatalf("after %d visits: %s", visits.Load(), text)
		}
	}
	agent("--offer " + app)
	agent("--allow-writes mail.example", "--offer", app)

	id := must(d.client().List(t.Context()))[0].ID
	if x := d.experiment("resume", id, "--allow-writes", " Mail.example"); x.Results[0].Passed != 1 {
		t.Errorf("%+v", x.Results)
	}
}
