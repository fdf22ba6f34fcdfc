import { pathKey } from '../model/history.ts';
import type { NodeOf, NodeType } from '../model/node.ts';
import { failClosed } from './ending.ts';
import { enterCc } from './nodes/cc.ts';
import { enterEnd } from './nodes/end.ts';
import { enterExclusiveGateway } from './nodes/exclusive-gateway.ts';
import { enterInclusiveFork } from './nodes/inclusive-fork.ts';
import { enterJoin } from './nodes/join.ts';
import { enterReject } from './nodes/reject.ts';
import { enterStart } from './nodes/start.ts';
import { enterSubprocess } from './nodes/subprocess.ts';
import { enterTask } from './nodes/task.ts';
import type { Run, Visit } from './run.ts';
import { openWait } from './waits.ts';
import type { Work } from './work.ts';

/** The most repeat crossings of edges that one command may cause. */
const STEP_LIMIT = 1000;

type Behaviour<Type extends NodeType> = (run: Run, visit: Visit<NodeOf<Type>>) => Work | void;

const ON_ENTERING: { [Type in NodeType]: Behaviour<Type> } = {
  START: enterStart,
  END: enterEnd,
  TASK: enterTask,
  EXCLUSIVE_GATEWAY: enterExclusiveGateway,
  PARALLEL_GATEWAY_FORK: (run, visit) => run.leave(visit),
  INCLUSIVE_GATEWAY_FORK: enterInclusiveFork,
  PARALLEL_GATEWAY_JOIN: enterJoin,
  SUBPROCESS: enterSubprocess,
  CC: enterCc,
  ACTION: openWait,
  WAIT: openWait,
  REJECT: enterReject,
};

/** Moves every branch on until it waits or ends. */
export function* advance(run: Run): Work {
  const { instance, queue } = run;
  const crossed = new Set<unknown>();
  let repeats = 0;
  while (run.head < queue.length) {
    const { scope, vertex, link, after } = queue[run.head++]!;
    const { node } = vertex;
    const { path } = scope;
    const visit = { nodeId: node.id, path, visit: instance.history.length, scope, vertex, node };
    run.record('entered', visit, { edgeId: link?.edge.id, after });
    if (link) {
      // Two steps that call the same flow cross different edges.
      const crossing = scope.parent ? pathKey(path) + link.index : link;
      if (!crossed.has(crossing)) crossed.add(crossing);
      else if (++repeats > STEP_LIMIT) return failClosed(run, visit, 'step-limit');
    }
    const work = (ON_ENTERING[node.type] as Behaviour<NodeType>)(run, visit);
    if (work) yield* work;
  }
  queue.length = run.head = 0;
  // Validation rules this out, except in a graph that it found too complex to explore.
  if (run.isPending && run.ballots.size === 0 && instance.waits.length === 0) {
    const join = instance.joins[0] ?? { nodeId: run.root.plan.graph.start!.node.id, path: [] };
    failClosed(run, run.visitOf({ ...join, visit: 0 }), 'join-can-hang');
  }
}
