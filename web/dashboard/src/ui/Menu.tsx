import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";

export const menuItem = "grid w-full rounded-lg px-3 py-2 text-left text-sm hover:bg-well";

/** A button that opens a short list. Escape or a click elsewhere closes it. */
export function Menu({ label, children }: { label: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  useEffect(() => {
    if (!open) return;
    const closed = new AbortController();
    const onKey = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      setOpen(false);
      button.current?.focus();
    };
    addEventListener("keydown", onKey, closed);
    addEventListener(
      "click",
      (e) => setOpen(e.composedPath().some((node) => node === button.current?.parentNode)),
      closed,
    );
    return () => closed.abort();
  }, [open]);
  return (
    <div className="relative">
      <button
        ref={button}
        type="button"
        className="button button-quiet"
        aria-expanded={open}
        aria-controls={id}
        onClick={() => setOpen(!open)}
      >
        {label}
        <ChevronDown />
      </button>
      <div id={id} hidden={!open} className="card absolute right-0 z-20 mt-1 w-64 rounded-xl p-1.5 shadow-lg">
        {children}
      </div>
    </div>
  );
}
