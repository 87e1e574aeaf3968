package builtin

import (
	"fmt"
	"testing"
)

func TestLabels(t *testing.T) {
	for label, want := range map[string]string{
		"Continue":             "[onward]",
		"Continue shopping":    "[back]",
		"Continue with Google": "[sideshow]",
		"View bag (2)":         "[basket]",
		"Return to shop":       "[back browse]",
		"Return this lamp":     "[]",
		"Tote bag":             "[]",
		"ＣＨＥＣＫ　ＯＵＴ":            "[checkout]",
		"Thêm vào giỏ hàng":    "[add]",
		"加入购物车":                "[add]",
	} {
		if got := fmt.Sprint(known().label(split(label))); got != want {
			t.Errorf("%q means %s, want %s", label, got, want)
		}
	}
}

func TestGoals(t *testing.T) {
	for text, want := range map[string]string{
		"Order two oat lattes and a bun for pickup": "2 × [oat lattes bun] of [oat lattes bun pickup]",
		"Place an order for a mocha":                "1 × [mocha] of [mocha]",
		"Create a list called Road Trip for June":   "1 × [list] of [list road trip june] Road Trip",
		"Book a table for 4 at 7.30pm":              "1 × [table] of [table] 19:30",
		"Add the “Blue Hour” print to the basket":   "1 × [blue hour print] of [blue hour print] Blue Hour",
	} {
		g := readGoal(text)
		got := fmt.Sprintf("%d × %v of %v", g.count, g.items, g.things)
		if detail := g.clock + g.quoted; detail != "" {
			got += " " + detail
		}
		if got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

// A misspelt sense would be silently ignored.
func TestEveryLanguageUsesTheSensesOfEnglish(t *testing.T) {
	english := load[language]("conventions/languages/en.yaml")
	for _, lang := range languages() {
		for _, section := range [][2]map[sense]string{
			{lang.Labels, english.Labels}, {lang.Goals, english.Goals}, {lang.Fields, english.Fields}, {lang.Cues, english.Cues},
		} {
			for meaning, phrases := range section[0] {
				if section[1][meaning] == "" {
					t.Errorf("unknown sense %q, for %q", meaning, phrases)
				}
			}
		}
	}
}
