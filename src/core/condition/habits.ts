import type { Message } from '../messages/message.ts';
import { say } from './messages.ts';
import type { Token } from './tokenize.ts';

/** What to write, followed by the spellings (in lower case) that people bring from elsewhere. */
const SPELLINGS = [
  '== = === eq is equals 等于',
  '!= !== <> ≠ ne neq',
  '>= => ≥ ge gte',
  '<= =< ≤ le lte',
  '> gt 大于 》',
  '< lt 小于 《',
  '&& & and 且 并且',
  '|| | or 或 或者',
  'not not',
  'in in',
  'contains contains includes',
  'startsWith startswith',
  'endsWith endswith',
  '" “ ” ‘ ’ ` 「 」',
  '* ×',
  '/ ÷',
  '- − –',
  '. 。',
  '[ 【',
  '] 】',
];

const ALTERNATIVES: Record<string, string> = {
  '..': '1 <= x <= 5',
  between: '1 <= x <= 5',
  matches: 'contains, startsWith, endsWith',
  like: 'contains, startsWith, endsWith',
  '**': 'x * x',
  '^': 'x * x',
  if: 'x ? y : z',
  '{': '( )',
  '[': 'any(items, .price > 5)',
  default: '!(x)',
};

/** What to write instead of a token that is another language's habit, if it is one. */
export function habit({ text }: Token): Message | undefined {
  // NFKC turns the full-width ＞, （ and ５ of a Chinese keyboard into their ASCII twins.
  const plain = text.normalize('NFKC');
  const lower = plain.toLowerCase();
  if (Object.hasOwn(ALTERNATIVES, lower))
    return say('condition.unsupported', { found: text, instead: ALTERNATIVES[lower] as string });
  const spelling = SPELLINGS.map((line) => line.split(' ')).find((row) => row.includes(lower, 1));
  const right = spelling?.[0] ?? plain;
  return right === text ? undefined : say('condition.write', { right, wrong: text });
}
