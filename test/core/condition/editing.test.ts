import { describe, expect, test } from 'vitest';
import { completionsAt, hoverAt } from '../../../src/core/condition/assist.ts';
import { guardCondition } from '../../../src/core/condition/guard.ts';
import {
  renameField,
  renameOption,
  usesField,
  usesOption,
} from '../../../src/core/condition/rewrite.ts';
import { readRuleTree, writeRuleTree } from '../../../src/core/condition/rule-tree.ts';
import { ruleSubjects } from '../../../src/core/condition/rule.ts';
import { conditionScope } from '../../../src/core/model/condition-scope.ts';
import { CONDITION_FORM } from '../../support/random-condition.ts';

const scope = conditionScope(CONDITION_FORM);

describe('renaming', () => {
  test.each([
    [
      ['amount'],
      'total',
      "amount>1  and any(items, .amount > amount) or city=='amount'",
      "total>1  and any(items, .amount > total) or city=='amount'",
    ],
    [
      ['items', 'amount'],
      'cost',
      'sum(items, .amount) > amount + sum(other, .amount)',
      'sum(items, .cost) > amount + sum(other, .amount)',
    ],
    [
      ['items', 'amount'],
      'a b',
      'any(items, .amount > #.amount)',
      'any(items, #["a b"] > #["a b"])',
    ],
    [['items', 'a b'], 'c', 'any(items, #["a b"] > 1)', 'any(items, #.c > 1)'],
    [['unit cost'], 'cost', '$env["unit cost"] > 1', 'cost > 1'],
    [['count'], 'null', 'count(items, true) > count', 'count(items, true) > $env["null"]'],
    [['id'], 'code', 'applicant.id == id', 'applicant.id == code'],
    [['amount'], 'total', '(amount = 5 AND amount >', '(total = 5 AND total >'],
  ])('%j to %s in %s', (path, key, before, after) => {
    expect(usesField(before, path)).toBe(true);
    expect(renameField(before, path, key)).toBe(after);
    expect(usesField(after, path)).toBe(false);
  });

  test.each([
    [['kind'], `kind == 'Travel' || level == "Travel"`, 'kind == "Trip" || level == "Travel"'],
    [
      ['kind'],
      '"Travel" != kind && kind not in ["Meals","Travel"]',
      '"Trip" != kind && kind not in ["Meals","Trip"]',
    ],
    [['level'], '(level ?? "Travel") == "Travel"', '(level ?? "Trip") == "Trip"'],
    [['kind'], 'lower(kind) == "travel"', 'lower(kind) == "trip"'],
    [
      ['tags'],
      '"Travel" in tags && any(tags, # == "Travel")',
      '"Trip" in tags && any(tags, # == "Trip")',
    ],
    [
      ['items', 'kind'],
      'any(items, .kind == "Travel" && kind == "Travel")',
      'any(items, .kind == "Trip" && kind == "Travel")',
    ],
    [
      ['kind'],
      'kind in ["Meals", "Travel"] && city == "Travel" && …',
      'kind in ["Meals", "Trip"] && city == "Travel" && …',
    ],
  ])('an option of %j in %s', (path, before, after) => {
    expect(usesOption(before, path, 'Travel')).toBe(true);
    expect(renameOption(before, path, 'Travel', 'Trip')).toBe(after);
    expect(usesOption(after, path, 'Travel')).toBe(false);
  });
});

describe('guarding', () => {
  test.each([
    ['discount>3', 'discount != nil && discount>3'],
    ['urgent || discount > 3', 'urgent || (discount != nil && discount > 3)'],
    ['!(discount > 3)', '!(discount != nil && discount > 3)'],
    ['1 < discount <= 5', 'discount != nil && 1 < discount <= 5'],
    ['owner not contains "a"', 'owner != nil && owner not contains "a"'],
    ['any(items, .tax > 1)', 'any(items, .tax != nil && .tax > 1)'],
    ['sum(items, .tax) > 1', 'sum(items, .tax ?? 0) > 1'],
    ['(urgent ? discount : 5) > 3', '(urgent ? (discount ?? 0) : 5) > 3'],
    ['discount >', 'discount >'],
  ])('%s becomes %s', (before, after) => expect(guardCondition(before, scope)).toBe(after));

  test('one field leaves the others as they are', () => {
    expect(guardCondition('discount > 1 && end > start', scope, ['end'])).toBe(
      'discount > 1 && end != nil && end > start',
    );
  });
});

describe('the rule tree', () => {
  const subjects = ruleSubjects(scope);
  const outline = (item) => {
    if (item.kind === 'group') return { [item.match]: item.items.map(outline) };
    if (item.kind === 'expression') return `typed: ${item.text}`;
    const { subject, operator, value } = item;
    return [subject?.measure, subject?.path.join('.'), operator, JSON.stringify(value)]
      .filter(Boolean)
      .join(' ');
  };

  test.each([
    ['amount > 5000', { all: ['amount above 5000'] }],
    ['discount != nil && discount <= -3', { all: ['discount at-most -3'] }],
    [
      'discount != nil && discount != nil && discount > 3',
      { all: ['discount filled', 'discount above 3'] },
    ],
    [
      'end != nil && end < "2027-03-01" || !urgent',
      { any: ['end below "2027-03-01"', 'urgent no'] },
    ],
    [
      'kind not in ["Meals"] && ("it" in tags || len(tags) == 0)',
      { all: ['kind none-of ["Meals"]', { any: ['tags includes "it"', 'tags empty'] }] },
    ],
    [
      'city == "" || "hr" not in applicant.roles',
      { any: ['city empty', 'applicant.roles excludes "hr"'] },
    ],
    [
      'sum(items, .tax ?? 0) > 1 && len(items) >= 2',
      { all: ['sum items.tax above 1', 'count items at-least 2'] },
    ],
    ['any(items, .tax != nil && .tax > 1)', { all: ['any items.tax above 1'] }],
    [
      'urgent && (amount>1 ? urgent:false) && amount*2 > 1',
      { all: ['urgent yes', 'typed: amount>1 ? urgent:false', 'typed: amount*2 > 1'] },
    ],
    ['kind == "Gone" || missing > 1', { any: ['typed: kind == "Gone"', 'typed: missing > 1'] }],
    ['amount > … && … && kind in …', { all: ['amount above', '', 'kind one-of'] }],
    ['', { all: [''] }],
  ])('reads %j and writes the same text back', (text, expected) => {
    const tree = readRuleTree(text, subjects);
    expect(outline(tree)).toEqual(expected);
    expect(writeRuleTree(tree)).toBe(text);
  });

  test('reads other spellings of a rule', () => {
    expect(outline(readRuleTree('1 < amount <= 5 and urgent == false', subjects))).toEqual({
      all: [{ all: ['amount above 1', 'amount at-most 5'] }, 'urgent no'],
    });
  });

  test('has no reading of text that does not parse', () => {
    expect(readRuleTree('urgent) || (urgent', subjects)).toBeUndefined();
  });
});

describe('assistance', () => {
  const complete = (marked) => {
    const text = marked.replace('▏', '');
    const { span, items } = completionsAt(text, marked.indexOf('▏'), scope);
    return items.map((item) => text.slice(0, span.start) + item.text + text.slice(span.end));
  };

  test.each([
    ['amo▏ > 1', 'amount > 1'],
    ['▏', '$env["unit cost"]'],
    ['urgent && su▏', 'urgent && sum'],
    ['urgent ▏', 'urgent and'],
    ['level == ▏', 'level == "High"'],
    ['any(items, ▏', 'any(items, .tax'],
  ])('%s offers %s', (marked, expected) => expect(complete(marked)).toContain(expected));

  test.each([
    ['kind == "▏"', ['kind == "Travel"', 'kind == "Meals"']],
    ['"▏" not in tags', ['"it" not in tags', '"hr" not in tags']],
    ['kind in ["x", "M▏', ['kind in ["x", "Travel"', 'kind in ["x", "Meals"']],
    ['any(items, .kind != "▏")', ['any(items, .kind != "Travel")', 'any(items, .kind != "Hotel")']],
    ['sum(items, .▏)', ['sum(items, .amount)', 'sum(items, .tax)', 'sum(items, .kind)']],
    ['applicant.r▏', ['id', 'department', 'roles', 'positions'].map((key) => `applicant.${key}`)],
    ['city == "▏"', []],
    ['amount > 5▏', []],
  ])('%s offers only what fits', (marked, expected) => expect(complete(marked)).toEqual(expected));

  test('a hover tells a column from the field of the same key', () => {
    const text = 'sum(items, .amount) > amount';
    expect(hoverAt(text, 1, scope)).toMatchObject({ kind: 'function', name: 'sum' });
    expect(hoverAt(text, 13, scope).type.label).toBe('Price');
    expect(hoverAt(text, 23, scope).type.label).toBe('Amount');
    expect(hoverAt(text, 20, scope)).toBeUndefined();
  });
});
