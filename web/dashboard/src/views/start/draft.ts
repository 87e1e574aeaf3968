// A study as it is being filled in.
import type { Check, Offer, Schemas, Study, Task } from "../../api/types";
import { behaviours } from "../../words";

/** A task, with its data as the designer types it: a "name: value" on each line. A click-through gave the `offered` lines. */
export type TaskDraft = Omit<Task, "data"> & { knows?: string; offered?: string[] };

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

const knowsOf = ({ data = {} }: Pick<Task, "data">) =>
  Object.entries(data)
    .map(([name, value]) => `${name}: ${value.replaceAll("\n", " ")}`)
    .join("\n") || undefined;

/** What a click-through gives a task. */
export type Recorded = Pick<Schemas["Tour"], "path" | "data"> & Pick<Task, "expect">;

const knownAs = (name: string, knows?: string): string | undefined =>
  Object.entries<string>(dataOf(knows)).find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1];

/** Adds a click-through to a task, in place of any earlier one. Lines that the designer wrote or edited stay. */
export function withRecorded(task: TaskDraft, { data, ...recorded }: Recorded): TaskDraft {
  const own = knownLines(task.knows).filter((line) => !task.offered?.includes(line));
  const fresh = Object.entries(data).filter(([name]) => !knownAs(name, own.join("\n")));
  const offered = knownLines(knowsOf({ data: Object.fromEntries(fresh) }));
  return { ...task, ...recorded, offered, knows: [...own, ...offered].join("\n") || undefined };
}

const secretOf = (text = "") => /^\{\{(password(_\d+)?)\}\}$/.exec(text)?.[1];

/** The passwords on a task's path that the designer has not given to its users. */
export const withheld = ({ path = [], knows }: TaskDraft) =>
  [...new Set(path.flatMap((step) => secretOf(step.text) ?? []))].filter((name) => !knownAs(name, knows));

/** A study from here can read no secret, so its path types the password that users know, or else a made-up one. */
const pathOf = ({ path }: Pick<Task, "path">, knows?: string) =>
  path?.map((step) => {
    const name = secretOf(step.text);
    return name ? { ...step, text: knownAs(name, knows) ?? "Made-up-Passw0rd!" } : step;
  });

export function toStudy(d: Draft): Study {
  const filled = (check: Check) => Object.values(check).some((value) => value?.trim());
  return {
    name: d.name,
    variants: d.apps.map((app) => ({ app })),
    tasks: d.tasks.map(({ knows, offered: _, ...task }) => ({
      ...task,
      path: pathOf(task, knows),
      data: dataOf(knows),
      expect: task.expect?.filter(filled),
    })),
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
