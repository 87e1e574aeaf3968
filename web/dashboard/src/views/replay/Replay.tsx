import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { trialQuery, useTrials } from "../../api/queries";
import type { Experiment, Trial } from "../../api/types";
import { setParams, useRoute } from "../../route";
import { Button, plainOptions, Switch } from "../../ui/inputs";
import { View } from "../../ui/layout";
import { Await } from "../../ui/states";
import { named } from "../../words";
import { Track } from "./Track";

export const STEP_MS = 1400;

export function Replay({ e, id }: { e: Experiment; id: string }) {
  return <Await query={useQuery(trialQuery(id))}>{(trial) => <Player e={e} trial={trial} />}</Await>;
}

function Player({ e, trial }: { e: Experiment; trial: Trial }) {
  const { params } = useRoute();
  const twins =
    useTrials(e.experiment).data?.filter(
      (t) => t.stage === trial.stage && t.pair === trial.pair && t.task === trial.task && t.id !== trial.id,
    ) ?? [];
  const twinID = (params.beside === undefined ? twins[0] : twins.find((t) => t.variant === params.beside))?.id;
  const twin = useQuery({ ...trialQuery(twinID ?? ""), enabled: Boolean(twinID) }).data;

  // The frame after the last step shows where the trial ended.
  const frames = 1 + Math.max(trial.steps.length, twin?.steps.length ?? 0);
  const frame = Math.max(1, Math.min(frames, Math.trunc(Number(params.step)) || 1));
  const [playing, setPlaying] = useState(false);
  if (playing && params.step === String(frames)) setPlaying(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setParams({ step: frame + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, frame]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const step = { ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 1, End: frames }[event.key];
      if (!step || step > frames || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      setParams({ step });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [frame, frames]);

  const play = () => {
    if (frame < frames) return setPlaying(!playing);
    // The link must have changed first, or the player would see the last frame and stop.
    addEventListener("hashchange", () => setPlaying(true), { once: true });
    setParams({ step: 1 });
  };
  const controls = (
    <>
      <Switch
        label="Paired trial"
        value={twin?.variant ?? " "}
        options={[
          [" ", "Alone"],
          ...plainOptions(twins.map((t) => t.variant)).map(([v]) => [v, `Beside ${v}`] as const),
        ]}
        onChange={(beside) => setParams({ beside })}
      />
      <div className="flex items-center gap-2">
        <Button
          className="px-3"
          aria-label="Previous step"
          title="Previous step (←)"
          disabled={frame === 1}
          onClick={() => setParams({ step: frame - 1 })}
        >
          <ChevronLeft />
        </Button>
        <Button className="button-primary w-24" onClick={play}>
          {playing ? <Pause /> : <Play />}
          {playing ? "Pause" : "Play"}
        </Button>
        <Button
          className="px-3"
          aria-label="Next step"
          title="Next step (→)"
          disabled={frame === frames}
          onClick={() => setParams({ step: frame + 1 })}
        >
          <ChevronRight />
        </Button>
      </div>
    </>
  );
  return (
    <View
      title={`${named(trial.persona)} ${trial.pair}`}
      lead={`${trial.goal}${trial.side_goal ? ` On the side: ${trial.side_goal}` : ""}`}
      aside={controls}
    >
      <div className={`grid grid-cols-1 items-start gap-6 ${twin ? "lg:grid-cols-2" : ""}`}>
        <Track e={e} trial={trial} frame={frame} />
        {twin && <Track e={e} trial={twin} frame={frame} />}
      </div>
    </View>
  );
}
