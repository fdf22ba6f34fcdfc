import { validateGraph } from 'approval-flow-designer/core';
import { describe, expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';

const amount = { key: 'amount', label: 'Amount', type: 'number', required: true };
const form = [
  amount,
  { key: 'again', label: 'Again', type: 'boolean' },
  { key: 'buyer', label: 'Buyer', type: 'user' },
  { key: 'note', label: 'Note', type: 'text' },
];
const LINE = 'start -> lead -> end';
const EDITS = { fields: { amount: 'EDIT' } };

/** `rule@place` for each issue, in brackets if it is a consequence. */
function found(lines, settings = {}, options = {}) {
  return validateGraph(sketch(lines, { form, ...settings }), options).map((issue) => {
    const place = [issue.nodeId ?? issue.edgeId, ...(issue.setting ?? [])].filter(
      (part) => part !== undefined,
    );
    const text = `${issue.rule}@${place.join('.')}`;
    return issue.consequence ? `(${text})` : text;
  });
}

describe('shapes', () => {
  test.for([
    [
      'a loop back into a step',
      ['start -> lead -> split [again] -> lead', 'split [default] -> end'],
    ],
    ['several edges into END', ['start -> fork -> legal -> end', 'fork -> finance -> end']],
    [
      'a gateway that merges and splits',
      ['start -> lead -> split [again] -> legal -> split', 'split [default] -> end'],
    ],
    [
      'a fork with two ways in',
      [
        'start -> split [again] -> fork -> legal -> end',
        'split [default] -> fork -> finance -> end',
      ],
    ],
    [
      'default out of a merge',
      ['start -> lead -> split [again] -> merge [default] -> end', 'split [default] -> merge'],
    ],
    [
      'an inclusive branch that may reject',
      [
        'start -> lead -> some [again] -> split [again] -> reject',
        'split [default] -> join -> end',
        'some [default] -> join',
      ],
    ],
    [
      'a loop around an inclusive block',
      [
        'start -> lead -> some [again] -> legal -> join -> split [again] -> lead',
        'some [default] -> join',
        'split [default] -> end',
      ],
    ],
  ])('%s is clean', ([, lines]) => {
    expect(found(lines)).toEqual([]);
  });

  test('an inclusive branch may reach its join by either of two edges, but not by both', () => {
    const through = (first, second) => [
      `start -> lead -> some [again] -> ${first} -> legal -> join -> end`,
      `${second} -> join`,
      'some [default] -> join',
    ];
    expect(found(through('split [again]', 'split [default]'))).toEqual([]);
    expect(found(through('fork', 'fork'))).toEqual(['inclusive-join@some', '(runs-twice@join)']);
  });

  test('a flow without conditions needs no form', () => {
    expect(validateGraph(sketch(LINE))).toEqual([]);
  });

  test.for([
    [
      'a lone card',
      [LINE, 'legal'],
      ['(step-edges@legal)', '(step-edges@legal)', 'unreachable@legal', '(no-exit@legal)'],
    ],
    [
      'an island',
      [LINE, 'legal -> board -> end', 'finance -> board'],
      [
        '(step-edges@legal)',
        '(step-edges@finance)',
        'unreachable@legal',
        '(unreachable@board)',
        '(unreachable@finance)',
      ],
    ],
    [
      'a missing edge',
      ['start -> lead', 'legal -> end'],
      [
        'step-edges@lead',
        '(step-edges@legal)',
        '(unreachable@legal)',
        '(unreachable@end)',
        '(no-exit@start)',
        '(no-exit@lead)',
      ],
    ],
    [
      'parallel branches that run into one step',
      ['start -> fork -> legal -> board -> end', 'fork -> finance -> board'],
      ['step-edges@board', '(runs-twice@board)'],
    ],
    [
      'an unreached edge into a join',
      ['start -> lead -> join -> end', 'legal -> join'],
      ['(step-edges@legal)', 'unreachable@legal', '(join-can-hang@join)'],
    ],
  ])('%s is one cause', ([, lines, expected]) => {
    expect(found(lines)).toEqual(expected);
  });

  test.for([
    [
      'shares its join',
      [
        'start -> fork -> some [again] -> legal -> join -> end',
        'some [default] -> join',
        'fork -> lead -> join',
      ],
    ],
    [
      'closes at a merge',
      ['start -> lead -> some [again] -> legal -> merge -> end', 'some [default] -> merge'],
    ],
    [
      'is entered from after its join',
      [
        'start -> lead -> some [again] -> legal -> join -> split [again] -> legal',
        'some [default] -> join',
        'split [default] -> end',
      ],
    ],
  ])('an inclusive fork that %s is refused', ([, lines]) => {
    expect(found(lines)).toContain('inclusive-join@some');
  });

  test('step-edges names the edges to merge and leaves out a loop back', () => {
    const flow = sketch(
      [
        'start -> split [again] -> lead -> split2 [again] -> lead',
        'split [default] -> lead',
        'split2 [default] -> end',
      ],
      { form },
    );
    expect(validateGraph(flow)).toMatchObject([
      { rule: 'step-edges', side: 'in', edgeIds: ['split-lead', 'split-lead+'] },
    ]);
  });
});

describe('conditions and settings', () => {
  test('a fault in a condition is reported on each edge that has it, with its span and field', () => {
    const flow = sketch(
      [
        'start -> lead -> split [1 < amount] -> end',
        'split [1 < amount] -> end',
        'split [default] -> end',
      ],
      { form: [{ ...amount, required: false }] },
    );
    const finding = {
      rule: 'condition-may-be-empty',
      fieldKey: 'amount',
      span: { start: 4, end: 10 },
    };
    expect(validateGraph(flow)).toMatchObject([
      { ...finding, edgeId: 'split-end' },
      { ...finding, edgeId: 'split-end+' },
    ]);
  });

  test('a second default is refused, and both are named', () => {
    const flow = sketch(['start -> lead -> split [default] -> end', 'split [ default ] -> end']);
    expect(validateGraph(flow)).toMatchObject([
      { rule: 'one-default', edgeIds: ['split-end', 'split-end+'] },
    ]);
  });

  test.for<[string, object, string[]]>([
    ['lead', { strategy: 'RATIO', ratio: 1 }, []],
    ['lead', { strategy: 'RATIO' }, ['vote-ratio@lead.ratio']],
    ['lead', { approvers: [{ type: 'FORM_FIELD', id: 'buyer' }, { type: 'OWNER' }] }, []],
    [
      'lead',
      { fallback: [{ type: 'LEADER', levels: 1.5 }] },
      ['leader-levels@lead.fallback.0.levels'],
    ],
    [
      'cc',
      { recipients: [{ type: 'LEADER' }, { type: 'USER', id: ' ' }] },
      ['approver-id@cc.recipients.1'],
    ],
    ['action', { action: 'pay', retries: 0, errorField: 'note' }, []],
    ['action', { action: 'pay', timeoutSeconds: 0 }, ['timer-delay@action.timeoutSeconds']],
    [
      'wait',
      { seconds: -1, fields: { gone: 'READ' } },
      ['timer-delay@wait.seconds', 'field-access@wait.fields.gone'],
    ],
  ])('%s with %j gives %j', ([id, settings, expected]) => {
    const options = { approverKinds: ['OWNER'] };
    expect(found(`start -> board -> ${id} -> end`, { nodes: { [id]: settings } }, options)).toEqual(
      expected,
    );
  });

  test.for<[object, string[]]>([
    [{ type: 'date', min: '2027-01-01', max: '2027-01-01' }, []],
    [{ type: 'date', max: '2027-02-30' }, ['field-bounds@form.0.max']],
    [{ type: 'number', min: '5' }, ['field-bounds@form.0.min']],
    [{ type: 'text', min: -1 }, ['field-bounds@form.0.min']],
    [{ type: 'text', key: 'applicant' }, ['field-key@form.0.key']],
    [{ type: 'multiselect', options: ['A', 'A'] }, ['field-options@form.0.options']],
    [{ type: 'list', fields: [amount, amount] }, ['field-key@form.0.fields.1.key']],
  ])('the field %j gives %j', ([field, expected]) => {
    expect(found(LINE, { form: [{ key: 'x', label: 'X', ...field }] })).toEqual(expected);
  });
});

describe('subprocesses', () => {
  const calling = (reference) => ({ nodes: { sub: { subprocessDefinition: reference } } });
  const CALL = 'start -> sub -> end';
  const rules = (settings, ...flows) =>
    found(CALL, { ...calling('inner:1'), ...settings }, { flows }).map(
      (text) => text.split('@')[0],
    );
  const inner = (settings, lines = LINE) => sketch(lines, { code: 'inner', ...settings });
  const kind = (...options) => ({ key: 'kind', label: 'Kind', type: 'select', options });
  const list = (...fields) => ({ key: 'items', label: 'Items', type: 'list', fields });

  test('without the flows, a well-spelt reference is clean', () => {
    expect(found(CALL, calling('inner:1'))).toEqual([]);
  });

  test('a flow that runs itself is a cycle, also when it is not among the flows', () => {
    expect(rules(calling('test:1'))).toEqual(['subprocess-cycle']);
  });

  test('a flow that is missing further down is reported on the step that leads to it', () => {
    expect(rules({}, inner(calling('gone:1'), CALL))).toEqual(['subprocess-missing']);
  });

  test('subprocesses may nest 32 deep, and a chain of thousands is refused by name', () => {
    const chain = (length) =>
      Array.from({ length }, (_, index) =>
        inner(
          { version: index + 1, ...calling(`inner:${index + 2}`) },
          index + 1 < length ? CALL : LINE,
        ),
      );
    expect(rules({}, ...chain(32))).toEqual([]);
    expect(rules({}, ...chain(33))).toEqual(['subprocess-depth']);
    expect(rules({}, ...chain(5000))).toEqual(['subprocess-depth']);
  });

  test.for([
    ['the same field', amount, amount, true],
    ['an optional field for a required one', { ...amount, required: false }, amount, false],
    ['text for a number', { ...amount, type: 'text' }, { ...amount, required: false }, false],
    ['long text for text', { ...amount, type: 'textarea' }, { ...amount, type: 'text' }, true],
    ['fewer options', kind('A'), kind('A', 'B'), true],
    ['more options', kind('A', 'B'), kind('A'), false],
    ['the same columns', list(amount), list(amount), true],
    ['a list without a required column', list(kind('A')), list(kind('A'), amount), false],
  ])('passing %s is judged by what the called flow can hold', ([, given, taken, fits]) => {
    expect(rules({ form: [given] }, inner({ form: [taken] }))).toEqual(
      fits ? [] : ['subprocess-form'],
    );
  });

  test('an edit in the called flow must suit the options here', () => {
    const editing = inner({
      form: [kind('A', 'B')],
      nodes: { lead: { fields: { kind: 'EDIT' } } },
    });
    expect(rules({ form: [kind('A')] }, editing)).toEqual(['subprocess-form']);
  });

  test('a called flow that asks nobody is no approval', () => {
    expect(rules({}, inner({}, 'start -> end'))).toEqual(['no-approval']);
  });

  test('a called flow in which nothing waits does not slow a loop', () => {
    const lines = ['start -> lead -> sub -> split [again] -> sub', 'split [default] -> end'];
    const loop = (called) => found(lines, calling('inner:1'), { flows: [inner({}, called)] });
    expect(loop(LINE)).toEqual([]);
    expect(loop('start -> end')).toEqual(['endless-loop@split']);
  });

  test('an edit in the called flow counts as the step’s own', () => {
    const flows = [inner({ form: [amount], nodes: { lead: EDITS } })];
    const lines = ['start -> split [amount > 5] -> board -> end', 'split [default] -> sub -> end'];
    expect(found(lines, calling('inner:1'), { flows })).toEqual(['edit-after-use@sub']);
  });
});

describe('warnings', () => {
  const loop = (open) => [
    `start -> lead -> merge -> ${open} -> legal -> join -> split [again] -> merge`,
    `${open.replace('again', 'default')} -> join`,
    'split [default] -> end',
  ];

  test('a loop waits if one parallel branch does, but not if that branch may be left out', () => {
    expect(found(loop('fork'))).toEqual([]);
    expect(found(loop('some [again]'))).toEqual(['endless-loop@split']);
  });

  test('an empty parallel branch is no way round an approval, and an empty inclusive one is', () => {
    expect(found(['start -> fork -> legal -> join -> end', 'fork -> join'])).toEqual([]);
    const flow = sketch(
      ['start -> some [again] -> legal -> join -> end', 'some [default] -> join'],
      { form },
    );
    expect(validateGraph(flow)).toMatchObject([
      {
        rule: 'no-approval',
        edgeIds: ['start-some', 'some-join', 'join-end'],
        choices: [{ nodeId: 'some', edgeId: 'some-join' }],
      },
    ]);
  });

  const USE = ['split [amount > 5] -> board -> merge', 'split [default] -> merge'];
  test.for([
    ['after the use', ['start -> split', ...USE, 'merge -> clerk -> end'], true],
    ['before the use', ['start -> clerk -> split', ...USE, 'merge -> end'], false],
    [
      'beside the use',
      ['start -> fork -> split', ...USE, 'merge -> join -> end', 'fork -> clerk -> join'],
      true,
    ],
    [
      'before the use in its own branch',
      ['start -> fork -> clerk -> split', ...USE, 'merge -> join -> end', 'fork -> join'],
      false,
    ],
    [
      'instead of the use',
      [
        'start -> lead -> split2 [again] -> split',
        ...USE,
        'merge -> end',
        'split2 [default] -> clerk -> end',
      ],
      false,
    ],
    [
      'that always leads back through the use',
      [
        'start -> lead -> split',
        ...USE,
        'merge -> split2 [again] -> clerk -> lead',
        'split2 [default] -> end',
      ],
      false,
    ],
    [
      'that leads back to after the use',
      [
        'start -> split',
        ...USE,
        'merge -> lead -> split2 [again] -> clerk -> lead',
        'split2 [default] -> end',
      ],
      true,
    ],
  ])('an edit %s is judged by whether it can bypass it', ([, lines, warns]) => {
    expect(found(lines, { nodes: { clerk: EDITS } })).toEqual(
      warns ? ['edit-after-use@clerk.fields.amount'] : [],
    );
  });

  test('changing the person who has already approved is an edit after use', () => {
    const nodes = {
      lead: { approvers: [{ type: 'FORM_FIELD', id: 'buyer' }] },
      clerk: { fields: { buyer: 'EDIT' } },
    };
    expect(found('start -> lead -> clerk -> end', { nodes })).toEqual([
      'edit-after-use@clerk.fields.buyer',
    ]);
  });
});
