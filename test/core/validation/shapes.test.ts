import { validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { form, found, LINE } from './found.ts';

test.for([
  ['a loop back into a step', ['start -> lead -> split [again] -> lead', 'split [default] -> end']],
  ['several edges into END', ['start -> fork -> legal -> end', 'fork -> finance -> end']],
  [
    'a gateway that merges and splits',
    ['start -> lead -> split [again] -> legal -> split', 'split [default] -> end'],
  ],
  [
    'a fork with two ways in',
    ['start -> split [again] -> fork -> legal -> end', 'split [default] -> fork -> finance -> end'],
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
