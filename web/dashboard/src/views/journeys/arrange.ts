// Lays a flow out: the shortest known way along the top, and each other screen under the one that led users to it.
import type { Flow, Schemas, Stop } from "../../api/types";

export interface Cell {
  stop: Stop;
  column: number;
  row: number;
}

export interface Arrow {
  from: Cell;
  to: Cell;
  users: number;
  /** The control that most of them took. */
  target: string;
}

/** More than this is a tangle. The rest of the screens are listed under the map. */
const ROWS_ASIDE = 2;
const MIN_COLUMNS = 4;

export function arrange(flow: Flow): { cells: Cell[]; arrows: Arrow[]; rest: Stop[] } {
  const moves = busiestFirst(flow.moves);
  const onWay = flow.stops.filter((s) => s.on_way);
  // With no known way, the screens that most users reached stand in for it.
  const top = onWay.length > 0 ? onWay : flow.stops.slice(0, MIN_COLUMNS);
  const cells = new Map(top.map((stop, column) => [stop.screen, { stop, column, row: 0 }]));
  const free: Omit<Cell, "stop">[] = [];
  for (let row = 1; row <= ROWS_ASIDE; row++) {
    for (let column = 0; column < Math.max(MIN_COLUMNS, top.length); column++) free.push({ column, row });
  }

  const rest: Stop[] = [];
  for (const stop of flow.stops.filter((s) => !cells.has(s.screen)).toSorted((a, b) => b.reached - a.reached)) {
    const source = cells.get(moves.find((m) => m.to === stop.screen && cells.has(m.from))?.from ?? "");
    const distance = (c: Omit<Cell, "stop">) =>
      Math.abs(c.column - (source?.column ?? 0)) + 3 * Math.abs(c.row - (source?.row ?? 0) - 1);
    const place = free.sort((a, b) => distance(a) - distance(b) || a.row - b.row || b.column - a.column).shift();
    if (place) cells.set(stop.screen, { stop, ...place });
    else rest.push(stop);
  }

  const arrows = moves.flatMap(({ from: a, to: b, users, target }) => {
    const [from, to] = [cells.get(a), cells.get(b)];
    return from && to && from !== to ? [{ from, to, users, target }] : [];
  });
  return { cells: [...cells.values()], arrows, rest };
}

/** One move for each pair of screens. A user may have taken two controls, so their counts are not added. */
function busiestFirst(moves: Schemas["Move"][]) {
  const sorted = moves.toSorted((a, b) => b.users - a.users);
  return [...Map.groupBy(sorted, (m) => `${m.from} ${m.to}`).values()].flatMap((same) => same.slice(0, 1));
}
