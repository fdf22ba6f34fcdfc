import type { Span } from './ast.ts';

export interface Token extends Span {
  kind: 'word' | 'number' | 'string' | 'symbol' | 'end';
  /** As typed, quotes included. */
  text: string;
}

// Spellings from other languages (===, <>, 5k) stay in one piece, so a message can name them.
const TOKEN =
  /([\p{L}_$][\p{L}\p{M}\p{Nd}_$]*)|(\.?\d(?:[eE][+-]|[\p{L}\d_]|\.(?!\.))*)|("(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?)|[=!]==|[=!<>]=|=[<>]|<>|&&|\|\||\?\?|\?\.(?!\d)|\*\*|\.\.|\/[/*]|[！＜-＞]+=?|[０-９]+|＆＆|｜｜|\S/gu;

/** Splits any text, however wrong, into tokens. The last one is always `end`. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(source));) {
    const kind = match[1] ? 'word' : match[2] ? 'number' : match[3] ? 'string' : 'symbol';
    tokens.push({ kind, text: match[0], start: match.index, end: TOKEN.lastIndex });
  }
  tokens.push({ kind: 'end', text: '', start: source.length, end: source.length });
  return tokens;
}

const ESCAPE = /\\(?:([xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5})|([0-3][0-7]{2})|(.))/gu;
const ESCAPED = 'abfnrtv\\\'"`?';
const MEANT = '\x07\b\f\n\r\t\v\\\'"`?';

export function isClosedString(text: string): boolean {
  return /^(["'])(?:[^\\]|\\.)*\1$/u.test(text);
}

/** What a string token stands for, with Go's escapes; undefined if it is unclosed or has a bad one. */
export function stringValue(text: string): string | undefined {
  let valid = isClosedString(text);
  const value = text.slice(1, -1).replace(ESCAPE, (_all, hex = '', octal = '', letter = '') => {
    if (!letter) return String.fromCodePoint(hex ? parseInt(hex.slice(1), 16) : parseInt(octal, 8));
    const meant = MEANT[ESCAPED.indexOf(letter)];
    valid &&= meant !== undefined;
    return meant ?? '';
  });
  return valid ? value : undefined;
}
