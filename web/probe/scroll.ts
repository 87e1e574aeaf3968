import { elementAt, parentOf } from "./dom";
import { type Area, centre, height, overlap, size, width } from "./geometry";
import { handlersOf, windowHearsWheel } from "./handlers";
import { closest, contains, type Part, pageOverflow, type Scene } from "./scene";
import type { Direction, Point } from "./types";

interface Scroller {
  element: Element;
  view: Area;
  /** The page's own has none. */
  part?: Part;
}

/** A phone shows only part of a page that is too wide for it, and that part moves within the page's own viewport. */
const panned = (element: Element) =>
  element === document.scrollingElement && window === top && (visualViewport?.width ?? innerWidth) < innerWidth - 1
    ? visualViewport
    : null;

/** How far a scroller can still move one way. */
function roomOf({ element }: Scroller, by: Point): number {
  const lens = panned(element);
  const [at, room, way] = by.y
    ? [lens?.pageTop ?? element.scrollTop, element.scrollHeight - (lens?.height ?? element.clientHeight), by.y]
    : [lens?.pageLeft ?? element.scrollLeft, element.scrollWidth - (lens?.width ?? element.clientWidth), by.x];
  // A reversed scroller counts from its far end, in negative numbers.
  const style = getComputedStyle(element);
  const reversed = by.y ? style.flexDirection === "column-reverse" : style.direction === "rtl";
  const from = reversed ? at + room : at;
  return way > 0 ? room - from : from;
}

const hasRoom = (scroller: Scroller, by: Point) => roomOf(scroller, by) > 2;

const scrollerOf = (part: Part): Scroller => ({
  element: part.element,
  view: overlap(part.area, part.clip.view),
  part,
});

function pageOf({ port }: Scene, by: Point): Scroller[] {
  const root = document.scrollingElement;
  const locked = /hidden|clip/.test(pageOverflow()[by.y ? 1 : 0] ?? "");
  return root && (!locked || panned(root)) ? [{ element: root, view: port }] : [];
}

const scrolls = (part: Part, by: Point) => part.shown && (by.y ? part.scrollsY : part.scrollsX);

/** The scrollers that carry a part, innermost first. */
function carriers(start: Part, scene: Scene, by: Point): Scroller[] {
  const all: Scroller[] = [];
  for (let part: Part | undefined = start; part; part = part.parent) {
    if (scrolls(part, by)) all.push(scrollerOf(part));
    if (part.position === "fixed" && !panned(document.documentElement)) return all;
  }
  return [...all, ...pageOf(scene, by)];
}

/** What a scroll with no target would move, likeliest first. */
function scrollers(scene: Scene, by: Point, modal?: Part): Scroller[] {
  const related = (part: Part) => !modal || part.region === "menu" || contains(modal, part) || contains(part, modal);
  const inner = scene.parts
    .filter((part) => scrolls(part, by) && related(part) && part.tag !== "textarea")
    .map(scrollerOf)
    .filter(({ view }) => size(view) > 0)
    .sort((a, b) => size(b.view) - size(a.view));
  // An open list or a large pane is what the user is looking at. A small one comes after the page, a side bar never.
  const open = inner.filter(
    ({ part }) => part?.region === "menu" && closest(part, (at) => /fixed|absolute/.test(at.position)),
  );
  const large = inner.filter(({ view }) => size(view) > size(scene.port) / 3);
  const small = inner.filter(({ part }) => part?.region !== "nav" && part?.region !== "aside");
  if (open.length) return open;
  return [
    ...large,
    ...(modal && closest(modal, (part) => part.position === "fixed") ? [] : pageOf(scene, by)),
    ...small,
  ];
}

export const canScroll = (scene: Scene, by: Point, modal?: Part) =>
  scrollers(scene, by, modal).some((one) => hasRoom(one, by));

/** How much of a control must show for it to be read. */
export const legible = (length: number) => Math.min(length / 2, 12);

/** The side of a box that an area lies beyond. */
function sideOf(area: Area, box: Area): Direction | undefined {
  const [across, down] = [legible(width(area)), legible(height(area))];
  if (area.bottom - down < box.top) return "up";
  if (area.top + down > box.bottom) return "down";
  if (area.right - across < box.left) return "left";
  return area.left + across > box.right ? "right" : undefined;
}

function movedInto(area: Area, box: Area): Area {
  const x = Math.max(box.left - area.left, Math.min(0, box.right - area.right));
  const y = Math.max(box.top - area.top, Math.min(0, box.bottom - area.bottom));
  return { left: area.left + x, top: area.top + y, right: area.right + x, bottom: area.bottom + y };
}

/** The first scroll toward a part that is out of view. Outer scrollers come first, since they hide the inner ones. */
export function wayTo(target: Part, { port }: Scene): { side: Direction; holder?: Part; area: Area } | undefined {
  let way: ReturnType<typeof wayTo>;
  let { area } = target;
  for (let holder = target.parent; holder; holder = holder.parent) {
    const side = (holder.scrollsX || holder.scrollsY) && sideOf(area, holder.area);
    if (side) [way, area] = [{ side, holder, area }, movedInto(area, holder.area)];
  }
  const side = sideOf(area, port);
  return side ? { side, area } : way;
}

/** The way to scroll a part out from under a bar, if the bar stays put and there is room to. */
export function wayPast(target: Part, obstacle: Part, scene: Scene): Direction | undefined {
  const [scroller] = carriers(target, scene, { x: 0, y: 1 });
  if (!scroller) return undefined;
  const { part: holder, view } = scroller;
  const stays = (part: Part) =>
    /fixed|sticky/.test(part.position) || (!!holder && !contains(holder, part) && part.position === "absolute");
  const bar = closest(obstacle, (part) => contains(part, target) || stays(part));
  const pinned = closest(
    target,
    (part) => part === holder || (part.position === "sticky" && height(part.area) < height(view) / 3),
  );
  if (!bar || contains(bar, target) || pinned !== holder || height(overlap(bar.area, view)) > height(view) * 0.6)
    return undefined;
  const { area } = target;
  const up = centre(bar.area).y < centre(view).y;
  const needed = legible(height(area)) + (up ? bar.area.bottom - area.bottom : area.top - bar.area.top);
  return roomOf(scroller, { x: 0, y: up ? -1 : 1 }) > Math.max(needed, 2) ? (up ? "up" : "down") : undefined;
}

/** The height of the bars that stay at a scroller's top and bottom, which content must not be moved past unseen. */
function bars({ parts }: Scene, { view, part: holder }: Scroller): number {
  const stuck = parts.filter(
    (part) =>
      part.shown &&
      (/fixed|sticky/.test(part.position) || (part.position === "absolute" && holder && !contains(holder, part))) &&
      width(overlap(part.area, view)) > width(view) / 2 &&
      height(part.area) < height(view) / 2,
  );
  const depth = (edge: (area: Area) => boolean) =>
    Math.max(0, ...stuck.filter((part) => edge(part.area)).map((part) => height(overlap(part.area, view))));
  return depth((area) => area.top <= view.top + 24) + depth((area) => area.bottom >= view.bottom - 24);
}

/** No call moves a phone's view within the page's viewport, but one brings an element into it. */
function pan(lens: VisualViewport, by: Point) {
  const marker = document.documentElement.appendChild(document.createElement("div"));
  marker.style.cssText = `position:absolute;left:${lens.pageLeft + by.x}px;top:${lens.pageTop + by.y}px;width:${lens.width}px;height:${lens.height}px`;
  marker.scrollIntoView({ block: "start", inline: "start", behavior: "instant" });
  marker.remove();
}

/** Scrolls by most of what shows, but no further than centres a target that was out of view. Reports whether anything moved. */
export function scroll(scene: Scene, by: Point, modal?: Part, start?: Part, hidden = false): boolean {
  const way = start && hidden ? wayTo(start, scene) : undefined;
  const own = way && (way.holder ? [scrollerOf(way.holder)] : pageOf(scene, by));
  const round = start ? [...(own ?? []), ...carriers(start, scene, by)] : scrollers(scene, by, modal);
  const scroller = round.find((one) => hasRoom(one, by));
  if (!scroller) return false;
  const { element, view } = scroller;
  const page = by.y ? Math.max(height(view) - bars(scene, scroller), height(view) / 3) : width(view);
  const [to, from] = [centre(way?.area ?? start?.area ?? view), centre(view)];
  const away = (to.x - from.x) * by.x + (to.y - from.y) * by.y;
  const room = roomOf(scroller, by);
  const length = Math.round(Math.min(page * 0.85, room, hidden && away > 0 ? away : Infinity));
  const lens = panned(element);
  if (lens) pan(lens, { x: by.x * length, y: by.y * length });
  else element.scrollBy({ left: by.x * length, top: by.y * length, behavior: "instant" });
  return roomOf(scroller, by) !== room;
}

export function hearsWheel(point: Point): boolean {
  for (let at = elementAt(point); at; at = parentOf(at)) if (handlersOf(at).wheel) return true;
  return windowHearsWheel();
}
