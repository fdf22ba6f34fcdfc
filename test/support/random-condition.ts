import type { Field } from 'approval-flow-designer/core';
import { checkForm } from '../../src/core/model/form.ts';
import { conditionValues } from '../../src/core/model/condition-scope.ts';
import { seeded } from './random-flow.ts';

/** A form with every kind of field that conditions treat differently. */
export const CONDITION_FORM: Field[] = [
  { key: 'amount', label: 'Amount', type: 'number', required: true },
  { key: 'discount', label: 'Discount', type: 'number' },
  { key: 'kind', label: 'Kind', type: 'select', required: true, options: ['Travel', 'Meals'] },
  { key: 'level', label: 'Level', type: 'select', options: ['Low', 'High', 'Travel'] },
  { key: 'tags', label: 'Tags', type: 'multiselect', options: ['it', 'hr'] },
  { key: 'city', label: 'City', type: 'text' },
  { key: 'urgent', label: 'Urgent', type: 'boolean' },
  { key: 'start', label: 'Start', type: 'date', required: true },
  { key: 'end', label: 'End', type: 'date' },
  { key: 'owner', label: 'Owner', type: 'user' },
  { key: 'unit cost', label: 'Unit cost', type: 'number', required: true },
  { key: 'extra', label: 'Extra', type: 'custom' },
  {
    key: 'items',
    label: 'Items',
    type: 'list',
    fields: [
      { key: 'amount', label: 'Price', type: 'number', required: true },
      { key: 'tax', label: 'Tax', type: 'number' },
      { key: 'kind', label: 'Type', type: 'select', required: true, options: ['Travel', 'Hotel'] },
    ],
  },
];

/** Seeded conditions over that form, well typed but for missing guards, and values to try them on. */
export function randomConditions(seed: number) {
  const { pick, below } = seeded(seed);
  const lazy = (...choices: (() => string)[]) => pick(choices)();

  function number(depth: number, inRows: boolean): string {
    const inner = () => number(depth - 1, inRows);
    const columns = inRows ? ['.amount', '.tax', '#.amount'] : [];
    if (depth <= 0)
      return pick([
        'amount',
        'amount',
        'discount',
        '$env["unit cost"]',
        '3',
        '0.1',
        '-2',
        ...columns,
      ]);
    return lazy(
      inner,
      () => `${inner()} ${pick(['+', '-', '*'])} ${inner()}`,
      () => `(${inner()} + ${inner()}) / 3`,
      () => `-(${inner()})`,
      () => `(discount ?? ${number(0, inRows)})`,
      () => `(${test(depth - 1, inRows)} ? ${inner()} : ${inner()})`,
      () => `${pick(['abs', 'round'])}(${inner()})`,
      () => `max(${inner()}, ${inner()})`,
      () => `sum(items, ${number(depth - 1, true)})`,
      () => `len(${pick(['tags', 'items', 'city'])})`,
    );
  }

  function test(depth: number, inRows: boolean): string {
    const inner = () => test(depth - 1, inRows);
    const value = () => number(depth - 1, inRows);
    const operator = () => pick(['<', '<=', '>', '>=', '==', '!=']);
    if (depth <= 0)
      return lazy(
        () => `${value()} ${operator()} ${value()}`,
        () => `${pick(['amount', 'discount', 'len(items)'])} ${operator()} 3`,
        () => `${pick(['start', 'end'])} ${operator()} "2027-03-01"`,
        () => `${pick(['discount', 'end', 'level'])} ${pick(['==', '!='])} nil`,
        () => `${pick(['kind', 'level', 'city', ...(inRows ? ['.kind'] : [])])} == 'Travel'`,
        () => `${pick(['kind', 'level'])} ${pick(['in', 'not in'])} ["Travel"]`,
        () => `${pick(['city', 'owner'])} ${pick(['contains', 'not startsWith'])} "a"`,
        () => pick(['urgent', '!urgent', 'urgent == false', '"it" in tags', 'len(tags) == 0']),
        () => pick(['"hr" not in applicant.roles', 'date(end) - date(start) > duration("24h")']),
        () => 'discount != nil && discount > 1',
      );
    return lazy(
      inner,
      () => `${inner()} ${pick(['&&', 'and', '||', 'or'])} ${inner()}`,
      () => `(${inner()} || ${inner()}) && ${inner()}`,
      () => `${pick(['!', 'not '])}(${inner()})`,
      () => `${value()} ${operator()} ${value()}`,
      () => `${value()} < ${value()} <= ${value()}`,
      () => `${pick(['any', 'all', 'none'])}(items, ${test(depth - 1, true)})`,
      () => `(${inner()} ? ${inner()} : ${inner()})`,
    );
  }

  function values() {
    const checked = checkForm(CONDITION_FORM, {
      amount: pick([0, 3, 0.1, 5000]),
      discount: pick([null, null, 3, 0.5]),
      kind: pick(['Travel', 'Meals']),
      level: pick([null, 'Low', 'Travel']),
      tags: pick([[], ['it'], ['hr']]),
      city: pick(['', 'Paris', 'Travel']),
      urgent: pick([true, false]),
      start: pick(['2027-02-27', '2027-03-01']),
      end: pick([null, '2027-03-01', '2027-03-04']),
      owner: pick([null, 'ada']),
      'unit cost': pick([1, 3]),
      items: Array.from({ length: below(4) }, () => ({
        amount: pick([0.1, 3, 4]),
        tax: pick([null, 3]),
        kind: pick(['Travel', 'Hotel']),
      })),
    });
    if (!checked.ok) throw new Error(checked.error.message);
    return conditionValues(checked.form, { id: 'ada', roles: pick([[], ['hr']]) });
  }

  /** A condition with a few characters dropped, doubled or replaced. */
  function damaged(): string {
    let text = test(below(4), false);
    for (let count = below(3) + 1; count > 0; count--) {
      const at = below(text.length);
      const junk = pick([
        '',
        '',
        ...Array.from('()[]"\'.,?:#!=<>&|\\$ 0e_＞😀…\n'),
        ' not ',
        '??',
        '?.',
        '$env',
      ]);
      text = text.slice(0, at) + junk + text.slice(at + below(3));
    }
    return text;
  }

  return { condition: () => test(below(4), false), values, damaged };
}
