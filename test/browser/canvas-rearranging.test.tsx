import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { card, expectEdgesToMeetNodes, isInView, plus, wiring } from '../support/canvas.ts';
import { openDesigner } from '../support/designer.tsx';
import { centreOf, drag } from '../support/mouse.ts';
import { sketch } from '../support/sketch.ts';

const button = (name) => page.getByRole('button', { name, exact: true });

test('a card dropped on a (+) changes places in one undo step, and beside it only moves', async () => {
  const flow = sketch('start -> ada -> ben -> end');
  const host = await openDesigner(flow);
  await drag(card('ben'), plus('start-ada'));
  expect(wiring(host.flow)).toEqual(['start -> ben', 'ada -> end', 'ben -> ada']);
  expect(host.changes).toHaveLength(1);
  await expectEdgesToMeetNodes(host.flow);

  await button('Undo').click();
  const { x, y } = centreOf(plus('start-ada'));
  await drag(card('ben'), { x: x + 60, y });
  expect(host.flow.edges).toEqual(flow.edges);
  expect(host.flow.layout.nodes.ben).toBeDefined();
});

test('undoing a turn of the layout brings the whole flow back into view', async () => {
  const host = await openDesigner(expenseFlow);
  await button('Lay out left to right').click();
  await expect.poll(() => host.flow.layout?.direction).toBe('horizontal');
  await button('Undo').click();
  await expect.poll(() => expenseFlow.nodes.filter(({ id }) => !isInView(id))).toEqual([]);
});

test('a problem’s tip is as large on a flow that is zoomed out', async () => {
  await openDesigner(sketch(['start -> ada -> end', 'ben -> end']));
  const tipWidth = async () => {
    await card('ada').hover();
    await card('ben').hover();
    return card('ben').element().querySelector('.afd-problem-tip').getBoundingClientRect().width;
  };
  const width = await tipWidth();
  expect(width).toBeGreaterThan(100);
  await button('Zoom out').tripleClick();
  await expect.poll(tipWidth).toBeCloseTo(width, -1);
});

test('empty branches are told apart by number, and lead to the form when it has no field', async () => {
  await openDesigner({ ...sketch('start -> end'), form: [] });
  await page.getByRole('toolbar').getByRole('button', { name: 'Branch', exact: true }).click();
  const settings = page.getByRole('group', { name: 'Settings', exact: true });
  await expect.element(settings).toMatchTextContent('branch 1 needs a condition');
  await settings.getByRole('button', { name: 'Add a branch' }).click();
  await expect.element(settings).toMatchTextContent('branch 2 needs a condition');
  await button('Design the form').click();
  await button('Add a field').click();
  await expect.element(page.getByRole('menuitem', { name: 'Number' })).toBeVisible();
  expect(page.getByRole('menuitem', { name: 'Custom' }).query(), 'without renderField').toBeNull();
});

test('a refusal is taken down by the next edit', async () => {
  await openDesigner(sketch('start -> ada -> end'));
  await card('start').click();
  await userEvent.keyboard('{Delete}');
  await expect.element(button('Dismiss')).toBeVisible();
  await card('ada').click();
  await userEvent.keyboard('{Delete}');
  await expect.element(button('Dismiss')).not.toBeInTheDocument();
});

test('undoing a deletion brings the step back with every setting', async () => {
  const host = await openDesigner(expenseFlow);
  await card('board').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Directors’ vote');
  const edited = host.flow;
  await button('Delete').click();
  expect(host.flow.nodes).toHaveLength(edited.nodes.length - 1);
  await button('Undo').click();
  expect(host.flow).toEqual(edited);
  await expect.element(card('board')).toMatchTextContent(/Directors’ vote.*60% must approve/);
});

test('a warning of the analysis stays up while another part of the flow is edited', async () => {
  const edges = expenseFlow.edges.map((edge) =>
    edge.to === 'board' ? { ...edge, condition: 'amount > 1' } : edge,
  );
  await openDesigner({ ...expenseFlow, edges });
  const problems = page.getByRole('group', { name: 'Problems' });
  await expect.element(problems).toMatchTextContent('never taken');
  const seen = [];
  const observer = new MutationObserver(() => seen.push(problems.element().textContent));
  observer.observe(problems.element(), { subtree: true, childList: true, characterData: true });
  await page.getByRole('application').getByText('Tell payroll').click();
  await button('Delete').click();
  await expect.element(page.getByText('Tell payroll')).not.toBeInTheDocument();
  await expect.element(problems).toMatchTextContent('never taken');
  observer.disconnect();
  expect(seen.join()).not.toContain('No problems');
});
