import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FlowViewer } from 'approval-flow-designer';
import { createEngine, hideFields } from 'approval-flow-designer/core';
import { directory } from '../../demo/samples/organisation.ts';
import {
  downloaded,
  expectIn,
  expectMark,
  expectTold,
  markOf,
  press,
  textOf,
} from '../support/simulator.tsx';
import { sketch } from '../support/sketch.ts';

const NOW = Date.UTC(2027, 2, 1, 9);
const form = [
  { key: 'amount', label: 'Amount', type: 'number', required: true },
  { key: 'salary', label: 'Salary', type: 'number', required: true },
];
const flow = sketch(
  ['start -> ben -> split [salary > 50000] -> chen -> end', 'split [default] -> end'],
  {
    form,
    nodes: {
      ben: { name: 'Lead', fields: { amount: 'EDIT', salary: 'HIDE' } },
      chen: { name: 'Head' },
    },
  },
);

/** A request after these commands, each given by whoever then holds the open task. */
async function requestAfter(commands) {
  const engine = createEngine({ flows: [flow], directory });
  const request = { id: 'r1', code: 'test', version: 1, applicant: 'ada', now: NOW };
  let { instance } = await engine.start({ ...request, form: { amount: 100, salary: 77_777 } });
  for (const command of commands) {
    const { id: taskId, assignee: actor } = instance.tasks.at(-1);
    ({ instance } = await engine.apply(instance, { taskId, actor, now: NOW + 60_000, ...command }));
  }
  return JSON.parse(JSON.stringify(instance));
}

const viewer = (props, size = { width: 1200, height: 800 }) => (
  <div style={size}>
    <FlowViewer flow={flow} directory={directory} {...props} />
  </div>
);
const approval = { type: 'approve', form: { amount: 90 }, comment: '=SUM(A1), "fine"' };

test('It shows progress, the form at each step, and follows a live request.', async () => {
  const screen = await render(viewer({ instance: await requestAfter([approval]), access: {} }));
  await expectMark('chen', 'active');
  await expectIn('[data-node-id="ben"]', 'Approved by Ben Carter');
  await expectTold('Salary 77,777 > 50,000');
  await press('Form at this point: Ada Okafor submitted the request');
  await press('Form at this point: Ben Carter approved');
  const forms = [...document.querySelectorAll('.afd-form-summary')].map((each) => each.textContent);
  expect(forms).toEqual(['Amount100Salary77,777', 'Amount90Salary77,777']);

  await screen.rerender(viewer({ instance: await requestAfter([approval, { type: 'reject' }]) }));
  await expectMark('chen', 'failed');
  await expectIn('.afd-panel .afd-notice', 'Rejected at “Head”.');
});

test('The export has names from a slow directory, keeps text as text, and omits hidden fields as the page does.', async () => {
  const getUser = (id) => new Promise((resolve) => setTimeout(resolve, 300, directory.getUser(id)));
  await render(
    viewer({ instance: await requestAfter([approval]), directory: { ...directory, getUser } }),
  );
  const csv = await downloaded(() => press('Export CSV'));
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  expect(rows.find((row) => row.Comment)).toEqual({
    'Time (UTC)': '2027-03-01 09:01:00',
    Step: 'Lead',
    Person: 'Ben Carter',
    'What happened': 'Ben Carter approved',
    Details: '',
    Comment: `'=SUM(A1), "fine"`,
    Amount: '90',
  });
  expect(rows[0].Amount).toBe('100');
  await press('Form at this point: Ben Carter approved');
  await expectTold('Decided by a field that is not shown here');
  expect(csv + textOf('.afd-viewer')).not.toMatch(/77,?777/);
});

test('A copy without its hidden fields is shown as the whole request is, whatever the access.', async () => {
  const instance = hideFields(await requestAfter([approval]), flow);
  await render(viewer({ instance, access: {} }));
  await expectMark('chen', 'active');
  await expectTold('Decided by a field that is not shown here');
  await press('Form at this point: Ben Carter approved');
  expect(textOf('.afd-form-summary')).toBe('Amount90');
});

test('A request that is back with its applicant says so.', async () => {
  await render(viewer({ instance: await requestAfter([{ type: 'return', to: 'start' }]) }));
  await expectIn('.afd-panel .afd-notice', 'Returned. Waiting for Ada Okafor to resubmit.');
});

test('A request of another version is not painted on the flow.', async () => {
  await render(viewer({ instance: await requestAfter([]), flow: { ...flow, version: 2 } }));
  await expectIn('.afd-viewer', 'This request runs on version 1 of “test”');
  await expectIn('[data-node-id="ben"]', 'Lead');
  expect(markOf('ben')).toBeUndefined();
});

test('On a phone, a request with 300 returns opens on its open step and its latest lines.', async () => {
  const round = [{ type: 'approve' }, { type: 'return', to: 'ben' }];
  const instance = await requestAfter([
    ...Array.from({ length: 300 }, () => round).flat(),
    round[0],
  ]);
  await render(viewer({ instance }, { width: 390, height: 700 }));
  await expectIn('.afd-panel', 'Head · Waiting for Chen Wei');
  await expect
    .poll(() => document.querySelector('[data-node-id="chen"]')?.getBoundingClientRect().bottom)
    .toBeLessThanOrEqual(document.querySelector('.afd-stage').getBoundingClientRect().bottom);
  expect(document.querySelectorAll('.afd-event')).toHaveLength(40);
  await page.getByRole('button', { name: 'Show 200 earlier' }).click();
  await expect.poll(() => document.querySelectorAll('.afd-event').length).toBe(240);
  const panel = document.querySelector('.afd-panel');
  expect(panel.scrollWidth).toBe(panel.clientWidth);
});
