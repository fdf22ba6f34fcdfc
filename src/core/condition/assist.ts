import type { FunctionName, Span } from './ast.ts';
import { printColumn, printMember, printName, quote } from './print.ts';
import { comparisonFinder, endsValue, findReferences, membersAt, typeAt } from './references.ts';
import type { Scope, ValueType } from './scope.ts';
import { ROW_FUNCTIONS, VALUE_FUNCTIONS } from './signatures.ts';
import { isClosedString, tokenize } from './tokenize.ts';

/** What can be written at a place: `text` replaces the span of the completions. */
export type Completion = { text: string } & (
  | { kind: 'field'; path: readonly string[]; type: ValueType }
  | { kind: 'function'; name: FunctionName }
  | { kind: 'option' | 'keyword' }
);

export type Hover = { span: Span } & (
  | { kind: 'field'; path: readonly string[]; type: ValueType }
  | { kind: 'function'; name: FunctionName }
);

const functionNames = () => Object.keys({ ...VALUE_FUNCTIONS, ...ROW_FUNCTIONS }) as FunctionName[];
const keywords = (...words: string[]) =>
  words.map((text): Completion => ({ kind: 'keyword', text }));

function fieldsAt(scope: Scope, owner: readonly string[], print: (key: string) => string) {
  return Array.from(membersAt(scope, owner) ?? [], ([key, type]): Completion => ({
    kind: 'field',
    text: print(key),
    path: [...owner, key],
    type,
  }));
}

/** What fits at `offset`, and the span of the half-typed word or text that it would replace. */
export function completionsAt(
  text: string,
  offset: number,
  scope: Scope,
): { span: Span; items: Completion[] } {
  const all = tokenize(text);
  const typed = all.find(
    ({ kind, start, end }) =>
      kind !== 'symbol' && kind !== 'end' && start < offset && offset <= end,
  );
  const isClosed = typed?.kind === 'string' && isClosedString(typed.text);
  // A text that is not closed yet runs to the end of its line, which is not ours to replace.
  const end = typed?.kind === 'word' || isClosed ? typed.end : offset;
  const span = { start: typed?.start ?? offset, end };
  if (typed?.kind === 'number' || (isClosed && offset === end)) return { span, items: [] };

  // With a stand-in at the caret, what surrounds it reads as it will once something is there.
  const probe = (standIn: string) => {
    const tokens = tokenize(`${text.slice(0, span.start)} ${standIn} ${text.slice(span.end)}`);
    const index = tokens.findIndex(({ start }) => start > span.start);
    return { tokens, index, references: findReferences(tokens) };
  };
  const pathOf = (standIn: string) =>
    probe(standIn).references.find((each) => each.end === span.start + 1 + standIn.length)?.path;

  const { tokens, index, references } = probe('""');
  const before = tokens[index - 1];
  const compared = comparisonFinder(tokens, references)(index);
  const type = compared && typeAt(scope, compared.path);
  const options = ((type?.item ?? type)?.options ?? []).map((option): Completion => ({
    kind: 'option',
    text: quote(option),
  }));
  if (typed?.kind === 'string') return { span, items: options };
  if (before?.text === '.' || before?.text === '?.') {
    const owner = pathOf('x')?.slice(0, -1) ?? [''];
    const items = fieldsAt(scope, owner, (key) =>
      endsValue(tokens[index - 2]) ? printMember(key, before.text === '?.') : printColumn(key),
    );
    return { span: { start: before.start, end }, items };
  }
  if (endsValue(before))
    return {
      span,
      items: keywords('and', 'or', 'in', 'not in', 'contains', 'startsWith', 'endsWith'),
    };
  const items = [
    ...options,
    ...fieldsAt(scope, pathOf('#') ?? [''], printColumn),
    ...fieldsAt(scope, [], printName),
    ...functionNames().map((name): Completion => ({ kind: 'function', text: name, name })),
    ...keywords('true', 'false', 'nil', 'not'),
  ];
  return { span, items };
}

/** The field or function that is written at `offset`. */
export function hoverAt(text: string, offset: number, scope: Scope): Hover | undefined {
  const tokens = tokenize(text);
  const covers = ({ start, end }: Span) => start <= offset && offset < end;
  const reference = findReferences(tokens).find(covers);
  if (reference) {
    const { path, start, end } = reference;
    const type = typeAt(scope, path);
    return type && { kind: 'field', span: { start, end }, path, type };
  }
  const token = tokens.find(covers);
  const name = functionNames().find((each) => each === token?.text);
  return token && name && { kind: 'function', span: { start: token.start, end: token.end }, name };
}
