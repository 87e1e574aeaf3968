package report

import (
	_ "embed"
	"io"
	"regexp"
	"strings"
	"text/template"
	"unicode"
)

//go:embed markdown.tmpl
var markdownLayout string

// shownFindings keeps a pull request's comment short. The rest are counted.
const shownFindings = 10

// Markdown writes a summary for a pull request.
func Markdown(w io.Writer, in Input) error {
	layout := template.Must(template.New("").Funcs(template.FuncMap{
		"text": plainText, "fenced": fenced, "percent": percent, "points": points,
	}).Parse(markdownLayout))
	findings := in.Experiment.Findings
	shown := min(len(findings), shownFindings)
	return layout.Execute(w, map[string]any{"E": in.Experiment, "Findings": findings[:shown], "More": len(findings) - shown})
}

var (
	markupSign = regexp.MustCompile("[\\\\`*_\\[\\]#|~$]")
	listStart  = regexp.MustCompile(`^(\d*)([-+=.)])`)
	// GitHub makes links and mentions of bare text, escaped or not. A word joiner is invisible, and stops it.
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "@&#8288;", "://", ":&#8288;//", "www.", "www&#8288;.")
)

// plainText puts s on one line, where nothing in it is markup, a link or a mention.
func plainText(s string) string {
	s = strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	s = markupSign.ReplaceAllString(s, `\$0`)
	return entities.Replace(listStart.ReplaceAllString(s, `$1\$2`))
}

// fenced puts a diff in a code block that nothing in it can close.
func fenced(diff string) string {
	fence := "```"
	for strings.Contains(diff, fence) {
		fence += fence
	}
	return fence + "diff\n" + strings.TrimRight(diff, "\n") + "\n" + fence
}
