import { useQuery } from "@tanstack/react-query";
import { usePictureURL } from "../../api/queries";
import type { Rect, Size, Suggestion } from "../../api/types";
import { CloseUp } from "../../ui/CloseUp";

/** A change of brightness, out of 255, that compression alone does not make. */
const VISIBLE = 32;

async function pixels(url: string): Promise<ImageData> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** The smallest box that holds all that differs between two pictures. */
function difference(a: ImageData, b: ImageData): Rect | undefined {
  if (a.width !== b.width || a.height !== b.height) return undefined;
  let [left, top, right, bottom] = [a.width, a.height, -1, -1];
  for (let i = 0; i < a.data.length; i++) {
    if (Math.abs((a.data[i] ?? 0) - (b.data[i] ?? 0)) < VISIBLE) continue;
    const x = (i >> 2) % a.width;
    bottom = Math.floor((i >> 2) / a.width);
    top = Math.min(top, bottom);
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  return right < 0 ? undefined : { x: left, y: top, w: right - left, h: bottom - top };
}

/** The screen before and after a change, close up on what differs. */
export function BeforeAfter({ suggestion }: { suggestion: Suggestion }) {
  const [before, after] = [usePictureURL(suggestion.before), usePictureURL(suggestion.after)];
  const { data, isPending } = useQuery({
    queryKey: ["difference", before, after],
    queryFn: async () => {
      const [a, b] = await Promise.all([pixels(before ?? ""), after ? pixels(after) : undefined]);
      return { size: { width: a.width, height: a.height }, box: b && difference(a, b) };
    },
    enabled: Boolean(before),
    staleTime: Infinity,
  });
  const { size = { width: 16, height: 10 }, box } = data ?? {};
  return (
    <div aria-busy={isPending} className="grid gap-4 sm:grid-cols-2">
      <Shot caption="Before" taken url={data && before} size={size} box={box} />
      <Shot caption="After" taken={Boolean(suggestion.after)} url={data && after} size={size} box={box} />
    </div>
  );
}

function Shot({
  caption,
  taken,
  ...picture
}: {
  caption: string;
  taken: boolean;
  url?: string;
  size: Size;
  box?: Rect;
}) {
  return (
    <figure className="grid grid-rows-[auto_1fr] gap-2">
      <figcaption className="text-sm font-medium">{caption}</figcaption>
      {taken ? (
        <a
          href={picture.url}
          target="_blank"
          rel="noreferrer"
          title="Open the whole screen"
          className="cursor-zoom-in overflow-hidden rounded-xl border border-line"
        >
          <CloseUp {...picture} alt={`The screen ${caption.toLowerCase()} the change`} />
        </a>
      ) : (
        <p className="grid place-items-center rounded-xl border border-dashed border-edge p-8 text-center text-sm text-soft">
          This picture is taken when the change is built.
        </p>
      )}
    </figure>
  );
}
