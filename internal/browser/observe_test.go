package browser

import (
	"context"
	"testing"
)

// BenchmarkObserve times an observation without its picture. The markup changes before each, as it does after an action.
func BenchmarkObserve(b *testing.B) {
	for name, page := range map[string]string{
		"60 controls": `<h1>Shop</h1><main style="display:grid;grid-template-columns:repeat(5,1fr)">` + repeat(20,
			`<article><h3><a href=/%[1]d>Blend %[1]d</a></h3><p>Roasted on day %[1]d</p><label>Bags <input size=2></label> <button>Add</button></article>`) + `</main>`,
		"5000 rows": `<h1>Orders</h1><table>` + repeat(5000, `<tr><td><a href=/%[1]d>Order %[1]d</a><td>Sam Rivera<td>$%[1]d`) + `</table>`,
	} {
		b.Run(name, func(b *testing.B) {
			u := visit(b, Visit{URL: serve(b, site{"/": page})})
			for b.Loop() {
				_, err := u.run(`document.body.dataset.turn = Math.random()`).page.survey(context.Background())
				must(b, err)
			}
		})
	}
}
