package trace

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTextSaysOnlyWholeWordsAndNumbers(t *testing.T) {
	for _, c := range []struct {
		text, phrase string
		want         bool
	}{
		{"You are unsubscribed", "Subscribed", false},
		{"Unsubscribed, then subscribed.", "Subscribed", true},
		{"12 tickets booked", "2 tickets", false},
		{"1,200 points", "200 points", false},
		{"Total: $300.50", "$300", false},
		{"Total: $300,000", "$300", false},
		{"Total:\n$300.00", "total: $300", true},
		{"Passengers: 1.", "Passengers: 1", true},
		{"Room 1A", "Room 1", false},
		{"9:00–10:00 — free", "9:00 - 10:00 - free", true},
		{"Не подписан", "подписан", true},
		{"Переподписан", "подписан", false},
		{"ご注文を受け付けました", "注文", true},
		{"예약이 완료되었습니다", "완료", true},
		{"共12件", "2件", false},
	} {
		if got := Says(c.text, c.phrase); got != c.want {
			t.Errorf("%q says %q: %v", c.text, c.phrase, got)
		}
	}
}

func TestTextSaysAnyRunOfItsWordsHoweverTheyAreSpaced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[a-zé0-9$.,]{1,6}`), 1, 8).Draw(t, "words")
		from := rapid.IntRange(0, len(words)-1).Draw(t, "from")
		run := words[from:rapid.IntRange(from+1, len(words)).Draw(t, "to")]
		if text := strings.Join(words, "\n"); !Says(text, strings.ToUpper(strings.Join(run, "  "))) {
			t.Fatalf("%q does not say %q", text, run)
		}
	})
}
