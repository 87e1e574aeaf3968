package cli

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"
)

// styled is text that is safe to print, with our own escape codes in it.
type styled string

func paint(style lipgloss.Style) func(string) styled {
	return func(text string) styled { return styled(style.Render(oneLine(text))) }
}

var (
	strong = paint(lipgloss.NewStyle().Bold(true))
	faint  = paint(lipgloss.NewStyle().Faint(true))
	good   = paint(lipgloss.NewStyle().Foreground(lipgloss.Green))
	bad    = paint(lipgloss.NewStyle().Foreground(lipgloss.Red))
	warn   = paint(lipgloss.NewStyle().Foreground(lipgloss.Yellow))
	accent = paint(lipgloss.NewStyle().Foreground(lipgloss.Cyan))
)

// inert keeps text from an app, a model or a study from moving the cursor, setting the title or turning a line round.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.ReplaceAll(inert(text), "\n", " ") }

// printer writes lines for people. It drops colour when piped, and under NO_COLOR.
type printer struct {
	w io.Writer
	// raw takes the codes that move the cursor, which a terminal with no colour still needs.
	raw io.Writer
	// width is 0 when the output is not a terminal, and nothing is wrapped.
	width int
}

func newPrinter(f *os.File) *printer {
	width, _, _ := term.GetSize(int(f.Fd()))
	return &printer{w: colorprofile.NewWriter(f, os.Environ()), raw: f, width: min(width, 110)}
}

// join makes one text of parts, any of which that is not styled is made safe.
func join(clean func(string) string, parts []any) string {
	var text strings.Builder
	for _, part := range parts {
		if own, ok := part.(styled); ok {
			text.WriteString(string(own))
		} else {
			text.WriteString(clean(fmt.Sprint(part)))
		}
	}
	return text.String()
}

func cat(parts ...any) styled { return styled(join(oneLine, parts)) }

func (p *printer) line(parts ...any) { fmt.Fprintln(p.w, join(oneLine, parts)) }

// block prints prose that may have several lines, wrapped and indented.
func (p *printer) block(indent string, parts ...any) {
	text := join(inert, parts)
	if p.width > len(indent)+20 {
		text = lipgloss.Wrap(text, p.width-len(indent), "")
	}
	fmt.Fprintln(p.w, indent+strings.ReplaceAll(text, "\n", "\n"+indent))
}

func (p *printer) heading(text string) { p.line(); p.line(strong(text)) }

// table prints rows with their columns lined up.
func (p *printer) table(rows [][]any) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(string(cat(cell))))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			text := string(cat(cell))
			line.WriteString("  " + text + strings.Repeat(" ", widths[i]-lipgloss.Width(text)))
		}
		p.line(styled(strings.TrimRight(line.String(), " ")))
	}
}

func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

var plainWord = regexp.MustCompile(`^[\w./:@=+,-]+$`)

// quoted gives words as a shell needs them, for a line that a person will copy.
func quoted(words ...string) string {
	line := make([]string, len(words))
	for i, word := range words {
		if line[i] = word; !plainWord.MatchString(word) {
			line[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(line, " ")
}

func command(words ...string) styled { return accent("ghostloop " + quoted(words...)) }
