package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/ghostloop/ghostloop/trace"
)

// CSV writes a row for each trial.
func CSV(w io.Writer, in Input) error {
	rows := [][]string{{
		"trial", "variant", "task", "persona", "behaviour", "stage", "pair", "seed", "verdict", "evidence", "reason",
		"steps", "path", "last_remark", "technical_issues", "duration_ms",
	}}
	for _, t := range in.Experiment.Trials {
		row := []string{
			t.ID, t.Variant, t.Task, t.Persona, t.Behaviour, strconv.Itoa(t.Stage), strconv.Itoa(t.Pair),
			strconv.FormatUint(t.Seed, 10), string(t.Verdict), string(t.Evidence), t.Reason,
			strconv.Itoa(len(t.Steps)), strings.Join(journey(t), " > "), lastRemark(t),
			strings.Join(technicalLog(t), "; "), strconv.FormatInt(t.DurationMS, 10),
		}
		for i, cell := range row {
			row[i] = inert(cell)
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// inert keeps a spreadsheet from reading a cell as a formula. Spreadsheets skip leading space, and some take full-width signs.
func inert(cell string) string {
	start := strings.TrimLeftFunc(norm.NFKC.String(cell), func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	if strings.IndexAny(start, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}

func journey(t trace.Trial) []string {
	var steps []string
	for _, s := range t.Steps {
		steps = append(steps, s.String())
	}
	return steps
}

func lastRemark(t trace.Trial) string {
	if len(t.Steps) == 0 {
		return ""
	}
	return t.Steps[len(t.Steps)-1].Remark
}

func technicalLog(t trace.Trial) []string {
	var lines []string
	for _, issue := range t.TechnicalIssues {
		lines = append(lines, issue.Type+": "+issue.Message)
	}
	return lines
}
