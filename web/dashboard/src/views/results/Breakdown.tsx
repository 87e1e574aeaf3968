import { usePersonas, useStudy } from "../../api/queries";
import type { Experiment, Metrics } from "../../api/types";
import { setParams, useRoute, viewHref } from "../../route";
import { plainOptions, Switch } from "../../ui/inputs";
import { Section } from "../../ui/layout";
import { RateBar } from "../../ui/RateBar";
import { behaviours, hasManyTasks, named } from "../../words";
import { lostOf, Unfollowed } from "../Unfollowed";
import { variantColour } from "./Figure";
import { isSplit } from "./Passes";
import { uncounted } from "./TaskCard";

/** Says who a persona is, be it built in or the study's own. */
export function useWho(experiment: string): (persona: string) => string | undefined {
  const known = [...(usePersonas().data ?? []), ...(useStudy(experiment).data?.personas ?? [])];
  return (id) => known.findLast((p) => p.id === id)?.who;
}

const groupings = ["persona", "behaviour", "task"] as const;

/** Rates over all trials: by task, or by persona or behaviour within one task. */
export function Breakdown({ e }: { e: Experiment }) {
  const { params } = useRoute();
  const who = useWho(e.experiment);
  const goals = useStudy(e.experiment).data?.tasks;
  const followed = e.metrics.filter((m) => lostOf(e, m.variant, m.task).length === 0);
  if (followed.length === 0) return null;

  const tasks = plainOptions(followed.map((m) => m.task));
  const task = params.task ?? tasks[0]?.[0] ?? "";
  const by = groupings.find((g) => g === params.by) ?? "persona";
  const wanted = (m: Metrics) =>
    Boolean(m.persona) === (by === "persona") &&
    Boolean(m.behaviour) === (by === "behaviour") &&
    (by === "task" || m.task === task);
  // Those who did worst on the baseline come first.
  const place = (m: Metrics) => e.variants.findIndex((v) => v.name === m.variant);
  const rows = followed.filter(wanted).toSorted((a, b) => place(a) - place(b) || (a.rate ?? 0) - (b.rate ?? 0));
  // Friction is told over all tasks, so it would not match the rate of one among several.
  const friction =
    hasManyTasks(e) || lostOf(e, troubled(e)).length > 0 ? [] : e.friction.filter((f) => f.variant === troubled(e));
  const about = {
    persona: (id: string) => friction.find((f) => f.persona === id)?.summary ?? who(id),
    behaviour: (id: string) => behaviours[id],
    task: (id: string) => goals?.find((t) => t.id === id)?.goal,
  }[by];
  const controls = (
    <div className="flex max-w-full flex-wrap gap-3">
      {by !== "task" && <Switch label="Task" value={task} options={tasks} onChange={(task) => setParams({ task })} />}
      <Switch
        label="Group by"
        value={by}
        options={groupings.map((g) => [g, named(g)])}
        onChange={(by) => setParams({ by })}
      />
    </div>
  );
  return (
    <Section
      title="Who struggled"
      lead="Over all trials. The dot is the success rate, and the band its 95% interval."
      aside={controls}
    >
      <Unfollowed e={e} task={by === "task" ? undefined : task} so="those trials are left out here." />
      <ul className="card divide-y divide-line">
        {[...Map.groupBy(rows, (m) => m[by] ?? "")].map(([id, metrics]) => (
          <li
            key={id}
            className="grid grid-cols-1 items-center gap-x-12 gap-y-3 px-5 py-4 text-sm sm:px-7 md:grid-cols-2"
          >
            <div>
              <a
                className="font-medium underline-offset-4 hover:underline"
                href={viewHref(e.experiment, "trials", { task, [by]: id })}
              >
                {named(id)}
              </a>
              <p className="mt-0.5 text-soft">{about(id)}</p>
            </div>
            <div className="grid grid-cols-1 gap-1.5">
              {metrics.map((m) => (
                <Line key={m.variant} e={e} metrics={m} />
              ))}
            </div>
          </li>
        ))}
      </ul>
      {e.results.filter(uncounted).map((r) => (
        <p key={`${r.variant} ${r.task}`} className="text-xs text-soft">
          {uncounted(r)}, of task {r.task} on {r.variant}.
        </p>
      ))}
    </Section>
  );
}

/** The variant whose troubles are told first: the one in use, unless it lost nobody and another did. */
export function troubled(e: Experiment): string {
  const costly = e.findings.filter((f) => f.cost > 0).map((f) => f.variant);
  return costly.includes(e.current) ? e.current : (costly[0] ?? e.current);
}

function Line({ e, metrics: m }: { e: Experiment; metrics: Metrics }) {
  const evidence = e.results.find((r) => r.variant === m.variant && r.task === m.task)?.evidence ?? "unverified";
  return (
    <p className="flex items-center gap-2">
      {e.variants.length > 1 && <span className="w-20 shrink-0 truncate text-xs text-soft sm:w-24">{m.variant}</span>}
      <RateBar rate={m} evidence={evidence} colour={variantColour(e.variants.findIndex((v) => v.name === m.variant))} />
      <span className="ml-auto w-18 shrink-0 text-right text-xs text-soft tabular-nums max-sm:hidden">
        {m.steps.toFixed(1)} steps
        {isSplit(m) && <span className="block">{m.direct} direct</span>}
      </span>
    </p>
  );
}
