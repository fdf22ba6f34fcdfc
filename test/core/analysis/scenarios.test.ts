import { describe, expect, test } from 'vitest';
import {
  createDirectory,
  createEngine,
  parseFlow,
  runScenarios,
} from 'approval-flow-designer/core';
import { expenseFlow } from '../../../demo/samples/expense.ts';
import { directory, users } from '../../../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../../../demo/samples/purchase.ts';
import { expectationOf } from '../../../src/core/analysis/expectation.ts';
import { replay } from '../../../src/core/analysis/moves.ts';
import { standInDirectory } from '../../../src/core/analysis/stand-ins.ts';
import { sketch } from '../../support/sketch.ts';

const HOUR = 3_600_000;
const flows = [contractFlow];
const claim = (amount) => ({ amount, category: 'Travel' });

/** The flow with one scenario, recorded as the simulator records it. */
async function recorded(flow, form, moves, people = directory) {
  const engine = createEngine({ flows: [flow, ...flows], directory: people });
  const request = { code: flow.code, version: flow.version, applicant: 'ada', form };
  const run = moves && (await replay(engine, request, moves));
  expect(run?.stuck).toBeUndefined();
  const expected = expectationOf(run ? run.turns.at(-1).instance : await engine.preview(request));
  const scenario = { id: 's', name: 'Sample', applicant: 'ada', form, moves, expected };
  return parseFlow(JSON.stringify({ ...flow, scenarios: [scenario] })).flow;
}

const changing = (flow, list, id, patch) => ({
  ...flow,
  [list]: flow[list].map((item) => (item.id === id ? { ...item, ...patch } : item)),
});

async function differenceOf(flow, people = directory) {
  const { passed, results } = await runScenarios(flow, { flows, directory: people });
  expect(passed).toBe(!results[0].difference);
  return results[0].difference;
}

describe('a previewed route', () => {
  test('passes on the flow that it was saved from, and covers its edges', async () => {
    const report = await runScenarios(await recorded(expenseFlow, claim(6000)), { directory });
    expect(report.passed).toBe(true);
    expect(report.coveredEdgeIds).toEqual(['e1', 'e2', 'e3', 'e6', 'e8', 'e9']);
  });

  test('fails at the branch whose threshold has moved', async () => {
    const flow = await recorded(expenseFlow, claim(6000));
    expect(
      await differenceOf(changing(flow, 'edges', 'e3', { condition: 'amount > 8000' })),
    ).toMatchObject({
      message: 'After “Size of claim” it goes to “Finance review” instead of “Board”.',
      edgeId: 'e4',
    });
  });

  test('fails by name when the directory gives another approver', async () => {
    const moved = users.map((user) => (user.id === 'ada' ? { ...user, leaderId: 'lena' } : user));
    const flow = await recorded(expenseFlow, claim(100));
    expect(await differenceOf(flow, createDirectory({ users: moved }))).toMatchObject({
      message: '“Line manager” asks Lena Fischer instead of Ben Carter.',
      nodeId: 'manager',
    });
  });

  test('blames the subprocess step for a change inside the flow that it calls', async () => {
    const form = { supplier: 'Acme', items: [{ item: 'Desk', price: 20_000 }] };
    const flow = await recorded(purchaseFlow, form);
    const changed = changing(contractFlow, 'nodes', 'sign', {
      approvers: [{ type: 'POSITION', id: 'cfo' }],
    });
    const { results } = await runScenarios(flow, { flows: [changed], directory });
    expect(results[0].difference).toMatchObject({
      message: '“Signature” asks Elif Demir instead of Dana Reyes.',
      nodeId: 'contract',
    });
  });

  test('does not mind which way round parallel branches are drawn', async () => {
    const lines = ['start -> fork -> ben -> join -> end', 'fork -> chen -> join'];
    const flow = await recorded(sketch(lines), {});
    expect(await differenceOf({ ...flow, edges: flow.edges.toReversed() })).toBeUndefined();
  });

  test('notices a step that is added, deleted or moved', async () => {
    const flow = await recorded(sketch('start -> ben -> chen -> end'), {});
    const redrawn = (line) => {
      const { nodes, edges } = sketch(line);
      return {
        ...flow,
        nodes,
        edges: edges.map((edge, at) => ({ ...edge, id: flow.edges[at]?.id ?? 'new' })),
      };
    };
    const keyAfter = async (line) => (await differenceOf(redrawn(line))).messageKey;
    expect(await keyAfter('start -> ben -> dana -> chen -> end')).toBe('scenario.new-step');
    expect(await keyAfter('start -> ben -> end')).toBe('scenario.deleted-step');
    expect(await keyAfter('start -> chen -> ben -> end')).toBe('scenario.other-order');
  });

  test('fails with the cause when the form no longer fits', async () => {
    const flow = await recorded(expenseFlow, claim(100));
    const form = [...flow.form, { key: 'site', label: 'Site', type: 'text', required: true }];
    expect((await differenceOf({ ...flow, form })).message).toBe(
      'It can no longer be submitted: Site is required.',
    );
  });

  test('runs on stand-ins when there is no directory', async () => {
    const flow = await recorded(expenseFlow, claim(6000), undefined, standInDirectory());
    expect(flow.scenarios[0].expected.steps.map(({ assignees }) => assignees.length)).toEqual([
      1, 3,
    ]);
    expect((await runScenarios(flow)).passed).toBe(true);
  });
});

describe('a run with moves', () => {
  const approve = (nodeId, assignee) => ({ type: 'approve', nodeId, assignee });

  test('replays returns, transfers and a resubmitted form', async () => {
    const flow = await recorded(expenseFlow, claim(6000), [
      { type: 'transfer', nodeId: 'manager', assignee: 'ben', to: 'lena' },
      approve('manager', 'lena'),
      { type: 'return', nodeId: 'board', assignee: 'dana', to: 'start' },
      { type: 'resubmit', form: claim(100) },
      approve('manager', 'ben'),
    ]);
    expect(flow.scenarios[0].expected).toMatchObject({
      status: 'APPROVED',
      edgeIds: ['e1', 'e2', 'e3', 'e1', 'e2', 'e5', 'e8', 'e9'],
    });
    expect(await differenceOf(flow)).toBeUndefined();
  });

  test('fails when the same votes now give another outcome', async () => {
    const moves = [approve('manager'), approve('board', 'chen'), approve('board', 'dana')];
    const flow = await recorded(expenseFlow, claim(6000), moves);
    expect((await differenceOf(changing(flow, 'nodes', 'board', { ratio: 1 }))).message).toBe(
      'The request is still open instead of approved.',
    );
  });

  test('says which move can no longer be made, and offers no result to accept', async () => {
    const flow = await recorded(expenseFlow, claim(100), [{ type: 'withdraw' }]);
    const { results } = await runScenarios(
      { ...flow, settings: { withdraw: 'NEVER' } },
      { directory },
    );
    expect(results[0].difference.message).toBe(
      'Action 1 can no longer be taken: This request cannot be withdrawn.',
    );
    expect(results[0].actual).toBeUndefined();
  });

  test('fires each timer at its own time when the clock jumps', async () => {
    const nodes = {
      wait: { seconds: 3600 },
      ben: { timers: [{ afterSeconds: 7200, do: 'APPROVE' }] },
    };
    const flow = sketch('start -> wait -> ben -> end', { nodes });
    const after = async (hours) =>
      (await recorded(flow, {}, [{ type: 'tick', after: hours * HOUR }])).scenarios[0].expected
        .status;
    expect([await after(2.9), await after(3)]).toEqual(['PENDING', 'APPROVED']);
  });
});

test('An aborted run rejects with the reason.', async () => {
  const flow = await recorded(expenseFlow, claim(100));
  const signal = AbortSignal.abort(new Error('edited'));
  await expect(runScenarios(flow, { directory, signal })).rejects.toThrow('edited');
});
