package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

func addAnalystFlag(cmd *cobra.Command, into *string) {
	cmd.Flags().StringVar(into, "analyst", "", "agent, claude-code, codex, or SERVICE:MODEL (default: your saved one)")
}

func (e *env) review() *cobra.Command {
	var shot ghostloop.Screenshot
	var mind string
	cmd := &cobra.Command{
		Use: "review IMAGE --goal TEXT", Short: "Get a persona's reaction to one screenshot; needs a model with vision",
		Example: `  ghostloop review home.png --goal "Find the price" --analyst anthropic:claude-sonnet-5-5`, Args: cobra.ExactArgs(1),
		RunE: e.withToolkit(func(ctx context.Context, t *ghostloop.Toolkit, args []string) error {
			f, err := os.Open(args[0])
			if err != nil {
				return fault.New(fault.BadInput, "%w", err).Try("Give the path of a PNG or a JPEG.")
			}
			defer f.Close()
			if shot.Image, err = io.ReadAll(io.LimitReader(f, ghostloop.MaxImageBytes+1)); err != nil {
				return fault.New(fault.BadInput, "%w", err).Try("Give the path of a PNG or a JPEG.")
			}
			shot.Analyst = cmp.Or(shot.Analyst, mind)
			r, err := t.Review(ctx, shot)
			if err != nil {
				return err
			}
			return e.answer(r, func(p *printer) {
				p.block("", strong(r.Persona+": "), r.Remark)
				p.block("", faint("Would first: "), r.Next)
				p.line()
				for _, f := range r.Findings {
					printFinding(p, trace.Finding{Severity: f.Severity, Summary: f.Summary + " " + f.Fix}, false)
				}
				p.block("", faint(strings.Join(append(r.Notes, bill(r.Usage, r.CostUSD)), " ")))
			})
		}),
	}
	cmd.Flags().StringVar(&shot.Goal, "goal", "", "what the user wants, in plain words")
	cmd.Flags().StringVar(&shot.Persona, "persona", "", "who looks at it (default newbie)")
	addAnalystFlag(cmd, &shot.Analyst)
	cmd.Flags().StringVar(&mind, "mind", "", "the same as --analyst")
	_ = cmd.MarkFlagRequired("goal")
	return cmd
}

func (e *env) ask() *cobra.Command {
	var analyst string
	cmd := &cobra.Command{
		Use: "ask TRIAL QUESTION", Short: "Interview a simulated user about their journey; needs a model",
		Example: `  ghostloop ask k3x9-t12 "Why did you go back to the menu?"`, Args: cobra.MinimumNArgs(2),
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			a, err := c.Ask(ctx, args[0], strings.Join(args[1:], " "), analyst)
			if err != nil {
				return err
			}
			return e.answer(a, func(p *printer) {
				p.block("", a.Answer)
				p.block("", faint("A model's account of the recorded journey. "+bill(a.Usage, a.CostUSD)))
			})
		}),
	}
	addAnalystFlag(cmd, &analyst)
	return cmd
}
