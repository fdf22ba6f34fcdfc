import type { EntryOf, Omission } from '../../core/model/history.ts';
import type { Approver } from '../../core/model/node.ts';
import { namesOf, type Chronicle } from './chronicle.ts';

type Asking = EntryOf<'assigned' | 'notified'>;

const MOST_REASONS = 4;

function entryOf(chronicle: Chronicle, asking: Asking, { via, entry = 0 }: Omission): Approver {
  const node = chronicle.vertexAt(asking)?.node;
  const own = node?.type === 'TASK' ? node.approvers : node?.type === 'CC' ? node.recipients : [];
  const list = via === 'approver' ? own : node?.type === 'TASK' ? node.fallback : [];
  return via === 'applicant-leader' ? { type: 'LEADER' } : (list?.[entry] ?? { type: '?' });
}

function applicantKey(asking: Asking) {
  if (asking.type === 'notified') return 'why.applicant';
  if (asking.outcome === 'skipped') return 'why.applicant-skipped';
  const via = asking.people[0]?.via;
  return via === 'applicant-leader' || via === 'applicant-fallback'
    ? (`why.${via}` as const)
    : 'why.applicant';
}

/** Why a step asks others than its settings name: leavers, the applicant, fallbacks, delegates. */
export function peopleReasons(chronicle: Chronicle, asking: Asking): string[] {
  const { t, names, approverWords } = chronicle;
  const nameOf = (id = '') => names.nameOf('user', id);
  const people = asking.type === 'assigned' ? asking.people : [];
  const standIns = people.filter(({ via }) => via === 'fallback').map(({ userId }) => userId);
  // Each is put into words only if it is shown, since that asks the directory for a name.
  const reasons = asking.omitted.map((omission) => () => {
    const { why, userId } = omission;
    if (why !== 'nobody')
      return t(why === 'applicant' ? applicantKey(asking) : `why.${why}`, { name: nameOf(userId) });
    const form = chronicle.at(asking.path)?.flow.form;
    return t('why.nobody', { entry: approverWords(entryOf(chronicle, asking, omission), form) });
  });
  if (standIns.length > 0)
    reasons.push(() => t('why.fallback', { names: namesOf(chronicle, standIns) }));
  for (const { userId, delegateOf, carriedFrom } of people) {
    if (delegateOf)
      reasons.push(() => t('why.delegate', { name: nameOf(userId), absent: nameOf(delegateOf) }));
    if (carriedFrom) reasons.push(() => t('why.carried', { name: nameOf(userId) }));
  }
  const shown = [...new Set(reasons.slice(0, MOST_REASONS).map((reason) => reason()))];
  const count = reasons.length - MOST_REASONS;
  return count > 0 ? [...shown, t('why.further', { count })] : shown;
}
