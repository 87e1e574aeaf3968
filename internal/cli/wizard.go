package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"charm.land/huh/v2"
	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

// answers are what bare ghostloop asks for.
type answers struct {
	app, goal, expect, persona, rater, mind string
	headed                                  bool
}

// args is the command that repeats the run.
func (a answers) args() []string {
	args := []string{"run", dropped(a.app), "--goal", a.goal}
	if strings.TrimSpace(a.expect) != "" {
		args = append(args, "--expect-text", a.expect)
	}
	if a.persona != "" {
		args = append(args, "--persona", a.persona)
	}
	if a.persona != "" || a.headed {
		args = append(args, "--trials", "1")
	}
	if a.mind != study.BuiltinMind {
		args = append(args, "--mind", a.mind)
	} else if study.IsModel(a.rater) {
		args = append(args, "--rater", a.rater)
	}
	if a.headed {
		args = append(args, "--headed")
	}
	return args
}

// dropped undoes the quoting that a terminal adds to a file that is dragged onto it.
func dropped(path string) string {
	return strings.ReplaceAll(strings.Trim(strings.TrimSpace(path), `'"`), `\ `, " ")
}

// atHand offers first, and then each model that this machine has.
func atHand(models ghostloop.Models, first huh.Option[string]) []huh.Option[string] {
	options := []huh.Option[string]{first}
	for _, s := range models.Sources {
		if s.AtHand && s.Rater != "" {
			options = append(options, huh.NewOption(oneLine(s.Rater+": "+s.Detail), s.Rater))
		}
	}
	return options
}

// raters include the user's default, whatever it is.
func raters(models ghostloop.Models) []huh.Option[string] {
	options := atHand(models, huh.NewOption("This machine: free and private", study.EmbeddingRater))
	if saved := models.Defaults.Rater; !slices.ContainsFunc(options, func(o huh.Option[string]) bool { return o.Value == saved }) {
		options = append(options, huh.NewOption(oneLine(saved+": your default"), saved))
	}
	return options
}

func (e *env) wizard(cmd *cobra.Command, _ []string) error {
	if !e.interactive || e.json {
		if !e.json {
			_ = cmd.Help()
		}
		return fault.New(fault.BadInput, "no command was given, and there is no terminal to ask on").Try("Start with `ghostloop demo`.")
	}
	toolkit := ghostloop.NewToolkit(e.options)
	personas, err := toolkit.Personas()
	if err != nil {
		return err
	}
	models, err := toolkit.Models()
	if err != nil {
		return err
	}
	who := []huh.Option[string]{huh.NewOption("A mixed audience, for a success rate", "")}
	for _, p := range personas {
		who = append(who, huh.NewOption(oneLine("One "+p.ID+" user: "+p.Who), p.ID))
	}
	a := answers{rater: models.Defaults.Rater, mind: study.BuiltinMind}
	err = huh.NewForm(
		huh.NewGroup(
			huh.NewInput().Title("Which app?").Description("A ZIP, a folder or an address. You can drag a file here.").Value(&a.app).
				Validate(func(typed string) error {
					_, err := study.ResolveApp(dropped(typed), "")
					return err
				}),
			huh.NewInput().Title("What does the user want to do?").Placeholder("Book a table for two").Value(&a.goal).Validate(huh.ValidateNotEmpty()),
			huh.NewInput().Title("What text shows when they have done it?").Description("Leave it empty, and GhostLoop will offer some.").Value(&a.expect),
		),
		huh.NewGroup(huh.NewSelect[string]().Title("Who tries it?").Options(who...).Value(&a.persona)),
		huh.NewGroup(huh.NewSelect[string]().Title("Which mind?").Value(&a.mind).
			Options(atHand(models, huh.NewOption("The built-in user: needs no model at each step", study.BuiltinMind))...)),
		huh.NewGroup(huh.NewSelect[string]().Title("Who reads each screen for the built-in user?").Value(&a.rater).
			Description("A language model comes closest to people. Your choice becomes the default.").Options(raters(models)...)).
			WithHideFunc(func() bool { return a.mind != study.BuiltinMind }),
		huh.NewGroup(huh.NewConfirm().Title("Watch one user in a window?").Value(&a.headed)),
	).WithOutput(os.Stderr).RunWithContext(cmd.Context())
	if errors.Is(err, huh.ErrUserAborted) {
		return nil
	} else if err != nil {
		return err
	}
	if a.mind == study.BuiltinMind && a.rater != models.Defaults.Rater {
		if err := toolkit.SetDefault("rater", a.rater); err != nil {
			return err
		}
	}
	cmd.SetArgs(a.args())
	err = cmd.ExecuteContext(cmd.Context())
	e.err.line()
	e.err.line("To run this again: ", command(a.args()...))
	return err
}
