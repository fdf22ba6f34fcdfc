import { isActive, type User } from '../model/directory.ts';
import type { Assignment, EntryOf, Omission } from '../model/history.ts';
import { taskSettings, type Approver, type TaskNode } from '../model/node.ts';
import { findPeople } from './approver-kinds.ts';
import type { ApproverContext, EngineOptions } from './types.ts';
import { askAll, type Work } from './work.ts';

type Source = Pick<Assignment, 'via' | 'entry'>;
type Kinds = EngineOptions['approverKinds'];

interface Candidate {
  user: User;
  source: Source;
}

/** Whom a step asks, and why. */
export type Resolution = Pick<EntryOf<'assigned'>, 'outcome' | 'people' | 'omitted'>;

/** The active people of each entry. Whoever is left out is noted in `omitted`. */
export function* expand(
  entries: readonly Approver[],
  via: Source['via'],
  context: ApproverContext,
  kinds: Kinds,
  omitted: Omission[],
): Work<Candidate[][]> {
  const groups = yield* askAll(entries, (approver) => findPeople(approver, context, kinds));
  return groups.map((found, entry) => {
    const source = via === 'applicant-leader' ? { via } : { via, entry };
    const active: Candidate[] = [];
    for (const user of found) {
      if (typeof user === 'string') omitted.push({ why: 'unknown', userId: user, ...source });
      else if (isActive(user)) active.push({ user, source });
      else omitted.push({ why: 'inactive', userId: user.id, ...source });
    }
    if (active.length === 0) omitted.push({ why: 'nobody', ...source });
    return active;
  });
}

// `flat` takes longer than the rest of resolving a step.
function flatten(groups: Candidate[][]): Candidate[] {
  return groups.length === 1 ? groups[0]! : groups.flat();
}

function* delegate(candidates: Candidate[], context: ApproverContext): Work<Assignment[]> {
  const delegates = yield* askAll(candidates, ({ user: { id, delegateId } }) =>
    delegateId && delegateId !== id ? context.directory.getUser(delegateId) : undefined,
  );
  const people = new Map<string, Assignment>();
  candidates.forEach(({ user, source }, index) => {
    const standIn = delegates[index];
    // The directory's answer is compared, since `delegateId` may be another spelling of an id.
    const person =
      standIn && isActive(standIn) && standIn.id !== context.applicant.id
        ? { userId: standIn.id, ...source, delegateOf: user.id }
        : { userId: user.id, ...source };
    if (!people.has(person.userId)) people.set(person.userId, person);
  });
  return [...people.values()];
}

/**
 * Whom one step asks for one applicant: its entries, the fallback, the applicant rule and
 * delegation. It needs no request, so a dry run can call it too.
 */
export function* resolveApprovers(
  context: ApproverContext & { node: TaskNode },
  kinds?: Kinds,
): Work<Resolution> {
  const { node, applicant } = context;
  const { approvers = [], fallback = [] } = node;
  const { strategy, whenApplicant } = taskSettings(node);
  const omitted: Omission[] = [];
  const find = (entries: readonly Approver[], via: Source['via']) =>
    expand(entries, via, context, kinds, omitted);
  const withoutApplicant = (groups: Candidate[][]) =>
    flatten(groups).filter(({ user, source }) => {
      if (user.id !== applicant.id || whenApplicant === 'KEEP') return true;
      omitted.push({ why: 'applicant', userId: user.id, ...source });
      return false;
    });

  const groups = yield* find(approvers, 'approver');
  const gap = groups.findIndex((group) => group.length === 0);
  const needsFallback = groups.every((group) => !group.length) || (gap >= 0 && strategy !== 'ANY');
  if (needsFallback) {
    const standIns = flatten(yield* find(fallback, 'fallback'));
    if (standIns.length === 0) return { outcome: 'nobody', people: [], omitted };
    // They take the place of the empty entry, which matters when people are asked in turn.
    groups[Math.max(gap, 0)] = standIns;
  }

  let candidates = withoutApplicant(groups);
  if (candidates.length === 0) {
    if (whenApplicant === 'SKIP') return { outcome: 'skipped', people: [], omitted };
    if (!needsFallback) candidates = withoutApplicant(yield* find(fallback, 'applicant-fallback'));
  }
  if (candidates.length === 0) {
    candidates = withoutApplicant(yield* find([{ type: 'LEADER' }], 'applicant-leader'));
  }
  const people = yield* delegate(candidates, context);
  return { outcome: people.length > 0 ? 'asked' : 'nobody', people, omitted };
}
