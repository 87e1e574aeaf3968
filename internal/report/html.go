package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
	"github.com/ghostloop/ghostloop/web"
)

//go:embed html.tmpl
var htmlLayout string

// Bundle is the data inside an HTML report, which the dashboard reads in place of the API.
type Bundle struct {
	Experiment *trace.Experiment `json:"experiment"`
	Study      study.Study       `json:"study"`
	Personas   []study.Persona   `json:"personas"`
	Album
}

// HTML writes the dashboard and one experiment as a single file, which is forbidden to use the network.
func HTML(w io.Writer, in Input) error {
	album, err := newAlbum(in, albumBudget)
	if err != nil {
		return err
	}
	// A report is passed around, so it leaves out the study's commands, paths and test data.
	shared := study.Study{Name: in.Study.Name, Population: in.Study.Population, Personas: in.Study.Personas}
	for _, task := range in.Study.Tasks {
		shared.Tasks = append(shared.Tasks, study.Task{ID: task.ID, Goal: task.Goal, Expect: task.Expect})
	}
	experiment := *in.Experiment
	experiment.Variants = nil
	for _, v := range in.Experiment.Variants {
		v.App = ""
		experiment.Variants = append(experiment.Variants, v)
	}
	var data strings.Builder
	if err := JSON(&data, Bundle{&experiment, shared, study.BuiltinPersonas(), album}); err != nil {
		return err
	}
	script := strings.ReplaceAll(web.Script, "</script", `<\/script`)
	digest := sha256.Sum256([]byte(script))
	return template.Must(template.New("").Parse(htmlLayout)).Execute(w, map[string]any{
		"Name":     experiment.Name,
		"Digest":   base64.StdEncoding.EncodeToString(digest[:]),
		"Script":   template.JS(script),
		"Style":    template.CSS(web.Style),
		"Data":     template.JS(data.String()),
		"Licences": web.Licences,
	})
}
