// Weighs metrics as insight.Scores does, here so that sliders answer at once and work in a report with no server.
// A browser test holds the two to the same figures.
import type { Metrics, Population, Schemas } from "../../api/types";
import { named } from "../../words";

const Z = 1.959964;

function wilson(p: number, n: number): number[] {
  const pull = (Z * Z) / n;
  const half = Z * Math.sqrt((p * (1 - p)) / n + pull / (4 * n));
  return [-half, half].map((side) => Math.min(1, Math.max(0, (p + pull / 2 + side) / (1 + pull))));
}

const sum = <T>(items: T[], of: (item: T) => number) => items.reduce((total, item) => total + of(item), 0);

/** The counted metrics of each persona in each behaviour. */
export const strataOf = (metrics: Metrics[]) => metrics.filter((m) => m.persona && m.behaviour && m.rate !== null);

const weighted = (weights: Record<string, number>) => Object.entries(weights).filter(([, weight]) => weight > 0);

/** Each variant's score, or why these weights cannot be used. */
export function weigh(metrics: Metrics[], population: Required<Population>): Schemas["Score"][] | Error {
  const [personas, behaviours] = [weighted(population.personas), weighted(population.behaviours)];
  if (personas.length === 0) return new Error("Give at least one persona some weight.");
  if (behaviours.length === 0) return new Error("Give at least one behaviour some weight.");

  const scores = [];
  for (const [variant, rows] of Map.groupBy(strataOf(metrics), (m) => m.variant)) {
    const strata: (Metrics & { weight: number })[] = [];
    for (const task of Map.groupBy(rows, (m) => m.task).values()) {
      for (const [persona, a] of personas) {
        for (const [behaviour, b] of behaviours) {
          const row = task.find((m) => m.persona === persona && m.behaviour === behaviour);
          if (!row)
            return new Error(
              `No “${named(persona)}” user was “${behaviour}” on “${variant}”. Set one of the two to 0.`,
            );
          strata.push({ ...row, weight: a * b });
        }
      }
    }
    const total = sum(strata, (s) => s.weight);
    const rate = Math.min(1, sum(strata, (s) => (s.weight * s.passed) / s.counted) / total);
    const scored = strata.filter((s) => s.scored > 0);
    const score = sum(scored, (s) => s.weight * s.score) / (sum(scored, (s) => s.weight) || 1);
    scores.push({
      variant,
      score,
      rate,
      interval: wilson(rate, total ** 2 / sum(strata, (s) => s.weight ** 2 / s.counted)),
    });
  }
  return scores;
}
