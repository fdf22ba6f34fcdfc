import { expect, test } from 'vitest';
import { formAt } from 'approval-flow-designer/core';
import { seeded } from '../../support/random-flow.ts';
import { directory, randomCommand, randomFamily, randomForm } from './random-run.ts';
import { openTasks, trace } from './trace.ts';

const SEEDS = Number(process.env.ENGINE_SEEDS ?? 40);
const seeds = Array.from({ length: SEEDS }, (_, seed) => seed);

async function begin(seed) {
  const random = seeded(seed);
  const run = await trace(randomFamily(seed), { directory, form: randomForm(random) });
  expect(run.error).toBeUndefined();
  return { random, run };
}

// `trace` freezes every input, repeats every command on a stored copy, and checks the laws after each.
test('random and hostile commands keep every law, and no join is left waiting', async () => {
  const seen = new Set();
  for (const seed of seeds) {
    const { random, run } = await begin(seed);
    for (let count = 0; count < 30 && run.instance.status === 'PENDING'; count++) {
      await run.send(await randomCommand(random, run));
    }
    expect(['join-can-hang', 'runs-twice'], `seed ${seed}`).not.toContain(run.instance.reason);
    for (const { type } of run.instance.history) seen.add(type);
  }
  // Every type of history entry, so the runs reach all of the engine.
  expect(seen.size).toBe(22);
});

test('the listed targets and commands are exactly those that are accepted', async () => {
  for (const seed of seeds) {
    const { random, run } = await begin(seed);
    for (let count = 0; count < 6; count++) await run.send(await randomCommand(random, run));
    const { engine, instance } = run;
    const task = openTasks(instance)[0];
    if (!task) continue;
    const base = { taskId: task.id, actor: task.assignee, now: 0 };
    const accepts = async (command) => (await engine.apply(instance, { ...base, ...command })).ok;

    const { targets = [] } = await engine.returnTargets(instance, task.id);
    const places = new Map(
      run
        .entries('entered')
        .map(({ nodeId, path }) => [[...path, nodeId].join(), { nodeId, path }]),
    );
    const accepted = new Set();
    for (const place of places.values()) {
      if (await accepts({ type: 'return', to: place.nodeId, path: place.path }))
        accepted.add(place);
    }
    expect(accepted).toEqual(new Set(targets));

    const { commands } = await engine.openCommands(instance, task.assignee);
    for (const type of ['approve', 'reject', 'transfer', 'addSigner', 'withdraw']) {
      const isListed = commands.some(
        (open) => open.type === type && (open.taskId ?? task.id) === task.id,
      );
      expect(await accepts({ type, to: 'outsider' }), `seed ${seed} ${type}`).toBe(isListed);
    }
  }
});

async function approveAll(run) {
  while (run.instance.status === 'PENDING') {
    const [task] = openTasks(run.instance);
    await (task ? run.approve(task.assignee) : run.complete(run.instance.waits[0].nodeId));
  }
}

test('approving everything gives the route and the approvers that the preview gave', async () => {
  for (const seed of seeds) {
    const { run } = await begin(seed);
    const preview = await run.preview();
    await approveAll(run);
    const crossed = run
      .entries('entered')
      .filter(({ edgeId, path }) => edgeId && path.length === 0);
    const asked = (visit) => run.entries('task-opened').filter((entry) => entry.visit === visit);
    expect(preview).toMatchObject({
      status: run.instance.status,
      edgeIds: crossed.map(({ edgeId }) => edgeId),
      steps: run.entries('assigned').map(({ nodeId, visit }) => ({
        nodeId,
        assignees: asked(visit).map(({ assignee }) => assignee),
      })),
    });
  }
});

test('returns change nothing about where a request goes: in the end, each node counts once', async () => {
  const standing = ({ history }) => {
    const undone = new Set(history.flatMap((entry) => entry.undone ?? []));
    const entered = history.filter(({ type, visit }) => type === 'entered' && !undone.has(visit));
    return entered.map(({ path, nodeId }) => [...path, nodeId].join('/')).toSorted();
  };
  let returns = 0;
  for (const seed of seeds) {
    const { random, run } = await begin(seed);
    const { status, instance } = await run.preview();
    if (status !== 'APPROVED') continue;
    for (let count = 0; count < 15; count++) {
      const command = await randomCommand(random, run);
      const isHonest = command.path || (command.type === 'approve' && !command.to);
      if (isHonest) await run.send({ ...command, form: undefined });
      if (run.state === 'ann') await run.resubmit(formAt(run.instance.history, 0));
    }
    await approveAll(run);
    returns += run.entries('returned').length;
    expect(standing(run.instance), `seed ${seed}`).toEqual(standing(instance));
  }
  expect(returns).toBeGreaterThan(SEEDS / 2);
});
