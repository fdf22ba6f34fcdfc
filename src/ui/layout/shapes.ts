import { hasBranches, isMerge, type Link, type Vertex } from '../../core/model/graph.ts';
import { NODE_ROLES, type NodeRole } from '../../core/model/node.ts';
import type { Size } from './geometry.ts';

export type Shape = 'card' | 'pill' | 'split' | 'junction';

const SHAPES: { readonly [Role in NodeRole]: Shape } = {
  start: 'pill',
  end: 'pill',
  step: 'card',
  choice: 'split',
  fork: 'split',
  join: 'junction',
};

export const SIZES: { readonly [Name in Shape]: Size } = {
  card: { width: 232, height: 72 },
  pill: { width: 132, height: 36 },
  split: { width: 36, height: 36 },
  junction: { width: 20, height: 20 },
};

/** Room for two lines of 12 px text. */
export const LABEL_SIZE: Size = { width: 200, height: 40 };
export const INSERT_SIZE: Size = { width: 20, height: 20 };

/** The length of an edge between two steps, with its (+) in the middle. */
export const STEP_GAP = 56;

export function shapeOf(vertex: Vertex): Shape {
  return isMerge(vertex) ? 'junction' : SHAPES[NODE_ROLES[vertex.node.type]];
}

export function sizeOf(vertex: Vertex): Size {
  return SIZES[shapeOf(vertex)];
}

/** Whether the edge's route keeps room for a label. */
export function hasLabel({ source, edge }: Link): boolean {
  return hasBranches(source) || Boolean(edge.condition || edge.name);
}
