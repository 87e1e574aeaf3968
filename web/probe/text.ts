export const squeeze = (text: string | null | undefined) => (text ?? "").replace(/[\s\u200b]+/g, " ").trim();

export const hasLetters = (text: string) => /\p{L}/u.test(text);
export const isWorded = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Cuts between words, because half a secret could not be redacted. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length);
  const end = space > 0 ? space : text.indexOf(" ");
  return end > 0 ? `${text.slice(0, end)}…` : text.slice(0, 4000);
}

/** A 64-bit hash, as two 32-bit ones with different multipliers. */
export function hash(text: string): string {
  let a = 0x811c9dc5;
  let b = 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul(b + code, 0x5bd1e995);
    b ^= b >>> 15;
  }
  return (b >>> 0).toString(36) + (a >>> 0).toString(36);
}

export const unique = <T>(items: Iterable<T>) => [...new Set(items)];

/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let top = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points > top) [winner, top] = [item, points];
  }
  return winner;
}
