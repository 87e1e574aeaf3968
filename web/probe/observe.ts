// Turns a frame into what Go calls a view.
import { concealed } from "./change";
import { type Modal, modalOf, nameOfCover, openingOf } from "./cover";
import { describe, nearest } from "./describe";
import { addHoverMenus, discover, type Found } from "./discover";
import { everywhere, isInput } from "./dom";
import { type Area, areaOf, meets, outward, overlap, rectOf, topPlace, width } from "./geometry";
import { lookOf } from "./look";
import { castOf } from "./names";
import { contains, joined, linesOf, type Part, type Run, runsIn, type Scene, survey } from "./scene";
import { challengeOf, headingsOf, isBlank, isBusy, isPainted, messagesOf, noticesOf, toastsOf } from "./screen";
import { canScroll } from "./scroll";
import { cut, squeeze, unique } from "./text";
import { backdropOf, onDialog, onTopOf, openList } from "./top";
import type { Place, Rect } from "./types";

/** The last observation, which actions refer to. */
export const last = {
  scene: undefined as Scene | undefined,
  modal: undefined as Modal | undefined,
  all: [] as Found[],
  /** What each control said when it was seen. */
  wordings: [] as string[],
  text: "",
  busy: false,
};

export const place = () => (window === top ? topPlace() : (last.scene?.place ?? topPlace()));

/** A control's text, less the numbers that may tick by without making it another. */
export const wordingOf = ({ face }: Found) => (face.element.textContent ?? "").slice(0, 200).replace(/\d+/g, "");

const frameIds = new WeakMap<Element, string>();
export const introduce = ({ element, id }: { element: Element; id: string }) => void frameIds.set(element, id);

function insetOf(part: Part, scene: Scene, all: Found[]) {
  const { element, area, style } = part;
  const zoom = width(area) / ((element as HTMLElement).offsetWidth || 1);
  const corner = {
    x: area.left + (element.clientLeft + Number.parseFloat(style.paddingLeft)) * zoom,
    y: area.top + (element.clientTop + Number.parseFloat(style.paddingTop)) * zoom,
  };
  const opening = meets(area, part.clip.view) ? openingOf({ element, face: part }) : undefined;
  const cover = scene.place.cover || (opening && !opening.point ? nameOfCover(opening.obstacle, part, scene) : "");
  const at: Place = {
    ...outward(corner, scene.place),
    scale: scene.place.scale * zoom,
    clip: rectOf(overlap(area, part.clip.view), scene.place),
    cover,
  };
  return {
    id: frameIds.get(element) ?? "",
    after: all.filter(({ face }) => face.index < part.index).length,
    place: at,
  };
}

/** The runs that can be read, with a modal's first. */
export function readable(runs: Run[], modal: Modal | undefined): Run[] {
  if (!modal) return runs;
  const inside = (run: Run) => contains(modal.part, run.part);
  const above = (run: Run) => !modal.opaque || run.part.index > modal.part.index;
  return [...runs.filter(inside), ...runs.filter((run) => !inside(run) && above(run))];
}

function matches(selectors: string[], scene: Scene) {
  const shown = (element: Element) =>
    scene.byElement.get(element)?.shown ?? element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const matched: boolean[] = [];
  for (const selector of selectors) {
    try {
      matched.push(everywhere(selector).some(shown));
    } catch {
      return { badSelector: selector };
    }
  }
  return { matched };
}

const maxText = 20_000;

export function observe(request: { place: Place | null; selectors: string[] | null; reader: boolean }) {
  const { reader } = request;
  const scene = survey(request.place ?? topPlace(), reader);
  const modal = modalOf(scene);
  const everything = discover(scene, reader);
  addHoverMenus(everything, scene);
  const found = modal ? onDialog(everything, modal, scene) : everything;
  const cast = castOf(scene, found);
  cast.all = nearest(found, scene);
  const onTop = modal ? onTopOf(modal) : () => true;
  const notices = noticesOf(scene).filter(onTop);
  const toasts = toastsOf(notices);
  describe(cast, modal, toasts, reader);
  const list = openList(cast.all, scene, modal);
  const backdrop = (list || modal) && !reader && backdropOf(list ?? cast.all, scene, list ? undefined : modal);
  const all = [...(list ?? cast.all), ...(backdrop ? [backdrop] : [])];

  // Checks also read what shows through a dialog's veil.
  const visible = joined(readable(scene.runs, modal), "\n");
  const runs = readable(reader ? scene.spoken : scene.runs, modal).filter((run) => onTop(run.part));
  const text = cut(modal || reader ? joined(runs, "\n") : visible, maxText);
  const { heading, marks } = headingsOf(cast, modal, notices);
  Object.assign(last, { scene, modal, all, wordings: all.map(wordingOf), text: visible, busy: isBusy(scene) });
  const revealed = scene.parts.filter(
    ({ element }) => concealed.has(element) && !(isInput(element) && (element.type === "password" || !element.value)),
  );
  return {
    screen: {
      url: location.href,
      title: squeeze(document.title),
      lang: document.documentElement?.lang,
      heading,
      text,
      text_in_view: reader
        ? text
        : cut(
            joined(
              runs.filter((run) => run.inView),
              "\n",
            ),
            maxText,
          ),
      controls: all.map(({ control }) => control),
      messages: messagesOf(cast, notices),
      toasts: toasts.flatMap((toast) => linesOf(runsIn(toast, scene)).map((line) => line.text)),
      modal: !!modal,
      list: !!list,
      busy: last.busy,
      canvas: isPainted(scene, all.filter(({ face }) => face.tag !== "canvas").length),
      challenge: challengeOf(scene, all.length),
      more_above: canScroll(scene, { x: 0, y: -1 }, modal?.part),
      more_below: canScroll(scene, { x: 0, y: 1 }, modal?.part),
    },
    visible,
    marks,
    look: lookOf(scene),
    blank: isBlank(scene),
    masks: revealed.map((part) => rectOf(part.area, scene.place)),
    frames: scene.parts
      .filter((part) => /^i?frame$/.test(part.tag) && part.shown)
      .map((part) => insetOf(part, scene, all)),
    ...matches(request.selectors ?? [], scene),
  };
}

/** Where the given texts show. One that is split over several elements takes its whole line. */
export function masks(texts: string[]): Rect[] {
  const { scene } = last;
  if (!scene) return [];
  const areas: Area[] = [];
  const range = new Range();
  for (const text of unique(texts)) {
    for (const line of Map.groupBy(scene.runs, (run) => run.line).values()) {
      const count = (within: string) => squeeze(within).split(text).length - 1;
      const whole = line.filter((run) => run.node?.data.includes(text));
      if (count(joined(line)) > whole.reduce((sum, run) => sum + count(run.text), 0))
        areas.push(...line.map((run) => run.part.area));
      for (const { node } of whole) {
        for (let at = node?.data.indexOf(text) ?? -1; node && at >= 0; at = node.data.indexOf(text, at + 1)) {
          range.setStart(node, at);
          range.setEnd(node, at + text.length);
          areas.push(areaOf(range));
        }
      }
    }
    const shows = ({ control: { field } }: Found) => `${field?.value}\n${field?.placeholder}`.includes(text);
    areas.push(...last.all.filter(shows).map(({ face }) => face.area));
  }
  return areas.map((area) => rectOf(area, scene.place));
}

export const sites = () =>
  last.all.map(({ element, label }) => ({
    control: window.__ghostloopSites?.(element),
    label: label && label !== element ? window.__ghostloopSites?.(label) : undefined,
  }));
