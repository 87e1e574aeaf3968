import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { api, body, useAction } from "../../api/client";
import { useExperiment, useStudy } from "../../api/queries";
import { go, useRoute, viewHref } from "../../route";
import { Button } from "../../ui/inputs";
import { View } from "../../ui/layout";
import { Shell } from "../../ui/Shell";
import { Await, Failure } from "../../ui/states";
import { count, dollars } from "../../words";
import { Apps } from "./Apps";
import { again, blank, type Draft, lacks, type TaskDraft, toStudy, withRecorded } from "./draft";
import { Preview } from "./Preview";
import { TaskForm } from "./TaskForm";
import { Tour } from "./Tour";
import { Users } from "./Users";

export function Start() {
  const { from } = useRoute().params;
  return <Shell title="New study">{from ? <Again id={from} /> : <Form first={blank} />}</Shell>;
}

function Again({ id }: { id: string }) {
  const experiment = useExperiment(id);
  const study = useStudy(id);
  return (
    <Await query={experiment}>
      {(e) => <Await query={study}>{(s) => <Form first={again(s, e.offers ?? [])} />}</Await>}
    </Await>
  );
}

function Form({ first }: { first: Draft }) {
  const [draft, setDraft] = useState(first);
  /** The place of the task that is being clicked through. */
  const [touring, setTouring] = useState<number>();
  const change = (changes: Partial<Draft>) => setDraft((d) => ({ ...d, ...changes }));
  const changeTask = (i: number, changes: Partial<TaskDraft>) =>
    setDraft((d) => ({ ...d, tasks: d.tasks.map((task, j) => (i === j ? { ...task, ...changes } : task)) }));
  const [app] = draft.apps;
  const writes = {
    hosts: draft.allowWrites,
    allow: (host: string) => change({ allowWrites: [...draft.allowWrites, host] }),
  };

  return (
    <View title="New study">
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-10 lg:grid-cols-[27rem_minmax(0,1fr)]">
        <Part number={1} title="Your prototype">
          <Apps
            apps={draft.apps}
            onChange={(apps) => change({ apps, allowWrites: apps[0] === app ? draft.allowWrites : [] })}
          />
        </Part>
        <div className={`lg:sticky lg:top-6 lg:row-span-2 ${app ? "" : "max-lg:hidden"}`}>
          <Preview app={app} />
        </div>
        <div className="grid grid-cols-1 gap-10">
          <Part number={2} title="The task">
            {[...draft.tasks.entries()].map(([i, task]) => (
              <TaskForm
                key={i}
                app={app}
                writes={writes}
                task={task}
                onChange={(changes) => changeTask(i, changes)}
                onTour={() => setTouring(i)}
                onRemove={draft.tasks.length > 1 ? () => change({ tasks: draft.tasks.toSpliced(i, 1) }) : undefined}
              />
            ))}
            <button
              type="button"
              className="link justify-self-start text-soft"
              onClick={() => change({ tasks: [...draft.tasks, { goal: "" }] })}
            >
              <Plus />
              Add another task
            </button>
          </Part>
          <Part number={3} title="The audience">
            <Users draft={draft} onChange={change} />
          </Part>
          <Run draft={draft} />
        </div>
      </div>
      {app && touring !== undefined && (
        <Tour
          key={writes.hosts.length}
          app={app}
          writes={writes}
          onRecord={(recorded) =>
            change({ tasks: draft.tasks.map((task, i) => (i === touring ? withRecorded(task, recorded) : task)) })
          }
          onClose={() => setTouring(undefined)}
        />
      )}
    </View>
  );
}

function Part({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-4">
      <h2 className="flex items-center gap-3 text-lg font-medium tracking-tight">
        <span className="grid size-6.5 place-items-center rounded-full bg-well text-xs text-soft">{number}</span>
        {title}
      </h2>
      {children}
    </section>
  );
}

const TYPING_MS = 400;

function Run({ draft }: { draft: Draft }) {
  const missing = lacks(draft);
  const [settled, settle] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => settle(draft), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const estimate = useQuery({
    queryKey: ["estimate", settled],
    queryFn: () => body(api.POST("/api/estimates", { body: toStudy(settled) })),
    enabled: !lacks(settled),
    placeholderData: keepPreviousData,
  });
  const run = useAction(
    () => body(api.POST("/api/experiments", { body: toStudy(draft) })),
    ({ experiment }) => go(viewHref(experiment, "watch")),
  );
  const { data } = estimate;
  const cost =
    data &&
    (data.cost_usd === null
      ? "the model’s price is unknown"
      : data.cost_usd > 0
        ? `about ${dollars(data.cost_usd)}`
        : "free");
  return (
    <div className="grid gap-3 border-t border-line pt-7">
      <Failure error={run.error ?? (missing ? null : estimate.error)} />
      <Button
        className="button-primary min-h-12 text-base"
        disabled={Boolean(missing)}
        busy={run.isPending}
        onClick={() => run.mutate()}
      >
        Run the study
      </Button>
      <p role="status" className="min-h-5 text-center text-sm text-soft">
        {missing ?? (data && `Up to ${count(data.trials, "trial")} · ${cost}`)}
      </p>
      {!missing &&
        data?.notes?.map((note) => (
          <p key={note} className="text-center text-xs text-soft">
            {note}
          </p>
        ))}
    </div>
  );
}
