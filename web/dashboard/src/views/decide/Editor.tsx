import { useQuery } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { api, body, byID, useAction } from "../../api/client";
import type { Change, Experiment, Schemas } from "../../api/types";
import { go, href, viewHref } from "../../route";
import { Button, Field, Select } from "../../ui/inputs";
import { View } from "../../ui/layout";
import { hotspot, over, Screen } from "../../ui/Picture";
import { Await, Empty, Failure } from "../../ui/states";
import { named } from "../../words";

type Editable = Schemas["Editable"];

const operations: Record<string, string> = {
  reword: "Reword it",
  label: "Give it a label",
  emphasis: "Change its emphasis",
  colour: "Change its colour",
  size: "Change its size",
  spacing: "Change its spacing",
  order: "Move it",
  layout: "Change its layout",
  show: "Show it",
  hide: "Hide it",
};

const takesText = (op: string) => op === "reword" || op === "label";

/** Changes a suggestion, or writes one if there is no id. */
export function Editor({ e, id }: { e: Experiment; id?: string }) {
  const query = useQuery({
    queryKey: ["editable", e.experiment, e.current],
    queryFn: () => body(api.GET("/api/experiments/{id}/controls", byID(e.experiment))),
    staleTime: Infinity,
  });
  return (
    <Await query={query}>
      {({ controls, values }) => {
        const [first, ...rest] = controls.filter((c) => c.ops.length > 0);
        if (!first)
          return (
            <Empty title="Nothing here can be edited">No control that users saw could be traced to the source.</Empty>
          );
        return <Form e={e} id={id} controls={[first, ...rest]} values={values} />;
      }}
    </Await>
  );
}

interface FormProps {
  e: Experiment;
  id?: string;
  controls: [Editable, ...Editable[]];
  values: Record<string, string[]>;
}

function Form({ e, id, controls, values }: FormProps) {
  const changeOf = ({ screen, key, label, ops }: Editable, op = ops[0] ?? ""): Change => ({
    screen,
    key,
    op,
    value: takesText(op) ? label : values[op]?.[0],
  });
  const controlOf = (change?: Change) =>
    controls.find((c) => c.screen === change?.screen && c.key === change.key) ?? controls[0];
  const [changes, setChanges] = useState(
    () => e.suggestions.find((s) => s.id === id)?.changes ?? [changeOf(controls[0])],
  );
  const [active, setActive] = useState(0);
  const chosen = controlOf(changes[active]);
  const save = useAction(
    () =>
      body(
        id
          ? api.PUT("/api/suggestions/{id}", { ...byID(id), body: { changes } })
          : api.POST("/api/experiments/{id}/suggestions", { ...byID(e.experiment), body: { changes } }),
      ),
    (saved) => go(href(["e", e.experiment, "suggestions", saved.id])),
  );
  const screens = [...new Map(controls.map((c) => [c.screen, c.screen_name]))];

  return (
    <View
      title={id ? "Edit the suggestion" : "Write a suggestion"}
      lead="Pick a control, and say what should change. You see the diff before you approve it."
    >
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="card overflow-hidden lg:sticky lg:top-6">
          <Screen hash={chosen.screenshot} size={chosen} alt={chosen.screen_name}>
            {controls
              .filter((c) => c.screenshot === chosen.screenshot && c.in_view)
              .toSorted((a, b) => b.box.w * b.box.h - a.box.w * a.box.h)
              .map((c) => (
                <button
                  key={c.key}
                  type="button"
                  aria-label={c.label}
                  aria-pressed={c === chosen}
                  style={over(c.box, c)}
                  className={hotspot}
                  onClick={() => setChanges(changes.with(active, changeOf(c)))}
                />
              ))}
          </Screen>
        </div>
        <form
          className="grid grid-cols-1 gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            save.mutate();
          }}
        >
          {[...changes.entries()].map(([i, change]) => {
            const control = controlOf(change);
            const set = (change: Change) => setChanges(changes.with(i, change));
            const find = (screen: string, key?: string) =>
              controls.find((c) => c.screen === screen && (key ?? c.key) === c.key) ?? control;
            const allowed = values[change.op] ?? [];
            return (
              <fieldset
                key={i}
                aria-label={`Change ${i + 1}`}
                onFocus={() => setActive(i)}
                className={`card grid min-w-0 grid-cols-1 gap-4 p-5 ${changes.length > 1 && i === active ? "border-accent" : ""}`}
              >
                <Select
                  label="Screen"
                  value={control.screen}
                  options={screens}
                  onChange={(screen) => set(changeOf(find(screen)))}
                />
                <Select
                  label="Control"
                  value={control.key}
                  options={controls.filter((c) => c.screen === control.screen).map((c) => [c.key, c.label])}
                  onChange={(key) => set(changeOf(find(control.screen, key)))}
                />
                <Select
                  label="Change"
                  value={change.op}
                  options={control.ops.map((op) => [op, operations[op] ?? op])}
                  onChange={(op) => set(changeOf(control, op))}
                />
                {takesText(change.op) && (
                  <Field
                    label="New words"
                    required
                    value={change.value ?? ""}
                    onChange={(e) => set({ ...change, value: e.target.value })}
                  />
                )}
                {allowed.length > 0 && (
                  <Select
                    label="To"
                    value={change.value ?? ""}
                    options={allowed.map((v) => [v, named(v)])}
                    onChange={(value) => set({ ...change, value })}
                  />
                )}
                {changes.length > 1 && (
                  <button
                    type="button"
                    className="link justify-self-start text-soft"
                    onClick={() => {
                      setActive(0);
                      setChanges(changes.toSpliced(i, 1));
                    }}
                  >
                    <X />
                    Remove this change
                  </button>
                )}
              </fieldset>
            );
          })}
          <button
            type="button"
            className="link justify-self-start text-soft"
            onClick={() => {
              setActive(changes.length);
              setChanges([...changes, changeOf(chosen)]);
            }}
          >
            <Plus />
            Add another change
          </button>
          <Failure error={save.error} />
          <div className="flex gap-2.5">
            <Button type="submit" className="button-primary" busy={save.isPending}>
              Save the suggestion
            </Button>
            <a className="button button-quiet" href={viewHref(e.experiment, "suggestions")}>
              Cancel
            </a>
          </div>
        </form>
      </div>
    </View>
  );
}
