import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTrials } from "../api/queries";
import type { Experiment, Trial } from "../api/types";
import { href, setParams, useRoute, viewHref } from "../route";
import { VerdictBadge } from "../ui/badges";
import { Button, Select } from "../ui/inputs";
import { View } from "../ui/layout";
import { Thumbnail } from "../ui/Picture";
import { Await, Empty } from "../ui/states";
import { count, didFail, endingOf, hasManyTasks, named, stageName } from "../words";
import { Unfollowed } from "./Unfollowed";

const PAGE = 30;

/** What trials can be picked by: a parameter of the link, the words for all of them, and each trial's value and words. */
const filters: [string, string, (t: Trial) => [string, string]][] = [
  ["outcome", "Any outcome", (t) => (didFail(t) ? ["failed", "Failed"] : [t.verdict, named(t.verdict)])],
  ["variant", "All variants", (t) => [t.variant, t.variant]],
  ["task", "All tasks", (t) => [t.task, t.task]],
  ["persona", "All personas", (t) => [t.persona, named(t.persona)]],
  ["behaviour", "All behaviours", (t) => [t.behaviour, named(t.behaviour)]],
  ["stage", "All runs", (t) => [String(t.stage), stageName(t.stage)]],
];

export function Trials({ e }: { e: Experiment }) {
  return (
    <Await query={useTrials(e.experiment)}>
      {(trials) =>
        trials.length > 0 ? (
          <TrialList e={e} trials={trials} />
        ) : (
          <Empty title="No trials yet">Each user’s attempt appears here when it ends.</Empty>
        )
      }
    </Await>
  );
}

function TrialList({ e, trials }: { e: Experiment; trials: Trial[] }) {
  const { params } = useRoute();
  const about = e.findings[Number(params.finding) - 1] ?? e.suggestions.find((s) => s.id === params.suggestion);
  const cited = about && new Set(about.trials);
  const shown = trials.filter(
    (t) => (!cited || cited.has(t.id)) && filters.every(([name, , of]) => !params[name] || of(t)[0] === params[name]),
  );
  const pages = Math.ceil(shown.length / PAGE);
  const page = Math.max(1, Math.min(pages, Math.trunc(Number(params.page)) || 1));
  const turn = (page: number) => {
    setParams({ page });
    scrollTo(0, 0);
  };
  const controls = filters.map(([name, all, of]) => {
    const options = [...new Map(trials.map(of))];
    if (options.length < 2) return null;
    return (
      <Select
        key={name}
        bare
        label={named(name)}
        value={params[name] ?? ""}
        options={[["", all], ...options]}
        onChange={(value) => setParams({ [name]: value, page: "" })}
      />
    );
  });
  return (
    <View
      title={count(shown.length, "trial")}
      lead={about ? `The evidence for: ${about.summary}` : "Open one to replay it step by step."}
    >
      <div className="grid grid-cols-1 gap-4">
        <div className="grid grid-cols-2 items-center gap-2.5 sm:flex sm:flex-wrap">
          {controls}
          {shown.length < trials.length && (
            <a className="link px-2" href={viewHref(e.experiment, "trials")}>
              Show all
            </a>
          )}
        </div>
        <Unfollowed
          e={e}
          variant={params.variant}
          task={params.task}
          so="failures there do not count against the design."
        />
        <ul className="card divide-y divide-line overflow-hidden">
          {shown.slice((page - 1) * PAGE, page * PAGE).map((t) => (
            <Row key={t.id} e={e} trial={t} />
          ))}
          {shown.length === 0 && <li className="p-7 text-soft">No trial matches.</li>}
        </ul>
        {pages > 1 && (
          <nav aria-label="Pages" className="flex items-center justify-center gap-4 text-sm text-soft tabular-nums">
            <Button aria-label="Previous page" disabled={page === 1} onClick={() => turn(page - 1)}>
              <ChevronLeft />
            </Button>
            Page {page} of {pages}
            <Button aria-label="Next page" disabled={page === pages} onClick={() => turn(page + 1)}>
              <ChevronRight />
            </Button>
          </nav>
        )}
      </div>
    </View>
  );
}

/** Who a user was, and on what, leaving out whatever is the same for all. */
export function describe(e: Experiment, t: Trial): string {
  return [
    t.behaviour !== "focused" && named(t.behaviour),
    e.variants.length > 1 && t.variant,
    hasManyTasks(e) && t.task,
    t.stage > 0 && stageName(t.stage),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Row({ e, trial: t }: { e: Experiment; trial: Trial }) {
  return (
    <li>
      <a
        href={href(["e", e.experiment, "trials", t.id])}
        className="flex items-center gap-4 px-4 py-3 text-sm -outline-offset-2 hover:bg-well/50 sm:gap-5 sm:px-5"
      >
        <Thumbnail hash={t.last_screenshot} className="w-20 shrink-0 rounded-md border border-line max-sm:hidden" />
        <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
          <span className="truncate">
            <span className="mr-2 font-medium">
              {named(t.persona)} {t.pair}
            </span>{" "}
            <span className="text-xs text-soft">{describe(e, t)}</span>
          </span>
          <span className="line-clamp-2 text-soft first-letter:uppercase">{endingOf(t)[0]}</span>
        </span>
        <VerdictBadge trial={t} />
      </a>
    </li>
  );
}
