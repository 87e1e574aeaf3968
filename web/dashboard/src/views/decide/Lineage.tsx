import type { ReactNode } from "react";
import { bundle } from "../../api/bundle";
import { api, body, byID, useAction } from "../../api/client";
import type { Experiment } from "../../api/types";
import { Badge, SuggestionBadge } from "../../ui/badges";
import { Failure } from "../../ui/states";
import { isRunning, quoted } from "../../words";
import { changes, DownloadLinks } from "../downloads";

export function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2 className="text-sm font-medium">{title}</h2>
      {children}
    </section>
  );
}

/** The variants that suggestions have led to, with a way back, and the downloads of the one in use. */
export function Lineage({ e }: { e: Experiment }) {
  const revert = useAction((variant: string) =>
    body(api.POST("/api/experiments/{id}/revert", { ...byID(e.experiment), body: { variant } })),
  );
  if (!e.variants.some((v) => v.parent)) return null;
  const changed = e.variants.some((v) => v.name === e.current && v.parent);
  return (
    <>
      {changed && !bundle && (
        <Panel title="Take it home">
          <div className="grid gap-2">
            <DownloadLinks
              experiment={e.experiment}
              downloads={changes}
              className="card grid rounded-xl px-3.5 py-2.5 text-left text-sm hover:border-edge"
            />
          </div>
        </Panel>
      )}
      <Panel title="Lineage">
        <ol className="text-sm">
          {e.variants.map((v) => {
            const suggestion = e.suggestions.find((s) => s.id === v.suggestion);
            const inUse = v.name === e.current;
            const usable = !suggestion || suggestion.state === "accepted" || suggestion.state === "kept";
            return (
              <li
                key={v.name}
                className="relative ml-1 grid grid-cols-1 gap-1 border-l border-line pb-5 pl-5 last:border-transparent last:pb-0"
              >
                <span
                  className={`absolute top-0 -left-1.25 size-2.5 rounded-full border-2 ${inUse ? "border-accent bg-accent" : "border-edge bg-paper"}`}
                />
                <p className="-mt-1.75 flex min-h-6 flex-wrap items-center gap-x-2 gap-y-1">
                  <span className="min-w-0 font-medium">{v.name}</span>
                  {suggestion && <SuggestionBadge e={e} suggestion={suggestion} />}
                  {inUse && <Badge>In use</Badge>}
                </p>
                <p className="text-xs text-soft">
                  {suggestion ? `From ${quoted(v.parent ?? "")}: ${suggestion.summary}` : "As you brought it"}
                </p>
                {usable && !inUse && !bundle && !isRunning(e.state) && (
                  <button
                    type="button"
                    className="link justify-self-start text-left"
                    disabled={revert.isPending}
                    onClick={() => revert.mutate(v.name)}
                  >
                    Go back to {quoted(v.name)}
                  </button>
                )}
              </li>
            );
          })}
        </ol>
        <Failure error={revert.error} />
      </Panel>
    </>
  );
}
