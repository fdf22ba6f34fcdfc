import { compareFlows, createDirectory } from 'approval-flow-designer/core';
import { describe, expect, test } from 'vitest';
import { drawn, FORM, messagesOf, oneSplit } from './examples.ts';

const board = (condition, options = {}) =>
  drawn(
    [`start -> lead -> split [${condition}] -> board -> end`, 'split [default] -> end'],
    options,
  );
const withField = (key, patch) => ({
  form: FORM.map((field) => (field.key === key ? { ...field, ...patch } : field)),
});

async function expectRerouted(before, after, messages, options = {}) {
  const { rerouted, complete } = await compareFlows(before, after, options);
  expect({ messages: messagesOf(rerouted), complete }).toEqual({ messages, complete: true });
  return rerouted;
}

describe('rerouting', () => {
  test('a raised threshold is described as a range, with a form and both routes', async () => {
    const [moved] = await expectRerouted(board('amount > 5000'), board('amount > 8000'), [
      'Amount above 5,000 up to 8,000 no longer goes to Board',
    ]);
    expect(moved).toMatchObject({
      form: { amount: 5001 },
      before: { status: 'APPROVED', steps: [{ nodeId: 'lead' }, { nodeId: 'board' }] },
      after: { status: 'APPROVED', steps: [{ nodeId: 'lead' }] },
      gained: [],
      lost: [{ nodeId: 'board', title: 'Board' }],
      region: [
        {
          fieldKey: 'amount',
          ranges: [
            { from: { value: 5000, isIncluded: false }, to: { value: 8000, isIncluded: true } },
          ],
        },
      ],
    });
  });

  test.each([
    ['amount > 5000', 'amount >= 5000', 'Amount of exactly 5,000 now goes to Board'],
    [
      'amount > 9',
      'amount > 9 || kind != "Meals"',
      'A request with Amount up to 9 and Kind set to Travel or Other now goes to Board',
    ],
    ['(tip ?? 0) > 5', '(tip ?? 9) > 5', 'A request with Tip left empty now goes to Board'],
    [
      '"IT" in tags',
      '"IT" in tags && !urgent',
      'A request with Tags including IT and Urgent set to Yes no longer goes to Board',
    ],
    [
      'city == "Rome"',
      'city != ""',
      'A request with City filled in and other than Rome now goes to Board',
    ],
    [
      'first > "2027-03-01"',
      'first > "2027-06-30"',
      'First from 2027-03-02 up to 2027-06-30 no longer goes to Board',
    ],
    [
      'sum(items, .price) > 500',
      'sum(items, .price) > 800',
      'A request with sum(Items, .price) above 500 up to 800 no longer goes to Board',
    ],
    [
      'amount > budget',
      'amount > budget && urgent',
      'A request with “Amount > Budget” true and Urgent set to No no longer goes to Board',
    ],
  ])('from %s to %s: %s', async (before, after, message) => {
    await expectRerouted(board(before), board(after), [message]);
  });

  test('a condition on the applicant is tried with real people, and left open without them', async () => {
    const directory = createDirectory({
      users: ['lead', 'board', 'ada'].map((id) => ({
        id,
        name: id,
        department: id === 'ada' ? 'Sales' : 'IT',
      })),
    });
    const flows = [board('urgent'), board('urgent || applicant.department == "Sales"')];
    const message =
      'A request with Urgent set to No and the applicant’s department set to Sales now goes to Board';
    expect(await expectRerouted(...flows, [message], { directory })).toMatchObject([
      { applicant: 'ada' },
    ]);
    expect(await compareFlows(...flows)).toMatchObject({ rerouted: [], complete: false });
  });

  test('conditions that mean the same, new ids and another drawing order reroute nothing', async () => {
    await expectRerouted(board('amount > 5 && !urgent'), board('!(urgent || 5 >= amount)'), []);
    const renamed = JSON.parse(
      JSON.stringify(board('urgent')).replace(
        /(?<!"USER",)"(id|from|to)":"(board|split)"/g,
        '"$1":"new-$2"',
      ),
    );
    expect(renamed.nodes.map(({ id }) => id)).toContain('new-board');
    await expectRerouted(board('urgent'), renamed, []);
    const fork = (...ids) =>
      drawn(['start -> fork', ...ids.map((id) => `fork -> ${id} -> join`), 'join -> end']);
    await expectRerouted(fork('a', 'b'), fork('b', 'a'), []);
  });

  test('other approvers, another vote, another order and another ending each count', async () => {
    const changed = (settings) => board('amount > 5', { nodes: { board: settings } });
    await expectRerouted(changed({}), changed({ approvers: [{ type: 'LEADER' }] }), [
      'Amount above 5 goes to other people at Board',
    ]);
    await expectRerouted(changed({}), changed({ strategy: 'ANY' }), [
      'Amount above 5 is handled differently at Board',
    ]);
    await expectRerouted(changed({}), changed({ timers: [{ afterSeconds: 9, do: 'REMIND' }] }), []);
    await expectRerouted(drawn('start -> a -> b -> end'), drawn('start -> b -> a -> end'), [
      'Whatever its form says, a request goes through B and A in another order',
    ]);
    await expectRerouted(
      drawn('start -> a -> b -> end'),
      drawn(['start -> fork -> a -> join -> end', 'fork -> b -> join']),
      ['Whatever its form says, a request goes through B in another order'],
    );
    const rejecting = drawn([
      'start -> lead -> split [amount > 5] -> reject',
      'split [default] -> end',
    ]);
    await expectRerouted(board('amount > 5'), rejecting, [
      'Amount above 5 is now rejected and no longer goes to Board',
    ]);
  });

  test('bounds and options change what can be submitted', async () => {
    await expectRerouted(board('urgent'), board('urgent', withField('amount', { max: 900 })), [
      'Amount above 900 can no longer be submitted',
    ]);
    await expectRerouted(
      board('urgent'),
      board('urgent', withField('tags', { options: ['IT', 'HR', 'PR'] })),
      ['A request with Tags including PR can now be submitted'],
    );
  });

  test('a change of type or of columns is never called complete', async () => {
    for (const options of [
      withField('tip', { type: 'text' }),
      withField('items', { fields: [FORM[1]] }),
    ]) {
      expect((await compareFlows(board('urgent'), board('urgent', options))).complete).toBe(false);
    }
  });

  test('two versions of a subprocess are compared by what they do', async () => {
    const flows = ['amount > 5', 'amount > 5', 'amount > 7'].map((condition, index) =>
      board(condition, { code: 'inner', version: index + 1 }),
    );
    const calling = (version) =>
      drawn('start -> sub -> end', {
        nodes: { sub: { subprocessDefinition: `inner:${version}` } },
      });
    await expectRerouted(calling(1), calling(2), [], { flows });
    await expectRerouted(
      calling(1),
      calling(3),
      ['Amount above 5 up to 7 no longer goes to Board'],
      { flows },
    );
  });

  test('a difference that only an edit brings about comes with that edit', async () => {
    const flow = (limit) =>
      drawn(
        [
          `start -> split [amount < 10] -> lead -> split2 [amount > ${limit}] -> board -> end`,
          'split [default] -> end',
          'split2 [default] -> end',
        ],
        { nodes: { lead: { fields: { amount: 'EDIT' } } } },
      );
    const [edited] = await expectRerouted(flow(50), flow(80), [
      'Amount above 50 up to 80 no longer goes to Board, if that is how the form stands after Lead',
    ]);
    expect(edited.moves).toEqual([{ type: 'approve', nodeId: 'lead', form: { amount: 51 } }]);
  });

  test('a difference is told once, although an edit can also bring it about', async () => {
    const flow = (limit) =>
      drawn(
        [
          `start -> action -> split [amount > ${limit}] -> board -> merge -> last -> end`,
          'split [city != ""] -> repair -> merge',
          'split [default] -> merge',
        ],
        { nodes: { action: { action: 'check', errorField: 'city' } } },
      );
    await expectRerouted(flow(50), flow(80), [
      'Amount above 50 up to 80 no longer goes to Board',
      'A request with Amount above 50 up to 80 and City filled in now goes to Repair and no longer goes to Board, if that is how the form stands after Action',
    ]);
  });

  test('a version with errors is not compared, and the changes are still listed', async () => {
    const comparison = await compareFlows(board('urgent'), board('urgent &&'));
    expect(comparison).toMatchObject({
      complete: false,
      blocked: { rule: 'condition-syntax' },
      changes: [{ subject: 'edge' }],
    });
  });
});

describe('changes', () => {
  const summary = ({ changes }) =>
    changes.map(({ change, subject, id, settings }) =>
      `${change} ${subject} ${id} ${settings.map(({ key }) => key)}`.trim(),
    );

  test('layout, meta and defaults that are written out are no change', async () => {
    const after = board('urgent', {
      layout: { nodes: { lead: { x: 1, y: 2 } } },
      nodes: { lead: { strategy: 'ALL', meta: 1 } },
    });
    expect(await compareFlows(board('urgent'), after)).toEqual({
      changes: [],
      rerouted: [],
      complete: true,
    });
  });

  test('settings come with their values, and a new name is not behaviour', async () => {
    const after = board('urgent', {
      settings: { withdraw: 'NEVER' },
      nodes: { lead: { name: 'Boss' } },
      ...withField('tip', { label: 'Extra' }),
    });
    expect((await compareFlows(board('urgent'), after)).changes).toMatchObject([
      {
        subject: 'flow',
        isBehaviour: true,
        settings: [{ key: 'withdraw', before: 'WHILE_PENDING', after: 'NEVER' }],
      },
      {
        subject: 'field',
        isBehaviour: false,
        settings: [{ key: 'label', before: 'Tip', after: 'Extra' }],
      },
      {
        subject: 'node',
        isBehaviour: false,
        settings: [{ key: 'name', before: 'Lead', after: 'Boss' }],
      },
    ]);
  });

  test('a branch has moved when it passes another, and not when one is added before it', async () => {
    const [two, three] = [
      oneSplit(['urgent', 'amount > 5']),
      oneSplit(['urgent', 'amount > 5', 'amount < 2']),
    ];
    const addedFirst = {
      ...three,
      edges: three.edges.toSorted((a, b) => Number(b.to === 'c') - Number(a.to === 'c')),
    };
    expect(summary(await compareFlows(two, addedFirst))).toEqual([
      'added node c',
      'added edge split-c',
      'added edge c-end',
    ]);
    expect(summary(await compareFlows(two, { ...two, edges: two.edges.toReversed() }))).toEqual([
      'changed edge split-b order',
      'changed edge split-a order',
    ]);
  });
});

test('two steps of the same name are told apart', async () => {
  const nodes = { big: { name: 'Review' }, small: { name: 'Review' } };
  const above = (limit) =>
    drawn([`start -> split [amount > ${limit}] -> big -> end`, 'split [default] -> small -> end'], {
      nodes,
    });
  const { rerouted } = await compareFlows(above(5), above(8));
  expect(rerouted[0].message).toContain('now goes to another step called Review');
});
