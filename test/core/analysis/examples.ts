import { analyzeRouting } from 'approval-flow-designer/core';
import { sketch } from '../../support/sketch.ts';

const field = (key, type, rest = {}) => ({
  key,
  label: key[0].toUpperCase() + key.slice(1),
  type,
  ...rest,
});

export const FORM = [
  field('amount', 'number', { required: true, min: 0 }),
  field('budget', 'number', { required: true }),
  field('tip', 'number'),
  field('kind', 'select', { required: true, options: ['Travel', 'Meals', 'Other'] }),
  field('tags', 'multiselect', { options: ['IT', 'HR'] }),
  field('city', 'text'),
  field('urgent', 'boolean'),
  field('first', 'date', { required: true }),
  field('last', 'date', { required: true }),
  field('buddy', 'user'),
  field('items', 'list', { fields: [field('price', 'number', { required: true, min: 0 })] }),
  field('extra', 'custom'),
];

/** A sketch on `FORM`, in which each step is named after its id. */
export function drawn(lines, options = {}) {
  const flow = sketch(lines, { form: FORM, ...options });
  const nodes = flow.nodes.map((node) => ({
    name: node.id[0].toUpperCase() + node.id.slice(1),
    ...node,
  }));
  return { ...flow, nodes };
}

/** One split whose branches go to the steps `a`, `b`, … and whose Otherwise goes to `rest`. */
export function oneSplit(conditions, options = {}) {
  const branches = conditions.map(
    (condition, index) => `split [${condition}] -> ${'abcdefgh'[index]} -> end`,
  );
  return drawn(['start -> split', ...branches, 'split [default] -> rest -> end'], options);
}

export async function verdictsOf(flow, options = {}) {
  const { branches } = await analyzeRouting(flow, options);
  return branches.map(({ verdict }) => verdict).join(' ');
}

export const messagesOf = (list) => list.map(({ message }) => message);
