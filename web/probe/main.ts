// The probe runs in every frame before the page's own scripts. It shares their world, because only there can it see
// handlers, closed shadow roots and timers. Go calls it as __ghostloop(method, argument).
import { activators, aim, aimAt, level, onControl, scrollBy, seek, tapped } from "./act";
import { scan, tourStep } from "./audit";
import { installChanges, watchDocument } from "./change";
import { installClock, rendered, timers } from "./clock";
import { drawnFor } from "./device";
import { choose, readBack, startTyping } from "./fields";
import { inward } from "./geometry";
import { installHandlers } from "./handlers";
import { installHooks, release } from "./hooks";
import { layers } from "./layers";
import { lookOf } from "./look";
import { introduce, last, masks, observe, place, sites } from "./observe";
import { showOverlay, showPointer, showRemark, showText, steadyCaret } from "./overlay";
import { installPrograms } from "./programs";
import { hearsWheel } from "./scroll";
import { begin, hold, listen, patience, tick } from "./settle";
import type { Point, Probe } from "./types";
import { elapsed, installWorld, setWorld } from "./world";

const methods: Record<string, (argument: never) => unknown> = {
  attach() {
    watchDocument();
    steadyCaret();
  },
  setWorld,
  // No document that the next action loads can begin later than this.
  horizon: () => elapsed() + patience,
  drawnFor,
  observe,
  introduce,
  masks,
  sites,
  look: () => (last.scene ? lookOf(last.scene) : ""),
  layers: () => (last.scene ? layers(last.scene) : []),
  begin,
  tick,
  hold,
  rendered,
  listen,
  release,
  aim,
  aimAt,
  tapped,
  seek,
  activators,
  level,
  startTyping,
  readBack,
  focus: (index: number) => (last.all[index]?.element as HTMLElement | undefined)?.focus({ preventScroll: true }),
  choose: ({ index, text }: { index: number; text: string }) => onControl(index, (found) => choose(found, text)),
  scroll: scrollBy,
  hearsWheel: (point: Point) => hearsWheel(inward(point, place())),
  scan,
  tour: tourStep,
  showOverlay,
  showPointer,
  showRemark,
  showText,
};

if (!window.__ghostloop) {
  const call = async (method: string, argument: unknown) =>
    JSON.stringify((await methods[method]?.(argument as never)) ?? null);
  const probe: Probe = Object.assign(call, { timers });
  Object.defineProperty(window, "__ghostloop", { value: probe });
  installClock();
  installWorld();
  installHooks();
  installHandlers();
  installPrograms();
  installChanges();
}
void window.__ghostloop?.("attach", null);
