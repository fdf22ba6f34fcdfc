import { parseFlow } from '../format/parse.ts';
import { readJson } from '../format/read-json.ts';
import { LIMITS } from '../messages/limits.ts';
import { failure, type Result } from '../messages/result.ts';
import type { Flow, Point } from '../model/flow.ts';
import type { Vertex } from '../model/graph.ts';
import { Draft } from './draft.ts';
import type { Edited, Picked } from './edited.ts';
import { freeKey } from './fields.ts';
import { fragmentOf } from './fragment.ts';
import { gatherAll } from './gather.ts';
import { guardOf, spliceIn, type Piece } from './insert.ts';
import { say } from './messages.ts';
import { renameField } from './rename.ts';
import { structureOf, type Structure } from './structure.ts';

const CLIPBOARD_KEY = 'approvalFlowFragment';

const textOf = (fragment: Flow) => JSON.stringify({ [CLIPBOARD_KEY]: fragment });

/** How far a copy lies from its original when no position is given. */
const COPY_OFFSET = 40;

/** Onto an edge, or else free, with its top left corner at `position` if there is one. */
export interface PasteTarget {
  edgeId?: string;
  position?: Point;
}

/**
 * The picked parts as clipboard text, or undefined when there is nothing to copy. A split or fork
 * brings its whole block. START and END are never copied.
 */
export function copy(flow: Flow, picked: Picked): string | undefined {
  const fragment = fragmentOf(flow, picked);
  return fragment && textOf(fragment);
}

/** A field that the flow has under the same key but with another type comes under a new key. */
function bringFields(flow: Flow, original: Flow): { flow: Flow; fragment: Flow } {
  const form = flow.form ?? [];
  let fragment = original;
  for (const { key, type, label } of original.form ?? []) {
    if (!form.some((field) => field.key === key && field.type !== type)) continue;
    const isTwin = (other: string) =>
      other.startsWith(key) && /^\d+$/.test(other.slice(key.length));
    const earlier = form.find((f) => isTwin(f.key) && f.type === type && f.label === label);
    const free = () => freeKey(key, [...form, ...fragment.form!]);
    const isUnused = earlier && !fragment.form!.some((field) => field.key === earlier.key);
    fragment = renameField(fragment, [key], isUnused ? earlier.key : free()).flow;
  }
  const missing = (fragment.form ?? []).filter(({ key }) => !form.some((f) => f.key === key));
  return { flow: missing.length > 0 ? { ...flow, form: [...form, ...missing] } : flow, fragment };
}

function placerOf({ layout }: Flow, position: Point | undefined) {
  const points = Object.values(layout?.nodes ?? {});
  const shift = (axis: keyof Point) =>
    position
      ? position[axis] - points.reduce((least, point) => Math.min(least, point[axis]), Infinity)
      : COPY_OFFSET;
  const [right, down] = [shift('x'), shift('y')];
  return (nodeId: string, isFirst: boolean): Point | undefined => {
    const point = layout?.nodes?.[nodeId];
    if (point) return { x: point.x + right, y: point.y + down };
    return isFirst && points.length === 0 ? position : undefined;
  };
}

/** The connected parts among `vertices`, each starting with its entry. */
function runsOf(vertices: Vertex[]): Vertex[][] {
  const left = new Set(vertices);
  const runs: Vertex[][] = [];
  for (const first of left) {
    const run = [first];
    left.delete(first);
    for (const { incoming, outgoing } of run) {
      for (const { source } of incoming) if (left.delete(source)) run.push(source);
      for (const { target } of outgoing) if (left.delete(target)) run.push(target);
    }
    runs.push(run);
  }
  return runs;
}

/** Copies the edges of one run. Gives the way on from it, unless it is free or only rejects. */
function addEdges(
  draft: Draft,
  structure: Structure,
  run: Vertex[],
  ids: ReadonlyMap<Vertex, string>,
  isFree: boolean,
): Piece['exit'] | undefined {
  // An edge that leaves is added now and aimed later, so it keeps its place among the branches.
  const nowhere = '';
  const exits = run
    .flatMap(({ outgoing }) => outgoing)
    .flatMap(({ edge, source, target }) => {
      const edgeId = draft.addEdge({
        ...edge,
        from: ids.get(source)!,
        to: ids.get(target) ?? nowhere,
      });
      return ids.has(target) ? [] : [{ edgeId, source }];
    });
  if (exits.length === 0) {
    const open = run.findLast(({ node, outgoing }) => node.type !== 'REJECT' && !outgoing[0]);
    return open && { from: ids.get(open)! };
  }
  const edgeId = gatherAll(draft, structure, exits);
  const { from } = draft.edge(edgeId)!;
  if (!isFree) return { from, edgeId };
  // A branch needs somewhere to end, or its condition would be lost.
  if (draft.outgoing(from).length === 1) draft.removeEdge(edgeId);
  else draft.patchEdge(edgeId, { to: draft.addNode({ type: 'EXCLUSIVE_GATEWAY' }) });
  return undefined;
}

function pasteFragment(original: Flow, pasted: Flow, { edgeId, position }: PasteTarget): Edited {
  const { flow, fragment } = bringFields(original, pasted);
  const structure = structureOf(fragment);
  const draft = new Draft(flow);
  let edge = edgeId === undefined ? undefined : draft.edge(edgeId);
  const place = edge ? undefined : placerOf(fragment, position);
  const vertices = structure.graph.vertices.filter(
    ({ node }) => node.type !== 'START' && node.type !== 'END',
  );
  const ids = new Map(
    vertices.map((vertex, index) => {
      return [vertex, draft.addNode(vertex.node, place?.(vertex.node.id, index === 0))] as const;
    }),
  );
  for (const run of runsOf(vertices)) {
    const entry = ids.get(run[0]!)!;
    const exit = addEdges(draft, structure, run, ids, !edge);
    edge &&= draft.edge(spliceIn(draft, edge, exit ? { entry, exit } : guardOf(draft, entry)));
  }
  const result = draft.finish();
  const known = new Set(flow.nodes);
  return { flow: result, nodeIds: result.nodes.filter((n) => !known.has(n)).map(({ id }) => id) };
}

/**
 * Adds what `copy` gave, under fresh ids, with the form fields that it needs and this flow lacks.
 * Parts that were not connected follow one another on the edge. Any other text is refused.
 */
export function paste(flow: Flow, text: string, target: PasteTarget = {}): Result<Edited> {
  const json = readJson(text);
  const content = json.ok ? (json.value as Record<string, unknown> | null)?.[CLIPBOARD_KEY] : null;
  if (!content || typeof content !== 'object') {
    return failure('not-a-fragment', say('edit.not-a-fragment'));
  }
  const parsed = parseFlow(content);
  if (!parsed.ok) {
    const { message, messageKey, params } = parsed.error;
    const cause = { message, messageKey, params };
    return failure('damaged-fragment', say('edit.damaged-fragment', { cause }));
  }
  const edited = pasteFragment(flow, parsed.flow, target);
  const { nodes, edges } = edited.flow;
  if (nodes.length > LIMITS.nodes || edges.length > LIMITS.edges) {
    return failure(
      'too-large',
      say('edit.too-large', { nodes: LIMITS.nodes, edges: LIMITS.edges }),
    );
  }
  return { ok: true, ...edited };
}

/** Repeats the picked parts in line with themselves, or beside them if they lie on several lines. */
export function duplicate(flow: Flow, picked: Picked): Edited {
  const fragment = fragmentOf(flow, picked);
  if (!fragment) return { flow };
  const ids = new Set(fragment.nodes.map(({ id }) => id));
  const exits = flow.edges.filter(({ from, to }) => ids.has(from) && !ids.has(to));
  const entries = flow.edges.filter(({ from, to }) => !ids.has(from) && ids.has(to));
  const edgeId = [exits, entries].find((edges) => edges.length === 1)?.[0]?.id;
  const pasted = paste(flow, textOf(fragment), { edgeId });
  return pasted.ok ? { flow: pasted.flow, nodeIds: pasted.nodeIds } : { flow };
}
