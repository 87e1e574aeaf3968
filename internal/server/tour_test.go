package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/ghostloop/ghostloop/internal/server/puppet"
)

func TestAClickThroughFillsInWhatUsersKnow(t *testing.T) {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><h1>Join</h1><label>Voucher <input></label> <label>Town <input></label> <label>Password <input type=password></label>`)
	}))
	defer app.Close()
	s, page := serve(t, Options{}), launch(t)
	page.Open(s.url + "/#/new")
	page.Type("URL", app.URL+kb.Enter)
	page.Click("Add details")
	page.Type("What do they know", "voucher: TEN")
	page.Click("Click through it once")
	for _, entry := range [][3]string{{"Voucher", "FIVE", "FIVE"}, {"Town", "Lima", "Lima"}, {"Password", "tr0ub4dor", "{{password}}"}} {
		page.Click(entry[0])
		page.Settle()
		page.Do(chromedp.KeyEvent(entry[1] + kb.Enter))
		page.Await(fmt.Sprintf("Typed “%s”", entry[2]))
	}
	page.Click("This is the end")
	page.Await("was not kept")
	if knows := puppet.Eval[string](page, `document.querySelectorAll("textarea")[1].value`); knows != "voucher: TEN\nTown: Lima" || strings.Contains(page.Text(), "tr0ub4dor") {
		t.Errorf("users know %q", knows)
	}
}
