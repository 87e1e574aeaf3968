import { memo } from "react";
import type { Walker } from "../../api/live";
import type { Experiment } from "../../api/types";
import { href } from "../../route";
import { VerdictBadge } from "../../ui/badges";
import { StepScreen } from "../../ui/StepScreen";
import { deed, named } from "../../words";
import { describe } from "../Trials";

export function Wall({ e, walkers }: { e: Experiment; walkers: Walker[] }) {
  return (
    <ul aria-label="Users" className="grid grid-cols-1 gap-2.5 sm:gap-4 sm:grid-cols-2 lg:grid-cols-4">
      {/* Keyed by place, so that the last picture stays up while the next one loads. */}
      {[...walkers.entries()].map(([place, walker]) => (
        <Tile key={place} e={e} walker={walker} />
      ))}
    </ul>
  );
}

const Tile = memo(function Tile({ e, walker }: { e: Experiment; walker: Walker }) {
  const { trial, step, number, finished } = walker;
  const name = `${named(trial.persona)} ${trial.pair}`;
  return (
    <li className="card relative overflow-hidden rounded-xl has-[a:hover]:border-edge max-sm:flex max-sm:items-center">
      <div className="shrink-0 overflow-hidden border-line *:aspect-16/10 max-sm:ml-3 max-sm:w-30 max-sm:rounded-md max-sm:border sm:border-b">
        <StepScreen trial={trial} step={finished ? undefined : step} />
      </div>
      <div className="grid min-w-0 grow grid-cols-1 gap-1.5 p-3 text-sm sm:p-4">
        <p className="flex h-6 items-center gap-2">
          <span className="shrink-0 font-medium">
            {finished ? (
              <a className="after:absolute after:inset-0" href={href(["e", e.experiment, "trials", trial.id])}>
                {name}
              </a>
            ) : (
              name
            )}
          </span>
          <span className="grow truncate text-xs text-soft">{describe(e, trial)}</span>
          {finished ? (
            <VerdictBadge trial={trial} />
          ) : (
            <span className="shrink-0 text-xs text-soft tabular-nums">Step {number}</span>
          )}
        </p>
        <p className="line-clamp-2 h-11 font-serif text-[1.06rem] leading-5.5">{step && (step.remark || deed(step))}</p>
      </div>
    </li>
  );
});
