import type { CSSProperties, ReactNode } from "react";
import { usePictureURL } from "../api/queries";
import type { Rect, Size } from "../api/types";

/** A small picture of a screen, in a frame of fixed shape. */
export function Thumbnail({ hash, className = "" }: { hash?: string; className?: string }) {
  const url = usePictureURL(hash);
  return (
    <span className={`block aspect-16/10 overflow-hidden bg-well ${className}`}>
      {url && <img src={url} alt="" loading="lazy" className="size-full object-contain" />}
    </span>
  );
}

interface ScreenProps {
  hash?: string;
  /** The picture's address, if it is not a stored one. */
  url?: string;
  size: Size;
  alt: string;
  /** Marks to lay over the picture, placed with `over`. */
  children?: ReactNode;
}

/** A screen as a user saw it. A phone's stands in the middle of a desktop's frame. */
export function Screen({ hash, url, size, alt, children }: ScreenProps) {
  const src = usePictureURL(hash) ?? url;
  const tall = size.height > size.width;
  return (
    <div className={`relative overflow-hidden bg-well ${tall ? "aspect-4/5 sm:aspect-16/10" : ""}`}>
      <div
        className={`overflow-hidden ${tall ? "absolute inset-y-0 left-1/2 h-full -translate-x-1/2" : "relative"}`}
        style={{ aspectRatio: `${size.width || 16} / ${size.height || 10}` }}
      >
        {src && <img src={src} alt={alt} className="absolute size-full" />}
        {children}
      </div>
    </div>
  );
}

/** Places a mark on a Screen, over a box given in the screen's own pixels. */
export const over = (box: Rect, size: Size): CSSProperties => ({
  position: "absolute",
  left: `${(100 * box.x) / size.width}%`,
  top: `${(100 * box.y) / size.height}%`,
  width: `${(100 * box.w) / size.width}%`,
  height: `${(100 * box.h) / size.height}%`,
});

export function Highlight({ box, size }: { box: Rect; size: Size }) {
  return (
    <span style={over(box, size)} className="rounded-md ring-2 ring-white outline-2 outline-offset-2 outline-mark" />
  );
}

/** The classes of a button that lies over a control in a picture. */
export const hotspot =
  "rounded-md outline-mark hover:bg-mark/10 hover:outline-2 aria-pressed:outline-2 aria-pressed:outline-offset-2";
