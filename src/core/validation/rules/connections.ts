import type { Vertex } from '../../model/graph.ts';
import { nodeTitle } from '../../model/node-title.ts';
import { NODE_ROLES, type NodeRole } from '../../model/node.ts';
import { entrances } from '../dominators.ts';
import type { Inspection } from '../inspection.ts';
import type { RuleId } from '../issue.ts';
import { say } from '../messages.ts';
import { edgeIdsOf } from '../traversal.ts';

type Range = [least: number, most: number];

const NONE: Range = [0, 0];
const ONE: Range = [1, 1];
const ANY: Range = [0, Infinity];
const SOME: Range = [1, Infinity];
const SEVERAL: Range = [2, Infinity];

const CONNECTIONS: { [Role in NodeRole]: { rule: RuleId; in: Range; out: Range } } = {
  start: { rule: 'start-edges', in: NONE, out: ONE },
  end: { rule: 'end-edges', in: SOME, out: NONE },
  step: { rule: 'step-edges', in: ONE, out: ONE },
  choice: { rule: 'gateway-edges', in: ANY, out: SEVERAL },
  fork: { rule: 'fork-edges', in: ANY, out: SEVERAL },
  join: { rule: 'join-edges', in: SEVERAL, out: ONE },
};

/** The rules on how many edges enter and leave each kind of node, and `inclusive-join`. */
export function checkConnections(inspection: Inspection): void {
  const { graph, dominators, reached, inclusivePairs, issues, report } = inspection;
  // A node that is to be removed, or whose edge dangles, has its cause reported already.
  const dangling = new Set(issues.map((issue) => issue.rule === 'dangling-edge' && issue.edgeId));
  const explained = new Set([
    ...issues.map((issue) => issue.rule.startsWith('one-') && issue.nodeId),
    ...inspection.flow.edges.filter(({ id }) => dangling.has(id)).map(({ from }) => from),
  ]);

  function check(at: Vertex, side: 'in' | 'out', role: NodeRole): boolean {
    const { rule, [side]: range } = CONNECTIONS[role];
    let links = side === 'in' ? at.incoming : at.outgoing;
    if (role === 'step' && side === 'in' && links.length > 1) {
      links = entrances(at, dominators);
      if (!links.length) return true;
    }
    const count = links.length;
    if (count >= range[0] && count <= range[1]) return true;
    if (role === 'choice' && count === 1 && at.incoming.length > 1) return true;
    const shared = count
      ? side === 'out' && range === ONE && 'many-out'
      : (`none-${side}` as const);
    report(rule, {
      at,
      side,
      edgeIds: edgeIdsOf(links),
      said: shared ? say(`validation.${shared}`, { step: nodeTitle(at) }) : undefined,
      consequence: !reached.has(at) || explained.has(at.node.id),
    });
    return false;
  }

  for (const at of graph.vertices) {
    const role = NODE_ROLES[at.node.type];
    check(at, 'in', role);
    const leavesWell = check(at, 'out', role);
    if (at.node.type === 'INCLUSIVE_GATEWAY_FORK' && dominators.reaches(at)) {
      if (inclusivePairs.has(at)) continue;
      const consequence =
        !leavesWell || at.outgoing.some(({ target }) => !inspection.finishing.has(target));
      report('inclusive-join', { at, edgeIds: edgeIdsOf(at.outgoing), consequence });
    }
  }
}
