// Decides whether an action changed anything that a user can perceive. Ripples, hover styles, focus rings and whatever
// the page was doing by itself do not count.
import { realRandom } from "./chance";
import { clock } from "./clock";
import { attribute, classesOf, everywhere, isInput, isWithin, onShadow, roots, takesText } from "./dom";
import { handlersOf, listen } from "./handlers";
import { deeds } from "./hooks";
import { hash } from "./text";

export const changes = {
  verb: "",
  /** Counts every mutation. */
  version: 0,
  /** Whether the action, and whether anything else, has changed the markup. */
  caused: false,
  ambient: false,
  pressed: null as Element | null,
  clicked: false,
  /** When a scripted animation that began with this action last moved something that holds content. */
  movedAt: -Infinity,
};

/** The action after which each element was added or its text changed. */
const arrivals = new WeakMap<Node, number>();
/** For each element that a script animates, the action in which it began to move, and when it last did. */
const scripted = new WeakMap<Node, { since: number; at: number }>();

/** The action since which an element has moved without a pause. */
function movingSince(element: Element): number {
  const run = scripted.get(element);
  return run && clock.now - run.at <= 250 ? run.since : clock.action;
}

/** Fields that the browser has refused to submit. */
export const refused = new WeakSet<Element>();
/** Fields whose content is never read. */
export const concealed = new WeakSet<Element>();

export const arrival = (node: Node) => arrivals.get(node) ?? 0;

let before = { markup: "", values: "", canvas: "" };
let known = { version: -1, markup: "" };

export function markup(): string {
  noteMutations(observer.takeRecords());
  if (known.version !== changes.version) {
    const html = roots().map((root) => (root instanceof Document ? root.documentElement?.outerHTML : root.innerHTML));
    known = { version: changes.version, markup: hash(html.join()) };
  }
  return known.markup;
}

/** What the fields show, which their markup does not. */
export function values(): string {
  const shown = everywhere<HTMLInputElement | HTMLSelectElement>("input:not([type=hidden]),textarea,select").map(
    (f) => {
      if (f instanceof HTMLSelectElement) return [...f.selectedOptions].map((option) => option.index);
      return [f.type === "password" ? f.value.length : f.value, f.checked, f.indeterminate];
    },
  );
  return hash(JSON.stringify(shown));
}

function painting(): string {
  try {
    return changes.pressed instanceof HTMLCanvasElement ? changes.pressed.toDataURL() : "";
  } catch {
    return `${realRandom()}`; // it holds another origin's picture, so we cannot tell
  }
}

export function beginChanges(verb: string) {
  before = { markup: markup(), values: values(), canvas: "" };
  Object.assign(changes, { verb, caused: false, ambient: false, pressed: null, clicked: false, movedAt: -Infinity });
  deeds.felt = false;
}

/** Drawing the same thing again is no change. */
export const hasChanged = () =>
  deeds.felt ||
  (markup() !== before.markup && changes.caused) ||
  values() !== before.values ||
  painting() !== before.canvas;

const feedback = /focus|hover|ripple|pressed/i;
const lifts = /^(transform|scale|translate|will-change|filter|cursor|(-webkit-)?user-select)/;
const tints = /^(color|background|border|opacity|text-decoration|box-shadow|outline)/;

function difference(a: string, b: string, separator: RegExp): string[] {
  const [from, to] = [a.split(separator), b.split(separator)];
  return [...from.filter((x) => !to.includes(x)), ...to.filter((x) => !from.includes(x))].filter(Boolean);
}

/** Whether a node has only been swapped for its twin, as when React makes a component anew. */
const isRedrawn = (node: Node, batch: MutationRecord[]) =>
  batch.length < 200 &&
  batch.some((record) =>
    [...(node.isConnected ? record.removedNodes : record.addedNodes)].some(
      (other) => other.isConnected !== node.isConnected && other.isEqualNode(node),
    ),
  );

function isFeedback(record: MutationRecord, element: Element, batch: MutationRecord[]): boolean {
  const name = record.attributeName;
  if (!name) {
    const nodes = [...record.addedNodes, ...record.removedNodes];
    const unseen = (node: Node) =>
      isRedrawn(node, batch) ||
      (node instanceof Element && (/^(script|link)$/.test(node.localName) || /ripple/i.test(classesOf(node))));
    return element.closest("head") !== null || (nodes.length > 0 && nodes.every(unseen));
  }
  const [was, now] = [record.oldValue, element.getAttribute(name)];
  if (was === now || /^(tabindex|title|name|value|aria-describedby|data-(focus|hover|pressed|highlighted))/.test(name))
    return true;
  if (name === "class") return difference(was ?? "", now ?? "", /\s+/).every((token) => feedback.test(token));
  if (name !== "style") return false;
  if (clock.drawing && movingSince(element) < clock.action) return true;
  const { pressed } = changes;
  const touched = !!pressed && changes.verb === "click" && (isWithin(pressed, element) || isWithin(element, pressed));
  const hovers = !!handlersOf(element).hover;
  // The same colours say "hovered" before the click and "chosen" after it. A hover's animation runs on past both.
  const early = !changes.clicked || clock.drawing;
  return difference(was ?? "", now ?? "", /;\s*/).every(
    (rule) =>
      (touched || hovers) && (lifts.test(rule) || (early && tints.test(rule) && (hovers || /^(box|out)/.test(rule)))),
  );
}

function noteMotion(element: Element) {
  const since = movingSince(element);
  scripted.set(element, { since, at: clock.now });
  if (since === clock.action && element instanceof HTMLElement && element.hasChildNodes()) changes.movedAt = clock.now;
}

function noteMutations(records: MutationRecord[]) {
  if (!records.length) return;
  changes.version++;
  const own = clock.cause === clock.action || changes.verb === "wait";
  changes.ambient ||= !own;
  if (!clock.action && !clock.drawing) return;
  for (const record of records) {
    const element = record.target instanceof Element ? record.target : record.target.parentElement;
    if (record.attributeName === "type" && record.oldValue === "password" && element) concealed.add(element);
    if (own && !changes.caused) changes.caused = !element || !isFeedback(record, element, records);
    if (record.type === "attributes") {
      if (clock.drawing && element) noteMotion(element);
      continue;
    }
    for (const node of record.type === "childList" ? record.addedNodes : [record.target]) {
      arrivals.set(node instanceof Element ? node : (element ?? node), clock.action);
    }
  }
}

const observer = new MutationObserver(noteMutations);

function noteEvent(event: Event) {
  const [first] = event.composedPath();
  const target = first instanceof Element ? first : null;
  const own = clock.cause === clock.action;
  switch (event.type) {
    case "pointerdown":
      changes.pressed = target;
      before.canvas = painting();
      break;
    case "click":
      changes.clicked = true;
      deeds.felt ||= takesText(target) || (isInput(target) && /^(color|range)$/.test(target.type));
      break;
    case "touchend":
    case "touchstart":
      touches.push(event);
      break;
    case "dragstart":
      drag = event;
      break;
    case "invalid":
      if (target) refused.add(target);
      deeds.felt ||= own && changes.verb !== "type";
      break;
    case "focusin":
      if (isInput(target) && attribute(target, "type") === "password") concealed.add(target);
      deeds.felt ||= changes.verb === "press" || (own && changes.verb === "click" && takesText(target));
      break;
    default:
      deeds.felt ||= own;
  }
}

let drag: Event | undefined;
const touches: Event[] = [];

/** Whether the browser has taken over a drag. It is asked once. */
export function nativeDragBegan(): boolean {
  const began = !!drag && !drag.defaultPrevented;
  drag = undefined;
  return began;
}

/** Whether the last tap is still to become a click. */
export const clickIsDue = () => !changes.clicked && !touches.splice(0).some((touch) => touch.defaultPrevented);

const events = "pointerdown click touchstart touchend dragstart invalid focusin scroll toggle fullscreenchange copy";

function watchRoot(root: Document | ShadowRoot) {
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
  for (const name of events.split(" ")) {
    listen.call(root === document ? window : root, name, noteEvent, { capture: true, passive: true });
  }
}

/** May be called again: a pop-up keeps its window for its next document, and document.open drops listeners. */
export const watchDocument = () => watchRoot(document);

export function installChanges() {
  watchDocument();
  onShadow((root) => {
    changes.version++;
    watchRoot(root);
  });
}
