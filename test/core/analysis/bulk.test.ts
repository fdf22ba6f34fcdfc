import {
  analyzeRouting,
  compareFlows,
  createDirectory,
  createEngine,
  dryRun,
  runSampleForms,
} from 'approval-flow-designer/core';
import { describe, expect, test, vi } from 'vitest';
import { randomFlow, RANDOM_FLOW_USERS, seeded } from '../../support/random-flow.ts';
import { drawn, FORM, messagesOf } from './examples.ts';
import { smallFlow, validForms } from './small-flows.ts';

const users = [
  { id: 'top', name: 'Top', roles: ['director'] },
  { id: 'gone', name: 'Gone', active: false, leaderId: 'top' },
  { id: 'ada', name: 'Ada', leaderId: 'top', department: 'Sales' },
  { id: 'bo', name: 'Bo', leaderId: 'gone' },
];
const directory = createDirectory({ users });
const form = FORM.filter(({ key }) => key === 'amount' || key === 'buddy');
const [leader, director] = [{ type: 'LEADER' }, { type: 'ROLE', id: 'director' }];
const expense = drawn(
  [
    'start -> split [amount > 900] -> reject',
    'split [amount > 50] -> board -> end',
    'split [default] -> lead -> end',
  ],
  {
    form,
    nodes: {
      lead: { approvers: [leader] },
      board: { approvers: [director], whenApplicant: 'SKIP' },
    },
  },
);

describe('runSampleForms', () => {
  test('it counts edges and tasks, and tells failures from rejections by design', async () => {
    const rows = [
      ['ada', 5],
      ['ada', 60],
      ['bo', 5],
      ['ada', 999],
      ['ada', 'abc'],
      ['who', 5],
      [undefined, 7],
    ];
    const run = await runSampleForms(
      expense,
      rows.map(([applicant, amount]) => ({ applicant, form: { amount } })),
      { directory },
    );
    expect(run).toMatchObject({
      approved: 3,
      rejected: 1,
      edgeCounts: {
        'start-split': 5,
        'split-lead': 3,
        'lead-end': 2,
        'split-board': 1,
        'split-reject': 1,
      },
      load: [{ userId: 'top', tasks: 2 }, { tasks: 1 }],
      failures: [
        {
          index: 2,
          code: 'no-approver',
          nodeId: 'lead',
          message: 'Nobody could be found to approve “Lead”.',
        },
        { index: 4, code: 'invalid-form' },
        { index: 5, code: 'unknown-user' },
      ],
    });
    expect(run.outcomes[1].steps).toEqual([
      { nodeId: 'board', path: [], title: 'Board', assignees: ['top'] },
    ]);
  });

  test('a slow directory is asked about each person once', async () => {
    const getUser = vi.fn(async (id) => directory.getUser(id));
    const rows = Array.from({ length: 300 }, () => ({ applicant: 'ada', form: { amount: 5 } }));
    const run = await runSampleForms(expense, rows, { directory: { ...directory, getUser } });
    expect([run.approved, getUser.mock.calls]).toEqual([300, [['ada'], ['top']]]);
  });

  test('too many rows and a broken flow are refused', async () => {
    expect((await runSampleForms(expense, Array(200_001))).error.code).toBe('too-large');
    expect((await runSampleForms({ ...expense, edges: [] }, [])).error.code).toBe('invalid-flow');
  });
});

describe('dryRun', () => {
  const found = ({ findings }) =>
    findings.flatMap(({ kind, step, applicants }) =>
      applicants.map(({ applicant }) => `${applicant} ${step?.nodeId ?? kind}`),
    );

  test('it finds who gets no approver and who needs no signature, each with a form', async () => {
    const report = await dryRun(expense, { directory });
    expect(report).toMatchObject({ applicantCount: 3, complete: true });
    expect(messagesOf(report.findings)).toEqual([
      '2 people would get no approver at “Lead”.',
      '1 person could have a request approved with nobody’s signature.',
    ]);
    expect(report.findings[1].applicants).toMatchObject([
      { applicant: 'top', name: 'Top', form: { amount: 51 } },
    ]);
  });

  test('a step counts only for those whose requests can get there', async () => {
    const flow = drawn(
      [
        'start -> split [applicant.department == "Sales"] -> audit -> end',
        'split [default] -> top -> end',
      ],
      {
        form,
        nodes: {
          audit: { approvers: [{ type: 'ROLE', id: 'auditor' }] },
          top: { whenApplicant: 'KEEP' },
        },
      },
    );
    expect(found(await dryRun(flow, { directory }))).toEqual(['ada audit']);
  });

  test('an optional person field that is left empty gives no approver', async () => {
    const flow = drawn('start -> peer -> end', {
      form,
      nodes: { peer: { approvers: [{ type: 'FORM_FIELD', id: 'buddy' }] } },
    });
    const { findings } = await dryRun(flow, { directory });
    expect(findings[0].applicants.map((each) => each.form.buddy)).toEqual([null, null, null]);
  });

  test('a route that only a failed action leads to is tried too', async () => {
    const flow = drawn(
      ['start -> action -> split [city != ""] -> end', 'split [default] -> top -> end'],
      {
        form: FORM.filter(({ key }) => key === 'city'),
        nodes: { action: { action: 'check', errorField: 'city' }, top: { whenApplicant: 'KEEP' } },
      },
    );
    const report = await dryRun(flow, { directory });
    expect(found(report)).toEqual(['top no-signature', 'ada no-signature', 'bo no-signature']);
    expect(report.findings[0].applicants[0].moves).toMatchObject([{ type: 'fail' }]);
  });

  test('it names the same people as running every form for everyone', async () => {
    const entries = [leader, director, { type: 'USER', id: 'ada' }, { type: 'USER', id: 'top' }];
    let total = 0;
    for (let seed = 1; seed < 30; seed += seed % 3 === 2 ? 2 : 1) {
      const { flow, keys } = smallFlow(seed);
      const { pick } = seeded(seed);
      for (const node of flow.nodes.filter(({ type }) => type === 'TASK')) {
        Object.assign(node, {
          approvers: [pick(entries)],
          whenApplicant: pick(['SKIP', 'SKIP', 'REPLACE']),
        });
      }
      const engine = createEngine({ flows: [flow], directory });
      const truth = new Set();
      for (const applicant of ['top', 'ada', 'bo']) {
        for (const each of validForms(flow, keys)) {
          const { status, reason, steps } = await engine.preview({
            code: flow.code,
            version: 1,
            applicant,
            form: each,
          });
          if (reason === 'no-approver') truth.add(`${applicant} no-approver`);
          if (status === 'APPROVED' && steps.every(({ outcome }) => outcome === 'skipped'))
            truth.add(`${applicant} no-signature`);
        }
      }
      const { findings } = await dryRun(flow, { directory });
      const named = findings.flatMap(({ kind, applicants }) =>
        applicants.map(({ applicant }) => `${applicant} ${kind}`),
      );
      expect(new Set(named), `seed ${seed}`).toEqual(truth);
      total += truth.size;
    }
    expect(total).toBeGreaterThan(20);
  }, 60_000);

  test('it reads every page, and refuses a directory that cannot list', async () => {
    const many = Array.from({ length: 1200 }, (_, index) => ({
      id: `p${index}`,
      name: '',
      leaderId: 'top',
    }));
    const report = await dryRun(expense, {
      directory: createDirectory({ users: [...many, ...users] }),
    });
    expect([report.applicantCount, found(report)]).toEqual([
      1203,
      ['top lead', 'bo lead', 'top no-signature'],
    ]);
    expect(
      (await dryRun(expense, { directory: { ...directory, listUsers: undefined } })).error.code,
    ).toBe('no-listing');
  });
});

describe('long work', () => {
  const flow = randomFlow(1, 400);
  const everyone = [
    ...RANDOM_FLOW_USERS,
    ...Array.from({ length: 3000 }, (_, index) => ({ id: `p${index}`, name: '' })),
  ];
  const rows = Array.from({ length: 50 }, () => ({ form: { amount: 1, days: 1, kind: 'Meals' } }));
  const JOBS = {
    analyzeRouting: (options) => analyzeRouting(flow, options),
    compareFlows: (options) =>
      compareFlows(flow, { ...flow, edges: flow.edges.toReversed() }, options),
    runSampleForms: (options) => runSampleForms(flow, rows, options),
    dryRun: (options) =>
      dryRun(flow, { ...options, directory: createDirectory({ users: everyone }) }),
  };

  test.each(Object.keys(JOBS))(
    '%s lets other tasks run, reports progress and can be cancelled',
    async (name) => {
      const shares = [];
      await JOBS[name]({ onProgress: (share) => shares.push(share) });
      expect(shares.length).toBeGreaterThan(3);
      expect(shares).toEqual([...shares.slice(0, -1).toSorted((a, b) => a - b), 1]);
      const controller = new AbortController();
      const onProgress = () => setImmediate(() => controller.abort(new Error('Stopped')));
      await expect(JOBS[name]({ signal: controller.signal, onProgress })).rejects.toThrow(
        'Stopped',
      );
    },
    60_000,
  );
});
