package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// studyFlags make a study, or change one from a file.
type studyFlags struct {
	set                  *pflag.FlagSet
	goal, file           string
	texts, urls          []string
	personas, writes     []string
	mind, rater, analyst string
	trials, maxSteps     int
	seed                 uint64
	budget               string
	noReuse              bool
}

func addStudyFlags(cmd *cobra.Command) *studyFlags {
	f := &studyFlags{set: cmd.Flags()}
	f.set.SortFlags = false
	f.set.StringVar(&f.goal, "goal", "", "what the user wants, in plain words")
	f.set.StringArrayVar(&f.texts, "expect-text", nil, "`text` that shows once the goal is met; may be repeated")
	f.set.StringArrayVar(&f.urls, "expect-url", nil, "the `route` where the goal is met; * is a wildcard")
	f.set.StringVar(&f.file, "study", "", "take all but the apps from this study `file`")
	f.set.StringSliceVar(&f.personas, "persona", nil, "who tries it, as `ID` or ID=WEIGHT; may be repeated (default: the first five)")
	f.set.IntVar(&f.trials, "trials", 0, "trials for each variant and task (default 60; in a comparison, up to 200)")
	f.set.StringVar(&f.mind, "mind", "", "builtin (default), path, agent, claude-code, codex, or SERVICE:MODEL")
	f.set.StringVar(&f.rater, "rater", "", "embedding (default), words, exec:COMMAND, or a model as for --mind")
	f.set.StringVar(&f.analyst, "analyst", "", "who judges, diagnoses and suggests: a model as for --mind, or none")
	f.set.Uint64Var(&f.seed, "seed", 0, "the same seed gives the same users (default 1)")
	f.set.IntVar(&f.maxSteps, "max-steps", 0, "the most steps in a trial (default 25)")
	f.set.StringVar(&f.budget, "budget", "", "the most to spend on models, in `dollars` (default 5)")
	addWritesFlag(cmd, &f.writes)
	f.set.BoolVar(&f.noReuse, "no-reuse", false, "run every trial in the browser, sharing no work")
	_ = cmd.RegisterFlagCompletionFunc("persona", func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
		for _, p := range study.BuiltinPersonas() {
			ids = append(ids, p.ID+"\t"+p.Who)
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	})
	return f
}

func addWritesFlag(cmd *cobra.Command, hosts *[]string) {
	cmd.Flags().StringSliceVar(hosts, "allow-writes", nil, "a `host`, other than this machine, that users may write to")
}

func (e *env) addMachineFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&e.options.Headed, "headed", false, "show the browser's window")
	cmd.Flags().IntVar(&e.options.Concurrency, "concurrency", 0, "trials at once (default: two for each core)")
}

func isStudyFile(arg string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(strings.TrimSpace(arg)))) && !strings.Contains(arg, "://")
}

// study reads a study file, or makes a study of apps and --goal. Other flags then override it.
func (f *studyFlags) study(args []string) (s study.Study, err error) {
	file := f.file
	if len(args) == 1 && isStudyFile(args[0]) {
		file, args = strings.TrimSpace(args[0]), nil
	}
	switch {
	case file != "":
		if f.goal != "" || len(f.texts)+len(f.urls) > 0 {
			return s, fault.New(fault.BadInput, "a study file has its own goals and checks").
				Try("Leave out --goal, --expect-text and --expect-url, or give an app in place of the file.")
		}
		if s, err = study.Load(file); err != nil {
			return s, err
		}
		if err := replaceApps(&s, args); err != nil {
			return s, err
		}
	case strings.TrimSpace(f.goal) == "":
		return s, fault.New(fault.BadInput, "there is no goal").Try(`Say what the user wants, as in --goal "Book a table for two", or give a study file.`)
	default:
		s = study.For(f.goal, args...)
		for _, text := range f.texts {
			s.Tasks[0].Expect = append(s.Tasks[0].Expect, study.Check{Text: text})
		}
		for _, route := range f.urls {
			s.Tasks[0].Expect = append(s.Tasks[0].Expect, study.Check{URL: route})
		}
	}
	return s, f.override(&s)
}

// replaceApps gives a study other apps, each with the checks that its first variant had.
func replaceApps(s *study.Study, apps []string) error {
	if len(apps) == 0 {
		return nil
	}
	var expect map[string][]study.Check
	if len(s.Variants) > 0 {
		expect = s.Variants[0].Expect
	}
	s.Variants = nil
	for _, typed := range apps {
		app, err := study.ResolveApp(typed, "")
		if err != nil {
			return err
		}
		s.Variants = append(s.Variants, study.Variant{App: app, Expect: expect})
	}
	return nil
}

func (f *studyFlags) override(s *study.Study) error {
	for flag, value := range map[string]int{"trials": f.trials, "max-steps": f.maxSteps} {
		if f.set.Changed(flag) && value < 1 {
			return fault.New(fault.BadInput, "--%s is %d", flag, value).Try("Give 1 or more.")
		}
	}
	budget, err := dollars(f.budget)
	if err != nil {
		return err
	}
	s.Mind, s.Rater, s.Analyst = cmp.Or(f.mind, s.Mind), cmp.Or(f.rater, s.Rater), cmp.Or(f.analyst, s.Analyst)
	s.Trials, s.MaxSteps, s.Seed, s.Budget = cmp.Or(f.trials, s.Trials), cmp.Or(f.maxSteps, s.MaxSteps), cmp.Or(f.seed, s.Seed), cmp.Or(budget, s.Budget)
	s.AllowWrites = append(s.AllowWrites, f.writes...)
	if len(f.personas) > 0 {
		s.Population.Personas = study.Weights{}
	}
	for _, typed := range f.personas {
		id, weight, _ := strings.Cut(strings.ReplaceAll(typed, ":", "="), "=")
		if s.Population.Personas[strings.TrimSpace(id)], err = strconv.ParseFloat(cmp.Or(strings.Trim(weight, " %"), "1"), 64); err != nil {
			return fault.New(fault.BadInput, "the weight in --persona %s is not a number", typed).Try("Write it like newbie=3.")
		}
	}
	return nil
}

func dollars(typed string) (float64, error) {
	if typed == "" {
		return 0, nil
	}
	amount, err := strconv.ParseFloat(strings.Trim(typed, "$ "), 64)
	if err != nil || !(amount > 0 && amount < 1e9) {
		return 0, fault.New(fault.BadInput, "--budget is %q", typed).Try("Give an amount in dollars above 0, such as 0.50.")
	}
	return amount, nil
}

func (e *env) run() *cobra.Command {
	return e.testing(&cobra.Command{
		Use:   "run STUDY.yaml | run APP --goal TEXT",
		Short: "Send users through an app: a ZIP, a folder or a URL",
		Example: `  ghostloop run study.yaml
  ghostloop run export.zip --goal "Order a flat white" --expect-text "Order confirmed"
  ghostloop run localhost:3000 --goal "Sign up" --persona hurried --trials 1 --headed`,
		Args: cobra.ExactArgs(1),
	})
}

func (e *env) compare() *cobra.Command {
	return e.testing(&cobra.Command{
		Use:     "compare APP_A APP_B [APP_C ...] --goal TEXT",
		Short:   "Send the same users through two designs or more; the first is the baseline",
		Example: `  ghostloop compare old.zip new.zip --goal "Find the price" --expect-text "per month" --fail-on worse`,
		Args:    cobra.MinimumNArgs(2),
	})
}

// testing gives run and compare their flags and their action, which differ only in the number of apps.
func (e *env) testing(cmd *cobra.Command) *cobra.Command {
	flags := addStudyFlags(cmd)
	e.addMachineFlags(cmd)
	gates := addGateFlags(cmd)
	cmd.RunE = ran(func(cmd *cobra.Command, args []string) error {
		s, err := flags.study(args)
		if err != nil {
			return err
		}
		// Mistakes are named before a data folder is made for them.
		if s, err = ghostloop.NewToolkit(e.options).Resolve(s); err != nil {
			return err
		}
		if err := gates.prepare(len(s.Variants)); err != nil {
			return err
		}
		return e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
			x, err := c.Run(ctx, s, ghostloop.RunOptions{NoReuse: flags.noReuse, OnEvent: e.meter.event})
			return e.conclude(x, err, gates)
		})(cmd, args)
	})
	return cmd
}

// conclude prints an experiment, even one that was stopped, and holds it to the gates.
func (e *env) conclude(x *trace.Experiment, stopped error, gates *gates) error {
	if x == nil {
		return stopped
	}
	if err := e.answerExperiment(x); err != nil {
		return err
	}
	if ghostloop.HeldBack(stopped) != "" {
		return stopped // its hint is the whole command that goes on
	}
	if stopped != nil {
		return &fault.Error{
			Kind: cmp.Or(fault.KindOf(stopped), fault.Unavailable), Err: stopped,
			Hint: strings.TrimSpace(fault.HintOf(stopped) + " What was finished is kept: `ghostloop resume " + x.ID + "` goes on."),
		}
	}
	return gates.check(x)
}

// carryOn starts more work on a stored experiment, and follows it to its end.
func (e *env) carryOn(ctx context.Context, c *ghostloop.Client, id string, start func() error) (*trace.Experiment, error) {
	id = ghostloop.ExperimentOf(id)
	before, err := c.Progress(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := start(); err != nil {
		return nil, err
	}
	e.meter.before = before.Done
	stopped := c.Follow(ctx, id, before.Seq, e.meter.event)
	x, err := c.Experiment(context.WithoutCancel(ctx), id)
	return x, cmp.Or(stopped, err)
}

func (e *env) resume() *cobra.Command {
	var budget string
	var writes []string
	cmd := &cobra.Command{
		Use: "resume ID", Short: "Go on with an experiment that was stopped, repeating nothing that was finished",
		Example: "  ghostloop resume k3x9 --budget 10", Args: cobra.ExactArgs(1), ValidArgsFunction: e.completeExperiments,
	}
	cmd.Flags().StringVar(&budget, "budget", "", "a new cap on spending, in `dollars`")
	addWritesFlag(cmd, &writes)
	e.addMachineFlags(cmd)
	gates := addGateFlags(cmd)
	cmd.RunE = e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
		amount, err := dollars(budget)
		if err := cmp.Or(err, gates.prepare(2)); err != nil {
			return err
		}
		x, err := e.carryOn(ctx, c, args[0], func() error { return c.Resume(ctx, args[0], amount, writes...) })
		return e.conclude(x, err, gates)
	})
	return cmd
}

// completeExperiments offers ids to the shell, but makes no data folder to look for them in.
func (e *env) completeExperiments(cmd *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	if _, err := os.Stat(ghostloop.NewToolkit(e.options).Dir()); err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	_ = e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
		list, err := c.List(ctx)
		for _, x := range list {
			ids = append(ids, x.ID+"\t"+oneLine(x.Name))
		}
		return err
	})(cmd, args)
	return ids, cobra.ShellCompDirectiveNoFileComp
}
