import { expect, test, vi } from 'vitest';
import { createEngine } from 'approval-flow-designer/core';
import { sketch } from '../../support/sketch.ts';
import { anyone, field, trace, users } from './trace.ts';

const parent = () =>
  sketch('start -> a -> sub -> end', { nodes: { sub: { subprocessDefinition: 'child:1' } } });
const child = (p?) => sketch('start -> p -> end', { code: 'child', nodes: { p } });
const engineOf = (flows) => createEngine({ flows, directory: anyone() });
const request = { id: 'r', code: 'test', version: 1, applicant: 'ann', now: 0 };
const approve = { type: 'approve', taskId: 't1', actor: 'a', now: 1 };

test('each flow is loaded once, and later changes to the host’s copy do not reach it', async () => {
  const flows = { test: parent(), child: child() };
  const load = vi.fn(async (code) => flows[code]);
  const engine = engineOf(load);
  const [{ instance }] = await Promise.all([engine.start(request), engine.start(request)]);
  flows.child.nodes[1].approvers[0].id = 'intruder';
  expect((await engine.apply(instance, approve)).instance.tasks[1].assignee).toBe('p');
  expect((await engine.preview({ ...request, code: 'child' })).steps[0].assignees).toEqual(['p']);
  expect(load.mock.calls).toEqual([
    ['test', 1],
    ['child', 1],
  ]);
});

test('a loader’s failure, or a flow that is not there yet, is not remembered', async () => {
  const flows = { test: parent() };
  const engine = engineOf(
    vi.fn(async (code) => flows[code]).mockRejectedValueOnce(new Error('down')),
  );
  await expect(engine.start(request)).rejects.toThrow('down');
  expect((await engine.start(request)).error).toMatchObject({
    code: 'invalid-flow',
    issues: [{ rule: 'subprocess-missing' }],
  });
  flows.child = child();
  expect((await engine.start(request)).ok).toBe(true);
});

test('a loader that answers with another version is not believed', async () => {
  const engine = engineOf(() => sketch('start -> a -> end', { version: 2 }));
  expect((await engine.start(request)).error.code).toBe('flow-not-found');
});

test.each([
  ['has an error', [sketch('start -> a')]],
  ['has a mistyped setting', [parent(), child({ stratgy: 'ANY' })]],
  ['calls a flow with an error', [parent(), child({ approvers: [] })]],
  ['calls itself', [parent(), { ...parent(), code: 'child' }]],
  [
    'calls new flows without end',
    (code, version) =>
      sketch('start -> sub -> end', {
        code,
        version,
        nodes: { sub: { subprocessDefinition: `test:${version + 1}` } },
      }),
  ],
])('a flow that %s does not start', async (_, flows) => {
  expect((await engineOf(flows).start(request)).error.code).toBe('invalid-flow');
});

test('a request refuses a flow whose behaviour has changed, even in a subprocess, but can be cancelled', async () => {
  const { instance } = await engineOf([parent(), child()]).start(request);
  const renamed = [
    { ...parent(), name: 'New', layout: {} },
    child({ name: 'Check', strategy: 'ALL' }),
  ];
  expect((await engineOf(renamed).apply(instance, approve)).ok).toBe(true);
  for (const approvers of [users('q'), []]) {
    const engine = engineOf([parent(), child({ approvers })]);
    expect((await engine.apply(instance, approve)).error.code).toBe('flow-changed');
    expect((await engine.openCommands(instance, 'a', { administrator: true })).commands).toEqual([
      { type: 'cancel' },
    ]);
  }
  const cancelled = await engineOf([]).apply(instance, { type: 'cancel', actor: 'admin', now: 1 });
  expect(cancelled.instance).toMatchObject({ status: 'REJECTED', reason: 'cancelled' });
});

test('a preview approves everything, completes every wait and goes into subprocesses', async () => {
  const nodes = {
    sub: { subprocessDefinition: 'child:1' },
    wait: { seconds: 9 },
    a: { approvers: users('x', 'y'), strategy: 'SEQUENTIAL' },
  };
  const run = await trace([sketch('start -> a -> wait -> sub -> end', { nodes }), child()]);
  expect(await run.preview()).toMatchObject({
    status: 'APPROVED',
    edgeIds: ['start-a', 'a-wait', 'wait-sub', 'sub-end'],
    steps: [
      { nodeId: 'a', assignees: ['x', 'y'] },
      { nodeId: 'p', path: ['sub'], assignees: ['p'] },
    ],
  });
});

test('a preview stops, saying so, on coming back to a step with an unchanged form', async () => {
  const run = await trace(
    sketch(['start -> a -> split [n == nil] -> a', 'split [default] -> end'], {
      form: [field('n')],
      nodes: { a: { name: 'Check' } },
    }),
  );
  expect(await run.preview()).toMatchObject({
    status: 'PENDING',
    stopped: { nodeId: 'a' },
    explanation: { message: expect.stringContaining('comes back to “Check”') },
    edgeIds: ['start-a', 'a-split', 'split-a'],
    steps: [{ nodeId: 'a' }],
  });
});

function chain(code, steps) {
  const nodes = [{ type: 'START' }, ...steps, { type: 'END' }].map((node, index) => ({
    id: `n${index}`,
    ...node,
  }));
  const edges = nodes
    .slice(1)
    .map(({ id }, index) => ({ id: `e${index}`, from: `n${index}`, to: id }));
  return { formatVersion: 1, code, version: 1, nodes, edges };
}
const call = (code) => ({ type: 'SUBPROCESS', subprocessDefinition: `${code}:1` });
const copy = { type: 'CC', recipients: users('x') };

test.each([
  ['10,000 steps in one command', [chain('test', Array(10_000).fill(copy))]],
  [
    '1,500 calls of one flow',
    [chain('test', Array(1500).fill(call('child'))), chain('child', [copy])],
  ],
  [
    'subprocesses 20 deep',
    Array.from({ length: 21 }, (_, depth) =>
      chain(depth ? `c${depth}` : 'test', [depth < 20 ? call(`c${depth + 1}`) : copy]),
    ),
  ],
])('a flow without a loop never meets the step limit: %s', async (_, flows) => {
  expect((await engineOf(flows).start(request)).instance.status).toBe('APPROVED');
});
