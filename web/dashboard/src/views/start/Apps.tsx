import { useMutation } from "@tanstack/react-query";
import { FileArchive, Globe, Plus, Upload, X } from "lucide-react";
import { useEffect, useState } from "react";
import { api, body } from "../../api/client";
import { Button } from "../../ui/inputs";
import { Failure, Spinner } from "../../ui/states";
import { appName, isURL } from "./draft";

export function Apps({ apps, onChange }: { apps: string[]; onChange: (apps: string[]) => void }) {
  const [adding, setAdding] = useState(false);
  const add = (app: string) => {
    setAdding(false);
    onChange([...apps, app]);
  };
  return (
    <>
      {[...apps.entries()].map(([i, app]) => (
        <div key={i} className="card flex items-center gap-3 rounded-xl py-1.5 pr-1.5 pl-4 text-sm">
          {isURL(app) ? <Globe className="text-soft" /> : <FileArchive className="text-soft" />}
          <span className="grow truncate font-medium">{appName(app)}</span>
          {apps.length > 1 && i === 0 && <span className="text-xs text-soft">Baseline</span>}
          <Button
            className="button-quiet"
            aria-label={`Remove ${appName(app)}`}
            onClick={() => onChange(apps.toSpliced(i, 1))}
          >
            <X />
          </Button>
        </div>
      ))}
      {apps.length === 0 || adding ? (
        <Intake onAdd={add} />
      ) : (
        <button type="button" className="link justify-self-start text-soft" onClick={() => setAdding(true)}>
          <Plus />
          Compare with another variant
        </button>
      )}
    </>
  );
}

function Intake({ onAdd }: { onAdd: (app: string) => void }) {
  const [url, setURL] = useState("");
  const [dragging, setDragging] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File) =>
      body(
        api.POST("/api/uploads", {
          params: { query: { name: file.name } },
          headers: { "Content-Type": "application/zip" },
          body: "",
          bodySerializer: () => file,
        }),
      ),
    onSuccess: ({ app }) => onAdd(app),
  });
  // A file dropped anywhere is taken. Left alone, a near miss would make the browser leave the page for it.
  useEffect(() => {
    const ended = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) mutate(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, ended);
    return () => ended.abort();
  }, [mutate]);

  return (
    <div className="grid grid-cols-1 gap-3">
      <label
        className={`relative grid justify-items-center gap-1 rounded-2xl border border-dashed px-6 py-9 text-center outline-offset-2 outline-accent transition-colors hover:border-accent has-focus-visible:outline-2 ${dragging ? "border-accent bg-accent-wash" : "border-edge bg-card"}`}
      >
        <span className="mb-2 grid size-10 place-items-center rounded-full bg-accent-wash text-accent">
          {isPending ? <Spinner /> : <Upload />}
        </span>
        <span className="font-medium">{isPending ? "Uploading" : "Drop a ZIP, or choose one"}</span>
        <span className="text-xs text-soft">From Figma Make, Lovable, Bolt, v0 or Vite</span>
        <input
          type="file"
          accept=".zip,application/zip"
          className="sr-only"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) mutate(file);
            target.value = "";
          }}
        />
      </label>
      <Failure error={error} />
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onAdd(withScheme(url.trim()));
        }}
      >
        <input
          className="field"
          inputMode="url"
          autoCapitalize="none"
          aria-label="URL"
          placeholder="Or paste a URL"
          value={url}
          onChange={(e) => setURL(e.target.value)}
        />
        <Button type="submit" disabled={!url.trim()}>
          Use URL
        </Button>
      </form>
    </div>
  );
}

/** People leave the scheme out. Development servers, which have a port, speak plain HTTP. */
function withScheme(url: string): string {
  if (url.includes("://")) return url;
  return `${/^(localhost|[^/]+:\d+)(\/|$)/.test(url) ? "http" : "https"}://${url}`;
}
