package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
)

func (e *env) list() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List experiments, newest first", Args: cobra.NoArgs,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
			list, err := c.List(ctx)
			if err != nil {
				return err
			}
			return e.answer(map[string]any{"experiments": list}, func(p *printer) {
				if len(list) == 0 {
					p.line("There are no experiments yet. Try ", command("demo"), ".")
				}
				var rows [][]any
				for _, x := range list {
					rows = append(rows,
						[]any{strong(x.ID), faint(x.Created.Local().Format("2006-01-02 15:04")), strings.ReplaceAll(string(x.State), "_", " "), shorten(x.Name, 60)})
					if x.Summary != "" {
						rows = append(rows, []any{"", "", "", faint(shorten(x.Summary, 60))})
					}
				}
				p.table(rows)
			})
		}),
	}
}

func (e *env) show() *cobra.Command {
	return &cobra.Command{
		Use: "show [ID]", Short: "Show an experiment's results, findings and suggestions; by default the newest",
		Example: "  ghostloop show k3x9 --json", Args: cobra.MaximumNArgs(1), ValidArgsFunction: e.completeExperiments,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			x, err := c.Experiment(ctx, ghostloop.ExperimentOf(cmp.Or(args...)))
			if err != nil {
				return err
			}
			return e.answerExperiment(x)
		}),
	}
}

func (e *env) replay() *cobra.Command {
	return &cobra.Command{
		Use: "replay TRIAL", Short: "Tell one trial's journey, step by step", Example: "  ghostloop replay k3x9-t12", Args: cobra.ExactArgs(1),
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			t, err := c.Trial(ctx, args[0])
			if err != nil {
				return err
			}
			return e.answer(t, func(p *printer) {
				p.line(strong(t.Goal))
				p.line(faint(fmt.Sprintf("%s, %s, on %s", t.Persona, t.Behaviour, t.Variant)))
				p.line()
				for i, step := range t.Steps {
					narrate(p, i+1, step)
				}
				p.line()
				p.block("", strong(string(t.Verdict)), faint(" ("+string(t.Evidence)+") "), t.Reason)
				for _, issue := range t.TechnicalIssues {
					p.line("  ", warn(issue.Type), faint(fmt.Sprintf(" after step %d: ", issue.Step)), shorten(issue.Message, 200))
				}
			})
		}),
	}
}

var formatByExtension = map[string]string{".html": "html", ".md": "md", ".csv": "csv", ".xml": "junit", ".patch": "patch", ".diff": "patch", ".zip": "zip"}

func (e *env) export() *cobra.Command {
	var format, out string
	cmd := &cobra.Command{
		Use: "export ID --format FORMAT --out PATH", Short: "Write a report, or take a change home",
		Long:    "Write a report (html, md, csv, junit), or take a change home (patch, zip, figma).\nID is an experiment, or a suggestion for that one's candidate.",
		Example: "  ghostloop export k3x9 --format html --out report.html\n  ghostloop export k3x9 --format patch --out change.patch",
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: e.completeExperiments,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			if format = cmp.Or(format, formatByExtension[strings.ToLower(filepath.Ext(out))]); format == "" {
				return fault.New(fault.BadInput, "no format is named").Try("Add --format with one of: %s.", strings.Join(ghostloop.Formats, ", "))
			}
			toStdout := out == "" || out == "-"
			if toStdout && (e.json || isTerminal(os.Stdout)) {
				return fault.New(fault.BadInput, "there is nowhere to write the export").Try("Add --out PATH.")
			}
			// Nothing is written until all of it is ready, so a failure leaves an earlier file as it was.
			var content bytes.Buffer
			if err := cmp.Or(notAnOriginal(ctx, c, cmp.Or(args...), out), c.Export(ctx, cmp.Or(args...), format, &content)); err != nil {
				return err
			}
			if toStdout {
				_, err := content.WriteTo(e.stdout)
				return err
			}
			if err := cmp.Or(os.MkdirAll(filepath.Dir(out), 0o755), os.WriteFile(out, content.Bytes(), 0o644)); err != nil {
				return fault.New(fault.BadInput, "%w", err).Try("Give --out the path of a file that you can write.")
			}
			return e.answer(map[string]any{"format": format, "out": out, "bytes": content.Len()}, func(p *printer) { p.line("Wrote ", out, ".") })
		}),
	}
	cmd.Flags().StringVar(&format, "format", "", strings.Join(ghostloop.Formats, ", ")+" (default: by the file's extension)")
	cmd.Flags().StringVar(&out, "out", "", "the file to write (default: standard output, if that is piped)")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(ghostloop.Formats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// notAnOriginal keeps an export from overwriting the ZIP that was tested.
func notAnOriginal(ctx context.Context, c *ghostloop.Client, id, out string) error {
	s, err := c.Study(ctx, ghostloop.ExperimentOf(id))
	if err != nil {
		return err
	}
	target, missing := os.Stat(out)
	for _, v := range s.Variants {
		if original, err := os.Stat(v.App); missing == nil && err == nil && os.SameFile(original, target) {
			return fault.New(fault.BadInput, "%s is the original, which is never written to", out).Try("Give --out another name.")
		}
	}
	return nil
}
