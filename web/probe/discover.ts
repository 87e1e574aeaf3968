// Finds what a user can act on.
import { fillOf } from "./colour";
import { attribute, classesOf, isInput, takesText } from "./dom";
import { height, meets, size, width } from "./geometry";
import { type Handlers, handlersOf, sourceOf } from "./handlers";
import { closest, contains, type Part, type Scene } from "./scene";
import type { Control, Point } from "./types";

/** A control, with the elements behind it. */
export interface Found {
  /** What holds its state and takes the focus. */
  element: Element;
  /** What the user sees and points at: the same, or the label of a hidden input. */
  face: Part;
  role: string;
  handlers: Handlers;
  /** The element that holds its name's text. */
  label?: Element;
  control: Control;
  /** Where to click a control that is a place and no element. */
  at?: Point;
}

const widgets =
  /^(button|link|checkbox|radio|switch|tab|option|menuitem(checkbox|radio)?|treeitem|combobox|textbox|searchbox|slider|spinbutton)$/;

const inputRoles: Record<string, string> = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  file: "file",
  range: "slider",
  number: "spinbutton",
  search: "searchbox",
};

export function roleOf(element: Element, tag: string, role: string): string {
  if (tag === "select") return "select";
  if (widgets.test(role)) return role;
  if (isInput(element)) return inputRoles[element.type] ?? "textbox";
  if (tag === "button" && attribute(element, "aria-haspopup") === "listbox") return "combobox";
  if (tag === "button" || tag === "summary") return "button";
  if (tag === "a" && element.hasAttribute("href")) return "link";
  const editor = element.hasAttribute("contenteditable") || (tag === "body" && document.designMode === "on");
  return tag === "textarea" || (editor && takesText(element) && !takesText(element.parentElement)) ? "textbox" : "";
}

const grabs = /^(grab|move|all-scroll|.*-resize)$/;

export const isDraggable = ({ element, cursor }: Part) =>
  attribute(element, "draggable") === "true" ||
  grabs.test(cursor) ||
  /sortable|draggable/.test(attribute(element, "aria-roledescription")) ||
  /(sortable|draggable|drag)-handle|ui-draggable/.test(classesOf(element));

/** A handler that only keeps a click from what lies behind. */
const shields = (handler: unknown) =>
  /^[^{=]*(=>)?\s*\{?\s*(return )?\w+\.(stopPropagation|preventDefault)\(\);?\s*\}?$/.test(sourceOf(handler));

/** A handler that works for the children of its element. */
const delegates = (handler: unknown) => /\.target\b|\.dispatch\b/.test(sourceOf(handler));

/** Whether an element with no role reacts, or looks as if it would. */
function isClickable(part: Part, { click, press, hover, drop }: Handlers): boolean {
  const { cursor, parent, element, tag } = part;
  if (tag === "html" || tag === "body" || (element as HTMLElement).isContentEditable) return false;
  // A library's label listens for presses only to keep its text from being selected.
  if (element instanceof HTMLLabelElement && (element.control || (!click && cursor !== "pointer"))) return false;
  if ((click && !shields(click)) || drop || (cursor !== parent?.cursor && (cursor === "pointer" || grabs.test(cursor))))
    return true;
  if (press || hover) return !part.role;
  return (!grabs.test(cursor) && isDraggable(part)) || (tag === "video" && element.hasAttribute("controls"));
}

/** The visible stand-in for an input that is hidden or tiny. */
function standIn(element: Element, part: Part | undefined, scene: Scene): Part | undefined {
  // A slider's input may be clipped away inside its thumb.
  if (part?.parent?.shown && element.matches("[type=range]") && !part.opacity) return part.parent;
  const seeThrough = part?.visible && part.parent?.shown && size(part.area) >= 64 && meets(part.area, part.clip.reach);
  if (seeThrough && !part.muted && element.matches("select,[type=checkbox],[type=radio],[type=file],[type=range]")) {
    if (part.style.pointerEvents !== "none") return part;
  }
  if (part?.shown) return closest(part, (outer) => width(outer.area) > 40);
  if (takesText(element) || element.localName === "select") return undefined;
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  return labels.map((label) => scene.byElement.get(label)).find((label) => label?.shown);
}

export const isBoxed = (part: Part) => fillOf(part)[3] > 0.05 || Number.parseFloat(part.style.borderTopWidth) > 0;

export function make(element: Element, face: Part, role: string, handlers: Handlers): Found {
  return {
    element,
    face,
    role,
    handlers,
    control: { key: "", role, name: "", box: { x: 0, y: 0, w: 0, h: 0 }, in_view: false },
  };
}

/** A list of floats has no height of its own, but may hold their handler. */
const holdsFloats = (part: Part) => !height(part.area) && part.children.some((child) => child.shown);

function candidates(scene: Scene, reader: boolean): Found[] {
  const all: Found[] = [];
  const add = (element: Element, part: Part | undefined, role: string) => {
    const usable = part?.shown && (width(part.area) > 6 || !takesText(element));
    const face = usable ? part : (standIn(element, part, scene) ?? (reader && part?.visible ? part : undefined));
    if (face && !(reader && (part?.muted ?? true))) all.push(make(element, face, role, handlersOf(element)));
  };
  for (const part of scene.parts) {
    if (part.inert) continue;
    const { element } = part;
    const role = roleOf(element, part.tag, part.role);
    const input = element instanceof HTMLLabelElement ? element.control : null;
    if (role) add(element, part, role);
    else if (input && !scene.byElement.has(input) && !all.some((found) => found.element === input)) {
      add(input, undefined, roleOf(input, input.localName, attribute(input, "role")));
    } else if ((part.shown || holdsFloats(part)) && !(reader && part.muted)) {
      const handlers = handlersOf(element);
      if (isClickable(part, handlers)) all.push(make(element, part, "clickable", handlers));
    }
  }
  return all.sort((a, b) => a.face.index - b.face.index);
}

/** The controls inside the one at `index`, in a list that is in the page's order. */
function inside(all: Found[], index: number): Found[] {
  const outer = all[index]?.face;
  let end = index + 1;
  while (outer && all[end] && contains(outer, all[end]?.face ?? outer)) end++;
  return all.slice(index + 1, end);
}

const isLarge = ({ area }: Part) => height(area) > 400 && width(area) > 300;
const sameText = (a: Part, b: Part) => a.from === b.from && a.to === b.to;

/** Whether an element with no role is only the wrapper or helper of the controls in it, or of nothing. */
function isScaffolding({ face, handlers }: Found, inner: Found[]): boolean {
  const { click, press, drop } = handlers;
  const [only] = inner.length === 1 ? inner : [];
  if (only && sameText(face, only.face) && (only.role !== "clickable" || only.handlers.click)) return true;
  if (!click && face.element.closest("label")?.control) return true;
  if (inner.length && inner.every(({ role }) => role === "slider") && face.to - face.from < 12) return true;
  if (isDraggable(face) || drop) return false;
  if (face.cursor === "pointer") return !click && inner.length > 1 && !hasOwnText(face, inner);
  if (inner.length) return !click || isLarge(face) || delegates(click);
  // A slider's handle has no text, and leaves its press to the track, but it takes the focus.
  const focusable = (face.element as HTMLElement).tabIndex >= 0;
  return !click && (isLarge(face) || (!press && face.to === face.from && !focusable));
}

/** Whether a part has text outside the working controls in it. */
function hasOwnText(outer: Part, inner: Found[]): boolean {
  let read = outer.from;
  for (const { face, role, handlers } of inner) {
    if (face.from <= read && (role !== "clickable" || handlers.click)) read = Math.max(read, face.to);
  }
  return read < outer.to || read === outer.from;
}

/** The like children that a list's one handler works for. */
function rowsOf({ face, handlers }: Found): Found[] {
  const rows = face.children.filter((child) => child.shown && child.to > child.from);
  const sorts = !!handlers.press && /^(ul|ol)$/.test(face.tag);
  const served =
    (delegates(handlers.click) || sorts) && rows.length > 1 && rows.every((row) => row.tag === rows[0]?.tag);
  return served ? rows.map((row) => make(row.element, row, "clickable", handlers)) : [];
}

/** Whether a control inside another is only a part of it. */
function isPartOf(child: Found, outer: Found, alone: boolean): boolean {
  const same = sameText(outer.face, child.face);
  if (child.role === "clickable" && !child.handlers.click && !isDraggable(child.face))
    return outer.role !== "clickable" || same;
  // A button with a job of its own may sit in a tab or an option, which is far wider.
  const apart = child.role === "button" && child.handlers.click && !/^(button|link)$/.test(outer.role);
  return outer.role !== "clickable" && alone && same && !apart && /^(button|link|clickable)$/.test(child.role);
}

/** Whether an element is there only to name a field. */
const labelsAField = ({ element }: Found, all: Found[]) =>
  !!element.id &&
  all.some(
    (field) =>
      field.role !== "clickable" && attribute(field.element, "aria-labelledby").split(" ").includes(element.id),
  );

/** Lists each control once, although wrappers and children may have its cursor or handlers of their own. */
export function discover(scene: Scene, reader: boolean): Found[] {
  const all = candidates(scene, reader);
  const parts = new Set<Found>();
  return all.flatMap((found, index) => {
    if (parts.has(found)) return [];
    const inner = inside(all, index);
    if (found.role === "clickable") {
      if (labelsAField(found, all)) return [];
      if (found.handlers.hover && !found.handlers.click && !isLarge(found.face) && inner[0])
        inner[0].control.opens = "hover";
      const rows = inner.length ? [] : rowsOf(found);
      if (rows.length || !found.face.shown || isScaffolding(found, inner)) return rows;
    }
    for (const child of inner) if (isPartOf(child, found, inner.length === 1)) parts.add(child);
    return found;
  });
}

/** The selectors of the rules that reveal something while another element is hovered, as [hovered, whole]. */
function hoverRules(rules: CSSRuleList, found: [string, string][]) {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      if (!rule.selectorText.includes(":hover") || !/display|visibility|opacity/.test(rule.style.cssText)) continue;
      for (const selector of rule.selectorText.split(/,(?![^(]*\))/)) {
        const [, hovered = "", rest = ""] = /^([^(]+):hover([\s>+~].*)$/.exec(selector.trim()) ?? [];
        if (hovered) found.push([hovered, hovered + rest]);
      }
    } else if (rule instanceof CSSGroupingRule) hoverRules(rule.cssRules, found);
  }
}

let scanned = { sheets: -1, rules: [] as [string, string][] };

function revealingRules(): [string, string][] {
  if (scanned.sheets !== document.styleSheets.length) {
    scanned = { sheets: document.styleSheets.length, rules: [] };
    for (const sheet of document.styleSheets) {
      if (!sheet.href || sheet.href.startsWith(`${location.origin}/`)) hoverRules(sheet.cssRules, scanned.rules);
    }
  }
  return scanned.rules;
}

/** Marks or adds the controls that reveal others while the pointer is over them. */
export function addHoverMenus(all: Found[], scene: Scene) {
  const actionable = "a[href],button,[role^=menuitem],[onclick]";
  for (const menu of scene.folded) {
    if (!menu.matches(actionable) && !menu.querySelector(actionable)) continue;
    const grouped = /group-hover\S*:(block|flex|grid|visible|opacity-100)/.test(classesOf(menu));
    const hovered = grouped
      ? ".group,[class*='group/']"
      : revealingRules().find(([, whole]) => menu.matches(whole))?.[0];
    const owner = hovered && (menu.parentElement?.closest(hovered) ?? menu.previousElementSibling);
    const part = owner ? scene.byElement.get(owner) : undefined;
    if (!part?.shown) continue;
    let trigger = all.find((found) => contains(part, found.face));
    if (!trigger) {
      trigger = make(part.element, part, "clickable", {});
      all.splice(all.findLastIndex((found) => found.face.index < part.index) + 1, 0, trigger);
    }
    trigger.control.opens = "hover";
  }
}
