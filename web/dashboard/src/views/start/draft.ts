// A study as it is being filled in.
import type { Check, Offer, Study, Task } from "../../api/types";
import { behaviours } from "../../words";

/** A task, with its data as the designer types it: a "name: value" on each line. */
export type TaskDraft = Omit<Task, "data"> & { knows?: string };

export interface Draft {
  name: string;
  /** The baseline, then whatever it is compared with: each a URL or an uploaded file's path. */
  apps: string[];
  /** The hosts that were held back, and then allowed. */
  allowWrites: string[];
  tasks: TaskDraft[];
  personas: string[];
  distracted: boolean;
  mind: string;
  rater: string;
  analyst: string;
  trials: string;
  budget: string;
}

export const blank: Draft = {
  name: "",
  apps: [],
  allowWrites: [],
  tasks: [{ goal: "" }],
  personas: ["newbie", "buyer", "power", "skeptic", "hurried"],
  distracted: false,
  mind: "",
  rater: "",
  analyst: "",
  trials: "",
  budget: "",
};

/** The mix of behaviours when distraction is asked for, in the order of `behaviours`. */
const DISTRACTED = [45, 30, 15, 10];

export const isURL = (app: string) => /^https?:\/\//i.test(app);

export const appName = (app: string) =>
  isURL(app) ? app.replace(/^\w+:\/\/|\/$/g, "") : (app.split(/[\\/]/).at(-1) ?? app);

export const checkOf = ({ text, url }: Offer): Check => (text ? { text } : { url });

const knownLines = (knows = "") => knows.split("\n").filter((line) => line.trim());

const fact = /^\s*([^:]*[^:\s])\s*:\s*(.*\S)/;

const dataOf = (knows?: string) => Object.fromEntries(knownLines(knows).map((line) => fact.exec(line)?.slice(1) ?? []));

const knowsOf = ({ data = {} }: Task) =>
  Object.entries(data)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n") || undefined;

export function toStudy(d: Draft): Study {
  const filled = (check: Check) => Object.values(check).some((value) => value?.trim());
  return {
    name: d.name,
    variants: d.apps.map((app) => ({ app })),
    tasks: d.tasks.map(({ knows, ...task }) => ({ ...task, data: dataOf(knows), expect: task.expect?.filter(filled) })),
    allow_writes: d.allowWrites,
    population: {
      personas: Object.fromEntries(d.personas.map((id) => [id, 1])),
      behaviours: d.distracted
        ? Object.fromEntries(Object.keys(behaviours).map((id, i) => [id, DISTRACTED[i] ?? 0]))
        : undefined,
    },
    mind: d.mind,
    rater: d.mind ? undefined : d.rater,
    analyst: d.analyst,
    trials: Number(d.trials) || undefined,
    budget: Number(d.budget) || undefined,
  };
}

/** A draft of an earlier study, with the first check that its run offered for each task that had none. */
export function again(study: Study, offers: Offer[]): Draft {
  const offered = (task: Task) =>
    offers
      .filter((o) => o.task === task.id)
      .slice(0, 1)
      .map(checkOf);
  return {
    ...blank,
    name: study.name ?? "",
    apps: study.variants.map((v) => v.app),
    tasks: study.tasks.map((task) => ({
      ...task,
      knows: knowsOf(task),
      expect: task.expect?.length ? task.expect : offered(task),
    })),
    personas: Object.keys(study.population?.personas ?? {}),
    distracted: Object.keys(study.population?.behaviours ?? {}).length > 1,
    mind: study.mind === "builtin" ? "" : (study.mind ?? ""),
    rater: study.rater ?? "",
    analyst: study.analyst === "none" ? "" : (study.analyst ?? ""),
  };
}

/** What the draft still needs, or nothing. */
export function lacks(d: Draft): string | undefined {
  if (d.apps.length === 0) return "Add your prototype to begin.";
  if (d.tasks.some((task) => !task.goal.trim())) return "Say what users should try to do.";
  if (d.tasks.some((task) => knownLines(task.knows).some((line) => !fact.test(line))))
    return "Write each thing that users know as “name: value”.";
  if (d.personas.length === 0) return "Pick at least one persona.";
  return undefined;
}
