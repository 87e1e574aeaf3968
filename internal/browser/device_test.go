package browser

import (
	"testing"

	"github.com/ghostloop/ghostloop/study"
)

func TestWhatAScreenIsDrawnFor(t *testing.T) {
	t.Parallel()
	const style = `<style>body{margin:0;background:#eee} .box{width:400px;margin:auto;background:#fff} svg{width:20px;height:20px}
		nav{position:fixed;inset:auto 0 0;margin:auto;display:flex;justify-content:space-around}</style>`
	tabs, icons := repeat(4, "<button><svg></svg>Tab %d</button>"), repeat(4, "<button aria-label=%d><svg></svg></button>")
	const form, heading = `<h1>Sign in</h1><input type=password><button>Go</button>`, `<h1>Deals of the day</h1>`
	for name, c := range map[string]struct {
		page string
		want study.Device
	}{
		"a phone's frame":          {`<div class=box style="height:760px;margin-top:20px;border-radius:40px">` + form + `</div><button>?</button>`, study.Phone},
		"a full-height column":     {`<div class=box style="min-height:100vh">` + form + `</div>`, study.Phone},
		"a column with a tab bar":  {`<div class=box style=background:none>` + heading + `<nav style=width:400px>` + icons + `</nav></div>`, study.Phone},
		"a stretched phone screen": {heading + `<nav>` + tabs + `</nav>`, study.Phone},
		"a responsive site":        {`<style>@media(min-width:700px){nav{display:none}}</style>` + heading + `<nav>` + tabs + `</nav>`, study.Desktop},
		"a player":                 {heading + `<nav>` + icons + `</nav>`, study.Desktop},
		"a sidebar":                {`<div class=box style="margin:0;height:100vh">` + form + `</div>`, study.Desktop},
		"a picture of a phone":     {heading + `<p>All your money in one place</p><div class=box style=height:700px>Balance</div>`, study.Desktop},
		"a stretched welcome":      {heading + `<button style=width:100%>Start</button>`, ""},
		"a sign-in card":           {`<div class=box style="margin-top:200px">` + form + `</div>`, ""},
		"a long sign-up card":      {`<div class=box style="margin-top:40px">` + form + repeat(30, "<p>Term %d") + `</div>`, ""},
		"a bare sign-in column":    {`<div class=box style="min-height:100vh;background:none">` + form + `</div>`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := open(t, style+c.page).page.DrawnFor(t.Context())
			must(t, err)
			same(t, "device", got, c.want)
		})
	}
}
