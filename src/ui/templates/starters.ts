import { quote } from '../../core/condition/print.ts';
import type { Field } from '../../core/model/field.ts';
import { DEFAULT_CONDITION, type Flow } from '../../core/model/flow.ts';
import type { FlowNode } from '../../core/model/node.ts';
import type { Translate } from '../locales/locale.ts';
import type { templateMessages } from './messages.ts';

export interface Starter extends Pick<
  Flow,
  'name' | 'form' | 'nodes' | 'edges' | 'settings' | 'layout' | 'scenarios'
> {
  about: string;
}

type Path = [from: string, to: string, condition?: string];

/**
 * Flows to begin from, in the admin's language. They cannot know a host's people, so steps other
 * than the leader's are left to be filled in. Each has a shape that a GoWind server runs too.
 */
export function starters(t: Translate<typeof templateMessages>): Starter[] {
  const review = (id: 'finance' | 'hr' | 'legal'): FlowNode => ({
    id,
    type: 'TASK',
    name: t(`template.${id}`),
    strategy: 'ANY',
  });
  const amount: Field = {
    key: 'amount',
    label: t('template.amount'),
    type: 'number',
    required: true,
    min: 0,
  };
  const subject: Field = {
    key: 'subject',
    label: t('template.subject'),
    type: 'textarea',
    required: true,
  };

  function afterManager(
    name: 'simple' | 'expense' | 'leave' | 'contract',
    form: Field[],
    nodes: FlowNode[],
    paths: Path[],
  ): Starter {
    const all: Path[] = [['start', 'manager'], ...paths];
    return {
      name: t(`template.${name}`),
      about: t(`template.${name}-about`),
      form,
      nodes: [
        { id: 'start', type: 'START' },
        {
          id: 'manager',
          type: 'TASK',
          name: t('template.manager'),
          approvers: [{ type: 'LEADER' }],
        },
        ...nodes,
        { id: 'end', type: 'END' },
      ],
      edges: all.map(([from, to, condition], index) => ({
        id: `e${index + 1}`,
        from,
        to,
        ...(condition && { condition }),
      })),
    };
  }

  const reviewedWhen = (
    name: 'expense' | 'leave',
    form: Field[],
    step: FlowNode,
    condition: string,
  ) =>
    afterManager(
      name,
      form,
      [
        { id: 'split', type: 'EXCLUSIVE_GATEWAY' },
        step,
        { id: 'merge', type: 'EXCLUSIVE_GATEWAY' },
      ],
      [
        ['manager', 'split'],
        ['split', step.id, condition],
        ['split', 'merge', DEFAULT_CONDITION],
        [step.id, 'merge'],
        ['merge', 'end'],
      ],
    );

  const leaveForm: Field[] = [
    {
      key: 'kind',
      label: t('template.kind'),
      type: 'select',
      required: true,
      options: [t('template.annual'), t('template.sick'), t('template.unpaid')],
    },
    { key: 'firstDay', label: t('template.first-day'), type: 'date', required: true },
    { key: 'days', label: t('template.days'), type: 'number', required: true, min: 0.5 },
  ];

  return [
    afterManager('simple', [subject], [], [['manager', 'end']]),
    reviewedWhen('expense', [amount, subject], review('finance'), 'amount > 5000'),
    reviewedWhen(
      'leave',
      leaveForm,
      review('hr'),
      `days > 5 || kind == ${quote(t('template.unpaid'))}`,
    ),
    afterManager(
      'contract',
      [{ key: 'supplier', label: t('template.supplier'), type: 'text', required: true }, amount],
      [
        { id: 'fork', type: 'PARALLEL_GATEWAY_FORK' },
        review('finance'),
        review('legal'),
        { id: 'join', type: 'PARALLEL_GATEWAY_JOIN' },
      ],
      [
        ['manager', 'fork'],
        ['fork', 'finance'],
        ['fork', 'legal'],
        ['finance', 'join'],
        ['legal', 'join'],
        ['join', 'end'],
      ],
    ),
  ];
}
