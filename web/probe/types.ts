// What the probe sends to Go. The names are those of package trace's JSON.
import type axe from "axe-core";

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  w: number;
  h: number;
}

/** Where a frame's own pixels lie in the viewport. */
export interface Place extends Point {
  scale: number;
  clip: Rect;
  cover: string;
}

export type Direction = "up" | "down" | "left" | "right";

export interface Site {
  file: string;
  line: number;
  column: number;
}

export interface Field {
  type: string;
  value?: string;
  filled?: boolean;
  placeholder?: string;
  autocomplete?: string;
  required?: boolean;
  read_only?: boolean;
  options?: string[];
  min?: string;
  max?: string;
  problem?: string;
}

export interface Control {
  key: string;
  role: string;
  name: string;
  spoken?: string;
  icon?: string;
  context?: string;
  region?: string;
  group?: string;
  form?: string;
  href?: string;
  box: Rect;
  in_view: boolean;
  beyond?: Direction;
  covered_by?: string;
  cover_passes?: boolean;
  plain?: boolean;
  contrast?: number;
  emphasis?: number;
  disabled?: boolean;
  selected?: boolean;
  expanded?: boolean;
  opens?: "click" | "hover";
  focused?: boolean;
  submits?: boolean;
  draggable?: boolean;
  tab_order?: number;
  step?: number;
  count?: string;
  date?: string;
  field?: Field;
}

export interface Flaw {
  kind: string;
  severity: "high" | "medium" | "low";
  summary: string;
  targets: string[];
}

/** The answer when a control is checked again, just before acting. */
export interface Verdict {
  stale?: boolean;
  refused?: string;
  refusal?: Refusal;
}

type Refusal = "off_screen" | "covered" | "disabled" | "no_keyboard" | "unsuited";

export const refuse = (refusal: Refusal, refused: string): Verdict => ({ refusal, refused });

export interface Probe {
  (method: string, argument: unknown): Promise<string>;
  timers: Pick<Window, "setTimeout" | "clearTimeout">;
  /** These two are lent by bundles of their own, only where they are needed. */
  axe?: typeof axe;
  accessibleName?: (element: Element) => string;
}

declare global {
  interface Window {
    __ghostloop?: Probe;
    /** Defined by built previews. */
    __ghostloopSites?: (element: Element) => Site[];
  }
}
