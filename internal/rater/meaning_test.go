package rater

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/trace"
)

func open(t testing.TB, spec string) Rater {
	t.Helper()
	r, err := Open(t.Context(), spec, testOptions(t))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// wantApart rates two lists of controls on one screen, and wants each of the first to reach a rating and beat all the second.
func wantApart(t *testing.T, r Rater, goal string, least float64, right, wrong string) {
	t.Helper()
	ask := look("a", 0, strings.Split(right+" | "+wrong, " | ")...)
	ask.Goal, ask.Screen.Heading = goal, "Welcome"
	ratings, err := r.Rate(t.Context(), newForm(ask).question)
	if err != nil {
		t.Fatal(err)
	}
	n := strings.Count(right, " | ") + 1
	if lowest := slices.Min(ratings[:n]); lowest < least || slices.Max(ratings[n:]) > lowest-25 {
		t.Errorf("%s: %s got %v, and %s got %v", goal, right, ratings[:n], wrong, ratings[n:])
	}
}

func TestEmbeddingRater(t *testing.T) {
	t.Parallel()
	r := open(t, "embedding")
	t.Run("synonyms are as good as each other", func(t *testing.T) {
		wantApart(t, r, "Create an account.", clearRating, "Sign up | Join | Register", "Embark | Pricing | Blog")
		wantApart(t, r, "Find out what the service costs.", clearRating, "Pricing | Plans | Prices", "Nexus | About | Careers")
		wantApart(t, r, "Learn about the company.", clearRating, "About | Our story | Who we are", "Compass | Shop | Cart")
	})
	t.Run("a broad label holds the goal", func(t *testing.T) {
		wantApart(t, r, "Switch to dark mode.", 50, "Settings", "Orders | Messages | Blog")
		wantApart(t, r, "Get a cappuccino.", 50, "Menu", "Careers | Our story | Log in")
	})
	t.Run("a button goes by its card", func(t *testing.T) {
		wantApart(t, r, "Order one cortado for pickup and get the order confirmed.", 75, "Add @ Cortado Cut with warm milk $3.90",
			"Add @ Mocha With chocolate $4.60 | Add @ Americano Long and black $3.20 | Add @ Scone With jam $3 | Remove @ Cortado $3.90")
	})
	t.Run("opposites differ", func(t *testing.T) {
		wantApart(t, r, "Sort the shoes so that the cheapest come first.", 75, "Price: Low to High", "Price: High to Low")
		wantApart(t, r, "Turn off reminders.", 75, "Disable reminders", "Blog")
	})
	t.Run("Continue leads on", func(t *testing.T) {
		wantApart(t, r, "Apply for a parking permit.", onwardRating, "Continue | Next", "Blog")
	})
	t.Run("other languages", func(t *testing.T) {
		wantApart(t, r, "Create an account.", 75, "Регистрация", "Блог | Доставка")
		wantApart(t, r, "Quiero cambiar mi contraseña.", 50, "Security", "Orders | Blog")
	})
	t.Run("a rating does not depend on the other controls", func(t *testing.T) {
		rapid.Check(t, func(t *rapid.T) {
			text := rapid.StringMatching(`[a-z0-9$:,& ]{0,12}`)
			question := trace.Question{Goal: text.Draw(t, "goal"), Controls: []trace.Choice{{Name: text.Draw(t, "name"), Context: text.Draw(t, "context")}}}
			alone, err := r.Rate(t.Context(), question)
			if err != nil {
				t.Fatal(err)
			}
			question.Controls = append(question.Controls, trace.Choice{Name: "Sign up"})
			together, err := r.Rate(t.Context(), question)
			if err != nil || alone[0] != together[0] || alone[0] < 0 || alone[0] > 100 {
				t.Fatalf("alone %v, together %v, %v", alone, together, err)
			}
		})
	})
}

func TestWordsRater(t *testing.T) {
	r := open(t, "words")
	wantApart(t, r, "Track my orders", 75, "Order tracking", "My basket | Where is it?")
	wantApart(t, r, "Order a flat white", 60, "Add @ Flat white $4", "Add @ Latte $4 | Add @ Mocha $5")
}

func TestWitness(t *testing.T) {
	witness := NewWitness(testOptions(t))
	for _, c := range [][3]string{
		{"Pricing", "Ritual", "Choose a plan. Starter is free, and Pro costs $12 a month for each user."},
		{"Доставка", "Закат", "Курьер привезёт ваш заказ завтра. Стоимость доставки 300 рублей."},
	} {
		plain, err := witness(t.Context(), c[0], c[2])
		if err != nil {
			t.Fatal(err)
		}
		if obscure, _ := witness(t.Context(), c[1], c[2]); plain < Obscure || obscure > plain-0.2 {
			t.Errorf("%s fits by %.2f, and %s by %.2f", c[0], plain, c[1], obscure)
		}
	}
}

func TestForeign(t *testing.T) {
	for text, want := range map[string]bool{
		"": false, "Order a café crème": false, "Zyx": false,
		"Menu\nCafé au lait\nCrème brûlée\nPain au chocolat\nAdd to cart\nYour order\nAbout us":              false,
		"Home\nSearch the shop\nContact us\nEnglish\nEspañol\nРусский":                                       false,
		"Sign up\nLorem ipsum dolor sit amet, sed do ut et enim ad minim quis ex ea duis aute irure in esse": false,
		"Compra una lámpara de mesa": true, "Đặt lịch dọn dẹp nhà": true, "注文履歴": true, "Войти": true,
		"Startseite\nWarenkorb\nMein Konto\nSale": true, "Beranda\nKeranjang\nMasuk\nPromo": true,
	} {
		if foreign(text) != want {
			t.Errorf("foreign(%q) is %v", text, !want)
		}
	}
}

func TestEachEntryOfTheLexiconHasItsOwnFirstLabel(t *testing.T) {
	seen := map[string]bool{}
	for _, e := range theLexicon().entries {
		if seen[e.labels[0]] || slices.Contains(e.labels, "") || slices.Contains(e.phrases, "") {
			t.Errorf("%q is there twice, or has an empty label or phrase", e.labels)
		}
		seen[e.labels[0]] = true
	}
}

// BenchmarkFirstScreen is what a run waits for before its first step, once the models are on the machine.
func BenchmarkFirstScreen(b *testing.B) {
	examples := readExamples(b, "prototypes")
	largest := slices.MaxFunc(examples, func(a, b example) int { return len(a.want) - len(b.want) })
	for b.Loop() {
		if _, err := open(b, "embedding").Rate(b.Context(), largest.question); err != nil {
			b.Fatal(err)
		}
	}
}
