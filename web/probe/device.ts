// Tells, from a screen at a desktop's size, whether it was drawn only for phones.
import { distance, fillOf, groundOf } from "./colour";
import { discover } from "./discover";
import { type Area, areaOf, centre, height, width } from "./geometry";
import { place } from "./observe";
import { closest, contains, joined, type Part, runsIn, type Scene, survey } from "./scene";

/** The widest column that designers take for a phone's. */
const widest = 520;

const isNarrow = (area: Area) => width(area) <= widest && Math.abs(centre(area).x - innerWidth / 2) < innerWidth / 20;

const standsOut = (part: Part) =>
  (fillOf(part)[3] > 0 && distance(groundOf(part), groundOf(part.parent)) > 0.01) ||
  part.style.backgroundImage !== "none" ||
  /[1-9][\d.]*px/.test(part.style.boxShadow) ||
  Number.parseFloat(part.style.borderLeftWidth) > 0;

/** A card is as tall as what it holds. A phone's screen has a height of its own, or the window's. */
function hasOwnHeight({ element, area }: Part) {
  const given = element.computedStyleMap();
  return (
    (area.top <= 1 && area.bottom >= innerHeight - 1) ||
    ["height", "min-height", "aspect-ratio"].some((name) => !/^(auto|0px|.*-content)$/.test(`${given.get(name)}`))
  );
}

/** An upright box in the middle of the window, which holds nearly all the text. */
function isFrame(part: Part, scene: Scene) {
  const { area } = part;
  return (
    part.shown &&
    isNarrow(area) &&
    width(area) >= 280 &&
    height(area) >= 1.5 * width(area) &&
    standsOut(part) &&
    hasOwnHeight(part) &&
    joined(runsIn(part, scene)).length > 0.8 * joined(scene.runs).length
  );
}

const hasIcon = (face: Part, scene: Scene) =>
  scene.parts.slice(face.index, face.end).some(({ tag }) => /^(svg|img|i)$/.test(tag)) ||
  /\p{Extended_Pictographic}/u.test(joined(runsIn(face, scene)));

/** Three to six icons, spread evenly along the window's foot. A responsive site takes these away at this width. */
function hasTabBar(faces: Part[], scene: Scene) {
  const low = faces.filter(({ area }) => area.top > innerHeight - 130 && area.bottom <= innerHeight + 1);
  const pinned = (part: Part) => /fixed|sticky/.test(part.position);
  const stays = (bar: Part) => closest(bar, pinned) || document.documentElement.scrollHeight <= innerHeight + 1;
  return scene.parts.some((bar) => {
    const tabs = low.filter((face) => face !== bar && contains(bar, face));
    const { area } = bar;
    if (tabs.length < 3 || tabs.length > 6 || height(area) > 130 || area.bottom < innerHeight - 40) return false;
    const xs = tabs.map((tab) => centre(tab.area).x).sort((a, b) => a - b);
    const gaps = xs.slice(1).map((x, i) => x - (xs[i] ?? 0));
    const even = Math.min(...gaps) >= Math.max(55, 0.6 * Math.max(...gaps));
    const centred = Math.abs(((xs[0] ?? 0) + (xs.at(-1) ?? 0)) / 2 - innerWidth / 2) < innerWidth / 20;
    // Icons with no words are as often a player's buttons or a site's social links.
    const named = tabs.every((tab) => runsIn(tab, scene).length);
    const inColumn = isNarrow(spread(faces, scene));
    return even && centred && stays(bar) && (named || inColumn) && tabs.every((tab) => hasIcon(tab, scene));
  });
}

/** The area that holds the controls and the text in view. */
function spread(faces: Part[], scene: Scene): Area {
  const range = new Range();
  const areas = faces.map(({ area }) => area);
  for (const { node, inView, text } of scene.runs) {
    if (!node || !inView || !text) continue;
    range.selectNodeContents(node);
    areas.push(areaOf(range));
  }
  const middle = innerWidth / 2;
  const half = Math.max(0, ...areas.map(({ left, right }) => Math.max(middle - left, right - middle)));
  return { left: middle - half, right: middle + half, top: 0, bottom: innerHeight };
}

/** The answer is empty where the screen could be of either kind, as a sign-in card or a splash is. */
export function drawnFor(): "phone" | "desktop" | "" {
  const scene = survey(place());
  const controls = discover(scene, false);
  const faces = controls.map(({ face }) => face);
  if (scene.parts.some((part) => isFrame(part, scene)) || hasTabBar(faces, scene)) return "phone";
  // A button from edge to edge was not laid out for this width, though that alone does not say for which.
  const stretched = controls.some(({ role, face }) => role === "button" && width(face.area) > 0.9 * innerWidth);
  return stretched || isNarrow(spread(faces, scene)) ? "" : "desktop";
}
