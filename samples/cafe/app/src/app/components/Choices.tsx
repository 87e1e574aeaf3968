type Props = { legend: string; options: string[]; value: string; onChange: (value: string) => void };

export function Choices({ legend, options, value, onChange }: Props) {
  return (
    <fieldset>
      <legend className="mb-2 text-sm font-semibold">{legend}</legend>
      <div className="flex gap-2">
        {options.map((option) => (
          <label
            key={option}
            className="relative flex-1 rounded-xl border border-border bg-card px-2 py-3 text-center text-sm font-medium has-checked:border-secondary has-checked:bg-secondary/10"
          >
            <input
              type="radio"
              name={legend}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
            />
            {option}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
