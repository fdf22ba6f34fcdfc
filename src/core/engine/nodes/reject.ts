import type { NodeOf } from '../../model/node.ts';
import { endRequest, failClosed } from '../ending.ts';
import { say } from '../messages.ts';
import type { Run, Visit } from '../run.ts';

export function enterReject(run: Run, visit: Visit<NodeOf<'REJECT'>>): void {
  const { nodeId, path, node } = visit;
  const reason = node.reason?.trim();
  if (!reason) return failClosed(run, visit, 'reject-step');
  const explanation = say('engine.reject-reason', { reason });
  endRequest(run, { status: 'REJECTED', reason, explanation, nodeId, path });
}
