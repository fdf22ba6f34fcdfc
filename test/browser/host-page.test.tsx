import { StrictMode, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FlowDesigner } from 'approval-flow-designer';
import { parseFlow } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { leaveFlow } from '../../demo/samples/leave.ts';
import { directory } from '../../demo/samples/organisation.ts';
import { openDesigner } from '../support/designer.tsx';

const box = { width: 1400, height: 800 };
const nameInput = () => page.getByRole('textbox', { name: 'Name', exact: true });
const nameOf = (flow, id) => flow.nodes.find((node) => node.id === id).name;

/** A host that answers each change through `answer(next, setValue)`. */
async function openWithHost(answer) {
  const host = { ref: { current: null }, changes: [], value: expenseFlow, setValue: undefined };
  const expose = (value, setValue) => Object.assign(host, { value, setValue });
  function Page() {
    const [value, setValue] = useState(expenseFlow);
    expose(value, setValue);
    const onChange = (next) => {
      host.changes.push(next);
      answer(next, setValue);
    };
    return (
      <div style={box}>
        <FlowDesigner
          ref={host.ref}
          value={structuredClone(value)}
          onChange={onChange}
          directory={directory}
          flows={[leaveFlow]}
          messages={{}}
        />
      </div>
    );
  }
  await render(
    <StrictMode>
      <Page />
    </StrictMode>,
  );
  host.ref.current.focus('manager');
  await expect.element(nameInput()).toHaveValue('Line manager');
  return host;
}

describe('controlled use', () => {
  test.each([
    ['a clone', (next, set) => set(JSON.parse(JSON.stringify(next)))],
    ['late', (next, set) => setTimeout(() => set(structuredClone(next)), 250)],
    [
      'with its own meta added',
      (next, set) => set({ ...next, meta: { savedAt: performance.now() } }),
    ],
  ])('a host that echoes %s loses no keystroke, selection or undo step', async (_how, answer) => {
    const host = await openWithHost(answer);
    expect(host.changes).toEqual([]);
    await nameInput().click();
    await userEvent.keyboard('{End} or deputy');
    await expect.poll(() => nameOf(host.value, 'manager')).toBe('Line manager or deputy');
    await expect.element(nameInput()).toHaveValue('Line manager or deputy');
    await expect.element(nameInput()).toHaveFocus();
    expect(host.changes).toHaveLength(10);
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect.poll(() => nameOf(host.value, 'manager')).toBe('Line manager');
  });

  test('a refused change gives way to the host’s value, and earlier ones can still be undone', async () => {
    const host = await openWithHost(
      (next, set) => nameOf(next, 'manager') !== 'Refused' && set(next),
    );
    await page.getByRole('radio', { name: 'Any' }).click();
    await nameInput().fill('Refused');
    await expect.element(nameInput()).toHaveValue('Line manager');
    expect(host.changes).toHaveLength(2);
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect.poll(() => host.value).toEqual(expenseFlow);
  });

  test('another flow from the host starts a new history', async () => {
    const host = await openWithHost((next, set) => set(next));
    await nameInput().fill('Boss');
    host.setValue(leaveFlow);
    await expect.element(page.getByRole('button', { name: 'Leave request' })).toBeVisible();
    host.ref.current.undo();
    expect(host.ref.current.getFlow()).toEqual(leaveFlow);
    expect(host.changes).toHaveLength(1);
  });
});

test('without a value the designer keeps the flow, and its ref exports the next version', async () => {
  const ref = { current: null };
  await render(
    <div style={box}>
      <FlowDesigner ref={ref} defaultValue={expenseFlow} published={expenseFlow} />
    </div>,
  );
  const exported = async () => parseFlow((await ref.current.export()).text).flow;
  ref.current.focus('manager');
  await nameInput().fill('Boss');
  expect((await exported()).version).toBe(1);
  await page.getByRole('radio', { name: 'Any' }).click();
  await expect.element(page.getByText('v2 draft')).toBeVisible();
  expect(await exported()).toEqual({ ...ref.current.getFlow(), version: 2 });
  expect((await ref.current.export('svg')).text).toContain('Boss');
});

test('no button and no Enter inside the designer submits the host’s form', async () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  const ref = { current: null };
  await render(
    <form onSubmit={onSubmit}>
      <div style={box}>
        <FlowDesigner
          ref={ref}
          defaultValue={expenseFlow}
          directory={directory}
          onPublish={() => {}}
        />
      </div>
      <button type="submit">Save page</button>
    </form>,
  );
  ref.current.focus('finance');
  await nameInput().click();
  await userEvent.keyboard('{Enter}');
  for (const tab of ['Form', 'Simulate', 'Test', 'Design']) {
    await page.getByRole('tab', { name: tab, exact: true }).click();
    expect(
      document.querySelectorAll('.afd button:not([type=button]), .afd [name], .afd [required]'),
    ).toHaveLength(0);
  }
  expect(onSubmit).not.toHaveBeenCalled();
  await page.getByRole('button', { name: 'Save page' }).click();
  expect(onSubmit).toHaveBeenCalledOnce();
});

test('slots can edit the flow, and one that throws leaves the rest working', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const slot = { isBroken: true };
  const host = await openDesigner(expenseFlow, {
    renderToolbar: ({ edit }) => (
      <button type="button" onClick={() => edit((flow) => ({ ...flow, meta: { owner: 'hr' } }))}>
        Claim
      </button>
    ),
    renderInspector: ({ node }) => {
      if (slot.isBroken) throw new Error('no cost centres');
      return <p>Cost centre of {node.name}</p>;
    },
  });
  host.ref.current.focus('manager');
  await expect.element(page.getByRole('alert')).toMatchTextContent('no cost centres');
  await page.getByRole('button', { name: 'Claim', exact: true }).click();
  await nameInput().fill('Boss');
  expect(host.flow.meta).toEqual({ owner: 'hr' });
  slot.isBroken = false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.element(page.getByText('Cost centre of Boss')).toBeVisible();
  errors.mockRestore();
});

test('a read-only designer shows settings and changes nothing', async () => {
  const host = await openDesigner(expenseFlow, { readOnly: true });
  host.ref.current.focus('manager');
  await expect.element(nameInput()).toBeDisabled();
  await userEvent.keyboard('{Delete}');
  await host.ref.current.layout();
  expect(host.changes).toEqual([]);
});

test('Chinese is built in, and a host can override any message', async () => {
  const broken = {
    ...expenseFlow,
    nodes: expenseFlow.nodes.map((node) =>
      node.id === 'manager' ? { ...node, approvers: [] } : node,
    ),
  };
  const host = await openDesigner(broken, {
    locale: 'zh_CN',
    messages: { 'designer.tab.design': '画图' },
  });
  await expect.element(page.getByRole('tab', { name: '模拟' })).toBeVisible();
  await expect.element(page.getByRole('tab', { name: '画图' })).toBeVisible();
  host.ref.current.focus('manager');
  await expect
    .poll(() => document.querySelector('[data-setting=approvers] .afd-notice')?.textContent)
    .toMatch(/审批/);
});

test('a value that is not a flow gets a message instead of taking the host’s page down', async () => {
  await openDesigner({ ...expenseFlow, nodes: [{ id: 'a', type: 'STEP' }] });
  await expect.element(page.getByRole('alert')).toMatchTextContent('nodes[0].type must be one of');
});

test('JSON text given as the value is sent to parseFlow', async () => {
  await openDesigner(JSON.stringify(expenseFlow));
  await expect.element(page.getByRole('alert')).toMatchTextContent('read with parseFlow first');
});
