import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { amount, EDITS, found, LINE } from './found.ts';

const calling = (reference) => ({ nodes: { sub: { subprocessDefinition: reference } } });
const CALL = 'start -> sub -> end';
const rules = (settings, ...flows) =>
  found(CALL, { ...calling('inner:1'), ...settings }, { flows }).map((text) => text.split('@')[0]);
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
  ['a list without an optional column', list(amount), list(amount, kind('A')), false],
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
