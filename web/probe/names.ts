// Names each control as a sighted person reads it.
import { type Found, isBoxed } from "./discover";
import { attribute, isInput, referred } from "./dom";
import { isComplaint } from "./fields";
import { gap, size, width } from "./geometry";
import { glyphIcon, iconOf } from "./icons";
import {
  closest,
  contains,
  fontSize,
  isHeading,
  joined,
  type Line,
  linesOf,
  type Part,
  prominence,
  type Run,
  runsIn,
  type Scene,
} from "./scene";
import { best, cut, hasLetters, isWorded, squeeze } from "./text";

/** A scene with its controls. */
export interface Cast {
  scene: Scene;
  all: Found[];
  faces: Set<Part>;
  /** The innermost control that holds each run. */
  owners: Map<Run, Found>;
  /** The runs that serve as a field's label. */
  labels: Set<Run>;
}

export function castOf(scene: Scene, all: Found[]): Cast {
  const owners = new Map<Run, Found>();
  for (const found of all) for (const run of runsIn(found.face, scene)) owners.set(run, found);
  return { scene, all, faces: new Set(all.map(({ face }) => face)), owners, labels: new Set() };
}

export const isEntry = ({ role }: Found) => /^(textbox|searchbox|spinbutton|combobox|select|slider|file)$/.test(role);
export const isToggle = ({ role }: Found) => /^(checkbox|radio|switch)$/.test(role);
export const isField = (found: Found) => isEntry(found) || isToggle(found);

const isInitials = (text: string) => /^\p{Lu}{2}$/u.test(text);

/** The line that a person would call a card by. */
export function titleOf(lines: Line[]): Line | undefined {
  const worded = lines.filter(
    ({ text }) => /\p{L}{2}|[\p{Lo}]/u.test(text) && !/^\P{L}*\d[\d.,\s]*\p{L}{0,3}$/u.test(text),
  );
  const heading = worded.find(({ part }) => isHeading(part) || (part.parent && isHeading(part.parent)));
  return (
    heading ??
    best(worded, (line) => prominence(line) - (line.text.length > 70 ? 4 : 0) - (isInitials(line.text) ? 40 : 0)) ??
    lines.find(({ text }) => isWorded(text))
  );
}

/** The widest element that holds this field and no other. */
export function wrapperOf(found: Found, { all }: Cast): Part {
  const index = all.indexOf(found);
  const rivals = [
    all.findLast((other, i) => i < index && isField(other)),
    all.find((other, i) => i > index && isField(other)),
  ];
  let wrapper = found.face;
  for (let up = 0; up < 4; up++) {
    const { parent } = wrapper;
    if (!parent || parent.to - parent.from > 8 || rivals.some((rival) => rival && contains(parent, rival.face))) break;
    wrapper = parent;
  }
  return wrapper;
}

/** The text that stands beside a field with no label tied to it. */
function beside(found: Found, cast: Cast): Run[] {
  const { scene, owners, labels, all } = cast;
  const { face, element } = found;
  const free = (run: Run) =>
    !labels.has(run) &&
    !contains(face, run.part) &&
    (!owners.has(run) || contains(owners.get(run)?.face ?? face, face));
  const loose = (run: Run) =>
    closest(run.part, (part) => part.element instanceof HTMLLabelElement && !part.element.control);
  const wrapper = wrapperOf(found, cast);
  const untied = runsIn(wrapper, scene).filter((run) => !labels.has(run) && loose(run));
  const leading = runsIn(wrapper, scene)
    .slice(0, face.from - wrapper.from)
    .filter((run) => untied.includes(run));
  if (untied.length) return leading.length && !isToggle(found) ? leading : untied;

  const index = all.indexOf(found);
  const from = Math.max(face.from - 6, all.findLast((other, i) => i < index && isField(other))?.face.to ?? 0, 0);
  const to = Math.min(face.to + 6, all.find((other, i) => i > index && isField(other))?.face.from ?? Infinity);
  const near = (line: Line) => hasLetters(line.text) && gap(line.part.area, face.area) < 48;
  const before = linesOf(scene.runs.slice(from, face.from).filter(free)).findLast(near);
  const after = linesOf(scene.runs.slice(face.to, to).filter(free)).find(
    (line) => isWorded(line.text) && gap(line.part.area, face.area) < 48,
  );
  const level = (line?: Line) =>
    line && line.part.area.top < face.area.bottom && line.part.area.bottom > face.area.top ? line : undefined;
  if (isToggle(found)) {
    const row = closest(face.parent, (part) => part.to > part.from);
    const own = row && contains(wrapper, row) ? runsIn(row, scene).filter(free) : [];
    return own.length ? own : ((level(after) ?? level(before))?.runs ?? []);
  }
  // A list's button says something of itself: its value, or what to choose.
  const speaks = found.role === "combobox" && face.to > face.from;
  const nameless = !speaks && !element.hasAttribute("placeholder") && !element.hasAttribute("aria-label");
  if (!before || before.text.length > 80) {
    const caption = after && contains(wrapper, after.part) && hasLetters(after.text) && after.text.length <= 40;
    return nameless && caption && !isComplaint(after) ? after.runs : [];
  }
  if (nameless) return before.runs;
  // A field that has a name of its own takes another only from a short line that is boxed with it alone.
  const both = closest(face, (part) => contains(part, before.part));
  const paired =
    both && both.tag !== "body" && contains(wrapper, both) && (scene.runs[both.from] === before.runs[0] || speaks);
  return paired &&
    !isHeading(before.part) &&
    fontSize(before.part) <= 18 &&
    before.text.length <= 40 &&
    !/^\d/.test(before.text)
    ? before.runs
    : [];
}

function labelRuns(found: Found, cast: Cast): Run[] {
  const { element, face } = found;
  const tied = [...((element as HTMLInputElement).labels ?? []), ...referred(element, "aria-labelledby")];
  for (const label of tied) {
    const part = label === element ? undefined : cast.scene.byElement.get(label);
    const runs = part ? runsIn(part, cast.scene).filter((run) => part === face || !contains(face, run.part)) : [];
    if (runs.some((run) => isWorded(run.text))) return runs;
  }
  return isToggle(found) && face.to > face.from && isWorded(joined(runsIn(face, cast.scene)))
    ? []
    : beside(found, cast);
}

/** What the page says about a control, beyond what it shows. */
function unseenName({ element }: Found): string {
  const labelled = referred(element, "aria-labelledby").map((label) => label.textContent);
  const inner = element.querySelector("[aria-label],img[alt]");
  return squeeze(
    labelled.join(" ") ||
      attribute(element, "aria-label") ||
      attribute(element, "title") ||
      attribute(element, "alt") ||
      (element as HTMLInputElement).labels?.[0]?.textContent ||
      (inner && (attribute(inner, "aria-label") || attribute(inner, "alt"))),
  );
}

/** A name for a control that shows no text of its own. */
function impliedName(found: Found, unseen: string, { parts }: Scene): string {
  const { element, face, role } = found;
  if (isInput(element) && role === "button") {
    return element.value || ({ submit: "Submit", reset: "Reset", image: unseen }[element.type] ?? "");
  }
  if (isField(found)) {
    const prompt = element instanceof HTMLSelectElement && !element.options[0]?.value ? element.options[0]?.text : "";
    const hint = attribute(element, "placeholder") || attribute(element, "data-placeholder");
    return squeeze(
      attribute(element, "aria-label") || hint || unseen || prompt || (role === "file" ? "Choose file" : ""),
    );
  }
  // A picture says what its description says.
  const picture = parts.slice(face.index, face.end).find((part) => part.tag === "img" && size(part.area) > 40 * 40);
  return picture ? squeeze(attribute(picture.element, "alt")) : "";
}

/** Sets a control's name and icon. The rest of a card's text becomes its context. */
export function name(found: Found, cast: Cast) {
  const { face, control, element } = found;
  const { scene, owners } = cast;
  const label = isField(found) ? labelRuns(found, cast) : [];
  for (const run of label) cast.labels.add(run);
  const shows = isEntry(found) && !element.matches("[role=combobox]:not(input),[type=file]") ? [] : runsIn(face, scene);
  const own = shows.filter((run) => owners.get(run) === found || owners.get(run)?.role === "link");
  const lines = linesOf(label.length ? label : own.length || found.handlers.drop ? own : shows);
  const whole = lines.map((line) => line.text).join(" ");
  const emoji = /\p{Extended_Pictographic}/u.exec(whole)?.[0] ?? "";
  const glyph = glyphIcon(whole.replace(/\s*\d+$/, ""));
  const drawn = isField(found) ? "" : iconOf(face, cast, !whole);
  const icon = drawn || (hasLetters(whole) ? glyphIcon(emoji) : glyph);
  const unseen = unseenName(found);

  // A count on an icon is a badge, not a name.
  const badge =
    !!icon &&
    (width(face.area) < 96 || own.some(({ part }) => part.position === "absolute" || isBoxed(part))) &&
    /^\D{0,2}\s*\d{1,3}\+?$/.test(whole) &&
    !hasLetters(whole) &&
    !/\p{Sc}/u.test(whole) &&
    icon !== "star" &&
    !/^[-+<>]/.test(whole);
  const title = badge || (icon && !isWorded(whole)) ? undefined : (titleOf(lines) ?? lines[0]);
  const brief = lines.length > 1 && whole.length <= 12 && !icon;
  const text = brief ? whole : (title?.text ?? impliedName(found, unseen, scene));
  control.name = cut(isField(found) ? text.replace(/\s*[*:]+\s*$/, "") : text, 120);
  control.context = brief
    ? ""
    : lines.flatMap((line) => (line === title || !isWorded(line.text) ? [] : line.text)).join(" · ");
  found.label = (title?.runs.find((run) => isWorded(run.text)) ?? title)?.part.element;

  const spoken = unseen || (control.name ? "" : whole || squeeze(isField(found) ? "" : element.textContent));
  if (spoken !== control.name) control.spoken = cut(spoken, 120);
  // The description of a bare icon says what it looks like, as well as anything can.
  control.icon = icon || (control.name || spoken.split(" ").length > 4 ? "" : spoken.toLowerCase());
  if (isField(found) && /\*\s*$/.test(whole)) control.field = { type: "", required: true };
}

/** Whether a part is one of a run of like cards or rows. */
export function isItem(part: Part): boolean {
  if (/^(li|tr|article)$/.test(part.tag) || /^(row|listitem)$/.test(part.role)) return true;
  const siblings = part.parent?.children ?? [];
  const index = siblings.indexOf(part);
  const like = (other?: Part) =>
    other?.tag === part.tag &&
    other.children[0]?.tag === part.children[0]?.tag &&
    other.element.classList[0] === part.element.classList[0];
  return part.to > part.from && (like(siblings[index - 1]) || like(siblings[index + 1]));
}
