import { children, type Expression, type Span } from './ast.ts';
import { IMPLEMENTATIONS } from './functions.ts';
import { parseCondition } from './parse.ts';
import { printColumn, printMember, printName, quote } from './print.ts';
import { comparisonFinder, findReferences, isSameKeyPath } from './references.ts';
import { stringValue, tokenize } from './tokenize.ts';

/** A field's key, followed by a column's key for a column of a list. */
type KeyPath = readonly string[];

export interface TextEdit extends Span {
  text: string;
}

/** Applies edits that do not overlap. Of several that start at one place, the last one counts. */
export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  const byStart = new Map(edits.map((edit) => [edit.start, edit]));
  let result = '';
  let done = 0;
  for (const { start, end, text } of [...byStart.values()].sort((a, b) => a.start - b.start)) {
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done);
}

function mentions(text: string, path: KeyPath) {
  return findReferences(tokenize(text)).filter(
    (reference) => reference.form !== 'row' && isSameKeyPath(reference.path, path),
  );
}

export function usesField(text: string, path: KeyPath): boolean {
  return mentions(text, path).length > 0;
}

/** Gives a field or column a new key and leaves all else as typed, also in text that does not parse. */
export function renameField(text: string, path: KeyPath, key: string): string {
  const edits = mentions(text, path).map(({ form, start, end }) => {
    if (form === 'name') return { start, end, text: printName(key) };
    if (form === 'column') return { start, end, text: printColumn(key) };
    return { start, end, text: printMember(key, form === 'optional-member') };
  });
  return applyEdits(text, edits);
}

/** A place where an option is written, and how: under `lower(kind)` it is in lower case. */
interface OptionMention extends Span {
  spell: (option: string) => string;
}

const asIs = (option: string) => option;

/** The values that one side of a comparison can be made of. */
function leaves(node: Expression): Expression[] {
  if (node.kind === 'conditional') return [node.whenTrue, node.whenFalse].flatMap(leaves);
  return node.kind === 'list' || node.kind === 'coalesce' ? children(node).flatMap(leaves) : [node];
}

function optionMentions(text: string, path: KeyPath, option: string): OptionMention[] {
  const tokens = tokenize(text);
  const references = findReferences(tokens);
  const ends = new Set(
    references.filter((each) => isSameKeyPath(each.path, path)).map(({ end }) => end),
  );
  if (ends.size === 0) return [];
  const parsed = parseCondition(text);
  const comparedWith = comparisonFinder(tokens, references);
  if (!parsed.ok)
    return tokens
      .filter(
        (token, index) =>
          token.kind === 'string' &&
          stringValue(token.text) === option &&
          isSameKeyPath(comparedWith(index)?.path, path),
      )
      .map(({ start, end }) => ({ start, end, spell: asIs }));

  function spellingOf(node: Expression): OptionMention['spell'] | undefined {
    if (node.kind === 'name' || node.kind === 'member' || node.kind === 'row')
      return ends.has(node.end) ? asIs : undefined;
    if (node.kind !== 'call' || !['lower', 'upper', 'trim'].includes(node.name)) return undefined;
    const inner = leaves(node.operands[0]).map(spellingOf).find(Boolean);
    return inner && ((name) => IMPLEMENTATIONS[node.name](inner(name) as never, node, 0) as string);
  }

  function collect(node: Expression): OptionMention[] {
    const inside = children(node).flatMap(collect);
    const values = node.kind === 'compare' ? children(node).flatMap(leaves) : [];
    const spell = values.map(spellingOf).find(Boolean);
    if (!spell) return inside;
    const written = values.filter(
      (value) => value.kind === 'literal' && value.value === spell(option),
    );
    return [...inside, ...written.map(({ start, end }) => ({ start, end, spell }))];
  }
  return collect(parsed.expression);
}

export function usesOption(text: string, path: KeyPath, option: string): boolean {
  return optionMentions(text, path, option).length > 0;
}

/** Renames an option where it is set against its field. The same text elsewhere is left alone. */
export function renameOption(text: string, path: KeyPath, from: string, to: string): string {
  const edits = optionMentions(text, path, from).map(({ start, end, spell }) => ({
    start,
    end,
    text: quote(spell(to)),
  }));
  return applyEdits(text, edits);
}
