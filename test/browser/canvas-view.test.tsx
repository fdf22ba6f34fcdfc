import { StrictMode } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FlowDesigner, FlowViewer } from 'approval-flow-designer';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { directory } from '../../demo/samples/organisation.ts';
import {
  canvas,
  card,
  expectEdgesToMeetNodes,
  isInView,
  menuItem,
  plus,
  selected,
} from '../support/canvas.ts';
import { openDesigner } from '../support/designer.tsx';
import { centreOf, drag, mouse } from '../support/mouse.ts';
import { randomFlow } from '../support/random-flow.ts';
import { sketch } from '../support/sketch.ts';
import { tangle } from '../ui/layout/flows.ts';

afterEach(() => vi.restoreAllMocks());

const MARKUP = '<img src=x onerror="window.hacked=1"> & </text>';
const drawnNodes = () => document.querySelectorAll('[data-node-id]').length;
const designer = (props) => (
  <FlowDesigner defaultValue={expenseFlow} directory={directory} {...props} />
);

describe('in a host page', () => {
  test('a canvas that mounts hidden is fitted once it is shown', async () => {
    const tab = (hidden) => (
      <StrictMode>
        <div hidden={hidden} style={{ width: 900, height: 700 }}>
          <FlowViewer flow={expenseFlow} directory={directory} />
        </div>
      </StrictMode>
    );
    const { rerender } = await render(tab(true));
    await rerender(tab(false));
    await expect.poll(() => isInView('start') && isInView('end')).toBe(true);
    await expectEdgesToMeetNodes(expenseFlow);
  });

  test('in a modal dialog that scales in, edges meet, drags follow and menus are on top', async () => {
    await render(
      <dialog
        ref={(dialog) => dialog?.showModal()}
        style={{ width: 1300, height: 820, padding: 0, transform: 'scale(0.2)' }}
      >
        {designer()}
      </dialog>,
    );
    const dialog = document.querySelector('dialog');
    dialog.style.transform = 'scale(0.8)';
    await expect.poll(() => isInView('start') && isInView('end')).toBe(true);
    await expectEdgesToMeetNodes(expenseFlow);
    const { x, y } = centreOf(card('payroll'));
    await drag({ x, y }, { x: x + 150, y });
    expect(centreOf(card('payroll')).x).toBeCloseTo(x + 150, -1);

    await plus('e2').click();
    await menuItem('Wait').click();
    await expect.poll(drawnNodes).toBe(9);
    await expect.element(canvas()).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    expect([selected(), dialog.open]).toEqual([[], true]);
  });

  test('two designers share the clipboard and nothing else, and keys elsewhere reach neither', async () => {
    const changes = { one: [], other: [] };
    await render(
      <>
        <button type="button">Host</button>
        {Object.keys(changes).map((name) => (
          <div key={name} id={name} style={{ height: 430 }}>
            {designer({ onChange: (flow) => changes[name].push(flow) })}
          </div>
        ))}
      </>,
    );
    const [one, other] = ['one', 'other'].map((id) => document.getElementById(id));
    const ids = Array.from(document.querySelectorAll('.afd-canvas [id]'), ({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const click = (target) => mouse({ move: centreOf(target) }, { press: 'down' }, { press: 'up' });
    await click(one.querySelector('[data-node-id=manager]'));
    expect([selected(one), selected(other)]).toEqual([['manager'], []]);
    await userEvent.keyboard('{Control>}c{/Control}');
    await page.getByRole('button', { name: 'Host' }).click();
    await userEvent.keyboard('{Backspace}{Delete}a{Control>}xv{/Control}');
    expect(changes).toEqual({ one: [], other: [] });
    await click(other.querySelector('[data-node-id=start]'));
    await userEvent.keyboard('{Control>}v{/Control}');
    expect(changes.one).toEqual([]);
    expect(changes.other[0].nodes.filter(({ name }) => name === 'Line manager')).toHaveLength(2);
  });

  test('the view stays where it was across tabs, and the Simulate tab does not edit', async () => {
    const host = await openDesigner(expenseFlow);
    await page.getByRole('button', { name: 'Zoom out' }).click();
    const element = card('board').element();
    const before = centreOf(element);
    for (const name of ['Form', 'Simulate']) await page.getByRole('tab', { name }).click();
    await expect.poll(() => centreOf(element)).toEqual(before);
    await mouse({ move: before }, { press: 'down' }, { press: 'up' });
    await userEvent.keyboard('{Delete}');
    expect(document.querySelector('.afd-insert')).toBeNull();
    expect(host.changes).toEqual([]);
  });
});

test.for([
  ['no nodes', { nodes: [], edges: [] }, 0],
  ['an edge to nowhere', { edges: [{ id: 'lost', from: 'ada', to: 'gone' }] }, 3],
  ['repeated ids', { nodes: [0, 1].map(() => ({ id: 'ada', type: 'TASK' })) }, 1],
  ['an edge from a step to itself', { edges: [{ id: 'self', from: 'ada', to: 'ada' }] }, 3],
  ['quotes and emoji in ids', sketch('start -> a"]\'😀 -> end'), 3],
])('a draft with %s is drawn, walked and added to', async ([, damage, count]) => {
  const complain = vi.spyOn(console, 'error');
  await openDesigner({ ...sketch('start -> ada -> end'), ...damage });
  await page.getByRole('button', { name: 'Minimap' }).click();
  expect(drawnNodes()).toBe(count);
  canvas().element().focus();
  await userEvent.keyboard('{ArrowDown}{ArrowDown}{ArrowDown}{ArrowLeft}fa');
  await menuItem('Wait').click();
  await expect.poll(drawnNodes).toBe(count + 1);
  expect(complain).not.toHaveBeenCalled();
});

describe('a large flow', () => {
  const flow = randomFlow(3, 2000);
  const step = flow.nodes.findLast(({ type }) => type === 'TASK');
  Object.assign(step, { name: 'Needle', approvers: [] });

  test('opens readable at its start, mounts only what is near, and scrolls', async () => {
    await openDesigner(flow);
    const start = flow.nodes.find(({ type }) => type === 'START').id;
    await expect.poll(() => isInView(start)).toBe(true);
    expect(card(start).element().getBoundingClientRect().height).toBeGreaterThan(21);
    await mouse({ move: centreOf(card(start)) }, { wheel: { x: 0, y: 5000 } });
    await expect.poll(() => document.querySelector(`[data-node-id="${start}"]`)).toBeNull();
    expect(drawnNodes()).toBeGreaterThan(0);
    expect(drawnNodes()).toBeLessThan(80);
    const { x, y, width } = document.querySelector('.afd-minimap').getBoundingClientRect();
    await mouse({ move: { x: x + width / 2, y: y + 8 } }, { press: 'down' }, { press: 'up' });
    await expect.poll(() => isInView(start)).toBe(true);
  });

  test('fitted, is one drawing in which problems, clicks, keys and search still work', async () => {
    await openDesigner(flow);
    await page.getByRole('button', { name: 'Fit to view' }).click();
    await expect.poll(drawnNodes).toBe(0);
    const fault = document.querySelector('.afd-overview [data-problem=error] path:last-child');
    await mouse({ move: centreOf(fault) }, { press: 'down' }, { press: 'up' });
    expect(selected()).toEqual([step.id]);
    await userEvent.keyboard('{ArrowDown}');
    expect(selected()).toEqual([flow.edges.find(({ from }) => from === step.id).id]);
    await userEvent.keyboard('{Control>}f{/Control}');
    await page.getByPlaceholder('Step, person or condition').fill('needle');
    await userEvent.keyboard('{Enter}');
    await expect.poll(() => isInView(step.id)).toBe(true);
    expect(card(step.id).element().getBoundingClientRect().width).toBe(232);
    expect(document.querySelector('.afd-overview')).toBeNull();
  });

  test('fitted, shows a simulated route in the one drawing', async () => {
    const approvers = [{ type: 'USER', id: 'ben' }];
    const nodes = flow.nodes.map((node) => (node.type === 'TASK' ? { ...node, approvers } : node));
    await openDesigner({ ...flow, nodes });
    await page.getByRole('button', { name: 'Fit to view' }).click();
    await expect.poll(drawnNodes).toBe(0);
    const route = () => document.querySelector('.afd-overview [data-mark=route]');
    expect(route()).toBeNull();
    await page.getByRole('tab', { name: 'Simulate' }).click();
    await expect.poll(() => route()?.getBoundingClientRect().height).toBeGreaterThan(400);
    expect(drawnNodes()).toBe(0);
  });
});

describe('tidying up', () => {
  test('can be cancelled, and tried again after a failure', async () => {
    const host = await openDesigner(tangle(1, 30, 8));
    const button = (name) => page.getByRole('button', { name, exact: true });
    const post = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => {});
    await button('Tidy up').click();
    await button('Cancel').click();
    await expect.element(page.getByText('Tidying up…')).not.toBeInTheDocument();
    post.mockImplementation(function () {
      this.dispatchEvent(new ErrorEvent('error'));
    });
    await button('Tidy up').click();
    await expect.element(button('Try again')).toBeVisible();
    expect(host.changes).toEqual([]);
    post.mockRestore();
    await button('Try again').click();
    await expect.poll(() => host.changes).toHaveLength(1);
  });

  test('turns the flow as one undo step', async () => {
    const host = await openDesigner(expenseFlow);
    await page.getByRole('button', { name: 'Lay out left to right' }).click();
    await expect.poll(() => host.flow.layout?.direction).toBe('horizontal');
    expect(centreOf(card('manager')).y).toBe(centreOf(card('start')).y);
    await page.getByRole('button', { name: 'Fit to view' }).click();
    await expectEdgesToMeetNodes(host.flow);
    await userEvent.keyboard('{Control>}z{/Control}');
    expect(host.flow).toEqual(expenseFlow);
    await expect.poll(() => isInView('manager')).toBe(true);
  });
});

describe('pictures', () => {
  const flow = sketch(['start -> ada -> split [amount > 5000] -> end', 'split [default] -> end'], {
    name: MARKUP,
    form: expenseFlow.form,
    nodes: { ada: { name: '<b>&</text>\u0001' }, split: { name: MARKUP } },
  });

  test('an SVG has the words of the cards as text, with late names and without markup', async () => {
    const slow = {
      ...directory,
      getUser: (id) => new Promise((resolve) => setTimeout(resolve, 600, directory.getUser(id))),
    };
    const host = await openDesigner(flow, { directory: slow, theme: 'dark' });
    const { text } = await host.ref.current.export('svg');
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
    expect(svg.querySelector('parsererror, img, b, foreignObject')).toBeNull();
    expect(svg.querySelector('title').textContent).toBe(MARKUP);
    expect(Array.from(svg.querySelectorAll('text'), (line) => line.textContent)).toEqual(
      expect.arrayContaining(['<b>&</text>', 'Ada Okafor', 'Amount > 5,000', 'Otherwise']),
    );
    expect(svg.querySelector('rect').getAttribute('fill')).toBe('rgb(16,17,20)');

    await expect.element(card('split')).toMatchTextContent(MARKUP);
    expect(document.querySelector('.afd-canvas :is(img, b)')).toBeNull();
  });

  test('an SVG holds every card of a flow that is mostly off screen', async () => {
    const large = randomFlow(5, 400);
    const host = await openDesigner(large);
    const { text } = await host.ref.current.export('svg');
    const cards = large.nodes.filter(({ type }) => type === 'TASK');
    expect(text.match(/width="232"/g)).toHaveLength(cards.length);
  });
});
