package ghostloop

import (
	"context"
	"io"
	"slices"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/report"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Formats lists what Export can write.
var Formats = []string{"html", "md", "csv", "junit", "patch", "zip", "figma"}

// Export writes a report of an experiment, or a change to take home: a patch, the changed ZIP, or frames for Figma.
//
// For an experiment's id, the change is all that leads from the original to the current variant or, if that is
// still the original, to the latest candidate. For a suggestion's id, it is all that leads to its candidate.
func (c *Client) Export(ctx context.Context, id, format string, w io.Writer) error {
	format, err := study.Pick("format", format, Formats)
	if err != nil {
		return err
	}
	h, err := c.store.Head(ctx, ExperimentOf(id))
	if err != nil {
		return err
	}
	write := map[string]func(io.Writer, report.Input) error{"html": report.HTML, "md": report.Markdown, "csv": report.CSV, "junit": report.JUnit}[format]
	if write == nil {
		return c.exportChange(ctx, &h, clean(id), format, w)
	}
	in := report.Input{Study: h.Study, Picture: func(hash string) ([]byte, error) { return c.Picture(ctx, hash) }}
	if in.Experiment, err = c.Experiment(ctx, h.ID); err != nil {
		return err
	}
	return write(w, in)
}

// changed finds the candidate to export. There is none for a change that was never approved.
func changed(h *store.Head, id string) (*store.Variant, error) {
	name := h.Current
	if idea := h.Suggestion(id); idea != nil {
		name = idea.Candidate
	} else if id != "" && id != h.ID {
		return nil, fault.New(fault.NotFound, "there is no suggestion %q", id).Try("`ghostloop show %s` lists the suggestions.", h.ID)
	} else if h.Variant(name).Parent == "" {
		for _, idea := range h.Suggestions {
			if idea.State == trace.Unproven || idea.State == trace.Accepted || idea.State == trace.Kept {
				name = idea.Candidate
			}
		}
	}
	if v := h.Variant(name); v != nil && v.Parent != "" {
		return v, nil
	}
	hint := "Approve a suggestion first."
	if i := slices.IndexFunc(h.Suggestions, func(s trace.Suggestion) bool { return s.State == trace.Rejected }); i >= 0 {
		hint = "To export one that did worse all the same, give its id, such as " + h.Suggestions[i].ID + "."
	}
	return nil, fault.New(fault.Conflict, "%s has no approved change to export", h.ID).Try("%s", hint)
}

func (c *Client) exportChange(ctx context.Context, h *store.Head, id, format string, w io.Writer) error {
	v, err := changed(h, id)
	if err != nil {
		return err
	}
	if format == "figma" {
		return c.exportFigma(ctx, h.ID, *h.Suggestion(v.Suggestion), w)
	}
	var original, files archive.Tree
	if files, err = c.engine.Files(ctx, v); err != nil {
		return err
	}
	var data []byte
	if format == "zip" {
		data, err = files.Zip()
	} else if original, err = c.engine.Files(ctx, &h.Variants[v.Root]); err == nil {
		data = []byte(source.Diff(original, files))
	}
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func (c *Client) exportFigma(ctx context.Context, id string, idea trace.Suggestion, w io.Writer) error {
	x, err := c.Overview(ctx, id)
	if err != nil {
		return err
	}
	frames, err := c.engine.Frames(ctx, id, idea)
	if err != nil {
		return err
	}
	return report.Figma(w, report.FigmaInput{
		Experiment: x, Suggestion: idea, Before: frames.Before, After: frames.After, Width: frames.Width, Height: frames.Height,
	})
}
