import type { ReactNode } from 'react';

/** How a run, a test or a comparison colours one node or edge. */
export type Tone =
  'route' | 'active' | 'done' | 'waiting' | 'failed' | 'missed' | 'added' | 'removed' | 'changed';

export interface Mark {
  tone?: Tone;
  /** Replaces a card's summary, or shows beside a gateway or on an edge: names, "1 of 2", a count. */
  note?: string;
}

export interface Marks {
  nodes: ReadonlyMap<string, Mark>;
  edges: ReadonlyMap<string, Mark>;
  /** Lets everything without a mark recede. */
  dimOthers?: boolean;
}

/** Some nodes and edges, by id. */
export interface Selection {
  nodeIds: readonly string[];
  edgeIds: readonly string[];
}

/** What a read-only canvas shows. */
export interface Stage {
  marks?: Marks;
  /** Nodes to bring into view, if they are outside it, whenever the list changes. */
  follow?: readonly string[];
  onNodeClick?(this: void, nodeId: string): void;
  onEdgeClick?(this: void, edgeId: string): void;
  /** Drawn over the top of the canvas, such as the way back out of a subprocess. */
  overlay?: ReactNode;
}
