import type { Field, Flow, FlowEdge, FlowNode, NodeType } from 'approval-flow-designer/core';

const role = (id: string, name: string): FlowNode => ({
  id,
  type: 'TASK',
  name,
  approvers: [{ type: 'ROLE', id }],
});

const CAST: FlowNode[] = [
  { id: 'manager', type: 'TASK', name: 'Line manager', approvers: [{ type: 'LEADER' }] },
  role('finance', 'Finance'),
  role('legal', 'Legal'),
  role('director', 'Board'),
  { id: 'copy', type: 'CC', name: 'Tell HR', recipients: [{ type: 'ROLE', id: 'hr' }] },
  { id: 'pay', type: 'ACTION', name: 'Pay out', action: 'pay' },
  { id: 'receipts', type: 'WAIT', name: 'Wait for receipts', event: 'receipts' },
  { id: 'audit', type: 'SUBPROCESS', name: 'Audit', subprocessDefinition: 'audit:1' },
];

const JUNCTIONS: Record<string, NodeType> = {
  start: 'START',
  end: 'END',
  reject: 'REJECT',
  split: 'EXCLUSIVE_GATEWAY',
  merge: 'EXCLUSIVE_GATEWAY',
  fork: 'PARALLEL_GATEWAY_FORK',
  every: 'INCLUSIVE_GATEWAY_FORK',
  join: 'PARALLEL_GATEWAY_JOIN',
};

export const AMOUNT: Field = { key: 'amount', label: 'Amount', type: 'number', required: true };

/**
 * An expense flow from routes such as `'split [amount > 5000] → director → end'`. Steps come from a
 * fixed cast; `settings` changes them by id, and a number after an id makes another of the same.
 */
export function draw(routes: string[], settings: Record<string, object> = {}): Flow {
  const nodes = new Map<string, FlowNode>();
  const edges: FlowEdge[] = [];
  for (const route of routes) {
    let tail: Pick<FlowEdge, 'from' | 'condition'> | undefined;
    for (const stop of route.split(' → ')) {
      const [id = '', condition] = stop.replace(/\]$/, '').split(' [');
      const kind = id.replace(/\d+$/, '');
      const base = CAST.find((node) => node.id === kind) ?? { type: JUNCTIONS[kind] };
      nodes.set(id, { ...base, id, ...settings[id] } as FlowNode);
      if (tail) edges.push({ id: `e${edges.length + 1}`, to: id, ...tail });
      tail = condition ? { from: id, condition } : { from: id };
    }
  }
  return {
    formatVersion: 1,
    code: 'expense',
    version: 1,
    name: 'Expense claim',
    form: [AMOUNT],
    nodes: [...nodes.values()],
    edges,
  };
}
