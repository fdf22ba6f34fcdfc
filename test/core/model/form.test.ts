import { expect, test } from 'vitest';
import { checkForm } from 'approval-flow-designer/core';

const options = ['a', 'b'];
const fields = [{ key: 'price', label: 'Price', type: 'number', required: true }];
const check = (field, value) => checkForm([{ key: 'x', label: 'X', ...field }], { x: value });

test.each([
  [{ type: 'number' }, '250000.00', 250000],
  [{ type: 'number' }, ' -1.5 ', -1.5],
  [{ type: 'number' }, '', null],
  [{ type: 'number', required: true }, 0, 0],
  [{ type: 'boolean' }, undefined, false],
  [{ type: 'boolean', required: true }, 'false', false],
  [{ type: 'text' }, null, ''],
  [{ type: 'date' }, '2028-02-29', '2028-02-29'],
  [{ type: 'select', options }, '', null],
  [{ type: 'multiselect', options }, undefined, []],
  [{ type: 'list', fields }, [{ price: '5' }], [{ price: 5 }]],
  [{ type: 'custom' }, { files: ['a.pdf'] }, { files: ['a.pdf'] }],
])('in %j, %j becomes %j', (field, value, expected) => {
  expect(check(field, value)).toEqual({ ok: true, form: { x: expected } });
});

test.each([
  [{ type: 'number' }, 'abc', 'X must be a number'],
  [{ type: 'number' }, '1,5', 'X must be a number'],
  [{ type: 'number' }, '0x10', 'X must be a number'],
  [{ type: 'number' }, Infinity, 'X must be a number'],
  [{ type: 'number' }, true, 'X must be a number'],
  [{ type: 'number', min: 1000 }, 5, 'X must be at least 1,000.'],
  [{ type: 'text', required: true }, '  ', 'X is required.'],
  [{ type: 'text', max: 2 }, 'abc', 'X is too long'],
  [{ type: 'date' }, '2027-02-30', 'X must be a real date'],
  [{ type: 'date', max: '2027-01-01' }, '2027-01-02', 'X must be on or before 2027-01-01.'],
  [{ type: 'multiselect', options }, ['a', 'c'], 'X must be among: a, b.'],
  [{ type: 'list', fields }, [{ price: 1 }, {}], 'X, row 2, Price is required.'],
  [{ type: 'list', fields }, [7], 'X, row 1 must be an object'],
])('in %j, %s is refused', (field, value, message) => {
  expect(check(field, value).error).toMatchObject({
    code: 'invalid-form',
    message: expect.stringContaining(message),
  });
});

test('every problem is listed with its place, undeclared keys included', () => {
  const { error } = checkForm(fields, JSON.parse('{ "__proto__": 1, "prize": 2 }'));
  expect(error.problems.map(({ path }) => path)).toEqual([['price'], ['__proto__'], ['prize']]);
});
