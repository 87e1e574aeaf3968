// Moves the page's clock on after an action, for as long as a person would keep watching.
import { arrival, beginChanges, changes, hasChanged, nativeDragBegan, watchDocument } from "./change";
import {
  beginAction,
  clock,
  finish,
  frameDue,
  type Motion,
  motions,
  moveTo,
  nextTimer,
  realNow,
  rendered,
  runDue,
  sleep,
  turn,
} from "./clock";
import { modalOf } from "./cover";
import { isDisabled } from "./describe";
import { discover } from "./discover";
import { meets } from "./geometry";
import { deeds, errandsDone, heldSockets } from "./hooks";
import { last, place, readable } from "./observe";
import { closest, joined, runsIn, type Scene, survey } from "./scene";
import { isBlank, isBusy, noticesOf, promisesMore } from "./screen";

/** How much of the page's time passes after any action, after `wait`, and at most while the page is plainly loading. */
const glance = 1000;
const longWait = 5000;
export const patience = 12_000;
/** The longest that a scripted transition is watched for. What moves on after that is decoration. */
const longTransition = 4000;

const watch = { start: 0, until: glance, wasBusy: false, lastTimer: 0, glimpses: 0, glimpsed: -1, flashed: false };
let brief: string[] = [];
let notices: string[] = [];

export function begin(verb: string) {
  watchDocument();
  beginChanges(verb);
  beginAction();
  const start = clock.now;
  const wasBusy = verb !== "wait" && last.busy;
  Object.assign(watch, {
    start,
    until: start + (verb === "wait" ? longWait : glance),
    wasBusy,
    lastTimer: -Infinity,
    glimpses: 0,
    glimpsed: changes.version,
    flashed: false,
  });
}

const textOf = (scene: Scene) => joined(readable(scene.runs, modalOf(scene)), "\n");

/** Notes the text on show, since the timer that is about to run may take it away. Reports whether any was new. */
function glimpse(): boolean {
  if (watch.glimpsed === changes.version || watch.glimpses++ >= 8) return false;
  watch.glimpsed = changes.version;
  const scene = survey(place());
  const known = new Set(last.text.split("\n"));
  const fresh = textOf(scene)
    .split("\n")
    .filter((line) => !known.has(line));
  if (!fresh.length) return false;
  watch.flashed ||= changes.caused;
  brief.push(fresh.join("\n"));
  notices.push(
    ...noticesOf(scene)
      .map((part) => joined(runsIn(part, scene)))
      .filter((text) => !last.text.includes(text)),
  );
  return true;
}

let parsing = 0;

/** Waits for the document to be read, but not for ever: one that a script writes may never be closed. */
async function parsed() {
  if (document.readyState !== "loading" || parsing++ >= 3) return;
  await Promise.race([new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)), sleep(1000)]);
}

/** Runs all that is due now, until the page comes to rest. */
async function drain() {
  const limit = realNow() + 10_000;
  for (let calm = 0, turns = 0; calm < 2 && turns < 500 && realNow() < limit; turns++) {
    const before = changes.version + clock.scheduled;
    await turn();
    clock.drawing = false;
    const worked = (await errandsDone()) || runDue();
    calm = worked || changes.version + clock.scheduled !== before ? 0 : calm + 1;
  }
}

const nextEvent = (moving: Motion[]) =>
  Math.min(nextTimer()?.[1].due ?? Infinity, frameDue(), ...moving.map(({ left }) => clock.now + Math.max(left, 1)));

/** Moves to the next event, and through those that follow it too closely for a request's time limit to be among them. */
async function advance(until: number) {
  let moving = motions();
  const end = Math.min(until, nextEvent(moving) + 50);
  for (let next = nextEvent(moving); next <= end; next = nextEvent(moving)) {
    if ((nextTimer()?.[1].due ?? Infinity) <= next) {
      // Go must hear of new text first: if the timer leaves the page, this tick's answer is lost with it.
      if (next - watch.lastTimer > 30 && next - watch.start > 30 && glimpse()) return;
      watch.lastTimer = next;
    }
    // The page hears that an animation has ended only when the browser next draws.
    if (moveTo(next, moving) && hearsEnds()) await rendered();
    await drain();
    moving = motions();
  }
}

const hearsEnds = () => nextTimer() !== undefined || frameDue() < Infinity;

/** Whether a person would keep watching: the page is plainly at work, or has yet to answer. */
function isWaiting(scene: Scene, due: number): boolean {
  if ((isBusy(scene) && !watch.wasBusy) || promisesMore(scene)) return true;
  if (!clock.action || changes.verb === "wait") return !discover(scene, false).some(({ role }) => role !== "clickable");
  const button = changes.pressed?.closest("button");
  const held = button?.isConnected && isDisabled(button) && !noticesOf(scene).length;
  return due - watch.start <= longWait && changes.verb !== "scroll" && (held || (!hasChanged() && !watch.flashed));
}

/** Whether something that has just come is still hidden by its script, which will fade it in. */
const isEntering = ({ parts, port }: Scene) =>
  parts.some(
    (part) =>
      part.opacity < 0.05 &&
      (part.element as HTMLElement).style?.opacity === "0" &&
      part.element.hasChildNodes() &&
      meets(part.area, port) &&
      (!clock.action || closest(part, (at) => arrival(at.element) === clock.action)),
  );

/** When the short transitions that the action set off will be over. */
const transitionsEnd = (moving: Motion[]) =>
  Math.min(
    watch.start + longTransition,
    Math.max(clock.now, ...moving.filter(({ own, left }) => own && left <= glance).map(({ left }) => clock.now + left)),
  );

/** Decides how much longer to watch, once the time is up. */
function extend(moving: Motion[]) {
  const limit = watch.start + patience;
  const due = nextTimer((timer) => timer.cause === clock.action || changes.verb === "wait")?.[1].due ?? Infinity;
  const faded = ({ animation, left }: Motion) => {
    const target = (animation.effect as KeyframeEffect | null)?.target;
    return left <= 3000 && clock.now + left <= limit && target && Number(getComputedStyle(target).opacity) < 0.05;
  };
  const entering = moving.filter(faded).map(({ left }) => clock.now + left);
  if (entering.length) watch.until = Math.max(watch.until, ...entering);
  if (frameDue() < Infinity && watch.lastTimer + 600 < watch.start + 2 * glance)
    watch.until = Math.max(watch.until, watch.lastTimer + 600);
  const next = nextEvent(moving);
  if (next <= watch.until || next > limit) return;
  const drawing = frameDue() <= watch.start + longTransition;
  if (drawing && clock.now - changes.movedAt < 150) {
    watch.until = frameDue();
    return;
  }
  const scene = survey(place());
  if (drawing && isEntering(scene)) watch.until = frameDue();
  else if (isBlank(scene) && window === top) watch.until = Math.min(limit, next + glance * 0.7);
  else if (due <= limit && isWaiting(scene, due)) watch.until = Math.min(limit, due + glance * 0.7);
}

/** Lets the rest of the time pass, and reports whether the page then had nothing more to say. */
async function conclude(moving: Motion[]): Promise<boolean> {
  const before = changes.version + clock.scheduled;
  // Nobody acts in the middle of a short transition. Libraries that keep their own time must see it pass.
  moveTo(transitionsEnd(moving), moving);
  for (const { animation, left } of moving) if (left <= glance && animation.playState === "running") finish(animation);
  await rendered();
  await drain();
  if (changes.version + clock.scheduled !== before || motions().some(({ left }) => left <= glance)) return false;
  moveTo(watch.until, motions());
  return true;
}

let concluded = 0;
/** Whether the next event is one to wait for, as decided by the last tick. */
let ahead = false;

/**
 * One step of settling. The clock moves only when Go says that no request is under way, and only to an event that the
 * previous tick announced, so Go has heard of every request that came before it.
 */
export async function tick(idle: boolean) {
  if (matchMedia("(scripting: none)").matches) return { done: true };
  await parsed();
  if (idle && ahead) await advance(watch.until);
  else await drain();
  if (changes.verb === "wait" && hasChanged())
    watch.until = Math.min(watch.until, Math.max(watch.lastTimer, watch.start) + glance * 0.7);
  watch.until = Math.max(watch.until, clock.now);

  const moving = motions();
  const soon = Math.min(nextTimer()?.[1].due ?? Infinity, frameDue());
  if (nextEvent(moving) > watch.until) extend(moving);
  if (soon > watch.until && soon < transitionsEnd(moving)) watch.until = soon;
  const sockets = heldSockets();
  ahead = soon <= watch.until || moving.some(({ left }) => left > glance && clock.now + left <= watch.until);
  // A page that answers every frame with a change, such as one that measures itself, is left after a few.
  const done =
    !ahead &&
    !sockets.length &&
    (document.readyState !== "loading" || parsing > 3) &&
    ((await conclude(moving)) || ++concluded > 12);
  if (done) concluded = 0;
  const report = {
    done,
    skips: ahead ? Math.max(0, soon - clock.now) : 0,
    changed: done ? perceived() : hasChanged(),
    brief,
    notices,
    sockets,
    wanted: deeds.wanted.splice(0),
    downloads: deeds.downloads,
    notes: deeds.notes,
    copied: deeds.copied,
  };
  [brief, notices, deeds.notes, deeds.downloads, deeds.copied] = [[], [], [], 0, ""];
  return report;
}

/** Style sheets alone can open a menu or a panel, with no change to the markup. */
const perceived = () =>
  hasChanged() ||
  watch.flashed ||
  (clock.action > 0 && !!last.scene && !changes.ambient && textOf(survey(place())) !== last.text);

/** Lets time pass in the middle of a gesture, and reports whether the browser has begun a drag of its own. */
export async function hold(ms: number): Promise<boolean> {
  const until = clock.now + ms;
  await drain();
  while (nextEvent(motions()) <= until) await advance(until);
  moveTo(until, motions());
  watch.until += ms;
  return nativeDragBegan();
}

/** Waits a real second for news from a server. */
export async function listen() {
  const before = changes.version + clock.scheduled;
  for (const limit = realNow() + 1000; realNow() < limit && changes.version + clock.scheduled === before; )
    await sleep(25);
  watch.until = clock.now + glance;
}
