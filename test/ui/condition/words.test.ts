import { createFormatter } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { conditionReason } from '../../../src/ui/condition/reason.ts';
import { conditionWords } from '../../../src/ui/condition/words.ts';
import { chinese } from '../../../src/ui/locales/zh-CN/catalogue.ts';
import { CONDITION_FORM } from '../../support/random-condition.ts';

const english = createFormatter('en');
const nameOf = (kind, id) => ({ 'user u1': 'Ada', 'role r1': 'Director' })[`${kind} ${id}`];

test.each([
  ['amount > 5000 && kind == "Travel"', 'Amount > 5,000 and Kind is Travel'],
  ['default', 'Otherwise'],
  ['amount = ', 'amount = '],
  ['amount > … && kind in … && …', 'Amount > … and Kind is one of … and …'],
  ['discount != nil && discount >= 3 || !urgent', 'Discount ≥ 3 or Urgent is no'],
  [
    'urgent && (level == nil || city != "")',
    'Urgent is yes and (Level is empty or City is filled in)',
  ],
  ['!(urgent || amount > 1)', 'not (Urgent is yes or Amount > 1)'],
  ['!(discount != nil && discount > 1)', 'not (Discount > 1)'],
  ['kind not in ["Travel", "Meals"]', 'Kind is none of Travel, Meals'],
  [
    'owner == "u1" && "r1" in applicant.roles',
    'Owner is Ada and Applicant’s roles includes Director',
  ],
  ['start >= "2027-03-01"', 'Start is on or after Mar 1, 2027'],
  ['date(end) - date(start) > duration("72h")', 'End − Start > 3 days'],
  ['(amount - (discount ?? 0)) * 2 < 1', '(Amount − Discount (0 if empty)) × 2 < 1'],
  ['sum(items, .tax ?? 0) > 500', 'Total Tax of Items > 500'],
  [
    'any(items, .kind == "Hotel" && .amount > 1)',
    'Items has a row where (Type is Hotel and Price > 1)',
  ],
  ['city not contains "{left}"', 'City does not contain “{left}”'],
])('%s reads as “%s”', (text, words) => {
  expect(conditionWords(text, CONDITION_FORM, english, nameOf)).toBe(words);
});

test('the words follow the formatter’s language', () => {
  const fields = [{ key: 'a', label: '金额', type: 'number' }];
  expect(conditionWords('a > 5000 or a == nil', fields, createFormatter('zh-CN', chinese))).toBe(
    '金额 > 5,000 或 金额为空',
  );
});

test.each([
  ['amount > 5000', 'Amount 6,000 > 5,000'],
  ['amount > 7000 && kind == "Meals"', 'Amount 6,000 ≤ 7,000'],
  ['amount > 7000 || kind == "Meals"', 'Amount 6,000 ≤ 7,000 and Kind is Travel, not Meals'],
  ['amount > 7000 || kind == "Travel"', 'Kind is Travel'],
  ['discount != nil && discount > 3', 'Discount is empty'],
  ['end != nil && end > start', 'End (Mar 4, 2027) is after Start (Mar 1, 2027)'],
  ['date(end) - date(start) > duration("48h")', 'End − Start (3 days) > 2 days'],
  ['sum(items, .amount) > 0.3', 'Total Price of Items (0.3) ≤ 0.3'],
  ['any(items, .amount > 1)', 'Items has no row where Price > 1'],
  ['"it" in tags', 'Tags (empty) does not include it'],
  ['amount / 0 > 1', 'The condition divides by zero.'],
])('%s is explained as “%s”', (text, reason) => {
  const values = {
    amount: 6000,
    kind: 'Travel',
    discount: null,
    start: '2027-03-01',
    end: '2027-03-04',
    tags: [],
    items: [{ amount: 0.1 }, { amount: 0.2 }],
  };
  expect(conditionReason(text, CONDITION_FORM, values, english)).toBe(reason);
});
