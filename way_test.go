package ghostloop_test

import (
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
)

// Every user likes the ticket before buying it, so only a replay can show that nobody needs to.
func TestAFoundWayIsShortenedByReplay(t *testing.T) {
	app := static(t, `<h1>Tickets</h1><button onclick="likes.textContent++">Like</button><p id=likes>0</p>
		<button onclick="document.body.innerHTML = '<h1>Ticket booked</h1>'">Buy</button>`)
	fan := script(func(step int, brief mind.Brief, view mind.View) (trace.Action, error) {
		return clicking([]string{"Like", "Buy"}[min(step, 1)])(step, brief, view)
	})
	x := must(open(t, ghostloop.Options{Mind: fan}).Run(ctx, expecting("Ticket booked", "Buy a ticket", 2, app), plainRun))
	if m := x.Metrics[0]; m.Passed != 2 || m.Indirect != 2 || m.Detours != 1 || len(x.Trials) != 2 || strings.Contains(strings.Join(x.Notes, ""), "failed") {
		t.Errorf("metrics %+v, notes %q", m, x.Notes)
	}
}
