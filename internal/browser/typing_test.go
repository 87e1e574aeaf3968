package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

func TestClickOnlyDatePicker(t *testing.T) {
	t.Parallel()
	u := open(t, `<input readonly placeholder=Day onclick="$('table').hidden = false"><table hidden onclick="$('input').value = event.target.innerText"><tr>`+
		repeat(3, `<td style=cursor:pointer>%d`)+`</table>`)
	has(t, "note", u.do(trace.Type, "Day", "2").Note, "typing had no effect")
	u.click("2")
	same(t, "value", u.find("Day").Field.Value, "2")
}

func TestControlledInputs(t *testing.T) {
	t.Parallel()
	u := open(t, react(t, `function App() {
		const [name, setName] = useState("old"), [card, setCard] = useState(""), [day, setDay] = useState(""), [keys, setKeys] = useState(0);
		return <form onSubmit={(e) => { e.preventDefault(); say("Sent " + [name, card, day, keys]) }}>
			<input placeholder="Name" value={name} onKeyUp={() => setKeys((n) => n + 1)} onChange={(e) => setName(e.target.value)}/>
			<input placeholder="Card" value={card} onChange={(e) => setCard(e.target.value.replace(/\D/g, "").replace(/(\d{4})(?=.)/g, "$1 "))}/>
			<input placeholder="Short" maxLength={2}/><input aria-label="Day" type="date" value={day} onChange={(e) => setDay(e.target.value)}/><button>Go</button></form>
	}`))
	same(t, "note", u.do(trace.Type, "Name", "Sam").Note, "")
	same(t, "note", u.do(trace.Type, "Card", "42424242").Note, "")
	same(t, "note", u.do(trace.Type, "Short", "abc").Note, `the field now reads "ab"`)
	has(t, "refusal", u.do(trace.Type, "Day", "tomorrow").Refused, "2031-12-24")
	has(t, "refusal", u.do(trace.Type, "Go", "x").Refused, "does not take text")
	u.do(trace.Type, "Day", "2030-02-03")
	u.do(trace.Press, "Card", "Enter")
	u.sees("Sent Sam,4242 4242,2030-02-03,4")
}

func TestRichEditorIsReplacedAndReadBack(t *testing.T) {
	t.Parallel()
	u := open(t, `<p>Notes</p><div contenteditable style=min-height:40px><p>Old <b>words</b></p></div>`)
	effect := u.do(trace.Type, "Notes", "word")
	same(t, "effect", []any{effect.Changed, effect.Note}, []any{true, ""})
	same(t, "field", *u.find("Notes").Field, trace.Field{Type: "richtext", Value: "word", Filled: true})
	u.do(trace.Type, "Notes", "")
	same(t, "filled", u.find("Notes").Field.Filled, false)
}

func TestTextArrivesUnchanged(t *testing.T) {
	t.Parallel()
	var got tally
	u := visit(t, Visit{URL: serve(t, site{"/": `<textarea placeholder=Address></textarea><button onclick="fetch('/in', {method: 'POST', body: $('textarea').value})">Send</button>`, "/in": got.handle})})
	text := strings.Repeat("long ", 45) + "Flat 4½, O'Brien & Søn <b> \"Ü\" 100% a+b\\c\n東京 🙂 END."
	u.do(trace.Type, "Address", text)
	u.click("Send")
	same(t, "received", got.all(), []string{"POST /in " + text})
	same(t, "request", u.Requests, []trace.Request{{Method: "POST", URL: u.Screen.URL + "in", Status: 200}})
}

func TestCodeBoxesAndNativeValidation(t *testing.T) {
	t.Parallel()
	u := open(t, `<form><label>Email <input required></label><button>Go</button></form>`+
		repeat(3, `<input maxlength=1 aria-label="Digit %d" oninput="this.nextElementSibling.focus()">`)+`<button>Verify</button>`)
	same(t, "note", u.do(trace.Type, "Digit 1", "429").Note, "")
	same(t, "last digit", u.find("Digit 3").Field.Value, "9")
	same(t, "changed", u.click("Go").Changed, true)
	has(t, "problem", u.find("Email").Field.Problem, "fill")
	same(t, "messages", u.Screen.Messages, []string{u.find("Email").Field.Problem})
}

func TestUpload(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "cv.txt")
	must(t, os.WriteFile(path, []byte("my life"), 0o600))
	u := visit(t, Visit{Files: map[string]string{"cv": path}, URL: serve(t, site{"/": `<label>CV <input type=file></label>
		<input id=unseen type=file hidden><button onclick="$('#unseen').click()">Attach</button>
		<script>onchange = async (e) => say(e.target.id + " got " + await e.target.files[0].text())</script>`})})
	has(t, "refusal", u.do(trace.Upload, "CV", "/etc/passwd").Refused, "no file named")
	has(t, "note", u.click("Attach").Note, "file chooser")
	u.do(trace.Upload, "CV", "cv")
	same(t, "value", u.find("CV").Field.Value, "cv.txt")
	u.do(trace.Upload, "Attach", "cv")
	u.sees("unseen got my life")
}

func TestEachUserHasTheirOwnClipboard(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<input placeholder=From><input placeholder=To><button onclick="navigator.clipboard.writeText('code')">Copy</button>`})
	users := map[string]*user{"ann": visit(t, Visit{URL: url}), "bob": visit(t, Visit{URL: url})}
	for name, u := range users {
		u.do(trace.Type, "From", name)
		u.do(trace.Press, "", "Control+a")
		u.do(trace.Press, "", "Control+c")
	}
	for name, u := range users {
		u.do(trace.Press, "To", "Control+v")
		u.click("Copy")
		u.do(trace.Press, "To", "Shift+Insert")
		same(t, "pasted", u.find("To").Field.Value, name+"code")
	}
}
