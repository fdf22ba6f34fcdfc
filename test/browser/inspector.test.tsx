import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createDirectory } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { contractFlow } from '../../demo/samples/purchase.ts';
import { openDesigner } from '../support/designer.tsx';
import { sketch } from '../support/sketch.ts';

const form = [...expenseFlow.form, { key: 'buyer', label: 'Buyer', type: 'user', required: true }];
const panel = () => page.getByRole('group', { name: 'Settings', exact: true });
const button = (name) => panel().getByRole('button', { name, exact: true });
const field = (name) => panel().getByLabelText(name, { exact: true });
const unfold = (title) => panel().getByText(title, { exact: true }).first().click();
const nodeOf = (host, id) => host.flow.nodes.find((node) => node.id === id);

async function openOn(id, flow, props) {
  const host = await openDesigner(flow, props);
  host.ref.current.focus(id);
  return host;
}

const oneStep = (id, settings) =>
  sketch(`start -> ${id} -> end`, { form, nodes: { [id]: settings } });

test('every setting of an approval step can be made', async () => {
  const host = await openOn('review', oneStep('review', { approvers: undefined }));
  await expect
    .element(
      panel()
        .getByText(/who approves/i)
        .last(),
    )
    .toBeVisible();
  await button('Applicant’s leader').click();
  await field('How far up').selectOptions('3');
  await button('Add').click();
  await page.getByRole('menuitem', { name: 'A role' }).click();
  await expect.element(page.getByPlaceholder('Search by name')).toHaveFocus();
  await userEvent.keyboard('fin{Enter}');
  await expect.element(button('Finance team')).toBeVisible();
  await page.getByRole('radio', { name: 'Share' }).click();
  await field('Share that must approve (%)').fill('57');
  await field('One rejection rejects the request').click();

  await unfold('Special cases');
  await button('Add').last().click();
  await page.getByRole('menuitem', { name: 'Named in the form' }).click();
  await field('Field that names the person').selectOptions('Buyer');
  await field('If only the applicant would be asked').selectOptions('SKIP');
  await field('If someone has already approved').selectOptions('SKIP');
  await unfold('Form access');
  await panel()
    .getByRole('radiogroup', { name: 'Amount' })
    .getByRole('radio', { name: 'Edit' })
    .click();
  await unfold('Reminders');
  await button('Remind after 24 h, escalate after 72 h').click();
  await field('Delay of timer 2').fill('0.5');

  expect(nodeOf(host, 'review')).toEqual({
    id: 'review',
    type: 'TASK',
    approvers: [
      { type: 'LEADER', levels: 3 },
      { type: 'ROLE', id: 'finance' },
    ],
    strategy: 'RATIO',
    ratio: 0.57,
    veto: true,
    fallback: [{ type: 'FORM_FIELD', id: 'buyer' }],
    whenApplicant: 'SKIP',
    whenRepeated: 'SKIP',
    fields: { amount: 'EDIT' },
    timers: [
      { afterSeconds: 86_400, do: 'REMIND' },
      { afterSeconds: 43_200, do: 'ESCALATE' },
    ],
  });
  expect(host.ref.current.validate().filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('actions, waits, subprocesses, copies and rejections can be completed', async () => {
  const flow = sketch(
    [
      'start -> action -> wait -> sub -> cc -> split [amount > 9] -> reject',
      'split [default] -> ben -> end',
    ],
    {
      form: [...form, ...contractFlow.form],
    },
  );
  const host = await openOn('action', flow, { flows: [contractFlow] });
  await field('Action to run').fill('pay');
  await field('Retries after a failure').fill('3');
  await field('Count as failed after').fill('2');
  await field('When it keeps failing').selectOptions('purpose');
  host.ref.current.focus('wait');
  await field('Or until this event').fill('paid');
  await field('Unit').selectOptions('days');
  await field('Wait for this long').fill('2');
  host.ref.current.focus('sub');
  await field('Flow to run').selectOptions('Contract review (v1)');
  host.ref.current.focus('cc');
  await button('A position').click();
  await page.getByRole('option', { name: 'Chief executive' }).click();
  host.ref.current.focus('reject');
  await field('Reason shown to the applicant').fill('Too much');

  expect(host.flow.nodes.slice(1, 7)).toMatchObject([
    { action: 'pay', retries: 3, timeoutSeconds: 7200, errorField: 'purpose' },
    { seconds: 172_800, event: 'paid' },
    { subprocessDefinition: 'contract:1' },
    { recipients: [{ type: 'POSITION', id: 'ceo' }] },
    { id: 'split' },
    { reason: 'Too much' },
  ]);
  expect(host.ref.current.validate().filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('branches can be reordered, and Otherwise stays last', async () => {
  const host = await openOn('size', expenseFlow);
  await button('Move branch 2 up').click();
  await expect.element(button('Move branch 2 down')).toBeDisabled();
  expect(
    host.flow.edges.filter(({ from }) => from === 'size').map(({ condition }) => condition),
  ).toEqual(['amount > 500', 'amount > 5000', 'default']);
});

test('the picker searches 50,000 people, outlives a failure, and ignores answers that come out of order', async () => {
  const users = Array.from({ length: 50_000 }, (_, index) => ({
    id: `u${index}`,
    name: `Person ${index}`,
  }));
  const people = createDirectory({ users });
  const pending = new Map();
  const directory = {
    ...people,
    getUser: async (id) => people.getUser(id),
    search: (query) =>
      new Promise((resolve, reject) =>
        pending.set(query.text, { answer: () => resolve(people.search(query)), reject }),
      ),
  };
  const asked = async (text) => {
    await expect.poll(() => pending.has(text)).toBe(true);
    const request = pending.get(text);
    pending.delete(text);
    return request;
  };
  const host = await openOn('u7', oneStep('u7'), { directory });
  await button('Person 7').click();
  (await asked('')).reject(new Error('timed out'));
  await expect.element(page.getByText('The directory did not answer: timed out')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  const stale = await asked('');
  await page.getByPlaceholder('Search by name').fill('49999');
  (await asked('49999')).answer();
  await expect.element(page.getByRole('option', { name: 'Person 49999' })).toBeVisible();
  stale.answer();
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => nodeOf(host, 'u7').approvers).toEqual([{ type: 'USER', id: 'u49999' }]);
});

test('someone who has left is flagged, and can be replaced everywhere in one undo step', async () => {
  const flow = sketch('start -> marco -> cc -> end', {
    nodes: { cc: { recipients: [{ type: 'USER', id: 'marco' }] } },
  });
  const host = await openOn('marco', flow);
  await expect.element(panel().getByText('Has left', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Replace a person everywhere' }).click();
  await expect.element(page.getByText('Named in 2 places')).toBeVisible();
  await page.getByLabelText('With', { exact: true }).click();
  await page.getByRole('option', { name: /^Greta/ }).click();
  await page.getByRole('button', { name: 'Replace everywhere' }).click();
  const greta = [{ type: 'USER', id: 'greta' }];
  expect(host.flow.nodes.slice(1, 3)).toMatchObject([{ approvers: greta }, { recipients: greta }]);
  host.ref.current.undo();
  expect(host.flow).toEqual(flow);
});

test('a host’s approver kind brings its own picker and words', async () => {
  const approverKinds = {
    PROJECT: {
      label: 'Project lead',
      resolve: () => ['ben'],
      describe: ({ id }) => `Lead of ${id}`,
      renderPicker: ({ value, onChange }) => (
        <input
          aria-label="Project"
          value={value.id ?? ''}
          onChange={(event) => onChange({ ...value, id: event.target.value })}
        />
      ),
    },
  };
  const host = await openOn('review', oneStep('review', { approvers: [] }), { approverKinds });
  await button('Project lead').click();
  await field('Project').fill('Apollo');
  await expect.element(page.getByText('Lead of Apollo')).toBeVisible();
  expect(host.ref.current.validate()).toEqual([]);
});

test('for a GoWind server only what it runs is offered', async () => {
  await openOn('review', oneStep('review', { approvers: [] }), { target: 'gowind' });
  await expect.element(button('A position')).toBeVisible();
  expect(button('A role').query()).toBeNull();
  expect(
    panel()
      .getByRole('radio')
      .elements()
      .map(({ textContent }) => textContent),
  ).toEqual(['All', 'Any']);
  expect(panel().getByText('Reminders').query()).toBeNull();
});

test.each(['Simple sign-off', 'Expense claim', 'Leave request', 'Contract review'])(
  'the template “%s” lacks nothing but the host’s people',
  async (name) => {
    const host = await openDesigner(sketch('start -> end', { meta: { id: 7 } }), {
      target: 'gowind',
    });
    await page.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Start from a template' }).click();
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    expect(host.flow).toMatchObject({ code: 'test', name, meta: { id: 7 } });
    expect(host.ref.current.validate().filter(({ rule }) => rule !== 'no-approver')).toEqual([]);
  },
);
