// Tells where in the export's source an element of the page was written.

import type { ReactElement } from "react";

/** A position as the builder writes it: "file:line:column". */
export type Written = string;

interface Site {
  file: string;
  line: number;
  column: number;
}

interface Fiber {
  return: Fiber | null;
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
  stateNode: { current?: Fiber } | null;
  elementType: unknown;
  memoizedProps: Record<string, unknown> | string | null;
}

declare global {
  var __ghostloopSites: ((element: Element) => Site[]) | undefined;
}

/** Carries the position of an element that was made outside the browser. */
export const attribute = "data-ghostloop";

/** The position of each React element, by its props, which React keeps on the element's fiber. */
export const written = new WeakMap<object, Written>();

const deepest = 40;

function fiberOf(element: Element): Fiber | undefined {
  return Object.entries(element).find(([key]) => key.startsWith("__reactFiber$"))?.[1];
}

/**
 * Lists a fiber and its ancestors as they are on screen, innermost first. React keeps two of each, and an element
 * may point to the one from the render before. Only the way down from the root is sure.
 */
function lineage(fiber: Fiber): Fiber[] {
  if (!fiber.return) return [fiber.stateNode?.current ?? fiber];
  const above = lineage(fiber.return);
  let child = above[0]?.child;
  while (child && child !== fiber && child !== fiber.alternate) child = child.sibling;
  above.unshift(child ?? fiber);
  return above;
}

/** A parent that clones its child, as Radix's asChild does, gives it new props but still holds the original. */
function beforeCloning(fiber: Fiber, parent?: Fiber): Written | undefined {
  const props = parent?.memoizedProps;
  const children = [typeof props === "object" ? props?.children : null].flat() as (ReactElement<object> | null)[];
  const [original, ...others] = children.filter((child) => child?.type === fiber.elementType);
  return original && others.length === 0 ? written.get(original.props) : undefined;
}

function* positions(start: Element): Generator<unknown> {
  for (let element: Element | null = start; element; element = element.parentElement) {
    const own = fiberOf(element);
    if (!own) {
      yield element.getAttribute(attribute);
      continue;
    }
    const fibers = lineage(own);
    for (const [i, fiber] of fibers.entries()) {
      const props = fiber.memoizedProps;
      if (props && typeof props === "object")
        yield written.get(props) ?? props[attribute] ?? beforeCloning(fiber, fibers[i + 1]);
    }
    return;
  }
}

/** Lists the call sites that made an element, innermost first. */
globalThis.__ghostloopSites = (element) => {
  const sites: Site[] = [];
  for (const position of new Set(positions(element))) {
    const [, file, line, column] = (typeof position === "string" && /^(.*):(\d+):(\d+)$/.exec(position)) || [];
    if (file) sites.push({ file, line: Number(line), column: Number(column) });
  }
  return sites.slice(0, deepest);
};
