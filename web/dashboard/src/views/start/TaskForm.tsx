import { useMutation } from "@tanstack/react-query";
import { MousePointerClick, Plus, Route, Search, X } from "lucide-react";
import { useId } from "react";
import { api, body } from "../../api/client";
import { useWaiting } from "../../api/queries";
import type { Check, Offer } from "../../api/types";
import { Asking } from "../../ui/Asking";
import { Button, Select } from "../../ui/inputs";
import { count, quoted } from "../../words";
import { checkOf, type TaskDraft, withheld } from "./draft";
import { HeldBack, type Writes } from "./HeldBack";

const kinds: [keyof Check, string][] = [
  ["text", "Page shows"],
  ["url", "Address is"],
  ["no_text", "Page lacks"],
  ["download", "File downloads"],
  ["element", "Element shows"],
  ["request", "Request is sent"],
];

export const offerWords = ({ text, url }: Offer) => (text ? `Page shows ${quoted(text)}` : `Address is ${url}`);

interface Props {
  app?: string;
  writes: Writes;
  task: TaskDraft;
  onChange: (changes: Partial<TaskDraft>) => void;
  onTour: () => void;
  onRemove?: () => void;
}

export function TaskForm({ app, writes, task, onChange, onTour, onRemove }: Props) {
  const id = useId();
  const checks = task.expect?.length ? task.expect : [{ text: "" }];
  const written = checks.filter((c) => Object.values(c).some(Boolean));
  const suggest = useMutation({
    mutationFn: (allow_writes: string[]) =>
      body(
        api.POST("/api/checks", {
          body: { variants: [{ app: app ?? "" }], tasks: [{ goal: task.goal }], allow_writes },
        }),
      ),
  });
  const waiting = useWaiting(suggest.isPending);
  const offers = suggest.data?.offers.filter(
    (o) => !checks.some((c) => (o.text ? c.text === o.text : c.url === o.url)),
  );
  return (
    <div className={`grid grid-cols-1 gap-5 text-sm ${onRemove ? "border-b border-line pb-5" : ""}`}>
      <div className="grid gap-1.5">
        <div className="flex items-center justify-between">
          <label htmlFor={id} className="font-medium">
            What should users try to do?
          </label>
          {onRemove && (
            <button type="button" className="link text-soft" onClick={onRemove}>
              Remove task
            </button>
          )}
        </div>
        <textarea
          id={id}
          rows={2}
          className="field"
          placeholder="Book a table for two on Friday evening"
          value={task.goal}
          onChange={(e) => onChange({ goal: e.target.value })}
        />
        {task.knows === undefined ? (
          <button type="button" className="link justify-self-start text-soft" onClick={() => onChange({ knows: "" })}>
            <Plus />
            Add details for them to type
          </button>
        ) : (
          <label className="mt-3.5 grid gap-1.5 font-medium">
            What do they know?
            <textarea
              rows={Math.max(2, task.knows.split("\n").length)}
              className="field"
              placeholder={"name: Sam Rivera\nvoucher: SPRING10"}
              value={task.knows}
              onChange={(e) => onChange({ knows: e.target.value })}
            />
          </label>
        )}
        {withheld(task).map((name) => (
          <p key={name} className="text-xs text-soft">
            The password that you typed was not kept, so users will make one up. If they need yours and it is no secret,
            add {quoted(`${name}: …`)} to what they know. A real one belongs in a study file’s <code>secrets</code>.
          </p>
        ))}
      </div>
      <fieldset className="grid min-w-0 grid-cols-1 gap-2">
        <legend className="mb-1.5 font-medium">How will we know that they did it?</legend>
        {[...checks.entries()].map(([i, check]) => (
          <CheckRow
            key={i}
            check={check}
            onChange={(c) => onChange({ expect: c ? checks.with(i, c) : checks.toSpliced(i, 1) })}
          />
        ))}
        {written.length === checks.length ? (
          <button
            type="button"
            className="link justify-self-start text-soft"
            onClick={() => onChange({ expect: [...checks, { text: "" }] })}
          >
            <Plus />
            Add a check
          </button>
        ) : (
          written.length === 0 && (
            <p className="text-xs text-soft">With no check and no analyst, you get findings but no success rate.</p>
          )
        )}
        <div className="mt-1.5 flex flex-wrap gap-2 *:grow">
          <Button
            disabled={!app || !task.goal.trim()}
            busy={suggest.isPending}
            onClick={() => suggest.mutate(writes.hosts)}
          >
            {!suggest.isPending && <Search />}
            Suggest checks
          </Button>
          <Button disabled={!app} onClick={onTour}>
            <MousePointerClick />
            Click through it once
          </Button>
        </div>
        {suggest.isPending && <Asking questions={waiting} />}
        <HeldBack
          error={suggest.error}
          onAllow={(host) => {
            writes.allow(host);
            suggest.mutate([...writes.hosts, host]);
          }}
        />
        {suggest.data?.offers.length === 0 && (
          <p className="text-soft">No screen looked like the end of this task. Click through it once instead.</p>
        )}
        {offers?.map((offer) => (
          <button
            key={offerWords(offer)}
            type="button"
            className="flex gap-2.5 rounded-xl bg-accent-wash px-3.5 py-2.5 text-left"
            onClick={() => onChange({ expect: [...written, checkOf(offer)] })}
          >
            <Plus className="mt-0.5 text-accent" />
            <span className="grid min-w-0 wrap-anywhere">
              <span className="font-medium">{offerWords(offer)}</span>
              <span className="text-xs text-soft">{offer.why}</span>
            </span>
          </button>
        ))}
      </fieldset>
      {task.path?.length ? (
        <p className="flex items-center gap-2 text-soft">
          <Route />
          <span className="grow">Your path is recorded: {count(task.path.length, "step")}.</span>
          <button type="button" className="link" onClick={() => onChange({ path: undefined })}>
            Forget it
          </button>
        </p>
      ) : null}
    </div>
  );
}

function CheckRow({ check, onChange }: { check: Check; onChange: (check?: Check) => void }) {
  const kind = kinds.find(([k]) => k in check)?.[0] ?? "text";
  const value = check[kind] ?? "";
  const examples: Check = {
    text: "Booking confirmed",
    url: "/thank-you",
    no_text: "Sign in",
    download: "*.pdf",
    element: ".receipt",
    request: "POST /api/orders",
  };
  return (
    <div className="grid grid-cols-[9.25rem_minmax(0,1fr)] gap-2">
      <Select
        bare
        label="Kind of check"
        value={kind}
        options={kinds}
        onChange={(kind) => onChange({ [kind]: value })}
      />
      <div className="relative">
        <input
          className="field pr-9"
          aria-label="What to check for"
          placeholder={examples[kind]}
          value={value}
          onChange={(e) => onChange({ [kind]: e.target.value })}
        />
        {value && (
          <button
            type="button"
            aria-label={`Remove the check ${value}`}
            className="absolute inset-y-0 right-0 rounded-lg px-2.5 text-soft hover:text-ink"
            onClick={() => onChange()}
          >
            <X />
          </button>
        )}
      </div>
    </div>
  );
}
