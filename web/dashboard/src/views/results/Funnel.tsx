import type { Experiment, Flow } from "../../api/types";
import { viewHref } from "../../route";
import { Thumbnail } from "../../ui/Picture";
import { percent } from "../../words";
import { lostOf } from "../Unfollowed";

/** How far along the shortest known way users got. The steepest drop is marked, as a fault unless the task is lost. */
export function Funnel({ e, flow: { variant, task, stops } }: { e: Experiment; flow: Flow }) {
  const lost = lostOf(e, variant, task).length > 0;
  const way = stops.filter((s) => s.on_way);
  const most = Math.max(...way.map((s) => s.reached));
  const drops = way.map((s, i) => s.reached - (way[i + 1] ?? s).reached);
  const steepest = Math.max(...drops);
  return (
    <ol
      aria-label="How far users got"
      className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] content-center gap-x-3 gap-y-5 border-t border-l border-line p-5 sm:p-7"
    >
      {way.map(({ screen, name, screenshot, reached }, i) => (
        <li key={screen} className="max-w-44">
          <a
            href={viewHref(e.experiment, "journeys", { variant, task, screen })}
            className="group grid grid-cols-1 rounded-md text-xs"
          >
            <Thumbnail hash={screenshot} className="rounded-md border border-line group-hover:border-edge" />
            <span className="my-2.5 h-1 rounded-full bg-line">
              <span className="block h-full rounded-full bg-ink" style={{ width: percent(reached / most) }} />
            </span>
            <span className="truncate font-medium">{name}</span>
            <span className="text-soft">{reached} came</span>
            {steepest > 0 && drops[i] === steepest && (
              <span className={`font-medium ${lost ? "" : "text-bad"}`}>{steepest} left here</span>
            )}
          </a>
        </li>
      ))}
    </ol>
  );
}
