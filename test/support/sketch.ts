export const TYPES_BY_PREFIX = {
  start: 'START',
  end: 'END',
  split: 'EXCLUSIVE_GATEWAY',
  merge: 'EXCLUSIVE_GATEWAY',
  fork: 'PARALLEL_GATEWAY_FORK',
  some: 'INCLUSIVE_GATEWAY_FORK',
  join: 'PARALLEL_GATEWAY_JOIN',
  sub: 'SUBPROCESS',
  cc: 'CC',
  action: 'ACTION',
  wait: 'WAIT',
  reject: 'REJECT',
};

/**
 * A flow from lines such as `'start -> lead -> split [amount > 5000] -> board -> end'`. An id's
 * first word gives its type (`split2` is an exclusive gateway); any other id is a TASK whose
 * approver is the user of that id. An edge's id is `from-to`. `nodes` adds settings by node id,
 * and the other options go on the flow.
 */
export function sketch(lines, { nodes: settings = {}, ...rest } = {}) {
  const nodes = new Map();
  const edges = [];
  for (const line of [lines].flat()) {
    let previous;
    for (const part of line.split(' -> ')) {
      const [, id, condition] = /^(\S+)(?: \[(.*)\])?$/s.exec(part.trim());
      const type = settings[id]?.type ?? TYPES_BY_PREFIX[id.replace(/\d+$/, '')] ?? 'TASK';
      const approvers = type === 'TASK' && { approvers: [{ type: 'USER', id }] };
      nodes.set(id, { id, type, ...approvers, ...settings[id] });
      if (previous) {
        let edgeId = `${previous.from}-${id}`;
        while (edges.some((edge) => edge.id === edgeId)) edgeId += '+';
        edges.push({ id: edgeId, to: id, ...previous });
      }
      previous = condition === undefined ? { from: id } : { from: id, condition };
    }
  }
  return { formatVersion: 1, code: 'test', version: 1, nodes: [...nodes.values()], edges, ...rest };
}
