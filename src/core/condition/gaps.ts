import type { Expression } from './ast.ts';
import { GAP } from './keywords.ts';
import { parseCondition } from './parse.ts';
import { tokenize } from './tokenize.ts';

/** A letter that no keyboard types. It takes each gap's place, so that the rest can be parsed. */
export const GAP_NAME = 'ǂ';

export const isGap = (node: Expression) => node.kind === 'name' && node.name === GAP_NAME;

/** Parses a condition whose rules may be unfinished, for showing it. Never for evaluating it. */
export function parseDraft(text: string): Expression | undefined {
  const whole = parseCondition(text);
  if (whole.ok) return whole.expression;
  if (whole.error.messageKey !== 'condition.unfinished') return undefined;
  const characters = text.split('');
  for (const token of tokenize(text)) if (token.text === GAP) characters[token.start] = GAP_NAME;
  const draft = parseCondition(characters.join(''));
  return draft.ok ? draft.expression : undefined;
}
