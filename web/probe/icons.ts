// Tells which icon a control shows, where the page gives it away.
import { attribute, classesOf } from "./dom";
import { size } from "./geometry";
import glyphs from "./glyphs.json";
import type { Cast } from "./names";
import { closest, ligatures, type Part } from "./scene";
import { squeeze } from "./text";

const byGlyph = new Map(
  Object.entries(glyphs).flatMap(([name, all]) => [...all].map((glyph) => [glyph, name] as const)),
);

/** The icon that text is, if it is a single glyph or emoji. */
export function glyphIcon(text: string): string {
  const bare = text.replace(/[\ufe0e\ufe0f]/g, "").replace("...", "…");
  return byGlyph.get(bare) ?? (/^\p{Extended_Pictographic}/u.test(bare) ? bare : "");
}

const sets =
  /(?:^|\s)(?:lucide|fa|bi|ri|ph|ti|mdi|bxs?|feather|glyphicon|ui-icon|icon-tabler|tabler-icon|icon|ion|pi|octicon|anticon|heroicon(?:-[osm])?)-([a-z][a-z\d-]*)/g;
const modifiers =
  /^(solid|regular|light|thin|duotone|brands|fw|lg|sm|xs|md|xl|spin|bold|fill|only|button|btn|wrap\w*|tabler|container|left|right)$/;

const slug = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/^.*[:#/]|\.\w+$/g, "")
    .replace(/[\s_]+/g, "-")
    .replace(/^(icons?|ic)-|-(icon|outlined?|line|fill(ed)?|rounded)\b/g, "");

function named({ element, tag, area }: Part): string {
  const classes = classesOf(element);
  if (ligatures.test(classes)) return squeeze(element.textContent);
  for (const [, name = ""] of classes.matchAll(sets)) if (!modifiers.test(name)) return name;
  const data = attribute(element, "data-icon") || attribute(element, "data-lucide");
  if (data) return data;
  if (tag === "svg") {
    const inner = element.querySelector("use,title");
    const test = /^\w+Icon$/.exec(attribute(element, "data-testid"))?.[0];
    return (
      test ?? (inner ? attribute(inner, "href") || attribute(inner, "xlink:href") || squeeze(inner.textContent) : "")
    );
  }
  if (tag.endsWith("-icon")) return attribute(element, "name") || attribute(element, "icon");
  if (tag !== "img" || size(area) > 40 * 40) return "";
  return attribute(element, "alt") || (/\/([a-z_-]+)\.\w+$/i.exec(`/${attribute(element, "src")}`)?.[1] ?? "");
}

/** What a style sheet draws in an element that has no text: a picture's name, or a glyph. */
function styled({ element, style }: Part): string {
  const drawn = ["::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo).content);
  const picture = /\/([a-z_-]+)\.\w+"\)/i.exec(
    [...drawn, style.content, style.backgroundImage, style.maskImage].join(),
  );
  return picture?.[1] ?? glyphIcon(/^"(.+)"$/.exec(drawn.find((content) => content[0] === '"') ?? "")?.[1] ?? "");
}

export function iconOf(face: Part, { scene, faces }: Cast, bare: boolean): string {
  const own = (part: Part) => part.visible && closest(part, (outer) => faces.has(outer)) === face;
  const parts = scene.parts.slice(face.index, Math.min(face.end, face.index + 12)).filter(own);
  for (const read of bare ? [named, styled] : [named]) {
    for (const part of parts) {
      const name = read(part);
      if (name) return slug(name);
    }
  }
  return "";
}
