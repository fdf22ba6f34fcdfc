import { children, type Expression, type Span } from './ast.ts';
import { checkCondition } from './check.ts';
import { parseCondition } from './parse.ts';
import { isSameKeyPath, typeAt } from './references.ts';
import { applyEdits, type TextEdit } from './rewrite.ts';
import type { Scope } from './scope.ts';

/** Each guard costs a check of the whole text. Uses past these are left for another call. */
const MOST_GUARDS = 100;

/** The node with exactly this span, then each node around it up to the root. */
function ancestry(node: Expression, span: Span): Expression[] {
  const inner = children(node).find(({ start, end }) => start <= span.start && span.end <= end);
  return inner ? [...ancestry(inner, span), node] : [node];
}

const takesTests = ({ kind }: Expression) => kind === 'and' || kind === 'or' || kind === 'not';

function guardEdit(text: string, root: Expression, span: Span, isNumber: boolean): TextEdit {
  const source = ({ start, end }: Span) => text.slice(start, end);
  const value = source(span);
  const line = ancestry(root, span);
  let level = 0;
  for (; ; level++) {
    const parent = line[level + 1];
    if (!parent || takesTests(parent)) break;
    const node = line[level] as Expression;
    const isRowBody = parent.kind === 'rows' && parent.body === node;
    const isChoice = parent.kind === 'conditional';
    if (node.kind === 'compare' || (isChoice && parent.test === node)) break;
    // A guard further out could not see the row, or would also rule out the other choice.
    if (isRowBody && parent.name === 'sum')
      return { ...span, text: level === 0 ? `${value} ?? 0` : `(${value} ?? 0)` };
    if (isChoice && isNumber) return { ...span, text: `(${value} ?? 0)` };
    if (isRowBody) break;
  }
  // The links of `1 < n < 5`, and the `in` of `not in`, cannot be cut out of the text around them.
  const [inner, outer] = line.slice(level) as [Expression, Expression?];
  const isChain = outer?.kind === 'and' && outer.operands[0].end > (outer.operands[1]?.start ?? 0);
  if (isChain || (outer?.kind === 'not' && outer.start === inner.start)) level++;
  const [test, parent] = line.slice(level) as [Expression, Expression?];
  const guarded = `${value} != nil && ${test.kind === 'conditional' || test.kind === 'coalesce' ? `(${source(test)})` : source(test)}`;
  const isEnclosed =
    /\(\s*$/.test(text.slice(0, test.start)) && /^\s*\)/.test(text.slice(test.end));
  const isSafe = !parent || parent.kind === 'and' || parent.kind === 'rows' || isEnclosed;
  return { start: test.start, end: test.end, text: isSafe ? guarded : `(${guarded})` };
}

/**
 * Guards each use of a value that may be empty, or only those of the field at `path`. A comparison
 * with an empty value then does not hold, and an empty cell adds nothing to a sum.
 */
export function guardCondition(text: string, scope: Scope, path?: readonly string[]): string {
  let guarded = text;
  for (let round = 0; round < MOST_GUARDS; round++) {
    const { expression, findings } = checkCondition(guarded, scope);
    if (!expression) return text;
    const finding = findings.find(
      ({ rule, field }) =>
        rule === 'condition-may-be-empty' && (!path || isSameKeyPath(field, path)),
    );
    if (!finding) return guarded;
    const isNumber = typeAt(scope, finding.field ?? [])?.kind === 'number';
    guarded = applyEdits(guarded, [guardEdit(guarded, expression, finding.span, isNumber)]);
  }
  return parseCondition(guarded).ok ? guarded : text;
}
