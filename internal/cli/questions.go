package cli

import (
	"context"
	"io"
	"math"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
)

func (e *env) questions() *cobra.Command {
	var options ghostloop.QuestionOptions
	var wait bool
	cmd := &cobra.Command{
		Use: "questions", Short: "List the questions that wait for an agent, where the rater, mind or analyst is agent",
		Example: "  ghostloop questions --wait --timeout 90s --limit 10 --json", Args: cobra.NoArgs,
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, _ []string) error {
			if wait && options.Wait == 0 {
				options.Wait = time.Duration(math.MaxInt64)
			}
			list, err := c.Questions(ctx, options)
			if err != nil {
				return err
			}
			return e.answer(list, func(p *printer) { printQuestions(p, list) })
		}),
	}
	cmd.Flags().BoolVar(&wait, "wait", false, "wait until there is a question, or nothing is running")
	cmd.Flags().DurationVar(&options.Wait, "timeout", 0, "wait, but no longer than this `time`, such as 90s")
	cmd.Flags().IntVar(&options.Limit, "limit", 0, "the most questions to list (default: all)")
	return cmd
}

func printQuestions(p *printer, list ghostloop.Questions) {
	for _, q := range list.Questions {
		p.line(strong("Question " + q.ID))
		p.block("", q.Prompt)
		p.line()
		for _, path := range q.Pictures {
			p.line(faint("Picture: "), path)
		}
		p.line(faint("Schema: "), string(q.Schema))
		if q.Refused != "" {
			p.line(warn("An earlier answer was refused: " + q.Refused))
		}
		p.line()
	}
	switch list.Status {
	case ghostloop.Asking:
		p.line(english.Plural(list.Waiting, "question waits", "questions wait"), ". Give each its JSON with ", accent("ghostloop answer ID < FILE"), ".")
	case ghostloop.Working:
		p.line("No question waits, but a run goes on. ", command("questions", "--wait"), " waits for the next.")
	default:
		p.line("No question waits, and nothing is running.")
	}
}

func (e *env) answerQuestion() *cobra.Command {
	return &cobra.Command{
		Use: "answer ID", Short: "Answer a question, with JSON on standard input",
		Example: "  ghostloop answer k3x9-q5f2c81d07be4 < answer.json", Args: cobra.ExactArgs(1),
		RunE: e.withClient(func(ctx context.Context, c *ghostloop.Client, args []string) error {
			if e.interactive {
				return fault.New(fault.BadInput, "the answer is read from standard input").Try("Pipe it in, as in `ghostloop answer %s < answer.json`.", args[0])
			}
			answer, err := io.ReadAll(io.LimitReader(e.stdin, ghostloop.MaxAnswerBytes+1))
			if err != nil {
				return err
			}
			receipt, err := c.Answer(ctx, args[0], answer)
			if err != nil {
				return err
			}
			return e.answer(receipt, func(p *printer) {
				if receipt.Checked {
					p.line("Taken.")
				} else {
					p.line("Kept. Its run has stopped, and will check it in full when it is resumed.")
				}
			})
		}),
	}
}
