import { Plus } from "lucide-react";
import { useExperiments } from "../api/queries";
import { href } from "../route";
import { StateBadge } from "../ui/badges";
import { View } from "../ui/layout";
import { Shell } from "../ui/Shell";
import { Await, Empty } from "../ui/states";
import { date } from "../words";

const newStudy = (
  <a href={href(["new"])} className="button button-primary">
    <Plus />
    New study
  </a>
);

export function Experiments() {
  return (
    <Shell title="Experiments">
      <Await query={useExperiments()}>
        {(experiments) =>
          experiments.length === 0 ? (
            <Empty title="See where users get stuck" action={newStudy}>
              Bring a prototype and a goal. Simulated users try it in a real browser, and you learn what to change.
            </Empty>
          ) : (
            <View title="Experiments" aside={newStudy}>
              <ul className="card divide-y divide-line overflow-hidden">
                {experiments.map((e) => (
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
