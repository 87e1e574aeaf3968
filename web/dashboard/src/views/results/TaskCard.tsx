import type { Experiment, Result } from "../../api/types";
import { viewHref } from "../../route";
import { count } from "../../words";
import { Figure, Figures, variantColour } from "./Figure";

/** What a result leaves out of its rate, or nothing. */
export function uncounted({ errors, blocked }: Result): string {
  const parts = [errors > 0 && count(errors, "error"), blocked > 0 && `${blocked} blocked`].filter(Boolean);
  return parts.length > 0 ? `Not counted: ${parts.join(", ")}` : "";
}

/** One task's results, with the variants side by side. */
export function TaskCard({ e, goal, results }: { e: Experiment; goal: string; results: Result[] }) {
  return (
    <section className="card overflow-hidden">
      <h2 className="px-5 py-4 text-sm sm:px-7">
        <span className="mr-2 text-soft">Task</span> <span className="font-medium">{goal}</span>
      </h2>
      <Figures>
        {results.map((r, i) => {
          const failed = r.counted - r.passed;
          const outcome = failed > 0 ? "failed" : undefined;
          return (
            <Figure key={r.variant} variant={r.variant} rate={r} evidence={r.evidence} colour={variantColour(i)}>
              {uncounted(r)}
              <a
                className="link"
                href={viewHref(e.experiment, "trials", { variant: r.variant, task: r.task, outcome })}
              >
                {failed > 0 ? `See the ${failed} who failed` : "See the trials"}
              </a>
            </Figure>
          );
        })}
      </Figures>
    </section>
  );
}
