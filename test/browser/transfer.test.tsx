import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { parseFlow } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { bpmn, bpmnClaim, gowindGraph, tasks } from '../convert/sources.ts';
import { openDesigner } from '../support/designer.tsx';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const button = (name) => page.getByRole('button', { name, exact: true });
const dialog = () => page.getByRole('dialog');

/** Collects what the page would save. */
function catchDownloads() {
  const files = [];
  const made = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    files.push(new File([made.mock.lastCall[0]], this.download));
  });
  return files;
}

async function exportAs(name) {
  await button('Export').click();
  await page.getByRole('menuitem', { name }).click();
}

async function paste(text) {
  await page.getByRole('textbox', { name: 'Or paste its text' }).fill(text);
  await dialog().getByRole('button', { name: 'Import' }).click();
}

/** Fires a step of a file drag, and tells whether the page claimed it from the browser. */
function dragFile(type, target, file) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  return !target.dispatchEvent(
    new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
  );
}

test('the exported file has the next version, and choosing it brings the same flow back', async () => {
  const files = catchDownloads();
  const host = await openDesigner(expenseFlow, {
    published: { ...expenseFlow, version: 6, form: [] },
  });
  await exportAs('Flow file');
  await expect.poll(() => files[0]?.name).toBe('expense-v7.json');
  expect(parseFlow(await files[0].text()).flow).toEqual({ ...expenseFlow, version: 7 });

  await button('Import').click();
  await userEvent.upload(dialog().element().querySelector('input[type=file]'), files[0]);
  await expect.element(dialog()).not.toBeInTheDocument();
  expect(host.changes).toEqual([{ ...expenseFlow, version: 7 }]);
});

test('bad text names its place and changes nothing, and the mended text is one undo step', async () => {
  const host = await openDesigner(expenseFlow);
  await button('Import').click();
  await paste(JSON.stringify(expenseFlow).replace('"strategy"', '"stratgy"'));
  await expect
    .element(dialog().getByRole('alert'))
    .toMatchTextContent(/unchanged.*nodes\[\d\]\.stratgy/);
  expect(host.changes).toEqual([]);

  await paste(JSON.stringify(gowindGraph));
  await expect.element(dialog()).toMatchTextContent('The flow uses “days”');
  expect(host.flow.nodes).toHaveLength(gowindGraph.nodes.length);
  await button('Done').click();
  await button('Undo').click();
  expect(host.flow).toEqual(expenseFlow);
});

test('a BPMN file dropped on the canvas opens, and its doubts lead to errors on their steps', async () => {
  const host = await openDesigner(expenseFlow);
  const xml = bpmn('<scriptTask id="a" name="Prüfung"/>', 'start -> a -> end').replace(
    'UTF-8',
    'ISO-8859-1',
  );
  const file = new File([Uint8Array.from(xml, (letter) => letter.charCodeAt(0))], 'claim.bpmn');
  const canvas = page.getByRole('application').element();
  expect(dragFile('dragover', document.body, file)).toBe(false);
  expect(dragFile('dragover', canvas, file)).toBe(true);
  await expect.element(page.getByText('Drop the file to import it')).toBeVisible();
  dragFile('drop', canvas, file);

  await expect.element(dialog()).toMatchTextContent('One thing could change who approves');
  expect(host.flow.nodes[1].name).toBe('Prüfung');
  await button('Show').click();
  await expect
    .poll(() => document.querySelector('[data-node-id=a][aria-current][data-problem=error]'))
    .not.toBeNull();
});

test('a read-only designer takes no dropped file', async () => {
  await openDesigner(expenseFlow, { readOnly: true });
  await expect.element(button('Export')).toBeVisible();
  expect(
    dragFile('drop', page.getByRole('application').element(), new File([bpmnClaim], 'a.bpmn')),
  ).toBe(false);
});

test('a refused export saves nothing and leads to the step, and the other formats are saved', async () => {
  const files = catchDownloads();
  await openDesigner(expenseFlow);
  await exportAs('GoWind OA definition');
  const finding = dialog()
    .getByRole('listitem')
    .filter({ hasText: 'all or any one must approve “Board”' });
  await finding.getByRole('button', { name: 'Show' }).click();
  await expect
    .poll(() => document.querySelector('[data-node-id][aria-current]')?.textContent)
    .toContain('Board');
  expect(files).toEqual([]);

  await exportAs('BPMN for Camunda 8');
  await expect.element(dialog()).toMatchTextContent('the host must supply approval_roles');
  await button('Done').click();
  await expect.element(button('Export')).toHaveFocus();
  await exportAs('Vector image');
  await expect.poll(() => files.length).toBe(2);
  await exportAs('Picture');
  await expect
    .poll(() => files.map(({ name }) => name))
    .toEqual(['expense-v1.bpmn', 'expense-v1.svg', 'expense-v1.png']);
  expect(await files[0].text()).toContain('<bpmn:userTask id="manager"');
  expect(await files[1].text()).toContain('Line manager');
  expect((await createImageBitmap(files[2])).width).toBeGreaterThan(500);
});

test.each([
  ['in a worker', 2],
  ['on the page where workers are blocked', 0],
])('large BPMN is imported and exported %s', async (_where, expected) => {
  const counts = { answered: 0, ended: 0 };
  vi.stubGlobal(
    'Worker',
    class extends Worker {
      constructor(url, options) {
        if (expected === 0) throw new DOMException('Blocked', 'SecurityError');
        super(url, options);
        this.addEventListener('message', () => counts.answered++);
      }
      terminate() {
        counts.ended++;
        super.terminate();
      }
    },
  );
  const ids = Array.from({ length: 120 }, (_, index) => `step${index}`);
  const xml = bpmn(tasks(...ids) + ' '.repeat(300_000), `start -> ${ids.join(' -> ')} -> end`);
  const files = catchDownloads();
  const host = await openDesigner(expenseFlow);
  dragFile('drop', page.getByRole('application').element(), new File([xml], 'large.bpmn'));
  await button('Done').click({ timeout: 60_000 });
  expect(host.flow.nodes).toHaveLength(122);
  await exportAs('BPMN for Camunda 8');
  await expect.poll(() => files.length, { timeout: 60_000 }).toBe(1);
  expect(await files[0].text()).toContain('<bpmn:userTask id="step119"');
  expect(counts).toEqual({ answered: expected, ended: expected });
});
