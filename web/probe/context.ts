// What a control is about: the text of its card, row or legend, or else the heading above it.
import type { Found } from "./discover";
import { drawnText, isInput } from "./dom";
import { isSecret } from "./fields";
import { type Cast, isItem, titleOf } from "./names";
import { closest, contains, isHeading, joined, type Line, linesOf, type Part, type Run, runsIn } from "./scene";
import { cut, isWorded, squeeze, unique } from "./text";

const textsOf = (lines: Line[]) => {
  const title = titleOf(lines);
  return title ? [title, ...lines.filter((line) => line !== title)].map((line) => line.text) : [];
};

/** The widest element round a control that holds none of its twins, and so is what tells it from them. */
function cardOf({ face }: Found, others: Found[]): Part {
  let card = face;
  const holdsNone = (part: Part) => part.region === face.region && !others.some((other) => contains(part, other.face));
  while (card.parent && card.parent.to - card.parent.from <= 40 && holdsNone(card.parent)) card = card.parent;
  return card;
}

/** What a row with no text of its own goes by: the value in its first field. */
function firstValue(row: Element, own: Element): string {
  const field = [...row.querySelectorAll("input")].find((one) => one.type === "text" && !isSecret(one));
  return field !== own && isInput(field) ? squeeze(field.value) : "";
}

/** The row and the column of a control in a table. */
function cellOf({ element }: Found): string[] {
  const cell = element.closest("td");
  const row = cell?.parentElement as HTMLTableRowElement | undefined;
  const says = (one?: Element) => (one && one !== cell ? squeeze(drawnText(one)) || firstValue(one, element) : "");
  const head = cell?.closest("table")?.tHead?.rows[0]?.cells[cell.cellIndex];
  return [...[...(row?.cells ?? [])].map(says).filter(isWorded).slice(0, 3), says(head)];
}

export function addContexts(cast: Cast) {
  const { scene, owners, labels, all } = cast;
  const texts = new Map<Part, Line[]>();
  // Other controls' names are left out, so that rewording one changes no other. A card's title may be a link, though.
  const surrounding = (part: Part, { face }: Found): Line[] => {
    let lines = texts.get(part);
    if (!lines) {
      const titled = (run: Run) => {
        const owner = owners.get(run);
        const titles =
          (owner?.role === "link" || closest(run.part, isHeading)) && isItem(part) && part.region !== "nav";
        return !owner || (owner.face.from <= part.from && owner.face.to >= part.to) || titles;
      };
      lines = linesOf(runsIn(part, scene).filter((run) => !labels.has(run) && titled(run)));
      texts.set(part, lines);
    }
    return lines.filter((line) => isWorded(line.text) && !line.runs.every((run) => contains(face, run.part)));
  };
  const headings = scene.parts.filter((part) => part.shown && isHeading(part));

  function nearby(found: Found): string[] {
    const { face } = found;
    let lines: Line[] = [];
    for (
      let part = face.parent;
      part?.region === face.region && part.to - part.from <= 24 && part.tag !== "body";
      part = part.parent
    ) {
      lines = surrounding(part, found);
      const title = titleOf(lines);
      // A price or a count alone does not say which card this is.
      if (title && (isHeading(title.part) || isItem(part) || !/\d/.test(title.text))) break;
    }
    if (titleOf(lines)) return textsOf(lines);
    const above = headings.findLast(
      (h) =>
        h.end <= face.index && h.region === face.region && !closest(h.parent, (p) => !contains(p, face) && isItem(p)),
    );
    return above && face.region !== "nav" ? [joined(runsIn(above, scene))] : [];
  }

  /** Twins are told apart by their cards or, where they stand side by side as a rating's stars do, by their places. */
  function amongTwins(found: Found, twins: Found[]): string[] {
    const beside = twins.filter(({ face }) => face.parent === found.face.parent);
    if (beside.length > 2 && !found.control.name)
      return [`${beside.indexOf(found) + 1} of ${beside.length}`, ...nearby(found)];
    const at = twins.indexOf(found);
    const card = cardOf(found, [twins[at - 1] ?? [], twins[at + 1] ?? []].flat());
    if (card.tag === "td" || card.parent?.tag === "td") return cellOf(found);
    const isOneOfThem = twins.some((twin) => twin !== found && card.parent && contains(card.parent, twin.face));
    if (card === found.face || !isItem(card) || !isOneOfThem) return [];
    const value = firstValue(card.element, found.element);
    // A card that is itself a control still says what its buttons are about: the innermost, if its row is one too.
    const host = all.findLast(({ face }) => face !== found.face && contains(card, face) && contains(face, found.face));
    const hosted = host ? textsOf(surrounding(host.face, found)) : [];
    return [...hosted, ...textsOf(surrounding(card, found)), value].filter(Boolean);
  }

  const alike = Map.groupBy(all, ({ role, control }) => `${role} ${control.name || control.icon}`);
  for (const twins of alike.values()) {
    for (const found of twins) {
      const { control } = found;
      const apart = twins.length > 1 && !control.context ? amongTwins(found, twins) : [];
      const words = apart.length ? apart : control.context ? [control.context] : nearby(found);
      control.context = cut(unique(words.filter(Boolean)).join(" · "), 200);
    }
  }
}
