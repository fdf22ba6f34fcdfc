import { expect, test } from 'vitest';
import { parseCondition } from '../../../src/core/condition/parse.ts';
import { printCondition, printName, quote } from '../../../src/core/condition/print.ts';

test.each([
  ['amount = 5', '=', 'Write == instead of =.'],
  ['amount === 5', '===', 'Write == instead of ===.'],
  ['amount <> 5', '<>', 'Write != instead of <>.'],
  ['amount => 5', '=>', 'Write >= instead of =>.'],
  ['amount ≥ 5', '≥', 'Write >= instead of ≥.'],
  ['金额 ＞ 5', '＞', 'Write > instead of ＞.'],
  ['金额 ＞＝ 5', '＞＝', 'Write >= instead of ＞＝.'],
  ['金额 > ５０', '５０', 'Write 50 instead of ５０.'],
  ['（a > 5)', '（', 'Write ( instead of （.'],
  ['a AND b', 'AND', 'Write && instead of AND.'],
  ['a | b', '|', 'Write || instead of |.'],
  ['a 且 b', '且', 'Write && instead of 且.'],
  ['NOT a', 'NOT', 'Write not instead of NOT.'],
  ['a not IN b', 'IN', 'Write in instead of IN.'],
  ['a == null', 'null', 'Write nil instead of null.'],
  ['a == True', 'True', 'Write true instead of True.'],
  ['a == “x”', '“', 'Write " instead of “.'],
  ['${a > 1}', '$', 'Write x > 5 instead of ${x > 5}.'],
  ['a > 5,000', ',', 'Write a number in plain digits, like 5000 or 0.15, instead of 5,000.'],
  ['a in [5,000]', ',', 'Write a number in plain digits, like 5000 or 0.15, instead of 5,000.'],
  ['a > 5k', '5k', 'Write a number in plain digits, like 5000 or 0.15, instead of 5k.'],
  ['a > 1e999', '1e999', 'Write a number in plain digits, like 5000 or 0.15, instead of 1e999.'],
  ['a in 1..5', '..', '.. is not supported. Use 1 <= x <= 5.'],
  ['a matches "x"', 'matches', 'matches is not supported. Use contains, startsWith, endsWith.'],
  ['a ** 2 > 1', '**', '** is not supported. Use x * x.'],
  ['a[0] > 1', '[', '[ is not supported. Use any(items, .price > 5).'],
  [
    'a.includes("x")',
    '(',
    '.includes( ) is not supported. Use len(x), lower(x), x contains "a", "a" in x.',
  ],
  ['a ?? 0 > 3', '>', 'Put ?? in parentheses with its two sides, like (amount ?? 0) > 5.'],
  ['.price > 3', '.', 'A column needs its list, like sum(items, .price).'],
  ['any(a)', 'any(a)', 'The number of values in any( ) must be 2.'],
  ['a == "x', '"x', '" is missing.'],
  [String.raw`a == "C:\dir"`, String.raw`"C:\dir"`, String.raw`Write \\ instead of \.`],
  ['a > && b', '&&', 'A field or a value is missing.'],
  ['a > 1 b', 'b', 'An operator, such as == or &&, is missing before b.'],
  ['a > 1)', ')', ') does not belong here.'],
])('%s is refused at %s', (text, culprit, advice) => {
  const start = text.indexOf(culprit);
  expect(parseCondition(text).error).toMatchObject({
    code: 'condition-syntax',
    message: `At character ${start + 1}: ${advice}`,
    span: { start, end: start + culprit.length },
  });
});

test('a condition that stops short is refused at its end', () => {
  expect(parseCondition('(a > 1').error.message).toBe('At character 7: ) is missing.');
  expect(parseCondition('a >').error.span).toEqual({ start: 3, end: 3 });
  expect(parseCondition(' ').error.message).toBe('The condition is empty.');
});

test.each([
  ['not a == b', '!a == b'],
  ['not (a == b)', '!(a == b)'],
  ['a or b and c', 'a || (b && c)'],
  ['(a or b) and c', '(a || b) && c'],
  ['1 < n <= 5', '1 < n && n <= 5'],
  ['not (a in [1])', 'a not in [1]'],
  ['a - (b - c) * -d > 0', 'a - (b - c) * -d > 0'],
  ['1 + a ?? 0 > 1', '1 + (a ?? 0) > 1'],
  ['any(a, {#.b > #["c d"]})', 'any(a, .b > #["c d"])'],
])('%s is read as %s', (text, printed) => {
  expect(printCondition(parseCondition(text).expression)).toBe(printed);
});

test.each(['a b', 'a"b\\', '😀', '1st', 'null', 'in', '$env', 'a\u2028\n\u0001', '金额'])(
  'the key or text %j survives being written',
  (key) => {
    expect(parseCondition(`${printName(key)} == ${quote(key)}`).expression).toMatchObject({
      left: { kind: 'name', name: key },
      right: { kind: 'literal', value: key },
    });
  },
);
