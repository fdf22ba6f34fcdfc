import { parseCondition } from '../../core/condition/parse.ts';
import { printCondition } from '../../core/condition/print.ts';
import { LIMITS } from '../../core/messages/limits.ts';

/** Rewrites of text whose strings have been swapped for numbered stand-ins such as `"0"`. */
type Rewrites = readonly (readonly [RegExp, string])[];

const NAME = String.raw`(?:\$env\["\d+"\]|[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}_][\p{L}\p{N}_]*)*)`;
const VALUE = String.raw`(?:${NAME}|"\d+"|-?\d+(?:\.\d+)?)`;
/** The place where a whole comparison begins, so that no operand is torn out of a sum. */
const OPENING = String.raw`(?<=^|\(|\b(?:and|or) )`;

/** `§` stands for a name, `¤` for a name or constant, and `¶` for the opening of a comparison. */
function rule(pattern: string, replacement: string) {
  const source = pattern.replaceAll('§', () => NAME).replaceAll('¤', () => VALUE);
  const wholeWord = source.replace('¶', OPENING).replace(/^\\b/, '(?<![\\p{L}\\p{N}_.$])');
  return [new RegExp(wholeWord, 'gu'), replacement] as const;
}

const word = (from: string, to: string) => rule(String.raw`\b${from}(?![\p{L}\p{N}_])`, to);

const juel = (): Rewrites => [
  rule(String.raw`\b(?:execution\.getVariable|(?:variables|vars|var):get)\(("\d+")\)`, '$$env[$1]'),
  rule(String.raw`\b(?:not |! ?)empty (§)`, '($1 != nil)'),
  rule(String.raw`\bempty (§)`, '($1 == nil)'),
  rule(String.raw`\b(¤)\.equals\((¤)\)`, '($1 == $2)'),
  rule(String.raw`\b(§)\.(startsWith|endsWith)\((¤)\)`, '($1 $2 $3)'),
  rule(String.raw`\b(§)\.(?:size|length)\(\)`, 'len($1)'),
  ...Object.entries({ eq: '==', ne: '!=', gt: '>', ge: '>=', lt: '<', le: '<=' }).map(
    ([from, to]) => word(from, to),
  ),
  word('div', '/'),
  word('mod', '%'),
  word('null', 'nil'),
];

const feel = (): Rewrites => [
  rule(String.raw`\b(?:\w+:)?getDataObject\(("\d+")\)`, '$$env[$1]'),
  rule(String.raw`\b(true|false)\(\)`, '$1'),
  rule(String.raw`(?<![=!<>])=(?!=)`, '=='),
  word('null', 'nil'),
  rule(String.raw`¶(§) between (¤) and (¤)`, '$2 <= $1 && $1 <= $3'),
  rule(String.raw`¶(§) in \[(¤) ?\.\. ?(¤)\]`, '$2 <= $1 && $1 <= $3'),
  rule(String.raw`\bin \((¤(?: ?, ?¤)*)\)`, 'in [$1]'),
  rule(String.raw`\bis defined\((§)\)`, '($1 != nil)'),
  rule(String.raw`\blist contains\((§|\[[^[\]]*\]) ?, ?(¤)\)`, '($2 in $1)'),
  rule(String.raw`\bcontains\((¤) ?, ?(¤)\)`, '($1 contains $2)'),
  rule(String.raw`\b(starts|ends) with\((¤) ?, ?(¤)\)`, '($2 $1With $3)'),
  rule(String.raw`\b(?:count|string length)\(`, 'len('),
  rule(String.raw`\b(lower|upper) case\(`, '$1('),
  rule(String.raw`\bsum\((§)(\.[\p{L}\p{N}_]+)\)`, 'sum($1, $2)'),
];

let dialects: { juel: Rewrites; feel: Rewrites } | undefined;

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const JUEL_WRAPPER = /^[$#]\{([^]*)\}$/;

/**
 * A `${…}`, FEEL or XPath expression as a condition that means the same, or undefined. The
 * dialects differ from ours in spelling only; whatever is not respelled here fails to parse.
 */
export function translateExpression(source: string): string | undefined {
  const text = source.trim();
  if (text.length > LIMITS.conditionLength) return undefined;
  const inner = JUEL_WRAPPER.exec(text)?.[1];
  // Drawing tools keep labels such as “Yes” or “In stock” where the condition belongs.
  if (/^[\p{L}\p{N}_]*$/u.test(text) && text !== 'true' && text !== 'false') return undefined;

  const strings: string[] = [];
  let masked = (inner ?? text.replace(/^=/, ''))
    .replace(STRING, (string) => {
      const isName = string.startsWith('`');
      const standIn = `"${strings.push(isName ? JSON.stringify(string.slice(1, -1)) : string) - 1}"`;
      return isName ? `$env[${standIn}]` : standIn;
    })
    .replace(/\s+/g, ' ')
    .trim();
  dialects ??= { juel: juel(), feel: feel() };
  for (const [pattern, replacement] of inner === undefined ? dialects.feel : dialects.juel) {
    masked = masked.replace(pattern, replacement);
  }
  const restored = masked.replace(/([<>]=? ?)?"(\d+)"/g, (_all, order = '', index: string) => {
    const string = strings[Number(index)] ?? '';
    // JUEL turns '5000' into a number when it is compared with one.
    const isNumber = inner !== undefined && order && /^.-?\d+(\.\d+)?.$/.test(string);
    return order + (isNumber ? string.slice(1, -1) : string);
  });
  const parsed = parseCondition(restored);
  return parsed.ok ? printCondition(parsed.expression) : undefined;
}

export function isExpression(text: string): boolean {
  return /^=|[$#]\{/.test(text);
}

/** The variable that an expression consists of, if it is nothing else. */
export function soleVariable(text: string): string | undefined {
  const parsed = isExpression(text) ? parseCondition(translateExpression(text) ?? '') : undefined;
  return parsed?.ok && parsed.expression.kind === 'name' ? parsed.expression.name : undefined;
}

/** The texts in `a, b`, `="a"` or `=["a", "b"]`, or undefined when they have to be worked out. */
export function constantTexts(text: string): string[] | undefined {
  if (!isExpression(text)) return text.split(',').flatMap((part) => part.trim() || []);
  const parsed = parseCondition(translateExpression(text) ?? '');
  if (!parsed.ok) return undefined;
  const items = parsed.expression.kind === 'list' ? parsed.expression.items : [parsed.expression];
  const texts = items.flatMap((item) =>
    item.kind === 'literal' && item.value ? String(item.value) : [],
  );
  return texts.length === items.length ? texts : undefined;
}
