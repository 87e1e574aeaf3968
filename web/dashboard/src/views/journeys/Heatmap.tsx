import type { Rect, Stop } from "../../api/types";
import { setParams, useRoute } from "../../route";
import { Switch } from "../../ui/inputs";
import { Section } from "../../ui/layout";
import { over, Screen } from "../../ui/Picture";
import { percent, quoted } from "../../words";

const LISTED = 8;

/** Puts a count on a side of its control that has room, or else on the control. */
function beside({ x, w }: Rect, { width }: Stop): string {
  if (x + w < 0.88 * width) return "left-full";
  return x > 0.12 * width ? "right-full" : "right-0";
}

export function Heatmap({ stop }: { stop: Stop }) {
  const kind = useRoute().params.clicks === "first" ? "first" : "count";
  const spots = [
    ...stop.clicks
      .map((c) => ({ ...c, n: c[kind] }))
      .filter((c) => c.n > 0)
      .toSorted((a, b) => b.n - a.n)
      .entries(),
  ];
  const total = spots.reduce((sum, [, c]) => sum + c.n, 0);
  const most = spots[0]?.[1].n ?? 1;
  const choice = (
    <Switch
      label="Clicks shown"
      value={kind}
      options={[
        ["count", "All clicks"],
        ["first", "First clicks"],
      ]}
      onChange={(clicks) => setParams({ clicks })}
    />
  );
  return (
    <Section title={`Clicks on ${quoted(stop.name)}`} aside={choice}>
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="card overflow-hidden">
          <Screen hash={stop.screenshot} size={stop} alt={`A heatmap of ${stop.name}. Its clicks are listed next.`}>
            {spots.map(
              ([rank, { box, n }]) =>
                box && (
                  <span key={rank} aria-hidden style={over(box, stop)}>
                    <span
                      className="absolute -inset-1 rounded-[40%] bg-heat blur-md"
                      style={{ opacity: 0.14 + (0.42 * n) / most }}
                    />
                    <span className="absolute -inset-0.5 rounded-md border border-heat" />
                    <span
                      className={`absolute top-1/2 mx-1 -translate-y-1/2 rounded-full whitespace-nowrap bg-black px-1.5 text-xs leading-5 font-medium text-white ring-1 ring-white ${beside(box, stop)}`}
                    >
                      {n}
                    </span>
                  </span>
                ),
            )}
          </Screen>
        </div>
        <ol className="grid grid-cols-1 gap-4 text-sm">
          {spots.slice(0, LISTED).map(([rank, { target, box, n }]) => (
            <li key={rank} className="grid grid-cols-1 gap-1.5">
              <p className="flex items-baseline gap-2">
                <span className="truncate font-medium">{target}</span>
                {!box && <span className="shrink-0 text-xs text-soft">not pictured</span>}
                <span className="ml-auto shrink-0 text-soft tabular-nums">
                  {n} · {percent(n / total)}
                </span>
              </p>
              <span className="h-1 rounded-full bg-line">
                <span className="block h-full rounded-full bg-heat" style={{ width: percent(n / total) }} />
              </span>
            </li>
          ))}
          {spots.length > LISTED && <li className="text-soft">And {spots.length - LISTED} more.</li>}
          {spots.length === 0 && <li className="text-soft">Nobody clicked on this screen.</li>}
        </ol>
      </div>
    </Section>
  );
}
