import { type ReactNode, useCallback, useState } from "react";

interface Headed {
  title: ReactNode;
  /** A sentence under the title. */
  lead?: ReactNode;
  /** Controls beside the title. */
  aside?: ReactNode;
  children?: ReactNode;
}

const headRow = "flex flex-wrap items-end justify-between gap-x-8 gap-y-4";

export function View({ title, lead, aside, children }: Headed) {
  return (
    <div className="grid grid-cols-1 gap-8 sm:gap-10">
      <div className={headRow}>
        <div className="min-w-0 max-w-4xl">
          <h1 className="display">{title}</h1>
          {lead && <div className="mt-3 max-w-3xl text-pretty text-soft">{lead}</div>}
        </div>
        {aside && <div className="flex max-w-full flex-wrap items-end gap-3">{aside}</div>}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, lead, aside, children }: Headed) {
  return (
    <section className="grid grid-cols-1 content-start gap-5 pt-2 sm:pt-4">
      <div className={headRow}>
        <div className="min-w-0">
          <h2 className="title">{title}</h2>
          {lead && <p className="mt-1.5 max-w-2xl text-sm text-pretty text-soft">{lead}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Something too wide for a phone, which keys can scroll too. */
export function Scroller({
  label,
  className = "",
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section aria-label={label} tabIndex={0} className={`relative overflow-x-auto ${className}`}>
      {children}
    </section>
  );
}

/** An element's width as it changes, and the ref that measures it. */
export function useWidth() {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, measure] as const;
}
