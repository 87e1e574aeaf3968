package study

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/internal/fault"
)

const clean = `variants:
  - name: current
    app: http://localhost:3000
tasks:
  - id: order
    goal: Order a café crème.
    data: {postcode: "01234"}
    expect:
      - text: "404"
    path:
      - {action: give_up}
population:
  personas: {newbie: 45, screen-reader: 55}
  behaviours: {distracted-returns: 1}
rater: anthropic:Some-Model
max_steps: 9
`

func resolve(text, dir string) (Study, error) {
	s, err := Parse([]byte(text), dir)
	if err != nil {
		return s, err
	}
	return s.Resolve(Defaults{})
}

func TestAStudyAsPeopleSaveOrTypeItIsTheSameStudy(t *testing.T) {
	want, err := resolve(clean, "")
	if err != nil || want.Tasks[0].Data["postcode"] != "01234" || want.MaxSteps != 9 || want.Rater != "anthropic:Some-Model" {
		t.Fatalf("%+v, %v", want, err)
	}
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	asJSON, _ := json.Marshal(want)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"BOM and CRLF":   "\ufeff" + swap("\n", "\r\n"),
		"UTF-16":         string(wide),
		"JSON":           string(asJSON),
		"document marks": "---\n" + clean + "...\n",
		"trailing space": swap("\n", "  \n"),
		"no scheme":      swap("http://localhost", "LocalHost"),
		"percentages":    swap("45", "45%", "55", "55 %"),
		"no quotes":      swap(`"`, ""),
		"letter case":    swap("variants", "Variants", "max_steps", "Max-Steps", "newbie", "NEWBIE", "screen-reader", "Screen Reader", "anthropic:", "Anthropic:", "give_up", "Give up"),
		"a lone check":   swap("- text", "text"),
		"a lone name":    swap("{distracted-returns: 1}", "distracted_returns"),
		"an alias":       swap("id: order", "id: &o order", "name: current", "name: current\n    serve:"),
	} {
		if got, err := resolve(text, ""); err != nil || got.Hash() != want.Hash() {
			t.Errorf("%s: %v\n%+v", name, err, got)
		}
	}
}

func TestAMistakeIsNamedWithItsLineAndTheWayOut(t *testing.T) {
	for _, c := range [][3]string{
		{"goal:", "gaol:", `study:6: unknown key "gaol" | Did you mean "goal"?`},
		{"newbie", "newbi", `study:13: unknown persona "newbi" | Did you mean "newbie"?`},
		{"45", "-1", `study:13: the weight of persona "newbie" is -1`},
		{"{distracted-returns: 1}", "{focused: 0}", `study:14: every behaviour weight is zero: [focused]`},
		{"max_steps: 9", "max_steps: nine", `study:16: maxsteps must be a whole number`},
		{"max_steps: 9", "trials: 0", `study:16: trials is 0`},
		{"max_steps: 9", "max_steps: 9\nMaxSteps: 8", `study:17: "MaxSteps" is given twice`},
		{"max_steps: 9", "mind: bultin", `study:16: unknown mind "bultin" | Did you mean "builtin"?`},
		{"anthropic:Some-Model", "openai", `study:15: the rater "openai" names no model`},
		{"http://localhost:3000", "https://www.figma.com/make/abc", `study:3: https://www.figma.com/make/abc is a link to a Figma file`},
		{"http://localhost:3000", "export.zip", `study:3: there is no file or folder at`},
		{"http://localhost:3000", "http://me:hunter2@localhost", `holds a user name or password`},
		{`text: "404"`, "url: #/done", `study:9: a check is empty`},
		{`text: "404"`, "request: POST", `study:9: cannot read the request check`},
		{"action: give_up", "action: type, target: PIN, text: '{{pin}}'", `study:11: {{pin}} is not one of the task's secrets`},
		{"name: current", "name: current\n    expect: {ordr: {text: x}}", `study:3: unknown task "ordr" | Did you mean "order"?`},
		{"    goal", "\tgoal", `study:6:`},
		{"max_steps: 9", "name: &a [*a]", `study:16: name must be a single value`},
		{"max_steps: 9", "personas: [{id: x, patience: 5}]", `study:16: the patience of persona "x" is 5`},
		{"max_steps: 9", "name: " + strings.Repeat("[", 5000), `nests brackets`},
	} {
		_, err := resolve(strings.Replace(clean, c[0], c[1], 1), "")
		if fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error()+" | "+fault.HintOf(err), c[2]) {
			t.Errorf("%.40s: got %v | %s", c[1], err, fault.HintOf(err))
		}
	}
}

func TestTheTemplateIsAStudyWithAndWithoutItsComments(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "redesign.zip"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(Template, "name:")
	all := strings.NewReplacer("\n# ", "\n", "\n  # ", "\n  ", "\n    # ", "\n    ").Replace("name:" + body)
	for i, text := range []string{Template, all} {
		if s, err := resolve(text, dir); err != nil || len(s.Variants) != i+1 {
			t.Errorf("%v in\n%s", err, text)
		}
	}
}

func TestCustomPersonasStartOrdinaryAndAreFrozenWithTheStudy(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "personas"), os.DirFS("testdata/personas")); err != nil {
		t.Fatal(err)
	}
	defaults, err := LoadDefaults(dir)
	if err != nil {
		t.Fatal(err)
	}
	s := For("Book", "localhost:1")
	s.Population.Personas = Weights{"Nurse": 1}
	want := ordinary
	want.ID, want.Device, want.Access, want.Patience = "nurse", Tablet, Pointer, 0.2
	if s, err = s.Resolve(defaults); err != nil || !reflect.DeepEqual(s.Personas, []Persona{want}) {
		t.Errorf("%+v, %v", s.Personas, err)
	}
}

func TestConfine(t *testing.T) {
	offered, private := t.TempDir(), t.TempDir()
	if err := os.Symlink(private, filepath.Join(offered, "link")); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		change func(*Study)
		ok     bool
	}{
		"a URL":             {func(*Study) {}, true},
		"an offered folder": {func(s *Study) { s.Variants[0].App = offered }, true},
		"another folder":    {func(s *Study) { s.Variants[0].App = private }, false},
		"a way round":       {func(s *Study) { s.Variants[0].App = offered + "/../" + filepath.Base(private) }, false},
		"a link":            {func(s *Study) { s.Variants[0].App = offered + "/link" }, false},
		"an upload":         {func(s *Study) { s.Tasks[0].Files = map[string]string{private: ""} }, false},
		"a sign-in":         {func(s *Study) { s.Variants[0].Login = private }, false},
		"a reset":           {func(s *Study) { s.Variants[0].Reset = "true" }, false},
		"a server":          {func(s *Study) { s.Variants[0].Serve = "true" }, false},
		"a rater":           {func(s *Study) { s.Rater = " EXEC :true" }, false},
		"a secret":          {func(s *Study) { s.Tasks[0].Secrets = map[string]string{"a": "HOME"} }, false},
	} {
		s := For("Book", "localhost:1")
		c.change(&s)
		if err := s.Confine(offered); (err == nil) != c.ok {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnyTextSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal := "a" + rapid.String().Draw(t, "goal") + "z"
		data, _ := json.Marshal(For(goal, "localhost:1"))
		if s, err := resolve(string(data), ""); err != nil || s.Tasks[0].Goal != goal {
			t.Fatalf("%+v, %v", s.Tasks, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{clean, Template, "", "a: &a {<<: *a}", "tasks: &t\n  - <<: *t", "? [a]\n: b", "- - -", "variants: !!x", "tasks: [null]", "%YAML 1.2\n---\nname: |\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := resolve(text, "")
		if err != nil {
			if fault.KindOf(err) != fault.BadInput {
				t.Errorf("not named as bad input: %v", err)
			}
			return
		}
		if again, err := s.Resolve(Defaults{}); err != nil || again.Hash() != s.Hash() {
			t.Errorf("resolving twice changes the study: %v", err)
		}
	})
}
