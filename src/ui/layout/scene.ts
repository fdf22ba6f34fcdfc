import type { Link } from '../../core/model/graph.ts';
import { boxAround, boxBetween, overlaps, type Box, type Route } from './geometry.ts';
import { INSERT_SIZE } from './shapes.ts';

/** Something that has been drawn. A `solid` is a node or a label. */
export interface Item {
  readonly box: Box;
  readonly kind: 'solid' | 'insert' | 'line';
  /** The edge that a line belongs to. */
  readonly link?: Link | undefined;
}

const TILE = 512;
/** An item over more tiles than this is looked at by every query instead. */
const MOST_TILES = 256;

/** Lines closer than this to something look as if they touch it. */
export const GRAZE = 6;

/** Prices in pixels of length. A line that costs `FAULT` or more is a last resort. */
const CROSSING = 150;
export const FAULT = 2000;

/** What has been drawn so far, indexed by place. */
export class Scene {
  /** How many more items may be looked at. Searches give up when it runs out. */
  allowance: number;
  private readonly tiles = new Map<number, Item[]>();
  private readonly large: Item[] = [];
  private readonly all: Item[] = [];

  constructor(nodes: Iterable<Box>, allowance = Infinity) {
    this.allowance = allowance;
    for (const box of nodes) this.add(box, 'solid');
  }

  add(box: Box, kind: Item['kind'], link?: Link) {
    const item = { box, kind, link };
    const keys = tilesOf(box, 0);
    this.all.push(item);
    if (!keys) this.large.push(item);
    for (const key of keys ?? []) {
      const tile = this.tiles.get(key);
      if (tile) tile.push(item);
      else this.tiles.set(key, [item]);
    }
  }

  addRoute({ points, label, insert }: Route, link: Link) {
    for (let index = 1; index < points.length; index++) {
      this.add(boxBetween(points[index - 1]!, points[index]!), 'line', link);
    }
    if (label) this.add(label, 'solid');
    this.add(boxAround(insert, INSERT_SIZE), 'insert');
  }

  /** The items less than `margin` from the box. */
  near(box: Box, margin: number): Item[] {
    const found = new Set<Item>();
    const look = (items: Item[] = []) => {
      this.allowance -= items.length + 16;
      for (const item of items) if (overlaps(item.box, box, margin)) found.add(item);
    };
    const keys = tilesOf(box, margin);
    look(keys ? this.large : this.all);
    for (const key of keys ?? []) look(this.tiles.get(key));
    return [...found];
  }

  isFree(box: Box, margin = 2): boolean {
    return this.near(box, margin).length === 0;
  }

  /** What a straight piece of the edge costs beyond its length: Infinity through a solid. */
  price(piece: Box, { source, target }: Link, items = this.near(piece, GRAZE)): number {
    let price = 0;
    this.allowance -= items.length + 16;
    for (const { box, kind, link } of items) {
      if (!overlaps(box, piece, GRAZE)) continue;
      if (kind === 'solid') {
        if (overlaps(box, piece)) return Infinity;
        const isBeside = piece.width
          ? piece.y <= box.y || piece.y >= box.y + box.height
          : piece.x <= box.x || piece.x >= box.x + box.width;
        if (isBeside) price += FAULT;
      } else if (!link) price += FAULT;
      else if (link.source !== source && link.target !== target) {
        price += (box.width === 0) === (piece.width === 0) ? FAULT : CROSSING;
      }
    }
    return price;
  }
}

function tilesOf({ x, y, width, height }: Box, margin: number): number[] | undefined {
  const left = Math.floor((x - margin) / TILE);
  const top = Math.floor((y - margin) / TILE);
  const columns = Math.floor((x + width + margin) / TILE) - left + 1;
  const count = columns * (Math.floor((y + height + margin) / TILE) - top + 1);
  if (!(count <= MOST_TILES)) return undefined;
  const keys = [];
  for (let index = 0; index < count; index++) {
    keys.push((top + Math.floor(index / columns)) * 1021 + left + (index % columns));
  }
  return keys;
}
