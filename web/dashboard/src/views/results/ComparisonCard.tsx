import type { Comparison } from "../../api/types";
import { Badge, type Tone } from "../../ui/badges";
import { IntervalBar, range } from "../../ui/RateBar";
import { count, named, points, quoted } from "../../words";
import { Figure, Figures, variantColour } from "./Figure";

const looks: Record<Comparison["verdict"], [Tone, string]> = {
  better: ["good", "text-good"],
  worse: ["bad", "text-bad"],
  inconclusive: ["unsure", "text-unsure"],
};

/** Puts a difference, from -1 to 1, on the bar. */
const along = (difference: number) => (difference + 1) / 2;

function effort({ effort, steps }: Comparison): string {
  if (effort === "inconclusive") return "No clear change in effort.";
  return `${named(effort)} for those who passed both, by ${Math.abs(steps).toFixed(1)} steps.`;
}

/** A baseline and a candidate side by side, over the pairs that compared them, and the difference. */
export function ComparisonCard({ comparison: c }: { comparison: Comparison }) {
  const [tone, colour] = looks[c.verdict];
  const interval = c.interval ?? [];
  if (c.pairs === 0) {
    return (
      <section className="card flex flex-wrap items-center gap-x-3 gap-y-2 px-5 py-4 text-sm sm:px-7">
        <Badge tone={tone}>No verdict</Badge>
        {c.summary}
      </section>
    );
  }
  return (
    <section className="card @container overflow-hidden">
      <h2 className="flex flex-wrap items-center gap-x-3 gap-y-2 px-5 py-3.5 text-sm font-medium sm:px-7">
        <Badge tone={tone}>{named(c.verdict)}</Badge>
        {count(c.pairs, "user")} tried both variants
      </h2>
      <Figures>
        <Figure variant={c.baseline} rate={c.before} evidence={c.evidence} colour={variantColour(0)} />
        <Figure variant={c.candidate} rate={c.after} evidence={c.evidence} colour={variantColour(1)} />
      </Figures>
      <div className="grid grid-cols-1 items-center gap-x-14 gap-y-5 border-t border-line p-5 sm:px-7 sm:py-6 @2xl:grid-cols-2">
        <p className="text-sm text-soft">
          <span className={`mb-0.5 block text-base font-medium ${colour}`}>{points(c.difference)} points</span>
          {c.wins} passed only on {quoted(c.candidate)}, and {c.losses} only on {quoted(c.baseline)}. {effort(c)}{" "}
          {c.needed ? `About ${count(c.needed, "pair")} would settle it.` : ""}
        </p>
        <div className="grid gap-2.5 text-xs text-soft">
          <p aria-hidden className="grid grid-cols-3">
            <span>Worse</span>
            <span className="text-center">The same</span>
            <span className="text-right">Better</span>
          </p>
          <div className="relative">
            <span className="absolute -inset-y-1 left-1/2 w-px bg-edge" />
            <IntervalBar
              value={along(c.difference)}
              interval={interval.map(along)}
              colour={colour}
              hollow={c.evidence === "judged"}
            />
          </div>
          <p>95% interval: {range(interval, points)} points</p>
        </div>
      </div>
    </section>
  );
}
