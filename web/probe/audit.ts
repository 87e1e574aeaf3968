// Finds a screen's defects: those that axe-core knows, those that show, and those that only the keyboard reveals.
import type { Found } from "./discover";
import { attribute, drawnText, focused, isWithin, parentOf } from "./dom";
import { centre, gap, height, width } from "./geometry";
import { last } from "./observe";
import { tabIndexOf, widgetOf } from "./relations";
import { closest, contains } from "./scene";
import { hold } from "./settle";
import { cut, squeeze, unique } from "./text";
import type { Flaw } from "./types";

function called(element: Element): string {
  const control = last.all.find((found) => found.element === element)?.control;
  if (control) return control.name || (control.icon ? `${control.icon} icon` : `unlabelled ${control.role}`);
  if (element === document.documentElement || element.closest("head")) return "the page";
  const file = /[^/]*$/.exec(attribute(element, "src").replace(/^data:.*|\?.*/, ""))?.[0];
  return cut(squeeze(drawnText(element)) || attribute(element, "alt") || file || `<${element.localName}>`, 60);
}

const flaw = (kind: string, severity: Flaw["severity"], summary: string, elements: Element[]): Flaw[] =>
  elements.length ? [{ kind, severity, summary, targets: unique(elements.map(called)).slice(0, 10) }] : [];

async function byAxe(): Promise<Flaw[]> {
  const results = await window.__ghostloop?.axe?.run(document, {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    resultTypes: ["violations"],
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
  });
  return (results?.violations ?? []).flatMap(({ id, impact, help, nodes }) => {
    const severity = impact === "critical" ? "high" : impact === "serious" ? "medium" : "low";
    return flaw(
      id,
      severity,
      help,
      nodes.flatMap((node) => node.element ?? []),
    );
  });
}

const usable = () => last.all.filter(({ control, at }) => !control.disabled && !control.covered_by && !at);

/** Under 24 pixels, unless it is a link in a sentence, has a label to tap, or has room around it and is not tiny. */
function isSmall(found: Found): boolean {
  const { face, element } = found;
  const side = Math.min(width(face.area), height(face.area));
  if (side >= 23.5 || face.style.display === "inline" || (element as HTMLInputElement).labels?.length) return false;
  const { x, y } = centre(face.area);
  const crowds = (other: Found) =>
    !contains(other.face, face) &&
    !contains(face, other.face) &&
    gap({ left: x, right: x, top: y, bottom: y }, other.face.area) < 12;
  return (Math.max(width(face.area), height(face.area)) < 20 && !element.matches("input")) || usable().some(crowds);
}

export async function scan(preview: boolean): Promise<Flaw[]> {
  const images = (last.scene?.parts ?? [])
    .filter((part) => part.tag === "img" && part.visible)
    .map((part) => part.element as HTMLImageElement);
  // Whether another machine's picture loads depends on where we run. Where it answers with an error, the log has it.
  const ours = ({ currentSrc }: HTMLImageElement) => {
    const { origin, hostname, protocol } = new URL(currentSrc);
    return origin === location.origin || protocol === "data:" || (!preview && hostname === location.hostname);
  };
  const broken = images.filter((image) => image.complete && !image.naturalWidth && image.currentSrc && ours(image));
  const undrawn = await Promise.all(
    broken.map((image) =>
      image.decode().then(
        () => [],
        () => [image],
      ),
    ),
  );
  return [
    ...(await byAxe()),
    ...flaw(
      "small_target",
      "low",
      "Targets are too small for a finger",
      usable()
        .filter(isSmall)
        .map(({ element }) => element),
    ),
    ...flaw("broken_picture", "medium", "Pictures do not load", undrawn.flat()),
  ];
}

/** All that could show the focus on an element: its own style, and that of what is drawn round it, in it or next to it. */
function appearance(element: Element): string {
  const parent = parentOf(element);
  const near = [
    element,
    parent,
    parent && parentOf(parent),
    element.nextElementSibling,
    ...[...element.children].slice(0, 3),
  ];
  const styles = near.flatMap((one) =>
    one ? [null, "::before", "::after"].map((pseudo) => getComputedStyle(one, pseudo)) : [],
  );
  const ring = (s: CSSStyleDeclaration) =>
    s.outlineStyle === "none" || s.outlineWidth === "0px" || /, 0\)$/.test(s.outlineColor) ? "" : s.outline;
  return styles
    .map((s) => [
      ring(s),
      s.boxShadow,
      s.borderColor,
      s.backgroundColor,
      s.color,
      s.textDecorationLine,
      s.opacity,
      s.transform,
    ])
    .join();
}

const tour = {
  stops: [] as Element[],
  resting: new Map<Element, string>(),
  unmarked: [] as Element[],
  stays: 0,
  escaped: false,
  wrapped: 0,
};

function verdicts(complete: boolean, trap: Element[]): Flaw[] {
  const reached = (found: Found) =>
    tour.stops.some(
      (stop) => isWithin(stop, found.element) || (tabIndexOf(found.element) < 0 && stop === widgetOf(found)?.element),
    );
  const hasTwin = ({ control }: Found) =>
    !!control.href && usable().some((other) => other.control.href === control.href && other.control.tab_order);
  const works = (found: Found) => found.role !== "clickable" || (found.handlers.click && found.control.name);
  const lost = usable().filter(
    (found) =>
      !found.control.tab_order &&
      works(found) &&
      !reached(found) &&
      !hasTwin(found) &&
      (complete || tabIndexOf(found.element) < 0),
  );
  return [
    ...flaw("focus_trap", "high", "The keyboard's focus cannot leave part of the page", trap),
    ...flaw(
      "keyboard_unreachable",
      "high",
      "Controls cannot be reached with the keyboard",
      lost.map(({ element }) => element),
    ),
    ...flaw("no_visible_focus", "medium", "Nothing shows which control has the keyboard's focus", tour.unmarked),
  ];
}

/** One step of going through the screen with Tab. It answers with the next key, or with what it found. */
export async function tourStep({
  first,
  last: final,
}: {
  first: boolean;
  last: boolean;
}): Promise<{ key?: string; flaws?: Flaw[] }> {
  if (first) {
    (focused() as HTMLElement | null)?.blur();
    await hold(400);
    Object.assign(tour, { stops: [], unmarked: [], stays: 0, escaped: false, wrapped: 0 });
    tour.resting = new Map(usable().map(({ element }) => [element, appearance(element)]));
    return { key: "Tab" };
  }
  await hold(400);
  const at = focused();
  if (final) return { flaws: verdicts(false, []) };
  if (!at || at === document.body) return ++tour.wrapped > 1 ? { flaws: verdicts(true, []) } : { key: "Tab" };
  const seen = tour.stops.indexOf(at);
  if (seen < 0) {
    tour.stops.push(at);
    tour.stays = 0;
    // A caret shows the focus well enough.
    if (tour.resting.get(at) === appearance(at) && !at.matches("textarea,[contenteditable],input:read-write"))
      tour.unmarked.push(at);
    return { key: "Tab" };
  }
  const composite = at.matches("iframe,video,audio,[type^=date],[type=time],[type=month],[type=week]");
  if (seen === tour.stops.length - 1 && composite && ++tour.stays < 40) return { key: "Tab" };

  // The focus has come round. That is a trap if it left out controls, and neither Escape nor a dialog's own button leads out.
  const cycle = tour.stops.slice(seen);
  const part = last.scene?.byElement.get(at);
  const inDialog =
    (last.modal && part && contains(last.modal.part, part)) ||
    closest(part, (outer) => /^(dialog|menu)$/.test(outer.region));
  const missed = usable().some(
    ({ element, control, role }) =>
      control.tab_order && tabIndexOf(element) >= 0 && role !== "radio" && role !== "tab" && !cycle.includes(element),
  );
  if (inDialog || !missed || (tour.wrapped && seen === 0)) return { flaws: verdicts(true, []) };
  if (tour.escaped) return tour.stays++ ? { flaws: verdicts(false, cycle) } : { key: "Tab" };
  [tour.escaped, tour.stays] = [true, 0];
  return { key: "Escape" };
}
