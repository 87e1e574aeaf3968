import type { Evidence, Rate } from "../api/types";
import { percent } from "../words";

export const range = ([low = 0, high = 0]: number[], put = percent) => `${put(low)} to ${put(high)}`;

interface Props {
  value: number;
  interval: number[] | null;
  /** The classes that colour the mark. */
  colour?: string;
  hollow?: boolean;
}

/** A dot on a line from 0 to 1, within the band of its interval. */
export function IntervalBar({ value, interval, colour = "text-ink", hollow }: Props) {
  const [low = value, high = value] = interval ?? [];
  return (
    <span aria-hidden className={`relative mx-1.5 block h-4 min-w-12 grow ${colour}`}>
      <span className="absolute -inset-x-1.5 top-1/2 h-px bg-edge/60" />
      <span
        className="absolute inset-y-1 rounded-full bg-current opacity-20"
        style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }}
      />
      <span
        className={`absolute top-0.5 size-3 -translate-x-1/2 rounded-full border-2 border-current ${hollow ? "bg-card" : "bg-current"}`}
        style={{ left: `${100 * value}%` }}
      />
    </span>
  );
}

/** A rate on one line: its figure, its interval and its count. A judged rate has a hollow dot. */
export function RateBar({ rate, evidence, colour }: { rate: Rate; evidence: Evidence; colour?: string }) {
  if (rate.rate === null) return <span className="text-soft">No rate</span>;
  const interval = `95% interval ${range(rate.interval ?? [])}`;
  return (
    <span className="flex grow items-center gap-3 tabular-nums" title={interval}>
      <span className="w-10 shrink-0 text-right font-medium">{percent(rate.rate)}</span>
      <IntervalBar value={rate.rate} interval={rate.interval} colour={colour} hollow={evidence === "judged"} />
      <span className="min-w-12 shrink-0 text-xs text-soft">
        {rate.passed}/{rate.counted}
        <span className="sr-only">, {interval}</span>
      </span>
    </span>
  );
}
