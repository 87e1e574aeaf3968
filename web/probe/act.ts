// Checks a control again just before an action, and guides the pointer or the focus to it.
import { beginChanges, changes, clickIsDue } from "./change";
import { realNow, rendered, sleep } from "./clock";
import { isDeaf, nameOfCover, openingOf } from "./cover";

import { isDisabled, isInView } from "./describe";
import type { Found } from "./discover";
import { elementAt, focused, isInput, isWithin, referred, takesText } from "./dom";
import { areaOf, centre, inward, outward, overlap } from "./geometry";
import { deeds } from "./hooks";
import { last, place, wordingOf } from "./observe";
import { tabIndexOf, widgetOf } from "./relations";
import { survey } from "./scene";
import { scroll } from "./scroll";
import { hold } from "./settle";
import { type Point, refuse, type Verdict } from "./types";

/** Acts on the very node that was seen, if it is still there and still says the same. */
export function onControl<T>(index: number, act: (found: Found) => T): T | Verdict {
  const found = last.all[index];
  const same =
    found?.element.isConnected &&
    found.face.element.checkVisibility({ visibilityProperty: true }) &&
    wordingOf(found) === last.wordings[index];
  if (!found || !(same || found.at)) return { stale: true };
  return isDisabled(found.element) ? refuse("disabled", "it is disabled") : act(found);
}

/** Input events name a point in the page's own pixels, whatever its zoom. */
const spot = (point: Point) => ({ point, input: { x: point.x / place().scale, y: point.y / place().scale } });

/**
 * Whether the page answers the pointer's arrival. That must be over before the click, to be told from the click's
 * effect, and because a picture that is swapped for another has no size until that has loaded.
 */
const answersHover = ({ face, handlers }: Found) => face.style.content.startsWith("url(") || !!handlers.hover;

export const aim = (index: number) =>
  onControl(index, (found) => {
    const { face, control } = found;
    if (found.at) return spot(outward(found.at, place()));
    if (!control.in_view) return refuse("off_screen", "it is off screen; scroll to it first");
    const now = { ...face, area: areaOf(face.element) };
    if (!isInView(now)) return { stale: true };
    const { point } = openingOf(found, last.all);
    if (point) return { ...spot(outward(point, place())), hovers: answersHover(found) };
    if (isDeaf(found, last.modal)) {
      deeds.notes.push("it does not react to the pointer");
      return spot(outward(centre(overlap(now.area, face.clip.view)), place()));
    }
    // What came over it since it was seen is news to the user.
    return control.covered_by ? refuse("covered", `it is covered by ${control.covered_by}`) : { stale: true };
  });

/** Checks a point in the top frame. With `frame`, it must lie on a frame. */
export function aimAt({ point, frame }: { point: Point; frame: boolean }) {
  const hit = elementAt(inward(point, place()));
  if (!hit) return refuse("off_screen", "that place is off screen");
  const [root] = last.scene?.parts ?? [];
  if (frame && !/^i?frame$/.test(hit.localName) && last.scene && root) {
    const inset = last.scene.parts.find((part) => /^i?frame$/.test(part.tag)) ?? root;
    return refuse("covered", `it is covered by ${nameOfCover(hit, inset, last.scene)}`);
  }
  return spot(point);
}

export async function tapped() {
  const limit = realNow() + 1000;
  if (clickIsDue()) while (!changes.clicked && realNow() < limit) await sleep(4);
}

export function scrollBy({ by, index, point }: { by: Point; index?: number; point: Point | null }): boolean {
  const scene = survey(place());
  const part = (element?: Element | null) => (element ? scene.byElement.get(element) : undefined);
  const target = index === undefined ? undefined : last.all[index];
  const start = target ? target.face.element : point && elementAt(inward(point, place()));
  return scroll(scene, by, part(last.modal?.part.element), part(start), target?.control.in_view === false);
}

/** The places that the focus has been on its way, with the key that was pressed at each. */
let tried = new Map<Element | null, string[]>();

/** The option that the keyboard is on, although the focus may stay in a field. */
const current = () => {
  const active = focused();
  return (active && referred(active, "aria-activedescendant")[0]) ?? active;
};

function arrows(found: Found, at: Element): string[] {
  const { element } = found;
  const widget = widgetOf(found)?.element;
  const radios = isInput(at) && isInput(element) && at.type === "radio" && !!at.name && at.name === element.name;
  const drives =
    widget &&
    [...referred(focused() ?? at, "aria-controls"), ...referred(focused() ?? at, "aria-owns")].some((list) =>
      isWithin(widget, list),
    );
  if (!radios && !drives && !(widget && isWithin(at, widget))) return [];
  const back = !!(at.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) && at !== widget;
  const [from, to] = [areaOf(at), areaOf(element)];
  const keys = back ? ["ArrowUp", "ArrowLeft"] : ["ArrowDown", "ArrowRight"];
  if (widget?.role === "grid" && Math.abs(from.top - to.top) < 4)
    return [to.left < from.left ? "ArrowLeft" : "ArrowRight"];
  return Math.abs(from.top - to.top) < 4 ? keys.reverse() : keys;
}

const unreachable = refuse("no_keyboard", "the keyboard cannot reach it");

/** Says which key brings the focus nearer to a control. */
export async function seek({ index, first }: { index: number; first: boolean }) {
  if (first) tried = new Map();
  else await hold(0);
  const found = last.all[index];
  if (!found) return { stale: true };
  const next = () => {
    const { element } = found;
    const at = current();
    if (at === element || (isWithin(at, element) && !last.all.some((other) => other.element === at))) return {};
    if (tabIndexOf(element) < 0 && !widgetOf(found)) return unreachable;
    const before = tried.get(at) ?? [];
    const behind = at && at !== document.body && at.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
    const keys = [...(at ? arrows(found, at) : []), ...(behind ? ["Shift+Tab", "Tab"] : ["Tab", "Shift+Tab"])];
    // While the focus is in another frame, or on a date's several parts, it seems to stay where it is.
    const stays =
      at === document.body ||
      /^i?frame$/.test(at?.localName ?? "") ||
      (isInput(at) && /date|time|month|week/.test(at.type));
    const key = stays ? keys[0] : keys.find((one) => !before.includes(one));
    tried.set(at, [...before, key ?? ""]);
    return key && before.length < 100 ? { key } : unreachable;
  };
  return first ? onControl(index, next) : found.element.isConnected ? next() : unreachable;
}

/** The keys that work the focused control, likeliest first. What the focus did on its way there is forgotten. */
export async function activators(index: number): Promise<string[]> {
  const found = last.all[index];
  if (!found || takesText(found.element)) return [];
  if (
    found.element.matches(":checked,[aria-checked=true],[aria-selected=true]") &&
    /^(radio|tab)$/.test(found.role) &&
    !found.control.selected
  )
    return [];
  await rendered();
  beginChanges(changes.verb);
  if (/^(checkbox|radio|switch|file)$/.test(found.role)) return ["Space"];
  return found.element.matches("a,button,input,summary") ? ["Enter"] : ["Enter", "Space"];
}

/** What a slider stands at, once the keys pressed so far have had their effect. */
export async function level(index: number): Promise<number | null> {
  await hold(0);
  return Number.parseFloat(last.all[index]?.element.getAttribute("aria-valuenow") ?? "");
}
