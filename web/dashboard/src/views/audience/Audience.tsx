import { useId, useState } from "react";
import { bundle } from "../../api/bundle";
import { api, body, byExperiment, useAction } from "../../api/client";
import { useWeights } from "../../api/queries";
import type { Experiment, Population, Schemas } from "../../api/types";
import { Badge, EvidenceBadge } from "../../ui/badges";
import { Button } from "../../ui/inputs";
import { View } from "../../ui/layout";
import { IntervalBar, range } from "../../ui/RateBar";
import { Await, Empty, Failure } from "../../ui/states";
import { behaviours, named, percent } from "../../words";
import { useWho } from "../results/Breakdown";
import { variantColour } from "../results/Figure";
import { RaterNote } from "../results/Results";
import { Unfollowed, unfollowed } from "../Unfollowed";
import { strataOf, weigh } from "./weigh";

type Weights = Record<string, number>;

export function Audience({ e }: { e: Experiment }) {
  const weights = useWeights(e.experiment);
  if (strataOf(e.metrics).length === 0) {
    if (unfollowed(e))
      return <Empty title="Nothing to weigh">{unfollowed(e)}, so there is no rate for any audience.</Empty>;
    return <Empty title="Nothing to weigh yet">Weights need finished trials of a task that has checks.</Empty>;
  }
  return <Await query={weights}>{(weights) => <Mixer e={e} {...weights} />}</Await>;
}

/** The weights of those who were run, as shares of 100. */
function shares(weights: Weights | undefined, ids: string[]): Weights {
  const given = ids.map((id) => (weights && Object.keys(weights).length > 0 ? (weights[id] ?? 0) : 1));
  const total = given.reduce((a, b) => a + b, 0) || 1;
  return Object.fromEntries(ids.map((id, i) => [id, (100 * (given[i] ?? 0)) / total]));
}

function Mixer({ e, frozen, saved }: { e: Experiment } & Schemas["Audience"]) {
  const who = useWho(e.experiment);
  const run = (part: "persona" | "behaviour") => [...new Set(strataOf(e.metrics).map((m) => m[part] ?? ""))];
  const asShares = (p: Population) => ({
    personas: shares(p.personas, run("persona")),
    behaviours: shares(p.behaviours, run("behaviour")),
  });
  const [moved, move] = useState<Required<Population>>();
  const population = moved ?? asShares(saved ?? frozen);
  const scores = weigh(e.metrics, population);
  const exploring = Boolean(moved || saved);

  const forget = () => move(undefined);
  const save = useAction(
    () => body(api.POST("/api/weights", { ...byExperiment(e.experiment), body: population })),
    forget,
  );
  const reset = useAction(async () => saved && body(api.DELETE("/api/weights", byExperiment(e.experiment))), forget);
  return (
    <View
      title="Audience"
      lead="Match the mix to your own users, and see how the design would do. No new trials are needed."
    >
      <Unfollowed e={e} so="those trials are left out here." />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="card grid grid-cols-1 gap-5 p-5 sm:p-7 lg:sticky lg:top-6 lg:order-last">
          <p className="flex">
            {exploring ? (
              <Badge tone="unsure">{moved ? "Exploration" : "Exploration, saved"}</Badge>
            ) : (
              <Badge>The study’s weights</Badge>
            )}
          </p>
          <output className="grid grid-cols-1 gap-7">
            {scores instanceof Error ? (
              <Failure error={scores} />
            ) : (
              scores.map((score) => <Score key={score.variant} e={e} score={score} />)
            )}
          </output>
          <p className="text-xs text-soft">
            The score also gives credit for side goals. A verdict always uses the weights that the study ran with.
          </p>
          <RaterNote e={e} />
          <div className="flex gap-2.5">
            {!bundle && (
              <Button
                className="button-primary"
                disabled={!moved || scores instanceof Error}
                busy={save.isPending}
                onClick={() => save.mutate()}
              >
                Save weights
              </Button>
            )}
            <Button disabled={!exploring} busy={reset.isPending} onClick={() => reset.mutate()}>
              Reset
            </Button>
          </div>
          <Failure error={save.error ?? reset.error} />
        </div>
        <div className="grid grid-cols-1 gap-6">
          <Sliders
            title="Personas"
            weights={population.personas}
            about={who}
            onChange={(personas) => move({ ...population, personas })}
          />
          {run("behaviour").length > 1 && (
            <Sliders
              title="Behaviours"
              weights={population.behaviours}
              about={(id) => behaviours[id]}
              onChange={(behaviours) => move({ ...population, behaviours })}
            />
          )}
          {!(scores instanceof Error) && <Glance scores={scores} />}
        </div>
      </div>
    </View>
  );
}

function Score({ e, score }: { e: Experiment; score: Schemas["Score"] }) {
  const colour = variantColour(e.variants.findIndex((v) => v.name === score.variant));
  const judged = e.results.some((r) => r.variant === score.variant && r.evidence === "judged");
  return (
    <div className="grid grid-cols-1 gap-2.5">
      <p className="flex items-center justify-between gap-2">
        <span className="truncate font-medium">{score.variant}</span>
        <EvidenceBadge evidence={judged ? "judged" : "verified"} />
      </p>
      <p className="flex items-baseline gap-2.5 text-sm text-soft">
        <span className={`font-serif text-5xl leading-none tracking-tight tabular-nums ${colour}`}>
          {percent(score.rate)}
        </span>{" "}
        would pass
      </p>
      <IntervalBar value={score.rate} interval={score.interval} colour={colour} hollow={judged} />
      <p className="flex justify-between text-xs text-soft tabular-nums">
        <span>95% interval: {range(score.interval ?? [])}</span> <span>Score {Math.round(100 * score.score)}</span>
      </p>
    </div>
  );
}

/** Keeps the rates in sight on a narrow screen, where their card scrolls away from the sliders. */
function Glance({ scores }: { scores: Schemas["Score"][] }) {
  return (
    <p
      aria-hidden
      className="sticky bottom-4 mx-auto flex max-w-full flex-wrap justify-center gap-x-5 rounded-3xl bg-ink px-5 py-2.5 text-sm text-paper shadow-lg lg:hidden"
    >
      {scores.map(({ variant, rate }) => (
        <span key={variant}>
          <b className="font-semibold tabular-nums">{percent(rate)}</b> {scores.length > 1 ? variant : "would pass"}
        </span>
      ))}
    </p>
  );
}

interface SlidersProps {
  title: string;
  weights: Weights;
  about: (id: string) => string | undefined;
  onChange: (weights: Weights) => void;
}

function Sliders({ title, weights, about, onChange }: SlidersProps) {
  const group = useId();
  const share = shares(weights, Object.keys(weights));
  return (
    <section className="card divide-y divide-line text-sm">
      <h2 className="px-5 py-4 font-medium sm:px-7">{title}</h2>
      {Object.entries(weights).map(([id, weight]) => (
        <div
          key={id}
          className="grid grid-cols-[minmax(0,1fr)_2.6rem] items-center gap-x-4 gap-y-2 px-5 py-4 sm:grid-cols-[minmax(0,1fr)_14rem_2.6rem] sm:px-7"
        >
          <div className="max-sm:col-span-2">
            <label htmlFor={group + id} className="font-medium">
              {named(id)}
            </label>
            <p className="mt-0.5 text-soft">{about(id)}</p>
          </div>
          <input
            id={group + id}
            type="range"
            min={0}
            className="slider"
            style={{ backgroundSize: `${weight}% 4px, 100% 4px` }}
            value={weight}
            aria-valuetext={percent((share[id] ?? 0) / 100)}
            onChange={({ target }) => onChange({ ...weights, [id]: target.valueAsNumber })}
          />
          <span aria-hidden className="text-right font-medium tabular-nums">
            {percent((share[id] ?? 0) / 100)}
          </span>
        </div>
      ))}
    </section>
  );
}
