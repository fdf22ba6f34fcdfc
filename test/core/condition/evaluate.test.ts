import { existsSync, readFileSync } from 'node:fs';
import { compileCondition, evaluateCondition } from 'approval-flow-designer/core';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../support/random-flow.ts';

const SAMPLES = new URL('../../../../shared/samples/conditions.jsonl', import.meta.url);

const VALUES = {
  amount: 6000,
  金额: 3,
  राशि: 4,
  'unit cost': 7,
  discount: null,
  kind: 'travel',
  urgent: true,
  tags: ['it', 'hr'],
  start: '2027-02-27',
  end: '2027-03-02',
  items: [{ price: 1666.67 }, { price: 1666.66 }, { price: 1666.67 }],
  extra: { cost: { centre: 7 }, 'a b': 1 },
};

const answer = (text, values = VALUES) => {
  const result = evaluateCondition(text, values);
  return result.ok ? result.value : result.error.message;
};

test.skipIf(!existsSync(SAMPLES))('every sample gets the answer that expr-lang gave', () => {
  const lines = readFileSync(SAMPLES, 'utf8').trim().split('\n');
  expect(lines.length).toBeGreaterThan(200);
  for (const { condition, values, expected } of lines.map((line) => JSON.parse(line))) {
    const result = evaluateCondition(condition, values);
    expect(result.ok ? result.value : 'error', condition).toBe(expected);
  }
});

test.each([
  'amount > 5_000 && kind == "travel"',
  'amount >= 6e3 and amount <= 6000.0 and not (amount < 6000) and !(amount > 6000)',
  '金额 + राशि == $env["unit cost"]',
  '1 < 金额 <= 3 && !(1 < 金额 < 3) && 5 > 金额 > 1',
  'true || false && false',
  'not urgent == false',
  '1 > 2 == false',
  '2 + 3 * 4 == 14 && 10 - 3 - 2 == 5 && 8 / 4 / 2 == 1 && -2 * -3 == +6',
  '1 + discount ?? 2 == 3',
  'discount == nil && discount != 0 && discount not in [0, 1] && discount in [nil]',
  '(urgent ? 1 : false ? 2 : 3) == 1 && (urgent ?.5 : 1) == .5',
  'kind contains "rav" && kind not startsWith "x" && kind endsWith "el"',
  '"it" in tags && tags == ["it", "hr",] && tags != []',
  'kind + "s" == \'travels\'',
  String.raw`"\x41\u00e9\101\n\"\\" == 'AéA\012"\\' && "\U0001F600" == "😀"`,
  'len("😀京") == 2 && len(tags) == 2 && trim(" a\\t") == "a"',
  'upper("straße") == "STRAßE" && lower("ΟΔΟΣ İ") == "οδοσ i"',
  'round(2.5) == 3 && round(-2.5) == -3 && round(7 / 3) == 2 && round(-5 / 3) == -2',
  'min(3, 1, 2) == 1 && max(1 / 3, 0.3) > 0.33 && abs(-1 / 3) == 1 / 3',
  'date(end) - date(start) == duration("71h60m") && start < end',
  'date(start) + duration("24h") * 3 == date(end) && duration("1.5h") == duration("90m")',
  'count(items, .price > 1666.66) == 2 && sum([1, 2]) == 3 && count([true, false]) == 1',
  'any(tags, # == "hr") && all(items, {#.price > 1}) && none([], false) && all([], false)',
  'any(items, any(tags, # == "it") && .price > 1)',
  'extra.cost.centre == 7 && extra["a b"] == 1 && extra?.other == nil && discount?.a.b == nil',
  'discount == nil || discount > 1',
])('%s holds', (text) => expect(answer(text)).toBe(true));

describe('arithmetic agrees with paper', () => {
  test.each([
    '0.1 + 0.2 == 0.3',
    'sum(items, .price) == 5000 && !(sum(items, .price) > 5000)',
    '1.1 * 1.1 == 1.21 && 4.35 * 100 == 435 && round(1.005 * 100) == 101',
    '10 / 3 * 3 == 10 && 1 / 3 + 1 / 6 == 0.5 && 1 / 3 != 0.3333333333333333',
    '5.5 % 2 == 1.5 && -7 % 3 == -1 && 0.3 % 0.1 == 0 && 1e20 % 7 == 2',
    '1e21 + 1 > 1e21 && 9007199254740992 + 1 != 9007199254740992',
    '0.00000001 + 0.00000002 == 3e-8 && 1 / -4 < 0',
  ])('%s', (text) => expect(answer(text)).toBe(true));

  test('on seeded amounts of every size, against whole-number arithmetic', () => {
    const { below } = seeded(1);
    for (let round = 0; round < 20_000; round++) {
      const [a, b] = [0, 0].map(() => BigInt((below(10 ** (1 + below(7))) + 1) * (below(2) || -1)));
      const places = below(7);
      const at = (units, scale = places) => Number(`${units}e-${scale}`);
      const values = {
        a: at(a),
        b: at(b),
        sum: at(a + b),
        rest: at(a % b),
        product: at(a * b, 2 * places),
      };
      const text =
        'a + b == sum && sum - b == a && a * b == product && product / b == a && a % b == rest';
      expect(answer(text, values), JSON.stringify(values)).toBe(true);
    }
  });
});

test.each([
  ['true || missing > 1', 'The form has no field “missing”.'],
  ['constructor != nil', 'The form has no field “constructor”.'],
  ['$env["__proto__"] != nil', 'The form has no field “__proto__”.'],
  ['extra.constructor != nil', 'extra has no “constructor”.'],
  ['tags.length > 0', 'tags is a list, but a group of values is needed here.'],
  ['amount', 'amount is a number, but yes or no is needed here.'],
  ['kind && urgent', 'kind is text, but yes or no is needed here.'],
  ['amount == "6000"', '“==” does not work between a number and text.'],
  ['amount in ["6000"]', '“in” does not work between a number and text.'],
  ['discount < 1', '“<” does not work between empty and a number.'],
  ['start < date(end)', '“<” does not work between text and a date( ).'],
  ['amount / 0 > 1', 'The condition divides by zero.'],
  ['amount % (1 / 3 - 1 / 3) > 1', 'The condition divides by zero.'],
  ['date("2027-02-30") > date(end)', '“2027-02-30” is not a real date, written like 2027-03-01.'],
  ['duration("3d") > duration("1h")', '“3d” is not a duration, written like 72h or 1h30m.'],
  ['1e300 * 1e300 > 1', 'The calculation is too large.'],
])('%s has no answer', (text, message) => {
  expect(evaluateCondition(text, VALUES)).toMatchObject({
    error: { code: 'condition-error', message },
  });
});

test.each([Number.NaN, Infinity, '6000', undefined, 6000n, new Date(0)])(
  'an amount of %s takes neither side of a threshold',
  (amount) => {
    for (const text of ['amount > 5000', 'amount <= 5000', 'amount != 5000'])
      expect(evaluateCondition(text, { amount }).ok).toBe(false);
  },
);

test('inherited values are out of reach', () => {
  expect(answer('amount > 1', Object.create({ amount: 2 }))).toBe(
    'The form has no field “amount”.',
  );
  expect(answer('amount > 1', Object.assign(Object.create(null), { amount: 2 }))).toBe(true);
});

test('row functions that multiply without end are stopped, and the next condition is unharmed', () => {
  const text = `${'any([1, 2], '.repeat(60)}false${')'.repeat(60)}`;
  expect(answer(text)).toBe('The calculation is too large.');
  const items = Array.from({ length: 100_000 }, () => ({ price: 0.01 }));
  expect(answer('sum(items, .price) == 1000', { items })).toBe(true);
});

test('a compiled condition lists what it reads, and is kept only until many others have come', () => {
  const text = 'amount > 1 && any(items, .price > amount) && applicant.id != ""';
  const compiled = compileCondition(text);
  expect(compiled.names).toEqual(['amount', 'items', 'applicant']);
  expect(compileCondition(text)).toBe(compiled);
  for (let count = 0; count < 30; count++) compileCondition(`a > ${count}`.padEnd(19_000));
  expect(compileCondition(text)).not.toBe(compiled);
});
