import { expect } from 'vitest';
import { createDirectory, createEngine, formAt, parseInstance } from 'approval-flow-designer/core';

export const HOUR = 3_600_000;

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export const stored = (value) => JSON.parse(JSON.stringify(value));
export const users = (...ids) => ids.map((id) => ({ type: 'USER', id }));
export const openTasks = (instance) => instance.tasks.filter(({ status }) => status === 'PENDING');
export const field = (key, type = 'number', more = {}) => ({ key, label: key, type, ...more });

/** Knows `people` as given, and any other id but `ghost` as an active person. `ann` is led by `boss`. */
export function anyone(people = []) {
  const known = createDirectory({
    users: [{ id: 'ann', leaderId: 'boss' }, ...people].map((user) => ({ name: user.id, ...user })),
  });
  return {
    findUsers: (query) => known.findUsers(query),
    getUser: (id) => known.getUser(id) ?? (id === 'ghost' ? undefined : { id, name: id }),
  };
}

/** What holds after every command. `events` are all there have been. */
export function expectLaws(instance, events) {
  const open = [...openTasks(instance), ...instance.waits];
  const endings = events.filter(({ type }) => type === 'instance.ended');
  const isPending = instance.status === 'PENDING';
  expect(open.length > 0).toBe(isPending);
  expect(endings.map(({ status }) => status)).toEqual(isPending ? [] : [instance.status]);
  const leftOver = [
    ...instance.joins,
    ...instance.subprocesses,
    ...instance.tasks.filter(({ status }) => status === 'QUEUED'),
  ];
  expect(isPending ? [] : leftOver).toEqual([]);

  // A host that follows only the events knows what is open.
  const heard = new Set();
  for (const { type, task, wait } of events) {
    if (type.endsWith('.opened')) heard.add((task ?? wait).id);
    if (type.endsWith('.closed') && !heard.delete((task ?? wait).id)) heard.add('never opened');
  }
  expect(heard).toEqual(new Set(open.map(({ id }) => id)));

  const due = open.flatMap(({ dueAt }) => dueAt ?? []);
  expect(instance.nextDueAt).toBe(due.length > 0 ? Math.min(...due) : undefined);
  expect(formAt(instance.history, instance.history.length - 1)).toEqual(instance.form);
  expect(parseInstance(JSON.stringify(instance))).toStrictEqual({ ok: true, instance });
}

/**
 * Starts a request from `ann` and follows it. Each command gives one line: the refusal's code, or
 * who and what is awaited (`'bob carol @action'`), or the ending (`'REJECTED no-approver'`). Every
 * command is also sent to a stored copy, and the laws are checked after each.
 */
export async function trace(flows, { form, people, applicant = 'ann', meta, ...options } = {}) {
  const [{ code, version }] = (flows = deepFreeze([flows].flat()));
  const engine = createEngine({ flows, directory: anyone(people), ...options });
  const request = deepFreeze({ code, version, applicant, form });
  const all = [];

  function accept(result) {
    run.error = result.error;
    if (!result.ok) return (run.state = result.error.code);
    const { instance, events } = deepFreeze(result);
    Object.assign(run, { instance, events });
    all.push(...events);
    expectLaws(instance, all);
    const awaited = [
      ...openTasks(instance).map(({ assignee }) => assignee),
      ...instance.waits.map(({ nodeId }) => `@${nodeId}`),
    ];
    return (run.state = awaited.join(' ') || [instance.status, instance.reason].join(' ').trim());
  }

  const onTask = (type, actor, more) =>
    run.send({ type, actor, taskId: run.taskOf(actor), ...more });
  const onWait = (type, nodeId, more) => {
    const waitId = run.instance.waits.find((wait) => wait.nodeId === nodeId)?.id ?? 'none';
    return run.send({ type, waitId, ...more });
  };
  const run = {
    engine,
    now: 0,
    async send(given) {
      const command = deepFreeze({ now: run.now, ...given });
      const result = await engine.apply(run.instance, command);
      expect(await engine.apply(stored(run.instance), command)).toStrictEqual(result);
      return accept(result);
    },
    taskOf: (actor) =>
      (
        openTasks(run.instance).find(({ assignee }) => assignee === actor) ??
        run.instance.tasks.findLast(({ assignee }) => assignee === actor)
      )?.id,
    approve: (actor, form?) => onTask('approve', actor, { form }),
    reject: (actor) => onTask('reject', actor),
    return: (actor, to, path?) => onTask('return', actor, { to, path }),
    transfer: (actor, to) => onTask('transfer', actor, { to }),
    addSigner: (actor, to) => onTask('addSigner', actor, { to }),
    reassign: (from, to) => onTask('reassign', from, { actor: 'admin', to }),
    resubmit: (form = {}, actor = applicant) => run.send({ type: 'resubmit', actor, form }),
    withdraw: (actor = applicant) => run.send({ type: 'withdraw', actor }),
    complete: (nodeId, form?) => onWait('complete', nodeId, { form }),
    fail: (nodeId, message?) => onWait('fail', nodeId, { message }),
    tick: (now) => run.send({ type: 'tick', now: (run.now = now) }),
    preview: () => engine.preview(request),
    entries: (type) => run.instance.history.filter((entry) => entry.type === type),
    heard: () => run.events.map(({ type }) => type),
    async targets(actor) {
      const { targets } = await engine.returnTargets(run.instance, run.taskOf(actor));
      return targets.map(({ nodeId, path }) => [...path, nodeId].join('/'));
    },
    async commands(actor, rights?) {
      const { commands } = await engine.openCommands(run.instance, actor, rights);
      return commands.map(({ type }) => type);
    },
  };
  accept(await engine.start({ ...request, id: 'r1', now: 0, meta }));
  return run;
}
