import type { Graph, Link, Vertex } from '../../core/model/graph.ts';
import { hasLabel } from './shapes.ts';

export type Side = 'left' | 'right';
export const SIGN = { left: -1, right: 1 } as const;

/** A node on its way to a place. */
export interface Cell {
  readonly vertex: Vertex;
  /** The edges that lead on, in branch order. */
  readonly arms: Wire[];
  /** The edges that lead back. */
  readonly returns: Wire[];
  /** The edges that lead back to this node. */
  readonly loops: Wire[];
  row: number;
  /** The centre line. */
  x: number;
  /** Whether END lies ahead. */
  goesOn: boolean;
  /** The merge that sits under this split, below all its arms. */
  closer: Cell | undefined;
  /** Whether this node is the closer of a split. */
  closes: boolean;
  /** The innermost split in one of whose arms this node lies. */
  split: Cell | undefined;
  /** The merge of the innermost block around this node. Only lanes above it are kept free. */
  floor: Cell | undefined;
}

/** An edge on its way to a route. */
export interface Wire {
  readonly link: Link;
  readonly source: Cell;
  readonly target: Cell;
  readonly labelled: boolean;
  /** Whether the target hangs straight below this edge. */
  carries: boolean;
  /** For an edge that leads back, the side that it goes round. */
  side: Side | undefined;
  /** Where the edge runs as it leaves its source. */
  x: number;
}

/** Any graph, read as a forest of sequences and blocks with rows assigned. */
export interface Nesting {
  /** Every cell comes after the cells that it hangs from. */
  readonly cells: Cell[];
  /** By `Link.index`. */
  readonly wires: Wire[];
  /** The main flow first. */
  readonly roots: Cell[];
}

export function floorOf({ source }: Wire): Cell | undefined {
  return source.closer ?? source.floor;
}

/** Where all but one of a split's arms are dead ends, the index of that one: it goes straight on. */
export function spineOf({ arms }: Cell): number | undefined {
  const goesOn = ({ target }: Wire) => target.goesOn;
  const first = arms.findIndex(goesOn);
  return first >= 0 && first === arms.findLastIndex(goesOn) ? first : undefined;
}

export function nest(graph: Graph): Nesting {
  const cells = graph.vertices.map((vertex): Cell => ({
    vertex,
    arms: [],
    returns: [],
    loops: [],
    row: 0,
    x: 0,
    goesOn: vertex.node.type === 'END',
    closer: undefined,
    closes: false,
    split: undefined,
    floor: undefined,
  }));
  const wires = graph.links.map((link): Wire => ({
    link,
    source: cells[link.source.index]!,
    target: cells[link.target.index]!,
    labelled: hasLabel(link),
    carries: false,
    side: undefined,
    x: 0,
  }));
  const start = graph.start ? [cells[graph.start.index]!] : [];
  const sources = cells.filter(({ vertex }) => vertex.incoming.length === 0);
  const origins = [...start, ...sources, ...cells];
  const searches = separateReturns(origins, wires).filter(
    ({ origin }) => origin.vertex.incoming.length === origin.loops.length,
  );
  const main = searches.splice(0, 1).map(({ origin }) => origin);
  const feeders = searches.filter(({ feeds }) => feeds).map(({ origin }) => origin);
  const loose = searches.filter(({ feeds }) => !feeds).map(({ origin }) => origin);
  // A node hangs from the last edge to reach it, so the main flow follows its feeders.
  const ordered = hang([...feeders, ...main], loose, cells.length);
  for (const cell of ordered) cell.floor = cell.split?.closer ?? cell.split?.floor;
  return { cells: ordered, wires, roots: [...main, ...loose, ...feeders] };
}

/** Sorts edges into arms and returns, depth first. A search `feeds` if it runs into an earlier one. */
function separateReturns(origins: Cell[], wires: Wire[]) {
  const OPEN = -1;
  // For a finished node, the number of the search that found it.
  const state = new Int32Array(origins.length);
  const searches: { origin: Cell; feeds: boolean }[] = [];
  for (const origin of origins) {
    if (state[origin.vertex.index]) continue;
    const search = { origin, feeds: false };
    const number = searches.push(search);
    const path = [origin];
    for (let cell; (cell = path.at(-1));) {
      const { vertex, arms, returns } = cell;
      const link = vertex.outgoing[arms.length + returns.length];
      state[vertex.index] = link ? OPEN : number;
      if (!link) {
        cell.goesOn ||= arms.some(({ target }) => target.goesOn);
        path.pop();
        continue;
      }
      const wire = wires[link.index]!;
      const seen = state[link.target.index];
      (seen === OPEN ? returns : arms).push(wire);
      if (seen === OPEN) wire.target.loops.push(wire);
      if (!seen) path.push(wire.target);
      else search.feeds ||= seen !== OPEN && seen !== number;
    }
  }
  return searches;
}

/** A split whose arms are being walked. Its times count the edges walked so far. */
interface Block {
  readonly split: Cell;
  readonly opened: number;
  armOpened: number;
  arm: number;
  bottom: number;
}

/** Walks arm by arm, entering a node once every edge into it has been walked. */
function hang(roots: Cell[], loose: Cell[], count: number): Cell[] {
  const ordered: Cell[] = [];
  const blocks: Block[] = [];
  const arrivals = new Int32Array(count);
  const firstArrival = new Int32Array(count);
  const entered = new Int32Array(count);
  let time = 0;

  function walk(wire: Wire): Cell | undefined {
    const { target } = wire;
    const { index, incoming, node } = target.vertex;
    time++;
    const first = (firstArrival[index] ||= time);
    target.row = Math.max(target.row, wire.source.row + 1);
    if (++arrivals[index]! < incoming.length - target.loops.length) return undefined;
    const block = blocks.findLast(({ opened }) => opened < first);
    wire.carries =
      !block || first > block.armOpened || !!block.split.closer || node.type === 'REJECT';
    if (wire.carries) return target;
    block!.split.closer = target;
    target.closes = true;
    return undefined;
  }

  /** A loop leaves its block on the nearer side. From the spine, two loops take a side each. */
  function sideOf({ source, link }: Wire): Side {
    const head = entered[link.target.index]!;
    const passed = blocks.slice(blocks.findLastIndex(({ opened }) => opened < head) + 1);
    const aside = passed.find(({ split, arm }) => arm !== spineOf(split));
    const taken = source.returns.findLast(({ side }) => side)?.side;
    if (taken && !aside) return taken === 'left' ? 'right' : 'left';
    const block = aside ?? passed.at(-1);
    if (!block) return 'right';
    const middle = (aside && spineOf(block.split)) ?? (block.split.arms.length - 1) / 2;
    return block.arm < middle ? 'left' : 'right';
  }

  function enter(cell: Cell): Cell | undefined {
    const { arms, returns, row } = cell;
    const block = blocks.at(-1);
    ordered.push(cell);
    entered[cell.vertex.index] = time;
    cell.split = block?.split;
    if (block) block.bottom = Math.max(block.bottom, row);
    for (const wire of returns) wire.side = sideOf(wire);
    if (arms.length < 2) return arms[0] && walk(arms[0]);
    blocks.push({ split: cell, opened: time, armOpened: time, arm: -1, bottom: row });
    return undefined;
  }

  function advance(block: Block): Cell | undefined {
    const { arms, closer } = block.split;
    const arm = arms[++block.arm];
    block.armOpened = time;
    if (arm) return walk(arm);
    blocks.pop();
    const outer = blocks.at(-1);
    if (outer) outer.bottom = Math.max(outer.bottom, block.bottom);
    if (closer) closer.row = Math.max(closer.row, block.bottom + 1);
    return closer;
  }

  function descend(next: Cell | undefined) {
    while (next || blocks.length > 0) next = next ? enter(next) : advance(blocks.at(-1)!);
  }

  roots.forEach(descend);
  // Loose pieces go below: they then share no row with the flow, and a flow cut in two stays in line.
  const below = ordered.reduce((rows, { row }) => Math.max(rows, row + 1), 0);
  for (const root of loose) {
    root.row = below;
    descend(root);
  }
  return ordered;
}
