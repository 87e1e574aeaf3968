// A short text that stands for everything which decides a frame's pixels, so that a picture is taken once for each look.
import { markup, refused, values } from "./change";
import { animations } from "./clock";
import { everywhere, focused } from "./dom";
import { meets } from "./geometry";
import { sheets } from "./hooks";
import type { Scene } from "./scene";
import { hash } from "./text";

export function lookOf({ parts, port, byElement }: Scene): string {
  const active = focused() as HTMLInputElement | null;
  const painted = parts.some(
    (part) => /^(canvas|video|audio|embed|object|marquee)$/.test(part.tag) && part.shown && meets(part.area, port),
  );
  // The browser draws a validation bubble by its own clock.
  if (painted || (active && refused.has(active) && active.validationMessage)) return "";
  const place = (node: Node | null | undefined) =>
    byElement.get((node instanceof Element ? node : node?.parentElement) as Element)?.index;
  const selection = getSelection();
  const state = [
    location.origin,
    markup(),
    values(),
    sheets.edits,
    [scrollX, scrollY, port.left, port.top, port.right, port.bottom],
    parts.map(({ area, element, inner, clip }) => [
      area.left,
      area.top,
      area.right,
      area.bottom,
      inner === clip ? 0 : [element.scrollLeft, element.scrollTop],
    ]),
    [":hover", ":active", ":focus-visible", ":target,:modal,:popover-open", ":user-invalid"].map((selector) =>
      everywhere(selector).map(place),
    ),
    [place(active), active?.selectionStart, active?.selectionEnd],
    [place(selection?.anchorNode), selection?.anchorOffset, place(selection?.focusNode), selection?.focusOffset],
    animations().map(({ effect }) => [
      place((effect as KeyframeEffect | null)?.target),
      effect?.getComputedTiming().progress?.toFixed(3),
    ]),
    everywhere<HTMLImageElement>("img").map((image) => [image.complete, image.naturalWidth]),
    [...document.fonts].map((font) => font.status),
  ];
  return hash(JSON.stringify(state));
}
