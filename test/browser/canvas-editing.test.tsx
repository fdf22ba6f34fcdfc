import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { validateGraph } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';
import {
  canvas,
  card,
  expectEdgesToMeetNodes,
  line,
  menuItem,
  plus,
  selected,
  wiring,
} from '../support/canvas.ts';
import { openDesigner } from '../support/designer.tsx';
import { centreOf, drag, mouse } from '../support/mouse.ts';
import { sketch } from '../support/sketch.ts';

const chain = () => sketch('start -> ada -> ben -> end');
const newest = (host) => host.flow.nodes.find(({ id }) => selected().includes(id));
const palette = (name) => page.getByRole('toolbar').getByRole('button', { name, exact: true });
const grip = (selector) => document.querySelector(selector);
const beside = (target, x, y = 0) => ({ x: centreOf(target).x + x, y: centreOf(target).y + y });

describe('with the mouse', () => {
  test('a blank flow invites its first step, which invites its approvers', async () => {
    const host = await openDesigner(sketch('start -> end'));
    expect(document.querySelector('[data-problem]')).toBeNull();
    await page.getByRole('button', { name: 'Add an approval' }).click();
    const step = card(newest(host).id);
    await expect.element(step).toMatchTextContent('Choose approvers');
    await expect.element(step).toHaveAttribute('data-problem', 'info');
    await expect.element(page.getByText('Who approves first?')).not.toBeInTheDocument();
  });

  test('a step inserted on a branch leaves its condition and default mark in place', async () => {
    const host = await openDesigner(expenseFlow);
    for (const edgeId of ['e3', 'e5']) {
      await plus(edgeId).click();
      await menuItem('Send a copy').click();
      await expect.element(canvas()).toHaveFocus();
      expect(host.flow.edges.find(({ id }) => id === edgeId).to).toBe(newest(host).id);
    }
    await expect.element(line('e3')).toMatchTextContent('1Amount > 5,000');
    await expect.element(line('e5')).toMatchTextContent('3Otherwise');
    await page.getByRole('button', { name: 'Add a branch to Size of claim' }).click();
    await expect.element(line(selected()[0])).toMatchTextContent('3Set a condition');
    await expect.element(line('e5')).toMatchTextContent('4Otherwise');
  });

  test('the palette adds on an edge, on free space and after the selection', async () => {
    const host = await openDesigner(chain());
    await drag(palette('Wait'), beside(plus('ada-ben'), 12));
    const wait = newest(host).id;
    expect(wiring(host.flow)).toEqual(expect.arrayContaining([`ada -> ${wait}`, `${wait} -> ben`]));

    const spot = beside(card('ada'), 320);
    await drag(palette('Approval'), spot);
    const loose = newest(host).id;
    expect(centreOf(card(loose)).x).toBeCloseTo(spot.x, -1);
    expect(centreOf(card(loose)).y).toBeCloseTo(spot.y, -1);
    await palette('Send a copy').click();
    expect(wiring(host.flow)).toContain(`${loose} -> ${newest(host).id}`);

    await drag(palette('Approval'), page.getByRole('tab', { name: 'Form' }));
    expect(host.changes).toHaveLength(3);
  });

  test('only what the target runs is offered', async () => {
    await openDesigner(chain(), { target: 'gowind' });
    await plus('ada-ben').click();
    await expect.element(menuItem('Approval')).toBeVisible();
    const labels = (locator) => locator.elements().map(({ innerText }) => innerText.split('\n')[0]);
    const runnable = ['Approval', 'Subprocess', 'Branch', 'In parallel'];
    expect(labels(page.getByRole('menuitem'))).toEqual(runnable);
    expect(labels(page.getByRole('toolbar').getByRole('button'))).toEqual(runnable);
  });

  test('a drag is one change and one undo step, and lines up with its neighbours', async () => {
    const host = await openDesigner(chain());
    const [before, above] = [centreOf(card('ben')), centreOf(card('ada'))];
    await mouse({ move: before }, { press: 'down' }, { move: beside(above, 300, 3), steps: 8 });
    await expectEdgesToMeetNodes(host.flow);
    expect(host.changes).toEqual([]);
    await mouse({ press: 'up' });
    expect(host.changes).toHaveLength(1);
    expect(centreOf(card('ben'))).toEqual({ x: above.x + 300, y: above.y });
    expect(centreOf(card('ada'))).toEqual(above);
    expect(selected()).toEqual(['ben']);
    await userEvent.keyboard('{Control>}z{/Control}');
    expect(host.flow).toEqual(chain());
    expect(centreOf(card('ben'))).toEqual(before);

    await mouse({ move: before }, { press: 'down' }, { move: beside(before, 200), steps: 4 });
    await userEvent.keyboard('{Escape}');
    await mouse({ press: 'up' });
    expect(centreOf(card('ben'))).toEqual(before);
    expect(host.changes).toHaveLength(2);
  });

  test('a card dragged to the border scrolls the view and stays under the pointer', async () => {
    await openDesigner(chain());
    const { bottom } = canvas().element().getBoundingClientRect();
    const [from, top] = [centreOf(card('ben')), centreOf(card('ada')).y];
    const above = card('ada').element();
    const rest = { x: from.x + 200, y: bottom - 200 };
    await mouse({ move: from }, { press: 'down' }, { move: { ...rest, y: bottom - 4 }, steps: 6 });
    await expect.poll(() => centreOf(above).y).toBeLessThan(top - 60);
    await mouse({ move: rest }, { press: 'up' });
    expect(centreOf(card('ben')).y).toBeCloseTo(rest.y, -1);
  });

  test('dragging, typing and panning render no card but the one concerned', async () => {
    const rendered = new Set();
    const describeApprover = ({ id }) => (rendered.add(id), id);
    const approverKinds = { spy: { label: 'Spy', resolve: () => [], describe: describeApprover } };
    const spy = (id) => [id, { approvers: [{ type: 'spy', id }] }];
    const nodes = Object.fromEntries(['ada', 'ben'].map(spy));
    await openDesigner(sketch('start -> ada -> ben -> end', { nodes }), { approverKinds });
    rendered.clear();
    await drag(card('ben'), beside(card('ben'), 200));
    await page.getByRole('textbox', { name: 'Name' }).fill('Second');
    await drag(beside(card('ada'), -250), beside(card('ada'), -200, 80));
    expect([...rendered]).toEqual(['ben']);
  });

  test('a card and its edges follow the pointer, and Escape puts them back', async () => {
    const host = await openDesigner(chain());
    const start = centreOf(card('ada'));
    await mouse({ move: start }, { press: 'down' }, { move: beside(start, 200), steps: 4 });
    await expect.poll(() => centreOf(card('ada')).x).toBe(start.x + 200);
    await expectEdgesToMeetNodes(host.flow);
    await userEvent.keyboard('{Escape}');
    await mouse({ press: 'up' });
    await expect.poll(() => centreOf(card('ada')).x).toBe(start.x);
    await expectEdgesToMeetNodes(host.flow);
    expect(host.changes).toEqual([]);
  });

  test('dragging the background pans, and keeps the selection', async () => {
    const host = await openDesigner(chain());
    await card('ada').click();
    const before = centreOf(card('ada'));
    await drag(beside(before, 250), beside(before, 290, 100));
    await expect.poll(() => centreOf(card('ada')).y).toBeGreaterThan(before.y + 80);
    expect(selected()).toEqual(['ada']);
    expect(host.changes).toEqual([]);
  });

  test('connecting to a step brings its merge, and reconnecting keeps the condition', async () => {
    const host = await openDesigner(expenseFlow);
    await line('e4').click();
    await drag(grip('[data-grip="to"]'), card('board'));
    const moved = host.flow.edges.find(({ id }) => id === 'e4');
    expect(moved).toMatchObject({ from: 'size', condition: 'amount > 500' });
    expect(wiring(host.flow)).toContain(`${moved.to} -> board`);
    await expect.element(card('finance')).toHaveAttribute('data-problem', 'error');

    await card('size').click();
    await drag(grip('[data-owner="size"]'), card('finance'));
    expect(wiring(host.flow)).toContain('size -> finance');

    await card('manager').click();
    await drag(grip('[data-owner="manager"]'), card('start'));
    await expect.element(page.getByText(/cannot be connected/).first()).toBeInTheDocument();
    expect(host.changes).toHaveLength(2);
  });

  test('several cards are picked by Shift-click or a box, and move and go together', async () => {
    const host = await openDesigner(sketch('start -> ada -> ben -> chen -> end'));
    await card('ada').click();
    await card('chen').click({ modifiers: ['Shift'] });
    expect(selected()).toEqual(['ada', 'chen']);
    await userEvent.keyboard('{Escape}{Shift>}');
    await drag(beside(card('ada'), -200), card('ben'));
    await userEvent.keyboard('{/Shift}');
    expect(selected()).toEqual(['ada', 'ben']);
    const { x } = centreOf(card('ben'));
    await drag(card('ada'), beside(card('ada'), 120));
    expect(centreOf(card('ben')).x).toBe(x + 120);
    await card('ben').click({ button: 'right' });
    await menuItem('Delete').click();
    expect(wiring(host.flow)).toEqual(['start -> chen', 'chen -> end']);
  });

  test('the menu of free space adds a step there, and that of a branch makes it the default', async () => {
    const host = await openDesigner(expenseFlow);
    await line('e4').click({ button: 'right' });
    await menuItem('Make this “Otherwise”').click();
    expect(wiring(host.flow)).toContain('size [default] -> finance');
    const spot = beside(card('manager'), 280);
    await mouse({ move: spot }, ...['down', 'up'].map((press) => ({ press, button: 'right' })));
    await menuItem('Add a step').click();
    await menuItem('Wait').click();
    expect(centreOf(card(newest(host).id)).x).toBeCloseTo(spot.x, -1);
  });

  test('a read-only designer selects but never changes', async () => {
    const host = await openDesigner(chain(), { readOnly: true });
    await card('ada').click();
    await userEvent.keyboard('{Delete}a{Control>}dx{ArrowLeft}{/Control}');
    await drag(card('ada'), beside(card('ada'), 100));
    expect(selected()).toEqual(['ada']);
    expect(document.querySelector('.afd-insert, .afd-palette, [role=menu]')).toBeNull();
    expect(host.changes).toEqual([]);
  });
});

describe('with the keyboard', () => {
  const announced = () => document.querySelector('.afd > [aria-live]').textContent;

  test('arrows walk along nodes and edges, and each stop is announced', async () => {
    await openDesigner(expenseFlow);
    canvas().element().focus();
    const stops = [];
    for (const key of 'Down Down Down Down Down Down Right Down Left Up'.split(' ')) {
      await userEvent.keyboard(`{Arrow${key}}`);
      stops.push(...selected());
    }
    expect(stops.join(' ')).toBe('start e1 manager e2 size e3 e4 finance board e3');
    expect(announced()).toBe('From Size of claim to Board, Branch 1, Amount > 5,000');
    await userEvent.keyboard('{Enter}');
    await expect.poll(() => document.activeElement.closest('.afd-panel')).not.toBeNull();
  });

  test('steps are added, named, connected, moved and deleted', async () => {
    const host = await openDesigner(chain());
    canvas().element().focus();
    await userEvent.keyboard('{Home}a');
    await expect.element(menuItem('Approval')).toHaveFocus();
    await userEvent.keyboard('{ArrowDown}');
    await expect.element(menuItem('Send a copy')).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect.element(canvas()).toHaveFocus();
    const { id, type } = newest(host);
    expect(type).toBe('CC');
    await userEvent.keyboard('{Enter}');
    await expect.element(page.getByRole('textbox', { name: 'Name' })).toHaveFocus();
    await userEvent.keyboard('ab{Backspace}{Backspace}{Backspace}{Delete}Tell');
    await expect.element(card(id)).toMatchTextContent('Tell');

    canvas().element().focus();
    const { x } = centreOf(card(id));
    await userEvent.keyboard('{Control>}{ArrowRight}{ArrowRight}{/Control}');
    expect(centreOf(card(id)).x).toBe(x + 32);
    await userEvent.keyboard('{Backspace}');
    expect(wiring(host.flow)).toEqual(wiring(chain()));

    await userEvent.keyboard('{Home}{ArrowDown}c');
    await expect.element(page.getByPlaceholder('Connect to which step?')).toHaveFocus();
    await userEvent.keyboard('approved{Enter}');
    expect(wiring(host.flow)).toContain('start -> end');
    await expect.element(canvas()).toHaveFocus();
    await userEvent.keyboard('{Shift>}{F10}{/Shift}');
    await expect.element(menuItem('Lead to another step…')).toBeVisible();
  });

  test('a pasted copy has its own ids and never a second start', async () => {
    const host = await openDesigner(expenseFlow);
    await card('board').click();
    await userEvent.keyboard('{Control>}acv{/Control}');
    expect(host.flow.nodes).toHaveLength(14);
    expect(validateGraph(host.flow).filter(({ severity }) => severity === 'error')).toEqual([]);
    await userEvent.keyboard('{Control>}x{/Control}');
    expect(host.flow.nodes).toEqual(expenseFlow.nodes);
    await userEvent.keyboard('{Home}{ArrowDown}{ArrowDown}{Control>}d{/Control}');
    expect(host.flow.nodes.filter(({ name }) => name === 'Line manager')).toHaveLength(2);
  });

  test.for([
    ['payr', 'payroll'],
    ['directors', 'board'],
    ['amount 5000', 'e3'],
  ])('searching for “%s” goes to %s', async ([text, id]) => {
    await openDesigner(expenseFlow);
    canvas().element().focus();
    await userEvent.keyboard('{Control>}f{/Control}');
    await expect.element(page.getByPlaceholder('Step, person or condition')).toHaveFocus();
    await userEvent.keyboard(`${text}{Enter}`);
    await expect.poll(() => selected()).toEqual([id]);
    await expect.element(canvas()).toHaveFocus();
  });
});
