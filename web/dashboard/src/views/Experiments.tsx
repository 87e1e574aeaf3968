import { Plus } from "lucide-react";
import { useExperiment, useExperiments } from "../api/queries";
import { href, viewHref } from "../route";
import { StateBadge } from "../ui/badges";
import { View } from "../ui/layout";
import { Shell } from "../ui/Shell";
import { Await, Empty } from "../ui/states";
import { count, date, freshSuggestions, isRunning } from "../words";

const newStudy = (look = "") => (
  <a href={href(["new"])} className={`button ${look}`}>
    <Plus />
    New study
  </a>
);

/** The ways into the newest experiment that a designer most likely came for. */
function Shortcuts({ id }: { id: string }) {
  const e = useExperiment(id).data;
  if (!e) return null;
  const failed = e.results
    .filter((r) => r.variant === e.current && !r.lost)
    .reduce((n, r) => n + r.counted - r.passed, 0);
  const proposed = freshSuggestions(e).find((s) => s.state === "proposed");
  return (
    <p className="flex flex-wrap gap-2.5 px-5 pt-1 pb-5 empty:hidden sm:px-7 sm:pb-6">
      {failed > 0 && (
        <a className="button button-primary" href={viewHref(id, "findings")}>
          See why {count(failed, "user")} failed
        </a>
      )}
      {proposed && (
        <a className="button" href={href(["e", id, "suggestions", proposed.id])}>
          Review the suggestion
        </a>
      )}
    </p>
  );
}

export function Experiments() {
  return (
    <Shell title="Experiments">
      <Await query={useExperiments()}>
        {(experiments) =>
          experiments.length === 0 ? (
            <Empty title="See where users get stuck" action={newStudy("button-primary")}>
              Bring a prototype and a goal. Simulated users try it in a real browser, and you learn what to change.
            </Empty>
          ) : (
            <View title="Experiments" aside={newStudy()}>
              <ul className="card divide-y divide-line overflow-hidden">
                {experiments.map((e, i) => (
                  <li key={e.experiment}>
                    <a
                      href={href(["e", e.experiment])}
                      className="grid gap-x-10 gap-y-3 p-5 -outline-offset-2 hover:bg-well/50 sm:grid-cols-[minmax(0,1fr)_auto] sm:px-7 sm:py-6"
                    >
                      <span className="grid min-w-0 gap-1">
                        <span className="font-serif text-[1.35rem] leading-tight wrap-anywhere">{e.name}</span>
                        <span className="text-sm text-soft wrap-anywhere">{e.summary}</span>
                      </span>
                      <span className="flex items-center gap-x-3 gap-y-1.5 text-xs text-soft sm:flex-col sm:items-end">
                        <StateBadge state={e.state} />
                        {date(e.created)}
                      </span>
                    </a>
                    {i === 0 && !isRunning(e.state) && <Shortcuts id={e.experiment} />}
                  </li>
                ))}
              </ul>
            </View>
          )
        }
      </Await>
    </Shell>
  );
}
