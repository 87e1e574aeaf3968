// The top layer: what a dialog or an open list leaves a user able to use, and the backdrop that leads out of it.
import { fillOf } from "./colour";
import { isDeaf, type Modal, openingOf } from "./cover";
import { type Found, make } from "./discover";
import { elementAt, isWithin } from "./dom";
import { type Area, centre, meets, overlap, rectOf, size } from "./geometry";
import { closest, contains, type Part, type Scene } from "./scene";
import type { Point } from "./types";

const floats = (part: Part) => part.position === "fixed" || part.position === "absolute";

/** Whether a part is only a sheet over the page, there to take a click. */
const isSheet = (part: Part, over: Area) =>
  floats(part) && part.to === part.from && size(overlap(part.area, over)) > size(over) * 0.9;

const reachOf = (modal: Modal | undefined, { port }: Scene) => overlap(modal?.veil?.area ?? port, port);

/** Returns the test of whether a part is on a dialog or over it, as the dialog's own lists and a toast are. */
export function onTopOf(modal: Modal): (part: Part) => boolean {
  const hosts = new Map<Part, boolean>();
  const isOver = (host: Part) => {
    const hit = elementAt(centre(overlap(host.area, host.clip.view)));
    const passedThrough = host.style.pointerEvents === "none" && !host.muted && host.index > modal.part.index;
    return isWithin(hit, host.element) || passedThrough;
  };
  // A veil inside a phone's frame leaves the page round the frame alone.
  const scope = modal.veil?.position === "absolute" ? modal.veil.parent : undefined;
  return (part) => {
    if (contains(modal.part, part) || (scope && !contains(scope, part))) return true;
    const host = closest(part, (at) => floats(at) && !contains(at, modal.part) && meets(at.area, at.clip.view));
    if (host && !hosts.has(host)) hosts.set(host, isOver(host));
    return !!host && !!hosts.get(host);
  };
}

/** Leaves out the controls that a dialog hides, and its veil. */
export function onDialog(all: Found[], modal: Modal, scene: Scene): Found[] {
  const onTop = onTopOf(modal);
  return all.filter((found) => {
    const { face, role } = found;
    const isPanel = face.from <= modal.part.from && all.some((other) => other !== found && contains(face, other.face));
    if (role === "clickable" && (isPanel || isSheet(face, reachOf(modal, scene)))) return false;
    return onTop(face) || (!modal.veil?.inert && meets(face.area, face.clip.view) && !!openingOf(found).point);
  });
}

/**
 * The controls of an open list that shuts out the rest of the page, if there is one. An invisible layer with no list
 * on it and no handler is not one: it is a bug, and what it covers stays listed.
 */
export function openList(all: Found[], scene: Scene, modal?: Modal): Found[] | undefined {
  const sheet = all.find(
    ({ face, role, handlers }) => role === "clickable" && handlers.click && isSheet(face, scene.port),
  );
  const usable = ({ control }: Found) => control.in_view && !control.covered_by;
  const listOf = ({ face }: Found) =>
    closest(face, (part) =>
      sheet ? floats(part) : /^(listbox|menu|dialog)$/.test(part.role) && !(modal && contains(part, modal.part)),
    );
  const lists = new Set(
    all.filter((found) => found !== sheet && usable(found)).flatMap((found) => listOf(found) ?? []),
  );
  if (!lists.size) return undefined;
  const listed = (found: Found) => found !== sheet && [...lists].some((list) => contains(list, found.face));
  const rest = all.filter((found) => found !== sheet && !listed(found) && found.control.region !== "toast");
  // A list that has shut out its own opener may have hidden all the rest too, by making it inert.
  const shutOut = sheet || !rest.some((found) => usable(found) && !found.control.expanded && !isDeaf(found, modal));
  const floating = [...lists].some((list) => closest(list, floats));
  const blocks = sheet || rest.some(({ control }) => control.covered_by) || scene.parts.some((part) => part.inert);
  return shutOut && floating && blocks
    ? all.filter(
        (found) => listed(found) || found.control.region === "toast" || (sheet && found !== sheet && usable(found)),
      )
    : undefined;
}

/** The place beside a dialog or list that a person would click to leave it, as a control. */
export function backdropOf(all: Found[], scene: Scene, modal?: Modal): Found | undefined {
  const area = reachOf(modal, scene);
  const inPanel = (part: Part) =>
    modal
      ? part !== modal.veil && contains(modal.part, part) && fillOf(part)[3] > 0.5
      : all.some(({ face }) => contains(part, face)) && floats(part) && fillOf(part)[3] > 0.5;
  const taken = [...scene.parts.filter(inPanel), ...all.map(({ face }) => face)].map((part) => part.area);
  const around = ({ x, y }: Point) => ({ left: x - 6, top: y - 6, right: x + 6, bottom: y + 6 });
  const [left, middle, right] = [area.left + 7, centre(area).x, area.right - 7];
  const points = [centre(area).y, area.top + 24, area.bottom - 24].flatMap((y) =>
    [left, right, middle].map((x) => ({ x, y })),
  );
  const at = modal?.opaque ? undefined : points.find((point) => !taken.some((box) => meets(box, around(point))));
  const [root] = scene.parts;
  if (!at || !root) return undefined;
  const found = make(root.element, root, "backdrop", {});
  Object.assign(found.control, { key: "backdrop", box: rectOf(around(at), scene.place), in_view: true });
  return { ...found, at };
}
