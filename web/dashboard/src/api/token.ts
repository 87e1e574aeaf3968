// A dashboard that is served to other machines wants a token, which arrives once in its link.
// It is kept in local storage and not in a cookie, because cookies ignore ports and would reach a previewed app.
import { bundle } from "./bundle";

function remembered(): string | null {
  const given = new URLSearchParams(location.search).get("token");
  if (given) {
    localStorage.setItem("token", given);
    history.replaceState(null, "", location.pathname + location.hash);
  }
  return localStorage.getItem("token");
}

export const token = bundle ? null : remembered();

/** An address for a picture or an event stream, which cannot send a header. */
export function signed(path: string, params: Record<string, string> = {}): string {
  const query = new URLSearchParams(token ? { ...params, token } : params);
  return query.size ? `${path}?${query}` : path;
}
