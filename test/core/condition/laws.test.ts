import { createFormatter, evaluateCondition } from 'approval-flow-designer/core';
import { describe, expect, test } from 'vitest';
import { completionsAt, hoverAt } from '../../../src/core/condition/assist.ts';
import { checkCondition } from '../../../src/core/condition/check.ts';
import { explainCondition } from '../../../src/core/condition/explain.ts';
import { guardCondition } from '../../../src/core/condition/guard.ts';
import { parseCondition } from '../../../src/core/condition/parse.ts';
import { printCondition } from '../../../src/core/condition/print.ts';
import { renameField, renameOption } from '../../../src/core/condition/rewrite.ts';
import { readRuleTree, writeRuleTree } from '../../../src/core/condition/rule-tree.ts';
import { ruleSubjects } from '../../../src/core/condition/rule.ts';
import { conditionScope } from '../../../src/core/model/condition-scope.ts';
import { conditionReason } from '../../../src/ui/condition/reason.ts';
import { conditionWords } from '../../../src/ui/condition/words.ts';
import { CONDITION_FORM, randomConditions } from '../../support/random-condition.ts';

const scope = conditionScope(CONDITION_FORM);
const subjects = ruleSubjects(scope);
const formatter = createFormatter('en');
const answer = (text, values) => evaluateCondition(text, values).value;
const shape = (text) =>
  JSON.stringify(parseCondition(text).expression, (key, value) =>
    key === 'start' || key === 'end' ? undefined : value,
  );

function forSeeds(check) {
  for (let seed = 0; seed < 1200; seed++) {
    const { condition, values } = randomConditions(seed);
    check(condition(), Array.from({ length: 6 }, values));
  }
}

test('printing and parsing again gives the same expression', () => {
  forSeeds((text) => {
    expect(shape(printCondition(parseCondition(text).expression)), text).toBe(shape(text));
  });
});

test('guards satisfy the checker, and what satisfies the checker always has an answer', () => {
  forSeeds((text, samples) => {
    const guarded = guardCondition(text, scope);
    expect(checkCondition(guarded, scope).findings, text).toEqual([]);
    for (const values of samples) expect(answer(guarded, values), guarded).toBeTypeOf('boolean');
  });
});

test('guards change nothing for a form that is filled in', () => {
  forSeeds((text, samples) => {
    const guarded = guardCondition(text, scope);
    for (const sample of samples) {
      const items = sample.items.map((row) => ({ ...row, tax: 3 }));
      const values = { ...sample, items, discount: 2, end: '2027-03-02', level: 'Low', owner: 'a' };
      expect(answer(guarded, values), text).toBe(answer(text, values));
    }
  });
});

test('a trip through the rule builder changes no answer and adds no problem', () => {
  forSeeds((unguarded, samples) => {
    const text = guardCondition(unguarded, scope);
    const written = writeRuleTree(readRuleTree(text, subjects));
    expect(checkCondition(written, scope).findings, text).toEqual([]);
    for (const values of samples) expect(answer(written, values), text).toBe(answer(text, values));
  });
});

test('renaming a field, a column and an option in the text and the values changes no answer', () => {
  forSeeds((text, samples) => {
    const field = renameField(text, ['amount'], 'a b');
    const column = renameField(field, ['items', 'amount'], 'c d');
    const renamed = renameOption(column, ['kind'], 'Travel', 'Trip');
    for (const values of samples) {
      const { amount, ...rest } = values;
      const items = values.items.map(({ amount: cell, ...row }) => ({ ...row, 'c d': cell }));
      const after = { ...rest, items, 'a b': amount, kind: values.kind.replace('Travel', 'Trip') };
      expect(answer(renamed, after), text).toBe(answer(text, values));
    }
  });
});

test('each fact of an explanation is true when evaluated alone', () => {
  forSeeds((text, [values]) => {
    for (const { node, holds } of explainCondition(text, values).facts ?? [])
      expect(answer(printCondition(node), values), text).toBe(holds);
  });
});

/** Everything that reads a condition's text. */
function runEveryPass(text, values) {
  const { expression, findings } = checkCondition(text, scope);
  if (expression) printCondition(expression);
  const tree = readRuleTree(text, subjects);
  if (tree) writeRuleTree(tree);
  guardCondition(text, scope);
  renameOption(renameField(text, ['amount'], 'total'), ['kind'], 'Travel', 'Trip');
  completionsAt(text, text.length >> 1, scope);
  hoverAt(text, text.length >> 1, scope);
  conditionWords(text, CONDITION_FORM, formatter);
  conditionReason(text, CONDITION_FORM, values, formatter);
  return { findings, result: evaluateCondition(text, values) };
}

test('damaged text gives an answer or a located message, never an exception', () => {
  for (let seed = 0; seed < 4000; seed++) {
    const { damaged, values } = randomConditions(seed);
    const text = damaged();
    const { findings, result } = runEveryPass(text, values());
    const misplaced = [...findings, ...(result.ok ? [] : [result.error])].filter(
      ({ span, message }) =>
        !message || span.start < 0 || span.start > span.end || span.end > text.length,
    );
    expect(misplaced, text).toEqual([]);
  }
});

describe('limits', () => {
  const values = { ...randomConditions(0).values(), a: false, n: 1 };
  const nest = (open, core, close, depth) => open.repeat(depth) + core + close.repeat(depth);

  test.each([
    ['3,000 alternatives', `${'a || '.repeat(3000)}true`],
    ['4,000 terms', `${'n + '.repeat(4000)}0.1 == 4000.1`],
    ['4,000 quotients', `${'n/3+'.repeat(3999)}0 == 1333`],
    ['a chain of 4,000 comparisons', `${'n <= '.repeat(3900)}1`],
    ['a list of 5,000', `n in [${'2, '.repeat(5000)}1]`],
    ['200 brackets', nest('(', 'true', ')', 200)],
    ['200 negations', nest('!(', 'true', ')', 200)],
    ['200 mixed levels', nest('(a || true && ', 'true', ')', 200)],
    ['200 calls', `${nest('abs(0 + 1 * ', 'n', ')', 200)} == 1`],
    ['100 choices', nest('(a ? a : ', 'true', ')', 100)],
  ])('%s pass through everything', (_title, text) => {
    expect(runEveryPass(text, values).result).toEqual({ ok: true, value: true });
  });

  test.each([
    ['201 brackets', nest('(', 'true', ')', 201)],
    ['open brackets', '['.repeat(19_000)],
    ['negations', `${'!'.repeat(19_000)}a`],
    ['negated products', `${'!(a)*'.repeat(3900)}a`],
    ['choices', `${'(a)?a:'.repeat(3000)}a`],
    ['members', `a${'.a'.repeat(9000)}`],
    ['equalities', `a${'==a'.repeat(6000)}`],
    ['chains in chains', nest('0 < (', 'n', ' < 2 ? 1 : 0)', 50)],
  ])('%s past the depth limit are refused', (_title, text) => {
    expect(runEveryPass(text, values).result.error.message).toContain('limit of 200 levels');
  });

  test('text past the length limit is refused', () => {
    expect(answer('true'.padEnd(20_000), {})).toBe(true);
    expect(evaluateCondition('true'.padEnd(20_001), {}).error.message).toContain(
      '20,000 characters',
    );
  });
});
