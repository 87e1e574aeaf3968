import type { Experiment, Schemas } from "../api/types";

/** Says what failed outside the trials, so that a short list is not taken for a clean one. */
export function Gaps({ e, of }: { e: Experiment; of: Schemas["Gap"]["of"][] }) {
  const gaps = e.gaps?.filter((gap) => of.includes(gap.of)) ?? [];
  if (gaps.length === 0) return null;
  return (
    <div className="mb-8 grid gap-1 rounded-2xl bg-unsure-wash p-5 text-sm wrap-anywhere sm:px-7">
      <p className="text-xs font-medium text-unsure">Not everything could be checked</p>
      {gaps.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
