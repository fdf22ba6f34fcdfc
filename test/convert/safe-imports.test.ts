import { expect, test } from 'vitest';
import { askedFor, bpmn, imported, tasks } from './sources.ts';

const steps = (...nodes) => ({
  code: 'claim',
  version: 1,
  nodes: [{ key: 'start', type: 'START', next: ['first'] }, ...nodes, { key: 'end', type: 'END' }],
});
const approval = (key, assigneeValue) => ({
  key,
  type: 'APPROVAL',
  assigneeType: 'USER',
  assigneeValue,
  next: ['end'],
});

test.each([
  ['a step list', steps(approval('first', 'ada'))],
  ['BPMN', bpmn(tasks('ada'), 'start -> ada -> end')],
])('%s does not let applicants approve their own request, and says so', async (_format, source) => {
  const { flow, notes } = await imported(source);
  expect(await askedFor(flow)).toEqual(['lead']);
  expect(notes.map(({ messageKey }) => messageKey)).toEqual(['convert.own-request']);
});

test('an inferred choice can be answered without meeting its condition', async () => {
  const rule = { field: 'form.tags', op: 'contains', value: 'it' };
  const { flow } = await imported(
    steps(
      { key: 'first', type: 'CONDITION', branches: [{ to: 'a', rule }], defaultTo: 'b' },
      approval('a', 'a'),
      approval('b', 'b'),
    ),
  );
  const routes = flow.form[0].options.map((option) => askedFor(flow, { tags: [option] }));
  expect(await Promise.all(routes)).toEqual([['a'], ['b']]);
});

const extended = (tag, attributes, inner) =>
  `<${tag} ${attributes}><extensionElements>${inner}</extensionElements></${tag}>`;
const startForm = (inner) => extended('startEvent', 'id="start"', inner);
const AMOUNT = '<f:formProperty id="amount" type="long" required="true"/>';

test.each([
  [
    'a data object',
    '<startEvent id="start"/>' +
      extended('dataObject', 'id="o" name="limit"', '<f:value>5</f:value>'),
  ],
  ['a read-only start field', startForm('<f:formProperty id="limit" writable="false"/>')],
  ['a variable that the start form lacks', startForm(AMOUNT)],
])('a limit held in %s is not handed to the applicant unnoticed', async (_place, elements) => {
  const xml = bpmn(`${tasks('a')}<exclusiveGateway id="size" default="size-end"/>`, [
    'start -> size [${amount > limit}] -> a -> end',
    'size -> end',
  ]);
  const { notes } = await imported(xml.replace(/<startEvent[^>]*>/, elements));
  expect(notes.filter(({ affectsRouting }) => affectsRouting)).toMatchObject([
    { messageKey: 'bpmn.decision', params: { field: 'limit' } },
  ]);
});

test.each([
  ['<c:in source="total" target="amount"/>', true],
  ['<c:in sourceExpression="${amount * 2}" target="amount"/>', true],
  ['<z:ioMapping><z:input source="=total" target="amount"/></z:ioMapping>', true],
  ['<z:ioMapping><z:input source="=amount" target="amount"/></z:ioMapping>', false],
  ['<c:in variables="all"/><c:in source="amount" target="amount"/>', false],
])('a call with %s is unsettled only if it changes what is passed', async (mapping, changes) => {
  const attributes = 'id="a" calledElement="audit" c:calledElementVersion="2"';
  const { doubts } = await imported(
    bpmn(extended('callActivity', attributes, mapping), 'start -> a -> end'),
  );
  expect(doubts).toEqual(changes ? ['a bpmn.extension'] : []);
});
