import { children, type Expression, type Span } from './ast.ts';
import { GAP_NAME, isGap, parseDraft } from './gaps.ts';
import { GAP } from './keywords.ts';
import { isGuardOf } from './narrow.ts';
import { BINDING } from './operators.ts';
import { bindingOf, printCondition } from './print.ts';
import { fitsRule, operatorRule, operatorsFor, writeRule, writeTest } from './rule.ts';
import type { Rule, RuleSubject } from './rule.ts';

/** A part that the builder has no inputs for. It is written back exactly as it was typed. */
export interface ExpressionRow {
  kind: 'expression';
  text: string;
  /** It binds more loosely than `&&`, so it needs parentheses beside other rows. */
  isLoose: boolean;
}

export interface RuleGroup {
  kind: 'group';
  match: 'all' | 'any';
  items: RuleItem[];
}

export type RuleItem = Rule | ExpressionRow | RuleGroup;

/** Groups nested deeper than this would not fit a side panel, and are kept as expression rows. */
export const DEEPEST_GROUP = 3;

const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '==': '==', '!=': '!=' } as const;

/** The builder's own spelling of `5 < x` and `urgent == false`. */
function respell(node: Expression): Expression {
  if (node.kind !== 'compare' || !(node.operator in MIRRORED)) return node;
  const { left, right, operator, start, end } = node;
  if (left.kind === 'literal' && right.kind !== 'literal')
    return respell({ ...node, left: right, right: left, operator: MIRRORED[operator as '<'] });
  if (right.kind !== 'literal' || typeof right.value !== 'boolean') return node;
  if (operator !== '==' && operator !== '!=') return node;
  return right.value === (operator === '==') ? left : { kind: 'not', operand: left, start, end };
}

function constantOf(node: Expression): unknown {
  if (node.kind === 'list') return node.items.map(constantOf);
  return node.kind === 'literal' ? node.value : undefined;
}

/** Tries the rules that the node's parts suggest, and takes one only if it writes the same test. */
function readTest(written: Expression, subjects: readonly RuleSubject[]): Rule | undefined {
  const node = respell(written);
  const text = printCondition(node);
  const core = node.kind === 'not' ? node.operand : node;
  const sides = core.kind === 'compare' ? children(core) : [];
  const constant = sides.map(constantOf).find((value) => value !== undefined);
  for (const subject of subjects) {
    if (!text.includes(subject.text)) continue;
    // `urgent == true` is the plain `urgent` only when that cannot hold anything else.
    if (node !== written && node.kind !== 'compare' && subject.type.kind !== 'boolean') continue;
    for (const operator of operatorsFor(subject.type)) {
      const rule: Rule = { kind: 'rule', subject, operator };
      if (fitsRule(subject.type, operator, constant)) rule.value = constant;
      if (writeTest(rule, GAP_NAME) === text) return rule;
    }
  }
  return undefined;
}

/** The rule for `use`, if `guard` is just what the builder itself would write before it. */
function readGuarded(
  guard: Expression,
  use: Expression | undefined,
  subjects: readonly RuleSubject[],
) {
  const rule = use && isGuardOf(guard, use) ? readTest(use, subjects) : undefined;
  const isOwn =
    rule?.subject?.type.optional && rule.operator && operatorRule(rule.operator).guarded;
  return isOwn ? rule : undefined;
}

function readRule(node: Expression, subjects: readonly RuleSubject[]): Rule | undefined {
  if (node.kind !== 'and') return readTest(node, subjects);
  const [guard, use, ...rest] = node.operands;
  return rest.length === 0 ? readGuarded(guard, use, subjects) : undefined;
}

/** The condition as rows and groups, or undefined when it does not parse. */
export function readRuleTree(
  text: string,
  subjects: readonly RuleSubject[],
): RuleGroup | undefined {
  if (!text.trim()) return { kind: 'group', match: 'all', items: [{ kind: 'rule' }] };
  const expression = parseDraft(text);
  if (!expression) return undefined;
  const fields = subjects.filter(({ measure }) => measure !== 'any');
  const source = ({ start, end }: Span) => text.slice(start, end);

  function readRows(node: Expression): Rule | undefined {
    if (node.kind !== 'rows' || node.name !== 'any' || node.list.kind !== 'name') return undefined;
    const { name } = node.list;
    return readRule(
      node.body,
      subjects.filter(({ measure, path }) => measure === 'any' && path[0] === name),
    );
  }

  function readItem(node: Expression, depth: number): RuleItem {
    const rule: Rule | undefined = isGap(node)
      ? { kind: 'rule' }
      : (readRows(node) ?? readRule(node, fields));
    if (rule) return rule;
    if ((node.kind !== 'and' && node.kind !== 'or') || depth > DEEPEST_GROUP)
      return { kind: 'expression', text: source(node), isLoose: bindingOf(node) <= BINDING.and };
    const items: RuleItem[] = [];
    for (let index = 0, operand; (operand = node.operands[index]); index++) {
      const guarded = node.kind === 'and' && readGuarded(operand, node.operands[index + 1], fields);
      if (guarded) index++;
      items.push(guarded || readItem(operand, depth + 1));
    }
    return { kind: 'group', match: node.kind === 'and' ? 'all' : 'any', items };
  }

  const root = readItem(expression, 1);
  return root.kind === 'group' ? root : { kind: 'group', match: 'all', items: [root] };
}

function writeGroup({ match, items }: RuleGroup): string {
  const parts = items.map((item) => {
    if (item.kind === 'group') return `(${writeGroup(item)})`;
    if (item.kind === 'rule') return writeRule(item);
    return item.isLoose && items.length > 1 ? `(${item.text})` : item.text;
  });
  return parts.join(match === 'all' ? ' && ' : ' || ') || GAP;
}

/** The tree's condition. While a row is unfinished the text does not parse; an untouched tree is "". */
export function writeRuleTree(tree: RuleGroup): string {
  const text = writeGroup(tree);
  return text === GAP ? '' : text;
}
