import { fieldLabel, type Field } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import { buildGraph, isMerge, type Vertex } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { NODE_ROLES, type FlowNode } from '../../core/model/node.ts';
import { validateGraph } from '../../core/validation/validate-graph.ts';
import { say } from '../messages.ts';
import type { Note } from '../note.ts';
import { refuseExport, type Exported } from '../refuse-export.ts';

/** GoWind has no merges, but lets any number of paths into the end, a split or a fork. */
function withoutMerges(flow: Flow, notes: Note[]): Flow {
  const { vertices } = buildGraph(flow);
  const standIns = new Map<string, string>();
  for (const target of vertices) {
    const role = NODE_ROLES[target.node.type];
    if (isMerge(target) || (role !== 'end' && role !== 'choice' && role !== 'fork')) continue;
    const pending: Vertex[] = [target];
    for (const { incoming } of pending) {
      for (const { source } of incoming) {
        if (!isMerge(source)) continue;
        pending.push(source);
        standIns.set(source.node.id, target.node.id);
        const message = say('gowind.merge', { step: nodeTitle(source), next: nodeTitle(target) });
        notes.push({ ...message, elementId: source.node.id, affectsRouting: false });
      }
    }
  }
  return {
    ...flow,
    nodes: flow.nodes.filter(({ id }) => !standIns.has(id)),
    edges: flow.edges
      .filter(({ from }) => !standIns.has(from))
      .map((edge) => ({ ...edge, to: standIns.get(edge.to) ?? edge.to })),
  };
}

function writeNode(node: FlowNode) {
  const { id, type, meta } = node;
  if (node.type === 'SUBPROCESS') {
    return { id, type, subprocessDefinition: node.subprocessDefinition, meta };
  }
  if (node.type !== 'TASK') return { id, type, meta };
  const approvers = node.approvers?.map((approver) => ({
    type: approver.type,
    id: approver.type === 'LEADER' ? undefined : Number(approver.id),
  }));
  return { id, type, strategy: node.strategy, approvers, meta };
}

function writeField({ key, label, type, required, options, meta }: Field) {
  return { key, label, type, required, options: type === 'select' ? options : undefined, meta };
}

/** Writes a definition row. Its two JSON columns are text, as GoWind's API takes them. */
export function exportGowind(flow: Flow): Exported {
  const found = validateGraph(flow, { target: 'gowind' });
  const refused = refuseExport(flow, 'GoWind', found);
  if (refused) return refused;
  const differences = found.filter(({ rule }) => rule === 'target-may-differ');
  const formless = differences.some(({ fieldKey }) => fieldKey !== undefined);
  const notes: Note[] = formless ? [{ ...say('gowind.formless'), affectsRouting: false }] : [];
  for (const { edgeId: elementId, message, messageKey, params } of differences) {
    if (elementId) notes.push({ message, messageKey, params, elementId, affectsRouting: true });
  }
  for (const field of flow.form ?? []) {
    if (field.min === undefined && field.max === undefined) continue;
    const message = say('gowind.bounds', { field: fieldLabel(field) });
    notes.push({ ...message, elementId: field.key, affectsRouting: false });
  }
  const { nodes, edges } = withoutMerges(flow, notes);
  if (flow.name || flow.layout || flow.scenarios?.length || nodes.some(({ name }) => name)) {
    notes.push({ ...say('gowind.left-out'), affectsRouting: false });
  }
  const graph = {
    version: 2,
    nodes: nodes.map(writeNode),
    edges: edges.map(({ from, to, condition, meta }) => ({
      from,
      to,
      condition: condition?.trim() || undefined,
      meta,
    })),
    meta: flow.meta,
  };
  const row = {
    code: flow.code,
    version: flow.version,
    node_config: JSON.stringify(graph),
    form_schema: JSON.stringify((formless ? [] : (flow.form ?? [])).map(writeField)),
  };
  return { ok: true, text: `${JSON.stringify(row, null, 2)}\n`, notes };
}
