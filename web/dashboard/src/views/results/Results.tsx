import { ArrowRight } from "lucide-react";
import { bundle } from "../../api/bundle";
import { useStudy } from "../../api/queries";
import type { Experiment } from "../../api/types";
import { viewHref } from "../../route";
import { EvidenceBadge } from "../../ui/badges";
import { Headline } from "../../ui/Headline";
import { Section, View } from "../../ui/layout";
import { Empty } from "../../ui/states";
import { dollars, duration, evidenceMeans, isRunning, quoted } from "../../words";
import { FindingList } from "../Findings";
import { Interruption } from "../watch/controls";
import { Breakdown, troubled } from "./Breakdown";
import { ComparisonCard } from "./ComparisonCard";
import { NextStep } from "./NextStep";
import { TaskCard } from "./TaskCard";

export function Results({ e }: { e: Experiment }) {
  const tasks = useStudy(e.experiment).data?.tasks ?? [];
  if (e.results.length === 0) return <NoResults e={e} />;

  const latest = e.comparisons.filter((c) => c.stage === e.comparisons.at(-1)?.stage && c.pairs > 0);
  const variant = troubled(e);
  const findings = e.findings.filter((f) => f.variant === variant);
  const costly = findings.filter((f) => f.cost > 0);
  const anyFailed = e.results.some((r) => !r.lost && r.passed < r.counted);
  return (
    <View title={<Headline summary={e.summary} />} lead={<Basis e={e} />}>
      <div className="grid grid-cols-1 gap-4">
        <Interruption e={e} />
        <NextStep e={e} />
        {latest.map((c) => (
          <ComparisonCard key={c.candidate} comparison={c} />
        ))}
        {[...Map.groupBy(e.results, (r) => r.task)]
          .filter(([, results]) => latest.length === 0 || results.some((r) => r.lost))
          .map(([task, results]) => (
            <TaskCard key={task} e={e} goal={tasks.find((t) => t.id === task)?.goal ?? task} results={results} />
          ))}
      </div>
      {findings.length > 0 && (
        <Section
          title={
            anyFailed && costly.length > 0
              ? "Why users failed"
              : e.results.some((r) => r.variant === variant && !r.lost)
                ? "What got in the way"
                : "Found on the pages"
          }
          lead={[e.variants.length > 1 && `On ${quoted(variant)}.`, e.diagnosis].filter(Boolean).join(" ")}
          aside={
            <a className="link" href={viewHref(e.experiment, "findings", { variant })}>
              All findings
              <ArrowRight />
            </a>
          }
        >
          <FindingList e={e} findings={(costly.length > 0 ? costly : findings).slice(0, 3)} brief />
        </Section>
      )}
      <Breakdown e={e} />
      <Method e={e} />
    </View>
  );
}

function NoResults({ e }: { e: Experiment }) {
  const watch = isRunning(e.state) && (
    <a className="button button-primary" href={viewHref(e.experiment, "watch")}>
      Watch the run
    </a>
  );
  return (
    <>
      <Interruption e={e} />
      <Empty title="No results yet" action={watch}>
        They appear as soon as the first users finish.
      </Empty>
    </>
  );
}

/** What the verdict rests on. */
function Basis({ e }: { e: Experiment }) {
  const kinds = [...new Set(e.results.filter((r) => !r.lost).map((r) => r.evidence))];
  return (
    <div className="mt-5 grid gap-2 text-sm">
      {kinds.map((kind) => (
        <p key={kind} className="flex items-center gap-2.5">
          <EvidenceBadge evidence={kind} />
          {evidenceMeans[kind]}
        </p>
      ))}
      {e.results.some((r) => r.lost) && (
        <p>
          A rater’s confusion is not the design’s fault. Where it was lost, there is no rate, usability finding or
          verdict.
        </p>
      )}
      <RaterNote e={e} />
    </div>
  );
}

export function RaterNote({ e }: { e: Experiment }) {
  return (
    <p className="text-xs text-soft">
      {e.mind === "builtin" ? `Rater: ${e.rater}. ${e.rater_accuracy ?? ""}` : `Users played by ${quoted(e.mind)}.`}
    </p>
  );
}

function Method({ e }: { e: Experiment }) {
  const cost =
    e.cost_usd === null
      ? "The models’ price is unknown"
      : e.cost_usd > 0
        ? `Models cost ${dollars(e.cost_usd)}`
        : "It cost nothing";
  return (
    <footer className="flex flex-wrap items-end justify-between gap-4 border-t border-line pt-6 text-xs text-soft">
      <div className="grid max-w-3xl gap-1.5">
        {e.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
        <p>
          These users are simulated. The 95% intervals cover sampling noise, not the distance between simulated and real
          people.
        </p>
        <p>
          Experiment {e.experiment} took {duration(e.duration_ms)}. {cost}.
        </p>
      </div>
      {!bundle && (
        <a className="py-1 underline underline-offset-4 hover:text-ink" href={viewHref(e.experiment, "delete")}>
          Delete experiment
        </a>
      )}
    </footer>
  );
}
