import type { ReactNode } from "react";
import type { Rect, Size } from "../api/types";

/** Closer than this, a reader no longer knows the screen. It is in the screen's own pixels. */
const NARROWEST = 560;
const MARGIN = 56;
const SHAPE = 16 / 10;

/** Where a window of some length starts, to be centred on a span and yet stay inside the whole. */
function start(length: number, from: number, span: number, whole: number): number {
  if (length >= whole) return (whole - length) / 2;
  return Math.max(0, Math.min(whole - length, from + (span - length) / 2));
}

interface Props {
  url?: string;
  size: Size;
  /** What to show close up. Without it, the whole screen shows. */
  box?: Rect;
  alt: string;
  /** Marks to lay over the picture, placed with `over`. */
  children?: ReactNode;
}

/** The part of a screen around a box, large enough to read. */
export function CloseUp({ url, size, box = { x: 0, y: 0, w: size.width, h: size.height }, alt, children }: Props) {
  const wanted = Math.max(NARROWEST, box.w + 2 * MARGIN, SHAPE * (box.h + 2 * MARGIN));
  const w = Math.min(wanted, Math.max(size.width, SHAPE * size.height));
  const h = w / SHAPE;
  // What explains a control is mostly above it.
  const lift = (h - box.h) / 5;
  const place = {
    left: `${(-100 * start(w, box.x, box.w, size.width)) / w}%`,
    top: `${(-100 * start(h, box.y - lift, box.h, size.height)) / h}%`,
    width: `${(100 * size.width) / w}%`,
    height: `${(100 * size.height) / h}%`,
  };
  return (
    <div className="relative aspect-16/10 overflow-hidden bg-well">
      <div className="absolute" style={place}>
        {url && <img src={url} alt={alt} className="size-full" />}
        {children}
      </div>
    </div>
  );
}
