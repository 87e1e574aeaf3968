package language

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestATextHasOneLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"": "en", "Order a café crème": "en", "Zyx": "en", "Book a flight to Lima.": "en",
		"Menu\nCafé au lait\nCrème brûlée\nPain au chocolat\nAdd to cart\nYour order\nAbout us":              "en",
		"Home\nSearch the shop\nContact us\nEnglish\nEspañol\nРусский":                                       "en",
		"Sign up\nLorem ipsum dolor sit amet, sed do ut et enim ad minim quis ex ea duis aute irure in esse": "en",
		"Compra una lámpara de mesa": "es", "Đặt lịch dọn dẹp nhà của bạn": "vi", "注文を確認する": "ja", "我的订单": "zh", "Войти": "ru",
		"Startseite\nWarenkorb\nMein Konto\nSale": "de", "Beranda\nKeranjang\nMasuk\nPromo": "id",
		"Usuń z umowy wszystkie dane osobowe, żeby móc ją wysłać": "",
	} {
		if got := Of(text).Code; got != want {
			t.Errorf("%q is in %q, not %q", text, got, want)
		}
	}
}

func TestAWordIsANumberOnlyInItsOwnLanguage(t *testing.T) {
	if n, ok := English().Number("lima"); ok {
		t.Errorf("in English, Lima is %d", n)
	}
	if n, _ := Of("Beli lima tiket untuk saya").Number("lima"); n != 5 {
		t.Errorf("in Indonesian, lima is %d", n)
	}
}

func TestALabelHasTheSenseOfItsLongestPhrase(t *testing.T) {
	for label, want := range map[string]Sense{"Continue": Onward, "Continue shopping": Back, "View bag (2)": Basket, "Sign in": LogIn} {
		if got := English().Label(label); !got.Any(want) || want != Onward && got.Any(Onward) {
			t.Errorf("%q means %v", label, got)
		}
	}
	if got := English().Label("Tote bag"); got != nil {
		t.Errorf("a tote bag means %v", got)
	}
}

func TestTimesOfDayAreOneWordHoweverTheyAreWritten(t *testing.T) {
	if got := Words("At 3 PM, 3:00pm or 15h00"); !slices.Equal(got, []string{"at", "15:00", "15:00", "or", "15:00"}) {
		t.Error(got)
	}
}

func TestPlainTextSplitsAsItsSourceDid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[b-oB-Oé注文 ,.'\-]{0,30}`).Draw(t, "text")
		if !slices.Equal(Words(Plain(text)), Words(text)) {
			t.Fatalf("%q", Words(text))
		}
	})
}

func TestEnglishIsNotShownByNamesAlone(t *testing.T) {
	if alone, later := Shown("Paris"), Shown("Paris", "Dein Warenkorb"); alone.Code != "" || later.Code != "de" || Shown("Menu") != English() {
		t.Errorf("%q and %q", alone.Code, later.Code)
	}
}

func TestSignsAreReadInTheScreensLanguageAlone(t *testing.T) {
	en, fr := English(), Of("Votre panier est vide")
	for what, holds := range map[string]bool{
		"a French denial":           fr.Complains("Pas enregistré") && !fr.Announces("Pas enregistré"),
		"a ballet is no denial":     en.Announces("Pas de deux booked"),
		"bad news":                  !en.Announces("Your card has been declined"),
		"a welcome is no success":   !fr.Announces("Bienvenue") && fr.Announces("Bienvenue, compte confirmé"),
		"ways back":                 en.Retreats("Keep shopping") && en.Retreats("×") && en.Retreats("chevron-left icon") && fr.Retreats("Annuler"),
		"no ways back":              !en.Retreats("Continue") && !en.Retreats("2 x Latte") && !en.Retreats("Annuler"),
		"a generic label is whole":  en.IsGeneric("Next") && fr.IsGeneric("Suivant") && !en.IsGeneric("Next flights"),
		"Dutch words its own label": Of("Bekijk jouw winkelwagen").Wording.Back == "Terug naar %s",
	} {
		if !holds {
			t.Error(what)
		}
	}
}
