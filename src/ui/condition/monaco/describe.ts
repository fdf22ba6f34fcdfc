import type { Completion, Hover } from '../../../core/condition/assist.ts';
import type { FunctionName } from '../../../core/condition/ast.ts';
import { printColumn } from '../../../core/condition/print.ts';
import type { Scope } from '../../../core/condition/scope.ts';
import { kindWords } from '../../../core/condition/values.ts';
import type { Formatter } from '../../../core/messages/message.ts';
import { textOf } from '../../locales/locale.ts';
import { pathLabel } from '../labels.ts';
import { ruleMessages } from '../messages.ts';

/** What one editor's completions, hovers and markers are about. */
export interface Setting {
  scope: Scope;
  formatter: Formatter;
}

const EXAMPLES: Record<FunctionName, string> = {
  len: 'len(items) > 3',
  abs: 'abs(balance) > 100',
  min: 'min(amount, limit) > 500',
  max: 'max(amount, limit) > 500',
  round: 'round(days) == 3',
  lower: 'lower(city) == "paris"',
  upper: 'upper(code) == "HR"',
  trim: 'trim(note) != ""',
  date: 'date(end) - date(start) > duration("72h")',
  duration: 'duration("1h30m")',
  any: 'any(items, .price > 500)',
  all: 'all(items, .price <= 500)',
  none: 'none(items, .price > 500)',
  count: 'count(items, .price > 500) >= 2',
  sum: 'sum(items, .price) > 5000',
};

/** The few words beside a completion. */
export function completionDetail(item: Completion, { scope, formatter }: Setting): string {
  if (item.kind === 'field') return pathLabel(item.path, scope, formatter);
  return item.kind === 'function' ? textOf(ruleMessages, formatter)(`rule.help.${item.name}`) : '';
}

/** The lines of a hover, as plain text. */
export function hoverLines(hover: Hover, { scope, formatter }: Setting): string[] {
  const t = textOf(ruleMessages, formatter);
  if (hover.kind === 'function') return [t(`rule.help.${hover.name}`), EXAMPLES[hover.name]];
  const { kind, format, optional, item } = hover.type;
  const { options, members } = item ?? hover.type;
  const lines = [
    t('rule.type.line', {
      label: pathLabel(hover.path, scope, formatter),
      type: format ? t(`rule.type.${format}`) : kindWords(kind),
    }),
  ];
  if (options) lines.push(t('rule.type.options', { names: options.join(', ') }));
  if (members)
    lines.push(
      t('rule.type.members', { names: Array.from(members.keys(), printColumn).join(', ') }),
    );
  if (optional) lines.push(t('rule.type.optional'));
  return lines;
}
