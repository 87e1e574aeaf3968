import type { ReactNode } from "react";
import type { Evidence, Rate } from "../../api/types";
import { EvidenceBadge } from "../../ui/badges";
import { IntervalBar, range } from "../../ui/RateBar";
import { percent } from "../../words";

/** The baseline is ink, and whatever is tried against it takes the accent. */
export const variantColour = (index: number) => (index === 0 ? "text-ink" : "text-accent");

/** Figures side by side, as many as fit. */
export function Figures({ className = "", children }: { className?: string; children: ReactNode }) {
  return (
    <div className={`-ml-px grid grid-cols-[repeat(auto-fit,minmax(min(17rem,100%),1fr))] ${className}`}>
      {children}
    </div>
  );
}

interface Props {
  variant: string;
  rate: Rate;
  evidence: Evidence;
  colour: string;
  /** Shown under a rate. */
  detail?: ReactNode;
  children?: ReactNode;
}

/** A variant's success rate, set large. */
export function Figure({ variant, rate, evidence, colour, detail, children }: Props) {
  return (
    <div className="grid grid-cols-1 content-start gap-3.5 border-t border-l border-line p-5 sm:px-7 sm:py-6">
      <div className="flex items-center justify-between gap-2">
        <h3 className="truncate font-medium">{variant}</h3>
        {!rate.lost && <EvidenceBadge evidence={evidence} />}
      </div>
      {rate.rate === null ? (
        <>
          <p className="font-serif text-4xl text-soft">{rate.lost ? "The rater was lost" : "No rate"}</p>
          {rate.lost && <p className="max-w-2xl text-sm text-pretty">{rate.reason?.replace("`data`", "data")}</p>}
        </>
      ) : (
        <>
          <p className="flex flex-wrap items-baseline gap-x-3">
            <span className={`font-serif text-6xl leading-none tracking-tight ${colour}`}>{percent(rate.rate)}</span>
            <span className="text-soft">
              {rate.passed} of {rate.counted} passed
            </span>
          </p>
          <IntervalBar value={rate.rate} interval={rate.interval} colour={colour} hollow={evidence === "judged"} />
          {detail}
        </>
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-4 text-xs text-soft">
        {rate.interval && <p>95% interval: {range(rate.interval)}</p>}
        {children}
      </div>
    </div>
  );
}
