package insight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
)

func quoteMessage(message string) string {
	return "“" + strings.TrimSuffix(language.Clip(message, 140), ".") + "”"
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// list joins the first three items as prose, and counts the rest.
func list(items []string) string {
	const most = 3
	if len(items) > most {
		items = append(slices.Clone(items[:most]), fmt.Sprintf("%d more", len(items)-most))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
