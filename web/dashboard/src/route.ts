// A view's whole state is in the hash, so that every view has a link, in a report opened from disk too.
import { useSyncExternalStore } from "react";

export type Params = Record<string, string | number | undefined>;

function subscribe(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

function parse(hash: string) {
  const [path = "", query] = hash.replace(/^#\/?/, "").split("?");
  return { path: path.split("/").filter(Boolean), params: Object.fromEntries(new URLSearchParams(query)) };
}

export function useRoute(): { path: string[]; params: Partial<Record<string, string>> } {
  return parse(useSyncExternalStore(subscribe, () => location.hash));
}

export function href(path: string[], params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined && value !== "") query.set(name, String(value));
  }
  return `#/${path.join("/")}${query.size ? `?${query}` : ""}`;
}

/** The link to one of an experiment's views. */
export const viewHref = (experiment: string, view: string, params?: Params) => href(["e", experiment, view], params);

export function go(link: string) {
  location.hash = link;
}

/** Changes the current view's settings without adding to the history. */
export function setParams(changes: Params) {
  const { path, params } = parse(location.hash);
  location.replace(href(path, { ...params, ...changes }));
}
