import type { Message } from '../messages/message.ts';
import type { Expression, ExpressionOf, Span } from './ast.ts';
import { caught } from './fault.ts';
import { IMPLEMENTATIONS } from './functions.ts';
import { say } from './messages.ts';
import type { Scope, ValueType } from './scope.ts';
import { closest } from './suggest.ts';
import { subjectOf, wrongKind } from './values.ts';

/** One thing wrong with a condition. */
export interface ConditionFinding extends Message {
  rule: 'condition-syntax' | 'condition-type' | 'condition-may-be-empty';
  span: Span;
  /** The field concerned: its key, then the column's key if it is in a list. */
  field?: readonly string[];
}

/** A type, with the part of the text that it comes from. */
export interface Typed extends ValueType {
  node: Expression;
  /** For a list written out, and for `??` and `? :`: the values that it is made of. */
  parts?: Typed[];
}

export interface Context {
  scope: Scope;
  findings: ConditionFinding[];
  /** The values used whose kind or spelling no form check vouches for. */
  unchecked: Set<Typed>;
  /** References that a guard has shown not to be `nil` at this point. */
  filled: ReadonlySet<string | undefined>;
  row?: ValueType;
  rowKey: string;
}

/** Past this a list of problems helps nobody, and each costs a search for what was meant. */
const MOST_FINDINGS = 20;

function isNews({ findings }: Context, problem: Message): boolean {
  // An earlier finding may go on with a suggestion.
  return (
    findings.length < MOST_FINDINGS &&
    !findings.some(({ message }) => message.startsWith(problem.message))
  );
}

export function report(
  context: Context,
  problem: Message,
  { node: { start, end }, path }: Typed,
  rule: ConditionFinding['rule'] = 'condition-type',
): void {
  if (isNews(context, problem))
    context.findings.push({ ...problem, rule, span: { start, end }, ...(path && { field: path }) });
}

export function suggesting(problem: Message, suggestion: string | undefined): Message {
  return suggestion ? say('condition.suggest', { problem, suggestion }) : problem;
}

export const subject = (type: Typed) => type.label ?? subjectOf(type.node);

export function requireFilled(type: Typed, context: Context): Typed {
  if (!type.optional) return type;
  const cause = type.parts?.findLast((part) => part.optional);
  if (cause && type.kind !== 'list') requireFilled(cause, context);
  else if (type.kind === 'nil') report(context, wrongKind(subject(type), 'nil', 'number'), type);
  else {
    const problem = say('condition.may-be-empty', { subject: subject(type) });
    report(context, problem, type, 'condition-may-be-empty');
  }
  return type;
}

export function unknown(
  node: ExpressionOf<'name' | 'member'>,
  context: Context,
  owner?: Typed,
): Typed {
  const { name } = node;
  const type: Typed = { kind: 'any', node, path: [...(owner?.path ?? []), name] };
  const problem = owner
    ? say('condition.unknown-member', { owner: subject(owner), name })
    : say('condition.unknown-field', { name });
  if (!isNews(context, problem)) return type;
  const candidates: [string, string][] = [];
  for (const [key, { label = key, options, item }] of owner?.members ?? context.scope) {
    candidates.push([key, key], [label, key]);
    if ((item?.options ?? options)?.includes(name)) candidates.push([name, `"${name}"`]);
  }
  if (!owner && context.row?.members?.has(name)) candidates.push([name, `.${name}`]);
  report(context, suggesting(problem, closest(name, candidates)), type);
  return type;
}

/** Runs `date` or `duration` on a constant now, so that a slip is not found by a request. */
export function tryConstant(name: 'date' | 'duration', type: Typed, context: Context): void {
  try {
    if (type.node.kind === 'literal' && type.kind === 'text')
      IMPLEMENTATIONS[name](type.node.value as never, type.node, 0);
  } catch (thrown) {
    const { message, messageKey, params } = caught('', thrown).error;
    report(context, { message, messageKey, params }, type);
  }
}

/** Holds the texts written in `value` to the options or format of the field that they meet. */
export function checkConstants(
  field: ValueType,
  value: Typed,
  exactly: boolean,
  context: Context,
): void {
  const { options, format, path, label: owner = '' } = field;
  if (field.item && value.kind === 'list') field = field.item;
  for (const part of value.parts ?? []) checkConstants(field, part, exactly, context);
  const name = value.node.kind === 'literal' && value.node.value;
  if (typeof name !== 'string') return;
  if (format === 'date') tryConstant('date', { ...value, path }, context);
  if (!exactly || !options || options.includes(name)) return;
  const problem = say('condition.unknown-option', { name, owner });
  if (!isNews(context, problem)) return;
  const meant = closest(
    name,
    options.map((option) => [option, `"${option}"`]),
  );
  report(context, suggesting(problem, meant), { ...value, path });
}
