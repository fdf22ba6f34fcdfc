import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FlowForm, RoutePreview } from 'approval-flow-designer';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { directory } from '../../demo/samples/organisation.ts';
import { expectIn, expectRoute, press, textOf } from '../support/simulator.tsx';

const PREVIEW = '.afd-route-preview';
const preview = (people, amount) => (
  <RoutePreview
    flow={expenseFlow}
    directory={people}
    applicant="ada"
    form={amount && { amount, category: 'Meals' }}
  />
);

/** A directory whose answers about roles wait until the test gives them. */
function heldBack() {
  const asked = {};
  const findUsers = vi.fn((query) =>
    query.role === 'hr'
      ? directory.findUsers(query)
      : new Promise((resolve, reject) => {
          asked[query.role] = { answer: () => resolve(directory.findUsers(query)), reject };
        }),
  );
  const whenAsked = async (role) => {
    await expect.poll(() => asked[role]).toBeDefined();
    const question = asked[role];
    delete asked[role];
    return question;
  };
  return { people: { ...directory, findUsers }, whenAsked };
}

test('It does not cover the person picker of the form above it.', async () => {
  const fields = [{ key: 'owner', label: 'Owner', type: 'user' }];
  await render(
    <>
      <FlowForm fields={fields} directory={directory} />
      {preview(directory, 600)}
    </>,
  );
  await expectRoute('Femi Adeyemi');
  await page.getByLabelText('Owner').click();
  const option = page.getByRole('option', { name: 'Ben Carter' });
  await expect.element(option).toBeVisible();
  const { x, y, width, height } = option.element().getBoundingClientRect();
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  expect(stack).toContain(document.querySelector(PREVIEW));
  expect(stack[0].closest('[role=option]')).toBe(option.element());
});

test('It says what the form lacks, and then who would be asked.', async () => {
  const screen = await render(preview(directory));
  await expectIn(PREVIEW, 'Fill in Amount and Category to see the route.');
  await screen.rerender(preview(directory, -5));
  await expectIn(PREVIEW, 'Amount must be at least 0.');
  await screen.rerender(preview(directory, '600'));
  await expectRoute('Femi Adeyemi, Greta LindMarco Bianchi has left.');
});

test('An old route goes while the directory is slow, and a late answer never replaces a newer one.', async () => {
  const { people, whenAsked } = heldBack();
  const screen = await render(preview(people, 100));
  await expectRoute('Otherwise');
  await screen.rerender(preview(people, 6000));
  const directors = await whenAsked('director');
  await expect.poll(() => textOf(PREVIEW)).toBe('Asking the directory…');

  await screen.rerender(preview(people, 600));
  (await whenAsked('finance')).answer();
  await expectRoute('Finance review');
  directors.answer();
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(textOf(PREVIEW)).not.toContain('Board');

  people.findUsers.mockClear();
  await screen.rerender(preview(people, 601));
  await expectRoute('Amount 601 > 500');
  expect(people.findUsers).not.toHaveBeenCalledWith({ role: 'finance' });
});

test('A directory that fails or never answers gives a message and a retry.', async () => {
  const { people, whenAsked } = heldBack();
  await render(preview(people, 6000));
  (await whenAsked('director')).reject(new Error('503'));
  await expectIn(PREVIEW, 'The directory did not answer: 503');
  await press('Try again');
  await whenAsked('director');
  await expectIn(PREVIEW, 'The directory is taking a long time to answer.');
  await press('Try again');
  (await whenAsked('director')).answer();
  await expectRoute('Chen Wei, Dana Reyes, Elif Demir');
});
