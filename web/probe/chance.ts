// Random numbers that follow from a seed.

/** For the probe's own use, which must not draw from the page's numbers. */
export const realRandom = Math.random;
const realValues = crypto.getRandomValues.bind(crypto);

/** A generator of 32-bit numbers (sfc32), started from text. */
function generator(seed: string) {
  let [a, b, c, count] = [0, 0, 0, 1];
  const next = () => {
    const sum = (a + b + count++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + sum) | 0];
    return sum >>> 0;
  };
  for (const letter of seed.padEnd(seed.length + 12)) {
    a ^= letter.charCodeAt(0);
    next();
  }
  return next;
}

export function seedChance(seed: string) {
  const next = generator(seed);
  Math.random = () => (next() * 2 ** 21 + (next() >>> 11)) / 2 ** 53;
  crypto.getRandomValues = (array) => {
    // The browser's own refuses what it should.
    const { buffer, byteOffset, byteLength } = realValues(array);
    new Uint8Array(buffer, byteOffset, byteLength).set(Array.from({ length: byteLength }, next));
    return array;
  };
  const digit = (kind: string) => (kind === "x" ? next() % 16 : 8 + (next() % 4)).toString(16);
  crypto.randomUUID = () =>
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit) as ReturnType<Crypto["randomUUID"]>;
}
