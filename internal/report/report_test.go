package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const markup = `</script><!--<script><img src=x onerror=alert(1)> [a](http://b.example) | **c** ]]> @d`

// saying is an experiment in which everything that a study, an app or a model can write is text.
func saying(text string) Input {
	rate := 0.5
	trial := trace.Trial{
		ID: "e-t1", Variant: text, Task: text, Persona: text, Verdict: trace.Failed, Reason: text,
		Steps:           []trace.Step{{Action: trace.Click, Target: text, Remark: text}},
		TechnicalIssues: []trace.Issue{{Type: trace.ConsoleError, Message: text}},
	}
	return Input{Experiment: &trace.Experiment{
		ID: "e", Name: text, Summary: text, Notes: []string{text}, Mind: "builtin", Rater: text,
		Results: []trace.Result{
			{Variant: text, Task: text, Evidence: trace.Verified, Success: trace.Success{Passed: 1, Counted: 2, Rate: &rate, Interval: &trace.Interval{0.09, 0.91}}},
			{Variant: text, Task: "unchecked", Evidence: trace.NoEvidence},
		},
		Comparisons: []trace.Comparison{{Baseline: text, Candidate: text, Verdict: trace.Worse, Difference: -0.3, Pairs: 10, Summary: text}},
		Trials:      []trace.Trial{trial, {ID: "e-t2", Verdict: trace.Passed}, {ID: "e-t3", Verdict: trace.Errored}, {ID: "e-t4", Verdict: trace.Blocked}},
		Findings:    []trace.Finding{{Summary: text, Variant: text, Trials: []string{"e-t1"}}},
		Suggestions: []trace.Suggestion{{ID: "e-s1", Summary: text, Why: text, Diff: "-a\n+b"}},
	}}
}

func written(t rapid.TB, write func(io.Writer, Input) error, in Input) string {
	var out strings.Builder
	if err := write(&out, in); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func elements(t *testing.T, page string) (tags []string, byID map[string]*html.Node) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	byID = map[string]*html.Node{}
	for n := range root.Descendants() {
		if n.Type == html.ElementNode {
			tags = append(tags, n.Data)
			for _, a := range n.Attr {
				if a.Key == "id" {
					byID[a.Val] = n
				}
			}
		}
	}
	return tags, byID
}

func TestHTMLKeepsMarkupAsText(t *testing.T) {
	plain, _ := elements(t, written(t, HTML, saying("plain")))
	tags, byID := elements(t, written(t, HTML, saying(markup)))
	if fmt.Sprint(tags) != fmt.Sprint(plain) {
		t.Errorf("markup changed the page's elements from %v to %v", plain, tags)
	}
	var bundle Bundle
	if err := json.Unmarshal([]byte(byID["bundle"].FirstChild.Data), &bundle); err != nil {
		t.Fatal(err)
	}
	if got := bundle.Experiment.Trials[0].Steps[0].Remark; got != markup {
		t.Errorf("the remark came back as %q", got)
	}
}

func TestHTMLLeavesOutCommandsAndPaths(t *testing.T) {
	in := saying("plain")
	in.Experiment.Variants = []trace.Variant{{Name: "current", App: "/home/confidential/app.zip"}}
	in.Study = study.Study{
		Variants: []study.Variant{{App: "/home/confidential/app.zip", Reset: "psql confidential"}},
		Tasks:    []study.Task{{Goal: "Order a coffee", Secrets: map[string]string{"password": "confidential"}}},
	}
	if page := written(t, HTML, in); strings.Contains(page, "confidential") || !strings.Contains(page, "Order a coffee") {
		t.Error("a report should hold the goal, and no path, command or variable of the study")
	}
}

var awkward = rapid.Custom(func(t *rapid.T) string {
	parts := rapid.SampledFrom([]string{
		"=", "+", "-", "@", "＝", " ", "\t", "\r", "\n", "\x00", "\u200b", `"`, ",", "|", "`", "<", ">", "&", "*", "_", "[", "]", "\\", "#", "1.", "a", "é",
	})
	return strings.Join(rapid.SliceOfN(parts, 1, 8).Draw(t, "parts"), "")
})

func TestCSVHoldsNoFormula(t *testing.T) {
	formula := regexp.MustCompile(`^[\s\x00\x{200b}]*[=+@＝-]`)
	rapid.Check(t, func(t *rapid.T) {
		text := awkward.Draw(t, "text")
		rows, err := csv.NewReader(strings.NewReader(written(t, CSV, saying(text)))).ReadAll()
		if err != nil || len(rows) != 5 {
			t.Fatalf("%d rows, %v", len(rows), err)
		}
		for _, cell := range rows[1] {
			if formula.MatchString(cell) {
				t.Fatalf("a spreadsheet would run %q", cell)
			}
		}
		if got := strings.TrimPrefix(rows[1][1], "'"); got != strings.ReplaceAll(text, "\r\n", "\n") {
			t.Fatalf("%q came back as %q", text, got)
		}
	})
}

func TestMarkdownKeepsItsShape(t *testing.T) {
	escaped := regexp.MustCompile(`\\.|&#?\w+;`)
	signs := regexp.MustCompile("[\n|`<>*_\\[\\]#]")
	shape := func(t rapid.TB, text string) string {
		return strings.Join(signs.FindAllString(escaped.ReplaceAllString(written(t, Markdown, saying(text)), ""), -1), "")
	}
	want := shape(t, "plain")
	rapid.Check(t, func(t *rapid.T) {
		if got := shape(t, awkward.Draw(t, "text")+markup); got != want {
			t.Fatalf("the text added markup:\n%s\nwant\n%s", got, want)
		}
	})
}

func TestMarkdown(t *testing.T) {
	in := saying("see http://a.example, @b")
	in.Experiment.Suggestions[0].Diff = " ```\n+<b>"
	got := written(t, Markdown, in)
	for _, want := range []string{"| 1/2 | 50% | 9% to 91% | verified |", "| unchecked | | | | unverified |", "**worse**", "-30", "``````diff\n ```\n+<b>\n``````"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
	if strings.Contains(got, "http://") || strings.Contains(got, "@b") {
		t.Errorf("a link or a mention survived in\n%s", got)
	}
}

func TestJUnit(t *testing.T) {
	var got junitSuites
	if err := xml.Unmarshal([]byte(written(t, JUnit, saying(markup+"\x00"))), &got); err != nil {
		t.Fatal(err)
	}
	if want := (junitCounts{Tests: 5, Failures: 2, Errors: 1, Skipped: 1}); got.junitCounts != want {
		t.Errorf("counts are %+v, want %+v", got.junitCounts, want)
	}
	if message := got.Suites[0].Cases[0].Failure.Message; !strings.Contains(message, markup) {
		t.Errorf("the reason came back as %q", message)
	}
}

// pictured is an experiment with a trial for each of n pictures.
func pictured(n int, paint func(i int, picture *image.Gray)) Input {
	in := Input{Experiment: &trace.Experiment{}, Picture: func(hash string) ([]byte, error) {
		picture := image.NewGray(image.Rect(0, 0, 650, 400))
		paint(len(hash), picture)
		var out bytes.Buffer
		err := jpeg.Encode(&out, picture, nil)
		return out.Bytes(), err
	}}
	for i := range n {
		in.Experiment.Trials = append(in.Experiment.Trials, trace.Trial{LastScreenshot: strings.Repeat("h", i+1)})
	}
	return in
}

func noise(seed int, picture *image.Gray) {
	_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(picture.Pix)
}

func TestAlbumSharesWhatPicturesHaveInCommon(t *testing.T) {
	album, err := newAlbum(pictured(10, func(i int, picture *image.Gray) {
		noise(0, picture)
		draw.Draw(picture, image.Rect(20, 20, 60, 40), image.NewUniform(color.Gray{uint8(20 * i)}), image.Point{}, draw.Src)
	}), 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	const perPicture = 5 * 3
	if m := album.Pictures["h"]; len(album.Tiles) != perPicture+9 || m.Width != 650 || len(m.Tiles) != perPicture {
		t.Errorf("%d tiles, and a picture of %+v", len(album.Tiles), m)
	}
}

func TestAlbumGivesUpSharpnessToFit(t *testing.T) {
	const budget = 300 << 10
	album, err := newAlbum(pictured(8, noise), budget)
	if err != nil {
		t.Fatal(err)
	}
	if size, m := len(bytes.Join(album.Tiles, nil)), album.Pictures["h"]; size > budget || len(album.Pictures) != 8 || m.Width != 325 {
		t.Errorf("%d bytes for %d pictures, %d wide", size, len(album.Pictures), m.Width)
	}
}
