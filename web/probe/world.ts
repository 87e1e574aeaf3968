// The date that the page sees, and its luck.

import { seedChance } from "./chance";
import { clock } from "./clock";

/** What Go says of a document before its scripts run. */
interface World {
  /** The day and time at which the visit began, in the page's own zone. Without one it is the real time. */
  date?: string;
  /** The real time at which it began. */
  began: number;
  /** With a seed, real time plays no part, and `elapsed` is how far into the visit the document begins. */
  seed?: string;
  elapsed: number;
}

const RealDate = Date;
const realDate = Date.now;
let world: World = { began: realDate(), elapsed: 0 };
/** Read on first use, since a frame may be told its zone after its date. */
let start: number | undefined;

export function setWorld(given: World) {
  [world, start] = [given, undefined];
  if (given.seed) seedChance(`${given.seed} ${given.elapsed} ${location.pathname}`);
}

const watching = { at: 0, readings: 0, gained: 0 };

/** How far into the visit it is. It gains what the page's clock has skipped. */
export const elapsed = () =>
  (world.seed ? world.elapsed + watching.gained : realDate() - world.began) + Math.floor(clock.now);

function today() {
  // Only a loop that watches the date reads it so often at one moment, and such a loop must end.
  if (watching.at !== clock.now) [watching.at, watching.readings] = [clock.now, 0];
  if (++watching.readings % 1000 === 0) watching.gained++;
  start ??= world.date ? RealDate.parse(world.date) : world.began;
  return start + elapsed();
}

function dateFormats() {
  const { prototype } = Intl.DateTimeFormat;
  const format = Object.getOwnPropertyDescriptor(prototype, "format")?.get;
  const { formatToParts } = prototype;
  Object.defineProperty(prototype, "format", {
    get() {
      const bound = format?.call(this);
      return (date: unknown = today()) => bound(date);
    },
  });
  prototype.formatToParts = function (date = today()) {
    return formatToParts.call(this, date);
  };
}

interface Temporal {
  Now: { timeZoneId(): string };
  Instant: {
    fromEpochMilliseconds(ms: number): {
      toZonedDateTimeISO(zone: string): Record<"toPlainDateTime" | "toPlainDate" | "toPlainTime", () => unknown>;
    };
  };
}

function temporalNow({ Now, Instant }: Temporal) {
  const instant = () => Instant.fromEpochMilliseconds(today());
  const zoned = (zone = Now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  Object.assign(Now, {
    instant,
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone?: string) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone?: string) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone?: string) => zoned(zone).toPlainTime(),
  });
}

/** The browser would hold a cookie's expiry against the real date. An age overrules it. */
function cookieAges() {
  const set = Object.getOwnPropertyDescriptor(Document.prototype, "cookie")?.set;
  Object.defineProperty(Document.prototype, "cookie", {
    set(cookie) {
      const left = RealDate.parse(/;\s*expires=([^;]+)/i.exec(cookie)?.[1] ?? "") - today();
      const dated = !Number.isNaN(left) && !/;\s*max-age=/i.test(cookie);
      set?.call(this, dated ? `${cookie}; max-age=${Math.ceil(left / 1000)}` : cookie);
    },
  });
}

export function installWorld() {
  Date.now = today;
  window.Date = new Proxy(Date, {
    apply: () => new RealDate(today()).toString(),
    construct: (real, args, made) => Reflect.construct(real, args.length ? args : [today()], made),
  });
  Date.prototype.constructor = Date;
  Object.defineProperty(performance, "timeOrigin", { get: () => today() - Math.floor(clock.now), configurable: true });
  dateFormats();
  cookieAges();
  const { Temporal } = window as { Temporal?: Temporal };
  if (Temporal) temporalNow(Temporal);
}
