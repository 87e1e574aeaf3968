import type { Experiment, Result } from "../../api/types";
import { viewHref } from "../../route";
import { count } from "../../words";
import { Figure, Figures, variantColour } from "./Figure";
import { Funnel } from "./Funnel";
import { Passes } from "./Passes";

/** What a result leaves out of its rate, or nothing. */
export function uncounted({ errors, blocked }: Result): string {
  const parts = [errors > 0 && count(errors, "error"), blocked > 0 && `${blocked} blocked`].filter(Boolean);
  return parts.length > 0 ? `Not counted: ${parts.join(", ")}` : "";
}

/** One task's results, with the variants side by side. */
export function TaskCard({ e, goal, results }: { e: Experiment; goal: string; results: Result[] }) {
  // One variant leaves room to show where its users fell away.
  const flow = e.flows.find(
    (f) =>
      results.every((r) => r.variant === f.variant && r.task === f.task) && f.stops.filter((s) => s.on_way).length > 1,
  );
  return (
    <section className="card overflow-hidden">
      <h2 className="px-5 py-4 text-sm sm:px-7">
        <span className="mr-2 text-soft">Task</span> <span className="font-medium">{goal}</span>
      </h2>
      <Figures className={flow && "lg:grid-cols-[24rem_minmax(0,1fr)]"}>
        {results.map((r, i) => {
          const failed = r.counted - r.passed;
          const explained = !r.lost && failed > 0 && e.findings.some((f) => f.variant === r.variant && f.cost > 0);
          const whole = e.metrics.find(
            (m) => m.variant === r.variant && m.task === r.task && !m.persona && !m.behaviour,
          );
          return (
            <Figure
              key={r.variant}
              variant={r.variant}
              rate={r}
              evidence={r.evidence}
              colour={variantColour(i)}
              detail={whole && <Passes metrics={whole} />}
            >
              {uncounted(r)}
              <a
                className="link"
                href={viewHref(e.experiment, explained ? "findings" : "trials", { variant: r.variant, task: r.task })}
              >
                {explained ? `See why ${failed} failed` : "See the trials"}
              </a>
            </Figure>
          );
        })}
        {flow && <Funnel e={e} flow={flow} />}
      </Figures>
    </section>
  );
}
