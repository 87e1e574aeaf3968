// What lies over what: modal layers, and the places where a pointer can reach a control.
import { fillOf } from "./colour";
import type { Found } from "./discover";
import { attribute, elementAt, isWithin } from "./dom";
import { type Area, centre, holds, meets, overlap, size } from "./geometry";
import { titleOf } from "./names";
import { closest, contains, linesOf, type Part, runsIn, type Scene } from "./scene";
import { cut } from "./text";
import type { Point } from "./types";

/** An in-page dialog that holds the user's attention. An opaque one hides the page altogether. */
export interface Modal {
  part: Part;
  opaque: boolean;
  veil?: Part;
}

const hasText = (part: Part) => part.to > part.from;

/** Whether a part is drawn over text or controls that are not its own, and over none of them is anything else drawn. */
function veils(veil: Part, scene: Scene): boolean {
  const under = scene.runs.filter((run) => run.inView && !contains(veil, run.part) && holds(veil.area, run.part.area));
  return under.slice(0, 4).some((run) => {
    const { x, y } = centre(overlap(run.part.area, scene.port));
    const stack = document.elementsFromPoint(x, y);
    const [over, below] = [stack.indexOf(veil.element), stack.indexOf(run.part.element)];
    return over >= 0 && (below > over || (below < 0 && (run.part.inert || run.part.style.pointerEvents === "none")));
  });
}

export function modalOf(scene: Scene): Modal | undefined {
  const shown = scene.parts.filter((part) => part.shown && part.position !== "static" && meets(part.area, scene.port));
  // A dialog's own element may have no box, and only hold those that do.
  const dialogs = scene.parts.filter(
    (part) => (part.tag === "dialog" || /dialog$/.test(part.role)) && runsIn(part, scene).some((run) => run.inView),
  );
  const declared = dialogs.findLast((part) => part.element.matches(":modal,[aria-modal=true]"));
  const veil = shown.findLast((part) => {
    const share = size(overlap(part.area, scene.port)) / size(scene.port);
    const wide =
      part.position === "fixed"
        ? share > 0.9
        : part.position === "absolute" && share > 0.2 && holds(part.area, part.parent?.area ?? scene.port);
    // No hit test finds a veil that the dialog's own open list has made inert.
    const owned = part.inert && declared && contains(declared, part);
    return wide && (fillOf(part)[3] > 0.05 || part.style.backdropFilter !== "none") && (owned || veils(part, scene));
  });
  if (declared) return { part: declared, veil: veil?.position === "fixed" ? veil : undefined, opaque: false };
  if (!veil) return undefined;
  const siblings = veil.parent?.children ?? [];
  const panel = hasText(veil)
    ? veil
    : siblings.find((part) => part.index > veil.index && hasText(part) && part.position !== "static");
  const part = dialogs.findLast((dialog) => dialog.index >= veil.index) ?? panel;
  return part && { part, veil, opaque: veil.position === "fixed" && fillOf(veil)[3] > 0.98 };
}

/** Places to try in an area: the middle first, then outward. */
function* samples(area: Area): Generator<Point> {
  const shares = [0.5, 0.25, 0.75, 0.06, 0.94];
  for (const down of shares) {
    for (const across of shares) {
      yield { x: area.left + (area.right - area.left) * across, y: area.top + (area.bottom - area.top) * down };
    }
  }
}

export interface Opening {
  point?: Point;
  /** What the pointer would meet in its place. */
  obstacle?: Element | null;
}

/** Finds where a pointer can reach a control. With `others`, a place that is not one of theirs is preferred. */
export function openingOf({ element, face }: Pick<Found, "element" | "face">, others: Found[] = []): Opening {
  const nested = others.filter((other) => other.face !== face && contains(face, other.face));
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  let obstacle: Element | null | undefined;
  let shared: Point | undefined;
  const boxes = [...face.element.getClientRects()].filter((box) => meets(box, face.clip.view));
  for (const box of boxes.slice(0, 3)) {
    for (const point of samples(overlap(box, face.clip.view))) {
      const hit = elementAt(point);
      if (!isWithin(hit, face.element) && hit !== element && !labels.some((label) => isWithin(hit, label)))
        obstacle ??= hit;
      else if (nested.some((other) => isWithin(hit, other.face.element))) shared ??= point;
      else return { point };
    }
  }
  return { point: shared, obstacle };
}

/** Whether a control is drawn on top but lets the pointer through. A person would click it all the same. */
export const isDeaf = ({ face }: Found, modal?: Modal) =>
  face.style.pointerEvents === "none" && !face.muted && (!modal || face.index > modal.part.index);

/** Names an obstacle by the layer that it is part of. */
export function nameOfCover(obstacle: Element | null | undefined, target: Part, scene: Scene): string {
  const hit = obstacle ? scene.byElement.get(obstacle) : undefined;
  if (!hit || contains(hit, target)) return "an open list or dialog";
  const layer =
    closest(hit, (part) => !part.parent || contains(part.parent, target) || part.position === "fixed") ?? hit;
  const title = titleOf(linesOf(runsIn(layer, scene).slice(0, 12)))?.text || attribute(layer.element, "aria-label");
  return title ? cut(title, 60) : fillOf(hit)[3] || hit.tag === "img" ? "an overlay" : "an invisible layer";
}
