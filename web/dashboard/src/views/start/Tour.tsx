import { useMutation } from "@tanstack/react-query";
import { ArrowDown, ArrowLeft, ArrowUp, X } from "lucide-react";
import { useEffect, useState } from "react";
import { api, body, byID } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Button, Field, plainOptions, Select } from "../../ui/inputs";
import { hotspot, over, Screen } from "../../ui/Picture";
import { Spinner } from "../../ui/states";
import { deed } from "../../words";
import { checkOf, type Recorded } from "./draft";
import { HeldBack, type Writes } from "./HeldBack";
import { offerWords } from "./TaskForm";

type Control = Schemas["Control"];
type Action = Schemas["Action"];

const open = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** The app in GhostLoop's own browser, where the designer does the task once to record its path, its data and its end. */
export function Tour({
  app,
  writes,
  onRecord,
  onClose,
}: {
  app: string;
  writes: Writes;
  onRecord: (recorded: Recorded) => void;
  onClose: () => void;
}) {
  const [tour, setTour] = useState<Schemas["Tour"]>();
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    const opening = body(api.POST("/api/tours", { body: { app, allow_writes: writes.hosts } })).then((tour) => {
      setTour(tour);
      return tour.id;
    }, setError);
    return () => void opening.then((id) => (id ? api.DELETE("/api/tours/{id}", byID(id)) : undefined));
  }, [app, writes.hosts]);

  return (
    <dialog
      ref={open}
      onClose={onClose}
      aria-label="Click through the task"
      className="card m-auto w-300 max-w-[calc(100%-1.5rem)] text-ink shadow-2xl backdrop:bg-black/55"
    >
      <form method="dialog" className="flex items-center justify-between gap-4 border-b border-line py-3 pr-3 pl-6">
        <h2 className="title">Do the task once</h2>
        <Button type="submit" className="button-quiet" aria-label="Close">
          <X />
        </Button>
      </form>
      {tour ? (
        <Walk
          tour={tour}
          onMove={setTour}
          onAllow={writes.allow}
          onFinish={(recorded) => {
            onRecord(recorded);
            onClose();
          }}
        />
      ) : (
        <div role="status" className="grid min-h-96 place-content-center justify-items-center gap-3 p-6 text-sm">
          {error ? <HeldBack error={error} onAllow={writes.allow} /> : <Spinner />}
          {!error && "Opening your prototype"}
        </div>
      )}
    </dialog>
  );
}

interface WalkProps {
  tour: Schemas["Tour"];
  onMove: (tour: Schemas["Tour"]) => void;
  onAllow: (host: string) => void;
  onFinish: (recorded: Recorded) => void;
}

const takesText = ({ field }: Control) =>
  field && !["checkbox", "radio", "submit", "button", "file"].includes(field.type);

function Walk({ tour: { id, screen, picture, path, data, offers, effect }, onMove, onAllow, onFinish }: WalkProps) {
  const [field, setField] = useState<Control>();
  const [picked, pick] = useState<string>();
  const move = useMutation({
    mutationFn: (action: Action) => body(api.POST("/api/tours/{id}/actions", { ...byID(id), body: action })),
    onMutate: () => setField(undefined),
    onSuccess: onMove,
  });
  const act = (action: Action) => move.isPending || move.mutate(action);
  const end = offers.find((o) => offerWords(o) === picked) ?? offers[0];
  // Small controls go last, so that one inside a card lies above it.
  const reachable = screen.controls
    .filter((c) => c.in_view && !c.covered_by && !c.disabled)
    .toSorted((a, b) => b.box.w * b.box.h - a.box.w * a.box.h);
  return (
    <div className="grid grid-cols-1 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <div aria-busy={move.isPending} className="border-line lg:border-r">
        <Screen url={`data:image/jpeg;base64,${picture}`} size={screen} alt={screen.heading ?? "The prototype"}>
          {reachable.map((c) => (
            <button
              key={c.id}
              type="button"
              aria-label={c.name || c.icon || c.role}
              aria-pressed={takesText(c) ? c.id === field?.id : undefined}
              style={over(c.box, screen)}
              className={hotspot}
              onClick={() => (takesText(c) ? setField(c) : act({ verb: "click", control: c.id }))}
            />
          ))}
        </Screen>
        <div className="flex flex-wrap items-center gap-1 border-t border-line p-2 pr-4">
          <Button className="button-quiet" onClick={() => act({ verb: "back" })}>
            <ArrowLeft />
            Back
          </Button>
          <Button
            className="button-quiet"
            disabled={!screen.more_below}
            onClick={() => act({ verb: "scroll", text: "down" })}
          >
            <ArrowDown />
            Scroll down
          </Button>
          <Button
            className="button-quiet mr-auto"
            disabled={!screen.more_above}
            onClick={() => act({ verb: "scroll", text: "up" })}
          >
            <ArrowUp />
            Scroll up
          </Button>
          {move.isPending && <Spinner />}
        </div>
      </div>
      <div className="flex flex-col gap-5 p-6 text-sm">
        <HeldBack onAllow={onAllow} error={move.error ?? (effect.refused ? new Error(effect.refused) : null)} />
        {field && <Entry key={field.id} control={field} onEnter={act} />}
        {screen.dialog && (
          <div className="grid grid-cols-2 gap-2 rounded-xl bg-accent-wash p-4">
            <p className="col-span-2">The app asks: {screen.dialog.text}</p>
            <Button onClick={() => act({ verb: "accept" })}>Accept</Button>
            <Button onClick={() => act({ verb: "dismiss" })}>Dismiss</Button>
          </div>
        )}
        {path.length === 0 && (
          <p className="text-soft">
            Click in the picture as a user would. Each step is recorded here. Users will know what you type and pick,
            but never your steps.
          </p>
        )}
        <ol className="grid grow list-decimal content-start gap-1.5 pl-5 marker:text-soft">
          {[...path.entries()].map(([i, step]) => (
            <li key={i}>{deed(step)}</li>
          ))}
        </ol>
        {end && (
          <Select
            label="The task is done when"
            value={offerWords(end)}
            options={plainOptions(offers.map(offerWords))}
            onChange={pick}
          />
        )}
        <Button
          className="button-primary"
          disabled={path.length === 0 || move.isPending}
          onClick={() => onFinish(end ? { path, data, expect: [checkOf(end)] } : { path, data })}
        >
          This is the end
        </Button>
      </div>
    </div>
  );
}

/** Takes what to type or choose in one of the app's fields. */
function Entry({ control, onEnter }: { control: Control; onEnter: (action: Action) => void }) {
  const options = control.field?.type === "select" ? (control.field.options ?? []) : undefined;
  const [text, setText] = useState(control.field?.value ?? options?.[0] ?? "");
  const label = control.name || "The field";
  return (
    <form
      className="grid grid-cols-1 gap-2.5 rounded-xl bg-accent-wash p-4"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter({ verb: options ? "select" : "type", control: control.id, text });
      }}
    >
      {options ? (
        <Select label={label} value={text} options={plainOptions(options)} onChange={setText} />
      ) : (
        <Field
          autoFocus
          type={control.field?.type === "password" ? "password" : "text"}
          autoComplete="off"
          label={label}
          value={text}
          onChange={(e) => setText(e.target.value)}
        />
      )}
      <Button type="submit">{options ? "Choose it" : "Type it"}</Button>
    </form>
  );
}
