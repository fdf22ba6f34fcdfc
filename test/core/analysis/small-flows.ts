import { validateGraph } from 'approval-flow-designer/core';
import { checkForm } from '../../../src/core/model/form.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { tangle } from '../validation/tangles.ts';

const ORDERS = ['<', '<=', '>', '>=', '==', '!='];

/** Each kind of field: its declarations, tests on it, and a value from every class that those tell apart. */
const KINDS = {
  amount: {
    fields: [{ required: true }, { required: true, min: 1, max: 2.5 }, { required: true, min: 2 }],
    type: 'number',
    tests: ({ pick }) => [
      `amount ${pick(ORDERS)} ${pick([1, 2, 2.5])}`,
      `${pick([1, 2])} ${pick(ORDERS)} amount`,
      `1 ${pick(['<', '<='])} amount ${pick(['<', '<='])} ${pick([2, 2.5])}`,
      'amount in [1, 2.5]',
    ],
    values: [0, 1, 1.5, 2, 2.2, 2.5, 3],
  },
  tip: {
    fields: [{}, { min: 0.3 }],
    type: 'number',
    tests: ({ pick }) => [
      `tip ${pick(['==', '!='])} nil`,
      `(tip ?? ${pick([0, 1])}) ${pick(ORDERS)} 0.1 + 0.2`,
      `(tip != nil && tip ${pick(ORDERS)} 0.3)`,
    ],
    values: [null, 0, 0.3, 1],
  },
  day: {
    fields: [{ required: true }, { required: true, max: '2027-03-01' }],
    type: 'date',
    tests: ({ pick }) => [
      `day ${pick(ORDERS)} "${pick(['2027-02-28', '2027-03-01'])}"`,
      `date(day) ${pick(ORDERS)} date("2027-03-01")`,
    ],
    values: ['2027-01-01', '2027-02-28', '2027-03-01', '2027-03-02'],
  },
  kind: {
    fields: [{}, { required: true }].map((rest) => ({ ...rest, options: ['a', 'b', 'c'] })),
    type: 'select',
    tests: ({ pick }) => [
      `kind ${pick(['==', '!='])} "${pick(['a', 'b', 'c'])}"`,
      `kind ${pick(['in', 'not in'])} ["a", "b"]`,
    ],
    values: [null, 'a', 'b', 'c'],
  },
  tags: {
    fields: [{}, { required: true }, { max: 1 }, { min: 2 }].map((rest) => ({
      ...rest,
      options: ['x', 'y', 'z'],
    })),
    type: 'multiselect',
    tests: ({ pick }) => [
      `"${pick(['x', 'y', 'z'])}" ${pick(['in', 'not in'])} tags`,
      `len(tags) ${pick(ORDERS)} ${pick([0, 1, 2])}`,
      `${pick(['any', 'all', 'none'])}(tags, # in ["x", "y"])`,
    ],
    values: ['', 'x', 'y', 'z', 'xy', 'xz', 'yz', 'xyz'].map((letters) => letters.split('')),
  },
  city: {
    fields: [{}, { required: true }, { max: 4 }],
    type: 'text',
    tests: ({ pick }) => [
      `city ${pick(['==', '!='])} "${pick(['', 'Rome', 'Paris'])}"`,
      'city in ["Rome", "Paris"]',
      `len(city) ${pick(['>', '<='])} 4`,
    ],
    values: ['', 'Rome', 'Paris', 'Ulm', 'Oslo', 'London'],
  },
  urgent: {
    fields: [{}],
    type: 'boolean',
    tests: () => ['urgent', '!urgent', 'urgent == false'],
    values: [false, true],
  },
};

export const valuesOf = (key) => KINDS[key].values;

export function randomField(key, random) {
  return { key, label: key, type: KINDS[key].type, ...random.pick(KINDS[key].fields) };
}

export function randomCondition(keys, random, depth = random.below(3)) {
  if (depth === 0) return random.pick(KINDS[random.pick(keys)].tests(random));
  const part = () => `(${randomCondition(keys, random, random.below(depth))})`;
  const shapes = [
    () => `${part()} && ${part()}`,
    () => `${part()} || ${part()}`,
    () => `!${part()}`,
    () => `${part()} ? ${part()} : ${part()}`,
  ];
  return random.pick(shapes)();
}

export const isValid = (flow, flows = []) =>
  validateGraph(flow, { flows }).every(({ severity }) => severity !== 'error');

function drawing(seed, keys, random, { size, editing }) {
  const kinds = ['branch', 'branch', 'branch', 'parallel', 'inclusive', 'loop'];
  let flow = randomFlow(seed, size + random.below(size), kinds);
  for (let step = 0; step < seed % 5; step++) {
    const grown = tangle(seed * 8 + step, 1, structuredClone(flow));
    if (isValid(grown)) flow = grown;
  }
  for (const edge of flow.edges) {
    if (edge.condition && edge.condition !== 'default')
      edge.condition = randomCondition(keys, random);
  }
  for (const node of flow.nodes) {
    if (editing && node.type === 'TASK' && random.next() < 0.3)
      node.fields = { [random.pick(keys)]: 'EDIT' };
  }
  return { ...flow, form: keys.map((key) => randomField(key, random)) };
}

/** A valid flow with conditions of the exact class on two or three fields. Every third calls a subprocess. */
export function smallFlow(seed, { editing = false } = {}) {
  const random = seeded(seed + 1000);
  const keys = [
    ...new Set(Array.from({ length: editing ? 2 : 3 }, () => random.pick(Object.keys(KINDS)))),
  ];
  const flow = drawing(seed, keys, random, { size: editing ? 8 : 10, editing });
  const inner = { ...drawing(seed + 5001, keys, random, { size: 6, editing }), code: 'inner' };
  const task = random.pick(flow.nodes.filter(({ type }) => type === 'TASK'));
  const call = { id: task.id, type: 'SUBPROCESS', subprocessDefinition: 'inner:1' };
  const calling = { ...flow, nodes: flow.nodes.map((node) => (node === task ? call : node)) };
  return {
    flow: seed % 3 === 0 && isValid(calling, [inner]) ? calling : flow,
    flows: [inner],
    keys,
  };
}

/** Every combination of the fields' telling values, valid or not. */
export function allForms(keys) {
  return keys.reduce(
    (forms, key) =>
      forms.flatMap((form) => valuesOf(key).map((value) => ({ ...form, [key]: value }))),
    [{}],
  );
}

export const validForms = (flow, keys) =>
  allForms(keys).filter((form) => checkForm(flow.form, form).ok);
