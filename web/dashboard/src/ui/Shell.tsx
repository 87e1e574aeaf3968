import { Moon, Sun } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { bundle } from "../api/bundle";
import { href, useRoute } from "../route";
import { Ghost } from "./Ghost";
import { Boundary } from "./states";

const page = "mx-auto w-full max-w-300 px-5 sm:px-8";

interface Props {
  /** The name of the browser's tab. */
  title: string;
  crumb?: ReactNode;
  actions?: ReactNode;
  tabs?: ReactNode;
  children: ReactNode;
}

export function Shell({ title, crumb, actions, tabs, children }: Props) {
  const view = useRoute().path.join("/");
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);
  useEffect(() => {
    document.title = `${title} · GhostLoop`;
  }, [title]);
  // A new view starts at its top. If the link that led here has gone, the focus follows.
  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    if (document.activeElement === document.body) main.current?.focus();
    scrollTo(0, 0);
  }, [view]);

  const Brand = bundle ? "span" : "a";
  return (
    <>
      <header className="border-b border-line">
        <div className={`${page} flex h-15 items-center gap-3`}>
          <Brand
            href={bundle ? undefined : href([])}
            className="relative flex min-h-10 shrink-0 items-center gap-2 font-semibold tracking-tight"
          >
            <Ghost className="size-6 text-accent" />
            <span className={crumb ? "max-sm:sr-only" : ""}>GhostLoop</span>
          </Brand>
          {crumb}
          <div className="-mr-2.5 ml-auto flex shrink-0 items-center gap-1">
            {actions}
            <ThemeSwitch />
          </div>
        </div>
        {tabs && <div className={page}>{tabs}</div>}
      </header>
      <main ref={main} tabIndex={-1} className={`${page} pt-8 pb-24 outline-none sm:pt-12`}>
        <Boundary key={view}>{children}</Boundary>
      </main>
    </>
  );
}

// A report may be opened where there is no storage, so it starts from the system's theme each time.
const storage = bundle ? undefined : localStorage;

const systemTheme = matchMedia("(prefers-color-scheme: dark)");

function onSystemTheme(changed: () => void) {
  systemTheme.addEventListener("change", changed);
  return () => systemTheme.removeEventListener("change", changed);
}

/** Follows the system's theme until the reader picks one. */
function ThemeSwitch() {
  const [chosen, choose] = useState(() => storage?.getItem("theme") ?? "");
  const darkSystem = useSyncExternalStore(onSystemTheme, () => systemTheme.matches);
  const dark = chosen ? chosen === "dark" : darkSystem;
  useEffect(() => {
    document.documentElement.style.colorScheme = chosen;
    storage?.setItem("theme", chosen);
  }, [chosen]);
  return (
    <button
      type="button"
      className="button button-quiet"
      aria-label={dark ? "Light theme" : "Dark theme"}
      onClick={() => choose(dark ? "light" : "dark")}
    >
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}
