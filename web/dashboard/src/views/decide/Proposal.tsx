import { bundle } from "../../api/bundle";
import { usePictureURL } from "../../api/queries";
import type { Experiment, Suggestion } from "../../api/types";
import { viewHref } from "../../route";
import { SuggestionBadge } from "../../ui/badges";
import { Section } from "../../ui/layout";
import { count } from "../../words";
import { ComparisonCard } from "../results/ComparisonCard";
import { RaterNote } from "../results/Results";
import { Choices } from "./Choices";
import { Diff } from "./Diff";

const authors: Record<string, string> = { builtin: "Suggested by GhostLoop", designer: "Written by hand" };

export function Proposal({ e, suggestion: s }: { e: Experiment; suggestion: Suggestion }) {
  const comparison = e.comparisons.findLast((c) => c.candidate === s.candidate);
  return (
    <article className="grid grid-cols-1 gap-7">
      <div className="grid grid-cols-1 gap-4">
        <p className="flex items-center gap-2.5 text-xs text-soft">
          <SuggestionBadge suggestion={s} />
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
      {s.before && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Shot caption="Before" hash={s.before} />
          <Shot caption="After" hash={s.after} />
        </div>
      )}
      <Section title="In the source">
        <Diff diff={s.diff} edits={s.edits} />
      </Section>
    </article>
  );
}

function Shot({ caption, hash }: { caption: string; hash?: string }) {
  const url = usePictureURL(hash);
  return (
    <figure className="grid grid-rows-[auto_1fr] gap-2">
      <figcaption className="text-sm font-medium">{caption}</figcaption>
      {url ? (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          className="cursor-zoom-in overflow-hidden rounded-xl border border-line bg-well"
        >
          <img
            src={url}
            alt={`The screen ${caption.toLowerCase()} the change`}
            className="max-h-120 w-full object-contain"
          />
        </a>
      ) : (
        <p className="grid place-items-center rounded-xl border border-dashed border-edge p-8 text-center text-sm text-soft">
          This picture is taken when the change is built.
        </p>
      )}
    </figure>
  );
}
