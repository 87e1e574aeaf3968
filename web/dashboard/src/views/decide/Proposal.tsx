import { bundle } from "../../api/bundle";
import type { Experiment, Suggestion } from "../../api/types";
import { viewHref } from "../../route";
import { SuggestionBadge } from "../../ui/badges";
import { Section } from "../../ui/layout";
import { count } from "../../words";
import { ComparisonCard } from "../results/ComparisonCard";
import { RaterNote } from "../results/Results";
import { BeforeAfter } from "./BeforeAfter";
import { Choices } from "./Choices";
import { Diff } from "./Diff";

const authors: Record<string, string> = { builtin: "Suggested by GhostLoop", designer: "Written by hand" };

export function Proposal({ e, suggestion: s }: { e: Experiment; suggestion: Suggestion }) {
  const comparison = e.comparisons.findLast((c) => c.candidate === s.candidate);
  return (
    <article className="grid grid-cols-1 gap-7">
      <div className="grid grid-cols-1 gap-4">
        <p className="flex items-center gap-2.5 text-xs text-soft">
          <SuggestionBadge e={e} suggestion={s} />
          {authors[s.by] ?? `Suggested by ${s.by}`}
        </p>
        <h1 className="display sm:text-4xl">{s.summary}</h1>
        {s.why && (
          <p className="max-w-2xl text-pretty text-soft">
            {s.why}{" "}
            {s.trials?.length ? (
              <a
                className="text-accent underline underline-offset-4"
                href={viewHref(e.experiment, "trials", { suggestion: s.id })}
              >
                See the {count(s.trials.length, "trial")}
              </a>
            ) : null}
          </p>
        )}
        {s.reason && <p className="max-w-2xl font-medium whitespace-pre-wrap first-letter:uppercase">{s.reason}</p>}
      </div>
      {!bundle && <Choices e={e} suggestion={s} />}
      {comparison && (
        <div className="grid grid-cols-1 gap-3">
          <ComparisonCard comparison={comparison} />
          <RaterNote e={e} />
        </div>
      )}
      {s.before && <BeforeAfter suggestion={s} />}
      <Section title="In the source">
        <Diff diff={s.diff} edits={s.edits} />
      </Section>
    </article>
  );
}
