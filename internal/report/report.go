// Package report writes an experiment for people and tools outside GhostLoop.
// Whatever the format, text from a study, an app or a model stays text.
package report

import (
	"fmt"
	"io"
	"math"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Input is what every report is made from.
type Input struct {
	// Experiment is whole, with its trials and their steps.
	Experiment *trace.Experiment
	Study      study.Study
	// Picture returns a stored JPEG. It is called from many goroutines.
	Picture func(hash string) ([]byte, error)
}

// JSON writes v as the dashboard reads it, from the API or from a report: no list is null, and markup is escaped.
func JSON(w io.Writer, v any) error {
	return json.MarshalWrite(w, v, jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

func points(share float64) string { return fmt.Sprintf("%+d", int(math.Round(100*share))) }
