import { ArrowRight } from "lucide-react";
import { bundle } from "../../api/bundle";
import type { Experiment, Suggestion } from "../../api/types";
import { href, viewHref } from "../../route";
import { freshSuggestions, isRunning, quoted } from "../../words";

function next(e: Experiment): { lead: string; what: string; action: string; link: string } | undefined {
  const suggestions = freshSuggestions(e);
  const link = (id: string) => href(["e", e.experiment, "suggestions", id]);
  const home = (s: Suggestion) => ({ lead: "The change", what: s.summary, action: "Take it home", link: link(s.id) });
  if (isRunning(e.state)) {
    return {
      lead: "Still running",
      what: "These figures will move.",
      action: "Watch the run",
      link: viewHref(e.experiment, "watch"),
    };
  }
  const won = suggestions.find((s) => s.candidate === e.current);
  // A change that has just won is the news. Whatever is proposed next can wait.
  if (won && e.comparisons.some((c) => c.candidate === won.candidate && c.stage === e.comparisons.at(-1)?.stage))
    return home(won);
  const unproven = suggestions.findLast((s) => s.state === "unproven");
  const proposed = suggestions.find((s) => s.state === "proposed");
  if (unproven)
    return { lead: "Unproven change", what: unproven.summary, action: "Decide what to do", link: link(unproven.id) };
  if (proposed)
    return {
      lead: "Suggested change",
      what: proposed.summary,
      action: "Review the suggestion",
      link: link(proposed.id),
    };
  if (won) return home(won);
  if (e.results.some((r) => r.lost)) {
    const what = "Say what users know, word the goal more plainly, or choose another rater.";
    return { lead: "To get a rate", what, action: "Edit and run again", link: href(["new"], { from: e.experiment }) };
  }
  const [offer] = e.offers ?? [];
  if (!offer) return undefined;
  const what = `For a success rate, add a check such as ${quoted(offer.text || offer.url || "")}.`;
  return { lead: "No checks", what, action: "Run again with checks", link: href(["new"], { from: e.experiment }) };
}

/** The one thing most worth doing now. */
export function NextStep({ e }: { e: Experiment }) {
  const step = next(e);
  if (!step || bundle) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 rounded-2xl bg-accent-wash p-5 sm:px-7">
      <p className="grid min-w-0 flex-1 basis-64 gap-0.5">
        <span className="text-xs font-medium text-accent">{step.lead}</span>
        <span className="font-medium wrap-anywhere">{step.what}</span>
      </p>
      <a className="button button-primary" href={step.link}>
        {step.action}
        <ArrowRight />
      </a>
    </div>
  );
}
