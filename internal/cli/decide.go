package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

func (e *env) approve() *cobra.Command {
	var wording string
	cmd := &cobra.Command{
		Use: "approve SUGGESTION [SUGGESTION ...]", Short: "Build a suggestion, retest it and say whether it helped; several race",
		Example: "  ghostloop approve k3x9-s1\n  ghostloop approve k3x9-s1 --text \"Keep shopping\"", Args: cobra.MinimumNArgs(1),
	}
	cmd.Flags().StringVar(&wording, "text", "", "your own `wording`, in place of the suggested label")
	e.addMachineFlags(cmd)
	gates := addGateFlags(cmd)
	cmd.RunE = e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
		if err := gates.prepare(2); err != nil {
			return err
		}
		if cmd.Flags().Changed("text") {
			if err := reword(ctx, c, args, wording); err != nil {
				return err
			}
		}
		x, err := e.carryOn(ctx, c, args[0], func() error { return c.Approve(ctx, args...) })
		return e.conclude(x, err, gates)
	})
	return cmd
}

func reword(ctx context.Context, c *ghostloop.Client, ids []string, wording string) error {
	x, err := c.Overview(ctx, ghostloop.ExperimentOf(ids[0]))
	if err != nil {
		return err
	}
	for _, s := range x.Suggestions {
		for i, change := range s.Changes {
			if len(ids) == 1 && trace.Fold(s.ID) == trace.Fold(ids[0]) && (change.Op == source.Reword || change.Op == source.Label) {
				s.Changes[i].Value = wording
				_, err := c.Revise(ctx, s.ID, s.Changes)
				return err
			}
		}
	}
	return fault.New(fault.BadInput, "--text needs one suggestion that changes a label").Try("Make other changes in the dashboard: `ghostloop serve`.")
}

func (e *env) extend() *cobra.Command {
	cmd := &cobra.Command{
		Use: "extend SUGGESTION", Short: "Run more trials after an inconclusive retest", Example: "  ghostloop extend k3x9-s1", Args: cobra.ExactArgs(1),
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			x, err := e.carryOn(ctx, c, args[0], func() error { return c.Extend(ctx, args[0]) })
			return e.conclude(x, err, nil)
		}),
	}
	e.addMachineFlags(cmd)
	return cmd
}

// changing is a command that changes an experiment at once, and then shows it.
func (e *env) changing(cmd *cobra.Command, done string, change func(context.Context, *ghostloop.Client, []string) error) *cobra.Command {
	cmd.RunE = e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
		if err := change(ctx, c, args); err != nil {
			return err
		}
		x, err := c.Experiment(ctx, ghostloop.ExperimentOf(args[0]))
		if err != nil {
			return err
		}
		return e.answer(x, func(p *printer) {
			p.line(done, " The current variant of ", x.ID, " is ", x.Current, ".")
			p.table(nextSteps(x))
		})
	})
	return cmd
}

func (e *env) decline() *cobra.Command {
	return e.changing(&cobra.Command{
		Use: "decline SUGGESTION", Short: "Turn a suggestion down", Example: "  ghostloop decline k3x9-s1", Args: cobra.ExactArgs(1),
	}, "Declined.", func(ctx context.Context, c *ghostloop.Client, args []string) error { return c.Decline(ctx, args[0]) })
}

func (e *env) keep() *cobra.Command {
	return e.changing(&cobra.Command{
		Use: "keep SUGGESTION", Short: "Keep a change whose retest was inconclusive, marked as unproven",
		Example: "  ghostloop keep k3x9-s1", Args: cobra.ExactArgs(1),
	}, "Kept, as unproven.", func(ctx context.Context, c *ghostloop.Client, args []string) error { return c.Keep(ctx, args[0]) })
}

func (e *env) revert() *cobra.Command {
	return e.changing(&cobra.Command{
		Use: "revert ID VARIANT", Short: "Go back to any version in an experiment's lineage",
		Example: "  ghostloop revert k3x9 current", Args: cobra.ExactArgs(2), ValidArgsFunction: e.completeExperiments,
	}, "Done.", func(ctx context.Context, c *ghostloop.Client, args []string) error {
		return c.Revert(ctx, args[0], args[1])
	})
}

func (e *env) cancel() *cobra.Command {
	return e.changing(&cobra.Command{
		Use: "cancel ID", Short: "Stop an experiment, keeping what was finished",
		Example: "  ghostloop cancel k3x9", Args: cobra.ExactArgs(1), ValidArgsFunction: e.completeExperiments,
	}, "Cancelled.", func(ctx context.Context, c *ghostloop.Client, args []string) error { return c.Cancel(ctx, args[0]) })
}

func (e *env) delete() *cobra.Command {
	return &cobra.Command{
		Use: "delete ID", Short: "Remove an experiment, and the pictures that no other uses",
		Example: "  ghostloop delete k3x9", Args: cobra.ExactArgs(1), ValidArgsFunction: e.completeExperiments,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			if err := c.Delete(ctx, args[0]); err != nil {
				return err
			}
			return e.answer(map[string]string{"deleted": args[0]}, func(p *printer) { p.line("Deleted ", args[0], ".") })
		}),
	}
}
