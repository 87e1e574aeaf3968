package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/mcp"
	"github.com/ghostloop/ghostloop/internal/server"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

type dashboardFlags struct {
	server.Options
	noOpen bool
}

func addDashboardFlags(cmd *cobra.Command) *dashboardFlags {
	f := &dashboardFlags{}
	cmd.Flags().StringVar(&f.Addr, "addr", "", "the `address` to listen on (default 127.0.0.1:7878, or a free port)")
	cmd.Flags().StringVar(&f.Token, "token", "", "needed on any address but loopback (default: $GHOSTLOOP_TOKEN)")
	cmd.Flags().StringArrayVar(&f.Offered, "offer", nil, "a `folder` that studies sent through the API may read, or an origin whose saved sign-in they may use")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "do not open a browser")
	return f
}

// dashboard serves until Ctrl-C. view is the part of its link that names what to show first.
func (e *env) dashboard(ctx context.Context, c *ghostloop.Client, f *dashboardFlags, view string) error {
	f.Token = cmp.Or(f.Token, os.Getenv("GHOSTLOOP_TOKEN"))
	f.Ready = func(url string) {
		_ = e.answer(map[string]string{"url": url + view}, func(p *printer) {
			p.line("The dashboard is at ", accent(url+view), faint("  Ctrl-C stops it."))
		})
		if e.interactive && !f.noOpen {
			browser.Stdout, browser.Stderr = io.Discard, io.Discard
			// The link is on screen for a machine that cannot open it.
			go func() { _ = browser.OpenURL(url + view) }()
		}
	}
	return server.Serve(ctx, c, f.Options)
}

func (e *env) serve() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Open the dashboard", Example: "  ghostloop serve", Args: cobra.NoArgs}
	flags := addDashboardFlags(cmd)
	e.addMachineFlags(cmd)
	cmd.RunE = e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
		return e.dashboard(ctx, c, flags, "")
	})
	return cmd
}

func (e *env) demo() *cobra.Command {
	var ab, noDashboard bool
	cmd := &cobra.Command{
		Use: "demo", Short: "Run the whole loop on a sample café, then open the dashboard",
		Example: "  ghostloop demo\n  ghostloop demo --ab", Args: cobra.NoArgs,
	}
	cmd.Flags().BoolVar(&ab, "ab", false, "compare a clean and a cluttered shop instead")
	cmd.Flags().BoolVar(&noDashboard, "no-dashboard", false, "stop after the results, as --json does")
	flags := addDashboardFlags(cmd)
	e.addMachineFlags(cmd)
	cmd.RunE = e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
		x, err := e.runSample(ctx, c, map[bool]string{false: "cafe", true: "shop"}[ab])
		if err := e.conclude(x, err, nil); err != nil || e.json || noDashboard {
			return err
		}
		e.out.line()
		return e.dashboard(ctx, c, flags, "#/e/"+x.ID)
	})
	return cmd
}

// runSample runs a sample's study. One with a single variant goes on through the loop, with the demo approving.
func (e *env) runSample(ctx context.Context, c *ghostloop.Client, name string) (*trace.Experiment, error) {
	file, err := samples.Write(filepath.Join(c.Dir(), "samples"), name)
	if err != nil {
		return nil, err
	}
	s, err := study.Load(file)
	if err != nil {
		return nil, err
	}
	// The demo costs nothing, whatever the user's defaults are.
	if defaults, err := c.Defaults(); err != nil || defaults.Rater != study.WordsRater {
		s.Rater = study.EmbeddingRater
	}
	s.Analyst = "none"
	e.err.line(strong(s.Name), faint("  "+s.Tasks[0].Goal))
	x, err := c.Run(ctx, s, ghostloop.RunOptions{OnEvent: e.meter.event})
	if err != nil || len(s.Variants) > 1 || x.State != trace.AwaitingApproval {
		return x, err
	}
	first := x.Suggestions[0]
	e.meter.clear()
	e.err.block("  ", x.Summary)
	e.err.block("  ", strong("Suggestion: "), first.Summary, faint(" The demo approves it for you."))
	return e.carryOn(ctx, c, x.ID, func() error { return c.Approve(ctx, first.ID) })
}

func (e *env) mcp() *cobra.Command {
	var offered []string
	cmd := &cobra.Command{
		Use: "mcp", Short: "Serve a coding agent over standard input and output",
		Example: "  ghostloop mcp --offer ~/prototypes", Args: cobra.NoArgs,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
			return mcp.Serve(ctx, c, mcp.Options{Version: buildVersion(), Offered: offered})
		}),
	}
	cmd.Flags().StringArrayVar(&offered, "offer", nil, "a `folder` that the agent may read apps and pictures from (default: the one it starts in), or an origin whose saved sign-in it may use")
	e.addMachineFlags(cmd)
	return cmd
}
