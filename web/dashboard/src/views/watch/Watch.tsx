import { ArrowRight } from "lucide-react";
import { bundle } from "../../api/bundle";
import type { Live } from "../../api/live";
import { useProgress } from "../../api/queries";
import type { Experiment, State } from "../../api/types";
import { viewHref } from "../../route";
import { Asking } from "../../ui/Asking";
import { Badge, Pulse } from "../../ui/badges";
import { Headline } from "../../ui/Headline";
import { Section, View } from "../../ui/layout";
import { Spinner } from "../../ui/states";
import { count, isRunning } from "../../words";
import { Cancel, Interruption } from "./controls";
import { Recording } from "./Recording";
import { Wall } from "./Wall";

/** The loop's stages: each one's name, and what to say while it lasts. */
const loop: [State, string, string][] = [
  ["importing", "Import", "Getting the app ready"],
  ["baseline", "Baseline", "Users are trying the app"],
  ["observing", "Observe", "Working out where they got stuck"],
  ["proposing", "Propose", "Looking for a change worth trying"],
  ["awaiting_approval", "Approval", ""],
  ["building", "Build", "Building the change"],
  ["validating", "Validate", "Checking that the change works"],
  ["retesting", "Retest", "Fresh users are trying both variants"],
  ["comparing", "Compare", "Comparing the variants"],
];

export function Watch({ e, live }: { e: Experiment; live: Live }) {
  if (isRunning(e.state) && !bundle) return <Running e={e} live={live} />;
  const results = e.results.length > 0 && (
    <a className="button button-primary" href={viewHref(e.experiment, "results")}>
      See the results
      <ArrowRight />
    </a>
  );
  return (
    <View title={<Headline summary={e.summary} />} aside={results}>
      <Interruption e={e} />
      {e.state === "awaiting_approval" && <Stages state={e.state} />}
      <Recording e={e} />
    </View>
  );
}

function Running({ e, live }: { e: Experiment; live: Live }) {
  const { planned = 0, done = 0, questions = 0, message } = useProgress(e.experiment).data ?? {};
  const lead =
    planned > 0
      ? `${count(done, "trial")} finished, of at most ${planned.toLocaleString("en")}.`
      : message || "This will not take long.";
  const status = live.dropped ? (
    <Badge tone="unsure">Reconnecting</Badge>
  ) : (
    <Badge tone="good">
      <Pulse />
      Live
    </Badge>
  );
  return (
    <View
      title={loop.find(([state]) => state === e.state)?.[2]}
      lead={<span className="tabular-nums">{lead}</span>}
      aside={<Cancel e={e} />}
    >
      <Stages state={e.state} share={planned > 0 ? done / planned : undefined} />
      <Asking questions={questions} />
      <Section title={<span className="flex items-center gap-3">Right now {status}</span>}>
        {live.wall.length > 0 ? (
          <Wall e={e} walkers={live.wall} />
        ) : (
          <p className="card flex items-center justify-center gap-3 px-5 py-24 text-soft">
            <Spinner />
            Waiting for the first user
          </p>
        )}
      </Section>
    </View>
  );
}

function Stages({ state, share = 0.12 }: { state: State; share?: number }) {
  const now = loop.findIndex(([s]) => s === state);
  return (
    <ol aria-label="The loop" className="flex gap-1.5 text-xs">
      {loop.map(([s, name], i) => (
        <li
          key={s}
          aria-current={i === now ? "step" : undefined}
          className="relative grid flex-1 content-start gap-2 text-soft aria-[current]:font-medium aria-[current]:text-ink max-sm:aria-[current]:flex-4"
        >
          <span className={`h-1 overflow-hidden rounded-full ${i < now ? "bg-ink" : "bg-line"}`}>
            {i === now && (
              <span
                className="block h-full rounded-full bg-accent transition-[width]"
                style={{ width: `${Math.max(4, 100 * share)}%` }}
              />
            )}
          </span>
          <span className={i === now ? "" : "max-sm:sr-only"}>{name}</span>
        </li>
      ))}
    </ol>
  );
}
