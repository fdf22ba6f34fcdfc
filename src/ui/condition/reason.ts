import type { Expression } from '../../core/condition/ast.ts';
import { approximate } from '../../core/condition/exact.ts';
import { explainCondition, type Fact } from '../../core/condition/explain.ts';
import { isDefaultCondition } from '../../core/condition/keywords.ts';
import { isGuardOf } from '../../core/condition/narrow.ts';
import { isOrderOperator } from '../../core/condition/operators.ts';
import { Timing } from '../../core/condition/values.ts';
import type { Formatter } from '../../core/messages/message.ts';
import type { Field, FormValues } from '../../core/model/field.ts';
import {
  comparisonWords,
  dayWords,
  lengthWords,
  isBlankConstant,
  joinWords,
  phrase,
  sideWords,
  testWords,
  valueWords,
} from './phrases.ts';
import type { NameLookup, Voice } from './phrases.ts';

const MOST_FACTS = 6;

function isConstant(node: Expression): boolean {
  if (node.kind === 'list') return node.items.every(isConstant);
  if (node.kind === 'call' && (node.name === 'date' || node.name === 'duration'))
    return isConstant(node.operands[0]);
  return node.kind === 'literal';
}

function shown(value: unknown, side: Expression, voice: Voice): string {
  if (!(value instanceof Timing)) return valueWords(value, side, voice);
  return (value.kind === 'time' ? dayWords : lengthWords)(approximate(value.milliseconds), voice);
}

function factWords({ node, holds, sides }: Fact, voice: Voice): string {
  if (node.kind !== 'compare' || !sides) return testWords(node, holds, voice);
  const { left, operator, right } = node;
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && isConstant(right)) {
    if ((operator === '==') === holds || isBlankConstant(right))
      return testWords(node, holds, voice);
    return phrase(voice, 'words.is-instead', {
      left: sideWords(left, right, voice),
      value: shown(sides[0], left, voice),
      right: sideWords(right, left, voice),
    });
  }
  const withValue = (side: Expression, other: Expression, value: unknown) => {
    const subject = sideWords(side, other, voice);
    if (isConstant(side)) return subject;
    const isPlain = typeof value === 'number' && side.kind === 'name' && isOrderOperator(operator);
    const key = isPlain ? 'words.with-number' : 'words.with-value';
    return phrase(voice, key, { subject, value: shown(value, side, voice) });
  };
  return comparisonWords(
    node,
    holds,
    voice,
    withValue(left, right, sides[0]),
    withValue(right, left, sides[1]),
  );
}

/**
 * Why a condition holds or does not, as true statements about these values: "Amount 6,000 > 5,000",
 * or "Amount 4,000 ≤ 5,000". If it cannot be evaluated, the reason for that.
 */
export function conditionReason(
  text: string,
  fields: readonly Field[] | undefined,
  values: FormValues,
  formatter: Formatter,
  nameOf?: NameLookup,
): string {
  const voice = { fields: fields ?? [], formatter, nameOf };
  if (isDefaultCondition(text)) return phrase(voice, 'words.otherwise');
  const explained = explainCondition(text, values);
  if (!explained.ok) return formatter.translate(explained.error);
  const facts = explained.facts.filter(
    ({ node, holds }, index, all) => !holds || !isGuardOf(node, all[index + 1]?.node),
  );
  const parts = new Set(facts.slice(0, MOST_FACTS).map((fact) => factWords(fact, voice)));
  const left = joinWords(voice, 'words.and', [...parts]);
  const count = facts.length - MOST_FACTS;
  return count > 0 ? phrase(voice, 'words.more', { left, count }) : left;
}
