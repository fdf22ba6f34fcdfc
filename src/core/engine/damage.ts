import { isSameJson } from '../format/serialize.ts';
import { isSamePath, pathKey, placeKey, type Place } from '../model/history.ts';
import type { Instance, OpenJoin } from '../model/instance.ts';
import { replayForms } from './form-at.ts';
import type { Plan } from './plan.ts';
import { findTask, taskIdAt } from './tasks.ts';

type Path = (string | number)[];
type List = 'history' | 'tasks' | 'waits' | 'joins' | 'subprocesses';

function firstUnsound<Name extends List>(
  instance: Instance,
  name: Name,
  isSound: (item: Instance[Name][number], index: number) => unknown,
): Path | undefined {
  const items: Instance[Name][number][] = instance[name];
  const index = items.findIndex((item, at) => !isSound(item, at));
  return index < 0 ? undefined : [name, index];
}

/** The first part of a well-shaped instance that contradicts its history. */
export function findDamage(instance: Instance): Path | undefined {
  const { history, tasks, waits, subprocesses, status } = instance;
  const isVisit = (visit: number | undefined, before: number) =>
    visit === undefined || (visit < before && history[visit]?.type === 'entered');
  const isPlace = ({ nodeId, path, visit }: Place) => {
    const entry = history[visit];
    return entry?.type === 'entered' && entry.nodeId === nodeId && isSamePath(entry.path, path);
  };
  const running = new Set(['', ...subprocesses.map(placeKey)]);
  const isRunning = ({ path }: Pick<Place, 'path'>) => running.has(pathKey(path));
  const isAsLastSeen = ({ arrivals, expected, fork }: OpenJoin) => {
    const seen = history[(arrivals.at(-1)?.visit ?? fork ?? NaN) + 1];
    if (seen?.type === 'branched') return seen.taken.length === expected;
    return seen?.type === 'join-waiting' && seen.expected === expected;
  };
  const forms = replayForms(history);
  const isAsReplayed = (key: string, form: unknown) => isSameJson(forms.get(key)?.form, form);

  // Who was asked and who has voted decide a step, so each task must be as the history left it.
  const told = new Map<string, { assignee: string; vote?: string }>();
  let openWaits = 0;
  let seats = 0;
  for (const entry of history) {
    if (entry.type === 'task-opened' || entry.type === 'voted') told.set(entry.taskId, entry);
    if (entry.type === 'assigned') seats += entry.people.length;
    if ('waitId' in entry) openWaits += entry.type === 'wait-opened' ? 1 : -1;
  }
  const last = history.at(-1);
  const hasOpen = waits.length > 0 || tasks.some((task) => task.status === 'PENDING');
  const voters = tasks.filter((task) => task.kind === 'approval' && task.status !== 'TRANSFERRED');
  const isTaskLost =
    voters.length !== seats || [...told.keys()].some((id) => !findTask(instance, id));

  if (history[0]?.type !== 'started') return ['history'];
  if (status !== (last?.type === 'ended' ? last.status : 'PENDING')) return ['status'];
  if (openWaits !== waits.length) return ['waits'];
  if (hasOpen !== (status === 'PENDING') || isTaskLost) return ['tasks'];
  if (!isAsReplayed('', instance.form)) return ['form'];
  return (
    firstUnsound(instance, 'history', (entry, index) => {
      if (entry.type === 'entered') return entry.visit === index && isVisit(entry.after, index);
      if (!('visit' in entry)) return true;
      const merged = entry.type === 'join-fired' ? entry.merged : [];
      return isPlace(entry) && merged.every((visit) => isVisit(visit, entry.visit));
    }) ??
    firstUnsound(instance, 'tasks', (task, index) => {
      const { assignee = task.assignee, vote } = told.get(task.id) ?? {};
      const hasVoted = task.status === 'APPROVED' || task.status === 'REJECTED';
      return (
        task.id === taskIdAt(index) &&
        isPlace(task) &&
        assignee === task.assignee &&
        vote === (hasVoted ? task.status : undefined) &&
        (task.status !== 'PENDING' || (isRunning(task) && task.openedAt !== undefined))
      );
    }) ??
    firstUnsound(instance, 'waits', (wait) => isPlace(wait) && isRunning(wait)) ??
    firstUnsound(
      instance,
      'joins',
      (join) =>
        isRunning(join) &&
        isVisit(join.fork, history.length) &&
        join.arrivals.every(({ visit }) => isPlace({ ...join, visit })) &&
        isAsLastSeen(join),
    ) ??
    firstUnsound(
      instance,
      'subprocesses',
      (call) => isPlace(call) && isRunning(call) && isAsReplayed(placeKey(call), call.form),
    )
  );
}

/** The first part of an instance that names a node which its flow does not have, or of another kind. */
export function findStranger(instance: Instance, root: Plan): Path | undefined {
  const typeAt = ({ nodeId, path }: Pick<Place, 'nodeId' | 'path'>) =>
    path.reduce((plan: Plan | undefined, id) => plan?.calls.get(id), root)?.graph.byId.get(nodeId)
      ?.node.type;
  if (root.fields.some(({ key }) => instance.form[key] === undefined)) return ['form'];
  return (
    firstUnsound(instance, 'history', (entry) => entry.type !== 'entered' || typeAt(entry)) ??
    firstUnsound(
      instance,
      'tasks',
      (task) => typeAt(task) === (task.kind === 'resubmit' ? 'START' : 'TASK'),
    ) ??
    firstUnsound(instance, 'waits', (wait) => typeAt(wait) === wait.kind) ??
    firstUnsound(instance, 'joins', (join) => typeAt(join) === 'PARALLEL_GATEWAY_JOIN') ??
    firstUnsound(instance, 'subprocesses', (call) => typeAt(call) === 'SUBPROCESS')
  );
}
