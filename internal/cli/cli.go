// Package cli is the command line: a thin front end over the root package.
package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
)

// Exit statuses.
const (
	exitGate        = 1
	exitBadInput    = 2
	exitCouldNotRun = 3
)

// version is set by the release build.
var version string

// env is all that a command has of the outside.
type env struct {
	stdin          io.Reader
	stdout         io.Writer
	out, err       *printer
	interactive    bool
	json, answered bool
	options        ghostloop.Options
	meter          *meter
}

// Main runs the command in os.Args, and returns its exit status.
func Main() int {
	e := &env{
		stdin: os.Stdin, stdout: os.Stdout, out: newPrinter(os.Stdout), err: newPrinter(os.Stderr),
		interactive: isTerminal(os.Stdin) && isTerminal(os.Stderr),
	}
	e.meter = &meter{printer: e.err, live: isTerminal(os.Stderr)}
	e.options.Progress = e.meter.work

	// Signals stay caught to the end, so that a second Ctrl-C cannot cut the clean-up short.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A reader that leaves early, such as head, must not kill us with a browser still open.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	root := e.commands()
	cmd, err := root.ExecuteContextC(ctx)
	e.meter.clear()
	return e.exit(cmd, err)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (e *env) commands() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "ghostloop",
		Short: "Send simulated users through a prototype, see where they get stuck, and test a fix",
		Example: `  ghostloop demo
  ghostloop run export.zip --goal "Book a table for two" --expect-text "Booking confirmed"
  ghostloop compare old.zip localhost:3000 --goal "Find the price" --expect-text "per month"`,
		Version: buildVersion(), SilenceErrors: true, SilenceUsage: true,
		RunE: ran(e.wizard),
	}
	cobra.AddTemplateFunc("plain", func(usage string) string { return strings.ReplaceAll(usage, "[=true|false]", strings.Repeat(" ", 13)) })
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), "FlagUsages |", "FlagUsages | plain |"))
	root.PersistentFlags().BoolVar(&e.json, "json", false, "print one JSON document on standard output")
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Test", []*cobra.Command{e.demo(), e.run(), e.compare(), e.initStudy(), e.checks(), e.inspect(), e.review(), e.login(), e.estimate()}},
		{"Read", []*cobra.Command{e.serve(), e.list(), e.show(), e.replay(), e.ask(), e.export()}},
		{"Decide", []*cobra.Command{e.approve(), e.decline(), e.extend(), e.keep(), e.revert()}},
		{"Answer as an agent", []*cobra.Command{e.questions(), e.answerQuestion()}},
		{"Manage", []*cobra.Command{e.resume(), e.cancel(), e.delete(), e.personas(), e.defaults(), e.doctor(), e.schema(), e.worker(), e.mcp()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title + ":"})
		for _, cmd := range group.commands {
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}

// failure marks an error as a command's own. Any other comes from parsing the command line.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

type action func(cmd *cobra.Command, args []string) error

func ran(do action) action {
	return func(cmd *cobra.Command, args []string) error {
		if err := do(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// withClient is an action on the data folder.
func (e *env) withClient(do func(ctx context.Context, c *ghostloop.Client, args []string) error) action {
	return ran(func(cmd *cobra.Command, args []string) error {
		c, err := ghostloop.Open(cmd.Context(), e.options)
		if err != nil {
			return err
		}
		defer c.Close()
		return do(cmd.Context(), c, args)
	})
}

// withToolkit is an action that leaves the data folder alone.
func (e *env) withToolkit(do func(ctx context.Context, t *ghostloop.Toolkit, args []string) error) action {
	return ran(func(cmd *cobra.Command, args []string) error {
		t := ghostloop.NewToolkit(e.options)
		defer t.Close()
		return do(cmd.Context(), t, args)
	})
}

// answer prints a command's result: as JSON, or else by calling text.
func (e *env) answer(v any, text func(*printer)) error {
	e.meter.clear()
	if e.answered = true; !e.json {
		text(e.out)
		return nil
	}
	encoder := json.NewEncoder(e.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

func (e *env) exit(cmd *cobra.Command, err error) int {
	if err == nil {
		return 0
	}
	status, hint := exitCouldNotRun, fault.HintOf(err)
	if _, own := errors.AsType[failure](err); !own {
		status, hint = exitBadInput, "Usage: "+cmd.UseLine()+". `"+cmd.CommandPath()+" --help` has examples."
		e.json = slices.Contains(os.Args, "--json")
	} else if _, gate := errors.AsType[gateError](err); gate {
		status = exitGate
	} else if slices.Contains([]fault.Kind{fault.BadInput, fault.NotFound, fault.Conflict}, fault.KindOf(err)) {
		status = exitBadInput
	}
	if e.json && !e.answered {
		_ = e.answer(map[string]string{"error": err.Error(), "hint": hint}, nil)
	}
	e.err.block("", bad("Error: "), err.Error())
	if hint != "" {
		e.err.block("", hint)
	}
	return status
}
