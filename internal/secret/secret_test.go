package secret

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEncodedFormsAreRedacted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.StringMatching(`Zq[a-z0-9 &<>"'/\\+%=é東🙂]{6,16}7`).Draw(t, "value")
		set := New(map[string]string{"key": value})
		quoted, _ := json.Marshal(value)
		for _, form := range []string{value, strings.ToUpper(value), url.QueryEscape(value), url.PathEscape(value),
			url.QueryEscape(url.QueryEscape(value)), html.EscapeString(value), string(quoted[1 : len(quoted)-1])} {
			if got := set.Redact("(" + form + ")"); got != "({{key}})" {
				t.Fatalf("%q became %q", form, got)
			}
		}
		user := rapid.StringMatching(`[a-z]{0,5}`).Draw(t, "user")
		for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.RawURLEncoding} {
			if got := set.Redact(encoding.EncodeToString([]byte(user + value + "!"))); !strings.Contains(got, "{{key}}") {
				t.Fatalf("base64 became %q", got)
			}
		}
	})
}

func TestRedact(t *testing.T) {
	set := New(map[string]string{"short": "hunter2", "long": "hunter2000", "password": "password", "unset": ""})
	const want = "{{long}} {{short}} {{password}} plain"
	if got := set.Redact(set.Redact("hunter2000 hunter2 password plain")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	var none *Set
	if none.Redact("text") != "text" || none.Warnings() != nil || New(nil) != nil {
		t.Error("an empty set does something")
	}
}

func TestASecretThatIsCutShortIsRedacted(t *testing.T) {
	set := New(map[string]string{"key": "k8#Lm2qp-Zr77xw", "weak": "password-2031"})
	const want = "{{key}}, {{key}}, k8#Lm. Password"
	if got := set.Redact("k8#Lm2qp-Zr7, k8%23Lm2qp, k8#Lm. Password"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFill(t *testing.T) {
	set := New(map[string]string{"pin": "$1 9"})
	if got, err := set.Fill("a{{ pin }}b"); got != "a$1 9b" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := set.Fill("{{pim}}"); err == nil {
		t.Error("a misspelt name was typed as it is")
	}
}

func TestWarnings(t *testing.T) {
	for value, want := range map[string]int{"x9!": 1, "Settings": 1, "Password123": 1, "12345678": 1, "k8#Lm2qp-Zr": 0} {
		warnings := New(map[string]string{"s": value}).Warnings()
		if len(warnings) != want || want == 1 && strings.Contains(warnings[0], value) {
			t.Errorf("%q: %q", value, warnings)
		}
	}
}
