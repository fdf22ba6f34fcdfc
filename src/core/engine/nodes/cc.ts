import type { Omission } from '../../model/history.ts';
import type { NodeOf } from '../../model/node.ts';
import { contextAt } from '../applicant.ts';
import { expand } from '../approvers.ts';
import type { Run, Visit } from '../run.ts';
import type { Work } from '../work.ts';

/** A copy that reaches nobody holds nothing up, and the history says so. */
export function* enterCc(run: Run, visit: Visit<NodeOf<'CC'>>): Work {
  const { nodeId, path, node } = visit;
  const { standIn, approverKinds } = run.options;
  const omitted: Omission[] = [];
  const entries = (standIn === undefined && node.recipients) || [];
  const context = yield* contextAt(run, visit);
  const groups = yield* expand(entries, 'approver', context, approverKinds, omitted);
  const recipients = [...new Set(groups.flat().map(({ user }) => user.id))];
  run.record('notified', visit, { recipients, omitted });
  if (recipients.length > 0) run.emit({ type: 'notice', nodeId, path, recipients });
  run.leave(visit);
}
