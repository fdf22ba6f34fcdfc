import { expect, test } from 'vitest';
import { exportFlow, importFlow, readSampleForms } from 'approval-flow-designer/convert';
import { LIMITS, parseFlow, serializeFlow, validateGraph } from 'approval-flow-designer/core';
import { seeded } from '../support/random-flow.ts';
import { everyKind, oddNames } from './flows.ts';
import { bpmn, bpmnClaim, gowindForm, gowindGraph, imported, stepList, tasks } from './sources.ts';

const DOCUMENTS = [
  everyKind,
  gowindGraph,
  { code: 'c', node_config: gowindGraph, form_schema: gowindForm },
  gowindGraph.nodes.slice(1, 2),
  stepList,
];

test('our own file comes back as it was', async () => {
  expect(await importFlow(serializeFlow(oddNames))).toEqual({
    ok: true,
    flow: oddNames,
    notes: [],
  });
});

test.each(DOCUMENTS.map((document) => [document]))(
  'a byte-order mark, line ends, indentation and key order make no difference (%#)',
  async (document) => {
    const reversed = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const saved = `\uFEFF${JSON.stringify(document, reversed, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect((await imported(saved)).flow).toEqual((await imported(document)).flow);
  },
);

test.each(
  [
    ['', 'empty'],
    ['amount,kind\n1,2', 'unknown-format'],
    ['{"name":"package"}', 'unknown-format'],
    ['[]', 'unknown-format'],
    [JSON.stringify(stepList).slice(0, 200), 'invalid-json'],
    [JSON.stringify({ ...everyKind, formatVersion: 2 }), 'newer-format'],
    [JSON.stringify({ ...everyKind, formatVersion: undefined, version: 2 }), 'invalid-format'],
    [`<${' '.repeat(LIMITS.fileSize)}`, 'too-large'],
  ].map(([text, code]) => ({ text, code })),
)('what is not a flow is refused as $code', async ({ text, code }) => {
  expect((await importFlow(text)).error.code).toBe(code);
});

test('a stray character in JSON is named with its line and column', async () => {
  const { error } = await importFlow('{"version": 2,\n "nodes": [1,],\n "edges": []}');
  expect(error.message).toBe("This is not valid JSON at line 2, column 14: Unexpected token ']'");
});

test('a Markdown fence around pasted text is ignored', async () => {
  const fenced = `\`\`\`xml\n${bpmnClaim}\n\`\`\`\n`;
  expect((await imported(fenced)).flow).toEqual((await imported(bpmnClaim)).flow);
});

test('a chain of 10,000 steps and 2,000 nested subprocesses overflow no stack', async () => {
  const ids = Array.from({ length: 10_000 }, (_, index) => `t${index}`);
  const chain = await importFlow(bpmn(tasks(...ids), ['start', ...ids, 'end'].join(' -> ')));
  expect(chain.flow.nodes).toHaveLength(10_002);
  const opening = ids
    .slice(0, 2000)
    .map((id) => `<subProcess id="${id}"><startEvent id="s${id}"/>`);
  const nest = await importFlow(
    bpmn(opening.join('') + '</subProcess>'.repeat(2000), 'start -> t0 -> end'),
  );
  expect(nest.ok).toBe(true);
});

const ODD_VALUES = [
  null,
  '',
  0,
  -1,
  1e99,
  true,
  [],
  {},
  [[]],
  [null],
  '__proto__',
  'constructor',
  'default',
  'start',
  'end',
  '${',
  '=',
  '😀',
];

function mutateValue(value, random) {
  const copy = structuredClone(value);
  for (let count = 1 + random.below(3); count > 0; count--) {
    let holder = copy;
    let key = random.pick(Object.keys(holder));
    while (
      holder[key] &&
      typeof holder[key] === 'object' &&
      Object.keys(holder[key]).length > 0 &&
      random.below(6)
    ) {
      holder = holder[key];
      key = random.pick(Object.keys(holder));
    }
    holder[key] = structuredClone(
      random.pick([...ODD_VALUES, undefined, random.pick(Object.values(holder))]),
    );
  }
  return JSON.stringify(copy);
}

function mutateText(text, random) {
  const start = random.below(text.length);
  const piece = text.slice(random.below(text.length)).slice(0, random.below(30));
  return (
    text.slice(0, start) +
    random.pick(['', piece, '"', '<', '\n', ',', '\0']) +
    text.slice(start + random.below(30))
  );
}

const TAGS =
  'userTask subProcess startEvent endEvent boundaryEvent parallelGateway inclusiveGateway exclusiveGateway intermediateThrowEvent'.split(
    ' ',
  );

/** Changes that leave the XML well-formed, so that they reach the importer and not only the parser. */
function mutateXml(text, random) {
  const values = [...text.matchAll(/ id="([^"]*)"/g)].map((match) => match[1]);
  const odd = ODD_VALUES.filter((value) => typeof value === 'string');
  const tag = random.pick(TAGS);
  return text
    .replace(/ (?!xmlns|version|encoding)([\w:]+)="[^"]*"/g, (attribute, name) =>
      random.below(40)
        ? attribute
        : random.pick(['', ` ${name}="${random.pick(values)}"`, ` ${name}="${random.pick(odd)}"`]),
    )
    .replace(new RegExp(`(</?(?:bpmn:)?)${tag}\\b`, 'g'), `$1${random.pick([tag, ...TAGS])}`);
}

const NESTED = bpmn(
  `<subProcess id="part"><startEvent id="in"/><endEvent id="out"><errorEventDefinition/></endEvent><sequenceFlow id="f" sourceRef="in" targetRef="out"/></subProcess>
  <boundaryEvent id="caught" attachedToRef="part"><errorEventDefinition/></boundaryEvent>${tasks('a')}`,
  ['start -> part -> end', 'caught -> a -> part'],
);

test('damaged files give a draft or a message, and a draft can be validated and offered for export', async () => {
  const files = [bpmnClaim, NESTED, (await exportFlow(everyKind, 'bpmn')).text];
  const outcomes = { opened: 0, refused: 0 };
  for (let seed = 0; seed < 800; seed++) {
    const random = seeded(seed);
    const text = [
      () => mutateValue(random.pick(DOCUMENTS), random),
      () => mutateValue(random.pick(DOCUMENTS), random),
      () => mutateXml(random.pick(files), random),
      () =>
        mutateText(random.pick([...files, ...DOCUMENTS.map((one) => JSON.stringify(one))]), random),
    ][seed % 4]();
    const result = await importFlow(text);
    const said = result.ok ? result.notes : [result.error];
    expect(
      said.filter(({ message }) => !message || /\[object|undefined/.test(message)),
      `seed ${seed}`,
    ).toEqual([]);
    outcomes[result.ok ? 'opened' : 'refused']++;
    // Well-formed BPMN opens for as long as it has a process.
    expect(seed % 4 !== 2 || result.ok, `seed ${seed}: ${result.error?.message}`).toBe(true);
    if (!result.ok) continue;
    expect(parseFlow(serializeFlow(result.flow)).ok).toBe(true);
    const unsettled = validateGraph(result.flow).some(({ rule }) => rule === 'unsettled');
    expect(unsettled, `seed ${seed}`).toBe(
      result.notes.some(({ affectsRouting }) => affectsRouting),
    );
    await exportFlow(result.flow, random.pick(['gowind', 'bpmn']));
  }
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(150);
});

test('damaged sample rows give forms or messages', () => {
  const rows = [
    { amount: '1,250.50', sponsor: 'bo', applicant: 'ada' },
    { amount: 3, sponsor: 'cy' },
  ];
  const table = 'Claims\n\nAmount;Sponsor;applicant\n"1.250,50 €";bo;ada\n(3);cy;\n';
  for (let seed = 0; seed < 2000; seed++) {
    const random = seeded(seed);
    const result = readSampleForms(
      everyKind,
      seed % 2 ? mutateValue(rows, random) : mutateText(table, random),
    );
    const amounts = result.forms?.map(({ amount }) => amount) ?? [];
    expect(amounts.every(Number.isFinite), `seed ${seed}`).toBe(true);
    expect(
      result.ok ? amounts.length + result.problems.length : result.error.message.length,
    ).toBeGreaterThan(0);
  }
});
