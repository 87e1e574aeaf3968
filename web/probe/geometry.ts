import type { Place, Point, Rect } from "./types";

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const overlap = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const width = (a: Area) => a.right - a.left;
export const height = (a: Area) => a.bottom - a.top;
export const size = (a: Area) => Math.max(0, width(a)) * Math.max(0, height(a));
export const centre = (a: Area): Point => ({ x: (a.left + a.right) / 2, y: (a.top + a.bottom) / 2 });

/** Whether two areas share more than a sliver. Text that is meant only for screen readers gets one pixel. */
export const meets = (a: Area, b: Area) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;

export const holds = (outer: Area, inner: Area) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

export const gap = (a: Area, b: Area) =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom, 0);

export function areaOf(element: Element | Range): Area {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { left, top, right, bottom };
}

/** The top frame's place. A phone shows a page that was made for desktops zoomed out. */
export function topPlace(): Place {
  const { offsetLeft = 0, offsetTop = 0, scale = 1, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  const clip = { x: 0, y: 0, w: width * scale, h: height * scale };
  return { x: -offsetLeft * scale, y: -offsetTop * scale, scale, clip, cover: "" };
}

export const tidy = (n: number, digits = 1) => Math.round(n * 10 ** digits) / 10 ** digits;

export const outward = (p: Point, at: Place): Point => ({
  x: tidy(at.x + p.x * at.scale),
  y: tidy(at.y + p.y * at.scale),
});

export const inward = (p: Point, at: Place): Point => ({ x: (p.x - at.x) / at.scale, y: (p.y - at.y) / at.scale });

export function rectOf(a: Area, at: Place): Rect {
  const { x, y } = outward({ x: a.left, y: a.top }, at);
  return { x, y, w: tidy(width(a) * at.scale), h: tidy(height(a) * at.scale) };
}

/** The part of a frame that is in view, in its own pixels. */
export function portOf(at: Place): Area {
  const { x, y } = inward(at.clip, at);
  return { left: x, top: y, right: x + at.clip.w / at.scale, bottom: y + at.clip.h / at.scale };
}
