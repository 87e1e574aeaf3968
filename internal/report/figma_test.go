package report_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/report"
	"github.com/ghostloop/ghostloop/trace"
)

func TestFigmaFramesKeepTextAsText(t *testing.T) {
	const hostile = `</text><script>"&😀`
	rate := func(passed int) trace.Success {
		return trace.Success{Passed: passed, Counted: 40, Rate: new(float64(passed) / 40), Interval: &trace.Interval{0.1, 0.9}}
	}
	screen := func(label string) []browser.Layer {
		return []browser.Layer{
			{Kind: "box", Name: label, Box: trace.Rect{W: 100, H: 40}, Fill: "#11223380", Radius: 9999, Opacity: 1},
			{Kind: "text", Name: label, Text: label, Font: `"Font \"A\"", serif`, Size: 16, Fill: "#ffffffff", Opacity: 1},
			{Kind: "picture", Picture: []byte("png"), Opacity: 0.5},
		}
	}
	var out bytes.Buffer
	err := report.Figma(&out, report.FigmaInput{
		Experiment: &trace.Experiment{Comparisons: []trace.Comparison{
			{Candidate: "c1", Summary: "It helped.", Before: rate(10), After: rate(30), Evidence: trace.Verified},
			{Candidate: "c2", Summary: "It did harm."},
		}},
		Suggestion: trace.Suggestion{Summary: hostile, Candidate: "c1", Diff: "-a\n+```\n"},
		Before:     screen("Continue"), After: screen(hostile), Width: 390, Height: 844,
	})
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for name, wants := range map[string][]string{
		"before.svg":   {"Continue", "0 0 390 844"},
		"after.svg":    {hostile},
		"evidence.svg": {hostile, "It helped.", "Before: 25% succeeded (10/40, verified", "After: 75%"},
		"prompt.txt":   {hostile, "``````diff\n-a\n+```\n``````"},
		"change.patch": {"-a\n+```\n"},
	} {
		data, err := fs.ReadFile(files, name)
		text := string(data)
		if err == nil && strings.HasSuffix(name, ".svg") {
			var svg struct {
				ViewBox string   `xml:"viewBox,attr"`
				Texts   []string `xml:"text"`
			}
			err = xml.Unmarshal(data, &svg)
			text = strings.Join(append(svg.Texts, svg.ViewBox), "\n")
		}
		for _, want := range wants {
			if err != nil || !strings.Contains(text, want) {
				t.Errorf("%s lacks %q (%v):\n%s", name, want, err, data)
			}
		}
	}
}
