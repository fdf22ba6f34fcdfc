import axe from 'axe-core';
import { editor } from 'monaco-editor/editor';
import { StrictMode, useState } from 'react';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import 'approval-flow-designer/style.css';
import { evaluateCondition } from 'approval-flow-designer/core';
import { directory } from '../../demo/samples/organisation.ts';
import { ConditionEditor } from '../../src/ui/condition/ConditionEditor.tsx';
import { Surface } from '../../src/ui/host/Surface.tsx';
import { CONDITION_FORM } from '../support/random-condition.ts';

/** Mounts an editor in a 320 px panel. `changes` has every text that it has reported. */
async function open(initial, { theme, ...props } = {}) {
  const changes = [];
  function Panel(more) {
    const [value, setValue] = useState(initial);
    const onChange = (text) => {
      changes.push(text);
      setValue(text);
    };
    return (
      <Surface host={{ directory, theme, style: { width: 320, padding: 16 } }} kind="">
        <ConditionEditor
          fields={CONDITION_FORM}
          value={value}
          onChange={onChange}
          {...props}
          {...more}
        />
        <button type="button">After</button>
      </Surface>
    );
  }
  const screen = await render(<Panel />, { wrapper: StrictMode });
  const box = page.elementLocator(screen.container);
  const inEditor = (selector) => [
    ...(screen.container.querySelector('.nokey')?.shadowRoot.querySelectorAll(selector) ?? []),
  ];
  return {
    changes,
    container: screen.container,
    unmount: screen.unmount,
    update: (more) => screen.rerender(<Panel {...more} />),
    find: (role, name) =>
      page.elementLocator(screen.container).getByRole(role, { name, exact: true }),
    expectText: (text) => expect.poll(() => changes.at(-1)).toBe(text),
    inEditor,
    texts: (selector) => inEditor(selector).map((element) => element.textContent),
    async openExpression() {
      await box.getByRole('tab', { name: 'Expression' }).click();
      await expect.poll(() => inEditor('.view-line').length).toBeGreaterThan(0);
      await this.find('tab', 'Expression').click();
      await userEvent.tab();
    },
  };
}

async function expectAccessible(container) {
  const { violations } = await axe.run(container);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('rules and groups are built from inputs that fit, and never hold while half filled in', async () => {
  const { find, expectText, changes, container } = await open('');
  const choose = (name, option) => find('combobox', name).last().selectOptions(option);
  await choose('Field', 'Discount');
  await expectText('discount != nil && discount > …');
  await find('textbox', 'Value').fill('5,000');
  await expectText('discount != nil && discount > 5000');

  await find('button', 'Add group').click();
  await expect.element(find('combobox', 'Field').last()).toHaveFocus();
  expect(evaluateCondition(changes.at(-1), { discount: 6000 }).error.message).toContain(
    'not finished',
  );
  await choose('Field', 'Kind');
  await choose('Value', 'Meals');
  await choose('Comparison', 'is one of');
  await find('checkbox', 'Travel').click();
  await find('button', 'Add rule').first().click();
  await choose('Field', 'Start');
  await choose('Comparison', 'is on or before');
  await page.getByLabelText('Value').last().fill('2027-03-01');
  await find('button', 'Add rule').last().click();
  await choose('Field', 'Applicant’s roles');
  await page.getByRole('button', { name: 'Choose a role' }).click();
  await page.getByRole('option', { name: 'Directors' }).click();
  const group = '(kind in ["Travel", "Meals"] || start <= "2027-03-01")';
  await expectText(
    `discount != nil && discount > 5000 && ${group} && "director" in applicant.roles`,
  );
  const panel = container.querySelector('.afd');
  expect(panel.scrollWidth).toBe(panel.clientWidth);
  await expectAccessible(container);

  await find('button', 'Remove group').click();
  await find('radio', 'Any of these').click();
  await find('textbox', 'Value').fill('lots');
  await expectText('discount != nil && discount > … || "director" in applicant.roles');
});

test('switching tabs changes nothing, and an edit keeps what the builder cannot show as typed', async () => {
  const editing = await open("kind=='Meals'  or amount*2>(discount??0)");
  await editing.openExpression();
  await editing.find('tab', 'Rules').click();
  await expect.element(page.getByText('Amount × 2 > Discount (0 if empty)')).toBeVisible();
  expect(editing.changes).toEqual([]);
  await editing.find('combobox', 'Value').selectOptions('Travel');
  await editing.expectText('kind == "Travel" || amount*2>(discount??0)');
  await editing.find('button', 'Edit as an expression').click();
  await expect.poll(() => editing.inEditor('.selected-text').length).toBeGreaterThan(0);
  await userEvent.keyboard('urgent');
  await editing.expectText('kind == "Travel" || urgent');
});

test('the expression completes fields and options, marks mistakes, and lets Tab leave', async () => {
  const editing = await open('', { theme: 'dark' });
  const suggestions = () => editing.texts('.suggest-widget.visible .label-name');
  await editing.openExpression();
  await userEvent.keyboard('lev');
  await expect.poll(suggestions).toEqual(['level']);
  await userEvent.keyboard('{Enter} == "');
  await expect.poll(suggestions).toEqual(['"Low"', '"High"', '"Travel"']);
  await userEvent.keyboard('{ArrowDown}{Enter}');
  await editing.expectText('level == "High"');
  await userEvent.keyboard(' and amount = 5');
  await expect
    .poll(() =>
      editor.getModelMarkers({}).map(({ message, startColumn }) => [message, startColumn]),
    )
    .toEqual([['At character 28: Write == instead of =.', 28]]);
  await expectAccessible(editing.container);
  await userEvent.tab();
  await expect.element(editing.find('button', 'After')).toHaveFocus();
  await editing.find('tab', 'Rules').click();
  await expect.element(page.getByText('This expression has a mistake')).toBeVisible();
});

test('a hover shows a label and options that hold markup as text', async () => {
  const label = '<img src=x> **b** [a](https://example.com) $(zap)';
  const options = ['`c`', 'www.example.com', '&amp;'];
  const editing = await open('kind == "&amp;"', {
    fields: [{ key: 'kind', type: 'select', label, options }],
  });
  await editing.openExpression();
  await page.getByText('kind', { exact: true }).hover();
  await expect
    .poll(() => editing.texts('.monaco-hover p'))
    .toEqual([`${label}: text`, `Options: ${options.join(', ')}`, 'May be left empty.']);
  expect(editing.inEditor('.monaco-hover p *')).toEqual([]);
});

test('two editors share neither completions nor colours, and leave nothing behind', async () => {
  const light = await open('', { fields: [{ key: 'zebra', label: 'A', type: 'number' }] });
  const dark = await open('', {
    theme: 'dark',
    fields: [{ key: 'zenith', label: 'B', type: 'number' }],
  });
  await light.openExpression();
  await dark.openExpression();
  await userEvent.keyboard('ze');
  await expect.poll(() => dark.texts('.suggest-widget.visible .label-name')).toEqual(['zenith']);
  await light.openExpression();
  await userEvent.keyboard('ze');
  await expect.poll(() => light.texts('.suggest-widget.visible .label-name')).toEqual(['zebra']);
  const colour = (editing) => getComputedStyle(editing.inEditor('.token-name')[0]).color;
  expect(colour(light)).not.toBe(colour(dark));
  expect(editor.getModels()).toHaveLength(2);

  await light.unmount();
  await dark.unmount();
  expect([...editor.getModels(), ...editor.getEditors()]).toEqual([]);
  expect(globalThis.MonacoEnvironment).toBeUndefined();
  const pageRules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  expect(pageRules.filter((rule) => rule.selectorText?.includes('.view-line'))).toEqual([]);
});

test('a span is selected in the expression, and a disabled editor takes no edits', async () => {
  const editing = await open('urgent && amuont > 5', { disabled: true });
  await expect.element(editing.find('combobox', 'Field')).toBeDisabled();
  await editing.update({ span: { start: 10, end: 16 } });
  await expect
    .poll(() =>
      editor.getEditors().map((view) => view.getModel().getValueInRange(view.getSelection())),
    )
    .toEqual(['amuont']);
  await userEvent.keyboard('x');
  expect(editing.changes).toEqual([]);
});

test('a GoWind flow is not offered the applicant', async () => {
  const { container } = await open('', { target: 'gowind', fields: CONDITION_FORM.slice(0, 1) });
  expect([...container.querySelectorAll('option')].map(({ text }) => text)).toEqual([
    'Choose a field…',
    'Amount',
  ]);
});
