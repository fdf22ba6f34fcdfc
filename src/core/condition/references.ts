import { LIMITS } from '../messages/limits.ts';
import type { Span } from './ast.ts';
import { RESERVED_NAMES } from './keywords.ts';
import { infixBinding } from './operators.ts';
import type { Scope, ValueType } from './scope.ts';
import { ROW_FUNCTIONS } from './signatures.ts';
import { stringValue, type Token } from './tokenize.ts';

/** One mention of a field, column or member. Its span holds that last key only, with its dot. */
export interface Reference extends Span {
  /** The form key, then column or member keys. For a bare `#`, the list's own path. */
  path: readonly string[];
  form: 'name' | 'column' | 'member' | 'optional-member' | 'row';
}

interface Bracket {
  overRows: boolean;
  /** Outside this bracket, and then inside it once a row function's first comma has passed. */
  rowPath: readonly string[];
}

/** Leads the path of what belongs to no known field; no form key is empty. */
const UNKNOWN = [''];

export function endsValue(token: Token | undefined): boolean {
  if (!token) return false;
  return token.kind === 'symbol' ? ')]#'.includes(token.text) : infixBinding(token.text) < 0;
}

/** The key in `["key"]` at this place. */
function quotedKey(tokens: readonly Token[], index: number): string | undefined {
  const key = tokens[index + 1];
  const isQuoted = tokens[index]?.text === '[' && key?.kind === 'string';
  return isQuoted && tokens[index + 2]?.text === ']' ? stringValue(key.text) : undefined;
}

/** Works on tokens alone, so that it also serves text that is broken or half typed. */
export function findReferences(tokens: readonly Token[]): Reference[] {
  const references: Reference[] = [];
  const brackets: Bracket[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { kind, text, start } = tokens[index] as Token;
    const before = tokens[index - 1];
    const after = tokens[index + 1];
    const bracket = brackets.at(-1);
    const rowPath = bracket?.rowPath ?? UNKNOWN;
    const last = references.at(-1)?.path;
    const lastPath = last && last.length < LIMITS.conditionDepth ? last : UNKNOWN;
    const add = (form: Reference['form'], path: readonly string[], length: number) => {
      index += length - 1;
      references.push({ form, path, start, end: tokens[index]?.end ?? start });
    };
    const keyHere = endsValue(before) ? quotedKey(tokens, index) : undefined;
    const keyNext = quotedKey(tokens, index + 1);

    if (text === '$env' && keyNext !== undefined) add('name', [keyNext], 4);
    else if (text === '?.' && keyNext !== undefined)
      add('optional-member', [...lastPath, keyNext], 4);
    else if (keyHere !== undefined) add('member', [...lastPath, keyHere], 3);
    else if (text === '#') add('row', rowPath, 1);
    else if ((text === '.' || text === '?.') && after?.kind === 'word') {
      if (!endsValue(before)) add('column', [...rowPath, after.text], 2);
      else add(text === '.' ? 'member' : 'optional-member', [...lastPath, after.text], 2);
    } else if (kind === 'word') {
      const isName = text === 'applicant' || !RESERVED_NAMES.has(text);
      if (isName && after?.text !== '(') add('name', [text], 1);
    } else if (text === '(' || text === '[')
      brackets.push({ overRows: Object.hasOwn(ROW_FUNCTIONS, before?.text ?? ''), rowPath });
    else if (text === ')' || text === ']') brackets.pop();
    else if (text === ',' && bracket?.overRows)
      brackets[brackets.length - 1] = { overRows: false, rowPath: lastPath };
  }
  return references;
}

export function isSameKeyPath(left: readonly string[] | undefined, right: readonly string[]) {
  return left?.length === right.length && left.every((key, index) => key === right[index]);
}

/** The members or columns under a path; the whole scope for an empty one. */
export function membersAt(scope: Scope, path: readonly string[]): Scope | undefined {
  let members: Scope | undefined = scope;
  for (const key of path) {
    const type: ValueType | undefined = members?.get(key);
    members = (type?.item ?? type)?.members;
  }
  return members;
}

export function typeAt(scope: Scope, path: readonly string[]): ValueType | undefined {
  return membersAt(scope, path.slice(0, -1))?.get(path.at(-1) ?? '');
}

const JOINERS = new Set(['==', '!=', '=', 'in', 'not', '??', '[', ']']);

/** Finds the field that the value at a token index is set against, judging by the tokens around it. */
export function comparisonFinder(tokens: readonly Token[], references: readonly Reference[]) {
  const byStart = new Map(references.map((each) => [each.start, each]));
  const byEnd = new Map(references.map((each) => [each.end, each]));
  function search(index: number, step: 1 | -1): Reference | undefined {
    let isCompared = false;
    for (let at = index + step, token; (token = tokens[at]); at += step) {
      const { kind, start, end, text } = token;
      if (kind === 'string' || text === ',') continue;
      const found = step < 0 ? byEnd.get(end) : byStart.get(start);
      if (found || !JOINERS.has(text)) return isCompared ? found : undefined;
      isCompared ||= text !== '[' && text !== ']';
    }
    return undefined;
  }
  return (index: number) => search(index, -1) ?? search(index, 1);
}
