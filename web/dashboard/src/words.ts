// How the record's values are put to a reader.
import type { Evidence, Experiment, Step, Suggestion, Trial } from "./api/types";

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function points(share: number): string {
  const n = Math.round(share * 100);
  return n > 0 ? `+${n}` : String(n).replace("-", "−");
}

export const count = (n: number, noun: string) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const dollars = (usd: number) => (usd > 0 && usd < 0.01 ? "under $0.01" : `$${usd.toFixed(2)}`);

export function duration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  return seconds < 90 ? count(seconds, "second") : count(Math.round(seconds / 60), "minute");
}

export const date = (iso: string) => new Date(iso).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Makes words of an id: "screen-reader" is "Screen reader". */
export const named = (id: string) => id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");

export const stageName = (stage: number) => (stage === 0 ? "First run" : `Retest ${stage}`);

export const isRunning = (state: string) => !["awaiting_approval", "completed", "stopped", "cancelled"].includes(state);

/** Whether a suggestion awaits a decision that cannot be taken, because its variant is no longer in use. */
export const isStale = (e: Experiment, s: Suggestion) =>
  (s.state === "proposed" || s.state === "unproven") && s.variant !== e.current;

export const freshSuggestions = (e: Experiment) => e.suggestions.filter((s) => !isStale(e, s));

export const hasManyTasks = (e: Experiment) => e.results.some((r) => r.task !== e.results[0]?.task);

export const didFail = (trial: Trial) => trial.verdict === "failed" || trial.verdict === "max_steps";

/** A trial's reason in two parts: how it ended, and the checks that it did not meet. */
export const endingOf = (trial: Trial) => trial.reason.split(/ (?=Not met: )/);

export const evidenceMeans: Record<Evidence, string> = {
  verified: "Checks on the page decided who passed.",
  judged: "A language model judged who passed. It can be wrong.",
  unverified: "Nothing decided who passed, so there is no rate.",
};

export const behaviours: Record<string, string> = {
  focused: "Pursues the task",
  "distracted-returns": "Follows a side goal once, then returns",
  "blended-goals": "Pursues the task and a side goal",
  "fully-distracted": "Drops the task for a side goal",
};

export const quoted = (text: string) => `“${text}”`;

/** What a user did, in a few words. */
export function deed({ action, target, text }: Partial<Pick<Step, "action" | "target" | "text">>): string {
  const control = target ? quoted(target) : "the page";
  const given = quoted(text ?? "");
  const phrases: Record<string, string> = {
    click: `Clicked ${control}`,
    type: `Typed ${given} in ${control}`,
    select: `Chose ${given} in ${control}`,
    press: `Pressed ${text}`,
    hover: `Pointed at ${control}`,
    scroll: `Scrolled ${text || "down"}`,
    drag: `Dragged ${control}`,
    upload: `Uploaded ${given}`,
    back: "Went back",
    wait: "Waited",
    accept: "Accepted the dialog",
    dismiss: "Dismissed the dialog",
    done: "Said it was done",
    give_up: "Gave up",
  };
  return phrases[action ?? ""] ?? "";
}

/** The part of an address that tells screens apart. A preview's host and port mean nothing to a reader. */
export const route = (url: string) => url.replace(/^(\w+:\/\/[^/]+)?(\/$)?/, "");
