// Watches what a page does that neither its markup nor its requests show.
import { clock, realNow, timers } from "./clock";
import { addShadow } from "./dom";
import { listen } from "./handlers";
import { hash } from "./text";

/** What the current action has done besides changing the page. */
export const deeds = { felt: false, notes: [] as string[], downloads: 0, copied: "", wanted: [] as string[] };

/** Stands for the style rules that scripts have added. */
export const sheets = { edits: "" };

type Method = (this: never, ...args: never[]) => unknown;

/** Calls `watch` with the result, receiver and arguments of each call of a method. */
function after<T extends object, R = unknown>(
  owner: T | undefined,
  name: keyof T,
  watch: (result: R, self: T, args: unknown[]) => void,
) {
  if (!owner?.[name]) return;
  owner[name] = new Proxy(owner[name] as Method, {
    apply(real, self, args) {
      const result = Reflect.apply(real, self, args);
      watch(result, self, args);
      return result;
    },
  }) as T[keyof T];
}

/** Work that goes on outside the page's thread, with the real time at which to give up on it. */
const errands = new Map<Promise<unknown>, number>();

function errand(work: Promise<unknown>, limit = 5000) {
  const end = () => void errands.delete(ended);
  const ended: Promise<unknown> = work.then(end, end);
  errands.set(ended, realNow() + limit);
}

const event = (target: EventTarget, ...names: string[]) =>
  new Promise((resolve) => {
    for (const name of names) listen.call(target, name, resolve, { once: true });
  });

/** Waits for the page's errands, and reports whether there were any. */
export async function errandsDone(): Promise<boolean> {
  if (!errands.size) return false;
  const waited = [...errands.keys()];
  const limit = Math.max(...errands.values()) - realNow();
  await Promise.race([Promise.all(waited), new Promise((resolve) => timers.setTimeout(resolve, limit))]);
  for (const work of waited) errands.delete(work);
  return true;
}

function watchErrands() {
  after<IDBFactory, IDBRequest>(IDBFactory.prototype, "open", (request) => errand(event(request, "success", "error")));
  after<IDBDatabase, IDBTransaction>(IDBDatabase.prototype, "transaction", (work) =>
    errand(event(work, "complete", "abort")),
  );
  for (const name of ["readAsDataURL", "readAsText", "readAsArrayBuffer"] as const) {
    after(FileReader.prototype, name, (_, reader) => errand(event(reader, "loadend")));
  }
  const promised = (result: Promise<unknown>) => errand(result);
  for (const name of ["text", "arrayBuffer"] as const) after(Blob.prototype, name, promised);
  for (const name of ["json", "text", "blob"] as const) after(Response.prototype, name, promised);
  for (const name of ["digest", "importKey", "deriveBits", "deriveKey", "encrypt", "decrypt", "sign"] as const) {
    after(window.SubtleCrypto?.prototype, name, promised);
  }
  after(HTMLImageElement.prototype, "decode", promised);
  after(Worker.prototype, "postMessage", (_, worker) => errand(event(worker, "message", "error"), 2000));
  after<Document, ViewTransition>(Document.prototype, "startViewTransition", (change) => errand(change.ready));
}

/** Messages that a user's action would send down a socket, held until Go has judged its address. */
const held = new Map<string, (() => void)[]>();
const cleared = new Set<string>();

const asked = new Set<string>();

/** The addresses that Go has yet to hear of. */
export function heldSockets(): string[] {
  const fresh = [...held.keys()].filter((address) => !asked.has(address));
  for (const address of fresh) asked.add(address);
  return fresh;
}

export function release(address: string) {
  cleared.add(address);
  for (const send of held.get(address) ?? []) send();
  held.delete(address);
}

function watchSockets() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    const byUser =
      clock.action > 0 && clock.cause === clock.action && !/^(\d{1,2}|.{0,12}p[io]ng.{0,4})$/i.test(`${data}`);
    const go = () => {
      send.call(this, data);
      if (byUser || !clock.action) errand(event(this, "message", "close"), 1000);
    };
    if (!byUser || cleared.has(this.url) || this.readyState !== this.OPEN) go();
    else held.set(this.url, [...(held.get(this.url) ?? []), go]);
  };
  window.WebSocket = new Proxy(WebSocket, {
    construct(real, args, made) {
      const socket: WebSocket = Reflect.construct(real, args, made);
      errand(event(socket, "open", "close"), 2000);
      return socket;
    },
  });
}

/** The status text of an answer that Go gave in place of another machine, to what may be mere telemetry. */
const unsent = "Not sent";

/** Telemetry has no use for its answer. A page that reads one needs the real thing. */
function watchAnswers() {
  const watch = <T extends { statusText: string }>(owner: T, names: string[], address: (answer: T) => string) => {
    for (const name of names) {
      const property = Object.getOwnPropertyDescriptor(owner, name);
      if (!property) continue;
      after(property, property.get ? "get" : "value", (_, self) => {
        const answer = self as T;
        if (answer.statusText === unsent) deeds.wanted.push(address(answer));
      });
      Object.defineProperty(owner, name, property);
    }
  };
  watch(Response.prototype, ["json", "text", "blob", "arrayBuffer", "bytes", "formData", "body"], ({ url }) => url);
  watch(XMLHttpRequest.prototype, ["response", "responseText", "responseXML"], ({ responseURL }) => responseURL);
}

function did(note: string) {
  deeds.felt = true;
  deeds.notes.push(note);
}

/** A machine with no person has no printer, share sheet or clipboard prompt. Each acts as if the person agreed. */
function standInForDevices() {
  window.print = () => did("the print dialog opened");
  if (navigator.share) navigator.share = async () => did("the share sheet opened");
  if (navigator.clipboard) {
    let copied = "";
    navigator.clipboard.readText = async () => copied;
    navigator.clipboard.writeText = async (text) => {
      copied = deeds.copied = text;
      did("something was copied");
    };
  }
  for (const name of ["copy", "cut"]) {
    listen.call(window, name, (e) => {
      const given = e.defaultPrevented && (e as ClipboardEvent).clipboardData?.getData("text/plain");
      deeds.copied = given || `${getSelection()}`;
    });
  }
  after(HTMLMediaElement.prototype, "play", () => {
    deeds.felt ||= clock.cause === clock.action;
  });
}

/** Only errors are logged, and no more than could be of use: every line costs all pages a little. */
function quietenConsole() {
  for (const name of ["log", "info", "debug", "warn", "trace", "table", "dir", "count", "group"] as const) {
    console[name] = () => {};
  }
  let lines = 0;
  let action = 0;
  const { error } = console;
  console.error = (...values) => {
    if (action !== clock.action) [action, lines] = [clock.action, 0];
    if (++lines <= 100) error(...values);
  };
}

const { navigation } = window as { navigation?: EventTarget & { canGoBack: boolean } };

/** A trial's tab starts on an empty page, which the app's own Back button must not lead to. */
function watchHistory() {
  const { go } = History.prototype;
  History.prototype.go = function (by = 0) {
    if (by < 0 && window === top && !navigation?.canGoBack && !document.referrer) return;
    go.call(this, by);
    errand(event(window, "popstate", "pagehide"), 1000);
  };
  History.prototype.back = () => history.go(-1);
  History.prototype.forward = () => history.go(1);
}

export function installHooks() {
  after(Element.prototype, "attachShadow", addShadow);
  for (const name of ["insertRule", "deleteRule", "replace", "replaceSync"] as const) {
    after(CSSStyleSheet.prototype, name, (_, __, [rule]) => {
      sheets.edits = hash(sheets.edits + rule);
    });
  }
  navigation?.addEventListener("navigate", (e) => {
    if ((e as Event & { downloadRequest: string | null }).downloadRequest !== null) deeds.downloads++;
  });
  // The real window may be tiny, to save drawing it.
  Object.assign(window, { outerWidth: screen.width, outerHeight: screen.height });
  watchErrands();
  watchHistory();
  watchSockets();
  watchAnswers();
  standInForDevices();
  quietenConsole();
}
