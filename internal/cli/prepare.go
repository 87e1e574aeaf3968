package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

func (e *env) initStudy() *cobra.Command {
	return &cobra.Command{
		Use: "init [FILE]", Short: "Write a commented study file to start from", Example: "  ghostloop init", Args: cobra.MaximumNArgs(1),
		RunE: ran(func(_ *cobra.Command, args []string) error {
			path := cmp.Or(cmp.Or(args...), "study.yaml")
			f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
			if errors.Is(err, fs.ErrExist) {
				return fault.New(fault.BadInput, "%s already exists", path).Try("Name another file, as in `ghostloop init checkout.yaml`.")
			} else if err != nil {
				return fault.New(fault.BadInput, "%w", err).Try("Name a file in a folder that you can write to.")
			}
			_, err = f.WriteString(study.Template)
			if err := errors.Join(err, f.Close()); err != nil {
				return err
			}
			return e.answer(map[string]string{"study": path}, func(p *printer) {
				p.line("Wrote ", path, ". Fill in the app and the goal, then: ", command("run", path))
			})
		}),
	}
}

func (e *env) schema() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of study files, for an editor", Example: "  ghostloop schema > study.schema.json", Args: cobra.NoArgs,
		RunE: ran(func(*cobra.Command, []string) error {
			e.json = true
			return e.answer(study.Schema(), nil)
		}),
	}
}

func (e *env) inspect() *cobra.Command {
	var writes []string
	cmd := &cobra.Command{
		Use: "inspect APP", Short: "Build an app, and list its first screen's controls and their source places",
		Example: "  ghostloop inspect export.zip", Args: cobra.ExactArgs(1),
		RunE: e.withToolkit(func(ctx context.Context, t *ghostloop.Toolkit, args []string) error {
			found, err := t.Inspect(ctx, args[0], writes...)
			if err != nil {
				return err
			}
			return e.answer(found, func(p *printer) {
				p.line(strong(cmp.Or(found.Heading, found.Title, found.URL)), faint(fmt.Sprintf("  %d controls  %s", len(found.Controls), found.Kind)))
				var rows [][]any
				for _, c := range found.Controls {
					place := ""
					if c.Source != nil {
						place = fmt.Sprintf("%s:%d:%d", c.Source.File, c.Source.Line, c.Source.Column)
					}
					rows = append(rows, []any{faint(c.Role), shorten(c.Label(), 40), faint(shorten(c.Context, 30)), accent(place)})
				}
				p.table(rows)
				if found.Challenge != "" {
					p.block("", warn("Bot protection: "), found.Challenge, ". Test a development server instead.")
				}
				for _, warning := range found.Warnings {
					p.block("", warn("Note: "), warning)
				}
			})
		}),
	}
	addWritesFlag(cmd, &writes)
	return cmd
}

func (e *env) checks() *cobra.Command {
	cmd := &cobra.Command{
		Use: "checks APP --goal TEXT", Short: "Explore an app, and suggest checks for a goal",
		Example: `  ghostloop checks export.zip --goal "Order a flat white"`, Args: cobra.ExactArgs(1),
	}
	flags := addStudyFlags(cmd)
	for _, name := range []string{"expect-text", "expect-url", "persona", "no-reuse"} {
		_ = cmd.Flags().MarkHidden(name)
	}
	e.addMachineFlags(cmd)
	cmd.RunE = e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
		s, err := flags.study(args)
		if err != nil {
			return err
		}
		e.meter.work("Exploring the app", 0, 0)
		offers, err := c.Checks(ctx, s)
		if err != nil {
			return err
		}
		return e.answer(map[string]any{"checks": offers}, func(p *printer) {
			if printOffers(p, offers); len(offers) == 0 {
				p.block("", "No screen that users reached looks like the end of this task. Try a plainer goal, or click through the task once in the dashboard: ", command("serve"))
			}
		})
	})
	return cmd
}

func (e *env) estimate() *cobra.Command {
	cmd := &cobra.Command{
		Use: "estimate STUDY.yaml", Short: "Say what a study would cost, without running it",
		Example: "  ghostloop estimate study.yaml --rater anthropic:claude-haiku-5-5", Args: cobra.MinimumNArgs(1),
	}
	flags := addStudyFlags(cmd)
	cmd.RunE = e.withToolkit(func(_ context.Context, t *ghostloop.Toolkit, args []string) error {
		s, err := flags.study(args)
		if err != nil {
			return err
		}
		estimate, err := t.Estimate(s)
		if err != nil {
			return err
		}
		return e.answer(estimate, func(p *printer) { p.block("", estimate.String()) })
	})
	return cmd
}

func (e *env) login() *cobra.Command {
	var forget bool
	cmd := &cobra.Command{
		Use: "login APP", Short: "Sign in to a running app once, for every trial on it",
		Example: "  ghostloop login localhost:3000\n  ghostloop login localhost:3000 --forget", Args: cobra.ExactArgs(1),
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			if forget {
				if err := c.Logout(args[0]); err != nil {
					return err
				}
				return e.answer(map[string]string{"forgot": args[0]}, func(p *printer) { p.line("Trials on ", args[0], " now start signed out.") })
			}
			finished := make(chan struct{})
			if e.interactive {
				e.err.line("Sign in in the window that opens, then press Enter here.")
				go func() {
					_, _ = bufio.NewReader(e.stdin).ReadString('\n')
					close(finished)
				}()
			} else {
				e.err.line("Sign in in the window that opens, then close it.")
			}
			file, err := c.Login(ctx, args[0], finished)
			if err != nil {
				return err
			}
			return e.answer(map[string]string{"login": file}, func(p *printer) {
				p.line("Saved. Trials on ", args[0], " now start signed in, until ", command("login", args[0], "--forget"), ".")
			})
		}),
	}
	cmd.Flags().BoolVar(&forget, "forget", false, "remove the saved sign-in")
	return cmd
}
