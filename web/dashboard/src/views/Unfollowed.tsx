import type { Experiment } from "../api/types";
import { hasManyTasks, quoted } from "../words";

/** The results that the rater could not follow, on one variant and task or on any. */
export const lostOf = (e: Experiment, variant?: string, task?: string) =>
  e.results.filter((r) => r.lost && (!variant || r.variant === variant) && (!task || r.task === task));

/** Starts a sentence about the lost tasks, or gives "". It names a task or variant only where there are several. */
export function unfollowed(e: Experiment, variant?: string, task?: string): string {
  const names = lostOf(e, variant, task).map(
    (r) => (hasManyTasks(e) ? quoted(r.task) : "the task") + (e.variants.length > 1 ? ` on ${quoted(r.variant)}` : ""),
  );
  return names.length > 0
    ? `The rater could not follow ${new Intl.ListFormat("en", { type: "disjunction" }).format(names)}`
    : "";
}

/** Says what a view leaves out, or must not be read as saying, because of a lost task. */
export function Unfollowed({ e, variant, task, so }: { e: Experiment; variant?: string; task?: string; so: string }) {
  const what = unfollowed(e, variant, task);
  return what && <p className="rounded-2xl bg-well px-5 py-4 text-sm sm:px-7">{`${what}, so ${so}`}</p>;
}
