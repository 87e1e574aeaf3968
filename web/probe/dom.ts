// The tree as it is drawn: through shadow roots, open or closed, and slots.
import type { Point } from "./types";

const shadows = new Map<Element, ShadowRoot>();
const rootWatchers: ((root: ShadowRoot) => void)[] = [];

export function addShadow(root: ShadowRoot) {
  shadows.set(root.host, root);
  for (const watcher of rootWatchers) watcher(root);
}

export const onShadow = (watcher: (root: ShadowRoot) => void) => rootWatchers.push(watcher);

export function shadowOf(element: Element): ShadowRoot | undefined {
  // A root that is declared in HTML is made by no call that could be watched.
  if (element.shadowRoot && !shadows.has(element)) addShadow(element.shadowRoot);
  return shadows.get(element);
}

export const roots = (): (Document | ShadowRoot)[] => [
  document,
  ...[...shadows.values()].filter((root) => root.isConnected),
];

export const everywhere = <T extends Element>(selector: string) =>
  roots().flatMap((root) => [...root.querySelectorAll<T>(selector)]);

export function parentOf(node: Element): Element | null {
  const parent = node.assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

export function isWithin(inner: Element | null, outer: Element): boolean {
  for (let at = inner; at; at = parentOf(at)) if (at === outer) return true;
  return false;
}

function deepest(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let found = pick(document);
  for (let root = found && shadowOf(found); root; root = found && shadowOf(found)) {
    const inner = pick(root);
    if (!inner || inner === found || inner.getRootNode() !== root) break;
    found = inner;
  }
  return found;
}

export const elementAt = ({ x, y }: Point) => deepest((root) => root.elementFromPoint(x, y));
export const focused = () => deepest((root) => root.activeElement);

export const attribute = (element: Element, name: string) => element.getAttribute(name) ?? "";
// biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out
export const drawnText = (element: Element) => (element as HTMLElement).innerText ?? "";
export const classesOf = (element: Element) => attribute(element, "class");

/** The elements that an attribute such as aria-labelledby names. */
export function referred(element: Element, name: string): Element[] {
  const ids = attribute(element, name);
  const root = element.getRootNode() as Document | ShadowRoot;
  return ids ? ids.split(/\s+/).flatMap((id) => root.getElementById?.(id) ?? []) : [];
}

export const isInput = (element: unknown): element is HTMLInputElement => element instanceof HTMLInputElement;

const unkeyed = /^(button|submit|reset|image|checkbox|radio|file|hidden|range|color)$/;

export const takesText = (element: Element | null): boolean =>
  isInput(element)
    ? !unkeyed.test(element.type)
    : element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
