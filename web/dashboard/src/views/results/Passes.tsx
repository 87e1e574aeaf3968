import type { Metrics } from "../../api/types";

const kinds = [
  ["direct", "direct", "Kept to a known way."],
  ["indirect", "indirect", "Left the way, and still finished."],
  ["wrong", "with the wrong item or amount", "The checks held, but a screen contradicted the goal."],
] as const;

/** Whether there is a rate whose passes are told apart. */
export const isSplit = (m: Metrics) => m.rate !== null && m.direct + m.indirect + m.wrong > 0;

/** How the users who passed got there. */
export function Passes({ metrics: m }: { metrics: Metrics }) {
  if (!isSplit(m)) return null;
  return (
    <ul className="flex flex-wrap gap-x-4 text-sm text-soft">
      {kinds
        .filter(([kind]) => kind !== "wrong" || m.wrong > 0)
        .map(([kind, name, meaning]) => (
          <li key={kind} title={meaning}>
            <span className="font-medium text-ink tabular-nums">{m[kind]}</span> {name}
          </li>
        ))}
    </ul>
  );
}
