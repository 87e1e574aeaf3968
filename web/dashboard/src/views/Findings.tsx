import { Play } from "lucide-react";
import { usePictureURL } from "../api/queries";
import type { Experiment, Finding } from "../api/types";
import { href, setParams, useRoute, viewHref } from "../route";
import { Badge, type Tone } from "../ui/badges";
import { CloseUp } from "../ui/CloseUp";
import { plainOptions, Switch } from "../ui/inputs";
import { View } from "../ui/layout";
import { Highlight } from "../ui/Picture";
import { Empty } from "../ui/states";
import { count, hasManyTasks, isRunning, named } from "../words";
import { Unfollowed, unfollowed } from "./Unfollowed";

const categories: Record<Finding["category"], string> = {
  ux: "Usability",
  qa: "Defect",
  accessibility: "Accessibility",
};
const severities: Record<Finding["severity"], Tone> = { high: "bad", medium: "unsure", low: "plain" };

const UNTESTED = "usability problems there would go unseen.";

export function Findings({ e }: { e: Experiment }) {
  const { variant = e.current, category = "" } = useRoute().params;
  if (e.findings.length === 0) {
    return isRunning(e.state) ? (
      <Empty title="No findings yet">They are drawn up once the users have finished.</Empty>
    ) : e.results.some((r) => !r.lost && r.passed < r.counted) ? (
      <Empty title="No cause shows on the page">
        Some users did not finish.{" "}
        <a className="link" href={viewHref(e.experiment, "journeys")}>
          See where they left the way
        </a>
      </Empty>
    ) : unfollowed(e) ? (
      <Empty title="No findings">
        {unfollowed(e)}, so {UNTESTED} No defect showed on the screens that users reached.
      </Empty>
    ) : (
      <Empty title="Nothing got in the way">No loop, dead click or defect showed in these trials.</Empty>
    );
  }
  const all = e.findings.filter((f) => f.variant === variant);
  const kinds = Object.entries(categories).filter(([c]) => all.some((f) => f.category === c));
  const shown = all.filter((f) => !category || f.category === category);
  const controls = (
    <>
      <Switch
        label="Variant"
        value={variant}
        options={plainOptions(e.variants.map((v) => v.name))}
        onChange={(variant) => setParams({ variant, category: "" })}
      />
      {kinds.length > 1 && (
        <Switch
          label="Kind"
          value={category}
          options={[["", "All"], ...kinds]}
          onChange={(category) => setParams({ category })}
        />
      )}
    </>
  );
  return (
    <View title="Findings" lead="The problems that cost the most users come first." aside={controls}>
      <Unfollowed e={e} variant={variant} so={UNTESTED} />
      {shown.length > 0 ? (
        <FindingList e={e} findings={shown} />
      ) : (
        <p className="card p-7 text-soft">Nothing was found on this variant.</p>
      )}
    </View>
  );
}

export function FindingList({ e, findings, brief }: { e: Experiment; findings: Finding[]; brief?: boolean }) {
  return (
    <ol className="card divide-y divide-line">
      {findings.map((finding) => (
        <FindingRow key={e.findings.indexOf(finding)} e={e} finding={finding} brief={brief} />
      ))}
    </ol>
  );
}

function FindingRow({ e, finding: f, brief }: { e: Experiment; finding: Finding; brief?: boolean }) {
  const stop = e.flows
    .flatMap((flow) => (flow.variant === f.variant ? flow.stops : []))
    .find((s) => s.screen === f.screen);
  const box = stop?.clicks.find((c) => c.target === f.target)?.box;
  const picture = usePictureURL(stop?.screenshot);
  const { trial, step } = f.steps?.[0] ?? { trial: f.trials[0], step: undefined };
  return (
    <li className="flex gap-x-8 gap-y-4 p-5 max-sm:flex-col sm:p-7">
      <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-2.5">
        <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-soft">
          <Badge tone={severities[f.severity]}>{named(f.severity)}</Badge>
          {[
            categories[f.category],
            hasManyTasks(e) && f.task && `Task: ${f.task}`,
            f.cost > 0 && `${count(f.cost, "user")} lost`,
            f.by && `According to ${f.by}`,
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <p className="max-w-2xl text-[1.06rem] leading-snug font-medium text-pretty">{f.summary}</p>
        {trial && (
          <p className="flex flex-wrap gap-x-6 gap-y-1">
            <a className="link" href={href(["e", e.experiment, "trials", trial], { step: step || undefined })}>
              <Play className="size-3.5" />
              Replay the steps
            </a>
            {f.trials.length > 1 && (
              <a
                className="link text-soft"
                href={viewHref(e.experiment, "trials", { finding: e.findings.indexOf(f) + 1 })}
              >
                All {count(f.trials.length, "trial")}
              </a>
            )}
          </p>
        )}
        {!brief && f.reproduce?.length ? (
          <details className="text-sm text-soft">
            <summary className="w-fit py-0.5 hover:text-ink">How to reproduce it</summary>
            <ol className="mt-2 grid list-decimal gap-1 pl-8">
              {[...f.reproduce.entries()].map(([n, line]) => (
                <li key={n}>{line}</li>
              ))}
            </ol>
          </details>
        ) : null}
      </div>
      {stop && (
        <div className="shrink-0 self-start overflow-hidden rounded-lg border border-line max-sm:w-full sm:w-60">
          <CloseUp url={picture} box={box} size={stop} alt={`The screen: ${stop.name}`}>
            {box && <Highlight box={box} size={stop} />}
          </CloseUp>
        </div>
      )}
    </li>
  );
}
