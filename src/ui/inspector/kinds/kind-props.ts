import type { NodePatch } from '../../../core/edit/update.ts';
import type { Vertex } from '../../../core/model/graph.ts';
import type { NodeOf, NodeType } from '../../../core/model/node.ts';

/** Changes the node. Keystrokes that name the same `typedIn` are one undo step. */
export type UpdateNode = (patch: NodePatch, typedIn?: string) => void;

export interface KindProps<Type extends NodeType> {
  node: NodeOf<Type>;
  vertex: Vertex;
  update: UpdateNode;
}
