// What a screen says as a whole: its headings, its messages, and whether it is loading or is a challenge.

import { arrival, refused } from "./change";
import { animations, clock } from "./clock";
import type { Modal } from "./cover";
import { attribute, classesOf } from "./dom";
import { isComplaint } from "./fields";
import { height, meets, overlap, size, width } from "./geometry";
import { type Cast, isEntry, isField, isItem } from "./names";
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
import { best, cut, hasLetters, unique } from "./text";

const choosing = "a,input,select,textarea,button~button,[role=option],[role^=menu],[role=listbox],[role=dialog]";

function isNotice(part: Part): boolean {
  const { element, role, position, area } = part;
  if (/^(alert|status)$/.test(role) || element.hasAttribute("data-sonner-toast") || part.tag === "output") return true;
  if (part.to - part.from > 6) return false;
  if (/^(polite|assertive)$/.test(attribute(element, "aria-live"))) return true;
  if (/(^|[\s_-])(toast|snackbar|alert|flash)($|[\s_-])/i.test(`${classesOf(element)} ${element.id}`)) return true;
  // A home-made toast is a small fixed box that came by itself, with nothing to choose from.
  return (
    position === "fixed" &&
    arrival(element) > 0 &&
    height(area) < 120 &&
    part.region === "main" &&
    !element.matches(choosing) &&
    !element.querySelector(choosing)
  );
}

/** The alerts and toasts on show. */
export function noticesOf(scene: Scene): Part[] {
  const found = scene.parts.filter((part) => part.to > part.from && part.to - part.from <= 24 && isNotice(part));
  return found.filter((part) => !found.some((inner) => inner !== part && contains(part, inner)));
}

/** The boxes of the notices that float over the page, and so will pass. */
export function toastsOf(notices: Part[]): Part[] {
  const floating = notices.flatMap((notice) => {
    const box = closest(notice, (part) => part.position === "fixed");
    const inside = (part: Part) => (box && contains(box, part) ? part.to - part.from : 0);
    // A toast's box holds toasts and their buttons, where a bar or a dialog holds more.
    const noticed = notices.reduce((sum, one) => sum + inside(one), 0);
    return box && box.to - box.from <= noticed + 2 && notice.region !== "dialog" ? box : [];
  });
  return unique(floating);
}

export function messagesOf(cast: Cast, notices: Part[]): string[] {
  const { scene, owners, labels, all } = cast;
  const fields = all.filter(isField);
  const prose = (part: Part) =>
    runsIn(part, scene).filter((run) => !owners.has(run) || contains(owners.get(run)?.face ?? part, part));
  // Red is also the colour of prices and brands, so it counts only for text that came as an answer, beside a form.
  const answered = (line: Line) =>
    arrival(closest(line.part, (part) => arrival(part.element) > 0)?.element ?? document) >
    Math.min(
      ...fields.map(({ face }) => arrival(closest(face, (part) => arrival(part.element) > 0)?.element ?? document)),
    );
  const loose = fields.length
    ? linesOf(scene.runs.filter((run) => run.node && !owners.has(run) && !labels.has(run)))
    : [];
  const complaints = loose.filter(
    (line) =>
      isComplaint(line) &&
      (answered(line) || /error|invalid/i.test(classesOf(line.part.element) + line.part.element.id)),
  );
  // The browser shows its own message for one field at a time.
  const bubble = fields.find(({ element, control }) => refused.has(element) && control.field?.problem);
  const problems = fields
    .filter((found) => found === bubble || !refused.has(found.element))
    .map(({ control }) => control.field?.problem ?? "");
  const unnoticed = complaints.filter((line) => !notices.some((part) => contains(part, line.part)));
  const texts = [...notices.map((part) => joined(prose(part))), ...problems, ...unnoticed.map((line) => line.text)];
  return unique(texts.filter(hasLetters).map((text) => cut(text, 300))).slice(0, 12);
}

export interface Headings {
  heading: string;
  /** The headings that tell this screen from others. */
  marks: string[];
}

export function headingsOf(cast: Cast, modal: Modal | undefined, notices: Part[]): Headings {
  const { scene, owners, all, labels } = cast;
  const scope = modal ? runsIn(modal.part, scene) : scene.runs.slice(0, 400);
  const passing = (part: Part) => notices.some((notice) => contains(notice, part));
  const floats = (part: Part) =>
    closest(part, (at) => at.position === "fixed" && size(at.area) < size(scene.port) / 2 && at.area.top > 1);
  // A title that is all the label a field has is still the title.
  const isLabel = (run: Run) => labels.has(run) && !closest(run.part, (part) => /^h[12]$/.test(part.tag));
  const lasting = linesOf(
    scope.filter((run) => run.node && !isLabel(run) && (!owners.has(run) || owners.get(run)?.control.plain)),
  ).filter(
    ({ text, part }) =>
      hasLetters(text) && !passing(part) && (modal || (/^(main|header)$/.test(part.region) && !floats(part))),
  );
  const headingOf = (line: Line) => closest(line.part, isHeading);
  const lists = new Map<Part | undefined, boolean>();
  const isList = (part?: Part) => {
    if (!lists.has(part)) lists.set(part, (part?.children.filter(isItem).length ?? 0) > 2);
    return lists.get(part);
  };
  const carded = (line: Line) => {
    const item = closest(
      headingOf(line)?.parent ?? line.part.parent,
      (part) => part.to - part.from > 24 || isItem(part),
    );
    return headingOf(line)?.tag !== "h1" && item && item.to - item.from <= 24 && isList(item.parent);
  };
  // A list of one or two is a list too, and its rows have a price or a picture.
  const holds = (part: Part) =>
    runsIn(part, scene).some((run) => /\p{Sc}/u.test(run.text)) ||
    scene.parts.slice(part.index, part.end).some((inner) => inner.tag === "img");
  const isRow = (line: Line) => {
    const row = closest(line.part, (part) => height(part.area) > 260 || holds(part));
    return headingOf(line)?.tag !== "h1" && fontSize(line.part) <= 20 && !!row && height(row.area) <= 260;
  };
  const body = lasting.filter((line) => modal || line.part.region === "main");
  const headed = lasting.filter(headingOf);
  const content = headed.filter((line, i) => carded(line) || (i > 0 && i < 6 && isRow(line)));
  let titles = headed.filter((line) => !content.includes(line));
  if (!titles.some((line) => body.includes(line))) {
    // With no heading elements, the heading is the line that stands out.
    const largest = best(
      body.slice(0, 12).filter((line) => !carded(line) && !content.includes(line) && !isComplaint(line)),
      prominence,
    );
    if (largest && (!titles.length || fontSize(largest.part) >= 20)) titles = [...titles, largest];
  }
  const textOf = (line: Line) => cut(joined(runsIn(headingOf(line) ?? line.part, scene)) || line.text, 120);
  titles = titles.filter(
    (line, i) => !headingOf(line) || headingOf(line) !== (i > 0 && headingOf(titles[i - 1] as Line)),
  );

  const bar = titles.find((line) => !body.includes(line));
  const [first, second] = titles.filter((line) => body.includes(line));
  // A heading that comes after a choice, or after the rows of a list, may be there because of them.
  const choice = all.find(
    (found) => (isField(found) && !isEntry(found)) || /^(tab|select)$/.test(found.role) || found.control.count,
  );
  const settledBy = Math.min(choice?.face.index ?? Infinity, content[0]?.part.index ?? Infinity);
  const steady = second && second.part.index < settledBy ? second : undefined;
  const stage = lasting.find(({ text }) => /^(step|question) \d+\s*(of|\/)\s*\d+/i.test(text));
  const marks = [bar, first, steady].flatMap((line) => (line ? textOf(line) : []));

  // A bar that holds the way back gives the screen's name. One with a menu gives the app's.
  const named =
    bar &&
    (!first || all.some(({ face, control }) => face.region === "header" && /left|back/.test(control.icon ?? "")));
  const larger =
    first && second && (prominence(second) > prominence(first) * 1.2 || textOf(first) === document.title)
      ? second
      : first;
  const main = named ? bar : larger;
  return { heading: main ? textOf(main) : "", marks: stage ? [...marks, stage.text] : marks };
}

/** Whether a spinner or skeleton is in view. */
export function isBusy(scene: Scene): boolean {
  const inView = (part?: Part): part is Part => !!part?.shown && meets(part.area, part.clip.view);
  const spinning = animations().some((animation) => {
    const effect = animation.effect as KeyframeEffect | null;
    const part = effect?.target ? scene.byElement.get(effect.target) : undefined;
    if (!inView(part) || effect?.getTiming().iterations !== Infinity || Number(effect.getTiming().duration) > 2500)
      return false;
    const turns = effect
      .getKeyframes()
      .some((frame) => /rotate\((360deg|1turn)/.test(`${frame.transform}`) || frame.rotate);
    const placeholder =
      part.to === part.from && width(part.area) > 60 && height(part.area) < 300 && part.position === "static";
    return turns || (placeholder && /pulse|shimmer|skeleton/.test(classesOf(part.element)));
  });
  const marked = [
    ...document.querySelectorAll(
      "[aria-busy=true],[role=progressbar]:not([aria-valuenow],[data-max]),progress:not([value]),.spinner,.loader,.skeleton",
    ),
  ];
  const saysSo = /^\W*(loading|please wait|processing|saving|sending|submitting)\b.{0,40}(…|\.\.\.)$|^loading$/i;
  return (
    spinning ||
    marked.some((element) => inView(scene.byElement.get(element))) ||
    scene.runs.some((run) => run.inView && saysSo.test(run.text.trim()))
  );
}

/** Whether the action has put up a line such as "Checking your card…". */
export function promisesMore(scene: Scene): boolean {
  const fresh = (part: Part) => closest(part, (at) => arrival(at.element) === clock.action);
  return scene.runs.some((run) => run.inView && /^\s*\p{L}.{2,50}(…|\.\.\.)\s*$/u.test(run.text) && fresh(run.part));
}

export function isPainted({ parts, port }: Scene, controls: number): boolean {
  const canvases = parts.filter((part) => part.tag === "canvas" && part.shown && part.style.pointerEvents !== "none");
  const share = Math.max(0, ...canvases.map((part) => size(overlap(part.area, port)))) / size(port);
  return controls === 0 ? share > 0.02 : share > 0.5 && controls < 3;
}

export const isBlank = ({ runs, parts }: Scene) =>
  !runs.some((run) => run.text) &&
  !parts.some(
    (part) =>
      part.shown &&
      (/^(img|svg|canvas|video|iframe|frame|embed|object|input|button|select|textarea)$/.test(part.tag) ||
        part.style.backgroundImage.includes("url(")),
  );

const widgets: [string, string][] = [
  ["Turnstile", ".cf-turnstile,iframe[src*='challenges.cloudflare.com']"],
  ["hCaptcha", ".h-captcha,iframe[src*='hcaptcha.com']"],
  [
    "reCAPTCHA",
    ".g-recaptcha:not(button,input,[data-size=invisible]),iframe[src*='/recaptcha/']:not([src*='size=invisible'])",
  ],
  ["DataDome", "iframe[src*='captcha-delivery.com']"],
  ["HUMAN", "#px-captcha"],
];

/**
 * Names the bot protection that stands in the user's way. Words alone never do: a page may be about blocking. A widget
 * at the foot of a long page is in the way only once the user has come to it.
 */
export function challengeOf(scene: Scene, controls: number): string {
  const interstitial = "#challenge-form,#challenge-running,#challenge-stage,#cf-challenge-running,#cf-error-details";
  const managed =
    /^(just a moment|attention required)/i.test(document.title) &&
    /cloudflare|cdn-cgi/i.test(document.documentElement.outerHTML);
  if ("_cf_chl_opt" in window || managed || (controls < 6 && document.querySelector(interstitial))) return "Cloudflare";
  const bare = controls < 6 && scene.runs.length < 20;
  const inTheWay = (element: Element) => {
    const part = scene.byElement.get(element);
    return part?.visible && (part.shown ? meets(part.area, part.clip.view) : bare && part.tag !== "iframe");
  };
  return widgets.find(([, selector]) => [...document.querySelectorAll(selector)].some(inTheWay))?.[0] ?? "";
}
