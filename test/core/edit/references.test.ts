import { describe, expect, test } from 'vitest';
import { addField, moveField, removeField, updateField } from '../../../src/core/edit/fields.ts';
import { personUses, replacePerson } from '../../../src/core/edit/people.ts';
import { keyProblem, renameField, renameOption } from '../../../src/core/edit/rename.ts';
import { fieldUses, optionUses } from '../../../src/core/edit/uses.ts';
import { sketch } from '../../support/sketch.ts';
import { faults, lawful } from './laws.ts';

const field = (key, type, rest = {}) => ({ key, label: key.toUpperCase(), type, ...rest });
const user = (id) => ({ type: 'USER', id });
const CONDITION =
  'kind == "Air" && note != "Air" && "Air" in tags && any(items, .mode == "Air" || .payer == "ada") || owner == "ada" || applicant.id in ["ada"] || note == "ada"';
const values = {
  kind: 'Air',
  tags: ['Air'],
  note: 'ada',
  owner: 'ada',
  items: [{ mode: 'Air', payer: 'ada' }],
};
const options = { options: ['Air', 'Rail'] };
const flow = sketch(
  [`start -> split [${CONDITION}] -> ada -> action -> cc -> end`, 'split [default] -> end'],
  {
    form: [
      field('kind', 'select', options),
      field('tags', 'multiselect', options),
      field('note', 'text', { max: 9, meta: 1 }),
      field('owner', 'user', { required: true }),
      field('items', 'list', {
        fields: [field('mode', 'select', options), field('payer', 'user')],
      }),
    ],
    nodes: {
      ada: {
        approvers: [user('ada'), user('bo'), { type: 'ROLE', id: 'ada' }],
        fallback: [{ type: 'FORM_FIELD', id: 'owner' }],
        fields: { owner: 'HIDE', note: 'READ' },
      },
      action: { action: 'pay', errorField: 'note' },
      cc: { recipients: [user('ada')] },
    },
    scenarios: [
      {
        id: 's',
        name: 'Trip',
        applicant: 'ada',
        form: values,
        moves: [
          { type: 'return', actor: 'ada', assignee: 'ada', to: 'ada' },
          { type: 'transfer', to: 'ada', form: values },
        ],
        expected: {
          status: 'APPROVED',
          edgeIds: [],
          steps: [{ nodeId: 'ada', assignees: ['ada', 'bo'] }],
        },
      },
    ],
  },
);
const conditionOf = ({ edges }) => edges[1].condition;
const CONDITION_USE = { kind: 'condition', edgeId: 'split-ada' };
const SCENARIO_USE = { kind: 'scenario', scenarioId: 's' };

describe('renaming', () => {
  test.each([[['kind']], [['note']], [['owner']], [['items']], [['items', 'mode']]])(
    'the key %j changes everywhere, and back',
    (path) => {
      const renamed = lawful(renameField, flow, path, '名称').flow;
      expect(JSON.stringify(renamed)).toBe(JSON.stringify(flow).replaceAll(path.at(-1), '名称'));
      expect(faults(renamed)).toEqual([]);
      expect(renameField(renamed, [...path.slice(0, -1), '名称'], path.at(-1)).flow).toEqual(flow);
    },
  );

  test.each([
    [' ', 'A field needs a key.'],
    ['applicant', '“applicant” is a reserved word, so it cannot be a key.'],
    ['__proto__', '“__proto__” is a reserved word, so it cannot be a key.'],
    ['note', '“note” is already the key of NOTE.'],
  ])('the key %j is refused', (key, message) => {
    expect(keyProblem(flow, ['kind'], key).message).toBe(message);
    expect(lawful(renameField, flow, ['kind'], key).flow).toBe(flow);
  });

  test.each([
    [['kind'], 'kind == "Air"', { kind: 'Jet' }],
    [['tags'], '"Air" in tags', { tags: ['Jet'] }],
    [['items', 'mode'], '.mode == "Air"', { items: [{ mode: 'Jet', payer: 'ada' }] }],
  ])('an option of %j changes only where it is that field’s', (path, part, changed) => {
    const renamed = lawful(renameOption, flow, path, 'Air', 'Jet').flow;
    expect(conditionOf(renamed)).toBe(CONDITION.replace(part, part.replace('Air', 'Jet')));
    const [{ form, moves }] = renamed.scenarios;
    expect([form, moves[1].form]).toEqual([
      { ...values, ...changed },
      { ...values, ...changed },
    ]);
    expect(faults(renamed)).toEqual([]);
  });

  test('an option cannot become another', () => {
    expect(lawful(renameOption, flow, ['kind'], 'Air', 'Rail').flow).toBe(flow);
  });
});

test('uses are listed by place', () => {
  expect(fieldUses(flow, ['owner'])).toEqual([
    CONDITION_USE,
    { kind: 'fallback', nodeId: 'ada' },
    { kind: 'fields', nodeId: 'ada' },
    SCENARIO_USE,
  ]);
  expect(fieldUses(flow, ['note'])).toContainEqual({ kind: 'errorField', nodeId: 'action' });
  expect(optionUses(flow, ['kind'], 'Air')).toEqual([CONDITION_USE, SCENARIO_USE]);
  expect(optionUses(flow, ['kind'], 'Rail')).toEqual([]);
  expect(personUses(flow, 'ada').map(({ kind }) => kind)).toEqual([
    'condition',
    'approvers',
    'recipients',
    'scenario',
  ]);
});

describe('fields', () => {
  test.each([
    ['Start date', 'startDate'],
    ['金额（元）', '金额元'],
    ['2nd', 'field2nd'],
    ['', 'field'],
    ['Default', 'default2'],
    ['Note', 'note2'],
  ])('the label %j gives the key %s', (label, key) => {
    const added = lawful(addField, flow, { label, type: 'text' });
    expect([added.path, added.flow.form.at(-1).key]).toEqual([[key], key]);
  });

  test('only a list takes columns, which can be moved', () => {
    const column = { label: 'Note', type: 'text' };
    expect(lawful(addField, flow, column, ['kind']).flow).toBe(flow);
    const added = lawful(addField, flow, column, ['items']);
    const { form } = lawful(moveField, added.flow, added.path, 0).flow;
    expect(form[4].fields.map(({ key }) => key)).toEqual(['note', 'mode', 'payer']);
  });

  test('a new type keeps only what it can use', () => {
    const changed = (key, type) =>
      lawful(updateField, flow, [key], { type }).flow.form.find((f) => f.key === key);
    expect(changed('note', 'date')).toEqual(field('note', 'date', { meta: 1 }));
    expect(changed('note', 'textarea').max).toBe(9);
    expect(changed('kind', 'multiselect')).toEqual(field('kind', 'multiselect', options));
    expect(changed('kind', 'text')).toEqual(field('kind', 'text'));
  });

  test('a removed field leaves its conditions and approvers as errors, and nothing else', () => {
    const removed = lawful(removeField, flow, ['owner']).flow;
    expect(fieldUses(removed, ['owner'])).toEqual([
      CONDITION_USE,
      { kind: 'fallback', nodeId: 'ada' },
    ]);
    expect(faults(removed)).toEqual(['condition-type', 'approver-field']);
  });
});

test('a person is replaced wherever an id is a person’s, and named only once', () => {
  const replaced = lawful(replacePerson, flow, 'ada', 'bo').flow;
  expect(personUses(replaced, 'ada')).toEqual([]);
  expect(conditionOf(replaced)).toBe(
    CONDITION.replaceAll('"ada"', '"bo"').replace('note == "bo"', 'note == "ada"'),
  );
  expect(replaced.nodes[2].approvers).toEqual([user('bo'), { type: 'ROLE', id: 'ada' }]);
  expect(replaced.scenarios[0]).toMatchObject({
    applicant: 'bo',
    form: { note: 'ada', owner: 'bo', items: [{ payer: 'bo' }] },
    moves: [{ actor: 'bo', assignee: 'bo', to: 'ada' }, { to: 'bo' }],
    expected: { steps: [{ nodeId: 'ada', assignees: ['bo'] }] },
  });
});
