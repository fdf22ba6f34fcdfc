import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { directory } from '../../demo/samples/organisation.ts';
import { higherLimitFlow, withConditions } from '../../stories/next-expense-flow.ts';
import { openDesigner } from '../support/designer.tsx';

const button = (name) => page.getByRole('button', { name });
const expectText = (text) => expect.poll(() => document.body.textContent).toContain(text);
const expectNoText = (text) => expect.poll(() => document.body.textContent).not.toContain(text);
const edge = (id) => document.querySelector<HTMLElement>(`[data-edge-id="${id}"]`);
const countOn = (id) => edge(id)?.querySelector('.afd-edge-note')?.textContent;
const expectAmount = () => expect.element(page.getByRole('textbox', { name: 'Amount' }));
const openTab = (name) => page.getByRole('tab', { name }).click();

async function openPart(flow, title, props?) {
  const host = await openDesigner(flow, props);
  await openTab(/^Test/);
  if (title) await page.getByText(title, { exact: true }).click();
  return host;
}

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
  page.getByRole('textbox', { name: 'Paste rows' }).element().dispatchEvent(event);
}

/** Gives the bytes of the file that the next click downloads. */
async function downloadedBy(control) {
  const made = vi.spyOn(URL, 'createObjectURL');
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  await control.click();
  await expect.poll(() => click.mock.calls.length).toBe(1);
  const blob = made.mock.calls.at(-1)[0] as Blob;
  vi.restoreAllMocks();
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.arrayBuffer());
}

test('A lone value is warned of under the current name, and one click tries it', async () => {
  const host = await openDesigner(withConditions({ e4: 'amount < 5000' }));
  await button('1 warning').click();
  await expectText('At “Size of claim”, Amount of exactly 5,000');
  host.ref.current.focus('size');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('How much');
  await expectText('At “How much”, Amount of exactly 5,000');
  await expectNoText('Size of claim');
  await button('Try it').first().click();
  await expectAmount().toHaveValue('5000');
});

test('A dead branch is warned of in an unfinished draft, and only until it is mended', async () => {
  const flow = withConditions({ e4: 'amount > 6000' });
  const nodes = flow.nodes.map((node) => (node.id === 'board' ? { ...node, approvers: [] } : node));
  const host = await openDesigner({ ...flow, nodes });
  await expect.poll(() => edge('e4')?.dataset.problem).toBe('warning');
  host.ref.current.focus('size');
  await button('Move branch 2 up').click();
  await expect.poll(() => edge('e4')?.dataset.problem).toBeUndefined();
});

test('A failing scenario shows its first difference, and can be accepted, renamed and deleted', async () => {
  const host = await openDesigner(higherLimitFlow);
  await page.getByRole('tab', { name: 'Test 1 scenario fails' }).click();
  await expectText('it goes to “Finance review” instead of “Board”');
  await expect.poll(() => edge('e3')?.dataset.mark).toBe('missed');
  expect(edge('e5').dataset.mark).toBe('done');

  await button('Accept the new result').click();
  await expectText('2 passed');
  expect(host.flow.scenarios[1].expected.edgeIds).toContain('e4');

  await button('Actions for Team lunch').click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await expect.element(page.getByRole('textbox', { name: 'Scenario name' })).toHaveFocus();
  await userEvent.keyboard('Dinner{Enter}');
  await button('Actions for Dinner').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect.poll(() => host.flow.scenarios.map(({ id }) => id)).toEqual(['conference']);
  await page.elementLocator(document.querySelector('.afd-toast')).getByText('Undo').click();
  expect(host.flow.scenarios.map(({ name }) => name)).toEqual(['Dinner', 'Conference abroad']);

  await button('Passed Conference abroad').click();
  await expectAmount().toHaveValue('6000');
});

test.each([
  ['with', directory],
  ['without', undefined],
])('Sample forms become passing scenarios once, %s a directory', async (_words, people) => {
  const host = await openPart(expenseFlow, 'Sample forms', { directory: people });
  await button(/^Amount 5,000/).click();
  await expectAmount().toHaveValue('5000');
  await openTab('Test');
  await button('Save all as scenarios').click();
  await expectText('The scenarios cover every connection.');
  const amounts = host.flow.scenarios.map(({ form }) => form.amount);
  expect(amounts).toEqual(expect.arrayContaining([499, 500, 501, 4999, 5000, 5001]));
  await expectText(`${amounts.length} passed`);

  await page.getByText('Sample forms', { exact: true }).click();
  await button('Save all as scenarios').click();
  await expectText('among the scenarios already');
  expect(host.changes).toHaveLength(1);
});

test('Pasted rows give counts, load, located failures and a file without formulas', async () => {
  await openPart(expenseFlow, 'Past requests');
  await expectText('See where real requests would go');
  const rows = ['6.000\tTravel\tada\t=1+1', 'abc\tMeals\tada', '20\tMeals\tomar', '20\tMeals\tada'];
  paste(['Amount\tCategory\tApplicant\tPurpose', ...rows].join('\n'));
  await expectText('Row 2, column “Amount”: “6.000” could be');
  await expectText('Row 3, column “Amount”: “abc” is not a number.');
  await expectText('Row 4: Nobody could be found to approve “Line manager”.');

  await page.getByRole('combobox', { name: 'How are numbers' }).selectOptions(',');
  await expect.poll(() => ['e1', 'e3', 'e4', 'e5'].map(countOn)).toEqual(['3', '1', '0', '1']);
  await expectText('Ben Carter2');

  const lines = (await downloadedBy(button('Download the result'))).split('\r\n');
  expect(lines[0]).toBe('\uFEFFRow,Applicant,Amount,Category,Purpose,Result,Cause,Route');
  expect(lines[1]).toMatch(
    /^2,ada,6000,Travel,"'=1\+1",Approved,,"Line manager \(Ben Carter\) → Board/,
  );
  expect(lines[2]).toMatch(/^3,,,,,Not read,.*is not a number/);
  expect(lines[3]).toMatch(/^4,omar,20,Meals,,Failed,Nobody/);
  expect(lines).toHaveLength(6);
});

test('A dropped file of 100,000 rows can be cancelled and run again, and is not imported', async () => {
  const host = await openPart(expenseFlow, 'Past requests');
  await expectText('See where real requests would go');
  const rows = Array.from({ length: 100_000 }, (_row, index) => `${index + 1},Travel,ada`);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([`amount,category,applicant\n${rows.join('\n')}`], 'claims.csv'));
  const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector('.afd-requests').dispatchEvent(drop);
  await vi.waitUntil(() => document.querySelector('progress')?.value > 0, {
    interval: 1,
    timeout: 30_000,
  });
  document.querySelector<HTMLElement>('.afd-progress button').click();
  await button('Run again').click();
  await expect.poll(() => countOn('e3'), { timeout: 50_000 }).toBe('95,000');
  expect(host.changes).toEqual([]);
}, 90_000);

test('The dry run names who gets no approver, and opens their request', async () => {
  await openPart(expenseFlow, 'Whole organisation');
  await button('Start the dry run').click();
  await expectText('1 person would get no approver at “Line manager”.');
  await button('Omar Haddad').click();
  await expectText('Nobody could be found to approve “Line manager”.');
});

test('The dry run says what it needs when the directory cannot list people', async () => {
  const people = { ...directory, listUsers: undefined };
  await openPart(expenseFlow, 'Whole organisation', { directory: people });
  await expectText('This needs a list of everyone.');
  await expectNoText('Start the dry run');
});
