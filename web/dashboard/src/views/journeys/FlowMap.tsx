import type { Flow, Stop } from "../../api/types";
import { Select } from "../../ui/inputs";
import { Scroller, useWidth } from "../../ui/layout";
import { Thumbnail } from "../../ui/Picture";
import { count, quoted } from "../../words";
import { type Arrow, arrange, type Cell } from "./arrange";

const MARGIN = 28;
const GAP = 44;
const ROW_GAP = 56;
const CAPTION = 72;
/** Room above the top row for the arrows that go back or skip ahead. */
const SKY = 92;

interface Props {
  flow: Flow;
  chosen: Stop;
  onChoose: (stop: Stop) => void;
}

export function FlowMap({ flow, chosen, onChoose }: Props) {
  const [room, measure] = useWidth();
  const { cells, arrows, rest } = arrange(flow);
  const columns = 1 + Math.max(...cells.map((c) => c.column));
  const rows = 1 + Math.max(...cells.map((c) => c.row));
  const w = Math.floor(Math.max(124, Math.min(220, (room - 2 * MARGIN + GAP) / columns - GAP)));
  const h = Math.round(w * 0.625) + CAPTION;
  const at = (c: Cell) => ({ x: MARGIN + c.column * (w + GAP), y: SKY + c.row * (h + ROW_GAP), w, h });
  const size = { width: 2 * MARGIN + columns * (w + GAP) - GAP, height: SKY + rows * (h + ROW_GAP) - ROW_GAP + MARGIN };
  const most = Math.max(...arrows.map((a) => a.users));
  const touches = (a: Arrow) => a.from.stop === chosen || a.to.stop === chosen;
  // Each screen keeps its busiest way in. Other thin arrows show only for the chosen screen.
  const drawn = arrows.filter((a) => touches(a) || a.users > most / 8 || arrows.find((b) => b.to === a.to) === a);

  return (
    <div ref={measure} className="card overflow-hidden">
      <Scroller label="Flow map" className="-outline-offset-2">
        <div className="relative mx-auto" style={size}>
          <svg {...size} className="absolute" aria-hidden="true">
            {drawn.map((a) => (
              <Line
                key={`${a.from.stop.screen} ${a.to.stop.screen}`}
                arrow={a}
                from={at(a.from)}
                to={at(a.to)}
                share={a.users / most}
              />
            ))}
          </svg>
          {cells.map((cell) => (
            <button
              key={cell.stop.screen}
              type="button"
              aria-pressed={cell.stop === chosen}
              onClick={() => onChoose(cell.stop)}
              style={{ left: at(cell).x, top: at(cell).y, width: w, height: h }}
              className="absolute flex flex-col overflow-hidden rounded-xl border border-line bg-card text-left text-xs hover:border-edge aria-pressed:border-accent aria-pressed:ring-1 aria-pressed:ring-accent"
            >
              <Thumbnail hash={cell.stop.screenshot} className="w-full shrink-0 border-b border-line" />
              <Caption stop={cell.stop} />
            </button>
          ))}
        </div>
      </Scroller>
      <ul className="sr-only" aria-label="Moves between screens">
        {arrows.map((a) => (
          <li key={`${a.from.stop.screen} ${a.to.stop.screen}`}>
            {count(a.users, "user")} went from {a.from.stop.name} to {a.to.stop.name} by {quoted(a.target)}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2 border-t border-line px-5 py-3.5 text-xs text-soft sm:px-7">
        <Key colour="bg-ink">Onward</Key>
        <Key colour="bg-bad">Back along the way</Key>
        <Key colour="bg-edge">Detour</Key>
        <span className="grow">Numbers count users.</span>
        {rest.length > 0 && (
          <Select
            bare
            label="Screens not on the map"
            value={rest.includes(chosen) ? chosen.screen : ""}
            options={[["", `${count(rest.length, "more screen")}`], ...rest.map((s) => [s.screen, s.name] as const)]}
            onChange={(screen) => onChoose(rest.find((s) => s.screen === screen) ?? chosen)}
          />
        )}
      </div>
    </div>
  );
}

function Key({ colour, children }: { colour: string; children: string }) {
  return (
    <span className="flex items-center gap-2">
      <span className={`h-0.5 w-5 rounded-full ${colour}`} />
      {children}
    </span>
  );
}

function Caption({ stop }: { stop: Stop }) {
  return (
    <span className="grid w-full grow grid-cols-1 content-center px-3">
      <span className="truncate text-sm font-medium">{stop.name}</span>
      <span className="text-soft">{stop.reached} came</span>
      <span className="flex min-h-4 gap-2 font-medium whitespace-nowrap">
        {stop.left > 0 && <span className="text-bad">{stop.left} left</span>}
        {stop.finished > 0 && <span className="text-good">{stop.finished} passed</span>}
      </span>
    </span>
  );
}

type Box = { x: number; y: number; w: number; h: number };
type Point = [x: number, y: number];

/** A curve's start, two handles and end. Opposite directions are kept apart. */
function curve(a: Box, b: Box): [Point, Point, Point, Point] {
  const ahead = Math.sign(b.x - a.x);
  if (a.y !== b.y) {
    const down = b.y > a.y;
    const side = down ? 0.36 : 0.64;
    const [x0, y0] = [a.x + a.w * (side + 0.2 * ahead), down ? a.y + a.h : a.y];
    const [x1, y1] = [b.x + b.w * (side - 0.2 * ahead), down ? b.y - 3 : b.y + b.h + 3];
    return [
      [x0, y0],
      [x0, (y0 + y1) / 2],
      [x1, (y0 + y1) / 2],
      [x1, y1],
    ];
  }
  const columns = Math.round(Math.abs(b.x - a.x) / (a.w + GAP));
  if (columns === 1 && ahead > 0) {
    const y = a.y + a.h / 2;
    return [
      [a.x + a.w, y],
      [a.x + a.w, y],
      [b.x - 9, y],
      [b.x - 3, y],
    ];
  }
  // Arrows that go back arch over those that skip ahead.
  const top = a.y - Math.min(a.y === SKY ? 100 : 56, (ahead > 0 ? 14 : 38) + 14 * columns);
  const [x0, x1] =
    ahead > 0 ? [a.x + a.w * 0.8, b.x + (b.w * 0.4) / columns] : [a.x + a.w * 0.5, b.x + b.w * (0.3 + 0.3 / columns)];
  return [
    [x0, a.y],
    [x0, top],
    [x1, top],
    [x1, b.y - 3],
  ];
}

function Line({ arrow, from, to, share }: { arrow: Arrow; from: Box; to: Box; share: number }) {
  const [p0, p1, p2, p3] = curve(from, to);
  const middle = (axis: 0 | 1) => (p0[axis] + 3 * p1[axis] + 3 * p2[axis] + p3[axis]) / 8;
  const angle = (Math.atan2(p3[1] - p2[1], p3[0] - p2[0]) * 180) / Math.PI;
  const aside = arrow.from.row > 0 || arrow.to.row > 0;
  const back = !aside && to.x < from.x;
  const straight = p0[1] === p1[1];
  return (
    <g className={aside ? "text-edge" : back ? "text-bad" : "text-ink"}>
      <title>{`${count(arrow.users, "user")}, by ${quoted(arrow.target)}`}</title>
      <g fill="none" stroke="currentColor" strokeWidth={1 + 1.5 * share} strokeLinecap="round" strokeLinejoin="round">
        <path d={`M${p0} C${p1} ${p2} ${p3}`} />
        <path d="M-5 -4.5 0 0 -5 4.5" transform={`translate(${p3}) rotate(${angle})`} />
      </g>
      <text
        x={middle(0)}
        y={middle(1) + (straight ? -9 : 4)}
        textAnchor="middle"
        strokeWidth={8}
        strokeLinejoin="round"
        paintOrder="stroke"
        className={`stroke-card text-xs font-medium ${aside ? "fill-soft" : "fill-current"}`}
      >
        {back && arrow.target ? `${arrow.users} by ${quoted(arrow.target.slice(0, 24))}` : arrow.users}
      </text>
    </g>
  );
}
