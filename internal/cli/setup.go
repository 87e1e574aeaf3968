package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

func (e *env) personas() *cobra.Command {
	return &cobra.Command{
		Use: "personas", Short: "List the personas and behaviours", Args: cobra.NoArgs,
		RunE: e.withToolkit(func(_ context.Context, t *ghostloop.Toolkit, _ []string) error {
			all, err := t.Personas()
			if err != nil {
				return err
			}
			return e.answer(map[string]any{"personas": all, "behaviours": study.Behaviours}, func(p *printer) {
				var rows [][]any
				for _, persona := range all {
					rows = append(rows, []any{strong(persona.ID), faint(string(persona.Device)), persona.Who})
				}
				p.table(rows)
				p.line()
				p.line("Behaviours: ", strings.Join(study.Behaviours, ", "))
			})
		}),
	}
}

func (e *env) defaults() *cobra.Command {
	return &cobra.Command{
		Use: "default [rater|analyst CHOICE]", Short: "Show or choose the rater and analyst of studies that name none",
		Example: "  ghostloop default rater claude-code\n  ghostloop default analyst none", Args: cobra.MaximumNArgs(2),
		RunE: e.withToolkit(func(_ context.Context, t *ghostloop.Toolkit, args []string) error {
			if len(args) == 2 {
				if err := t.SetDefault(args[0], args[1]); err != nil {
					return err
				}
			}
			models, err := t.Models()
			if err != nil {
				return err
			}
			d := models.Defaults
			return e.answer(d, func(p *printer) { p.table([][]any{{"rater", strong(d.Rater)}, {"analyst", strong(d.Analyst)}}) })
		}),
	}
}

func (e *env) doctor() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Check the browser, fonts, npm, sandbox and which models are at hand", Args: cobra.NoArgs,
		RunE: e.withToolkit(func(ctx context.Context, t *ghostloop.Toolkit, _ []string) error {
			parts := t.Doctor(ctx)
			models, _ := t.Models() // The check of keys names a fault in the defaults.
			if err := e.answer(map[string]any{"checks": parts, "models": models}, func(p *printer) {
				for _, part := range parts {
					mark := good("✓ ")
					if !part.OK {
						mark = map[bool]styled{true: bad("✗ "), false: warn("! ")}[part.Required]
					}
					if p.block("", mark, strong(part.Name), "  ", part.Detail); part.Mend != "" {
						p.block("    ", faint(part.Mend))
					}
				}
				printModels(p, models)
			}); err != nil {
				return err
			}
			for _, part := range parts {
				if part.Required && !part.OK {
					return fault.New(fault.Unavailable, "no study can run until this is mended: %s", part.Name)
				}
			}
			return nil
		}),
	}
}

func printModels(p *printer, models ghostloop.Models) {
	p.heading("Language models")
	var rows [][]any
	for _, s := range models.Sources {
		if s.AtHand {
			rows = append(rows, []any{good("✓"), strong(cmp.Or(s.Rater, s.Name+":MODEL")), s.Detail})
		} else {
			rows = append(rows, []any{faint("-"), faint(s.Name), faint(s.Detail)})
		}
	}
	p.table(rows)
	p.line()
	p.line("Your default rater is ", strong(models.Defaults.Rater), ", and your default analyst ", strong(models.Defaults.Analyst), ".")
	if !study.IsModel(models.Defaults.Rater) {
		p.line("A model as rater comes closer to people. To choose one: ", command("default", "rater", models.Player))
	}
}

func (e *env) worker() *cobra.Command {
	cmd := &cobra.Command{
		Use: "worker", Short: "Run trials for the studies in a shared Postgres",
		Example: "  GHOSTLOOP_DATABASE_URL=postgres://db.internal/ghostloop ghostloop worker", Args: cobra.NoArgs,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
			e.err.line("Waiting for trials. Ctrl-C hands over any that are under way.")
			return c.Work(ctx, func(id string, err error) {
				if err != nil {
					e.err.line(warn("Leaving "+id+" to others: "), err.Error())
				} else {
					e.err.line("Working on ", id, ".")
				}
			})
		}),
	}
	e.addMachineFlags(cmd)
	return cmd
}
