// Takes the viewport apart into boxes, lines of text and pictures.
import { colourOf, hex } from "./colour";
import { attribute } from "./dom";
import { isSecret } from "./fields";
import { type Area, areaOf, height, meets, overlap, rectOf, tidy, width } from "./geometry";
import { closest, fontSize, type Part, type Scene } from "./scene";
import { cut, squeeze } from "./text";

/** The lines that a text node is drawn in. */
function wrapped(node: Text): { text: string; area: Area }[] {
  const lines: { text: string; area: Area }[] = [];
  const range = new Range();
  for (const word of node.data.matchAll(/\s*(\p{Lo}|[^\s\p{Lo}]+)/gu)) {
    range.setStart(node, word.index + word[0].length - (word[1] ?? "").length);
    range.setEnd(node, word.index + word[0].length);
    const area = areaOf(range);
    const line = lines.at(-1);
    if (line && Math.abs(line.area.top - area.top) < height(area) / 2) {
      line.text += word[0];
      line.area = {
        ...line.area,
        left: Math.min(line.area.left, area.left),
        right: Math.max(line.area.right, area.right),
      };
    } else lines.push({ text: word[0], area });
  }
  return lines;
}

function textLayer(text: string, area: Area, part: Part, scene: Scene, colour = part.style.color) {
  const { style } = part;
  const shown = squeeze(style.textTransform === "uppercase" ? text.toUpperCase() : text);
  return {
    kind: "text",
    name: cut(shown, 40),
    box: rectOf(area, scene.place),
    text: shown,
    fill: hex(colourOf(colour)),
    font: style.fontFamily,
    size: tidy(fontSize(part) * scene.place.scale),
    weight: Number(style.fontWeight),
    italic: style.fontStyle === "italic",
    opacity: part.opacity,
  };
}

/** A field's text has no node, so it is placed by the field's padding. */
function fieldText(part: Part, scene: Scene) {
  const { element, area, style } = part;
  if (!element.matches("select,textarea,input:not([type=checkbox],[type=radio],[type=range],[type=color],[type=file])"))
    return [];
  const value =
    element instanceof HTMLSelectElement
      ? (element.selectedOptions[0]?.label ?? "")
      : (element as HTMLInputElement).value;
  const text = value && isSecret(element) ? "••••••" : value || attribute(element, "placeholder");
  const line = fontSize(part) * 1.2;
  const top =
    part.tag === "textarea" ? area.top + Number.parseFloat(style.paddingTop) : (area.top + area.bottom - line) / 2;
  const left = area.left + element.clientLeft + Number.parseFloat(style.paddingLeft);
  const colour = value ? style.color : getComputedStyle(element, "::placeholder").color;
  return text ? [textLayer(text, { left, top, right: area.right, bottom: top + line }, part, scene, colour)] : [];
}

function ownLayers(part: Part, scene: Scene): object[] {
  const { element, style, tag } = part;
  const area = tag === "html" ? scene.port : overlap(part.area, part.clip.view);
  if (!meets(area, area) || (!part.shown && tag !== "html")) return [];
  const radius = Math.min(
    Number.parseFloat(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith("%") ? width(area) / 100 : 1),
    width(area) / 2,
    height(area) / 2,
  );
  const common = {
    name: attribute(element, "alt") || attribute(element, "aria-label") || tag,
    box: rectOf(area, scene.place),
    radius: tidy(radius),
  };
  const drawn =
    /^(img|svg|canvas|video|iframe|progress|meter)$/.test(tag) ||
    element.matches("input:is([type=checkbox],[type=radio],[type=range],[type=color],[type=file])");
  if (drawn || (style.backgroundImage !== "none" && style.backgroundClip !== "text"))
    return [{ kind: "picture", ...common, opacity: 1 }];

  // The body's colour fills the whole viewport, unless the root has its own.
  const body =
    tag === "html" && document.body
      ? hex(colourOf(getComputedStyle(document.body).backgroundColor)) || "#ffffffff"
      : "";
  const fill = hex(colourOf(style.backgroundColor)) || body;
  const sides = (["top", "right", "bottom", "left"] as const).map((side) => ({
    side,
    thickness: Number.parseFloat(style.getPropertyValue(`border-${side}-width`)),
    colour: hex(colourOf(style.getPropertyValue(`border-${side}-color`))),
  }));
  const borders = sides.filter(({ thickness, colour }) => thickness && colour);
  const outline = borders.length === 4 ? borders[0] : undefined;
  const box = { kind: "box", ...common, opacity: part.opacity };
  const rules = (outline ? [] : borders).map(({ side, thickness, colour }) => {
    const { left, top, right, bottom } = part.area;
    const edge = {
      top: { bottom: top + thickness },
      bottom: { top: bottom - thickness },
      left: { right: left + thickness },
      right: { left: right - thickness },
    }[side];
    return { ...box, name: "rule", radius: 0, fill: colour, box: rectOf({ ...part.area, ...edge }, scene.place) };
  });
  const own = fill || outline ? [{ ...box, fill, stroke: outline?.colour, stroke_width: outline?.thickness }] : [];
  return [...own, ...rules, ...fieldText(part, scene)];
}

/** Roughly the browser's painting order: by the z-index of each positioned ancestor, then the page's order. */
function depthOf(part: Part | undefined): number[] {
  const layer = closest(part, (at) => at.position !== "static");
  if (!layer) return [];
  const own = layer.element.matches(":modal,:popover-open") ? 2 ** 31 : Number(layer.style.zIndex);
  return Number.isNaN(own)
    ? [...depthOf(layer.parent).filter((z) => z !== 0.5), 0.5]
    : [...depthOf(layer.parent).filter((z) => z !== 0.5), own || 0.4];
}

export function layers(scene: Scene): object[] {
  const texts = Map.groupBy(
    scene.runs.filter((run) => run.inView && run.text),
    (run) => run.part,
  );
  const parts = scene.parts.filter((part) => part.tag === "svg" || !(part.element instanceof SVGElement));
  const painted = parts.map((part) => {
    const lines = (texts.get(part) ?? [])
      .flatMap((run) => (run.node ? wrapped(run.node) : []))
      .filter(({ area }) => meets(area, part.inner.view));
    return {
      depth: depthOf(part),
      layers: [...ownLayers(part, scene), ...lines.map(({ text, area }) => textLayer(text, area, part, scene))],
    };
  });
  const order = (a: number[], b: number[]) => [...a, ...b].map((_, i) => (a[i] ?? 0) - (b[i] ?? 0)).find(Boolean) ?? 0;
  const [root, ...rest] = painted;
  return [root, ...rest.sort((a, b) => order(a.depth, b.depth))].flatMap((one) => one?.layers ?? []);
}
