import type { Link, Vertex } from '../../model/graph.ts';

/** The edges that one arc stands for, in order. Nesting makes joining two trails a single step. */
export type Trail = Link | readonly [Trail, Trail];

/** A node as the token game sees it. */
export interface Station {
  vertex: Vertex;
  /** Takes a token from every arc in, rather than from any one. */
  waitsForAll: boolean;
  /** Puts a token on every arc out, rather than on one of its choice. */
  startsAll: boolean;
  /** Ends the whole request, and with it any wait. */
  rejects: boolean;
  inputs: Set<Arc>;
  outputs: Set<Arc>;
  /** An arc to each next station, for finding twins. */
  arcTo: Map<Station, Arc>;
}

export interface Arc {
  id: number;
  source: Station;
  target: Station;
  trail: Trail;
}

/** The edges of the trails, each once. */
export function linksOf(trails: readonly Trail[]): Link[] {
  const links = new Set<Link>();
  const pending = trails.toReversed();
  for (let trail; (trail = pending.pop());) {
    if ('edge' in trail) links.add(trail);
    else pending.push(trail[1], trail[0]);
  }
  return [...links];
}
