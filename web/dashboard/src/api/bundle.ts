import type { Schemas } from "./types";

type Bundle = Schemas["Bundle"];

/** The experiment inside an HTML report. It is undefined on the served dashboard, where things can be changed. */
export const bundle: Bundle | undefined =
  JSON.parse(document.getElementById("bundle")?.textContent ?? "null") ?? undefined;

/** Puts one of a report's pictures together from its tiles, and returns its address. */
export async function assemble({ pictures, tiles, tile_side }: Bundle, hash: string): Promise<string> {
  const mosaic = pictures[hash];
  if (!mosaic) throw new Error("This picture is not in the report.");
  const canvas = new OffscreenCanvas(mosaic.width, mosaic.height);
  const context = canvas.getContext("2d");
  const columns = Math.ceil(mosaic.width / tile_side);
  await Promise.all(
    mosaic.tiles.map(async (tile, i) => {
      const bytes = Uint8Array.from(atob(tiles[tile] ?? ""), (c) => c.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      context?.drawImage(bitmap, (i % columns) * tile_side, Math.floor(i / columns) * tile_side);
    }),
  );
  return URL.createObjectURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 }));
}
