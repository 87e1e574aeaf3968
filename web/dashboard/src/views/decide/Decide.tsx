import { PenLine } from "lucide-react";
import { useState } from "react";
import { bundle } from "../../api/bundle";
import type { Experiment, Suggestion } from "../../api/types";
import { href, viewHref } from "../../route";
import { SuggestionBadge } from "../../ui/badges";
import { Button } from "../../ui/inputs";
import { Empty, Failure } from "../../ui/states";
import { isRunning, isStale } from "../../words";
import { useApproval } from "./Choices";
import { Lineage, Panel } from "./Lineage";
import { Proposal } from "./Proposal";

/** The order in which suggestions want attention. */
const urgency: Suggestion["state"][] = [
  "approved",
  "proposed",
  "unproven",
  "accepted",
  "kept",
  "rejected",
  "invalid",
  "declined",
];

export function Decide({ e, id }: { e: Experiment; id?: string }) {
  const rank = (s: Suggestion) => (isStale(e, s) ? urgency.length : urgency.indexOf(s.state));
  const ranked = e.suggestions.toSorted((a, b) => rank(a) - rank(b));
  const chosen = id ? ranked.find((s) => s.id === id) : ranked[0];
  const imported = e.variants.some((v) => v.name === e.current && v.source);
  const write = imported && !bundle && !isRunning(e.state) && (
    <a className="button" href={viewHref(e.experiment, "edit")}>
      <PenLine />
      Write your own
    </a>
  );
  if (!chosen) {
    if (id) return <Empty title="There is no such suggestion" />;
    if (isRunning(e.state)) return <Empty title="No suggestions yet">They come once the users have finished.</Empty>;
    return (
      <Empty title="Nothing to suggest" action={write}>
        {imported
          ? "No finding pointed to a small change in the source."
          : "A suggestion edits the app’s source, so it needs a ZIP or a folder, not a URL."}
      </Empty>
    );
  }
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-12 lg:grid-cols-[minmax(0,1fr)_17rem]">
      <Proposal key={chosen.id} e={e} suggestion={chosen} />
      <div className="grid grid-cols-1 gap-9">
        <Lineage e={e} />
        {(ranked.length > 1 || write) && (
          <Panel title={ranked.length > 1 ? "All suggestions" : "Another idea?"}>
            {ranked.length > 1 && <List e={e} suggestions={ranked} chosen={chosen} />}
            {write}
          </Panel>
        )}
      </div>
    </div>
  );
}

function List({ e, suggestions, chosen }: { e: Experiment; suggestions: Suggestion[]; chosen: Suggestion }) {
  const [ticked, setTicked] = useState<string[]>([]);
  const approval = useApproval(e);
  const open = suggestions.filter((s) => s.state === "proposed" && !isStale(e, s)).map((s) => s.id);
  const canRace = !bundle && open.length > 1 && !isRunning(e.state);
  const racers = open.filter((id) => ticked.includes(id));
  return (
    <>
      <ul className="grid grid-cols-1 gap-2">
        {suggestions.map((s) => (
          <li
            key={s.id}
            className="card grid grid-cols-1 gap-2.5 rounded-xl p-3.5 text-sm has-aria-[current]:border-accent"
          >
            <a
              className="underline-offset-4 hover:underline"
              href={href(["e", e.experiment, "suggestions", s.id])}
              aria-current={s === chosen || undefined}
            >
              {s.summary}
            </a>
            <div className="flex items-center justify-between">
              <SuggestionBadge e={e} suggestion={s} />
              {canRace && open.includes(s.id) && (
                <label className="flex min-h-6 items-center gap-2 text-xs text-soft">
                  Race
                  <input
                    type="checkbox"
                    className="size-4"
                    aria-label={`Race: ${s.summary}`}
                    checked={racers.includes(s.id)}
                    onChange={({ target }) =>
                      setTicked(target.checked ? [...racers, s.id] : racers.filter((id) => id !== s.id))
                    }
                  />
                </label>
              )}
            </div>
          </li>
        ))}
      </ul>
      {canRace && (
        <Button disabled={racers.length < 2} busy={approval.isPending} onClick={() => approval.mutate(racers)}>
          {racers.length < 2 ? "Tick two or more to race them" : `Race these ${racers.length}`}
        </Button>
      )}
      <Failure error={approval.error} />
    </>
  );
}
