import { expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { ConditionEditor } from '../../src/ui/condition/ConditionEditor.tsx';

const chunk = vi.hoisted(() => ({ isBlocked: true }));

// The first load throws, as a blocked chunk does.
vi.mock('../../src/ui/controls/on-use.tsx', async (importOriginal) => {
  const { onUse } = await importOriginal();
  const blocked = () => Promise.reject(new Error('Blocked by the network'));
  return { onUse: (load, frame) => onUse(() => (chunk.isBlocked ? blocked() : load()), frame) };
});

test('without Monaco there is a plain text box, the cause, and a retry', async () => {
  const onChange = vi.fn();
  await render(<ConditionEditor fields={[]} value="1 > 2" onChange={onChange} />);
  await page.getByRole('tab', { name: 'Expression' }).click();
  await expect.element(page.getByRole('alert')).toMatchTextContent('Blocked by the network');
  await page.getByRole('textbox', { name: 'Condition expression' }).fill('1 > 0');
  expect(onChange).toHaveBeenLastCalledWith('1 > 0');
  chunk.isBlocked = false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.element(page.getByText('Press Ctrl+Space')).toBeVisible();
});
