// Keeps links such as mailto: and tel: from reaching the browser. A full one would open the person's own mail program,
// or ask in a dialog that takes all input from the page.
import { listen } from "./handlers";

declare global {
  interface Window {
    /** Tells Go where the user would have gone. */
    __ghostloopLeave?: (address: string) => void;
  }
}

const forPages = ["http:", "https:", "about:", "blob:", "data:", "javascript:"];

/** Reports an address that is for another program, and says whether it was one. */
function leaves(address: string | URL): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, href } = new URL(address);
  if (forPages.includes(protocol)) return false;
  window.__ghostloopLeave?.(href);
  return true;
}

/** A link into a new tab gives no warning, so its click is stopped once the page's last handler has let it through. */
function watchLink(click: Event) {
  const path = click.composedPath();
  const link = path.find((node) => node instanceof HTMLAnchorElement);
  if (!link || forPages.includes(link.protocol)) return;
  const last = (heard: Event) => {
    const ends = click.cancelBubble || click.currentTarget === window;
    if (heard === click && ends && !click.defaultPrevented && leaves(link.href)) click.preventDefault();
  };
  for (const node of path) listen.call(node, "click", last, { once: true });
}

export function installPrograms() {
  (window as { navigation?: EventTarget }).navigation?.addEventListener("navigate", (e) => {
    if (leaves((e as Event & { destination: { url: string } }).destination.url)) e.preventDefault();
  });
  listen.call(window, "click", watchLink, true);
  window.open = new Proxy(window.open, {
    apply: (real, self, args) => (leaves(args[0]) ? null : Reflect.apply(real, self, args)),
  });
}
