import { Check } from "lucide-react";
import { useModels, usePersonas } from "../../api/queries";
import { Field, Select, Tick } from "../../ui/inputs";
import { Failure } from "../../ui/states";
import { named } from "../../words";
import type { Draft } from "./draft";
import { ModelChoice } from "./Models";

const players = [
  ["", "Built-in users, with my default rater"],
  ["embedding", "Built-in users, rated on this machine"],
  ["words", "Built-in users, rated by shared words"],
  ["rater", "Built-in users, rated by a language model"],
  ["mind", "A language model plays each user"],
] as const;

type Player = (typeof players)[number][0];

const about: Record<Player, string> = {
  "": "The rater says how promising each control looks. Unless you saved another, it is the free one on this machine.",
  embedding: "Free and private. Good for comparing designs, but its rates are no forecast.",
  words: "Needs no download, and is the furthest from people.",
  rater: "The closest to people. The model is asked once for each screen, so it costs little.",
  mind: "The model chooses every step. It is slower and dearer, and tends to succeed too often.",
};

export function Users({ draft, onChange }: { draft: Draft; onChange: (changes: Partial<Draft>) => void }) {
  const personas = usePersonas();
  const offered = useModels().data ?? { player: "agent", analyst: "agent" };
  const player = draft.mind ? "mind" : (players.find(([p]) => p === draft.rater)?.[0] ?? "rater");
  const choose = (p: Player) =>
    onChange({
      mind: p === "mind" ? offered.player : "",
      rater: p === "rater" ? offered.player : p === "mind" ? "" : p,
    });
  const modelPlays = player === "mind" || player === "rater";
  return (
    <div className="grid grid-cols-1 gap-5 text-sm">
      <fieldset aria-label="Personas" className="flex flex-wrap gap-2">
        {personas.data?.map(({ id, who }) => {
          const picked = draft.personas.includes(id);
          return (
            <button
              key={id}
              type="button"
              title={who}
              aria-pressed={picked}
              onClick={() =>
                onChange({ personas: picked ? draft.personas.filter((p) => p !== id) : [...draft.personas, id] })
              }
              className="chip"
            >
              {picked && <Check className="-ml-1 size-3.5" />}
              {named(id)}
            </button>
          );
        })}
      </fieldset>
      <Failure error={personas.error} />
      <Tick
        label="Let some users get distracted"
        ticked={draft.distracted}
        onChange={(distracted) => onChange({ distracted })}
      />
      <div className="grid grid-cols-1 gap-1.5">
        <Select label="Who plays them" value={player} options={[...players]} onChange={choose} />
        <p className="text-xs text-soft">{about[player]}</p>
      </div>
      {modelPlays && (
        <ModelChoice
          label="Model"
          part={player}
          value={draft[player]}
          onChange={(model) => onChange({ [player]: model })}
        />
      )}
      <Tick
        label="Have a language model judge, explain and suggest"
        ticked={Boolean(draft.analyst)}
        onChange={(on) => onChange({ analyst: on ? offered.analyst : "" })}
      />
      {draft.analyst && (
        <ModelChoice
          label="Analyst"
          part="analyst"
          value={draft.analyst}
          onChange={(analyst) => onChange({ analyst })}
        />
      )}
      {(modelPlays || draft.analyst) && (
        <Field
          label="Budget, in dollars"
          type="number"
          min={0}
          step="any"
          placeholder="Auto"
          value={draft.budget}
          onChange={(e) => onChange({ budget: e.target.value })}
        />
      )}
      <div className="grid grid-cols-[minmax(0,1fr)_7rem] gap-3">
        <Field
          label="Name of the study"
          placeholder="Optional"
          value={draft.name}
          onChange={(e) => onChange({ name: e.target.value })}
        />
        <Field
          label="Trials"
          type="number"
          min={1}
          placeholder="Auto"
          value={draft.trials}
          onChange={(e) => onChange({ trials: e.target.value })}
        />
      </div>
    </div>
  );
}
