// A short text that stands for everything which decides a frame's pixels, so that a picture is taken once for each look.
import { markup, refused, values } from "./change";
import { animations } from "./clock";
import { fillOf } from "./colour";
import { everywhere, focused } from "./dom";
import { gap, meets } from "./geometry";
import { sheets } from "./hooks";
import type { Part, Scene } from "./scene";
import { hash } from "./text";

const states = [":hover", ":active", ":modal,:popover-open", ":user-invalid"];
const anyState = states.join();

/** A script can change a style sheet in ways that nothing reports, so the colours are read too. */
function stateOf(part: Part) {
  const { index, area, element, inner, clip, opacity, visible, style } = part;
  const scrolled = inner === clip ? 0 : [element.scrollLeft, element.scrollTop];
  return [index, area.left, area.top, area.right, area.bottom, scrolled, opacity, visible, style.color, fillOf(part)];
}

export function lookOf({ parts, port, byElement }: Scene): string {
  const active = focused() as HTMLInputElement | null;
  const painted = parts.some(
    (part) => /^(canvas|video|audio|embed|object|marquee)$/.test(part.tag) && part.shown && meets(part.area, port),
  );
  // The browser draws a validation bubble by its own clock.
  if (painted || (active && refused.has(active) && active.validationMessage)) return "";
  const place = (node: Node | null | undefined) =>
    byElement.get((node instanceof Element ? node : node?.parentElement) as Element)?.index;
  // The rest is placed by the markup, and could show only by a shadow or an overflow.
  const near = parts.filter(({ area }) => gap(area, port) < 100);
  const selection = getSelection();
  const state = [
    location.origin,
    markup(),
    values(),
    sheets.edits,
    [scrollX, scrollY, port.left, port.top, port.right, port.bottom],
    near.map(stateOf),
    near
      .filter(({ element }) => element.matches(anyState))
      .map(({ index, element }) => [index, states.map((state) => element.matches(state))]),
    [location.hash, active?.matches(":focus-visible")],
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
