import { elementAt, parentOf } from "./dom";
import { type Area, height, overlap, size, width } from "./geometry";
import { handlersOf, windowHearsWheel } from "./handlers";
import { closest, contains, type Part, pageOverflow, type Scene } from "./scene";
import type { Point } from "./types";

interface Scroller {
  element: Element;
  view: Area;
}

function hasRoom({ element }: Scroller, by: Point): boolean {
  const [at, room, way] = by.y
    ? [element.scrollTop, element.scrollHeight - element.clientHeight, by.y]
    : [element.scrollLeft, element.scrollWidth - element.clientWidth, by.x];
  // A reversed scroller counts from its far end, in negative numbers.
  const style = getComputedStyle(element);
  const reversed = by.y ? style.flexDirection === "column-reverse" : style.direction === "rtl";
  const from = reversed ? at + room : at;
  return way > 0 ? from < room - 2 : from > 1;
}

/** What a scroll would move, likeliest first: the scrollers round `start`, or else the largest on show. */
function scrollers(scene: Scene, by: Point, modal?: Part, start?: Part): Scroller[] {
  const scrolls = (part: Part) => part.shown && (by.y ? part.scrollsY : part.scrollsX);
  const of = (part: Part) => ({ element: part.element, view: overlap(part.area, part.clip.view) });
  const locked = /hidden|clip/.test(pageOverflow()[by.y ? 1 : 0] ?? "");
  const root = document.scrollingElement;
  const page = root && !locked ? [{ element: root, view: scene.port }] : [];
  if (start) {
    const own = closest(start, scrolls);
    return own ? [of(own)] : page;
  }
  const related = (part: Part) => !modal || contains(modal, part) || contains(part, modal);
  const inner = scene.parts.filter(
    (part) => scrolls(part) && related(part) && part.tag !== "textarea" && size(of(part).view) > 0,
  );
  inner.sort((a, b) => size(of(b).view) - size(of(a).view));
  // An open list or a large pane is what the user is looking at. A small one comes after the page, a side bar never.
  const open = inner.filter((part) => part.region === "menu");
  const large = inner.filter((part) => size(of(part).view) > size(scene.port) / 3);
  const small = inner.filter((part) => part.region !== "nav" && part.region !== "aside");
  if (open.length) return open.map(of);
  return [
    ...large.map(of),
    ...(modal && closest(modal, (part) => part.position === "fixed") ? [] : page),
    ...small.map(of),
  ];
}

export const canScroll = (scene: Scene, by: Point, modal?: Part) =>
  scrollers(scene, by, modal).some((one) => hasRoom(one, by));

/** The height of the bars that stay at a scroller's top and bottom, which content must not be moved past unseen. */
function bars({ parts }: Scene, view: Area): number {
  const stuck = parts.filter(
    (part) =>
      part.shown &&
      /fixed|sticky/.test(part.position) &&
      width(overlap(part.area, view)) > width(view) / 2 &&
      height(part.area) < height(view) / 2,
  );
  const depth = (edge: (area: Area) => boolean) =>
    Math.max(0, ...stuck.filter((part) => edge(part.area)).map((part) => height(overlap(part.area, view))));
  return depth((area) => area.top <= view.top + 24) + depth((area) => area.bottom >= view.bottom - 24);
}

/** Scrolls by most of what shows, and reports whether anything moved. */
export function scroll(scene: Scene, by: Point, modal?: Part, start?: Part): boolean {
  const scroller = scrollers(scene, by, modal, start).find((one) => hasRoom(one, by));
  if (!scroller) return false;
  const { element, view } = scroller;
  const [left, top] = [element.scrollLeft, element.scrollTop];
  const down = Math.max(height(view) - bars(scene, view), height(view) / 3);
  element.scrollBy({
    left: Math.round(by.x * width(view) * 0.85),
    top: Math.round(by.y * down * 0.85),
    behavior: "instant",
  });
  return element.scrollLeft !== left || element.scrollTop !== top;
}

export function hearsWheel(point: Point): boolean {
  for (let at = elementAt(point); at; at = parentOf(at)) if (handlersOf(at).wheel) return true;
  return windowHearsWheel();
}
