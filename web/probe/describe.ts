// Fills in all that is known about each control.

import { addCalendars, addSteppers } from "./choices";
import { colourOf, contrast, distance, groundOf, over } from "./colour";
import { addContexts } from "./context";
import { isDeaf, type Modal, nameOfCover, openingOf } from "./cover";
import { type Found, isBoxed, isDraggable } from "./discover";
import { attribute, classesOf, focused } from "./dom";
import { fieldOf } from "./fields";
import { gap, height, meets, overlap, rectOf, size, tidy, width } from "./geometry";
import { type Cast, isField, name } from "./names";
import { addForms, addGroups, addKeys, addTabOrder } from "./relations";
import { contains, type Part, type Scene } from "./scene";
import { legible, wayPast, wayTo } from "./scroll";
import { squeeze } from "./text";

/** How many of the controls that are out of view are listed. */
const maxOffScreen = 150;

/** A sliver at the viewport's edge cannot be read. */
export function isInView({ area, clip }: Part): boolean {
  const seen = overlap(area, clip.view);
  return meets(area, clip.view) && height(seen) >= legible(height(area)) && width(seen) >= legible(width(area));
}

export function nearest(all: Found[], { port }: Scene): Found[] {
  const off = all.filter(({ face }) => !isInView(face));
  if (off.length <= maxOffScreen) return all;
  const far = new Set(off.sort((a, b) => gap(a.face.area, port) - gap(b.face.area, port)).slice(maxOffScreen));
  return all.filter((found) => !far.has(found));
}

export const isDisabled = (element: Element) =>
  element.matches(":disabled,[aria-disabled=true],[data-disabled]:not([data-disabled=false])");

const chosen =
  ":checked,[aria-checked=true],[aria-selected=true],[aria-pressed=true],[aria-current]:not([aria-current=false],[aria-current='']),[data-state=on],[data-state=active],[data-state=checked],[data-active=true]";

function addState({ element, face, role, control, handlers }: Found, active: Element | null) {
  const popup = attribute(element, "aria-haspopup");
  const summary = face.tag === "summary";
  control.disabled = isDisabled(element) || face.cursor === "not-allowed";
  control.selected =
    element.matches(chosen) ||
    /(^|\s)([\w-]+-)?(active|selected|current|chosen)(\s|$)|(^|\s)on(\s|$)/.test(classesOf(element));
  control.expanded =
    attribute(element, "aria-expanded") === "true" || (summary && element.parentElement?.hasAttribute("open"));
  if ((popup && popup !== "false") || summary || role === "combobox" || element.hasAttribute("aria-expanded"))
    control.opens ??= "click";
  else if (role === "clickable" && handlers.hover && !handlers.click && !handlers.press) control.opens = "hover";
  control.focused = element === active;
  control.draggable =
    isDraggable(face) || role === "slider" || (role === "clickable" && !!handlers.press && !handlers.click);
  if (element instanceof HTMLAnchorElement && element.hasAttribute("href")) {
    // The app's own origin differs between variants.
    control.href =
      element.origin === location.origin ? element.href.slice(element.origin.length) : element.href.slice(0, 2000);
  }
}

function addLook({ face, role, control, label }: Found, scene: Scene) {
  // A link may be only the wrapper of what is drawn as a button.
  const [child] = face.children;
  const body = child && face.children.length === 1 && size(child.area) >= size(face.area) * 0.9 ? child : face;
  const text = (label && scene.byElement.get(label)) ?? face;
  const [r, g, b, alpha] = colourOf(text.style.color);
  const ratio = contrast(over([r, g, b, alpha * text.opacity], groundOf(text)), groundOf(text));
  // Text that seems to have no contrast lies over a picture, or it would not have been seen.
  if (ratio > 1.1) control.contrast = tidy(ratio);
  control.emphasis = tidy(distance(groundOf(body), groundOf(face.parent)) * face.opacity, 2);
  if (role === "clickable") {
    const invites = face.cursor === "pointer" || isDraggable(face) || (isBoxed(face) && height(face.area) < 200);
    control.plain = !invites;
  }
}

function addCover(found: Found, scene: Scene, toasts: Part[], modal?: Modal) {
  const { face, control } = found;
  if (!control.in_view) control.beyond = wayTo(face, scene)?.side;
  else if (scene.place.cover) control.covered_by = scene.place.cover;
  else if (!isDeaf(found, modal)) {
    const { point, obstacle } = openingOf(found);
    if (point) return;
    const over = obstacle ? scene.byElement.get(obstacle) : undefined;
    control.cover_passes = toasts.some((toast) => over && contains(toast, over));
    // What has scrolled under a bar is no more covered than what has scrolled off the page.
    control.beyond = over && !control.cover_passes ? wayPast(face, over, scene) : undefined;
    if (control.beyond) control.in_view = false;
    else control.covered_by = nameOfCover(obstacle, face, scene);
  }
}

/** A screen reader gives a control's accessible name, wherever it is and however it looks. */
function speak({ element, role, control }: Found) {
  const spoken = squeeze(window.__ghostloop?.accessibleName?.(element));
  control.name = spoken || (role === "clickable" ? control.name : attribute(element, "placeholder"));
  control.spoken = control.icon = control.contrast = control.emphasis = undefined;
  control.plain = role === "clickable";
}

export function describe(cast: Cast, modal: Modal | undefined, toasts: Part[], reader: boolean) {
  const { scene, all } = cast;
  const active = focused();
  for (const found of all) {
    const { face, control } = found;
    control.box = rectOf(face.area, scene.place);
    control.in_view = isInView(face);
    name(found, cast);
    addState(found, active);
    addLook(found, scene);
    if (face.shown || !reader) addCover(found, scene, toasts, modal);
  }
  addContexts(cast);
  for (const found of all) {
    const { face, control } = found;
    control.region = modal && contains(modal.part, face) && face.region !== "menu" ? "dialog" : face.region;
    if (toasts.some((toast) => contains(toast, face))) control.region = "toast";
    if (isField(found)) control.field = fieldOf(found, cast);
  }
  addKeys(cast);
  addSteppers(cast);
  addCalendars(cast);
  addGroups(cast);
  addForms(cast);
  addTabOrder(cast);
  if (reader) all.forEach(speak);
}
