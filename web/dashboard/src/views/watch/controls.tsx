import { useState } from "react";
import { bundle } from "../../api/bundle";
import { api, body, byID, useAction } from "../../api/client";
import type { Experiment } from "../../api/types";
import { go, viewHref } from "../../route";
import { Button } from "../../ui/inputs";
import { Failure, withCode } from "../../ui/states";

export function Cancel({ e }: { e: Experiment }) {
  const cancel = useAction(() => body(api.POST("/api/experiments/{id}/cancel", byID(e.experiment))));
  return (
    <>
      <Failure error={cancel.error} />
      <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
        Cancel the run
      </Button>
    </>
  );
}

/** Says why a run ended early, and offers to go on. It shows nothing for any other run. */
export function Interruption({ e }: { e: Experiment }) {
  const [budget, setBudget] = useState("");
  const resume = useAction(
    () =>
      body(
        api.POST("/api/experiments/{id}/resume", {
          params: { path: { id: e.experiment }, query: { budget: Number(budget), allow_writes: e.held_back } },
        }),
      ),
    () => go(viewHref(e.experiment, "watch")),
  );
  if (e.state !== "stopped" && e.state !== "cancelled") return null;
  return (
    <div className="grid gap-4 rounded-2xl bg-unsure-wash p-5 sm:px-7">
      <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4">
        <p className="grid min-w-0 flex-1 basis-64 gap-0.5">
          <span className="text-xs font-medium text-unsure">
            This run {e.state === "stopped" ? "stopped" : "was cancelled"}
          </span>
          <span className="whitespace-pre-wrap wrap-anywhere first-letter:uppercase">
            {withCode(e.reason || "The trials that had finished are kept.")}
          </span>
        </p>
        {!bundle && e.state === "stopped" && e.cost_usd !== 0 && (
          <input
            className="field w-40"
            type="number"
            min={0}
            step="any"
            aria-label="New budget, in dollars"
            placeholder="New budget, $"
            value={budget}
            onChange={({ target }) => setBudget(target.value)}
          />
        )}
        {!bundle && (
          <Button className="button-primary" busy={resume.isPending} onClick={() => resume.mutate()}>
            {e.held_back ? `Allow writes to ${e.held_back} and resume` : "Resume"}
          </Button>
        )}
      </div>
      <Failure error={resume.error} />
    </div>
  );
}
