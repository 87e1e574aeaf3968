// The probe's own styles. They add no element, so the page and its observations are the same with or without them.
import { rendered, sleep } from "./clock";
import type { Point } from "./types";

const sheets = new Map<string, CSSStyleSheet>();

function style(name: string, css: string) {
  const sheet = sheets.get(name) ?? new CSSStyleSheet();
  sheets.set(name, sheet);
  replace.call(sheet, css);
  if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
}

const replace = CSSStyleSheet.prototype.replaceSync;

/** A blinking caret would make two pictures of one screen differ. */
export const steadyCaret = () => style("caret", "input,textarea,[contenteditable]{caret-animation:manual!important}");

export const showText = (on: boolean) =>
  style("text", on ? "" : "*,::placeholder{-webkit-text-fill-color:transparent!important;text-shadow:none!important}");

const floating = "position:fixed;z-index:2147483647;pointer-events:none;";

export const showOverlay = (on: boolean) =>
  style("overlay", on ? "" : "html::before,html::after{display:none!important}");

export const showRemark = (remark: string) =>
  style(
    "remark",
    `html::before{content:"${CSS.escape(remark)}";${floating}left:50%;bottom:24px;translate:-50%;max-width:80%;` +
      "padding:10px 16px;border-radius:12px;background:#1b1b24e6;color:#fff;font:15px/1.4 system-ui}",
  );

let pointer: Point = { x: 0, y: 0 };

/** Glides the pointer to where the user is about to act. */
export async function showPointer(to: Point) {
  const from = pointer;
  pointer = to;
  for (let step = 1; step <= 12; step++) {
    const share = 1 - (1 - step / 12) ** 3;
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    style(
      "pointer",
      `html::after{content:"";${floating}left:${x - 11}px;top:${y - 11}px;width:18px;height:18px;border:2px solid #fff;border-radius:50%;background:#7c5cffb3}`,
    );
    await rendered();
  }
  await sleep(120);
}
