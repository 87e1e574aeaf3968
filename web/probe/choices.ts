// Widgets that prototypes draw with plain buttons: rows of choices, steppers and calendars.
import { colourOf, distance, groundOf } from "./colour";
import type { Found } from "./discover";
import { attribute, classesOf } from "./dom";
import { gap } from "./geometry";
import { sourceOf } from "./handlers";
import { type Cast, isField, isToggle } from "./names";
import { joined, linesOf, type Part, type Scene } from "./scene";
import { best, hasLetters } from "./text";

/** A handler less the values that it passes, which is all that the handlers of one choice differ in. */
const shapeOf = ({ handlers }: Found) => sourceOf(handlers.click).replace(/(["'`]).*?\1|\b(\d+|true|false)\b|!/g, "");

/** Buttons that touch in a row and do the same thing with different values: tabs, or a list's page numbers. */
export function rowsOfChoices(loose: Found[]): Found[][] {
  const rows: Found[][] = [];
  for (const found of loose.filter(({ role, handlers }) => role !== "link" && handlers.click)) {
    const row = rows.at(-1) ?? [];
    const before = row.at(-1);
    const next =
      before?.face.parent === found.face.parent &&
      before &&
      Math.abs(before.face.area.top - found.face.area.top) < 4 &&
      gap(before.face.area, found.face.area) <= 8.5 &&
      shapeOf(before) === shapeOf(found);
    if (next) row.push(found);
    else rows.push([found]);
  }
  // Back and Next end their form, where tabs come before what they show.
  const leads = ({ parent }: Part) => !!parent?.parent && parent.parent.to > parent.to;
  const numbered = (row: Found[]) => row.every(({ control }) => /^\d+$/.test(control.name));
  return rows.filter(
    (row) =>
      row.length > 1 && row.every(({ control }) => control.name) && (numbered(row) || leads((row[0] as Found).face)),
  );
}

const dress = (part?: Part) => (part ? classesOf(part.element) + attribute(part.element, "style") : "");

/** How much a choice stands out: by its fill, its underline, its shadow, or its text's weight and colour. */
function stress({ face, label }: Found, { byElement }: Scene): number {
  const { style } = face;
  const text = ((label && byElement.get(label)) ?? face).style;
  const [r, g, b] = colourOf(text.color);
  const line = colourOf(style.borderBottomColor);
  const lined = Number.parseFloat(style.borderBottomWidth) >= 2 ? distance(line, groundOf(face)) * line[3] : 0;
  const vivid = (Math.max(r, g, b) - Math.min(r, g, b)) / 255;
  return distance(groundOf(face), groundOf(face.parent)) + lined + vivid / 10 + Number(text.fontWeight) / 4000;
}

/** Many prototypes show which choice is made by its looks alone. */
export function markOddOneOut(members: Found[], scene: Scene) {
  const group = members.filter(({ control }) => !control.disabled);
  if (group.length < 2 || members.some((found) => found.control.selected || isToggle(found))) return;
  const short = group.every(({ face }) => face.to - face.from <= 2);
  // The mark may be on the choice, on what it wraps, or on what wraps it.
  const dresses = [
    dress,
    ...(short ? [(face: Part) => dress(face.children.at(-1)), (face: Part) => dress(face.parent)] : []),
  ];
  for (const dressOf of dresses) {
    const looks = Map.groupBy(group, ({ face }) => dressOf(face).replace(/\blucide-\S+/g, ""));
    if (looks.size === 1) continue;
    const [odd, other] = [...looks.values()].filter((alike) => alike.length === 1).flat();
    const apart = ({ face }: Found) => (face.parent?.children.length ?? 0) > 1 && face.parent !== odd?.face.parent;
    if (looks.size !== 2 || !odd || group.some(apart)) return;
    const strength = (found: Found) => stress(found, scene);
    const chosen = other ? Math.abs(strength(odd) - strength(other)) > 0.02 && best([odd, other], strength) : odd;
    if (chosen) chosen.control.selected = true;
    return;
  }
}

const isBare = (found: Found) => !hasLetters(found.control.name) && !/\d/.test(found.control.name) && !isField(found);

/** Marks each pair of bare buttons with only a number between them. */
export function addSteppers({ all, scene }: Cast) {
  all.forEach((less, i) => {
    const more = all[i + 1];
    if (!more || !isBare(less) || !isBare(more) || more.face.from - less.face.to > 2) return;
    const [, count] =
      /^\s*(\d+(?:[.,]\d+)?)[^\d/]{0,12}$/.exec(joined(scene.runs.slice(less.face.to, more.face.from))) ?? [];
    const signs = [less, more].map(({ control }) => control.icon || control.name);
    const plain = /minus|^[-−–]$|decr|^$/.test(signs[0] ?? "") && /plus|^\+$|incr|^$/.test(signs[1] ?? "");
    if (!count || !plain || gap(less.face.area, more.face.area) > 240) return;
    Object.assign(less.control, { step: -1, count });
    Object.assign(more.control, { step: 1, count });
  });
}

const monthNames = new Map<string, string[]>();

/** The month, from 0, that a calendar's caption names in any of the languages that its page may be in. */
function monthIn(caption: string): number {
  const [figure] = /(?<!\d)(0?[1-9]|1[0-2])(?!\d)/.exec(caption) ?? [];
  if (figure) return Number(figure) - 1;
  for (const locale of ["en", navigator.language, "es", "pt", "fr", "de", "it", "nl", "pl", "tr", "id", "ru"]) {
    if (!monthNames.has(locale)) {
      const format = new Intl.DateTimeFormat(locale, { month: "long" });
      monthNames.set(
        locale,
        Array.from({ length: 12 }, (_, m) => format.format(new Date(2001, m, 15)).toLowerCase()),
      );
    }
    const words = caption.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const month = monthNames.get(locale)?.findIndex((name) => words.some((word) => name.startsWith(word))) ?? -1;
    if (month >= 0) return month;
  }
  return -1;
}

/** Gives each day of a calendar its date, and marks the buttons that turn its months. */
export function addCalendars({ all, scene }: Cast) {
  const dayOf = (found?: Found) => (found && /^\d\d?$/.test(found.control.name) ? Number(found.control.name) : 0);
  for (let from = 0; from < all.length; from++) {
    let to = from;
    const follows = (a: Found, b?: Found) =>
      b && b.face.from - a.face.to < 7 && (dayOf(b) === dayOf(a) + 1 || (dayOf(b) === 1 && dayOf(a) >= 28));
    while (dayOf(all[to]) && follows(all[to] as Found, all[to + 1])) to++;
    const days = all.slice(from, to + 1);
    const [first] = days;
    const turners = all
      .slice(Math.max(0, from - 4), from)
      .filter((found) => isBare(found) && first && gap(found.face.area, first.face.area) < 700);
    from = to;
    if (!first || days.length < 28) continue;
    const above = linesOf(scene.runs.slice(Math.max(0, first.face.from - 16), first.face.from));
    const caption = above.findLast(({ text }) => /\b20\d\d(?!\d)/.test(text))?.text ?? "";
    const [year = ""] = /20\d\d/.exec(caption) ?? [];
    const month = monthIn(caption.replace(year, " "));
    if (!year || month < 0) continue;
    const start = days.findIndex((found) => dayOf(found) === 1);
    days.forEach(({ control }, i) => {
      control.date = new Date(Date.UTC(Number(year), month, i - start + 1)).toISOString().slice(0, 10);
    });
    const [earlier, later] = turners.slice(-2).sort((a, b) => a.face.area.left - b.face.area.left);
    if (earlier && later) [earlier.control.step, later.control.step] = [-1, 1];
  }
}
