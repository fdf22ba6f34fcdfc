import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { FlowDesigner, FlowViewer } from 'approval-flow-designer';
import { expenseFlow } from '../../../demo/samples/expense.ts';

test('a server renders the frame of both canvases, without a page and without complaint', () => {
  const complain = vi.spyOn(console, 'error');
  const html = renderToString(
    <>
      <FlowDesigner defaultValue={expenseFlow} />
      <FlowViewer flow={expenseFlow} />
    </>,
  );
  expect(html.match(/aria-label="Flow diagram"/g)).toHaveLength(2);
  expect(complain).not.toHaveBeenCalled();
});
