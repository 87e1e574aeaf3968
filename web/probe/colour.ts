import type { Part } from "./scene";

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = [number, number, number, number];

const parsed = new Map<string, Colour>();

function fromOklab(l: number, a: number, b: number): [number, number, number] {
  const long = (l + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const medium = (l - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const short = (l - 0.0894841775 * a - 1.291485548 * b) ** 3;
  const encode = (c: number) =>
    255 * Math.min(1, Math.max(0, c > 0.0031308 ? 1.055 * c ** (1 / 2.4) - 0.055 : 12.92 * c));
  return [
    encode(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short),
    encode(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short),
    encode(-0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short),
  ];
}

/** Reads a computed colour. CIE colours are taken for their near kin in Oklab, which spares starting a canvas. */
function parse(css: string): Colour {
  const numbers = css.slice(css.indexOf("(")).replace("display-p3", "").replaceAll("none", "0");
  const [x = 0, y = 0, z = 0, alpha = 1] = numbers.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  if (css.startsWith("rgb")) return [x, y, z, alpha];
  if (css.startsWith("color")) return [x * 255, y * 255, z * 255, alpha];
  const [l, k] = css.startsWith("ok") ? [x, 1] : [(x + 16) / 116, 1 / 320];
  const turn = (z * Math.PI) / 180;
  const [a, b] = css.includes("lch") ? [y * Math.cos(turn), y * Math.sin(turn)] : [y, z];
  return [...fromOklab(l, a * k, b * k), alpha];
}

export function colourOf(css: string): Colour {
  let colour = parsed.get(css);
  if (!colour) {
    colour = parse(css);
    parsed.set(css, colour);
  }
  return colour;
}

export function over([r, g, b, a]: Colour, [x, y, z]: Colour): Colour {
  return [r * a + x * (1 - a), g * a + y * (1 - a), b * a + z * (1 - a), 1];
}

/** An element's own background. A gradient counts as the mean of its stops. */
export function fillOf(part: Part): Colour {
  if (!part.fill) {
    const stops = part.style.backgroundImage.match(/(rgba?|(ok)?l(ab|ch)|color)\([^()]*\)/g)?.map(colourOf) ?? [];
    const weight = stops.reduce((sum, stop) => sum + stop[3], 0);
    const mean = (i: 0 | 1 | 2) => stops.reduce((sum, stop) => sum + stop[i] * stop[3], 0) / weight;
    part.fill = weight ? [mean(0), mean(1), mean(2), weight / stops.length] : colourOf(part.style.backgroundColor);
  }
  return part.fill;
}

/** The colour behind an element's content. */
export function groundOf(part: Part | undefined): Colour {
  if (!part) return [255, 255, 255, 1];
  part.ground ??= fillOf(part)[3] === 1 ? fillOf(part) : over(fillOf(part), groundOf(part.parent));
  return part.ground;
}

function luminance([r, g, b]: Colour): number {
  const linear = (c: number) => (c > 10.31 ? ((c / 255 + 0.055) / 1.055) ** 2.4 : c / 255 / 12.92);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}

export function contrast(a: Colour, b: Colour): number {
  const [x, y] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(x / y, y / x);
}

/** How far apart two colours look, from 0 to 1. */
export const distance = (a: Colour, b: Colour) => Math.min(1, Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) / 300);

export const isRed = ([r, g, b]: Colour) => r > 140 && r - g > 70 && r - b > 60 && g - b < 35;

export const hex = ([r, g, b, a]: Colour) =>
  a ? `#${[r, g, b, a * 255].map((c) => Math.round(c).toString(16).padStart(2, "0")).join("")}` : "";
