import { children, namesRead, type Expression } from '../../condition/ast.ts';
import { parseCondition } from '../../condition/parse.ts';
import { fieldLabel, type FieldType } from '../../model/field.ts';
import { isDefaultEdge, type FlowEdge } from '../../model/flow.ts';
import { isMerge, reachFrom, type Vertex } from '../../model/graph.ts';
import { NODE_ROLES, taskSettings, type NodeType, type TaskNode } from '../../model/node.ts';
import type { Inspection } from '../inspection.ts';

export const RUNS: { [Type in NodeType]: boolean } = {
  START: true,
  END: true,
  TASK: true,
  EXCLUSIVE_GATEWAY: true,
  PARALLEL_GATEWAY_FORK: true,
  PARALLEL_GATEWAY_JOIN: true,
  SUBPROCESS: true,
  INCLUSIVE_GATEWAY_FORK: false,
  CC: false,
  ACTION: false,
  WAIT: false,
  REJECT: false,
};

const FIELD_TYPES: FieldType[] = ['text', 'textarea', 'number', 'date', 'select'];
/** The server reminds after 24 hours and escalates after 72, whatever the flow says. */
const OWN_TIMERS = 'ESCALATE259200,REMIND86400';

const isUnsigned32 = (id: string) => /^(0|[1-9]\d*)$/.test(id) && Number(id) < 2 ** 32;

function checkTask(node: TaskNode, at: Vertex, { report }: Inspection): void {
  const { approvers = [], fallback, fields = {}, timers = [] } = node;
  const { strategy, veto, whenApplicant, whenRepeated } = taskSettings(node);
  approvers.forEach(({ type, id = '', levels = 1 }, index) => {
    const finding = { at, setting: ['approvers', index], params: { id } };
    if (type === 'USER' || type === 'POSITION') {
      if (!isUnsigned32(id))
        report('target-unsupported.id', { ...finding, consequence: !id.trim() });
    } else if (type !== 'LEADER' || levels !== 1) report('target-unsupported.approver', finding);
  });

  // The default differs from the server's only where the applicant can be the one person asked.
  const mayAskApplicantAlone =
    approvers.length > 0 &&
    !approvers.some(({ type }) => type === 'LEADER') &&
    new Set(approvers.filter(({ type }) => type === 'USER').map(({ id }) => id)).size < 2;
  const schedule = timers.map((timer) => timer.do + timer.afterSeconds).sort();
  const differs = {
    strategy: strategy !== 'ALL' && strategy !== 'ANY',
    veto: !veto && strategy === 'ANY',
    fallback: fallback?.length,
    whenApplicant: whenApplicant !== 'SKIP' && (node.whenApplicant ?? mayAskApplicantAlone),
    whenRepeated: whenRepeated !== 'ASK',
    fields: Object.values(fields).some((access) => access !== 'READ'),
    timers: timers.length && schedule.join() !== OWN_TIMERS,
  };
  for (const name of Object.keys(differs) as (keyof typeof differs)[]) {
    if (differs[name]) report(`target-unsupported.${name}`, { at, setting: [name] });
  }
}

/** Whether a value may be a floating-point number on the server, as every number in a form is. */
function isFloat(node: Expression, fields: Inspection['fields']): boolean {
  if (node.kind === 'literal') return typeof node.value === 'number' && node.value % 1 !== 0;
  if (node.kind === 'name') return fields.get(node.name)?.type === 'number';
  if ('name' in node) {
    if (node.kind === 'member' || /^(sum|round)$/.test(node.name)) return true;
    if (!/^(abs|min|max)$/.test(node.name)) return false;
  }
  if (node.kind === 'arithmetic' && node.operators.includes('/')) return true;
  return children(node).some((child) => isFloat(child, fields));
}

const partsOf = (node: Expression): Expression[] => [node, ...children(node).flatMap(partsOf)];

/**
 * The server knows no `applicant` and takes remainders of integers only, so those never run there.
 * Other arithmetic does run, but in binary: 0.1 + 0.2 is above 0.3.
 */
function checkCondition({ id, condition }: FlowEdge, root: Expression, inspection: Inspection) {
  const parts = partsOf(root);
  const computed = parts.filter(
    (part) =>
      (part.kind === 'arithmetic' || (part.kind === 'rows' && part.name === 'sum')) &&
      isFloat(part, inspection.fields),
  );
  const failing =
    parts.find((part) => part.kind === 'name' && part.name === 'applicant') ??
    computed.find((part) => part.kind === 'arithmetic' && part.operators.includes('%'));
  const found = failing ?? computed[0];
  if (!found) return;
  const { start, end } = found;
  inspection.report(failing ? 'target-unsupported.condition' : 'target-may-differ', {
    edgeId: id,
    setting: ['condition'],
    span: { start, end },
    params: { text: condition!.slice(start, end) },
  });
}

/** `target-unsupported` and `target-may-differ` for a GoWind OA server. */
export function checkGoWind(inspection: Inspection): void {
  const { flow, graph, report } = inspection;
  if (inspection.options.target !== 'gowind') return;
  // Export takes these merges out and leads their paths straight into the end, split or fork behind them.
  const gatherers = graph.vertices.filter(
    (vertex) =>
      ['end', 'choice', 'fork'].includes(NODE_ROLES[vertex.node.type]) && !isMerge(vertex),
  );
  const removable = reachFrom(gatherers, 'backward', (link) => isMerge(link.source));

  for (const at of graph.vertices) {
    const { node, incoming, outgoing } = at;
    if (!RUNS[node.type]) report('target-unsupported.node', { at });
    if (
      node.type === 'EXCLUSIVE_GATEWAY' &&
      outgoing.length < 2 &&
      !(isMerge(at) && removable.has(at))
    ) {
      report('target-unsupported.merge', { at, consequence: !isMerge(at) });
    }
    if ((node.type === 'TASK' || node.type === 'SUBPROCESS') && incoming.length > 1) {
      report('target-unsupported.entrances', { at, side: 'in' });
    }
    if (node.type === 'TASK') checkTask(node, at, inspection);
  }

  const read = new Set<string>();
  for (const edge of flow.edges) {
    const parsed = edge.condition && !isDefaultEdge(edge) && parseCondition(edge.condition);
    if (!parsed || !parsed.ok) continue;
    namesRead(parsed.expression, read);
    checkCondition(edge, parsed.expression, inspection);
  }

  // Without a form the server takes any JSON, and one that only lists what the conditions read can be left out.
  const isInferred = flow.form?.every(({ key, label }) => label === key && read.has(key));
  flow.form?.forEach((field, index) => {
    if (FIELD_TYPES.includes(field.type)) return;
    report(isInferred ? 'target-may-differ.field' : 'target-unsupported.field', {
      setting: ['form', index, 'type'],
      fieldKey: field.key,
      params: { field: fieldLabel(field) },
    });
  });
  if ((flow.settings?.withdraw ?? 'WHILE_PENDING') !== 'WHILE_PENDING') {
    report('target-unsupported.withdraw', { setting: ['settings', 'withdraw'] });
  }
}
