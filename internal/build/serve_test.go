package build

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestServing(t *testing.T) {
	t.Parallel()
	app := mustServe(t, mustBuild(t, viteApp.with(files{".env": "KEY=1", "public/menu.json": "[]", "public/.hidden": ""}), nil))
	site := mustServe(t, mustBuild(t, files{"index.html": "home", "about.html": "about", "shop/index.html": "shop", ".env": "KEY=1"}, nil))
	const page = "Accept: text/html"
	for _, c := range []struct {
		url, header string
		status      int
		body        string
	}{
		{app + "/orders/7", page, 200, "Cafe</title>"},
		{app + "/users/a.b", page, 200, "Cafe</title>"},
		{app + "/menu.json", "", 200, "[]"},
		{app + "/api/orders", "Sec-Fetch-Mode: cors", 404, ""},
		{app + "/orders", "Sec-Fetch-Mode: cors\nReferer: " + app + "/sw.js", 200, "Cafe</title>"},
		{app + "/missing.png", "", 404, ""},
		{app + "/src/App.tsx", "", 404, ""},
		{app + "/_ghostloop/src/App.tsx", "", 404, ""},
		{app + "/.env", "", 404, ""},
		{app + "/.hidden", "", 404, ""},
		{app + "/", "Host: rebound.example", 403, ""},
		{app + "/menu.json", "Sec-Fetch-Site: same-site", 403, ""},
		{site + "/about", page, 200, "about"},
		{site + "/shop", page, 200, "shop"},
		{site + "/dead-link", page, 404, ""},
		{site + "/.env", "", 404, ""},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, c.url, nil)
		for line := range strings.SplitSeq(c.header, "\n") {
			if name, value, ok := strings.Cut(line, ": "); name == "Host" {
				request.Host = value
			} else if ok {
				request.Header.Set(name, value)
			}
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != c.status || !strings.Contains(string(body), c.body) {
			t.Errorf("%s with %q: %d %s", c.url, c.header, response.StatusCode, body)
		}
	}
}

func TestFramedPreviewReachesNothingLocal(t *testing.T) {
	t.Parallel()
	service := newHost(t) // which fails the test if it is visited
	other := mustServe(t, mustBuild(t, files{"index.html": "other", "a.png": onePixel}, nil))
	preview := mustServe(t, mustBuild(t, files{"own.txt": "", "index.html": fmt.Sprintf(`<body><script>
const loads = (tag, src) => new Promise((onload, onerror) => document.body.append(Object.assign(document.createElement(tag), { onload, onerror, src })));
const socket = async (url) => new Promise((onopen, onerror) => Object.assign(new WebSocket(url), { onopen, onerror }));
loads("iframe", %[1]q);
Promise.allSettled([fetch("/own.txt"), fetch(%[1]q, { method: "POST", mode: "no-cors" }), loads("img", %[1]q), loads("script", %[1]q),
  socket(%[1]q), fetch(%[2]q, { mode: "no-cors" }), loads("img", %[2]q + "/a.png"), (async () => parent.document)()])
  .then((all) => parent.postMessage(all.map((one) => one.status[0]).join(""), "*"));
</script>`, service.url, other)}, nil))
	dashboard := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<html><script>onmessage = (event) => window.outcome = event.data</script><iframe src=%q></iframe>`, preview)
	}))
	defer dashboard.Close()
	if got := visit(t, dashboard.URL, "window.outcome"); got != "frrrrrrr" {
		t.Errorf("only the first should be fulfilled, and the rest rejected: %s", got)
	}
}
