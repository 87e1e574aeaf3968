import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Spinner } from "./states";

export function Button({ busy, className = "", children, ...rest }: ComponentProps<"button"> & { busy?: boolean }) {
  return (
    <button type="button" {...rest} disabled={busy || rest.disabled} className={`button ${className}`}>
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function Field({ label, help, ...input }: ComponentProps<"input"> & { label: string; help?: ReactNode }) {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1.5 text-sm">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <input id={id} aria-describedby={help ? `${id}-help` : undefined} className="field" {...input} />
      {help && (
        <p id={`${id}-help`} className="text-xs text-soft">
          {help}
        </p>
      )}
    </div>
  );
}

export function Tick({
  label,
  ticked,
  onChange,
}: {
  label: string;
  ticked: boolean;
  onChange: (ticked: boolean) => void;
}) {
  return (
    <label className="flex min-h-6 items-center gap-2.5">
      <input
        type="checkbox"
        className="size-4 shrink-0"
        checked={ticked}
        onChange={(e) => onChange(e.target.checked)}
      />
      {label}
    </label>
  );
}

interface Choice<T extends string> {
  label: string;
  value: T;
  /** Each option's value and its words. */
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, value, options, onChange, bare }: Choice<T> & { bare?: boolean }) {
  const id = useId();
  return (
    <div className="relative grid min-w-0 content-start gap-1.5 text-sm">
      <label htmlFor={id} className={bare ? "sr-only" : "font-medium"}>
        {label}
      </label>
      <div className="relative">
        <select
          id={id}
          className="field appearance-none truncate pr-9"
          value={value}
          onChange={(e) => onChange(e.target.value as T)}
        >
          {options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute top-3 right-3 text-soft" />
      </div>
    </div>
  );
}

/** A choice among a few, side by side. With one option there is nothing to choose, and it shows nothing. */
export function Switch<T extends string>(choice: Choice<T>) {
  const { label, value, options, onChange } = choice;
  if (options.length < 2) return null;
  if (options.map(([, words]) => words).join("").length > 36) return <Select bare {...choice} />;
  return (
    <fieldset aria-label={label} className="flex w-fit rounded-[11px] bg-well p-0.75">
      {options.map(([option, words]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="min-h-8.5 rounded-lg px-3 text-sm font-medium whitespace-nowrap text-soft hover:text-ink aria-pressed:bg-raised aria-pressed:text-ink aria-pressed:shadow-xs"
        >
          {words}
        </button>
      ))}
    </fieldset>
  );
}

/** Options whose words are their values. */
export const plainOptions = (values: string[]) => [...new Set(values)].map((value) => [value, value] as const);
