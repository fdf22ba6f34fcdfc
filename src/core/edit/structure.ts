import { isDefaultEdge, type Flow } from '../model/flow.ts';
import { buildGraph, type Graph, type Link, type Vertex } from '../model/graph.ts';
import { depthFirst, successors } from '../validation/traversal.ts';

/** How the nodes of any graph, however it was drawn, nest into blocks and loops. */
export interface Structure {
  graph: Graph;
  /** Every vertex, each before all that it leads to except by a loop back. */
  order: Vertex[];
  placeOf(vertex: Vertex): number;
  isBack(this: void, link: Link): boolean;
  /** The last vertex before this one that every way here passes. Ways from loose parts do not count. */
  dominatorOf(vertex: Vertex): Vertex | undefined;
  /** The last vertex that every way to either of these passes, which may be one of them. */
  commonDominator(a: Vertex, b: Vertex): Vertex | undefined;
  /** The links by which the flow goes on, unlike those that only reject or loop back. */
  onwardOf(vertex: Vertex): Link[];
  /** Where the onward links come together. With one such link, that is its target. */
  meetingOf(vertex: Vertex): Vertex | undefined;
}

function orderOf({ vertices, start }: Graph): Vertex[] {
  const entries = vertices.filter(({ incoming }) => incoming.length === 0);
  const roots = [...(start ? [start] : []), ...entries, ...vertices];
  // Going through the links last to first puts a first branch before a second in the result.
  return depthFirst(roots, (vertex) => successors(vertex).reverse()).postorder.reverse();
}

/** A vertex in the tree of dominators, or in that of meeting points. */
interface Twig {
  vertex: Vertex;
  depth: number;
  parent?: Twig;
  root?: Twig;
}

function twigUnder(parent: Twig | undefined, vertex: Vertex): Twig {
  return { vertex, parent, depth: (parent?.depth ?? 0) + 1, root: parent?.root ?? parent };
}

function commonTwig(a: Twig | undefined, b: Twig | undefined): Twig | undefined {
  while (a && b && a !== b) {
    if (a.depth > b.depth) a = a.parent;
    else b = b.parent;
  }
  return a && b;
}

const rootOf = (twig: Twig) => twig.root ?? twig;

export function structureOf(flow: Pick<Flow, 'nodes' | 'edges'>): Structure {
  const graph = buildGraph(flow);
  const order = orderOf(graph);
  const places = new Int32Array(order.length);
  order.forEach((vertex, place) => (places[vertex.index] = place));
  const placeOf = (vertex: Vertex) => places[vertex.index]!;
  const isBack = ({ source, target }: Link) => placeOf(target) <= placeOf(source);

  const above = Array.from<Twig>({ length: order.length });
  for (const vertex of order) {
    const entries = vertex.incoming.filter((link) => !isBack(link));
    const sources = entries.map(({ source }) => above[source.index]!);
    // What START leads to comes last in the order.
    const home = sources.reduce((last, twig) => Math.max(last, placeOf(rootOf(twig).vertex)), 0);
    const twigs: (Twig | undefined)[] = sources.filter((t) => placeOf(rootOf(t).vertex) === home);
    above[vertex.index] = twigUnder(twigs.reduce(commonTwig, twigs[0]), vertex);
  }

  const below = Array.from<Twig>({ length: order.length });
  const loopHeads = new Map<Vertex, Twig>();
  const onward = Array.from<Link[]>({ length: order.length });
  const twigAfter = (link: Link): Twig => {
    const { target } = link;
    if (!isBack(link)) return below[target.index]!;
    if (!loopHeads.has(target)) loopHeads.set(target, twigUnder(undefined, target));
    return loopHeads.get(target)!;
  };
  // Reaching END counts for more than going round a loop, an outer loop for more than an inner one,
  // and any of those for more than stopping short.
  const weightOf = (link: Link): number => {
    const root = rootOf(twigAfter(link));
    if (root === loopHeads.get(root.vertex)) return 2 + order.length - placeOf(root.vertex);
    return root.vertex.node.type === 'END' ? Infinity : Number(isDefaultEdge(link.edge));
  };
  for (const vertex of order.toReversed()) {
    let links = vertex.outgoing;
    if (links.length > 1) {
      const main = links.reduce((best, link) => (weightOf(link) < weightOf(best) ? best : link));
      links = links.filter((link) => rootOf(twigAfter(link)) === rootOf(twigAfter(main)));
    }
    const twigs: (Twig | undefined)[] = links.map(twigAfter);
    onward[vertex.index] = links;
    below[vertex.index] = twigUnder(twigs.reduce(commonTwig, twigs[0]), vertex);
  }

  return {
    graph,
    order,
    placeOf,
    isBack,
    dominatorOf: ({ index }) => above[index]!.parent?.vertex,
    commonDominator: (a, b) => commonTwig(above[a.index], above[b.index])?.vertex,
    onwardOf: ({ index }) => onward[index]!,
    meetingOf: ({ index }) => below[index]!.parent?.vertex,
  };
}

/**
 * What only `arms`, links out of `split`, lead to before the flow comes together again. A node that
 * can also be entered from elsewhere is not part of it.
 */
export function insideOf(structure: Structure, split: Vertex, arms = split.outgoing): Vertex[] {
  const meeting = structure.meetingOf(split);
  const waiting = new Map<Vertex, number>();
  const inside: Vertex[] = [];
  const links = [...arms];
  for (const link of links) {
    const { target } = link;
    if (target === meeting || target.node.type === 'END' || structure.isBack(link)) continue;
    const left = waiting.get(target) ?? target.incoming.filter((l) => !structure.isBack(l)).length;
    waiting.set(target, left - 1);
    if (left > 1) continue;
    inside.push(target);
    for (const next of target.outgoing) links.push(next);
  }
  return inside;
}
