import type { Experiment, Flow, Stop } from "../../api/types";
import { setParams, useRoute } from "../../route";
import { plainOptions, Switch } from "../../ui/inputs";
import { View } from "../../ui/layout";
import { Empty } from "../../ui/states";
import { count, quoted } from "../../words";
import { Unfollowed } from "../Unfollowed";
import { FlowMap } from "./FlowMap";
import { Heatmap } from "./Heatmap";

export function Journeys({ e }: { e: Experiment }) {
  const { variant = e.current, task, screen } = useRoute().params;
  const ofVariant = e.flows.filter((f) => f.variant === variant);
  const flow = ofVariant.find((f) => f.task === task) ?? ofVariant[0] ?? e.flows[0];
  const [worst] = flow?.stops.toSorted((a, b) => b.left - a.left) ?? [];
  if (!flow || !worst) return <Empty title="No journeys yet">The map is drawn once the users have finished.</Empty>;

  const stop = flow.stops.find((s) => s.screen === screen) ?? worst;
  const controls = (
    <>
      <Switch
        label="Variant"
        value={flow.variant}
        options={plainOptions(e.flows.map((f) => f.variant))}
        onChange={(variant) => setParams({ variant })}
      />
      <Switch
        label="Task"
        value={flow.task}
        options={plainOptions(e.flows.map((f) => f.task))}
        onChange={(task) => setParams({ task })}
      />
    </>
  );
  return (
    <View title="Journeys" lead={`${gist(flow, worst)} Pick a screen to see where they clicked.`} aside={controls}>
      <Unfollowed
        e={e}
        variant={flow.variant}
        task={flow.task}
        so="these journeys show its confusion, which people may not share."
      />
      <FlowMap flow={flow} chosen={stop} onChoose={({ screen }) => setParams({ screen })} />
      <Heatmap stop={stop} />
    </View>
  );
}

function gist(flow: Flow, worst: Stop): string {
  const screens = `Users went through ${count(flow.stops.filter((s) => s.reached > 0).length, "screen")}`;
  return worst.left > 0
    ? `${screens}, and left most often at ${quoted(worst.name)}.`
    : `${screens}, and none left on the way.`;
}
