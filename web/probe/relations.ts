// How controls relate to each other: their groups, forms, keys and keyboard order.
import { markOddOneOut, rowsOfChoices } from "./choices";
import type { Found } from "./discover";
import { attribute, isInput } from "./dom";
import { reactKey, sourceOf } from "./handlers";
import { type Cast, isEntry, isField, isItem, isToggle } from "./names";
import { closest, contains, type Part } from "./scene";
import { best, hash } from "./text";

/** Ids that a framework made up differ between builds and visits. */
const madeUp = /[:«]|^_r_|\d{3}|[\da-f]{8}|^(radix|mui|headlessui|react-|rc[-_]|ember|ui-id|mat-|cdk-|base-ui)/i;

function givenName(element: Element): string {
  const id = attribute(element, "data-testid") || attribute(element, "id");
  return madeUp.test(id) ? "" : id;
}

/** What a handler does, less its wording and the names that a minifier chooses. */
const gist = (handler: unknown) =>
  (
    sourceOf(handler)
      .slice(0, 300)
      .replace(/(["'`])[^"'`]*\s[^"'`]*\1/g, "")
      .match(/[A-Za-z_][\w-]{3,}/g) ?? []
  ).join();

/**
 * What sets a control apart, other than its label, look and position: what the author called it, where it leads, what it
 * does, and which item of a list it belongs to.
 */
function essence({ element, face, role, handlers, control }: Found): string {
  const choice = isInput(element) && /^(radio|checkbox)$/.test(element.type) ? attribute(element, "value") : "";
  const href = attribute(element, "href").replace(/\?.*|\d{3,}|^#$/g, "");
  const own = givenName(element) || attribute(element, "name") + choice + href;
  const traits = [role === "link" || role === "clickable" ? "button" : role, face.region, own];
  if (!own) traits.push(attribute(element, "type"), attribute(element, "autocomplete"), gist(handlers.click));
  if (givenName(element)) return traits.join();

  let item = "";
  for (let part: Part | undefined = face, up = 0; part && up < 8 && !item; part = part.parent, up++) {
    const key = reactKey(part.element);
    // A key that is the label would change with it, and one that is a place in the list would change with the order.
    const place = part.parent?.children.indexOf(part);
    const indexed = key === `${place}` && part.parent?.children[0] && reactKey(part.parent.children[0].element) === "0";
    if (key && key !== control.name && !indexed && !/\d{9}/.test(key)) item = key;
    else if (part !== face && !own && isItem(part) && !isEntry({ role } as Found) && control.context) {
      item = givenName(part.element) || (control.context.split(" · ")[0] ?? "").replace(/\d{3,}/g, "");
    }
  }
  return [...traits, item].join();
}

export function addKeys({ all }: Cast) {
  const counts = new Map<string, number>();
  for (const found of all) {
    const text = essence(found);
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    found.control.key = hash(`${text} ${count}`).slice(0, 10);
  }
}

function likeness(a: Element, b: Element): number {
  const [x, y] = [[...a.classList], [...b.classList]];
  const shared = x.filter((token) => y.includes(token)).length;
  return a.localName !== b.localName ? 0 : x.length + y.length ? (2 * shared) / (x.length + y.length) : 1;
}

function collect<K>(map: Map<K, Found[]>, key: K, found: Found) {
  const list = map.get(key);
  if (list) list.push(found);
  else map.set(key, [found]);
}

export const composite = /^(radiogroup|tablist|listbox|menu|menubar|tree|toolbar|grid)$/;

/** Like controls side by side, or in the same place in like cards. */
function runsOfLikes(loose: Found[]): Found[][] {
  const runs: Found[][] = [];
  let left = loose;
  for (let up = 1; up <= 5 && left.length > 1; up++) {
    const families = new Map<string, Found[]>();
    const items = new Map<Found, Part>();
    for (const found of left) {
      let item: Part | undefined = found.face;
      let way = "";
      for (let i = 1; i < up && item; i++, item = item.parent)
        way += `${item.tag}${item.parent?.children.toReversed().indexOf(item)}`;
      if (!item?.parent || (up > 1 && !isItem(item))) continue;
      items.set(found, item);
      collect(families, `${item.parent.index} ${way} ${found.role}`, found);
    }
    for (const family of families.values()) {
      const keyed = family.every((found) => reactKey(items.get(found)?.element ?? found.element));
      const model = family[family.length >> 1] as Found;
      const alike = family.filter((found) => keyed || likeness(found.face.element, model.face.element) >= 0.6);
      // Two buttons side by side are more often Back and Next than a choice.
      const pair =
        up > 1 ||
        keyed ||
        alike.every(
          (found) =>
            found.role !== "link" &&
            (isToggle(found) || found.control.context !== alike.find((other) => other !== found)?.control.context),
        );
      if (alike.length > 2 || (alike.length === 2 && pair)) runs.push(alike);
    }
    const taken = new Set(runs.flat());
    left = left.filter((found) => !taken.has(found));
  }
  return runs;
}

export function addGroups({ all, scene }: Cast) {
  const declared = new Map<unknown, Found[]>();
  const loose: Found[] = [];
  for (const found of all) {
    const { element, face } = found;
    const shared = isToggle(found) && isInput(element) && element.name;
    const owner = shared || closest(face.parent, (part) => composite.test(part.role) && part.role !== "toolbar");
    if (owner) collect(declared, owner, found);
    else if (!isEntry(found)) loose.push(found);
  }
  const runs = runsOfLikes(loose);
  // The chosen one of a row may look too unlike the others to have been taken for one of them.
  const rows = rowsOfChoices(loose).filter((row) => !runs.some((run) => row.every((found) => run.includes(found))));
  const likes = [...runs, ...rows];
  for (const group of likes) markOddOneOut(group, scene);
  for (const group of [...declared.values(), ...likes]) {
    const name = `g${group.map((found) => found.control.key).sort()[0]}`;
    if (group.length > 1 || !isToggle(group[0] as Found)) for (const { control } of group) control.group = name;
  }
}

const isAction = (found: Found) =>
  /^(button|clickable)$/.test(found.role) && !found.control.group && !!found.control.name;

/** Many prototypes have no form element. Their form is what holds some fields and a button after them. */
function impliedForm(field: Found, all: Found[]): Part | undefined {
  const buttons = all.filter((other) => other.face.index >= field.face.end && isAction(other));
  const regional = (part: Part) => part.region === field.face.region;
  const form = closest(
    field.face.parent,
    (part) => !regional(part) || buttons.some((button) => contains(part, button.face)),
  );
  return form && regional(form) ? form : undefined;
}

export function addForms({ all }: Cast) {
  const formOf = ({ element }: Found) => (element as HTMLInputElement).form ?? element.closest("form");
  const formless = all.filter((found) => isField(found) && !formOf(found) && found.role !== "searchbox").slice(0, 60);
  const implied = formless.flatMap((field) => impliedForm(field, all) ?? []).sort((a, b) => a.index - b.index);
  const forms = new Map<Element, Found[]>();
  for (const found of all) {
    const form =
      formOf(found) ?? implied.find((part) => contains(part, found.face) && part.region === found.face.region)?.element;
    if (form && found.role !== "link") collect(forms, form, found);
  }
  for (const [form, members] of forms) {
    const name = `f${(members.find(isField) ?? members[0])?.control.key}`;
    for (const { control } of members) control.form = name;
    const real = members.filter(
      ({ element }) => form instanceof HTMLFormElement && /^(submit|image)$/.test((element as HTMLButtonElement).type),
    );
    const after = members
      .slice(members.findLastIndex(isField) + 1)
      .filter(isAction)
      .reverse();
    const likely = best(after, ({ control }) => control.emphasis ?? 0);
    for (const { control } of real.length ? real : likely ? [likely] : []) control.submits = true;
  }
}

export const tabIndexOf = (element: Element) =>
  element.checkVisibility() && !element.matches(":disabled,a:not([href],[tabindex])")
    ? (element as HTMLElement).isContentEditable
      ? 0
      : (element as HTMLElement).tabIndex
    : -1;

/** The widget that a control is reached in with the arrows, if any. */
export const widgetOf = ({ face }: Found) => closest(face.parent, (part) => composite.test(part.role));

export function addTabOrder({ all }: Cast) {
  const stops = all.flatMap((found) => {
    const index = tabIndexOf(found.element);
    return index >= 0 || (widgetOf(found) && found.role !== "clickable" && !found.control.disabled)
      ? { found, rank: index > 0 ? index : 1e6 }
      : [];
  });
  stops
    .sort((a, b) => a.rank - b.rank)
    .forEach(({ found }, i) => {
      found.control.tab_order = i + 1;
    });
}
