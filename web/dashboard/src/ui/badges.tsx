import { BadgeCheck, Check, CircleDashed, type LucideIcon, Minus, Scale, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Evidence, Experiment, Suggestion, Trial } from "../api/types";
import { evidenceMeans, isRunning, isStale, named } from "../words";

const tones = {
  good: "bg-good-wash text-good",
  bad: "bg-bad-wash text-bad",
  unsure: "bg-unsure-wash text-unsure",
  accent: "bg-accent-wash text-accent",
  plain: "bg-well text-soft",
};

export type Tone = keyof typeof tones;

const pill =
  "inline-flex h-6 shrink-0 items-center gap-1.5 px-2.5 font-sans text-xs font-medium tracking-normal whitespace-nowrap [&>svg]:size-3.5";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`${pill} rounded-full ${tones[tone]}`}>{children}</span>;
}

export const Pulse = () => <span className="size-1.5 rounded-full bg-current motion-safe:animate-pulse" />;

export function StateBadge({ state }: { state: string }) {
  const idle = state === "awaiting_approval" ? "accent" : state === "stopped" ? "unsure" : "plain";
  return (
    <Badge tone={isRunning(state) ? "good" : idle}>
      {isRunning(state) && <Pulse />}
      {isRunning(state) ? "Running" : named(state)}
    </Badge>
  );
}

// The kinds of evidence differ in icon, outline and colour, so that none passes for another in greyscale either.
const evidences: Record<Evidence, [LucideIcon, string]> = {
  verified: [BadgeCheck, "border-line text-ink"],
  judged: [Scale, "border-unsure bg-unsure-wash text-unsure"],
  unverified: [CircleDashed, "border-dashed border-soft text-soft"],
};

export function EvidenceBadge({ evidence }: { evidence: Evidence }) {
  const [Icon, look] = evidences[evidence];
  return (
    <span className={`${pill} rounded-md border ${look}`} title={evidenceMeans[evidence]}>
      <Icon />
      {named(evidence)}
    </span>
  );
}

export const verdicts: Record<Trial["verdict"], [string, Tone, LucideIcon]> = {
  passed: ["Passed", "good", Check],
  failed: ["Failed", "bad", X],
  max_steps: ["Out of steps", "bad", X],
  blocked: ["Blocked", "unsure", Minus],
  error: ["Error", "unsure", Minus],
  unverified: ["Unverified", "plain", CircleDashed],
};

export function VerdictBadge({ trial }: { trial: Trial }) {
  if (trial.verdict === "unverified") return <EvidenceBadge evidence="unverified" />;
  const [name, tone, Icon] = verdicts[trial.verdict];
  const judged = trial.evidence === "judged";
  return (
    <Badge tone={tone}>
      {judged ? <Scale /> : <Icon />}
      {judged ? `${name}, judged` : name}
    </Badge>
  );
}

const suggestionStates: Record<Suggestion["state"], [string, Tone]> = {
  proposed: ["Proposed", "accent"],
  declined: ["Declined", "plain"],
  approved: ["Being retested", "accent"],
  invalid: ["Failed validation", "bad"],
  accepted: ["Accepted", "good"],
  rejected: ["Rejected", "bad"],
  unproven: ["Unproven", "unsure"],
  kept: ["Kept, unproven", "unsure"],
};

export function SuggestionBadge({ e, suggestion }: { e: Experiment; suggestion: Suggestion }) {
  if (isStale(e, suggestion)) return <Badge>Out of date</Badge>;
  const [name, tone] = suggestionStates[suggestion.state];
  return <Badge tone={tone}>{name}</Badge>;
}
