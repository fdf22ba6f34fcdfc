import { parseFlow } from '../../core/format/parse.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Field } from '../../core/model/field.ts';
import { FORMAT_VERSION, type Flow, type FlowEdge } from '../../core/model/flow.ts';
import { isUsableId } from '../../core/model/names.ts';
import type { FlowNode } from '../../core/model/node.ts';
import { say } from '../messages.ts';
import type { Note } from '../note.ts';
import type { Imported } from './imported.ts';

type Unsettled = NonNullable<FlowNode['unsettled']>[number];

/** A piece of the source, short enough to quote in a note. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value.trim() : (JSON.stringify(value) ?? '');
  return `“${text.length > 300 ? `${text.slice(0, 300)}…` : text}”`;
}

/** What a note calls a node: as its source does. */
export function titleOf(node: FlowNode): string {
  return node.name || node.id;
}

/** A flow that an importer is building, with its notes. */
export class Draft {
  nodes: FlowNode[] = [];
  edges: FlowEdge[] = [];
  form: Field[] = [];
  readonly notes: Note[] = [];
  readonly #taken: Set<string>;
  readonly #renamed = new Map<string, string>();
  readonly #suffixes = new Map<string, number>();

  /** No id that the draft makes up will be one of `sourceIds`. */
  constructor(sourceIds: Iterable<string>) {
    this.#taken = new Set(sourceIds);
  }

  /** `base`, or `base` with a number, whichever is free. */
  freshId(base: string): string {
    let id = base;
    let suffix = this.#suffixes.get(base) ?? 2;
    while (this.#taken.has(id) || !isUsableId(id)) id = `${base}${suffix++}`;
    this.#suffixes.set(base, suffix);
    this.#taken.add(id);
    return id;
  }

  /** The source's own id, unless flows cannot use it. */
  idFor(id: string): string {
    if (isUsableId(id)) return id;
    let to = this.#renamed.get(id);
    if (to === undefined) {
      this.#renamed.set(id, (to = this.freshId(`step_${id}`)));
      this.inform(say('convert.renamed', { id, to }), to);
    }
    return to;
  }

  add<Node extends FlowNode>(node: Node): Node {
    this.nodes.push(node);
    return node;
  }

  connect(from: string, to: string, settings: Partial<FlowEdge> = {}): FlowEdge {
    const edge = {
      ...settings,
      id: settings.id ?? this.freshId(`e${this.edges.length + 1}`),
      from,
      to,
    };
    this.edges.push(edge);
    return edge;
  }

  /** Notes something that leaves routing and approvers as they were. */
  inform(message: Message, elementId?: string): void {
    this.notes.push({ ...message, ...(elementId && { elementId }), affectsRouting: false });
  }

  /** Notes a doubt about routing or approvers, which stands as an error on `subject`. */
  unsettle(subject: FlowNode | FlowEdge, message: Message, elementId = subject.id): void {
    (subject.unsettled ??= []).push(message as Unsettled);
    this.notes.push({ ...message, elementId, affectsRouting: true });
  }

  /** A step in place of one that has no counterpart. It asks nobody, so it cannot pass unnoticed. */
  addPlaceholder(id: string, name: string | undefined, kind: string): FlowNode {
    const node = this.add({ id, type: 'TASK', name: name || id });
    this.unsettle(node, say('convert.placeholder', { step: node.name, kind }));
    return node;
  }

  finish(about: Pick<Flow, 'code' | 'version' | 'name' | 'layout' | 'meta'>): Imported {
    const { nodes, edges, form, notes } = this;
    const parsed = parseFlow({
      formatVersion: FORMAT_VERSION,
      ...about,
      form: form.length > 0 ? form : undefined,
      nodes,
      edges,
    });
    return parsed.ok ? { ...parsed, notes } : parsed;
  }
}
