import { hasSlot, mayGoSideways } from './columns.ts';
import { CLEARANCE, Corridors } from './corridors.ts';
import type { Size } from './geometry.ts';
import { floorOf, SIGN, type Cell, type Nesting, type Side, type Wire } from './nesting.ts';
import { shapeOf } from './shapes.ts';

/** A level stretch. Edges to the same node may share one. */
interface Run {
  from: number;
  to: number;
  readonly owner: object;
}

/** A level in the gap between two rows, on which edges change lanes. */
export interface Track {
  readonly runs: Run[];
  y: number;
}

export interface Row {
  /** What lies on the row's centre line. */
  readonly runs: Run[];
  /** The tracks above the row: first those that lead to a lane, then those that lead to a node. */
  readonly exits: Track[];
  readonly entries: Track[];
}

/** The way of one edge: out of its source, along one lane and into its target. */
export interface Course {
  lane: number;
  /** Whether the edge goes straight from its source's side to the lane, and back up that. */
  sideways?: boolean;
  exit?: Track;
  /** Without one, the edge enters straight from above or from the side. */
  entry?: Track;
}

const MOST_SHARED_TRACKS = 32;

function runBetween(a: number, b: number, owner: object): Run {
  return { from: Math.min(a, b), to: Math.max(a, b), owner };
}

function isFree(runs: Run[], { from, to, owner }: Run): boolean {
  return runs.every((run) => run.owner === owner || run.to + 8 < from || run.from - 8 > to);
}

function addRun(runs: Run[], run: Run) {
  const last = runs.at(-1);
  if (last?.owner !== run.owner || last.to < run.from || last.from > run.to) runs.push(run);
  else [last.from, last.to] = [Math.min(last.from, run.from), Math.max(last.to, run.to)];
}

function trackFor(tracks: Track[], run: Run): Track {
  let track = tracks.slice(-MOST_SHARED_TRACKS).find(({ runs }) => isFree(runs, run));
  if (!track) tracks.push((track = { runs: [], y: 0 }));
  addRun(track.runs, run);
  return track;
}

/** Gives each edge a course that passes no node or label. The result is by `Link.index`. */
export function assignLanes({ cells, wires }: Nesting, sizes: Size[], pitch: number) {
  const half = pitch / 2;
  const rowCount = cells.reduce((count, { row }) => Math.max(count, row + 2), 0);
  const rows = Array.from({ length: rowCount }, (): Row => ({ runs: [], exits: [], entries: [] }));
  const courses = wires.map(({ x }): Course => ({ lane: x }));
  const corridors = new Corridors();
  const ports = { left: new Map<Cell, 'in' | 'out'>(), right: new Map<Cell, 'in' | 'out'>() };

  const trunks = new Map<Cell, { x: number; top: number }>();
  const detours: Wire[] = [];
  const sideOf = (x: number, cell: Cell): Side => (x < cell.x ? 'left' : 'right');
  const blockLane = (x: number, top: number, bottom: number, owner: Wire) =>
    corridors.block({ from: x, to: x, top, bottom, owner });

  function enter({ target, link, side }: Wire, course: Course) {
    const { lane } = course;
    if (lane === target.x && !side) return;
    const { runs, entries } = rows[target.row]!;
    const run = runBetween(lane, target.x, target);
    const port = ports[sideOf(lane, target)];
    const takesSides = side || !target.closes || shapeOf(link.target) === 'junction';
    const hasRoom = run.to - run.from >= sizes[link.target.index]!.width / 2 + 16;
    if (takesSides && hasRoom && port.get(target) !== 'out' && isFree(runs, run)) {
      port.set(target, 'in');
      addRun(runs, run);
    } else course.entry = trackFor(entries, run);
  }

  /** An edge that outruns its block steps aside above the block's merge. */
  function bypass(wire: Wire, course: Course) {
    const { target, x } = wire;
    const top = floorOf(wire)!.row;
    let lane = corridors.nearest(x, 0, top, target.row, wire);
    const trunk = trunks.get(target);
    const mayShare = trunk && trunk.top > top && sideOf(trunk.x, target) === sideOf(lane, target);
    if (mayShare && corridors.nearest(trunk.x, 0, top, trunk.top - 1, wire) === trunk.x) {
      lane = trunk.x;
    }
    trunks.set(target, { x: lane, top });
    if (lane !== x) course.exit = trackFor(rows[top]!.exits, runBetween(x, lane, target));
    blockLane((course.lane = lane), course.exit ? top - 1 : top, target.row, wire);
  }

  function goBack(wire: Wire, course: Course) {
    const { source, target, x } = wire;
    const side = wire.side!;
    const sign = SIGN[side];
    const { runs } = rows[source.row]!;
    const nearest = hasSlot(wire) ? x : x + sign * (half + CLEARANCE);
    let lane = corridors.nearest(nearest, sign, target.row, source.row, source);
    course.sideways =
      mayGoSideways(wire) &&
      ports[side].get(source) !== 'in' &&
      isFree(runs, runBetween(x, lane, source));
    if (course.sideways) {
      ports[side].set(source, 'out');
      addRun(runs, runBetween(x, lane, wire));
    } else {
      lane = corridors.nearest(x, sign, target.row, source.row);
      course.exit = trackFor(rows[source.row + 1]!.exits, runBetween(x, lane, wire));
    }
    blockLane((course.lane = lane), target.row, source.row + (course.exit ? 1 : 0), wire);
  }

  for (const cell of cells) {
    const { row, arms, returns } = cell;
    let from = cell.x;
    let to = cell.x;
    for (const { x } of returns.length > 0 ? [...arms, ...returns] : arms) {
      if (x !== cell.x) ports[sideOf(x, cell)].set(cell, 'out');
      from = Math.min(from, x);
      to = Math.max(to, x);
    }
    const blocker = { from: from - half, to: to + half, top: row, bottom: row, owner: cell };
    corridors.block(blocker);
    rows[row]!.runs.push({ from: blocker.from + 16, to: blocker.to - 16, owner: cell });
  }
  for (const wire of wires) {
    const { source, target } = wire;
    const floor = floorOf(wire);
    const bottom = Math.min(target.row, floor?.row ?? Infinity);
    if (wire.side || (floor && floor !== target && floor.row <= target.row)) detours.push(wire);
    else enter(wire, courses[wire.link.index]!);
    if (!wire.side && (!wire.carries || bottom > source.row + 1)) {
      blockLane(wire.x, source.row + 1, bottom, wire);
    }
  }
  // Short ways first, so that longer ones go round them.
  const span = ({ source, target }: Wire) => Math.abs(source.row - target.row);
  for (const wire of detours.sort((a, b) => span(a) - span(b))) {
    const course = courses[wire.link.index]!;
    (wire.side ? goBack : bypass)(wire, course);
    enter(wire, course);
  }
  return { rows, courses };
}
