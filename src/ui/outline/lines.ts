import { structureOf, type Structure } from '../../core/edit/structure.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { Link, Vertex } from '../../core/model/graph.ts';

type Subject =
  | { kind: 'node'; vertex: Vertex; number: number }
  /** One branch of a split or fork. `isEmpty` when the flow just goes on after the block. */
  | { kind: 'branch'; link: Link; order: number; isEmpty: boolean }
  | { kind: 'jump'; link: Link; isBack: boolean }
  /** Heads steps that several branches jump to, or that nothing leads to. */
  | { kind: 'shared' | 'loose' };

/** One sentence of the outline. */
export type Line = Subject & {
  /** Stays the same across edits. */
  key: string;
  depth: number;
  parent?: Line;
  children: Line[];
  /** Its place among the lines under its parent, from 1. */
  position: number;
  /** The nodes and edges whose problems and selection show on this line. */
  nodeIds: string[];
  edgeIds: string[];
};

export type LineOf<Kind extends Line['kind']> = Line & { kind: Kind };

export interface Outline {
  /** In reading order. */
  lines: Line[];
  roots: Line[];
  byNode: ReadonlyMap<string, Line>;
  byEdge: ReadonlyMap<string, Line>;
  /** The numbered line at which the reader goes on after a jump. */
  targetOf(this: void, jump: Link): LineOf<'node'>;
}

/** A run of lines under one parent. `next` is what the reader comes to on passing its last line. */
interface Run {
  parent?: Line;
  next?: Vertex;
}

/** A plain merge needs no sentence: the indentation says as much. */
function isSilent({ node, incoming, outgoing }: Vertex, structure: Structure): boolean {
  const [exit, second] = outgoing;
  if (node.type !== 'EXCLUSIVE_GATEWAY' || node.name?.trim() || !exit || second) return false;
  // A jump must come to a numbered line, which it would not round a ring of silent merges.
  return incoming.length > 1 && !structure.isBack(exit);
}

/**
 * Lays any graph out as nested lines in which every node appears once. A node stands under the last
 * split that every way to it passes, and an edge that reading on would not follow becomes a jump.
 */
export function outlineOf(flow: Flow): Outline {
  const structure = structureOf(flow);
  const { order, graph } = structure;
  const lines: Line[] = [];
  const roots: Line[] = [];
  const byNode = new Map<string, Line>();
  const byEdge = new Map<string, Line>();
  const dominated = new Map<Vertex | undefined, Vertex[]>();
  for (const vertex of order) {
    const above = structure.dominatorOf(vertex);
    if (!dominated.get(above)?.push(vertex)) dominated.set(above, [vertex]);
  }
  // Work is stacked rather than recursed into, since a flow may nest thousands deep.
  const work: (() => void)[] = [];
  const schedule = (tasks: (() => void)[]) => tasks.reverse().forEach((task) => work.push(task));
  let count = 0;

  function write<Written extends Subject>(subject: Written, key: string, parent?: Line) {
    const siblings = parent?.children ?? roots;
    const depth = parent ? parent.depth + 1 : 0;
    const position = siblings.length + 1;
    const place = { key, depth, parent, position, children: [], nodeIds: [], edgeIds: [] };
    // Spreading subjects of several shapes here would take most of the time of a large outline.
    const line: Line = Object.assign(place, subject as Subject);
    siblings.push(line);
    lines.push(line);
    return line as Line & Written;
  }

  function own(line: Line, { edge }: Link) {
    line.edgeIds.push(edge.id);
    byEdge.set(edge.id, line);
  }

  function jump(link: Link, { parent, next }: Run): Line | undefined {
    const isBack = structure.isBack(link);
    if (link.target === next && !isBack) return undefined;
    return write({ kind: 'jump', link, isBack }, `jump ${link.edge.id}`, parent);
  }

  const isFirstWayIn = (link: Link) =>
    !structure.isBack(link) && structure.dominatorOf(link.target) === link.source;

  function writeBlock(split: Vertex, header: Line, run: Run) {
    const meeting = structure.meetingOf(split);
    const below = dominated.get(split) ?? [];
    const after = below.find((vertex) => vertex === meeting);
    const next = after ?? run.next;
    const isShared = (vertex: Vertex) =>
      vertex.incoming.filter((link) => !structure.isBack(link)).length > 1;
    const branches = split.outgoing.map((link, index) => () => {
      const isEmpty = link.target === next && !structure.isBack(link);
      const subject = { kind: 'branch', link, order: index + 1, isEmpty } as const;
      const parent = write(subject, `branch ${link.edge.id}`, header);
      own(parent, link);
      const isInside = !isEmpty && isFirstWayIn(link) && !isShared(link.target);
      if (isInside) writeNode(link.target, { parent, next }, parent);
      else jump(link, { parent, next });
    });
    const shared = below
      .filter((vertex) => vertex !== after && isShared(vertex))
      .map((vertex) => () => {
        const parent = write({ kind: 'shared' }, `shared ${vertex.node.id}`, header);
        writeNode(vertex, { parent, next }, parent);
      });
    schedule([...branches, ...shared, () => after && writeNode(after, run, header)]);
  }

  function writeNode(vertex: Vertex, run: Run, previous?: Line) {
    const { id } = vertex.node;
    const line =
      previous && isSilent(vertex, structure)
        ? previous
        : write({ kind: 'node', vertex, number: ++count }, `node ${id}`, run.parent);
    line.nodeIds.push(id);
    byNode.set(id, line);
    const [exit, second] = vertex.outgoing;
    if (second) writeBlock(vertex, line, run);
    else if (exit && isFirstWayIn(exit)) {
      own(line, exit);
      work.push(() => writeNode(exit.target, run, line));
    } else if (exit) own(jump(exit, run) ?? line, exit);
  }

  const heads = (dominated.get(undefined) ?? []).toReversed();
  schedule(
    heads.map((head) => () => {
      const isLoose = head !== graph.start;
      const parent = isLoose ? write({ kind: 'loose' }, `loose ${head.node.id}`) : undefined;
      writeNode(head, { parent });
    }),
  );
  for (let task = work.pop(); task; task = work.pop()) task();

  function targetOf({ target }: Link): LineOf<'node'> {
    for (let vertex = target; ; vertex = vertex.outgoing[0]!.target) {
      const line = byNode.get(vertex.node.id)!;
      if (line.kind === 'node' && line.vertex === vertex) return line;
    }
  }

  return { lines, roots, byNode, byEdge, targetOf };
}
