import { isDefaultEdge, type Flow, type FlowEdge, type Point } from '../model/flow.ts';
import type { FlowNode, NodeType } from '../model/node.ts';
import { keepIfSame, patched } from './sharing.ts';

const ID_STEMS: { [Type in NodeType]: string } = {
  START: 'start',
  END: 'end',
  TASK: 'task',
  EXCLUSIVE_GATEWAY: 'gateway',
  PARALLEL_GATEWAY_FORK: 'fork',
  INCLUSIVE_GATEWAY_FORK: 'fork',
  PARALLEL_GATEWAY_JOIN: 'join',
  SUBPROCESS: 'subprocess',
  CC: 'cc',
  ACTION: 'action',
  WAIT: 'wait',
  REJECT: 'reject',
};

type WithoutId<Value> = Value extends unknown ? Omit<Value, 'id'> : never;

interface Slot<Value> {
  value: Value;
  rank: number;
  removed?: true;
}

/** An ordered list that is changed by id. An item that repeats an id is carried along untouched. */
class Slots<Value extends { id: string }> {
  readonly all: Slot<Value>[] = [];
  readonly byId = new Map<string, Slot<Value>>();

  constructor(private readonly original: Value[]) {
    for (const value of original) this.add(value);
  }

  add(value: Value): Slot<Value> {
    const slot = { value, rank: this.all.length };
    this.all.push(slot);
    if (!this.byId.has(value.id)) this.byId.set(value.id, slot);
    return slot;
  }

  get(id: string): Value | undefined {
    const slot = this.byId.get(id);
    return slot?.removed ? undefined : slot?.value;
  }

  list(): Value[] {
    return keepIfSame(this.original, inOrder(this.all));
  }
}

function inOrder<Value>(slots: Slot<Value>[]): Value[] {
  return slots
    .filter((slot) => !slot.removed)
    .sort((a, b) => a.rank - b.rank)
    .map((slot) => slot.value);
}

type End = 'from' | 'to';

/** The working copy of a graph during one edit, in which each change costs only what it touches. */
export class Draft {
  private readonly nodes: Slots<FlowNode>;
  private readonly edges: Slots<FlowEdge>;
  private readonly positions = new Map<string, Point | undefined>();
  private readonly counters = new Map<string, number>();
  /** Lists every edge that has had that end at a node, so readers check that it still does. */
  private ends: Record<End, Map<string, Set<Slot<FlowEdge>>>> | undefined;
  private remembered: Set<string> | undefined;

  constructor(private readonly flow: Flow) {
    this.nodes = new Slots(flow.nodes);
    this.edges = new Slots(flow.edges);
  }

  node(id: string): FlowNode | undefined {
    return this.nodes.get(id);
  }

  edge(id: string): FlowEdge | undefined {
    return this.edges.get(id);
  }

  incoming(nodeId: string): FlowEdge[] {
    return this.edgesAt('to', nodeId);
  }

  outgoing(nodeId: string): FlowEdge[] {
    return this.edgesAt('from', nodeId);
  }

  /** Adds the node under a fresh id, and returns that id. */
  addNode(node: WithoutId<FlowNode>, position?: Point): string {
    const id = this.freshId(ID_STEMS[node.type]);
    this.nodes.add({ ...node, id });
    if (position) this.positions.set(id, { x: position.x + 0, y: position.y + 0 });
    return id;
  }

  /** Adds the edge under a fresh id, and returns that id. */
  addEdge(edge: Omit<FlowEdge, 'id'>): string {
    const id = this.freshId('e');
    this.index(this.edges.add({ ...edge, id }));
    return id;
  }

  /** Adds an edge as the last branch before the default. */
  addBranchEdge(edge: Omit<FlowEdge, 'id'>): string {
    const otherwise = this.outgoing(edge.from).at(-1);
    const id = this.addEdge(edge);
    if (otherwise && isDefaultEdge(otherwise)) {
      this.edges.byId.get(id)!.rank = this.edges.byId.get(otherwise.id)!.rank - 0.5;
    }
    return id;
  }

  patchNode(id: string, patch: Partial<FlowNode>): void {
    const slot = this.nodes.byId.get(id)!;
    slot.value = patched(slot.value, patch);
  }

  patchEdge(id: string, patch: Partial<FlowEdge>): void {
    const slot = this.edges.byId.get(id)!;
    slot.value = patched(slot.value, patch);
    this.index(slot);
  }

  /** Removes the node and its position. Its edges are the caller's to move or remove. */
  removeNode(id: string): void {
    this.nodes.byId.get(id)!.removed = true;
    this.dropPosition(id);
  }

  dropPosition(nodeId: string): void {
    this.positions.set(nodeId, undefined);
  }

  removeEdge(id: string): void {
    this.edges.byId.get(id)!.removed = true;
  }

  finish(): Flow {
    const { flow } = this;
    const nodes = this.nodes.list();
    const edges = this.edges.list();
    if (nodes === flow.nodes && edges === flow.edges) return flow;
    const known = flow.layout?.nodes ?? {};
    const placed = patched(known, Object.fromEntries(this.positions));
    if (placed === known) return { ...flow, nodes, edges };
    return { ...flow, nodes, edges, layout: { ...flow.layout, nodes: placed } };
  }

  private edgesAt(end: End, nodeId: string): FlowEdge[] {
    if (!this.ends) {
      this.ends = { from: new Map(), to: new Map() };
      for (const slot of this.edges.byId.values()) this.index(slot);
    }
    const slots = [...(this.ends[end].get(nodeId) ?? [])];
    return inOrder(slots.filter((slot) => slot.value[end] === nodeId));
  }

  private index(slot: Slot<FlowEdge>): void {
    if (!this.ends) return;
    for (const end of ['from', 'to'] as const) {
      const nodeId = slot.value[end];
      this.ends[end].set(nodeId, (this.ends[end].get(nodeId) ?? new Set()).add(slot));
    }
  }

  private freshId(stem: string): string {
    // A scenario may still expect something that was deleted, and must not take a newcomer for it.
    this.remembered ??= new Set(
      this.flow.scenarios?.flatMap(({ expected }) => [
        ...expected.edgeIds,
        ...(expected.steps ?? []).map(({ nodeId }) => nodeId),
      ]),
    );
    for (let count = (this.counters.get(stem) ?? 0) + 1; ; count++) {
      const id = `${stem}${count}`;
      if (this.edges.byId.has(id) || this.nodes.byId.has(id) || this.remembered.has(id)) continue;
      if (this.flow.layout?.nodes?.[id]) continue;
      this.counters.set(stem, count);
      return id;
    }
  }
}
