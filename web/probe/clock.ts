// The page's clock. Its timers, frames and animations stand still until the probe moves them on, so a slow machine or
// a slow mind changes nothing that the user sees, and a delay costs no time.
import { roots } from "./dom";

export const timers = { setTimeout: setTimeout.bind(window), clearTimeout: clearTimeout.bind(window) };
export const realNow = performance.now.bind(performance);
const realFrame = requestAnimationFrame.bind(window);
const channel = new MessageChannel();
const turns: (() => void)[] = [];
channel.port1.onmessage = () => turns.shift()?.();

export interface Timer {
  due: number;
  every?: number;
  run: () => void;
  /** The action that it follows from. */
  cause: number;
  depth: number;
}

/** Scripted animations are drawn this often. Only where they end matters. */
const frameLength = 100;

export const clock = {
  now: 0,
  /** Counts the user's actions. */
  action: 0,
  /** The action that the code now running follows from. */
  cause: 0,
  drawing: false,
  /** Counts all that was ever scheduled. */
  scheduled: 0,
};

const pending = new Map<number, Timer>();
const painters = new Map<number, FrameRequestCallback>();
const causes = new WeakMap<Animation, number>();
let nextFrame = 0;
let depth = 0;
/** Each reading is a little later than the last, so that a loop which watches the clock ends. */
let readings = 0;

const read = () => clock.now + ++readings / 200;

function schedule(handler: TimerHandler, delay: unknown, args: unknown[], repeats: boolean): number {
  // Browsers slow down timers that chain, and here that keeps an endless chain from stopping time.
  const wait = Math.max(Number(delay) | 0, repeats || depth > 4 ? 4 : 0);
  const run = () => (typeof handler === "function" ? handler : new Function(handler)).apply(window, args);
  const every = repeats ? wait : undefined;
  pending.set(++clock.scheduled, { due: clock.now + wait, every, run, cause: clock.cause, depth: depth + 1 });
  return clock.scheduled;
}

/** The browser's timeline stands still, but libraries start animations on it at times read from the page's clock. */
function shareTimeline() {
  const time = Object.getOwnPropertyDescriptor(AnimationTimeline.prototype, "currentTime");
  const start = Object.getOwnPropertyDescriptor(Animation.prototype, "startTime");
  const shifted = (value: unknown, timeline: AnimationTimeline | null, sign: number) =>
    typeof value === "number" && timeline instanceof DocumentTimeline
      ? value + sign * (clock.now + readings / 200 - time?.get?.call(timeline))
      : value;
  Object.defineProperty(AnimationTimeline.prototype, "currentTime", {
    get() {
      return shifted(time?.get?.call(this), this, 1);
    },
  });
  Object.defineProperty(Animation.prototype, "startTime", {
    get() {
      return shifted(start?.get?.call(this), this.timeline, 1);
    },
    set(value) {
      start?.set?.call(this, shifted(value, this.timeline, -1));
    },
  });
}

export function installClock() {
  const cancel = (id?: number) => void pending.delete(Number(id));
  window.setTimeout = (handler, delay, ...args) => schedule(handler, delay, args, false);
  window.setInterval = (handler, delay, ...args) => schedule(handler, delay, args, true);
  window.requestIdleCallback = (run) => schedule(run, 1, [{ didTimeout: false, timeRemaining: () => 50 }], false);
  window.clearTimeout = window.clearInterval = window.cancelIdleCallback = cancel;
  window.requestAnimationFrame = (paint) => {
    if (!painters.size && !clock.drawing) nextFrame = clock.now + 16;
    painters.set(++clock.scheduled, paint);
    return clock.scheduled;
  };
  window.cancelAnimationFrame = (id) => void painters.delete(id);
  performance.now = read;
  Object.defineProperty(Event.prototype, "timeStamp", { get: read, configurable: true });

  shareTimeline();
}

/** Lets the page run what it has queued. */
export const turn = () =>
  new Promise<void>((resolve) => {
    turns.push(resolve);
    channel.port2.postMessage(null);
  });

/** Lets the browser lay out and report what has changed. A frame that is out of sight gets no frames. */
export const rendered = () =>
  new Promise<void>((resolve) => {
    const limit = timers.setTimeout(resolve, window === top ? 10_000 : 100);
    realFrame(() => {
      timers.clearTimeout(limit);
      resolve();
    });
  }).then(turn);

export const sleep = (ms: number) => new Promise((resolve) => timers.setTimeout(resolve, ms));

export function nextTimer(wanted: (timer: Timer) => boolean = () => true): [number, Timer] | undefined {
  let first: [number, Timer] | undefined;
  for (const entry of pending) if ((!first || entry[1].due < first[1].due) && wanted(entry[1])) first = entry;
  return first;
}

export const frameDue = () => (painters.size ? nextFrame : Infinity);

export const animations = () => roots().flatMap((root) => root.getAnimations());

export interface Motion {
  animation: Animation;
  left: number;
  /** Whether it follows from the present action. */
  own: boolean;
}

/** The animations that will end, with the time that each has left. */
export function motions(): Motion[] {
  const all: Motion[] = [];
  for (const animation of animations()) {
    const { playState, playbackRate, currentTime, timeline, effect } = animation;
    if (playState !== "running" || !playbackRate || timeline !== document.timeline) continue;
    const end = playbackRate > 0 ? Number(effect?.getComputedTiming().endTime) : 0;
    const left = (end - Number(currentTime)) / playbackRate;
    if (!Number.isFinite(left)) continue;
    if (!causes.has(animation)) causes.set(animation, clock.cause);
    all.push({ animation, left, own: causes.get(animation) === clock.action });
  }
  return all;
}

export function finish(animation: Animation) {
  clock.cause = causes.get(animation) ?? clock.cause;
  animation.finish();
}

/** Moves to a time, and reports whether an animation ended on the way. */
export function moveTo(time: number, moving: Motion[]): boolean {
  const by = Math.max(0, time - clock.now);
  clock.now += by;
  let ended = false;
  for (const { animation, left } of by ? moving : []) {
    if (left > by + 0.5) animation.currentTime = Number(animation.currentTime) + by * animation.playbackRate;
    else {
      finish(animation);
      ended = true;
    }
  }
  return ended;
}

function guarded(run: () => void) {
  try {
    run();
  } catch (error) {
    reportError(error);
  }
}

/** Runs one timer or frame that is due, if there is one. */
export function runDue(): boolean {
  const next = nextTimer();
  if (next && next[1].due <= clock.now) {
    const [id, timer] = next;
    if (timer.every) timer.due = clock.now + timer.every;
    else pending.delete(id);
    [clock.cause, depth] = [timer.cause, timer.depth];
    guarded(timer.run);
    return true;
  }
  if (frameDue() > clock.now) return false;
  // Libraries draw all their animations in one loop, so a frame cannot be put down to an earlier action.
  [clock.cause, clock.drawing, nextFrame, depth] = [clock.action, true, clock.now + frameLength, 0];
  for (const [id, paint] of [...painters]) if (painters.delete(id)) guarded(() => paint(read()));
  return true;
}

export function beginAction() {
  clock.cause = ++clock.action;
  depth = 0;
}
