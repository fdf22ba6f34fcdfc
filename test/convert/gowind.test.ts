import { describe, expect, test } from 'vitest';
import { exportFlow, importFlow } from 'approval-flow-designer/convert';
import { validateGraph } from 'approval-flow-designer/core';
import { sketch } from '../support/sketch.ts';
import { gowindForm, gowindGraph, imported } from './sources.ts';

async function exported(flow) {
  const result = await exportFlow(flow, 'gowind');
  expect(result.error).toBeUndefined();
  const row = JSON.parse(result.text);
  return {
    ...row,
    graph: JSON.parse(row.node_config),
    form: JSON.parse(row.form_schema),
    notes: result.notes,
  };
}

const withCondition = (condition) => ({
  ...gowindGraph,
  edges: gowindGraph.edges.with(2, { from: 'size', to: 'fork', condition }),
});

describe('import', () => {
  test('a graph opens without errors, with text ids and the server’s rule for the applicant', async () => {
    const { rules, node } = await imported(gowindGraph);
    expect(rules).toEqual([]);
    expect(node('lead')).toEqual({
      id: 'lead',
      type: 'TASK',
      strategy: 'ALL',
      whenApplicant: 'SKIP',
      approvers: [{ type: 'USER', id: '7' }, { type: 'LEADER' }],
    });
  });

  test('the older list and the older single approver become a chain', async () => {
    const { flow, lines } = await imported([
      { approvers: [], approver_type: 'USER', approver: 5, strategy: 'any' },
      { Approvers: [{ Type: 'LEADER' }], approver_type: 'USER', approver: 6, Strategy: 'RATIO' },
    ]);
    expect(lines).toEqual(['start -> step1', 'step1 -> step2', 'step2 -> end']);
    expect(flow.nodes.slice(1, 3)).toMatchObject([
      { approvers: [{ type: 'USER', id: '5' }], strategy: 'ANY' },
      { approvers: [{ type: 'LEADER' }], strategy: 'ALL' },
    ]);
  });

  test.each([
    { node_config: gowindGraph, form_schema: gowindForm },
    { node_config: JSON.stringify(gowindGraph), form_schema: JSON.stringify(gowindForm) },
    { nodeConfig: JSON.stringify(gowindGraph), formSchema: JSON.stringify(gowindForm) },
  ])('a definition row brings its code, version and form (%#)', async (columns) => {
    const { flow, notes } = await imported({ code: 'TRIP', version: 4, tenant_id: 1, ...columns });
    expect(flow).toMatchObject({ code: 'TRIP', version: 4, form: gowindForm });
    expect(notes).toEqual([]);
  });

  test.each([
    ['days > 3 && kind in ["a"]', { days: 'number!', kind: 'text!' }],
    ['!urgent || vip == true', { urgent: 'boolean!', vip: 'boolean!' }],
    ['discount != nil && discount > 2', { discount: 'number' }],
    ['(bonus ?? 0) > limit', { bonus: 'number', limit: 'number!' }],
    ['a == b && b > 2', { a: 'number!', b: 'number!' }],
    [
      'date(to) - date(from) > duration("24h") && due < "2027-01-01"',
      { to: 'date!', from: 'date!', due: 'date!' },
    ],
    ['"it" in tags && city startsWith "P"', { tags: 'multiselect!', city: 'text!' }],
    ['sum(items, .price) > 5', { items: 'list!' }],
    ['price * quantity / 2 > 5000', { price: 'number!', quantity: 'number!' }],
    ['receipt == nil', { receipt: 'number' }],
  ])(
    'the fields of %s are inferred, and the graph exports as it came',
    async (condition, types) => {
      const { flow, rules } = await imported(withCondition(condition));
      const found = flow.form.map(({ key, type, required }) => [key, type + (required ? '!' : '')]);
      expect(Object.fromEntries(found)).toEqual(types);
      expect(rules).toEqual([]);
      const issues = validateGraph(flow, { target: 'gowind' });
      expect(issues.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect((await exported(flow)).graph).toEqual(withCondition(condition));
    },
  );

  test.each([
    ['note != nil', true],
    ['days > 1 && note != nil && note != "x"', true],
    ['(note ?? "x") == "x"', true],
    ['days > 1 && note != nil && len(note) > 3', false],
    ['note == nil || note == ""', false],
  ])('%s is unsettled only if it tells missing text from blank', async (condition, differs) => {
    const { doubts } = await imported({
      node_config: withCondition(condition),
      form_schema: [...gowindForm, { key: 'note' }],
    });
    expect(doubts).toEqual(differs ? ['e3 convert.never-empty'] : []);
  });

  test('an approver or a node that GoWind could not run stands as an error', async () => {
    const nodes = gowindGraph.nodes
      .with(1, {
        id: 'lead',
        type: 'TASK',
        approvers: [
          { type: 'ROLE', id: 1 },
          { type: 'USER', id: 2 },
        ],
      })
      .with(5, { id: 'legal', type: 'SCRIPT' });
    const { doubts, node } = await imported({ ...gowindGraph, nodes });
    expect(doubts).toEqual(['lead convert.approver', 'legal convert.placeholder']);
    expect(node('legal')).toMatchObject({ type: 'TASK', name: 'legal' });
  });

  test('an id that objects inherit is renamed, with its edges', async () => {
    const { lines, rules } = await imported(
      JSON.stringify(gowindGraph).replaceAll('"lead"', '"__proto__"'),
    );
    expect(lines).toContain('start -> step___proto__');
    expect(rules).toEqual([]);
  });

  test.each([
    [{ ...gowindGraph, version: 3 }, 'version must be one of 2, but is 3.'],
    [{ ...gowindGraph, edges: [{ from: 'start', to: 'gone' }] }, 'edges[0].to names “gone”'],
    [{ node_config: '{"version":2,"nodes":[' }, 'In node_config: The JSON is cut short'],
    [{ node_config: gowindGraph, form_schema: [{}] }, 'In form_schema: [0].key is missing.'],
  ])('a damaged definition is refused with the place (%#)', async (source, message) => {
    expect((await importFlow(JSON.stringify(source))).error.message).toContain(message);
  });
});

describe('export', () => {
  const people = {
    a: { approvers: [{ type: 'USER', id: '1' }], whenApplicant: 'SKIP' },
    b: { approvers: [{ type: 'LEADER' }] },
  };
  const drawn = (lines, nodes = {}) =>
    sketch(lines, { form: gowindForm, nodes: { ...people, ...nodes } });

  test('import then export gives the same row', async () => {
    const { flow } = await imported({
      code: 'TRIP',
      version: 4,
      node_config: gowindGraph,
      form_schema: gowindForm,
    });
    const { code, version, graph, form, notes } = await exported(flow);
    expect({ code, version, graph, form, notes }).toEqual({
      code: 'TRIP',
      version: 4,
      graph: gowindGraph,
      form: gowindForm,
      notes: [],
    });
  });

  test('arithmetic is written with a note, and a remainder that the server cannot take is refused', async () => {
    const { notes } = await exported((await imported(withCondition('days * 1.1 > 3'))).flow);
    expect(notes).toMatchObject([{ elementId: 'e3', affectsRouting: true }]);
    const { flow } = await imported(withCondition('days % 2 == 0'));
    expect((await exportFlow(flow, 'gowind')).error.nodeIds).toEqual(['size']);
  });

  test('a form that someone has worked on is not left out for its yes/no field', async () => {
    const { flow } = await imported(withCondition('urgent'));
    expect((await exported(flow)).form).toEqual([]);
    const labelled = { ...flow, form: [{ ...flow.form[0], label: 'Urgent' }] };
    expect((await exportFlow(labelled, 'gowind')).error.code).toBe('target-unsupported');
  });

  test('the host’s meta goes there and back', async () => {
    const flow = {
      ...drawn('start -> b -> end', { b: { ...people.b, meta: { Key: 1 } } }),
      meta: ['x'],
    };
    const back = await imported((await exportFlow(flow, 'gowind')).text);
    expect([back.flow.meta, back.node('b').meta]).toEqual([['x'], { Key: 1 }]);
  });

  test('merges before a split or the end are left out', async () => {
    const { graph, notes } = await exported(
      drawn([
        'start -> split [days > 1] -> a -> merge -> split2 [days > 5] -> b -> merge2 -> end',
        'split [default] -> merge',
        'split2 [default] -> merge2',
      ]),
    );
    expect(graph.edges.map(({ from, to }) => `${from}>${to}`).join(' ')).toBe(
      'start>split split>a a>split2 split2>b b>end split>split2 split2>end',
    );
    expect(notes.map(({ elementId }) => elementId)).toEqual(['merge', 'merge2']);
  });

  test.each([
    [
      ['start -> split [days > 1] -> a -> merge -> b -> end', 'split [default] -> merge'],
      {},
      ['merge'],
    ],
    [
      'start -> b -> cc -> end',
      { cc: { name: 'Tell HR', recipients: [{ type: 'USER', id: '1' }] } },
      ['cc'],
    ],
    [
      'start -> a -> end',
      { a: { approvers: [{ type: 'USER', id: 'ada' }], whenApplicant: 'SKIP' } },
      ['a'],
    ],
    ['start -> b -> end', { b: { ...people.b, strategy: 'SEQUENTIAL' } }, ['b']],
  ])('what GoWind would run differently is refused by node (%#)', async (lines, nodes, nodeIds) => {
    const { error } = await exportFlow(drawn(lines, nodes), 'gowind');
    expect(error).toMatchObject({ code: 'target-unsupported', nodeIds });
    expect(error.message).toContain(`(${nodeIds[0]})`);
  });

  test.each(['gowind', 'bpmn'])('a flow with errors is not exported to %s', async (format) => {
    const { error } = await exportFlow(
      drawn('start -> b -> end', { b: { approvers: [] } }),
      format,
    );
    expect(error).toMatchObject({ code: 'invalid-flow', nodeIds: ['b'] });
  });
});
