import { useQueries } from "@tanstack/react-query";
import { History, Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { WALL_SIZE } from "../../api/live";
import { trialQuery, useTrials } from "../../api/queries";
import type { Experiment, Trial } from "../../api/types";
import { Badge } from "../../ui/badges";
import { Button } from "../../ui/inputs";
import { Section } from "../../ui/layout";
import { Await } from "../../ui/states";
import { date } from "../../words";
import { STEP_MS } from "../replay/Replay";
import { Wall } from "./Wall";

/** Plays stored trials on the wall, a batch at a time. */
export function Recording({ e }: { e: Experiment }) {
  return (
    <Await query={useTrials(e.experiment)}>
      {(trials) =>
        trials.length > 0 ? (
          <Playback e={e} trials={trials} />
        ) : (
          <p className="text-soft">No trial has finished, so there is nothing to play.</p>
        )
      }
    </Await>
  );
}

function Playback({ e, trials }: { e: Experiment; trials: Trial[] }) {
  const [playing, setPlaying] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [{ first, number }, setMoment] = useState({ first: 0, number: 1 });
  const batch = useQueries({ queries: trials.slice(first, first + WALL_SIZE).map((t) => trialQuery(t.id)) }).flatMap(
    (q) => q.data ?? [],
  );
  const longest = Math.max(0, ...batch.map((t) => t.steps.length));
  const next = first + WALL_SIZE < trials.length ? first + WALL_SIZE : 0;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => setMoment(number > longest + 1 ? { first: next, number: 1 } : { first, number: number + 1 }),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [playing, first, next, number, longest]);

  const walkers = batch.map((trial, place) => {
    // Some have a head start, so that the wall does not move in lockstep.
    const own = number + (place % 3);
    return {
      trial,
      number: own,
      step: trial.steps[own - 1] ?? trial.steps.at(-1),
      finished: own > trial.steps.length,
      seq: 0,
    };
  });
  return (
    <Section
      title={
        <span className="flex items-center gap-3">
          Recording
          <Badge>
            <History />
            Not live
          </Badge>
        </span>
      }
      lead={`Trials from ${date(e.created)}, played back at reading speed.`}
      aside={
        <Button className="w-24" onClick={() => setPlaying(!playing)}>
          {playing ? <Pause /> : <Play />}
          {playing ? "Pause" : "Play"}
        </Button>
      }
    >
      <Wall e={e} walkers={walkers} />
    </Section>
  );
}
