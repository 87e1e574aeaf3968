// The loop to beat: one browser, a context a trial. At each step it waits for the page, lists its controls and takes a JPEG.
import { chromium } from "playwright-core";

const { url, task, trials, concurrency, browser: executablePath } = JSON.parse(process.argv[2]);
const browser = await chromium.launch({ executablePath });

async function look(page, awaited) {
  await awaited.waitFor();
  await page.evaluate(async () => {
    const ending = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((a) => a.finished));
    return [...document.querySelectorAll("a,button,input,select,textarea,[role]")].map((element) => ({
      name: element.textContent.slice(0, 80),
      box: element.getBoundingClientRect().toJSON(),
    }));
  });
  await page.screenshot({ type: "jpeg", quality: 70, caret: "initial" });
}

async function trial() {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  await page.goto(url);
  for (const { action, target, text } of task.path) {
    const control = (action === "type" ? page.locator("input:not([type=radio])") : page.getByText(target)).first();
    await look(page, control);
    await (action === "type" ? control.fill(text) : control.click());
  }
  await look(page, page.getByText(task.expect[0].text).first());
  await context.close();
}

let begun = 0;
const worker = async () => {
  while (begun++ < trials) await trial();
};
await Promise.all(Array.from({ length: concurrency }, worker));
await browser.close();
