import { expect, test } from 'vitest';
import { checkCondition } from '../../../src/core/condition/check.ts';
import { conditionScope } from '../../../src/core/model/condition-scope.ts';
import { CONDITION_FORM } from '../../support/random-condition.ts';

const scope = conditionScope(CONDITION_FORM);
const findings = (text) =>
  checkCondition(text, scope).findings.map(({ rule, span, message, field }) => [
    rule,
    text.slice(span.start, span.end),
    message,
    field?.join('.'),
  ]);

test.each([
  'amount > 5000 && kind in ["Travel"] && "it" in tags && tags != []',
  'discount == 3 || discount != 4 || discount in [1, 2] || (discount ?? 0) > 3',
  'discount != nil && discount > 3',
  'nil != discount and urgent and 1 < discount < 3',
  'discount == nil || discount > 3',
  '!(discount == nil) && discount > 3',
  '!(discount == nil || end == nil) && discount > 3 && end > start',
  '(discount == 1 || discount in [2]) && discount > 0',
  '(discount != nil ? discount : 0) > 3',
  'discount == nil ? urgent : discount > 3',
  'discount != nil && any(items, .amount > discount)',
  'any(items, .tax != nil && .tax > 1) && sum(items, .tax ?? 0) > 1',
  '(level ?? "None") == "None"',
  '(urgent ? kind : "Other") == "Other"',
  'city contains "a" && len(city) > 1 && start >= "2027-03-01"',
  'applicant.department startsWith "R" && "hr" in applicant.roles && owner == applicant.id',
  'extra != nil && extra.cost > 1 && (extra?.a ?? 0) > 1',
])('%s is sound', (text) => expect(findings(text)).toEqual([]));

test.each([
  ['discount > 3 && discount < 9', 'discount', 'Discount'],
  ['discount != nil || discount > 3', 'discount', 'Discount'],
  ['discount == nil && discount > 3', 'discount', 'Discount'],
  ['(discount != nil || urgent) && discount > 3', 'discount', 'Discount'],
  ['discount != 3 && discount > 3', 'discount', 'Discount'],
  ['(urgent ? discount : 0) > 3', 'discount', 'Discount'],
  ['date(end) > date(start)', 'end', 'End'],
  ['owner startsWith "a"', 'owner', 'Owner'],
  ['extra.cost > 1', 'extra', 'Extra'],
  ['sum(items, .tax) > 1', '.tax', 'Tax'],
  ['any(items, .tax != nil) && any(items, .tax > 1)', '.tax', 'Tax'],
  ['any(items, .tax != nil && any(items, .tax > 1))', '.tax', 'Tax'],
])('%s may meet an empty value', (text, culprit, label) => {
  expect(findings(text)).toEqual([
    [
      'condition-may-be-empty',
      culprit,
      `${label} may be left empty. Check first that it is filled in.`,
      culprit.replace('.', 'items.'),
    ],
  ]);
});

test.each([
  ['amuont > 5', 'amuont', 'The form has no field “amuont”. Did you mean amount?'],
  ['Amount > 5', 'Amount', 'The form has no field “Amount”. Did you mean amount?'],
  ['budget > 5 && budget < 9', 'budget', 'The form has no field “budget”.'],
  ['kind == Meals', 'Meals', 'The form has no field “Meals”. Did you mean "Meals"?'],
  ['any(items, tax == 1)', 'tax', 'The form has no field “tax”. Did you mean .tax?'],
  ['any(items, .price > 1)', '.price', 'Items has no “price”. Did you mean amount?'],
  ['applicant.role == "a"', 'applicant.role', 'applicant has no “role”. Did you mean roles?'],
  ['tags.length > 1', 'tags', 'Tags has no “length”. Did you mean len( )?'],
  ['kind == "travel"', '"travel"', '“travel” is not an option of Kind. Did you mean "Travel"?'],
  ['kind not in ["Meals", "Gift"]', '"Gift"', '“Gift” is not an option of Kind.'],
  ['"legal" in tags', '"legal"', '“legal” is not an option of Tags.'],
  ['tags == ["legal"]', '"legal"', '“legal” is not an option of Tags.'],
  ['any(tags, # == "legal")', '"legal"', '“legal” is not an option of Tags.'],
  ['(level ?? "Low") == "Mid"', '"Mid"', '“Mid” is not an option of Level.'],
  ['start > "2027-3-1"', '"2027-3-1"', '“2027-3-1” is not a real date, written like 2027-03-01.'],
  ['duration("3d") > duration("1h")', '"3d"', '“3d” is not a duration, written like 72h or 1h30m.'],
  ['amount + 1', 'amount + 1', 'This value is a number, but yes or no is needed here.'],
  ['urgent && amount', 'amount', 'Amount is a number, but yes or no is needed here.'],
  ['amount == "5"', 'amount == "5"', '“==” does not work between a number and text.'],
  ['amount in [1, "2"]', '"2"', 'This value is text, but a number is needed here.'],
  ['amount > nil', 'amount > nil', '“>” does not work between a number and empty.'],
  ['tags contains "it"', 'tags', 'Write "a" in x instead of x contains "a".'],
  [
    'start - start > 3',
    'start - start',
    '“-” does not work between text and text. Did you mean date(x) - date(y)?',
  ],
  ['amount / 0 > 1', '0', 'The condition divides by zero.'],
])('%s is mistyped', (text, culprit, message) => {
  expect(findings(text).map((finding) => finding.slice(0, 3))).toEqual([
    ['condition-type', culprit, message],
  ]);
});

test('text that does not parse has one finding, of syntax', () => {
  expect(findings('amuont = 5')).toEqual([
    ['condition-syntax', '=', 'At character 8: Write == instead of =.', undefined],
  ]);
});
