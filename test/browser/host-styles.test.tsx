import bootstrap from 'bootstrap/dist/css/bootstrap.css?raw';
import tailwind from 'tailwindcss/preflight.css?raw';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { contractFlow, purchaseFlow } from '../../demo/samples/purchase.ts';
import ours from '../../src/style.css?inline';
import antDesign from '../fixtures/ant-like-reset.css?raw';
import { card } from '../support/canvas.ts';
import { openDesigner } from '../support/designer.tsx';

const RESETS = { Bootstrap: bootstrap, Tailwind: tailwind, 'Ant Design': antDesign };
const LOOKS = ['color', 'backgroundColor', 'fontFamily', 'fontSize', 'fontWeight', 'borderRadius'];

function addSheet(text, where = 'append') {
  const style = Object.assign(document.createElement('style'), { textContent: text });
  document.head[where](style);
  return style;
}

function looksOf(elements) {
  return elements.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const name = `${element.localName}.${element.getAttribute('class')}`;
    const box = [x, y, width, height].map((value) => value.toFixed(1));
    return [name, ...box, ...LOOKS.map((property) => style[property])].join(' ');
  });
}

/** Measures without yielding, so that nothing but the host's stylesheet can have changed. */
function expectResetsToChangeNothing() {
  const root = document.querySelector('.afd');
  Object.assign(root.parentElement.style, { position: 'fixed', top: 0, left: 0 });
  const still = addSheet('* { transition: none !important }');
  const elements = [...root.querySelectorAll(':not(svg *)')].filter((each) =>
    each.checkVisibility(),
  );
  expect(elements.length).toBeGreaterThan(50);
  const before = looksOf(elements);
  for (const [name, text] of Object.entries(RESETS)) {
    for (const where of ['prepend', 'append']) {
      const sheet = addSheet(text, where);
      expect(sheet.sheet.cssRules.length).toBeGreaterThan(20);
      const changes = looksOf(elements).flatMap((now, index) =>
        now === before[index] ? [] : `${before[index]} became ${now}`,
      );
      sheet.remove();
      expect.soft(changes.slice(0, 4), `${name}, ${where}ed`).toEqual([]);
    }
  }
  const forceful = addSheet('button { padding: 20px !important }');
  expect(looksOf(elements), 'the comparison notices a change').not.toEqual(before);
  forceful.remove();
  still.remove();
}

const button = (name) => page.getByRole('button', { name, exact: true });
const tab = (name) => page.getByRole('tab', { name, exact: true });
const shown = (locator) => expect.element(locator).toBeVisible();

test('a host’s reset changes nothing on the canvas, in the settings or in the outline', async () => {
  await openDesigner(expenseFlow);
  await button('Outline').click();
  await shown(page.getByText('The applicant submits'));
  await card('board').click();
  for (const section of document.querySelectorAll('.afd details:not([open]) > summary')) {
    section.click();
  }
  await shown(page.getByText('If nobody is found'));
  expectResetsToChangeNothing();

  await page.getByRole('application').getByText('Amount > 5,000').click();
  await shown(page.getByRole('combobox', { name: 'Field' }));
  expectResetsToChangeNothing();

  await tab('Expression').click();
  await shown(page.getByText('Press Ctrl+Space'));
  expectResetsToChangeNothing();
});

test('a host’s reset changes nothing in the form, the simulator, a menu or a dialog', async () => {
  await openDesigner(purchaseFlow, { flows: [contractFlow] });
  await tab('Form').click();
  await page
    .getByRole('button', { name: /^Items/ })
    .first()
    .click();
  expectResetsToChangeNothing();

  await tab('Simulate').click();
  await shown(button('Save as scenario'));
  expectResetsToChangeNothing();
  await button('Step through').click();
  await shown(page.getByText('Timeline', { exact: true }));
  expectResetsToChangeNothing();

  await button('More').click();
  await shown(page.getByRole('menu'));
  expectResetsToChangeNothing();
  await page.getByRole('menuitem', { name: 'Keyboard shortcuts' }).click();
  await shown(page.getByText('Go from the settings back to the canvas'));
  expectResetsToChangeNothing();
  await userEvent.keyboard('{Escape}');
});

function rulesOf({ cssRules }) {
  return [...cssRules].flatMap((rule) =>
    rule instanceof CSSConditionRule || rule instanceof CSSLayerBlockRule ? rulesOf(rule) : [rule],
  );
}

/** The selectors of a list, which commas inside brackets do not separate. */
function selectorsOf(list) {
  let depth = 0;
  return list
    .replaceAll(/[(),]/g, (sign) => {
      depth += { '(': 1, ')': -1, ',': 0 }[sign];
      return sign === ',' && depth === 0 ? '\n' : sign;
    })
    .split('\n');
}

test('every rule that reaches the page is tied to a class of ours, Monaco’s too', async () => {
  await openDesigner(expenseFlow);
  await page.getByRole('application').getByText('Amount > 5,000').click();
  await tab('Expression').click();
  await shown(page.getByText('Press Ctrl+Space'));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(ours);
  const strays = (rules, mark) =>
    rules.flatMap((rule) =>
      (rule.selectorText ? selectorsOf(rule.selectorText) : [rule.name ?? rule.cssText]).filter(
        (name) => !mark.test(name.replaceAll(/:not\([^)]*\)/g, '')),
      ),
    );
  expect(rulesOf(sheet).length).toBeGreaterThan(300);
  // xyflow's one animation restyles nothing until an element asks for it.
  expect(strays(rulesOf(sheet), /\bafd\b|^dashdraw$/)).toEqual([]);

  const sheets = [...document.styleSheets].filter((each) =>
    rulesOf(each).some(({ cssText }) => /monaco|codicon|mtk\d/.test(cssText)),
  );
  const styleRules = sheets.flatMap(rulesOf).filter((rule) => rule.selectorText);
  expect(styleRules.length).toBeGreaterThan(100);
  expect(strays(styleRules, /\bafd\b|\.monaco|\.codicon|\.mtk/)).toEqual([]);
});
