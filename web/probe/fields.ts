// Reads and sets what fields hold.
import { concealed, refused } from "./change";
import { colourOf, isRed } from "./colour";
import type { Found } from "./discover";
import { attribute, classesOf, drawnText, everywhere, focused, isInput, referred, takesText } from "./dom";
import { gap } from "./geometry";
import { type Cast, isField, isToggle, wrapperOf } from "./names";
import { joined, type Line, linesOf, type Part, runsIn } from "./scene";
import { cut, hasLetters, squeeze } from "./text";
import { type Field, refuse, type Verdict } from "./types";

export const isSecret = (element: Element) =>
  concealed.has(element) || (isInput(element) && element.type === "password");

function contentOf(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => squeeze(option.label)).join(", ");
  if (isInput(element) && element.files) return [...element.files].map((file) => file.name).join(", ");
  if (isInput(element) || element instanceof HTMLTextAreaElement) return element.value;
  return attribute(element, "aria-valuetext") || attribute(element, "aria-valuenow") || drawnText(element).trim();
}

const complains = (part: Part | undefined) =>
  !!part &&
  (part.role === "alert" ||
    /(^|[\s_-])(error|invalid|danger)(?![\w-]*:)/i.test(classesOf(part.element).replace(/\S+:\S+/g, "")));

export const isComplaint = ({ text, part }: Line) =>
  hasLetters(text) && (isRed(colourOf(part.style.color)) || complains(part));

function problemOf(found: Found, cast: Cast): string {
  const { element, face } = found;
  const { scene, all, labels, owners } = cast;
  const input = element as HTMLInputElement;
  if (refused.has(element) && input.validationMessage)
    return isSecret(element) ? "Please check this field." : input.validationMessage;
  const invalid = attribute(element, "aria-invalid") === "true";
  const told = [...referred(element, "aria-errormessage"), ...referred(element, "aria-describedby")]
    .flatMap((note) => scene.byElement.get(note) ?? [])
    .flatMap((part) => linesOf(runsIn(part, scene)));
  const next = all.find((other) => other.face.index >= face.end && isField(other))?.face.from ?? Infinity;
  const wrapper = wrapperOf(found, cast);
  const nearby = [
    ...scene.runs.slice(face.to, Math.min(next, face.to + 6)),
    ...(wrapper.to - wrapper.from < 4 ? scene.runs.slice(wrapper.from, face.from) : []),
  ];
  const lines = linesOf(nearby.filter((run) => !labels.has(run) && !owners.has(run))).filter(
    (line) => gap(line.part.area, face.area) < 40,
  );
  return ([...told, ...lines].find(isComplaint) ?? (invalid ? told.at(-1) : undefined))?.text ?? "";
}

export function fieldOf(found: Found, cast: Cast): Field | undefined {
  const { element, role, control, face } = found;
  const input = element as HTMLInputElement;
  const required = input.required || attribute(element, "aria-required") === "true" || control.field?.required;
  const problem = problemOf(found, cast);
  if (isToggle(found))
    return { type: role === "radio" ? role : "checkbox", required, problem, filled: control.selected };

  const native = isInput(element) || element instanceof HTMLTextAreaElement;
  const list = role === "select" || (role === "combobox" && !native);
  const type = list ? "select" : native ? input.type : role === "slider" ? "slider" : "richtext";
  const field: Field = {
    type: isSecret(element) && attribute(element, "type") === "text" && wasPassword(element) ? "password" : type,
    required,
    problem,
  };
  const value = list && role !== "select" ? joined(runsIn(face, cast.scene)) : contentOf(element);
  field.filled =
    role === "select"
      ? input.value !== ""
      : value !== "" && !(list && (element.hasAttribute("data-placeholder") || /^(select|choose|pick)\b/i.test(value)));
  if (!isSecret(element)) field.value = cut(value, 2000);
  field.placeholder = attribute(element, "placeholder") || attribute(element, "aria-placeholder");
  field.autocomplete = attribute(element, "autocomplete");
  field.read_only = input.readOnly || attribute(element, "aria-readonly") === "true";
  field.min = attribute(element, "min") || attribute(element, "aria-valuemin");
  field.max = attribute(element, "max") || attribute(element, "aria-valuemax");
  const options = element instanceof HTMLSelectElement ? element.options : input.list?.options;
  if (options)
    field.options = [...options]
      .filter(isOffered)
      .slice(0, 300)
      .map((option) => squeeze(option.label || option.value));
  return field;
}

const isOffered = (option: HTMLOptionElement) => !option.matches(":disabled,[hidden]");

/** Fields that are concealed only because a secret was typed into them keep their own type. */
const entrusted = new WeakSet<Element>();
const wasPassword = (element: Element) => !entrusted.has(element);

let typingIn: Element | null = null;

/** Checks what has the focus, before keys are sent to it. */
export function startTyping(secret: boolean): Verdict & { filled?: boolean; lines?: boolean; box?: boolean } {
  typingIn = focused();
  if (!typingIn || !takesText(typingIn)) return refuse("unsuited", "no text field has the focus");
  if ((typingIn as HTMLInputElement).readOnly) return refuse("unsuited", "the field is read-only");
  const box = (typingIn as HTMLInputElement).maxLength === 1;
  for (const field of secret ? [typingIn, ...(box ? everywhere("input[maxlength='1']") : [])] : []) {
    if (!isSecret(field)) entrusted.add(field);
    concealed.add(field);
  }
  return { filled: contentOf(typingIn) !== "", lines: !isInput(typingIn), box };
}

/** Says how a field differs from what was typed. A mask that only adds punctuation is accepted. */
export function readBack(typed: string): string {
  // One box for each digit of a code passes the focus along, and a form that has gone cannot be read.
  if (!typingIn?.isConnected || typingIn !== focused()) return "";
  const value = contentOf(typingIn);
  const essence = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  if (essence(value) === essence(typed)) return "";
  if (!value) return "typing had no effect: the field is empty";
  return isSecret(typingIn) ? "the field did not take all of it" : `the field now reads "${cut(value, 200)}"`;
}

function pickOption(list: HTMLSelectElement, text: string): Verdict {
  const wanted = squeeze(text).toLowerCase();
  const options = [...list.options].filter(isOffered);
  const label = (option: HTMLOptionElement) => squeeze(option.label).toLowerCase();
  const partial = options.filter((option) => label(option).includes(wanted));
  const option =
    options.find((option) => label(option) === wanted) ??
    options.find((option) => option.value.toLowerCase() === wanted) ??
    (partial.length === 1 ? partial[0] : undefined);
  if (!option) return refuse("unsuited", `the list has no option "${text}"`);
  option.selected = !list.multiple || !option.selected;
  return {};
}

const formats: Record<string, string> = {
  date: "2031-12-24",
  time: "18:30",
  "datetime-local": "2031-12-24T18:30",
  month: "2031-12",
  week: "2031-W52",
  color: "#336699",
  range: "50",
};

function pickValue(input: HTMLInputElement, text: string): Verdict {
  if (input.readOnly) return refuse("unsuited", "the field is read-only");
  const trial = document.createElement("input");
  trial.type = input.type;
  trial.value = text.trim();
  const valid =
    input.type === "range"
      ? Number.isFinite(Number(text))
      : input.type === "color"
        ? /^#[\da-f]{6}$/i.test(text)
        : trial.value || !text;
  if (!valid) return refuse("unsuited", `the field takes a value such as ${formats[input.type]}`);
  // React ignores a value that is set through the element's own property.
  Reflect.set(HTMLInputElement.prototype, "value", text.trim(), input);
  return {};
}

/** Does what the browser does when a person has made a choice in one of its own lists or pickers. */
export function choose({ element }: Found, text: string): Verdict {
  if (!(element instanceof HTMLSelectElement) && !isInput(element))
    return refuse("unsuited", "it is not a native list or picker");
  const verdict = element instanceof HTMLSelectElement ? pickOption(element, text) : pickValue(element, text);
  for (const type of verdict.refused ? [] : ["input", "change"])
    element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return verdict;
}
