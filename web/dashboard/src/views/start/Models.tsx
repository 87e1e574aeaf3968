import { api, body, useAction } from "../../api/client";
import { useModels } from "../../api/queries";
import { Field } from "../../ui/inputs";
import { Failure, withCode } from "../../ui/states";

interface Props {
  label: string;
  part: "rater" | "mind" | "analyst";
  value: string;
  onChange: (value: string) => void;
}

/** A model's name, typed or picked from those that this machine has. */
export function ModelChoice({ label, part, value, onChange }: Props) {
  const { sources = [], defaults } = useModels().data ?? {};
  const name = value.trim();
  const chosen = sources.find((s) => s.name === name.split(":")[0]);
  const missing = sources.filter((s) => !s.at_hand).map((s) => s.title);
  const save = useAction((role: "rater" | "analyst") =>
    body(api.PUT("/api/defaults/{role}", { params: { path: { role } }, body: { choice: name } })),
  );
  return (
    <div className="grid grid-cols-1 gap-2">
      {/* An emptied name holds a space, so that its field stays. */}
      <Field
        label={label}
        help={chosen && withCode(`${chosen.title}: ${chosen.detail}.`)}
        value={name}
        onChange={(e) => onChange(e.target.value || " ")}
      />
      <fieldset aria-label={`At hand as ${part}`} className="flex flex-wrap items-center gap-2">
        {sources
          .filter((s) => s.at_hand)
          .map((s) => (
            <button
              key={s.name}
              type="button"
              aria-pressed={s === chosen}
              onClick={() => onChange((part === "analyst" ? s.analyst : s.rater) ?? `${s.name}:`)}
              className="chip"
            >
              {s.title}
            </button>
          ))}
      </fieldset>
      {missing.length > 0 && <p className="text-xs text-soft">Not on this machine: {missing.join(", ")}.</p>}
      {part !== "mind" && (
        <p role="status" className="text-xs text-soft">
          {defaults?.[part] === name ? (
            `This is your default ${part}.`
          ) : (
            <button type="button" className="link text-xs" disabled={!name} onClick={() => save.mutate(part)}>
              Make this my default {part}
            </button>
          )}
        </p>
      )}
      <Failure error={save.error} />
    </div>
  );
}
