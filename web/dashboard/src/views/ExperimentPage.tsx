import { memo, useEffect, useRef, useState } from "react";
import { bundle } from "../api/bundle";
import { api, body, byID, useAction } from "../api/client";
import { useLive } from "../api/live";
import { useExperiment } from "../api/queries";
import type { Experiment } from "../api/types";
import { go, href, viewHref } from "../route";
import { Badge, StateBadge } from "../ui/badges";
import { Button } from "../ui/inputs";
import { Menu, menuItem } from "../ui/Menu";
import { Shell } from "../ui/Shell";
import { Await, Empty, Failure } from "../ui/states";
import { freshSuggestions, isRunning } from "../words";
import { Audience } from "./audience/Audience";
import { Decide } from "./decide/Decide";
import { Editor } from "./decide/Editor";
import { DownloadLinks, reports } from "./downloads";
import { Findings } from "./Findings";
import { Gaps } from "./Gaps";
import { Journeys } from "./journeys/Journeys";
import { Replay } from "./replay/Replay";
import { Results } from "./results/Results";
import { Trials } from "./Trials";
import { Watch } from "./watch/Watch";

const tabs = {
  results: "Results",
  findings: "Findings",
  journeys: "Journeys",
  trials: "Trials",
  suggestions: "Suggestions",
  audience: "Audience",
  watch: "Watch",
};

interface Place {
  view: string;
  /** A trial's or a suggestion's id. */
  item?: string;
}

export function ExperimentPage({ id, view: asked, item }: { id: string } & Partial<Place>) {
  const query = useExperiment(id);
  const live = useLive(id);
  const e = query.data;
  // A bare link opens on the run if it is under way, and stays there when it ends.
  const [landing, land] = useState<string>();
  if (e && !landing) land(isRunning(e.state) && !bundle ? "watch" : "results");
  const view = asked ?? landing ?? "results";
  return (
    <Shell
      title={e?.name ?? "Experiment"}
      crumb={e && <Crumb e={e} dropped={live.dropped} />}
      actions={e && !bundle && <Actions e={e} />}
      tabs={e && <Tabs e={e} view={view === "edit" ? "suggestions" : view} />}
    >
      <Await query={query}>
        {(e) => (view === "watch" ? <Watch e={e} live={live} /> : <StoredView e={e} view={view} item={item} />)}
      </Await>
    </Shell>
  );
}

// These views need not be drawn again for every live step.
const StoredView = memo(function StoredView({ e, view, item }: { e: Experiment } & Place) {
  if (view === "results") return <Results e={e} />;
  if (view === "findings")
    return (
      <>
        <Gaps e={e} of={["audit", "exploring"]} />
        <Findings e={e} />
      </>
    );
  if (view === "journeys") return <Journeys e={e} />;
  if (view === "trials") return item ? <Replay e={e} id={item} /> : <Trials e={e} />;
  if (view === "suggestions")
    return (
      <>
        <Gaps e={e} of={["suggestion"]} />
        <Decide e={e} id={item} />
      </>
    );
  if (view === "audience") return <Audience e={e} />;
  if (view === "edit" && !bundle) return <Editor e={e} id={item} />;
  if (view === "delete" && !bundle) return <Delete e={e} />;
  return <Empty title="There is no such view">Pick one above.</Empty>;
});

function Crumb({ e, dropped }: { e: Experiment; dropped: boolean }) {
  return (
    <>
      <span aria-hidden className="h-5 w-px shrink-0 rotate-12 bg-edge" />
      <span className="truncate font-medium">{e.name}</span>
      <span role="status" className={dropped ? "flex" : "flex max-sm:hidden"}>
        {bundle ? (
          <Badge>Report</Badge>
        ) : dropped ? (
          <Badge tone="unsure">Reconnecting</Badge>
        ) : (
          <StateBadge state={e.state} />
        )}
      </span>
    </>
  );
}

function Tabs({ e, view }: { e: Experiment; view: string }) {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    const tab = nav.current?.querySelector<HTMLElement>(`[data-view="${CSS.escape(view)}"]`);
    if (tab) nav.current?.scrollTo({ left: tab.offsetLeft - 120 });
  }, [view]);
  const waiting = freshSuggestions(e).some((s) => s.state === "proposed");
  return (
    <nav
      ref={nav}
      aria-label="Views"
      className="relative -mx-5 -mb-px flex gap-6 overflow-x-auto px-5 [scrollbar-width:none] max-sm:mask-x-from-94% sm:gap-7"
    >
      {Object.entries(tabs).map(([name, label]) => (
        <a
          key={name}
          href={viewHref(e.experiment, name)}
          data-view={name}
          aria-current={name === view ? "page" : undefined}
          className="flex h-10 shrink-0 items-center gap-1.5 border-b-2 border-transparent text-sm font-medium text-soft -outline-offset-2 hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
        >
          {label}
          {name === "suggestions" && waiting && <span aria-hidden className="size-1.5 rounded-full bg-accent" />}
        </a>
      ))}
    </nav>
  );
}

function Actions({ e }: { e: Experiment }) {
  return (
    <Menu label="Share">
      <DownloadLinks experiment={e.experiment} downloads={reports} className={menuItem} />
    </Menu>
  );
}

function Delete({ e }: { e: Experiment }) {
  const remove = useAction(async () => {
    await body(api.DELETE("/api/experiments/{id}", byID(e.experiment)));
    go(href([]));
  });
  const choices = (
    <div className="grid gap-4">
      <div className="flex justify-center gap-3">
        <a className="button" href={viewHref(e.experiment, "results")}>
          Keep it
        </a>
        <Button className="text-bad" busy={remove.isPending} onClick={() => remove.mutate()}>
          Delete for good
        </Button>
      </div>
      <Failure error={remove.error} />
    </div>
  );
  return (
    <Empty title="Delete this experiment?" action={choices}>
      Its trials, pictures and suggestions go with it. Your own files are not touched.
    </Empty>
  );
}
