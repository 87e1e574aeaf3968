import { type ReactNode, useEffect, useRef } from "react";
import type { Experiment, Step, Trial } from "../../api/types";
import { setParams } from "../../route";
import { VerdictBadge, verdicts } from "../../ui/badges";
import { Thumbnail } from "../../ui/Picture";
import { StepScreen } from "../../ui/StepScreen";
import { deed, endingOf, named, quoted, route } from "../../words";
import { describe } from "../Trials";

/** One trial at one frame: the screen, what the user made of it, the filmstrip and the log. */
export function Track({ e, trial, frame }: { e: Experiment; trial: Trial; frame: number }) {
  const step = trial.steps[frame - 1];
  return (
    <div className="card @container overflow-hidden">
      <div className="flex items-center gap-3 border-b border-line px-5 py-3 text-sm">
        <VerdictBadge trial={trial} />
        <h2 className="truncate font-medium">{describe(e, trial) || trial.variant}</h2>
        <span className="ml-auto min-w-0 truncate text-xs text-soft">
          Recording{step && route(step.url) && ` · ${route(step.url)}`}
        </span>
      </div>
      <div className="grid grid-cols-1 @4xl:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="border-line @4xl:border-r">
          <StepScreen trial={trial} step={step} />
          <Filmstrip trial={trial} frame={Math.min(frame, trial.steps.length + 1)} />
        </div>
        <div className="grid grid-cols-1 content-start gap-6 p-5 text-sm @max-4xl:min-h-72 @max-4xl:border-t @max-4xl:border-line sm:p-6">
          {step ? <Moment e={e} trial={trial} step={step} frame={frame} /> : <Ending trial={trial} />}
        </div>
      </div>
      <Log trial={trial} frame={frame} />
    </div>
  );
}

function Filmstrip({ trial, frame }: { trial: Trial; frame: number }) {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = strip.current?.children[frame - 1];
    if (current instanceof HTMLElement && strip.current) {
      strip.current.scrollLeft = current.offsetLeft + (current.offsetWidth - strip.current.clientWidth) / 2;
    }
  }, [frame]);
  const frames = [
    ...trial.steps.map((s) => [s.screenshot, s.target || named(s.action), deed(s)]),
    [trial.last_screenshot, "End", "End"],
  ];
  return (
    <ol
      ref={strip}
      aria-label={`Steps on ${trial.variant}`}
      className="relative flex gap-2.5 overflow-x-auto border-t border-line p-4 motion-safe:scroll-smooth"
    >
      {[...frames.entries()].map(([i, [hash, label, title]]) => (
        <li key={i}>
          <button
            type="button"
            title={title}
            aria-current={i + 1 === frame ? "step" : undefined}
            onClick={() => setParams({ step: i + 1 })}
            className="group grid w-22 grid-cols-1 gap-1.5 rounded-md text-left text-xs text-soft aria-[current]:font-medium aria-[current]:text-ink"
          >
            <Thumbnail
              hash={hash}
              className="rounded-md ring-1 ring-line group-hover:ring-edge group-aria-[current]:ring-2 group-aria-[current]:ring-accent"
            />
            <span className="truncate">{i < trial.steps.length ? `${i + 1}. ${label}` : label}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-2">
      <h3 className="text-xs text-soft">{title}</h3>
      {children}
    </div>
  );
}

const CONSIDERED = 5;

function Moment({ e, trial, step, frame }: { e: Experiment; trial: Trial; step: Step; frame: number }) {
  const { refused, note, left, changed } = step.effect;
  const dead = step.action === "click" && !changed && !refused && "Nothing happened.";
  const outcome = [refused, dead, note, left && `It led out of the app, to ${left}`].filter(Boolean).join(" ");
  return (
    <>
      <div aria-live="polite" className="grid grid-cols-1 gap-6">
        <Part title={`Step ${frame} of ${trial.steps.length}${step.aside ? ", for the side goal" : ""}`}>
          <p className="text-base font-medium">{deed(step)}</p>
          {outcome && <p className="text-soft first-letter:uppercase">{outcome}</p>}
        </Part>
        {step.remark && (
          <Part title={e.mind === "builtin" ? "The built-in user’s remark" : "Remark"}>
            <blockquote className="font-serif text-[1.35rem] leading-snug text-pretty">{step.remark}</blockquote>
          </Part>
        )}
      </div>
      {step.messages?.length ? (
        <Part title="The app then said">
          {[...new Set(step.messages)].map((message) => (
            <p key={message} className="rounded-lg bg-unsure-wash px-3 py-2">
              {message}
            </p>
          ))}
        </Part>
      ) : null}
      {step.considered?.length ? (
        <Part title="What they considered, and how promising it looked">
          {step.considered
            .slice(0, CONSIDERED)
            .toSorted((a, b) => b.scent - a.scent)
            .map(({ key, name, scent }) => (
              <p
                key={key}
                className={`grid grid-cols-[minmax(0,1fr)_5rem_1.6rem] items-center gap-3 ${key === step.key ? "font-medium text-accent" : "text-soft"}`}
              >
                <span className="truncate">{name}</span>
                <span className="h-1 rounded-full bg-line">
                  <span className="block h-full rounded-full bg-current" style={{ width: `${scent}%` }} />
                </span>
                <span className="text-right text-xs tabular-nums">{Math.round(scent)}</span>
              </p>
            ))}
        </Part>
      ) : null}
    </>
  );
}

function Ending({ trial }: { trial: Trial }) {
  const [how, ...unmet] = endingOf(trial);
  return (
    <div aria-live="polite">
      <Part title="The end">
        <p className="text-base font-medium">{verdicts[trial.verdict][0]}</p>
        <p className="font-serif text-[1.35rem] leading-snug first-letter:uppercase">{how}</p>
        {unmet.length > 0 && <p className="text-soft">{unmet.join(" ")}</p>}
        {trial.side_goal && trial.side_met != null && (
          <p className="text-soft">
            The side goal, {quoted(trial.side_goal)}, was {trial.side_met ? "met" : "not met"}.
          </p>
        )}
      </Part>
    </div>
  );
}

function Log({ trial, frame }: { trial: Trial; frame: number }) {
  const issues = trial.technical_issues;
  if (issues.length === 0)
    return <p className="border-t border-line px-5 py-3 text-xs text-soft">The technical log is clean.</p>;
  return (
    <details open={issues.length <= 5} className="border-t border-line px-5 py-3 text-xs">
      <summary className="py-1 font-medium">Technical log ({issues.length})</summary>
      <ol className="mt-2 grid grid-cols-1 gap-2 pb-1">
        {[...issues.entries()].map(([i, issue]) => (
          <li key={i} className={`flex gap-x-4 max-sm:flex-col ${issue.step === frame ? "text-bad" : "text-soft"}`}>
            <span className="w-40 shrink-0">
              {issue.step ? `Step ${issue.step}` : "On load"} · {named(issue.type).replace("Http", "HTTP")}
            </span>
            <code className="min-w-0 whitespace-pre-wrap wrap-anywhere">{issue.message}</code>
          </li>
        ))}
      </ol>
    </details>
  );
}
