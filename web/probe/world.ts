// The date that the page sees.
import { clock } from "./clock";

export function installWorld() {
  // The date keeps up with the world's, and gains what the clock has skipped.
  const realDate = Date.now;
  const today = () => realDate() + Math.floor(clock.now);
  Date.now = today;
  window.Date = new Proxy(Date, {
    construct: (real, args, made) => Reflect.construct(real, args.length ? args : [today()], made),
  });
  Date.prototype.constructor = Date;
}
