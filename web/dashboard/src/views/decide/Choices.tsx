import { Check } from "lucide-react";
import { api, body, byID, useAction } from "../../api/client";
import type { Experiment, Suggestion } from "../../api/types";
import { go, href, viewHref } from "../../route";
import { Button } from "../../ui/inputs";
import { Failure } from "../../ui/states";
import { isRunning, isStale, quoted } from "../../words";

export const useApproval = (e: Experiment) =>
  useAction(
    (suggestions: string[]) => body(api.POST("/api/approvals", { body: { suggestions } })),
    () => go(viewHref(e.experiment, "watch")),
  );

/** What the designer can do with a suggestion as it stands. */
export function Choices({ e, suggestion: s }: { e: Experiment; suggestion: Suggestion }) {
  const approval = useApproval(e);
  const decline = useAction(() => body(api.POST("/api/suggestions/{id}/decline", byID(s.id))));
  const keep = useAction(() => body(api.POST("/api/suggestions/{id}/keep", byID(s.id))));
  const extend = useAction(
    () => body(api.POST("/api/suggestions/{id}/extend", byID(s.id))),
    () => go(viewHref(e.experiment, "watch")),
  );
  if (isRunning(e.state)) {
    return (
      <a className="button justify-self-start" href={viewHref(e.experiment, "watch")}>
        Watch the run
      </a>
    );
  }
  if (isStale(e, s)) {
    return (
      <p className="rounded-xl bg-well p-4 text-sm">
        This was made for {quoted(s.variant)}, and {quoted(e.current)} is now in use. To try it, go back in the lineage.
      </p>
    );
  }
  if (s.state !== "proposed" && s.state !== "unproven") return null;
  return (
    <div className="grid gap-3">
      {s.state === "proposed" ? (
        <div className="flex flex-wrap gap-2.5">
          <Button className="button-primary" busy={approval.isPending} onClick={() => approval.mutate([s.id])}>
            <Check />
            Approve and retest
          </Button>
          <a className="button" href={href(["e", e.experiment, "edit", s.id])}>
            Edit
          </a>
          <Button className="button-quiet" busy={decline.isPending} onClick={() => decline.mutate()}>
            Decline
          </Button>
        </div>
      ) : (
        <div className="flex flex-wrap gap-2.5">
          <Button className="button-primary" busy={extend.isPending} onClick={() => extend.mutate()}>
            Run more trials
          </Button>
          <Button busy={keep.isPending} onClick={() => keep.mutate()}>
            Keep it, marked as unproven
          </Button>
        </div>
      )}
      <p className="text-xs text-soft">
        {s.state === "proposed"
          ? "The change is made on a copy, and kept only if fresh users do better with it."
          : "Until you choose, the earlier variant stays in use."}
      </p>
      <Failure error={approval.error ?? decline.error ?? keep.error ?? extend.error} />
    </div>
  );
}
