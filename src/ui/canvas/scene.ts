import type { FlowEdge, Point } from '../../core/model/flow.ts';
import { hasBranches, type Link } from '../../core/model/graph.ts';
import { NODE_ROLES, type FlowNode } from '../../core/model/node.ts';
import type { Issue } from '../../core/validation/issue.ts';
import type { Box, Diagram, Route } from '../layout/diagram.ts';
import { shapeOf, type Shape } from '../layout/shapes.ts';
import { captionWidth } from './captions.ts';
import type { Mark, Marks, Selection } from './marks.ts';
import { stretchesOf } from './picking.ts';
import type { Words } from './words.ts';

/** Everything that colours the drawing. */
export interface Paint {
  selection?: Selection;
  marks?: Marks;
  problems?: Record<'byNode' | 'byEdge', ReadonlyMap<string, readonly Issue[]>>;
  /** What was just added: its problems invite rather than alarm. */
  fresh?: Selection;
  /** The edges on the way to a problem. */
  highlight?: readonly string[];
}

/** Nodes in the middle of a drag, by their top left corners, with the routes of their edges. */
export interface Motion {
  /** Their ids, as one object for the whole drag. */
  parts: Selection;
  positions: ReadonlyMap<string, Point>;
  routes: ReadonlyMap<string, Route>;
}

export type Severity = 'error' | 'warning' | 'info';

/** The members of an item keep their identity from one edit to the next, so its element can rest. */
export interface Item extends Mark {
  id: string;
  isSelected: boolean;
  isDimmed: boolean;
  issues?: readonly Issue[];
  severity?: Severity;
}

export interface NodeItem extends Item {
  node: FlowNode;
  title: string;
  shape: Shape;
  box: Box;
  captionWidth: number;
}

export interface EdgeItem extends Item {
  edge: FlowEdge;
  route: Route;
  from: string;
  to: string;
  /** Its place, from 1, among several edges out of one node. It shows only where it decides. */
  order?: number;
  showsOrder: boolean;
  isBranch: boolean;
  hasArrow: boolean;
  isLit: boolean;
}

export interface Scene {
  nodes: NodeItem[];
  edges: EdgeItem[];
}

export function severityOf(issues: readonly Issue[] | undefined, isFresh: boolean) {
  if (!issues?.length) return undefined;
  if (isFresh) return 'info';
  return issues.some(({ severity }) => severity === 'error') ? 'error' : 'warning';
}

function painter({ selection, marks, problems, fresh }: Paint, kind: 'node' | 'edge') {
  const selected = new Set(selection?.[`${kind}Ids`]);
  const added = new Set(fresh?.[`${kind}Ids`]);
  return (id: string): Item => {
    const mark = marks?.[`${kind}s`].get(id);
    const issues = problems?.[kind === 'node' ? 'byNode' : 'byEdge'].get(id);
    return {
      id,
      tone: mark?.tone,
      note: mark?.note,
      isSelected: selected.has(id),
      isDimmed: !mark && Boolean(marks?.dimOthers),
      issues,
      severity: severityOf(issues, added.has(id)),
    };
  };
}

/** All that a caption or a button must not cover. */
export function obstaclesIn({ nodes, edges }: Scene): Box[] {
  return [
    ...nodes.map(({ box }) => box),
    ...edges.flatMap(({ route }) => stretchesOf(route).concat(route.label ?? [])),
  ];
}

/** What to draw for some of a diagram's nodes and edges. */
export function sceneOf(
  diagram: Diagram,
  parts: Selection,
  words: Words,
  paint: Paint = {},
): Scene {
  const { graph, direction } = diagram;
  const [paintNode, paintEdge] = [painter(paint, 'node'), painter(paint, 'edge')];
  const lit = new Set(paint.highlight);
  const edgeIds = new Set(parts.edgeIds);
  const edgeItem = (link: Link): EdgeItem => ({
    ...paintEdge(link.edge.id),
    ...words.ends(link),
    edge: link.edge,
    route: diagram.route(link.edge.id)!,
    order: link.source.outgoing.length > 1 ? link.source.outgoing.indexOf(link) + 1 : undefined,
    showsOrder: link.source.node.type === 'EXCLUSIVE_GATEWAY' && hasBranches(link.source),
    isBranch: hasBranches(link.source),
    hasArrow: shapeOf(link.target) !== 'junction',
    isLit: lit.has(link.edge.id),
  });
  const edges = graph.links.filter(({ edge }) => edgeIds.delete(edge.id)).map(edgeItem);
  const nodes = parts.nodeIds.flatMap((id): NodeItem | [] => {
    const vertex = graph.byId.get(id);
    if (!vertex) return [];
    return {
      ...paintNode(id),
      node: vertex.node,
      title: words.title(vertex),
      shape: shapeOf(vertex),
      box: diagram.box(id)!,
      captionWidth: 0,
    };
  });

  let obstacles: Box[] | undefined;
  for (const item of nodes) {
    const isGateway = item.shape === 'split' || item.shape === 'junction';
    // A branch's conditions explain it, but a fork has only its name to say what it does.
    if (!isGateway || !(item.node.name || NODE_ROLES[item.node.type] === 'fork')) continue;
    obstacles ??= obstaclesIn({ nodes, edges });
    item.captionWidth = captionWidth(item.box, direction, obstacles);
  }
  return { nodes, edges };
}
