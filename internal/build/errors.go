package build

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/ghostloop/ghostloop/internal/fault"
)

const mendHint = "Mend that line, or ask the tool that made the app to, and export it again."

// sourceError reports esbuild's first few messages as file:line:column: cause, each with its line of source.
func sourceError(messages []api.Message) error {
	const most = 3
	var lines []string
	for _, m := range messages {
		if err, ok := m.Detail.(error); ok && fault.KindOf(err) != 0 {
			return err // ours, from a plugin, and already complete
		}
		lines = append(lines, describe(m))
	}
	if lines = slices.Compact(lines); len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("and %d more", len(lines)-most))
	}
	return fault.New(fault.BadInput, "the app does not build: %s", strings.Join(lines, "\n")).Try(mendHint)
}

func describe(m api.Message) string {
	cause := excerpt(strings.ReplaceAll(m.Text, `"`+ownSpace+":", `"`))
	at := m.Location
	if at == nil || strings.HasPrefix(at.File, pageSpace+":") {
		return cause
	}
	file := strings.TrimPrefix(at.File, ownSpace+":")
	column := 1 + utf16Length(at.LineText[:min(at.Column, len(at.LineText))])
	return fmt.Sprintf("%s:%d:%d: %s\n    %.160s", file, at.Line, column, cause, excerpt(at.LineText))
}

func utf16Length(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

var terminalCodes = regexp.MustCompile(`\x1b\[[0-9;]*[a-zA-Z]`)

// excerpt makes what a tool or an export wrote fit to show: short, and with nothing that a terminal would obey.
func excerpt(text string) string {
	const most = 25
	lines := strings.Split(strings.TrimSpace(terminalCodes.ReplaceAllString(text, "")), "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" || strings.HasPrefix(line, "    at ") })
	lines = lines[max(0, len(lines)-most):]
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%.400s", strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, line))
	}
	return strings.Join(lines, "\n")
}

const maxNesting = 10_000

// checkSource refuses what the parser would explain badly, or not survive: it recurses, and running out of stack ends
// the process. Strings are not told from code here, but the limit is far beyond what stray brackets add up to.
func checkSource(name string, code []byte) error {
	if bytes.HasPrefix(code, []byte("\xff\xfe")) || bytes.HasPrefix(code, []byte("\xfe\xff")) {
		return fault.New(fault.BadInput, "%s is saved as UTF-16", name).Try("Save it as UTF-8.")
	}
	brackets, tags, signs := 0, 0, 0
	for i := 0; i+1 < len(code); i++ {
		switch c, next := code[i], code[i+1]; {
		case c == '(' || c == '[' || c == '{':
			brackets++
		case c == ')' || c == ']' || c == '}':
			brackets = max(0, brackets-1)
		case c == '<' && next == '/' || c == '/' && next == '>':
			tags = max(0, tags-1)
		case c == '<' && strings.HasSuffix(name, "x"):
			tags++
		case c == '!' || c == '~' || c == '-' || c == '+':
			signs++
		case c > ' ':
			signs = 0
		}
		if max(brackets, tags, signs) > maxNesting {
			return fault.New(fault.BadInput, "%s nests more than %d levels deep", name, maxNesting).Try("Remove the file, or flatten it.")
		}
	}
	return nil
}
