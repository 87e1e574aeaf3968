// One walk over the page, which finds what is drawn, where, and with what text. All else is read from its result.
import { type Colour, colourOf, contrast, fillOf, groundOf } from "./colour";
import { attribute, classesOf, drawnText, shadowOf } from "./dom";
import { type Area, areaOf, holds, meets, overlap, portOf, size } from "./geometry";
import { squeeze } from "./text";
import type { Place } from "./types";

/** What is in view now, and what scrolling could bring into view. */
interface Clip {
  view: Area;
  reach: Area;
}

/** A rendered element. */
export interface Part {
  element: Element;
  tag: string;
  role: string;
  parent?: Part;
  children: Part[];
  style: CSSStyleDeclaration;
  position: string;
  cursor: string;
  area: Area;
  clip: Clip;
  /** The clip of what it holds. */
  inner: Clip;
  opacity: number;
  /** Whether a sighted user can see it, after scrolling if need be. */
  shown: boolean;
  visible: boolean;
  inert: boolean;
  /** Hidden from screen readers. */
  muted: boolean;
  region: string;
  scrollsX: boolean;
  scrollsY: boolean;
  /** It holds the parts from `index` to `end`, and the runs from `from` to `to`. */
  index: number;
  end: number;
  from: number;
  to: number;
  fill?: Colour;
  ground?: Colour;
}

/** A piece of text. */
export interface Run {
  text: string;
  part: Part;
  node?: Text;
  line: number;
  inView: boolean;
}

export interface Scene {
  place: Place;
  port: Area;
  parts: Part[];
  byElement: Map<Element, Part>;
  runs: Run[];
  /** What a screen reader would say, where one was asked for. */
  spoken: Run[];
  /** Elements that are not drawn although their parent is, such as a closed menu. */
  folded: Element[];
}

/** Past this many elements, those that are out of view give only their text. */
const detailLimit = 1500;

const unrendered = /^(head|script|style|template|noscript|link|meta|title|defs|desc)$/;
const leaves = /^(input|textarea|select|img|canvas|video|audio|iframe|frame|embed|object|progress|meter)$/;
export const ligatures = /material-(icons|symbols)/;

const regions = new Map(
  Object.entries({
    header: "header",
    banner: "header",
    nav: "nav",
    navigation: "nav",
    footer: "footer",
    contentinfo: "footer",
    aside: "aside",
    complementary: "aside",
    dialog: "dialog",
    alertdialog: "dialog",
    menu: "menu",
    listbox: "menu",
    main: "main",
  }),
);

function regionOf(element: Element, name: string, outer: string): string {
  const own = regions.get(name);
  if (!own || (outer === "dialog" && own !== "menu")) return outer;
  // A card's own header is not the page's.
  return /^(header|footer)$/.test(name) && element.parentElement?.closest("article,section,li,form") ? outer : own;
}

const isGap = (length: string) => Number.parseFloat(length) >= 3;

const scrollable = (overflow: string) => overflow === "auto" || overflow === "scroll";

function clipInside(part: Part, overflow: string): Clip {
  const { element, area, clip } = part;
  const [x = "", y = x] = overflow.split(" ");
  const [across, down] = [element.scrollWidth, element.scrollHeight];
  part.scrollsX = scrollable(x) && across > element.clientWidth + 1;
  part.scrollsY = scrollable(y) && down > element.clientHeight + 1;
  const box = { ...area };
  if (x === "visible") [box.left, box.right] = [-Infinity, Infinity];
  if (y === "visible") [box.top, box.bottom] = [-Infinity, Infinity];
  const reach = overlap(clip.reach, box);
  if (meets(reach, reach)) {
    if (part.scrollsX) [reach.left, reach.right] = [area.left - across, area.right + across];
    if (part.scrollsY) [reach.top, reach.bottom] = [area.top - down, area.bottom + down];
  }
  return { view: overlap(clip.view, box), reach };
}

const holdsFixed = ({ style }: Part) =>
  style.transform !== "none" || style.filter !== "none" || style.backdropFilter !== "none";

/** A positioned element escapes the clips between it and its containing block. */
function clipFor(element: Element, position: string, parent: Part, page: Clip): Clip {
  if (position !== "fixed" && position !== "absolute") return parent.inner;
  let block: Part | undefined = element.matches(":modal,:popover-open") ? undefined : parent;
  while (block && !(position === "absolute" && block.position !== "static") && !holdsFixed(block)) block = block.parent;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return block?.inner ?? (position === "fixed" ? { view: page.view, reach: screen } : page);
}

/** The body's overflow is the viewport's, unless the root has its own. */
export function pageOverflow(): string[] {
  const own = document.documentElement ? getComputedStyle(document.documentElement).overflow : "";
  const [x = "", y = x] = (own === "visible" && document.body ? getComputedStyle(document.body).overflow : own).split(
    " ",
  );
  return [x, y];
}

function pageClip(view: Area): Clip {
  const root = document.scrollingElement ?? document.documentElement;
  const across = /hidden|clip/.test(pageOverflow()[0] ?? "") ? innerWidth : Math.max(root.scrollWidth, innerWidth);
  const left = (document.dir === "rtl" ? innerWidth - across : 0) - scrollX;
  return { view, reach: { left, top: -scrollY, right: left + across, bottom: Infinity } };
}

/** Whether text has the colour of what lies behind it. Anything else drawn there, such as a picture, makes it legible. */
function blendsIn(part: Part, scene: Scene): boolean {
  const ink = colourOf(part.style.color);
  if (ink[3] >= 0.05 && contrast(ink, groundOf(part)) > 1.03) return false;
  if (part.element instanceof SVGElement || part.style.textShadow !== "none") return false;
  for (let at: Part | undefined = part; at; at = at.parent) {
    if (at.style.backgroundImage !== "none") return false;
    if (fillOf(at)[3] === 1) break;
  }
  const behind = (other: Part) => other.end <= part.index || other.index >= part.end;
  const paints = (other: Part) =>
    leaves.test(other.tag) || other.tag === "svg" || fillOf(other)[3] > 0 || other.style.backgroundImage !== "none";
  return ink[3] < 0.05 || !scene.parts.some((other) => behind(other) && meets(other.area, part.area) && paints(other));
}

export function survey(place: Place, reader = false): Scene {
  const port = portOf(place);
  const scene: Scene = { place, port, parts: [], byElement: new Map(), runs: [], spoken: [], folded: [] };
  if (!document.documentElement) return scene;
  const { parts, runs, spoken } = scene;
  const page = pageClip(port);
  const range = new Range();
  let line = 0;
  let space = "";

  function addText(node: Text, part: Part) {
    const { data } = node;
    if (!/\S/.test(data)) {
      space = " ";
      return;
    }
    const run = { text: space + data, part, node, line, inView: true };
    space = "";
    if (!part.visible || (/^[a-z_]+$/.test(data.trim()) && ligatures.test(classesOf(part.element)))) return;
    if (reader && !part.muted && !part.inert) spoken.push(run);
    if (part.opacity < 0.05) return;
    if (!part.shown || !holds(part.inner.view, part.area) || part.inner !== part.clip) {
      range.selectNodeContents(node);
      const area = areaOf(range);
      if (!meets(area, part.inner.reach)) return;
      run.inView = meets(area, part.inner.view);
    }
    runs.push(run);
  }

  function skim(element: Element, parent: Part): boolean {
    if (parts.length < detailLimit || !(element instanceof HTMLElement) || shadowOf(element)) return false;
    const area = areaOf(element);
    if (!size(area) || meets(area, parent.inner.view)) return false;
    if (parent.opacity >= 0.05 && meets(area, parent.inner.reach)) {
      const run = { text: drawnText(element), part: parent, line: ++line, inView: false };
      runs.push(run);
      if (reader) spoken.push(run);
      line++;
    }
    return true;
  }

  function enter(element: Element, tag: string, style: CSSStyleDeclaration, parent?: Part): Part {
    const { position } = style;
    const role = attribute(element, "role");
    const area = areaOf(element);
    const clip = parent ? clipFor(element, position, parent, page) : page;
    const erased =
      position === "absolute" &&
      /^rect\((0|1)px, \1px, \1px|^inset\((50|100)%/.test(style.clip.replace("auto", "") + style.clipPath);
    const opacity = erased ? 0 : (parent?.opacity ?? 1) * Number(style.opacity);
    const visible = style.visibility === "visible";
    return {
      element,
      tag,
      role,
      parent,
      children: [],
      style,
      position,
      cursor: style.cursor,
      area,
      clip,
      inner: clip,
      opacity,
      visible,
      shown: visible && opacity >= 0.05 && meets(area, clip.reach),
      inert: !!parent?.inert || element.hasAttribute("inert"),
      muted: !!parent?.muted || element.getAttribute("aria-hidden") === "true",
      region: regionOf(element, role || (tag === "menu" ? "" : tag), parent?.region ?? "main"),
      scrollsX: false,
      scrollsY: false,
      index: parts.length,
      end: Infinity,
      from: runs.length,
      to: 0,
    };
  }

  function visit(element: Element, parent?: Part) {
    const tag = element.localName;
    if (tag === "br") line++;
    if (tag === "br" || unrendered.test(tag) || (parent && skim(element, parent))) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" || element.getAttribute("hidden") === "until-found") {
      scene.folded.push(element);
      return;
    }
    const part = enter(element, tag, style, parent);
    parts.push(part);
    parent?.children.push(part);
    scene.byElement.set(element, part);
    if (parent?.shown && (!part.visible || part.opacity < 0.05)) scene.folded.push(element);
    const flows = display === "inline" || display === "contents";
    const { overflow } = style;
    const isPage = tag === "html" || (tag === "body" && parent?.style.overflow === "visible");
    if (!flows && overflow !== "visible" && !isPage) part.inner = clipInside(part, overflow);

    // Checks match whole words, and a margin parts two words as well as a space does.
    const spaced = display === "inline" && `${style.marginInline} ${style.paddingInline}`.split(" ").some(isGap);
    const separate = () => {
      if (spaced || display.startsWith("inline-") || display === "table-cell" || leaves.test(tag)) space = " ";
      else if (!flows) line++;
    };
    separate();
    if (reader && tag === "img" && !part.muted)
      spoken.push({ text: ` ${attribute(element, "alt")} `, part, line, inView: true });
    if (!leaves.test(tag) && !(tag === "svg" && size(part.area) <= 40 * 40)) visitChildren(part);
    separate();
    part.end = parts.length;
    part.to = runs.length;
  }

  function visitChildren(part: Part) {
    const { element } = part;
    const take = (node: Node) => {
      if (node.nodeType === Node.TEXT_NODE) addText(node as Text, part);
      else if (node.nodeType === Node.ELEMENT_NODE) visit(node as Element, part);
    };
    const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    if (slotted.length) slotted.forEach(take);
    else if (part.tag === "details" && !element.hasAttribute("open"))
      element.querySelectorAll(":scope>summary").forEach(take);
    else for (let node = (shadowOf(element) ?? element).firstChild; node; node = node.nextSibling) take(node);
  }

  visit(document.documentElement);
  for (const run of runs) if (run.node && blendsIn(run.part, scene)) run.text = "";
  return scene;
}

/** Runs that are read as one line. */
export interface Line {
  text: string;
  runs: Run[];
  part: Part;
}

export function linesOf(runs: Run[]): Line[] {
  const lines: Line[] = [];
  let last: Line | undefined;
  for (const run of runs) {
    if (last?.runs[0]?.line === run.line) {
      last.text += run.text;
      last.runs.push(run);
    } else {
      last = { text: run.text, runs: [run], part: run.part };
      lines.push(last);
    }
  }
  for (const line of lines) line.text = squeeze(line.text);
  return lines.filter((line) => line.text);
}

export const runsIn = (part: Part, scene: Scene) => scene.runs.slice(part.from, part.to);
export const joined = (runs: Run[], separator = " ") =>
  linesOf(runs)
    .map((line) => line.text)
    .join(separator);
export const contains = (outer: Part, inner: Part) => inner.index >= outer.index && inner.index < outer.end;

export function closest(part: Part | undefined, wanted: (part: Part) => unknown): Part | undefined {
  while (part && !wanted(part)) part = part.parent;
  return part;
}

export const isHeading = (part: Part) => /^h[1-6]$/.test(part.tag) || part.role === "heading";
export const fontSize = (part: Part) => Number.parseFloat(part.style.fontSize);

/** How much a line stands out: its size, with a little for weight. */
export const prominence = ({ part }: Line) => fontSize(part) * (Number(part.style.fontWeight) >= 500 ? 1.15 : 1);
